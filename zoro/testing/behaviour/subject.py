"""What there is to compare in a change: its targets, and the material for variants."""

import posixpath
from collections.abc import Iterator
from functools import cached_property

from zoro.core.diff import added_lines, split_lines
from zoro.languages.python.variants import trees
from zoro.languages.python.variants.material import Material
from zoro.languages.python.variants.targets import Place, Targets
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.policy.model import Policy
from zoro.policy.privacy import Privacy
from zoro.policy.test_files import holds_tests, is_test_file
from zoro.workspace.change import Change, FileChange, Snapshot

OTHER_CODE = (
    *(".ipynb", ".pyx", ".vue", ".svelte", ".rb", ".rs", ".sh", ".bash", ".ps1", ".sql", ".php"),
    *(".c", ".h", ".cc", ".cpp", ".hpp", ".cs", ".kt", ".scala", ".swift", ".lua", ".pl", ".ex"),
)
MAX_READERS = 40  # files that are searched for the uses of a changed value


class Subject:
    """The part of a change that one policy governs."""

    def __init__(
        self, change: Change, before: Snapshot, policy: Policy, privacy: Privacy, must_be_same: bool
    ) -> None:
        self.change, self.before, self.after = change, before, change.after
        self.policy, self.privacy, self.must_be_same = policy, privacy, must_be_same
        self.targets = Targets()
        self.unreadable: list[str] = []
        self.in_other_languages: list[str] = []
        self.old_sources: dict[str, Source] = {}  # by their present paths
        self._texts: dict[str, str] = {}
        for file in change.files:
            if not is_code(policy, file):
                continue
            if not file.path.endswith(".py"):
                self.in_other_languages += [file.path] if file.before else []
                continue
            old = self.old_sources[file.path] = file.before or Source(file.path, b"")
            if not self.targets.add_file(file.path, old.text, _text(file.after), old.path):
                self.unreadable.append(file.path)
        self._watch_readers()

    @property
    def has_old_code(self) -> bool:
        """Whether anything has changed that the old version could run."""
        for target in self.targets.all:
            # A new member of an old class may override one that it had inherited.
            owner = target.name.rpartition(".")[0]
            is_member = bool(owner) and f"class {owner}" in self.old_sources[target.path].text
            if is_member or target.needs_comparing:
                return True
        return bool(self.targets.old.targets)

    def is_test(self, path: str) -> bool:
        return is_test_file(self.policy, path)

    def read_test(self, path: str) -> str:
        """Gives the text of a file of the tests as the scripts see it, and "" for any other."""
        if path not in self._texts:
            self._texts[path] = _text(self.old_side.source(path)) if self.is_test(path) else ""
        return self._texts[path]

    @cached_property
    def new_tests(self) -> dict[str, FileChange]:
        """The test files that the change added to, by paths that the old ones leave free."""
        files = (it for it in self.change.files if it.path.endswith(".py") and it.added_lines)
        return {_beside(it.path): it for it in files if holds_tests(self.policy, it.path)}

    @cached_property
    def old_side(self) -> Snapshot:
        return self.before.with_files(self._new_test_files)

    @cached_property
    def new_side(self) -> Snapshot:
        """The new code, with the same tests as the old side."""
        tests = list(filter(self.is_test, Change.between(self.before, self.after).paths))
        old = {source.path: source.data for source in self.before.sources(tests)}
        return self.after.with_files({path: old.get(path) for path in tests} | self._new_test_files)

    @property
    def _new_test_files(self) -> dict[str, bytes | None]:
        return {path: file.after.data for path, file in self.new_tests.items() if file.after}

    @cached_property
    def material(self) -> Material:
        material = Material({name for it in self.targets.all for name in it.name.split(".")[-2:]})
        for file in self.change.files:
            if not file.path.endswith(".py") or self.privacy.is_hidden(file.path):
                continue
            # Masked, since a variant of a secret would no longer be known as one.
            old, new = (self.privacy.mask(_text(source)) for source in (file.before, file.after))
            if self.is_test(file.path):
                material.add_calls(new, file.added_lines)
                continue
            removed = added_lines(new, old)
            material.add_conversions(old, removed)
            for text, changed, watch in (
                (new, file.added_lines, self.targets.new),
                (old, removed, self.targets.old),
            ):
                nearby = {line for path, line in watch.targets if path == file.path}
                material.add_code(text, changed, nearby)
        material.methods.update(dict.fromkeys(self._uses_of_methods()))
        return material

    def new_text(self, path: str) -> str:
        return _text(self.after.source(path))

    def without(self, place: Place) -> str | None:
        """Gives the new text of a file with one changed stretch undone, if that is still Python."""
        old = split_lines(self.old_sources[place.path].text)
        lines = split_lines(self.new_text(place.path))
        stretch = place.stretch
        lines[stretch.new_start : stretch.new_end] = old[stretch.old_start : stretch.old_end]
        text = "".join(lines)
        return text if trees.shared_tree(text) else None

    def _uses_of_methods(self) -> Iterator[str]:
        for target in self.targets.all:
            is_member = "." in target.name and not target.short_name.startswith("_")
            if is_member and target.kind in ("edited", "value"):
                yield from (f".{target.short_name}", f".{target.short_name}()")

    def _watch_readers(self) -> None:
        names = [target.short_name for target in self.targets.all if target.kind == "value"]
        for files, watch in ((self.before, self.targets.old), (self.after, self.targets.new)):
            users = (
                [path for path in files.grep(names, [".py"]) if not self.is_test(path)]
                if names
                else []
            )
            for source in files.sources({*self.old_sources, *sorted(users)[:MAX_READERS]}):
                self.targets.add_readers(source.path, source.text, watch)


def is_code(policy: Policy, file: FileChange) -> bool:
    """Tells whether a file is a program of the project's, in whatever language."""
    if is_test_file(policy, file.path) or file.path in policy.exclude or file.path.endswith(".pyi"):
        return False
    is_script = any(_text(source).startswith("#!") for source in (file.before, file.after))
    return is_script or bool(language_for(file.path)) or file.path.endswith(OTHER_CODE)


def _beside(path: str) -> str:
    """Gives another name in the same folder, by which a runner still knows a file of tests."""
    folder, name = posixpath.split(path)
    other = f"{name.removesuffix('.py')}_anew.py" if name.startswith("test") else f"anew_{name}"
    return posixpath.join(folder, other)


def _text(source: Source | None) -> str:
    return source.text if source else ""

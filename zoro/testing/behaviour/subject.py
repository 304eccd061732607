"""What there is to compare in a change: its targets, and the material for variants."""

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
from zoro.policy.test_files import is_test_file
from zoro.workspace.change import Change, Snapshot

MAX_READERS = 40  # files that are searched for the uses of a changed value


class Subject:
    """The part of a change that one policy governs."""

    def __init__(self, change: Change, before: Snapshot, policy: Policy, privacy: Privacy) -> None:
        self.change, self.before, self.after = change, before, change.after
        self.policy, self.privacy = policy, privacy
        self.targets = Targets()
        self.unreadable: list[str] = []
        self.in_other_languages: list[str] = []
        self.old_sources: dict[str, Source] = {}  # by their present paths
        self._texts: dict[str, str] = {}
        for file in change.files:
            if self.is_test(file.path) or not language_for(file.path) or file.path.endswith(".pyi"):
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
        """Gives the old text of a file of the tests, and "" for any other file."""
        if path not in self._texts:
            self._texts[path] = _text(self.before.source(path)) if self.is_test(path) else ""
        return self._texts[path]

    @cached_property
    def new_code_with_old_tests(self) -> Snapshot:
        tests = list(filter(self.is_test, Change.between(self.before, self.after).paths))
        old = {source.path: source.data for source in self.before.sources(tests)}
        return (
            self.after.with_files({path: old.get(path) for path in tests}) if tests else self.after
        )

    @cached_property
    def material(self) -> Material:
        material = Material()
        for file in self.change.files:
            if not file.path.endswith(".py") or self.privacy.is_hidden(file.path):
                continue
            # Masked, since a variant of a secret would no longer be known as one.
            old, new = (self.privacy.mask(_text(source)) for source in (file.before, file.after))
            if self.is_test(file.path):
                material.add_calls(new, file.added_lines)
                continue
            for text, changed, watch in (
                (new, file.added_lines, self.targets.new),
                (old, added_lines(new, old), self.targets.old),
            ):
                nearby = {line for path, line in watch.targets if path == file.path}
                material.add_code(text, changed, nearby)
        material.methods.update(dict.fromkeys(self._uses_of_methods()))
        return material

    def without(self, place: Place) -> str | None:
        """Gives the new text of a file with one changed stretch undone, if that is still Python."""
        old = split_lines(self.old_sources[place.path].text)
        lines = split_lines(_text(self.after.source(place.path)))
        stretch = place.stretch
        lines[stretch.new_start : stretch.new_end] = old[stretch.old_start : stretch.old_end]
        text = "".join(lines)
        return text if trees.shared_tree(text) else None

    def _uses_of_methods(self) -> Iterator[str]:
        for target in self.targets.all:
            is_member = "." in target.name and not target.short_name.startswith("_")
            if is_member and target.needs_comparing:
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


def _text(source: Source | None) -> str:
    return source.text if source else ""

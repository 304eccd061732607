"""The rule `code/unknown-dependency`."""

import re
from collections.abc import Iterator

from zoro import Change, Context, Example, Plugin, Problem, ProjectView, Source
from zoro.plugins.unknown.manifests import normal

HINT = "Check that a package of this name exists and is the one you mean. Then install it."


class UnknownDependency(Plugin):
    """A new dependency that is neither installed nor in the lock file.

    A model invents the line in a manifest as readily as the import, and anyone can publish a
    package under such a name. The project's own packages are left alone, and so are those given by
    a path or an address, and those that another manifest of the project had before.
    """

    rule = "code/unknown-dependency"
    severity = "warning"
    paths = (
        *("package.json", "pyproject.toml", "setup.cfg", "setup.py", "Pipfile"),
        *(f"*requirements*{ending}" for ending in (".txt", ".in")),
        *(f"**/requirements/*{ending}" for ending in (".txt", ".in")),
    )
    valid = (
        Example(
            '{"dependencies": {"zod": "^4.1.0"}}',
            path="package.json",
            before="{}",
            files={"yarn.lock": 'zod@^4.1.0:\n  version "4.1.0"\n'},
        ),
        Example("requests>=2.32\n", path="requirements.txt", before="requests>=2.30\n"),
    )
    invalid = (
        Example('{"dependencies": {"pad-magic": "^1.0.0"}}', path="package.json", before="{}"),
        Example("requests\njsonmagic\n", path="requirements.txt", before="requests\n"),
    )

    def check_change(self, change: Change, context: Context) -> Iterator[Problem]:
        for file in change.files:
            if not file.after:
                continue
            added = _declared(file.after) - (_declared(file.before) if file.before else set())
            unknown = {name for name in added if not _is_known(name, file.path, context.project)}
            for name in sorted(unknown - self._had(change, file.path) if unknown else ()):
                yield _problem(name, file.after, file.added_lines)

    def _had(self, change: Change, manifest: str) -> set[str]:
        """Gives what the manifests of the same language declared before the change."""
        from zoro.core.globs import Globs

        patterns = Globs.of(self.paths, "")
        ids = change.before.ids if change.before else ()
        alike = (path for path in ids if _is_npms(path) == _is_npms(manifest) and path in patterns)
        return set().union(*map(_declared, change.before.sources(alike) if change.before else ()))


def _is_npms(manifest: str) -> bool:
    return manifest.endswith("package.json")


def _declared(manifest: Source) -> set[str]:
    if _is_npms(manifest.path):
        from zoro.plugins.unknown.node import registry_packages

        return registry_packages(manifest.text)
    from zoro.plugins.unknown.requirements import registry_distributions

    return registry_distributions(manifest)


def _is_known(name: str, manifest: str, project: ProjectView) -> bool:
    if _is_npms(manifest):
        from zoro.plugins.unknown.node import layout_of

        layout = layout_of(project)
        return name in layout.workspaces or layout.has_package(name, manifest)
    from zoro.plugins.unknown.requirements import present_distributions

    return name in present_distributions(project, manifest)


def _problem(name: str, manifest: Source, added: frozenset[int]) -> Problem:
    word = re.compile(rf"(?<![\w@/-]){re.escape(normal(name))}(?![\w/-])")
    lines = (n for n in sorted(added) if word.search(normal(manifest.line(n))))
    message = f"The new dependency `{name}` is neither installed nor in a lock file"
    return Problem(message=message, hint=HINT, path=manifest.path, line=next(lines, None))

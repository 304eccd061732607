"""What the compiler's word on an import means, by what else is known of the project."""

import re
from collections.abc import Iterator
from functools import cache

from zoro.languages.javascript.manifest import dependencies
from zoro.languages.javascript.packages import package_of, types_package_of
from zoro.languages.javascript.project import NodeProject
from zoro.languages.javascript.resolving import ScriptResolver
from zoro.languages.paths import folders_above
from zoro.languages.source import Source
from zoro.workspace.view import ProjectView

# These have compilers of their own, which give tsc their types.
COMPONENTS = (".vue", ".svelte", ".astro", ".mdx")
# A package or an alias. For a name with an ending, such as a picture's, a wildcard may stand in.
_NAMED = re.compile(r"""\bfrom\s*["'](?![./])(?:[^"'\n]*/)?[^"'\n./]+["']""")
_SILENCED = re.compile(r"@ts-(?:ignore|expect-error|nocheck)")


class Imports:
    def __init__(self, project: ProjectView) -> None:
        self._roots = project.files.checkouts.roots
        self._layout, self._resolver = NodeProject(project.files), ScriptResolver(project.files)
        self._declared = cache(lambda path: dependencies(self._layout.read(path)))

    def absent_package(self, name: str, importer: str) -> str | None:
        """Gives the package whose absence explains why the compiler has no types for a module."""
        suspects = (name, types_package_of(name))
        return next((package_of(one) for one in suspects if self._is_absent(one, importer)), None)

    def _is_absent(self, name: str, importer: str) -> bool:
        """Tells whether it is the workspace's and not built, or declared and not installed."""
        package, folders = package_of(name), folders_above(importer)
        if package in self._layout.workspaces:
            return bool(self._resolver.resolve(name, importer))
        homes = (root / each / "node_modules" / package for root in self._roots for each in folders)
        is_declared = any(package in self._declared(f"{each}package.json") for each in folders)
        return is_declared and not any(home.exists() for home in homes)

    def is_component(self, name: str, importer: str) -> bool:
        if name.startswith('"*') and name.rstrip('"').endswith(COMPONENTS):
            return True  # a stand-in for all of them, which has none of their exports
        return name.endswith(COMPONENTS) and bool(self._resolver.resolve(name, importer))


def judged_lines(source: Source) -> Iterator[int]:
    """Yields the lines of a TypeScript file where tsc's silence shows that a module exists."""
    if not _SILENCED.search(source.text):
        yield from (source.position(found.start())[0] for found in _NAMED.finditer(source.text))

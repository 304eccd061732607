"""What the compiler's word on an import means, by what else is known of the project."""

import re
from collections.abc import Iterator
from functools import cache

from zoro.languages.javascript.manifest import dependencies
from zoro.languages.javascript.packages import NODE_TYPES, package_of, types_package_of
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
        """Gives the package whose absence explains why the compiler cannot find a module."""
        package, types = package_of(name), types_package_of(name)
        if package in self._layout.workspaces:  # and so not built
            return package if self._resolver.resolve(name, importer) else None
        if self._is_installed(package, importer) and types != NODE_TYPES:
            return None
        return next((one for one in (package, types) if self._is_lacking(one, importer)), None)

    def _is_lacking(self, package: str, importer: str) -> bool:
        manifests = (f"{folder}package.json" for folder in folders_above(importer))
        is_declared = any(package in self._declared(manifest) for manifest in manifests)
        return is_declared and not self._is_installed(package, importer)

    def _is_installed(self, package: str, importer: str) -> bool:
        folders = (root / folder for root in self._roots for folder in folders_above(importer))
        return any((folder / "node_modules" / package).exists() for folder in folders)

    def is_component(self, name: str, importer: str) -> bool:
        if name.startswith('"*') and name.rstrip('"').endswith(COMPONENTS):
            return True  # a stand-in for all of them, which has none of their exports
        return name.endswith(COMPONENTS) and bool(self._resolver.resolve(name, importer))


def judged_lines(source: Source) -> Iterator[int]:
    """Yields the lines of a TypeScript file where tsc's silence shows that a module exists."""
    if not _SILENCED.search(source.text):
        yield from (source.position(found.start())[0] for found in _NAMED.finditer(source.text))

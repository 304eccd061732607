"""Finds the file of a project that a script's import loads."""

from __future__ import annotations

import posixpath
from typing import TYPE_CHECKING

from zoro.languages.javascript.imports import is_relative, specifiers
from zoro.languages.javascript.project import NodeProject, join, match_star, strings_in, table_at
from zoro.languages.paths import folder_of, folders_above

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

    from zoro.languages.language import Code, Tree

_ENDINGS = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json", ".d.ts")
# TypeScript is imported by the name of the file that it is compiled to.
_COMPILED_FROM = {
    ".js": (".ts", ".tsx", ".jsx", ".d.ts"),
    ".jsx": (".tsx",),
    ".mjs": (".mts",),
    ".cjs": (".cts",),
}
_ENTRY_KEYS = ("source", "module", "main")
_SOURCE_FOLDERS = ("src", "source", "lib")


class ScriptResolver:
    def __init__(self, files: Tree) -> None:
        self._paths = files.ids
        self._project = NodeProject(files)

    def imported_files(self, code: Code) -> Iterator[str]:
        for name in set(specifiers(code.text)):
            if found := self.resolve(name, code.path):
                yield found

    def resolve(self, name: str, importer: str) -> str | None:
        """Returns the file that a specifier stands for, or None if it is not the project's."""
        is_typed = posixpath.splitext(importer)[1] in (".ts", ".tsx", ".mts", ".cts")
        # Of `cart.js` and `cart.ts`, each language takes its own.
        endings = sorted(_ENDINGS, key=lambda ending: not is_typed and "ts" in ending)
        name = name.partition("?")[0]
        names_folder = name.rpartition("/")[2] in ("", ".", "..")
        for target in self._targets(name, importer):
            files = [] if names_folder else _as_file(target, endings)
            for file in (*files, *self._as_folder(target, endings)):
                if file in self._paths:
                    return file
        return None

    def _targets(self, name: str, importer: str) -> Iterator[str]:
        """Yields the paths that a specifier may mean, likeliest first. They may lack endings."""
        if is_relative(name):
            yield join(folder_of(importer), name)
            return
        project = self._project
        yield from project.alias_targets(name, importer)
        for options in project.compiler_options(importer):
            if "baseUrl" in options:
                yield join(options["baseUrl"], name)
        if name.startswith("#"):
            for folder in folders_above(importer):
                table = table_at(project.manifest(f"{folder}package.json"), "imports")
                yield from _mapped(table, name, folder)
        elif name.startswith(("@/", "~/")):  # Frameworks define these two in code.
            for folder in folders_above(importer):
                if not folder or f"{folder}package.json" in self._paths:
                    yield from (f"{folder}src/{name[2:]}", folder + name[2:])
        else:
            yield from self._in_workspace(name)

    def _in_workspace(self, name: str) -> Iterator[str]:
        parts = name.split("/")
        length = 2 if name.startswith("@") else 1
        folder = self._project.workspaces.get("/".join(parts[:length]))
        if folder is None:
            return
        inner = "/".join([".", *parts[length:]])
        exports = self._project.manifest(f"{folder}package.json").get("exports")
        is_by_path = isinstance(exports, dict) and any(key.startswith(".") for key in exports)
        yield from _mapped(exports if is_by_path and exports else {".": exports}, inner, folder)
        yield join(folder, inner)
        yield from (join(folder + source, inner) for source in _SOURCE_FOLDERS)

    def _as_folder(self, target: str, endings: list[str]) -> Iterator[str]:
        folder = "" if target == "." else f"{target}/"
        if f"{folder}package.json" in self._paths:
            manifest = self._project.manifest(f"{folder}package.json")
            for entry in strings_in([manifest.get(key) for key in _ENTRY_KEYS]):
                for path in _with_sources(folder, entry):
                    yield from _as_file(path, endings)
                    yield from _as_file(f"{path}/index", endings)
        yield from _as_file(f"{folder}index", endings)


def _as_file(target: str, endings: list[str]) -> list[str]:
    stem, suffix = posixpath.splitext(target)
    sources = (stem + ending for ending in _COMPILED_FROM.get(suffix, ()))
    return [target, *sources, *(target + ending for ending in endings)]


def _mapped(table: Mapping[str, object], name: str, folder: str) -> Iterator[str]:
    """Yields the paths that `exports` or `imports` in a package.json gives for a name."""
    for key, value in table.items():
        if (star := match_star(key, name)) is not None:
            entries = sorted(strings_in(value), key=lambda entry: ".d." in entry)
            for entry in entries:
                yield from _with_sources(folder, entry.replace("*", star))


def _with_sources(folder: str, entry: str) -> Iterator[str]:
    """Yields a package's entry, and the sources from which a build may make it."""
    yield join(folder, entry)
    _, slash, built = posixpath.normpath(entry).partition("/")
    if slash:
        stem = posixpath.splitext(built)[0]
        yield from (f"{folder}{source}/{stem}" for source in _SOURCE_FOLDERS)

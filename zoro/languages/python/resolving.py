"""Finds the files of a project that a Python import loads."""

from __future__ import annotations

import sys
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.paths import folder_of, folders_above
from zoro.languages.python.files import PROJECT_FILES
from zoro.languages.python.imports import imported_names

if TYPE_CHECKING:
    from collections.abc import Collection, Container, Iterator, Mapping

    from zoro.languages.language import Code

MODULE_FILES = (".py", "/__init__.py", ".pyi", "/__init__.pyi")  # what follows a module's path
_SOURCE_FOLDERS = ("src/", "lib/")


def is_package(folder: str, paths: Container[str]) -> bool:
    return f"{folder}__init__.py" in paths


def import_roots(path: str, paths: Container[str]) -> list[str]:
    """Returns the folders above a file where imports may start, the nearest first.

    Those are the project's root, and every folder that is not a package.
    """
    return [folder for folder in folders_above(path) if not folder or not is_package(folder, paths)]


def split_relative(name: str) -> tuple[int, list[str]]:
    """Returns the number of leading dots in a name, and the parts that follow them."""
    rest = name.lstrip(".")
    return len(name) - len(rest), rest.split(".") if rest else []


def relative_home(importer: str, level: int) -> str | None:
    """Returns the folder that so many leading dots stand for, or None if it is above the root."""
    folders = folders_above(importer)
    return folders[level - 1] if level <= len(folders) else None


class ModuleResolver:
    """Without sys.path to go by, it takes the nearest folder from which a name leads to a file."""

    def __init__(self, paths: Collection[str]) -> None:
        self._paths = paths
        self._near: dict[str, list[str]] = {}

    def imported_files(self, code: Code) -> Iterator[str]:
        """Yields the files that its imports load, and the packages that hold the file itself."""
        for folder in folders_above(code.path):
            if is_package(folder, self._paths):
                yield f"{folder}__init__.py"
        for name, _ in imported_names(code.text):
            yield from self.resolve(name, code.path)

    def resolve(self, name: str, importer: str) -> list[str]:
        """Returns the file of each package and module along a dotted name."""
        level, parts = split_relative(name)
        if level:
            home = relative_home(importer, level)
            return [] if home is None else self._along(home, parts)
        homes = self._homes.get(parts[0], ())
        if not homes:
            return []
        is_standard = parts[0] in sys.stdlib_module_names
        for root in self._near_roots(folder_of(importer)):
            # A folder without `__init__.py` may be a package, whose `json.py` hides nothing.
            is_open = root in homes and (not is_standard or self._is_project_root(root))
            if is_open and (found := self._along(root, parts)):
                return found
        if is_standard:
            return []
        # The name may belong to another project of the repository.
        others = (root for root in homes if self._is_installable(root, parts[0]))
        return [file for root in others for file in self._along(root, parts)]

    def _along(self, folder: str, parts: list[str]) -> list[str]:
        found: list[str] = []
        for part in parts:
            stem, folder = folder + part, f"{folder}{part}/"
            package = self._existing(f"{folder}__init__")
            if not package and (module := self._existing(stem)):
                return found + module
            found += package
        return found

    def _existing(self, stem: str) -> list[str]:
        return [file for file in (f"{stem}.py", f"{stem}.pyi") if file in self._paths]

    def _near_roots(self, folder: str) -> list[str]:
        if folder not in self._near:
            self._near[folder] = [
                root + inner
                for root in import_roots(folder, self._paths)
                for inner in ("", *_SOURCE_FOLDERS)
            ]
        return self._near[folder]

    def _is_project_root(self, folder: str) -> bool:
        return not folder or any(folder + name in self._paths for name in PROJECT_FILES)

    def _is_installable(self, root: str, top: str) -> bool:
        """Tells whether a top-level name in a distant folder is likely to be on sys.path."""
        if any(is_package(folder, self._paths) for folder in folders_above(root) if folder):
            return False
        is_source_folder = f"/{root}".endswith(tuple(f"/{name}" for name in _SOURCE_FOLDERS))
        has_package = is_package(f"{root}{top}/", self._paths)
        return has_package or is_source_folder or self._is_project_root(root)

    @cached_property
    def _homes(self) -> Mapping[str, set[str]]:
        """Holds, for each top-level name, the folders from which it can be imported."""
        homes = defaultdict(set)
        for path in self._paths:
            if path.endswith((".py", ".pyi")):
                for root in import_roots(path, self._paths):
                    homes[path[len(root) :].partition("/")[0].partition(".")[0]].add(root)
        return homes

"""The folders that hold source code. They are few, and nothing else can be imported."""

import os
from bisect import bisect
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from zoro.languages.table import BY_SUFFIX

MODULE_SUFFIXES = (*BY_SUFFIX, ".so")


class Layout:
    """Of a set of files. Each answer costs a pass over all of them, so it is worked out once."""

    def __init__(self, root: Path, paths: Collection[str]) -> None:
        self.root, self.paths = root, paths

    @cached_property
    def source_folders(self) -> set[str]:
        """With those above them, each as "" or "a/b/"."""
        folders = {""}
        for folder in {
            path[: path.rfind("/") + 1] for path in self.paths if path.endswith(MODULE_SUFFIXES)
        }:
            while folder not in folders:
                folders.add(folder)
                folder = folder[: folder.rfind("/", 0, -1) + 1]
        return folders

    @cached_property
    def untracked(self) -> list[str]:
        """The entries of the source folders that are not among the paths, and lead to none."""
        ordered = sorted(self.paths)

        def leads_to_one(folder: str) -> bool:
            place = bisect(ordered, folder)
            return place < len(ordered) and ordered[place].startswith(folder)

        found = (
            folder + name
            for folder in self.source_folders
            for name in names_in(f"{self.root}/{folder}")
        )
        return [path for path in found if path not in self.paths and not leads_to_one(f"{path}/")]


def names_in(folder: str | Path) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if name not in (".git", "__pycache__")]
    except OSError:
        return []

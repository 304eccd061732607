"""A linked worktree seldom has installed packages of its own, so it uses the main checkout's."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from zoro.workspace.git import Git

PACKAGES_FOLDER = "node_modules"


class Checkouts(NamedTuple):
    """The project's root and, where that is a linked worktree, the main checkout."""

    root: Path
    main: Git | None = None

    @classmethod
    def of(cls, root: Path, git: Git | None) -> Self:
        if not git or git.git_dir == git.common_dir or git.common_dir.name != ".git":
            return cls(root)
        shared = git.common_dir
        return cls(root, Git(shared.parent, shared, shared, shared / "index"))

    @property
    def roots(self) -> tuple[Path, ...]:
        """Where to look for environments and installed programs, best first."""
        return (self.root, self.main.root) if self.main else (self.root,)

    def relative(self, folder: Path) -> Path | None:
        """Gives the place in the project of a folder that an editable install or a link names.

        The main checkout's tracked code stands for the worktree's. For all else this gives None.
        """
        if folder.is_relative_to(self.root):
            return folder.relative_to(self.root)
        if self.main and folder.is_relative_to(self.main.root):
            place = folder.relative_to(self.main.root)
            if _tracks(self.main, place):
                return place
        return None

    def borrowed(self, folders: Iterable[str]) -> dict[str, Path]:
        """Gives by path the main checkout's folders of packages that the worktree lacks."""
        if not self.main:
            return {}
        return {
            path: self.main.root / path
            for path in (folder + PACKAGES_FOLDER for folder in folders)
            if os.path.isdir(self.main.root / path) and not os.path.lexists(self.root / path)
        }


def _tracks(git: Git, place: Path) -> bool:
    """A submodule does not count, since a new worktree has none of its files."""
    records = git.records("ls-files", "-z", "--stage", "--", f":(literal){place}")
    return any(record.startswith("100") for record in records)

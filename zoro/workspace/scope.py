"""What the user asked to have judged."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from zoro.workspace.change import Change
from zoro.workspace.project import Project, StrPath


@dataclass(frozen=True)
class Scope:
    paths: tuple[StrPath, ...] = ()
    staged: bool = False
    base: str | None = None
    head: str | None = None

    @classmethod
    def of(
        cls, paths: StrPath | Iterable[StrPath], staged: bool, base: str | None, head: str | None
    ) -> Self:
        """Takes one path as well as several."""
        return cls(
            (paths,) if isinstance(paths, str | os.PathLike) else tuple(paths), staged, base, head
        )

    def change(self, project: Project) -> Change:
        return project.change(self.paths, self.staged, self.base, self.head)

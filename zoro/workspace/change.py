"""A before and an after: of paths, the index, a branch, an editor's buffer or a candidate."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, Self

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
    from contextlib import AbstractContextManager
    from pathlib import Path

    from zoro.languages.source import Source
    from zoro.workspace.worktrees import Checkouts


class Snapshot(Protocol):
    """The project's regular files at one moment, by their paths from the root."""

    @property
    def ids(self) -> Mapping[str, str]:
        """Every path, with a hash of its content."""

    @property
    def digest(self) -> str: ...

    @property
    def off_disk(self) -> Collection[str]:
        """The paths where the work tree shows something else."""

    @property
    def source_folders(self) -> Collection[str]:
        """Those that hold source code, and those above them, each as "" or "a/b/"."""

    @property
    def untracked(self) -> Collection[str]:
        """What else the work tree has in those folders: ignored and untracked files and folders."""

    @property
    def filtered(self) -> Mapping[str, str]:
        """The name of the git filter of each path that has one."""

    @property
    def settings_files(self) -> Collection[Path]:
        """The files of attributes and of ignored paths that git's settings name."""

    @property
    def repositories(self) -> Mapping[str, str]:
        """Each repository inside, with its recorded commit; that is empty where there is none."""

    @property
    def checkouts(self) -> Checkouts:
        """The root and, for a linked worktree, the main checkout."""

    @property
    def borrowed(self) -> Mapping[str, Path]:
        """The main checkout's node_modules folders that a linked worktree lacks, by path."""

    def named(self, *names: str) -> list[str]:
        """The paths whose last part is one of these names."""

    def source(self, path: str) -> Source | None:
        """None when the snapshot has no such file."""

    def sources(self, paths: Iterable[str]) -> Iterator[Source]:
        """Those of the files that exist, in any order; quicker than one by one."""

    def with_files(self, files: Mapping[str, bytes | None]) -> Self:
        """A copy with these files put in, or taken out where the content is None."""

    def on_disk(self) -> AbstractContextManager[Path]:
        """A folder that shows this snapshot and the ignored files to tools. Never write in it."""

    def check_out(self, paths: Iterable[str], folder: Path) -> None:
        """Writes files below `folder` as a checkout would: whole, and with filters undone."""

    def with_stored(self, stored: Self, paths: Collection[str]) -> Self:
        """A copy in which these paths are as the snapshot of a commit has them."""

    def drifted(self, sources: Iterable[Source]) -> list[str]:
        """The paths of those that were saved anew, so that `on_disk` shows something else."""

    def grep(self, words: Iterable[str], suffixes: Iterable[str]) -> list[str]:
        """The paths with one of these endings that hold one of these whole words."""


@dataclass(frozen=True)
class FileChange:
    """`before` is None for a new file and `after` for a deleted one. A rename has two paths."""

    path: str
    before: Source | None
    after: Source | None

    @cached_property
    def added_lines(self) -> frozenset[int]:
        """The lines of `after` that the change added or altered."""
        from zoro.core.diff import added_lines

        return added_lines(
            self.before.text if self.before else "", self.after.text if self.after else ""
        )

    @property
    def diff(self) -> str:
        from zoro.core.diff import unified_diff

        before, after = (source.text if source else None for source in (self.before, self.after))
        return unified_diff(self.path, before, after)


@dataclass(frozen=True)
class Change:
    """With no `before`, everything in `paths` is checked and every finding counts."""

    before: Snapshot | None
    after: Snapshot
    paths: tuple[str, ...]  # added, altered and deleted
    base: str | None = None  # the commit behind `before`
    merged: tuple[Snapshot, ...] = ()  # the other parents of a merge
    within: tuple[str, ...] = ()  # the files and folders that the user narrowed it to
    heads: tuple[str, ...] = ()  # the commits that `after` is or builds on, if `base` is older

    @classmethod
    def between(cls, before: Snapshot | None, after: Snapshot, within: Iterable[str] = ()) -> Self:
        old = before.ids.items() if before else set()
        whole = cls(before, after, (), within=tuple(within))
        paths = {path for path, _ in after.ids.items() ^ old}
        return cls(before, after, tuple(sorted(filter(whole.covers, paths))), within=whole.within)

    def covers(self, path: str) -> bool:
        return not self.within or any(
            part in ("", path) or path.startswith(f"{part}/") for part in self.within
        )

    def notes(self, is_excluded: Callable[[str], bool] = lambda path: False) -> list[str]:
        """Names what the change holds that no check can read."""
        earlier = self.before.repositories if self.before else {}
        repositories = [
            path
            for path, commit in sorted(self.after.repositories.items())
            if (earlier.get(path) != commit if self.before else not commit)
            and self.covers(path)
            and not is_excluded(f"{path}/")
        ]
        filters = self.after.filtered
        filtered = [path for path in self.paths if path in filters and not is_excluded(path)]
        if not repositories and not filtered:
            return []
        from zoro.workspace.skipped import filter_notes, repository_note

        unreadable = filter_notes(self.after.sources(filtered), filters)
        return [*map(repository_note, repositories), *unreadable]

    @cached_property
    def files(self) -> tuple[FileChange, ...]:
        """Each changed text file with both its versions."""
        from zoro.workspace.renames import find_renames

        old = _texts(self.before, self.paths)
        new = _texts(self.after, self.paths)
        origins = find_renames(
            [source for path, source in old.items() if path not in self.after.ids],
            [source for path, source in new.items() if path not in old],
        )
        present = (old.keys() | new.keys()) - set(origins.values())
        return tuple(
            FileChange(path, old.get(origins.get(path, path)), new.get(path))
            for path in sorted(present)
        )


def _texts(snapshot: Snapshot | None, paths: Iterable[str]) -> dict[str, Source]:
    sources = snapshot.sources(paths) if snapshot else ()
    return {source.path: source for source in sources if not source.is_binary}

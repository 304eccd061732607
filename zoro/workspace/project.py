"""Finds the project, and turns a scope into a Change."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from zoro.core.errors import IncompleteError, UsageError
from zoro.languages.source import Source
from zoro.workspace.change import Change
from zoro.workspace.git import Git
from zoro.workspace.index import StoredTree, read_commit, start_reading_commit
from zoro.workspace.listing import git_work_tree, ignored_files, plain_work_tree
from zoro.workspace.snapshot import Files
from zoro.workspace.worktrees import Checkouts

ROOT_MARKERS = ("zoro.yaml", "pyproject.toml", "setup.cfg", "package.json")
StrPath = str | os.PathLike[str]


class Project:
    def __init__(self, root: Path, start: Path, git: Git | None) -> None:
        self.root = root
        self.start = start  # the folder that the user's relative paths run from
        self.git = git
        self.checkouts = Checkouts.of(root, git)

    @classmethod
    def find(cls, start: StrPath | None = None, paths: Iterable[StrPath] = ()) -> Self:
        """The project around `start`, or around `paths` when they all lie elsewhere."""
        start = Path(start or ".").resolve()
        if not start.is_dir():
            raise UsageError(f"{start} is not a folder")
        project = cls._around(start, start)
        named = [_absolute(start, path) for path in paths]
        if named and not any(path.is_relative_to(project.root) for path in named):
            common = Path(os.path.commonpath(named))
            return cls._around(
                next(folder for folder in (common, *common.parents) if folder.is_dir()), start
            )
        return project

    @classmethod
    def _around(cls, folder: Path, start: Path) -> Self:
        if git := Git.find(folder):
            return cls(git.root, start, git)
        marked = (
            up for name in ROOT_MARKERS for up in (folder, *folder.parents) if (up / name).is_file()
        )
        return cls(next(marked, folder), start, None)

    @property
    def here(self) -> str:
        """The starting folder from the root: "" or "api/"."""
        return f"{self.relative('.')}/".lstrip("/") if self.start.is_relative_to(self.root) else ""

    def relative(self, path: StrPath) -> str:
        """A path that the user gave, from the root; "" for the root itself."""
        absolute = _absolute(self.start, path)
        if not absolute.is_relative_to(self.root):
            raise UsageError(f"{path} is outside the project at {self.root}")
        return "/".join(absolute.relative_to(self.root).parts)

    def work_tree(self) -> Files:
        """What is on disk now, untracked files included."""
        return git_work_tree(self.git)[0] if self.git else plain_work_tree(self.root)

    def ignored_files(self) -> list[str]:
        """The work tree's files that git ignores, less environments and tools' own folders."""
        return ignored_files(self.work_tree())

    def earlier_versions(self, change: Change) -> Iterator[tuple[str, Source]]:
        """Each text that the change's commits wrote and neither side has, with its commit."""
        if self.git and change.heads:
            from zoro.workspace.commits import earlier_versions

            yield from earlier_versions(self.git, change)

    def at(self, ref: str) -> Files:
        git = self.require_git()
        disk, index = git_work_tree(git)
        return self._stored(read_commit(git, git.commit(ref), index), disk)

    def everything(self, paths: Iterable[StrPath] = ()) -> Change:
        """Every file in the paths, by default in the starting folder."""
        return self._narrowed(None, self.work_tree(), list(paths) or ["."])

    def staged(self, paths: Iterable[StrPath] = ()) -> Change:
        """The index against HEAD."""
        git = self.require_git()
        readers = [start_reading_commit(git, commit) for commit in git.parents()]
        disk, index = git_work_tree(git, sources_only=True)
        parents = [read(index) for read in readers]
        if index.conflicted:
            names = ", ".join(sorted(index.conflicted))
            raise IncompleteError(
                f"The index has unmerged files: {names}. Resolve and stage them.", "git", "git"
            )
        after = replace(self._stored(index.tree, disk), layout=index.layout)
        return self._from_commits(parents, after, disk, paths)

    def since(self, ref: str, paths: Iterable[StrPath] = (), head: str | None = None) -> Change:
        """The work tree, or the commit `head`, against its merge base with `ref`."""
        git = self.require_git()
        disk, index = git_work_tree(git)
        heads = [git.commit(head)] if head else git.parents()
        after = self._stored(read_commit(git, heads[0], index), disk) if head else disk
        if ref == "HEAD" and not head:
            parents = [read_commit(git, commit, index) for commit in heads]
            return self._from_commits(parents, after, disk, paths)
        base = git.merge_base(ref, heads or [git.commit("HEAD")])
        change = self._from_commits([read_commit(git, base, index)], after, disk, paths)
        return replace(change, heads=tuple(commit for commit in heads if commit != base))

    def change(
        self,
        paths: Iterable[StrPath] = (),
        staged: bool = False,
        base: str | None = None,
        head: str | None = None,
    ) -> Change:
        """The scope that the command line's words stand for."""
        if "" in (base, head):  # as from a variable that is not set
            raise UsageError(
                f"{'--base' if base == '' else '--head'} is empty. Name a branch or a commit."
            )
        if staged and base:
            raise UsageError("Give --staged or --base, not both")
        if head and not base:
            raise UsageError("--head needs --base")
        if staged:
            return self.staged(paths)
        return self.since(base, paths, head) if base else self.everything(paths)

    def require_git(self) -> Git:
        if not self.git:
            raise IncompleteError(
                f"{self.root} is not in a git repository, so it has no change to judge",
                "git",
                "git",
            )
        return self.git

    def _from_commits(
        self, trees: list[StoredTree], after: Files, disk: Files, paths: Iterable[StrPath]
    ) -> Change:
        before, *merged = (self._stored(tree, disk) for tree in trees or [StoredTree({}, {})])
        return replace(
            self._narrowed(before, after, paths),
            base=before.commit,
            merged=tuple(merged),
        )

    def _narrowed(self, before: Files | None, after: Files, paths: Iterable[StrPath]) -> Change:
        within = {self.relative(path): path for path in paths}
        change = Change.between(before, after, within)
        for path, given in within.items():
            if not os.path.lexists(self.root / path) and not any(
                f"{p}/".startswith(f"{path}/") for p in change.paths
            ):
                raise UsageError(f"{given}: no such file or folder")
        return change

    def _stored(self, tree: StoredTree, disk: Files) -> Files:
        differing = frozenset(path for path, _ in tree.ids.items() ^ disk.ids.items())
        return Files(
            self.root,
            self.git,
            tree.ids,
            live=False,
            off_disk=differing | disk.off_disk,
            filters=disk.filters and disk.filters.including(tree.ids.keys() - disk.ids.keys()),
            repositories=tree.submodules,
            settings_files=disk.settings_files,
            commit=tree.commit,
        )


def _absolute(start: Path, path: StrPath) -> Path:
    """Resolves links, except for a link to a file, which is skipped and not followed."""
    joined = start / path
    return joined.resolve() if joined.is_dir() else joined.parent.resolve() / joined.name

"""What a commit or the index holds beside the content of its files: modes and links."""

import os
import stat
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from zoro.workspace.blobs import read_blobs
from zoro.workspace.git import Git
from zoro.workspace.listing import UNTRACKED
from zoro.workspace.snapshot import Files

EXECUTABLE, LINK = "100755", "120000"


@dataclass(frozen=True)
class StoredLayout:
    """It is empty for the work tree, where the disk has the say."""

    links: Mapping[str, str] = field(default_factory=dict)  # each with its target
    executable: Mapping[str, bool] = field(default_factory=dict)  # where the disk says otherwise
    absent: frozenset[str] = frozenset()  # in the work tree, not ignored, and not in this version

    @classmethod
    def of(cls, snapshot: Files) -> Self:
        git = snapshot.git
        if snapshot.live or not git:
            return cls()
        list_untracked = git.start_records(*UNTRACKED)
        staged = _index_entries(git)
        entries = _commit_entries(git, snapshot.commit) if snapshot.commit else staged
        stored = {path: entry for path, entry in entries.items() if path not in snapshot.held}
        link_ids = [(path, blob) for path, (mode, blob) in stored.items() if mode == LINK]
        links = {link.path: os.fsdecode(link.data) for link in read_blobs(git, link_ids)}
        executable = {
            path: mode == EXECUTABLE
            for path, (mode, _) in stored.items()
            if path in snapshot.ids and (mode == EXECUTABLE) != _is_executable(f"{git.root}/{path}")
        }
        later_links = (path for path, (mode, _) in staged.items() if mode == LINK)
        return cls(links, executable, frozenset({*list_untracked(), *later_links} - links.keys()))

    def differences(self, other: "StoredLayout") -> set[str]:
        """Gives the paths that one of the two shows in another way."""
        entries = self.links.items() ^ other.links.items()
        modes = self.executable.items() ^ other.executable.items()
        return {path for path, _ in (*entries, *modes)} | (self.absent ^ other.absent)


def _index_entries(git: Git) -> dict[str, tuple[str, str]]:
    records = (record.split("\t", 1) for record in git.records("ls-files", "--stage", "-z"))
    return {path: (head.split()[0], head.split()[1]) for head, path in records}


def _commit_entries(git: Git, commit: str) -> dict[str, tuple[str, str]]:
    records = (record.split("\t", 1) for record in git.records("ls-tree", "-r", "-z", commit))
    return {path: (head.split()[0], head.split()[2]) for head, path in records}


def _is_executable(path: str) -> bool:
    try:
        return bool(os.lstat(path).st_mode & stat.S_IXUSR)
    except OSError:
        return False

"""What a commit or the index holds beside the content of its files: modes, links, submodules."""

import os
import stat
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from zoro.workspace.blobs import read_blobs
from zoro.workspace.checkout import SETTINGS
from zoro.workspace.git import Git
from zoro.workspace.listing import UNTRACKED
from zoro.workspace.snapshot import Files
from zoro.workspace.temporary import temporary_folder

EXECUTABLE, LINK, SUBMODULE = "100755", "120000", "160000"


@dataclass(frozen=True)
class StoredLayout:
    """It is empty for the work tree, where the disk has the say."""

    links: Mapping[str, str] = field(default_factory=dict)  # each with its target
    executable: Mapping[str, bool] = field(default_factory=dict)  # where the disk says otherwise
    absent: frozenset[str] = frozenset()  # in the work tree, not ignored, and not in this version
    # The commit of each submodule whose work tree is at another.
    submodules: Mapping[str, str] = field(default_factory=dict)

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
        absent = frozenset({*list_untracked(), *later_links} - links.keys())
        submodules = {
            path: commit
            for path, (mode, commit) in stored.items()
            if mode == SUBMODULE and _has_moved(git.root / path, commit)
        }
        return cls(links, executable, absent, submodules)

    def differences(self, other: "StoredLayout") -> set[str]:
        """Gives the paths that one of the two shows in another way."""
        entries = self.links.items() ^ other.links.items()
        modes = self.executable.items() ^ other.executable.items()
        commits = self.submodules.items() ^ other.submodules.items()
        return {path for path, _ in (*entries, *modes, *commits)} | (self.absent ^ other.absent)


def check_out_submodule(source: Path, commit: str, target: Path) -> None:
    git = Git.find(source)
    assert git, "only a submodule with a repository can have moved"
    target.mkdir()
    with temporary_folder() as temporary:
        git = git._replace(index_file=temporary / "index")
        git.run(*SETTINGS, "read-tree", "--no-sparse-checkout", git.commit(commit))
        git.run(*SETTINGS, "checkout-index", "--all", f"--prefix={target}/")


def _has_moved(submodule: Path, commit: str) -> bool:
    git = Git.find(submodule) if os.path.exists(submodule / ".git") else None
    return git is not None and git.root == submodule and git.resolve("HEAD") != commit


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

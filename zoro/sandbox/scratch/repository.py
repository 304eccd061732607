"""A git repository for the copy, so that `git describe` and its like answer as in the project.

It borrows the project's objects, which the sandbox shows read-only. It has the branches and tags,
and none of the settings, remotes' addresses, hooks or logs.
"""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from zoro.workspace.checkout import SETTINGS
from zoro.workspace.git import Git

REFS = ("refs/heads", "refs/tags", "refs/remotes")
CURRENT = "*"  # git's mark on the branch that is checked out
SHA1_DIGITS = 40
CONFIG = "[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = {}\n"
PLAIN_CONFIG = "[core]\nrepositoryformatversion = 0\n"


class BorrowedHistory:
    """Reads the project's branches and tags once, and writes them for each version shown."""

    def __init__(self, git: Git) -> None:
        self._git = git
        self.objects = list(_object_folders((git.common_dir / "objects").resolve(), set()))
        listing = git.run("for-each-ref", "--format=%(HEAD)%(objectname) %(refname)", *REFS)
        lines = os.fsdecode(listing).split("\n")[:-1]
        self._refs = "".join(f"{line[1:]}\n" for line in lines)
        current = next((line[1:] for line in lines if line.startswith(CURRENT)), "")
        commit, _, self._branch = current.partition(" ")
        self._commit = commit or git.resolve("HEAD")

    def write(self, folder: Path, commit: str | None, unlisted: Iterable[str]) -> None:
        """Makes `folder` a repository at the commit, or else with the project's HEAD and index.

        It ignores the `unlisted` paths, since a pattern for a folder misses a link to one.
        """
        for name in ("objects/info", "objects/pack", "refs/heads", "refs/tags", "info"):
            (folder / name).mkdir(parents=True)
        is_sha1 = len(self._commit or "") <= SHA1_DIGITS
        texts = {
            "HEAD": self._head(commit) + "\n",
            "config": PLAIN_CONFIG if is_sha1 else CONFIG.format("sha256"),
            "packed-refs": self._refs,
            "objects/info/alternates": f"{self.objects[0]}\n",
        }
        for name, text in texts.items():
            (folder / name).write_bytes(os.fsencode(text))
        for name in ("shallow", "info/exclude"):
            with suppress(FileNotFoundError):
                shutil.copyfile(self._git.common_dir / name, folder / name)
        with open(folder / "info/exclude", "ab") as patterns:
            patterns.writelines(os.fsencode(f"\n/{path}") for path in unlisted)
        self._write_index(folder, commit)

    def _head(self, commit: str | None) -> str:
        if commit and commit != self._commit:
            return commit
        if self._branch:
            return f"ref: {self._branch}"
        return self._commit or "ref: refs/heads/main"

    def _write_index(self, folder: Path, commit: str | None) -> None:
        if commit:
            git = self._git._replace(index_file=folder / "index")
            git.run(*SETTINGS, "read-tree", "--no-sparse-checkout", commit)
            return
        with suppress(FileNotFoundError):  # nothing was ever staged
            shutil.copyfile(self._git.index_file, folder / "index")
        for part in self._git.git_dir.glob("sharedindex.*"):
            shutil.copyfile(part, folder / part.name)


def _object_folders(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Yields the folder, and the stores of objects from which it borrows in turn."""
    seen.add(folder)
    yield folder
    with suppress(OSError):
        for line in os.fsdecode((folder / "info/alternates").read_bytes()).splitlines():
            other = Path(os.path.realpath(folder / line))
            if other not in seen and other.name == "objects" and (other / "pack").is_dir():
                yield from _object_folders(other, seen)

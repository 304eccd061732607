"""What git's own logs say about where a commit came from."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from zoro.workspace.git import Git

# How git words the entry for a commit that it has just made, and not only moved to.
_MADE = re.compile(
    r"(commit|revert|am|cherry-pick(?!: fast-forward$))\b"
    r"|[^:]*\((pick|reword|edit|squash|fixup|continue|merge)\):"
    r"|.*: Merge made by"
)
_PULLED = re.compile(r"(fetch|clone|pull|initial pull)\b")
_PUSHED = "update by push"
LOCAL, REMOTE = "refs/heads/", "refs/remotes/"


class ReflogEntry(NamedTuple):
    commit: str
    ref: str
    action: str


def output_lines(git: Git, *args: str, stdin: str = "") -> list[str]:
    return os.fsdecode(git.run(*args, stdin=stdin.encode())).split("\n")[:-1]


def refs(git: Git) -> dict[str, str]:
    """Maps each branch, remote branch and tag to its object."""
    form = "--format=%(refname) %(objectname)"
    listed = output_lines(git, "for-each-ref", form, LOCAL, REMOTE, "refs/tags/")
    return dict(line.split(" ") for line in listed)


def current_branch(git: Git) -> str:
    """Gives the full name, or "HEAD" where that is detached."""
    name = git.run("symbolic-ref", "--quiet", "HEAD", accept=(0, 1))
    return os.fsdecode(name).strip() or "HEAD"


def worktrees(git: Git) -> list[Git]:
    """Gives one handle for each worktree. It serves to read that worktree's HEAD, and no files."""
    linked = (file.parent for file in git.common_dir.glob("worktrees/*/HEAD"))
    return [git._replace(git_dir=folder) for folder in (git.common_dir, *linked)]


def head_log(git: Git) -> list[ReflogEntry]:
    return _log(git, "HEAD") if git.resolve("HEAD") else []


def branch_logs(git: Git) -> list[ReflogEntry]:
    """Gives the entries of all local and remote branches, each branch's newest first."""
    return _log(git, f"--glob={LOCAL}*", f"--glob={REMOTE}*")


def made(log: list[ReflogEntry]) -> set[str]:
    return {entry.commit for entry in log if _MADE.match(entry.action)}


def fetched(git: Git, log: list[ReflogEntry]) -> set[str]:
    """Gives the tips that came from another repository. A push moves a remote branch too."""
    tips = {
        entry.commit
        for entry in log
        if _PULLED.match(entry.action) or (entry.ref.startswith(REMOTE) and entry.action != _PUSHED)
    }
    last_fetch = Path(git.git_dir, "FETCH_HEAD")
    if log and last_fetch.is_file():
        tips.update(re.findall(r"(?m)^[0-9a-f]+\b", os.fsdecode(last_fetch.read_bytes())))
    return tips


def _log(git: Git, *revisions: str) -> list[ReflogEntry]:
    options = ("--walk-reflogs", "--no-show-signature", "--format=%H %gD %gs")
    rows = (line.split(" ", 2) for line in output_lines(git, "log", *options, *revisions, "--"))
    return [ReflogEntry(commit, ref.rpartition("@{")[0], action) for commit, ref, action in rows]

"""What Zoro remembers of a session. It is kept outside the project, one file a repository."""

import fcntl
import json
import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from zoro.api.sessions import reflogs
from zoro.core.digest import digest
from zoro.workspace.home import data_folder
from zoro.workspace.project import Project

KEPT_SECONDS = 90 * 24 * 3600


@dataclass
class SessionState:
    """A worktree is named by its git folder, which stays the same when it is moved."""

    root: str  # where the first event came from
    start: str | None = None  # HEAD at the first event
    refs: dict[str, str] = field(default_factory=dict)  # by then, with "HEAD" if it was detached
    heads: dict[str, list[str]] = field(default_factory=dict)  # of each worktree by then
    visited: list[str] = field(default_factory=list)  # the worktrees that events came from

    @classmethod
    def beginning(cls, project: Project) -> Self:
        git = project.git
        if not git:
            return cls(str(project.start))
        start, refs = git.resolve("HEAD"), reflogs.refs(git)
        if start:
            refs[reflogs.current_branch(git)] = start
        heads = {str(worktree.git_dir): worktree.parents() for worktree in reflogs.worktrees(git)}
        return cls(str(project.root), start, refs, heads)

    @property
    def known(self) -> set[str]:
        """All that these reach was there before the session."""
        return {*self.refs.values(), *(head for heads in self.heads.values() for head in heads)}


class AgentSession:
    def __init__(self, name: str) -> None:
        self.folder = Path(data_folder(), "sessions", digest(name))
        self.troubles: list[str] = []  # for the user

    def visit(self, project: Project) -> SessionState:
        """Gives the state, which the first event makes. With none stored, the start is HEAD."""
        try:
            return self._visit(project)
        except OSError as error:
            self.troubles.append(
                f"Zoro cannot record this session, so it judges from HEAD: {error}"
            )
            return SessionState.beginning(project)

    def _visit(self, project: Project) -> SessionState:
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / _file_name(project)).open("a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(0)
            stored = file.read()
            state = _parsed(stored)
            if stored and not state:
                self.troubles.append(
                    "Zoro's record of this session was damaged, so it judges from HEAD from now on."
                )
            state = state or SessionState.beginning(project)
            if project.git and str(project.git.git_dir) not in state.visited:
                state.visited.append(str(project.git.git_dir))
            if (data := json.dumps(asdict(state)).encode()) != stored:
                file.truncate(0)
                file.write(data)
        return state

    def worktrees_of_others(self, project: Project) -> set[str]:
        """Gives those in which other sessions have worked."""
        files = self.folder.parent.glob(f"*/{_file_name(project)}")
        states = (_parsed(file.read_bytes()) for file in files if file.parent != self.folder)
        return {worktree for state in states if state for worktree in state.visited}

    def note_edit(self, root: Path) -> None:
        with suppress(OSError):  # `visit` has told the user
            (self.folder / f"{digest(root)}.edited").write_bytes(bytes(root))

    def noted(self, topic: str) -> set[str]:
        """Gives the keys that `note` has stored under a topic."""
        with suppress(OSError, ValueError):
            return set((self.folder / topic).read_text().split())
        return set()

    def note(self, topic: str, keys: Iterable[str]) -> None:
        with (
            suppress(OSError),
            (self.folder / topic).open("a") as file,
        ):  # `visit` has told the user
            file.writelines(f"{key}\n" for key in keys)

    def other_projects(self, here: Project) -> list[Project]:
        """Gives each work tree with the agent's edits, and one of each repository it has left."""
        edited = (os.fsdecode(file.read_bytes()) for file in self.folder.glob("*.edited"))
        projects = [*_still_there(root for root in edited if Path(root) != here.root)]
        covered = set(map(_file_name, [here, *projects]))
        left = (file for file in self.folder.glob("*.json") if file.name not in covered)
        states = (_parsed(file.read_bytes()) for file in left)
        return [*projects, *_still_there(state.root for state in states if state)]

    def forget(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def forget_old_ones(self) -> None:
        for folder in self.folder.parent.glob("*"):
            with suppress(OSError):
                used = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
                if folder != self.folder and time.time() - used > KEPT_SECONDS:
                    shutil.rmtree(folder)


def _still_there(roots: Iterable[str]) -> list[Project]:
    return [Project.find(root) for root in sorted(roots) if Path(root, ".git").exists()]


def _file_name(project: Project) -> str:
    """A folder with no repository gets the name that it will have once the agent makes one."""
    return f"{digest(project.git.common_dir if project.git else project.start / '.git')}.json"


def _parsed(data: bytes) -> SessionState | None:
    try:
        return SessionState(**json.loads(data))
    except (ValueError, TypeError):
        return None

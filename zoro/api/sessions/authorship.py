"""Tells the agent's commits from those of others."""

from collections.abc import Iterable

from zoro.api.sessions import reflogs
from zoro.api.sessions.reflogs import LOCAL, REMOTE
from zoro.api.sessions.state import SessionState
from zoro.workspace.git import Git


class Authorship:
    """A new commit is the agent's unless git's logs show that it came from somebody else."""

    def __init__(self, git: Git, state: SessionState, worktrees_of_others: set[str]) -> None:
        self._git, self._state = git, state
        self._refs = reflogs.refs(git)
        self._logs = reflogs.branch_logs(git)
        arrived = reflogs.fetched(git, [*self._logs, *reflogs.head_log(git)])
        made: set[str] = set()
        for worktree in reflogs.worktrees(git):
            name = str(worktree.git_dir)
            # One that is new, and that no session has worked in, is the agent's own.
            is_foreign = name not in state.visited and name in {*worktrees_of_others, *state.heads}
            (arrived if is_foreign else made).update(reflogs.made(reflogs.head_log(worktree)))
        logged = (entry.commit for entry in self._logs)
        self._parents = self._new_commits([*git.parents(), *self._refs.values(), *logged, *arrived])
        self._made = made & self._parents.keys()
        self._own = (self._parents.keys() - self._reach(arrived)) | self._made

    def others_tips(self, heads: Iterable[str]) -> list[str]:
        """Gives the latest commits behind the heads that are not the agent's."""
        heads = list(heads)
        own = self._reach(heads, through=self._own)
        behind = (parent for commit in own for parent in self._parents[commit])
        return self._latest({*heads, *behind} - self._own)

    def own_tips(self, commit: str) -> list[str]:
        """Gives the latest of the agent's commits on which somebody else has built this one."""
        return self._latest(self._reach([commit]) & self._own)

    def earlier_tips(self, heads: list[str], branch: str) -> list[str]:
        """Gives where the branch first stood, and each rebased one that the heads have taken in.

        An amend or a rebase makes new commits of work that was there, and a reset drops some.
        """
        reached = self._reach(heads)
        rebased = (
            entry.ref
            for entry in self._logs
            if "(finish)" in entry.action and entry.commit in reached
        )
        created = {entry.ref: entry.commit for entry in self._logs}
        first = created | self._state.refs
        return [first[name] for name in sorted({branch, *rebased}) if name in first]

    def branches_left(self, heads: list[str]) -> dict[str, str]:
        """Gives the tips of the branches that hold commits of the agent's which the heads lack."""
        left = self._made - self._reach(heads)
        tips: dict[str, str] = {}
        for name, tip in self._refs.items() if left else ():
            if self._reach([tip]) & left and not self._has_local_successor(name):
                tips.setdefault(tip, name)
        return {tips[tip]: tip for tip in self._latest(tips)}

    def _has_local_successor(self, name: str) -> bool:
        """The work on a pushed branch may have gone on, rewritten, in the local one."""
        if not name.startswith(REMOTE):
            return False
        local = self._refs.get(LOCAL + name.removeprefix(REMOTE).partition("/")[2])
        return bool(local and self._reach([local]) & self._made)

    def _new_commits(self, tips: Iterable[str]) -> dict[str, list[str]]:
        """Maps each commit that was not there at the first event to its parents."""
        asked = [*sorted(set(tips)), *(f"^{commit}" for commit in self._state.known)]
        command = ("rev-list", "--parents", "--ignore-missing", "--stdin")
        lines = reflogs.output_lines(self._git, *command, stdin="".join(f"{x}\n" for x in asked))
        return {commit: parents for commit, *parents in map(str.split, lines)}

    def _reach(self, tips: Iterable[str], through: set[str] | None = None) -> set[str]:
        """Gives the new commits among the tips and behind them."""
        passable = self._parents.keys() if through is None else through
        reached, waiting = set(), list(tips)
        while waiting:
            commit = waiting.pop()
            if commit in passable and commit not in reached:
                reached.add(commit)
                waiting += self._parents[commit]
        return reached

    def _latest(self, commits: Iterable[str]) -> list[str]:
        """Leaves out each commit that is an ancestor of another."""
        ordered = sorted(commits)
        if len(ordered) < 2:
            return ordered
        return reflogs.output_lines(self._git, "merge-base", "--independent", *ordered)

"""Works out the project as it would be without the agent's commits."""

from collections.abc import Iterable
from dataclasses import replace

from zoro.api.sessions.authorship import Authorship
from zoro.core.diff import changed_lines
from zoro.workspace.change import Change
from zoro.workspace.project import Project
from zoro.workspace.snapshot import Files


class Baseline:
    def __init__(self, project: Project, authorship: Authorship) -> None:
        self._project, self._authorship = project, authorship
        self._cleaned: dict[str, Files] = {}

    def change(self, heads: list[str], after: Files, start: str | None) -> Change:
        """Gives the agent's change. A history that is all its own is compared with the start."""
        tips = self._authorship.others_tips(heads) or ([start] if start else [])
        # Where two of them conflict, the agent may keep either version.
        sides = tuple(map(self._without_agent, tips)) if len(tips) > 1 else ()
        change = Change.between(self._joined(tips), after)
        return replace(change, base=tips[0] if tips else None, merged=sides)

    def _joined(self, tips: list[str]) -> Files:
        if not tips:
            files = self._project.work_tree()
            return files.with_files(dict.fromkeys(files.ids))
        git, joined = self._project.require_git(), self._without_agent(tips[0])
        for count, tip in enumerate(tips[1:], 1):
            common = git.run("merge-base", tip, *tips[:count], accept=(0, 1))
            joined = merged(self._behind(common.decode().split()), joined, self._without_agent(tip))
        return joined

    def _behind(self, commits: Iterable[str]) -> Files:
        return self._joined(self._authorship.others_tips(commits))

    def _without_agent(self, commit: str) -> Files:
        """Gives somebody else's commit, less the agent's pushed work on which it builds."""
        if commit not in self._cleaned:
            files = self._project.at(commit)
            for own in self._authorship.own_tips(commit):
                files = merged(self._project.at(own), files, self._behind([own]))
            self._cleaned[commit] = files
        return self._cleaned[commit]


def merged(base: Files, ours: Files, theirs: Files) -> Files:
    """Applies to ours what theirs changed since the base. In a conflict, ours wins."""
    changed = {path for path, _ in base.ids.items() ^ theirs.ids.items()}
    changed = {path for path in changed if ours.ids.get(path) != theirs.ids.get(path)}
    contested = {path for path in changed if ours.ids.get(path) != base.ids.get(path)}
    taken = changed - contested
    written = {path: theirs.held[path] for path in taken & theirs.held.keys()}
    for path in contested & ours.ids.keys():
        versions = [files.source(path) for files in (base, ours, theirs)]
        if not any(source.is_binary for source in versions if source):
            written[path] = merged_text(*(source.data if source else b"" for source in versions))
    return ours.with_stored(theirs, taken).with_files(written)


def merged_text(base: bytes, ours: bytes, theirs: bytes) -> bytes:
    """Drops each line that either side dropped. Where both rewrote one, it takes our version."""
    old, our_lines, their_lines = (
        [line.decode("latin-1") for line in data.splitlines(keepends=True)]
        for data in (base, ours, theirs)
    )
    dropped: set[int] = set()
    added: dict[int, list[str]] = {}
    for start, end, first, last in changed_lines(old, our_lines):
        dropped.update(range(start, end))
        added[start] = our_lines[first:last]
    for start, end, first, last in changed_lines(old, their_lines):
        lines = their_lines[first:last]
        if dropped.isdisjoint(range(start, end)) and added.get(start) != lines:
            added.setdefault(start, []).extend(lines)
        dropped.update(range(start, end))
    result: list[str] = []
    for index, line in enumerate([*old, ""]):
        result += added.get(index, [])
        if index not in dropped:
            result.append(line)
    return "".join(result).encode("latin-1")

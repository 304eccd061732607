"""Admits a model's edits to the candidate, all of them or none."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from zoro.agent.directives import Instruction, Malformed
from zoro.agent.paths import normal
from zoro.history.goals import testers_files
from zoro.history.log import RunLog
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.editing import Edits, apply
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.overwriting import require_seen
from zoro.loop.candidate.protected_paths import ProtectedPaths
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.policy.project import ConfiguredProject

MAX_EDITS = 500
TESTERS = "holds the tester's tests. DISPUTE one that is wrong"
USERS = "is part of the user's change. Fix it, and do not remove it"


def holds_work(log: RunLog, draft: Draft) -> bool:
    """Tells whether a draft has more than the tester's files, without which any check passes."""
    return bool(draft.after.keys() - set(testers_files(log)))


@dataclass(frozen=True)
class Editor:
    project: ConfiguredProject
    candidate: CandidateFiles
    log: RunLog

    def protected_paths(self) -> ProtectedPaths:
        locked = dict.fromkeys(testers_files(self.log), TESTERS)
        return ProtectedPaths(self.project, self.candidate.files, locked)

    def admit(self, instructions: Sequence[Instruction], seen: Collection[str]) -> Draft:
        """Gives the draft with the edits of a model that has `seen` some files. Raises Rejected."""
        if len(instructions) > MAX_EDITS:
            raise Rejected(problem("refused", None, f"The reply holds more than {MAX_EDITS} edits"))
        root, protected = self.project.root, self.protected_paths()
        instructions = [replace(item, path=normal(item.path, root)) for item in instructions]
        paths = {item.path for item in instructions if item.path or not isinstance(item, Malformed)}
        _refuse(
            {path: protected.path_refusal(path) or _clash(path, paths) for path in sorted(paths)}
        )
        edits = apply(instructions, self.candidate.editable, self.project.privacy.mask)
        # A model is shown what git would store, and a filter may leave lines out of that.
        seen = set(seen).difference(self.candidate.files.filtered)
        require_seen(instructions, edits, self.candidate.editable, seen)
        _refuse({path: protected.content_refusal(path, data) for path, data in edits.items()})
        _refuse(dict.fromkeys(self._dropped_from_repair(edits), USERS))
        return self.candidate.with_edits(edits)

    def _dropped_from_repair(self, edits: Edits) -> list[str]:
        """Gives the user's changed files that are deleted or emptied, which ends their findings."""
        filled = {path for path, data in edits.items() if data and data.strip()}
        if filled - self.candidate.files.ids.keys():
            return []  # a new file may be the old one, moved
        emptied = (edits.keys() - filled).intersection(self.candidate.repaired_paths)
        return [
            source.path
            for source in self.candidate.work_tree.sources(emptied)
            if source.data.strip() and source.path not in self.project.options.allow
        ]


def _clash(path: str, paths: set[str]) -> str | None:
    if any(other.startswith(f"{path}/") for other in paths):
        return "cannot be a file and a folder"
    return None


def _refuse(reasons: Mapping[str, str | None]) -> None:
    messages = [f"`{path}` {reason}" for path, reason in reasons.items() if reason]
    if messages:
        raise Rejected(*(problem("refused", None, message) for message in messages))

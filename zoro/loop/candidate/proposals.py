"""Admits a model's edits to the candidate, all of them or none."""

import shlex
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from zoro.agent.directives import Instruction, Malformed
from zoro.agent.paths import normal
from zoro.core.finding import Finding
from zoro.history.goals import testers_files
from zoro.history.log import RunLog
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.editing import Edits, apply
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.overwriting import require_seen
from zoro.loop.candidate.protected_paths import UNPARSED, ProtectedPaths
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.policy.project import ConfiguredProject
from zoro.workspace.contents import MAX_SOURCE_BYTES

MAX_EDITS = 500
TESTERS = "holds the tester's tests. DISPUTE one that is wrong"
USERS = "is part of the user's change. Fix it, and do not remove it"


def holds_work(log: RunLog, draft: Draft) -> bool:
    """Tells whether a draft has more than the tester's files, without which any check passes."""
    return bool(draft.after.keys() - set(testers_files(log)))


def lacking_permission(closed: Mapping[str, str]) -> list[Finding]:
    findings = []
    for path, why in closed.items():
        hint = (
            "Do without that edit, unless the user allows it: with a yes at the terminal "
            f"or in the web UI, or with --allow {shlex.quote(path)}"
        )
        findings.append(problem("refused", None, f"`{path}` {why}", hint))
    return findings


@dataclass(frozen=True)
class Proposal:
    """A draft that may become the candidate once the user has allowed its closed paths."""

    draft: Draft
    closed: Mapping[str, str]  # each with a phrase that says why


@dataclass(frozen=True)
class Editor:
    project: ConfiguredProject
    candidate: CandidateFiles
    log: RunLog

    def protected_paths(self) -> ProtectedPaths:
        locked = dict.fromkeys(testers_files(self.log), TESTERS)
        return ProtectedPaths(self.project, self.candidate.files, locked)

    def admit(self, instructions: Sequence[Instruction], seen: Collection[str]) -> Proposal:
        """Takes the edits of a model that has `seen` some files. Raises Rejected."""
        if len(instructions) > MAX_EDITS:
            raise Rejected(problem("refused", None, f"The reply holds more than {MAX_EDITS} edits"))
        root, protected = self.project.root, self.protected_paths()
        instructions = [replace(item, path=normal(item.path, root)) for item in instructions]
        paths = {item.path for item in instructions if item.path or not isinstance(item, Malformed)}
        _require_editable(protected, paths)
        try:
            edits = apply(instructions, self.candidate.editable, self.project.privacy.mask)
            # A model is shown what git would store, and a filter may leave lines out of that.
            seen = set(seen).difference(self.candidate.files.filtered)
            require_seen(instructions, edits, self.candidate.editable, seen)
        except Rejected as rejected:
            closed = {path: why for path in sorted(paths) if (why := protected.closed_path(path))}
            raise Rejected(*lacking_permission(closed), *rejected.findings) from rejected
        return self._proposal(protected, edits)

    def admit_output(self, edits: Edits) -> Proposal:
        """Takes what a task wrote. Raises Rejected."""
        protected = self.protected_paths()
        if len(edits) > MAX_EDITS:
            raise Rejected(problem("refused", None, f"The task wrote more than {MAX_EDITS} files"))
        _require_editable(protected, set(edits))
        too_large = (path for path, data in edits.items() if len(data or b"") > MAX_SOURCE_BYTES)
        _refuse(dict.fromkeys(too_large, "is too large"))
        return self._proposal(protected, edits)

    def _proposal(self, protected: ProtectedPaths, edits: Edits) -> Proposal:
        closed = {}
        for path, data in sorted(edits.items()):
            if why := protected.closed_path(path) or protected.content_refusal(path, data):
                closed[path] = why
        _refuse({path: why for path, why in closed.items() if why.startswith(UNPARSED)})
        _refuse(dict.fromkeys(self._dropped_from_repair(edits), USERS))
        draft = self.candidate.with_edits(edits)
        return Proposal(draft, {path: why for path, why in closed.items() if path in draft.after})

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


def _require_editable(protected: ProtectedPaths, paths: set[str]) -> None:
    _refuse({path: protected.final_refusal(path) or _clash(path, paths) for path in sorted(paths)})


def _clash(path: str, paths: set[str]) -> str | None:
    if any(other.startswith(f"{path}/") for other in paths):
        return "cannot be a file and a folder"
    return None


def _refuse(reasons: Mapping[str, str | None]) -> None:
    messages = [f"`{path}` {reason}" for path, reason in reasons.items() if reason]
    if messages:
        raise Rejected(*(problem("refused", None, message) for message in messages))

"""Makes a draft of one reply: its edits, then its tasks, then the user's yes for closed paths."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from zoro.agent.directives import Instruction
from zoro.history import events as ev
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.editing import Edits
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.candidate.proposals import Editor, Proposal, lacking_permission
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.loop.roles.permissions import all_allowed, ask_permission, declined
from zoro.loop.roles.tasks import Tasks, with_new_secrets
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject

CLOSED_PATHS = (
    "The executor's change needs files that are closed to it. "
    "If it adds a package, install that before you say yes."
)
HOLDS_SECRET = "would hold a secret, or text of a hidden or ignored file, for the models to read"
DECLINED = "The user said no to this edit. Do without it."


@dataclass(frozen=True)
class Submitter:
    session: Session
    project: ConfiguredProject
    candidate: CandidateFiles
    editor: Editor
    tasks: Tasks

    def submit(
        self, edits: Sequence[Instruction], seen: Collection[str], tasks: list[str]
    ) -> Draft:
        """Raises Rejected, and then nothing of the reply is applied."""
        self.tasks.require_known(tasks)
        proposal = self._with_tasks(self.editor.admit(edits, seen), tasks)
        if proposal.closed:
            self._require_permission(proposal)
        return proposal.draft

    def _with_tasks(self, proposal: Proposal, names: list[str]) -> Proposal:
        candidate, before = self.candidate, self.candidate.draft
        try:
            for name in names:
                candidate.adopt(proposal.draft)
                written = self.tasks.run(name, self.editor.protected_paths())
                output = self.editor.admit_output(written)
                revealing = self._revealing(written)
                closed = {**proposal.closed, **output.closed, **revealing}
                if revealing:  # now, since a text is no longer masked once the candidate has it
                    self._require_permission(Proposal(output.draft, closed))
                    closed = {}
                proposal = Proposal(output.draft, closed)
        finally:
            candidate.draft = before
        return proposal

    def _revealing(self, written: Edits) -> dict[str, str]:
        """Only a permission for the very file counts, and not one for its folder."""
        allowed = all_allowed(self.project, self.session.log)
        paths = with_new_secrets(written, self.candidate.files, self.project.privacy.mask)
        return {path: HOLDS_SECRET for path in paths if path not in allowed}

    def _require_permission(self, proposal: Proposal) -> None:
        session, log, draft = self.session, self.session.log, proposal.draft
        closed = dict(proposal.closed)
        if not declined(log).intersection(closed):
            edited = {path: draft.after[path] for path in closed if path in draft.after}
            diff = Draft.of(draft.before, edited).diff(log.mask)
            findings = tuple(
                problem("refused", path, f"`{path}` {closed[path]}") for path in closed
            )
            asking = ev.Asking("paths", CLOSED_PATHS, tuple(closed), findings, diff)
            for path in ask_permission(session, self.project, asking):
                del closed[path]
        if not closed:
            return
        diff, files = draft.diff(log.mask), draft.store(log.history)
        whole = self.candidate.whole_diff(draft)
        session.record(ev.Held(session.round, tuple(closed), diff, files, whole))
        refused = declined(log)
        raise Rejected(
            *(
                problem("refused", None, f"`{path}` {why}", DECLINED)
                for path, why in closed.items()
                if path in refused
            ),
            *lacking_permission({path: closed[path] for path in closed if path not in refused}),
        )

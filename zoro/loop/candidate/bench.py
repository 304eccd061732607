"""The work in hand: the user's files, the candidate on top of them, and the scratch copies that show it."""

import time
from collections.abc import Mapping
from dataclasses import replace

from zoro.agent.copies import ModelCopy
from zoro.history import events as ev
from zoro.loop.candidate.draft import Content, Draft
from zoro.loop.run.goals import testers_files
from zoro.loop.run.session import Session, Stop
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import Scratch
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.snapshot import blob_id
from zoro.workspace.stamps import SECOND, stamp
from zoro.workspace.writer import Conflict, on_disk


class Bench:
    def __init__(self, session: Session, testbed: Testbed) -> None:
        self.session = session
        self.project = session.gate.project
        self.draft = Draft()
        self.testbed = testbed
        self.model_copy = ModelCopy(testbed)
        self._listed_at = time.time_ns()
        self.tree = self.project.work_tree()
        self._scope = self._users_change()

    @property
    def start(self) -> Snapshot:
        """What the candidate is judged against: the user's files, in a repair with their change taken back."""
        if not (scope := self._scope) or not scope.before:
            return self.tree
        old = {source.path: source.data for source in scope.before.sources(scope.paths)}
        return self.tree.with_files({path: old.get(path) for path in scope.paths})

    @property
    def users_paths(self) -> tuple[str, ...]:
        """Of the change that is being repaired."""
        return self._scope.paths if self._scope else ()

    @property
    def candidate(self) -> Snapshot:
        return self.tree.with_files(self.draft.after)

    @property
    def own_change(self) -> Change:
        """What the models did."""
        return Change(
            self.tree.with_files(self.draft.before), self.candidate, tuple(self.draft.after)
        )

    @property
    def change(self) -> Change:
        """What is judged: in a repair, the user's change and the models' together."""
        if not self._scope:
            return self.own_change
        return replace(
            Change.between(self.start, self.candidate),
            base=self._scope.base,
            merged=self._scope.merged,
        )

    def is_visible(self, path: str) -> bool:
        return not self.project.privacy.is_hidden(path)

    @property
    def sandbox(self) -> Sandbox:
        return self.testbed.sandbox(self.session.policy)

    def scratch(self, snapshot: Snapshot) -> Scratch:
        return self.testbed.copy(snapshot)

    def refresh(self) -> None:
        """Takes in what the user changed meanwhile. Raises Conflict when that is a file of the candidate."""
        if outdated := self.draft.outdated(self.project.root):
            raise Conflict(outdated)
        self._listed_at = time.time_ns()
        self.tree = self.project.work_tree()

    def with_edits(self, edits: Mapping[str, Content]) -> Draft:
        """Raises Conflict when the user changed one of the files after the model was shown it."""
        originals = {
            path: on_disk(self.project.root, path)
            for path in edits
            if path not in self.draft.before
        }
        if outdated := [
            path for path, data in originals.items() if self._changed_since_listing(path, data)
        ]:
            raise Conflict(outdated)
        return Draft.of({**originals, **self.draft.before}, {**self.draft.after, **edits})

    def holds_work(self, draft: Draft) -> bool:
        """Else there is nothing to judge, and every check would pass."""
        return bool(draft.after.keys() - set(testers_files(self.session.log)))

    def propose(self, draft: Draft, origin: ev.Origin, number: int | None = None) -> None:
        number = self.session.round if number is None else number
        self.session.record(
            ev.Candidate(number, draft.diff, draft.store(self.session.log.history), origin)
        )
        self.draft = draft

    @property
    def latest(self) -> ev.Candidate | None:
        """Polish is left out: it is redone on resuming, so that the mentor meets the code that it has seen."""
        return next(
            (
                made
                for made in reversed(self.session.log.all(ev.Candidate))
                if made.origin != "polish"
            ),
            None,
        )

    def restore(self) -> None:
        """Puts a resumed run's candidate on top of the user's files as they are now."""
        if not (latest := self.latest):
            return
        stored = Draft.load(self.session.log.history, latest.files)
        self.draft, clashes = stored.rebased(self.project.root)
        if clashes:
            self.session.note(
                f"Your changes to {', '.join(clashes)} clash with the executor's, which it must redo."
            )
            self.propose(self.draft, "conflict")
        elif self.holds_work(stored) and not (self.holds_work(self.draft) or self.users_paths):
            raise Stop(
                "conflict",
                "Your files hold the candidate's edits already. To judge them there: zoro repair",
            )
        elif self.draft != stored:
            self.session.note("Merged the candidate with the changes that you made meanwhile.")
            self.propose(self.draft, latest.origin, latest.round)

    def _changed_since_listing(self, path: str, data: Content) -> bool:
        listed = self.tree.ids.get(path)
        if data is None or listed is None:
            return (data is None) != (listed is None) and path not in self.tree.off_disk
        # Where git converts line ends, the id differs from the content's even for an untouched file.
        changed_at = (stamp(self.project.root / path) or (0,))[0]
        return blob_id(data) != listed and changed_at > self._listed_at - SECOND // 100

    def _users_change(self) -> Change | None:
        if not (scope := self.session.request.repair):
            return None
        return self.project.change(
            scope.paths, scope.staged, scope.base or (None if scope.staged else "HEAD")
        )

"""Runs the commands of `generate.tasks`, whose output files become part of the candidate."""

import re
from dataclasses import dataclass, replace

from zoro.core.finding import Proof
from zoro.history import events as ev
from zoro.history.masking import Mask
from zoro.languages.source import Source
from zoro.loop.candidate.editing import Edits
from zoro.loop.candidate.protected_paths import ProtectedPaths
from zoro.loop.candidate.rejection import Rejected, problem
from zoro.loop.session import Session
from zoro.testing.plan import TestProgress
from zoro.testing.reading import both_ends, without_escapes
from zoro.testing.running import possible_programs
from zoro.testing.testbed import Testbed
from zoro.testing.verdicts import MAX_OUTPUT
from zoro.workspace.change import Snapshot


@dataclass(frozen=True)
class Tasks:
    session: Session
    testbed: Testbed

    def require_known(self, names: list[str]) -> None:
        known = self.testbed.project.policy().generate.tasks
        for name in names:
            if name not in known:
                hint = f"The project's tasks are: {', '.join(known)}. They take no arguments."
                raise Rejected(problem("task", None, f"There is no task `{name}`", hint))

    def run(self, name: str, protected: ProtectedPaths) -> Edits:
        """Gives what a task wrote in a copy, less ignored files. Raises Rejected if it fails."""
        session, privacy = self.session, self.testbed.project.privacy
        policy, files = self.testbed.project.policy(), protected.files
        command = policy.generate.tasks[name]
        session.step("edits")
        session.require_budget()
        session.show_tests(TestProgress(f"Running the task {name}"))
        # What it writes is shown to the models, so it gets no hidden file that git lists.
        visible = files.with_files(dict.fromkeys(filter(privacy.is_hidden, files.ids)))
        scratch, sandbox = self.testbed.copy_for_tests(visible), self.testbed.sandbox(policy)
        ran = sandbox.run(
            scratch,
            command,
            policy.base,
            min(policy.tests.timeout, session.seconds_left()),
            programs=possible_programs(command),
            tick=session.cancel.is_set,
        )
        session.stop_if_cancelled()
        said = sandbox.tidy(without_escapes(f"{ran.output}{ran.stopped}"), scratch)
        output = both_ends(privacy.mask(said).strip(), MAX_OUTPUT)
        is_ok = not (ran.status or ran.limit)
        changes = scratch.changes() if is_ok else {}
        written = {path: changes[path] for path in changes if not protected.is_by_product(path)}
        session.record(ev.TaskRan(session.round, name, command, is_ok, output, tuple(written)))
        if not is_ok:
            session.require_budget()
            failed = problem("task", None, f"The task {name} failed: {command}")
            raise Rejected(replace(failed, proof=Proof("", output)))
        return written


def with_new_secrets(written: Edits, before: Snapshot, mask: Mask) -> list[str]:
    """Gives the files that have gained a masked value.

    A task can read ignored files and git's history, as the tests can.
    """
    old_texts = {source.path: source.text for source in before.sources(written)}
    paths = []
    for path, data in written.items():
        source = Source(path, data or b"")
        if source.is_binary:
            continue
        rows = re.finditer(r"\*+", mask(source.text))
        values = {source.text[row.start() : row.end()].strip("*") for row in rows}
        if any(value not in old_texts.get(path, "") for value in values):
            paths.append(path)
    return paths

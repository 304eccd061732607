"""A project's stored runs, and all that a user can do to one. No id means the latest run."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Self

from zoro.api.generating import Words, create, require_names, words
from zoro.core.errors import UsageError
from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history import goals
from zoro.history.log import FAILURES, RunLog, RunSummary, attachment
from zoro.history.memory import Memories
from zoro.history.store import History
from zoro.loop.run import applying
from zoro.loop.run.allowing import allow_afterwards, from_the_root
from zoro.loop.run.assembling import open_project
from zoro.loop.run.driver import drive
from zoro.loop.run.outcome import final_report
from zoro.loop.session import Front, answer
from zoro.policy.project import ConfiguredProject
from zoro.testing.permission import lacking
from zoro.workspace.project import Project, StrPath
from zoro.workspace.writer import recover

Paths = list[str]


class Runs:
    """Use it in a `with`."""

    def __init__(self, cwd: StrPath | None = None) -> None:
        self.project = Project.find(cwd)
        self.recovered = recover(self.project.root)  # what became of a write that was cut short
        self.history = History()
        self.memories = Memories(self.history, self.project.root)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.history.__exit__()

    def list(self, limit: int | None = None) -> list[RunSummary]:
        """Newest first."""
        return [
            RunLog.light(self.history, run).summary
            for run in self.history.runs(self.project.root)[:limit]
        ]

    def log(self, run: str | None = None) -> RunLog:
        log = RunLog(self.history, self.history.find(self.project.root, run))
        if not log.process:
            applying.recover_write(log, self.project.root)
        return log

    def report(self, run: str | None = None) -> Report:
        """Of a run that has not ended, as if it were interrupted now."""
        log = self.log(run)
        return log.report or final_report(log, "interrupted")

    def start(self, request: ev.RunRequest) -> str:
        """In a process of its own, which outlives this one. Gives the run's id."""
        log, _ = create(self.history, request, self.project.start)
        self._launch(log)
        return log.id

    def resume(
        self,
        run: str | None = None,
        text: str | None = None,
        front: Front | None = None,
        allow: Words = (),
    ) -> Report:
        """In this process. `text` answers its question. With `allow`, it may be one that failed."""
        log = self.log(run)
        if names := words(allow):
            require_names(self.project, names)
            self._allow(log, from_the_root(self.project, names))
        if not (log.process and log.process.pid == os.getpid()):  # else it was launched for this
            self._require_resumable(log)
        if text is not None:
            self._answer(log, text)
        if self.recovered:
            log.append(ev.Note(self.recovered))
        return drive(log, front or Front())

    def proceed(self, run: str) -> None:
        """Ends a pause, or resumes the run in a process of its own."""
        log = self.log(run)
        if log.process:
            log.append(ev.Control("continue"))
        else:
            self._require_resumable(log)
            self._launch(log)

    def answer(self, run: str, text: str) -> None:
        """The run then goes on."""
        self._answer(self.log(run), text)
        self.proceed(run)

    def allow_changed_tests(self, run: str) -> None:
        """Allows all that a run's report lacks permission for. The run then goes on."""
        log = self.log(run)
        findings = lacking(self.report(run).findings)
        if not findings:
            raise UsageError(f"Run {log.id} waits for no permission")
        self._allow(log, tuple(test for finding in findings for test in finding.tests))
        self.proceed(run)

    def pause(self, run: str) -> None:
        """It takes hold when the step at hand is over."""
        self._running(run).append(ev.Control("pause"))

    def stop(self, run: str) -> None:
        log = self._running(run)
        log.append(ev.Control("stop"))
        if (process := log.process) and process.signals and process.pid != os.getpid():
            with suppress(ProcessLookupError):
                os.kill(process.pid, signal.SIGTERM)  # so that it need not wait for the tests

    def send(self, run: str, role: ev.Role, text: str) -> None:
        """The role sees it from its next call on."""
        log = self.log(run)
        if role not in log.started.models or not text.strip():
            raise UsageError(
                f"A message needs text, and one of these roles: {', '.join(log.started.models)}"
            )
        if not (log.process or log.resumable):
            raise UsageError(f"Run {log.id} is over, so nobody would read the message")
        self._learn_secrets(log)
        log.append(ev.Message(role, text.strip()))

    def apply(self, run: str | None = None, counterexamples: bool = False) -> Paths:
        """Writes the best candidate if it is not written, and on request the counterexamples."""
        log = self._idle(run)
        if not counterexamples:
            return applying.apply(log, self.project.root)
        if not goals.counterexamples(log):
            raise UsageError(f"Run {log.id} reproduced no counterexample")
        project = open_project(log.started.request, log.started.folder)
        written = [] if log.applied else applying.apply(log, self.project.root)
        return written + applying.keep_counterexamples(log, project)

    def undo(self, run: str | None = None) -> Paths:
        return applying.undo(self._idle(run), self.project.root)

    def rate(self, run: str | None, rating: ev.Rating, comment: str = "") -> None:
        log = self.log(run)
        if rating not in ev.RATINGS:
            raise UsageError(f"A rating is one of {', '.join(ev.RATINGS)}")
        if comment := comment.strip():
            self._learn_secrets(log)
            remark = log.mask(f"On a result rated {rating}: {comment}")
            self.memories.add("comment", log.started.request.need, remark)
        log.append(ev.Rated(rating, comment))

    def _allow(self, log: RunLog, names: tuple[str, ...]) -> None:
        if log.applied or log.status not in FAILURES:
            self._require_resumable(log)
        allow_afterwards(log, names)

    def _answer(self, log: RunLog, text: str) -> None:
        if not log.question:
            raise UsageError(f"Run {log.id} has no open question")
        if not text.strip():
            raise UsageError("The answer is empty")
        self._learn_secrets(log)
        answer(log, self.memories, text.strip())

    def _learn_secrets(self, log: RunLog) -> None:
        """Has the log mask the user's text by the project's secret values too."""
        log.use_privacy(ConfiguredProject.of(self.project).privacy)

    def _running(self, run: str) -> RunLog:
        log = self.log(run)
        if not log.process:
            raise UsageError(f"Run {log.id} is not running")
        return log

    def _idle(self, run: str | None) -> RunLog:
        log = self.log(run)
        _require_idle(log)
        return log

    def _require_resumable(self, log: RunLog) -> None:
        _require_idle(log)
        if not log.resumable:
            state = "applied" if log.applied else f"over ({log.status})"
            unless = " without --allow" if log.status in FAILURES and not log.applied else ""
            raise UsageError(
                f"Run {log.id} is {state}, so it cannot be resumed{unless}. "
                f"See zoro runs show {log.id}."
            )

    def _launch(self, log: RunLog) -> None:
        """The child waits for this transaction, and so finds the run already marked as its own."""
        command = [sys.executable, "-P", "-m", "zoro", "runs", "resume", log.id]
        quiet = subprocess.DEVNULL
        with self.history.transaction():
            log.catch_up()
            self._require_resumable(log)
            child = subprocess.Popen(
                command,
                cwd=self.project.root,
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                start_new_session=True,
            )
            log.append(attachment(child.pid, signals=True))
        threading.Thread(target=child.wait, daemon=True).start()


def _require_idle(log: RunLog) -> None:
    if process := log.process:
        raise UsageError(f"Run {log.id} is still at work, in process {process.pid}")

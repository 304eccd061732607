"""A project's stored runs, and all that a user can do to one. No id means the latest run."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

from zoro.api.generating import Words, create, require_names, words
from zoro.core.errors import UsageError
from zoro.core.listing import first_few
from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history import goals
from zoro.history.log import RunLog, RunSummary, attachment
from zoro.history.memory import Memories
from zoro.history.store import History
from zoro.loop.roles.permissions import from_the_root
from zoro.loop.run import applying
from zoro.loop.run.amending import Amendment, amend
from zoro.loop.run.configuring import open_project
from zoro.loop.run.driver import drive
from zoro.loop.run.outcome import final_report
from zoro.loop.session import Front, Progress, answer
from zoro.models.choosing import ModelFlags, choose_model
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

    def unfinished(self) -> Sequence[RunSummary]:
        """Gives all that are at work or can be resumed, and were not dismissed. Newest first."""
        logs = (RunLog.light(self.history, run) for run in self.history.unended(self.project.root))
        return [log.summary for log in logs if log.process or log.resumable]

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
        *,
        executor: str | None = None,
        mentor: str | None = None,
        max_rounds: int | None = None,
    ) -> Report:
        """In this process. `text` answers its question. The rest can take up a failed run."""
        log = self.log(run)
        if not (log.process and log.process.pid == os.getpid()):  # else it was launched for this
            require_names(self.project, words(allow))
            names = from_the_root(self.project, words(allow))
            if text is not None:
                _require_idle(log)
                _require_answer(log, text)
            self._amend(log, executor, mentor, Amendment(max_rounds=max_rounds, allow=names))
        if text is not None:
            self._answer(log, text)
        if self.recovered:
            log.append(ev.Note(self.recovered))
        return drive(log, front or Front())

    def proceed(
        self,
        run: str,
        executor: str | None = None,
        mentor: str | None = None,
        max_rounds: int | None = None,
        allow: Words = (),
    ) -> None:
        """Ends a pause, or resumes the run in a process of its own. `allow` runs from the root."""
        log = self.log(run)
        wanted = Amendment(max_rounds=max_rounds, allow=words(allow))
        if not all(name.strip() for name in wanted.allow):
            raise UsageError("A name to allow cannot be empty")
        if log.process and not (executor or mentor) and wanted == Amendment():
            log.append(ev.Control("continue"))
        else:
            self._amend(log, executor, mentor, wanted)
            self._launch(log)

    def answer(self, run: str, text: str) -> None:
        """The run then goes on."""
        self._answer(self.log(run), text)
        self.proceed(run)

    def decide(self, run: str, agreed: bool, items: Words | None = None, text: str = "") -> None:
        """Answers what the run asks. `items` narrows a yes; `text` amends a plan."""
        log = self.log(run)
        self._learn_secrets(log)
        with self.history.transaction():
            log.catch_up()
            if not (asking := log.asking):
                raise UsageError(f"Run {log.id} waits for no decision")
            chosen = asking.items if items is None else words(items)
            if unknown := [item for item in chosen if item not in asking.items]:
                raise UsageError(f"Run {log.id} did not ask about {first_few(unknown)}")
            comment = text.strip() if asking.topic == "plan" else ""
            is_stopped = not log.process
            log.append(ev.Decided(agreed, chosen if agreed else (), comment, is_stopped))
        if is_stopped:
            self._launch(log)

    def allow(self, run: str, names: Words | None = None) -> None:
        """Allows these test ids and paths, or all that a stopped run lacks. It then goes on."""
        log = self.log(run)
        if names is None:
            tests = [test for found in lacking(self.report(run).findings) for test in found.tests]
            names = [*tests, *(log.held.paths if log.held else ())]
        if not words(names):
            raise UsageError(f"There is nothing to allow in run {log.id}")
        self.proceed(run, allow=names)

    def dismiss(self, run: str | None = None) -> None:
        """Takes a run off the unfinished ones. It can still be resumed."""
        self._idle(run).append(ev.Dismissed())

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
        """The role sees it in its next call, and the run cannot pass before that."""
        log = self.log(run)
        if role not in log.readers or not text.strip():
            raise UsageError(
                f"A message needs text, and one of these roles: {', '.join(log.readers)}"
            )
        self._learn_secrets(log)
        with self.history.transaction():  # else the run could pass between the look and the message
            log.catch_up()
            if not log.listeners:
                raise UsageError(
                    f"Run {log.id} is over, so nobody would read the message. "
                    "Continue it with a follow-up."
                )
            log.append(ev.Message(role, text.strip()))

    def apply(
        self, run: str | None = None, counterexamples: bool = False, front: Front | None = None
    ) -> Paths:
        """Writes the best candidate if it is not written, and on request the counterexamples.

        Raises NoLongerPasses for a run that passed, and fails on the project as it is now.
        """
        log = self._idle(run)
        if counterexamples and not goals.counterexamples(log):
            raise UsageError(f"Run {log.id} reproduced no counterexample")
        written = []
        if not (counterexamples and log.applied):
            progress = Progress(log, front or Front())
            written = applying.apply(log, self.project.root, progress.show)
        if counterexamples:
            project = open_project(log.started.request, log.started.folder)
            written += applying.keep_counterexamples(log, project)
        return written

    def undo(self, run: str | None = None) -> Paths:
        return applying.undo(self._idle(run), self.project.root)

    def rate(self, run: str | None, rating: ev.Rating, comment: str = "") -> None:
        log = self.log(run)
        if rating not in ev.RATINGS:
            raise UsageError(f"A rating is one of {', '.join(ev.RATINGS)}")
        self._learn_secrets(log)
        need, rated = log.started.request.need, ev.Rated(rating, comment.strip())
        self.memories.forget(need, [log.mask(_remark(old)) for old in log.all(ev.Rated)])
        if rated.comment:
            self.memories.add("comment", need, log.mask(_remark(rated)))
        log.append(rated)

    def _amend(
        self, log: RunLog, executor: str | None, mentor: str | None, wanted: Amendment
    ) -> None:
        """Raises UsageError unless the run can then be resumed."""
        if not log.retryable:
            self._require_resumable(log)
        executor, mentor = self._model("executor", executor), self._model("mentor", mentor)
        amend(log, replace(wanted, executor=executor, mentor=mentor))
        self._require_resumable(log)

    def _model(self, role: ev.Role, name: str | None) -> str | None:
        """Makes a model's folder absolute, since the run may have been started in another."""
        if not (name and name.strip()):
            return None
        return choose_model(role, ConfiguredProject.of(self.project), ModelFlags(model=name)).model

    def _answer(self, log: RunLog, text: str) -> None:
        _require_answer(log, text)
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
        if log.resumable:
            return
        state = "applied" if log.applied else f"over ({log.status})"
        unless = ""
        if log.retryable and log.status == "budget":
            unless = " until generate.token_budget or generate.time_limit is raised"
        elif log.retryable:
            unless = " without more rounds, another model or a permission"
        raise UsageError(f"Run {log.id} is {state}, so it cannot be resumed{unless}")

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
            log.append(attachment(child.pid, signals=True, for_web=True))
        threading.Thread(target=child.wait, daemon=True).start()


def _require_idle(log: RunLog) -> None:
    if process := log.process:
        raise UsageError(f"Run {log.id} is still at work, in process {process.pid}")


def _require_answer(log: RunLog, text: str) -> None:
    if not log.question:
        raise UsageError(f"Run {log.id} has no open question")
    if not text.strip():
        raise UsageError("The answer is empty")


def _remark(rated: ev.Rated) -> str:
    return f"On a result rated {rated.rating}: {rated.comment}"

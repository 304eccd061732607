"""The ways to solve a task. Each is Zoro's own loop, with other options."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any
from unittest.mock import patch

from benchmarks.judgement.calls import Call, Metered
from benchmarks.judgement.jobs import Jobs
from benchmarks.judgement.store import Store
from benchmarks.pairs.task import Task
from zoro.agent import door
from zoro.api.generating import create, request_of
from zoro.core.errors import IncompleteError
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.store import History
from zoro.loop.candidate.draft import Draft
from zoro.loop.run import driver
from zoro.loop.run.outcome import best_attempt
from zoro.loop.session import Front, Stop
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice

ONE_ANSWER = {"review": False, "max_rounds": 1}
LOOPS: dict[str, dict[str, Any]] = {
    "gate": {"review": False},
    "pair": {},
    "tester": {"tester": True},
}
WAYS = ("alone", "twice", *LOOPS)
PATIENCE = 3600  # seconds for a reply, since the jobs may share one slow server

_opener: ContextVar[Callable[[ModelChoice], Metered]] = ContextVar("opener")


@dataclass(frozen=True)
class Result:
    task: str
    right: bool
    passed: bool | None  # Zoro's verdict; None in a way that has none
    tokens: int
    seconds: float
    run: str
    stop_reason: str
    diff: str
    blocked_by: tuple[str, ...]  # the rules that sent any of its candidates back


class Unattended(Front):
    def ask(self, question: str, still_open: Callable[[], bool]) -> str:
        return "Nobody can be asked. Take the most natural reading of the need."


class FirstAnswer(Unattended):
    """Ends the run at the executor's first edits, since no verdict on them would be used."""

    def show(self, log: RunLog, entry: ev.Entry) -> None:
        if isinstance(entry.event, ev.Candidate):
            raise Stop("rounds")


@contextmanager
def metered_loop() -> Iterator[None]:
    """Has the loop open its models through the solver that is at work in the same thread."""
    with patch.object(door, "open_model", lambda choice: _opener.get()(choice)):
        yield


@dataclass(frozen=True)
class Solver:
    executor: str
    mentor: str | None
    replies: Store[Call]
    jobs: Jobs
    window: int | None  # the executor's
    _verdicts: dict[tuple[str, str], bool] = field(default_factory=dict)  # ways share answers

    def solve(self, task: Task, way: str, alone: Result | None) -> Result:
        """`alone` is that way's result for the task, which is the first answer of `twice`."""
        if way != "twice":
            return self._run(task, LOOPS.get(way, ONE_ANSWER))
        both = alone or self._run(task, ONE_ANSWER), self._run(task, ONE_ANSWER, sample=1)
        chosen = both[0]
        if both[0].right != both[1].right:  # else the choice changes no figure
            chosen = max(both, key=lambda answer: (bool(answer.diff), _merit(task, answer)))
        return replace(
            chosen, tokens=sum(a.tokens for a in both), seconds=sum(a.seconds for a in both)
        )

    def _run(self, task: Task, options: dict[str, Any], sample: int = 0) -> Result:
        models: list[Metered] = []

        def open_metered(choice: ModelChoice) -> Metered:
            window = self.window if choice.model == self.executor else None
            model = open_model(
                replace(choice, window=window or choice.window, timeout=choice.timeout or PATIENCE)
            )
            models.append(Metered(model, self.replies, self.jobs, sample))
            return models[-1]

        _opener.set(open_metered)
        shared: dict[str, Any] = {
            "executor": self.executor,
            "mentor": self.mentor,
            "must_pass": task.must_pass,
        }
        raw = options is ONE_ANSWER
        if raw and not task.must_pass:
            shared["tests"] = False  # which spares their first run, and leaves the request as it is
        request = request_of(task.need, dry_run=True, cache=False, **shared, **options)
        with task.project() as project, History() as history:
            started = time.perf_counter()
            log, configured = create(history, request, project.root)
            report = driver.drive(log, FirstAnswer() if raw else Unattended(), configured)
            seconds = (
                time.perf_counter()
                - started
                + sum(model.seconds - model.waited for model in models)
            )
            unasked = report.unchecked and not any(model.calls for model in models)
            if unasked or log.status == "unchecked" or any(model.failure for model in models):
                raise IncompleteError(
                    " ".join(item.reason for item in report.unchecked), "benchmark", "failed"
                )
            draft = _answer(log, raw)
            answer = project.work_tree().with_files(draft.after)
            if (judged := (task.key, answer.digest)) not in self._verdicts:
                self._verdicts[judged] = task.is_right(project, answer)
            return Result(
                task=task.name,
                right=self._verdicts[judged],
                passed=None if raw else report.verdict == "pass",
                tokens=sum(model.tokens for model in models),
                seconds=seconds,
                run=log.id,
                stop_reason=str(log.status),
                diff=draft.diff(configured.privacy.mask),
                blocked_by=_blocking_rules(log),
            )


def _merit(task: Task, first_answer: Result) -> int:
    with task.project() as project, History() as history:
        draft = _answer(RunLog(history, first_answer.run), raw=True)
        return task.merit(project, project.work_tree().with_files(draft.after))


def _blocking_rules(log: RunLog) -> tuple[str, ...]:
    reports = (ended.report for ended in log.all(ev.RoundEnded))
    return tuple(sorted({finding.rule for report in reports for finding in report.blocking}))


def _answer(log: RunLog, raw: bool) -> Draft:
    """Gives the executor's first edits, before any fix, or else the run's best candidate."""
    first = next((made for made in log.all(ev.Candidate) if made.origin == "executor"), None)
    best = best_attempt(log, "passed" if log.status == "passed" else "rounds")
    candidate = first if raw else best and best.candidate
    return Draft.load(log.history, candidate.files) if candidate else Draft()

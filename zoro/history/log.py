"""One run's events, and what follows from them. A run has no state but this."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, Self, TypeVar

import psutil

from zoro.core.errors import IncompleteError
from zoro.core.report import Report, StopReason, Verdict
from zoro.core.secrets import mask
from zoro.history import events as ev
from zoro.history.masking import masked
from zoro.history.store import History
from zoro.policy.privacy import Privacy

E = TypeVar("E", bound=ev.Event)
# A run is `waiting` for the answer to a question.
Status = Literal["running", "paused", "waiting"] | StopReason
RESUMABLE = ("question", "interrupted", "model-error", "unchecked", "conflict")
FAILURES = ("rounds", "budget", "stalled")
BULKY = (ev.Prompt, ev.Lookup, ev.Judged)


@dataclass(frozen=True)
class RunSummary:
    id: str
    need: str
    repair: bool
    started: float
    status: Status
    verdict: Verdict | None  # None while it runs
    models: dict[str, str]
    rounds: int
    max_rounds: int
    tokens: int
    seconds: float
    files: tuple[str, ...]
    pid: int | None  # while it runs
    question: str | None  # while it is open
    applied: bool  # its files were written, and not taken back
    resumable: bool
    rating: ev.Rating | None


class RunLog:
    def __init__(
        self, history: History, run: str, kinds: Iterable[type[ev.Event]] = ev.KINDS.values()
    ) -> None:
        self.history = history
        self.id = run
        self.entries: list[ev.Entry] = []
        self._privacy: Privacy | None = None
        self._kinds = tuple(kinds)
        self.catch_up()

    @classmethod
    def light(cls, history: History, run: str) -> Self:
        """Without the bulky events, none of which a summary needs."""
        return cls(history, run, (kind for kind in ev.KINDS.values() if kind not in BULKY))

    def catch_up(self) -> list[ev.Entry]:
        """Reads what any process stored since the last time, and gives it."""
        with self.history.lock:  # else two threads would both add the same entries
            new = self.history.entries(
                self.id, self.entries[-1].seq if self.entries else 0, self._kinds
            )
            self.entries += new
            for entry in new:
                self._disclose(entry.event)
        return new

    def use_privacy(self, privacy: Privacy) -> None:
        """Has the log mask a project's private values too. Call it before appending any text."""
        self._privacy = privacy
        for entry in self.entries:
            self._disclose(entry.event)

    def mask(self, text: str) -> str:
        return self._privacy.mask(text) if self._privacy else mask(text)

    def _disclose(self, event: ev.Event) -> None:
        """What the user says to the models is theirs to say, though an ignored file has it too."""
        if self._privacy and isinstance(event, ev.Started):
            self._privacy.disclose(event.request.need)
        elif self._privacy and isinstance(event, ev.Answer | ev.Message):
            self._privacy.disclose(event.text)

    def masked(self, event: E) -> E:
        return masked(event, self.mask)

    def append(self, event: ev.Event) -> None:
        self._disclose(event)
        self.history.append(self.id, self.masked(event))
        self.catch_up()

    def append_accomplished(self, event: ev.Event) -> None:
        """Appends what has happened already. If it cannot be stored, this process still knows."""
        try:
            self.append(event)
        except IncompleteError:
            self.entries.append(ev.Entry(self.entries[-1].seq, time.time(), event))

    def all(self, kind: type[E], since: type[ev.Event] | None = None) -> list[E]:
        """The events of a kind, or only those after the last event of the kind `since`."""
        found: list[E] = []
        for entry in self.entries:
            if isinstance(entry.event, kind):
                found.append(entry.event)
            elif since and isinstance(entry.event, since):
                found = []
        return found

    def last(self, kind: type[E], since: type[ev.Event] | None = None) -> E | None:
        return next(reversed(self.all(kind, since)), None)

    @property
    def started(self) -> ev.Started:
        return self.all(ev.Started)[0]

    @property
    def tokens(self) -> int:
        return sum(reply.tokens for reply in self.all(ev.Reply))

    @property
    def rounds(self) -> int:
        """How many the executor has begun."""
        return max((step.round for step in self.all(ev.Step)), default=0)

    @property
    def seconds(self) -> float:
        """The time at work up to the last event, less stops, pauses and waits for the user."""
        total, working = 0.0, False
        for entry, following in pairwise(self.entries):
            if isinstance(entry.event, ev.Attached | ev.Step | ev.Prompt):
                working = True
            elif isinstance(entry.event, ev.Finished | ev.Question | ev.Control):
                working = False
            if working and not isinstance(
                following.event, ev.Attached | ev.Answer | ev.Allowed | ev.Writing | ev.Rated
            ):
                total += following.time - entry.time
        return total

    @property
    def question(self) -> ev.Question | None:
        return self.last(ev.Question, since=ev.Answer)

    @property
    def allowed(self) -> tuple[str, ...]:
        """What the user has allowed since the start."""
        return tuple(name for allowed in self.all(ev.Allowed) for name in allowed.allow)

    @property
    def control(self) -> str | None:
        """What the user last told the attached process to do. A stop is final."""
        actions = [control.action for control in self.all(ev.Control, since=ev.Attached)]
        return "stop" if "stop" in actions else next(reversed(actions), None)

    @property
    def report(self) -> Report | None:
        """None while it runs, and after it was killed."""
        finished = self.last(ev.Finished, since=ev.Attached)
        return finished.report if finished else None

    @property
    def process(self) -> ev.Attached | None:
        """The process that is at work on it now."""
        attached = self.last(ev.Attached, since=ev.Finished)
        return attached if attached and _birth(attached.pid) == attached.born else None

    @property
    def status(self) -> Status:
        if not self.process:
            return self.report.run.stop_reason if self.report and self.report.run else "interrupted"
        if self.question:
            return "waiting"
        return "paused" if self.control == "pause" else "running"

    @property
    def verdict(self) -> Verdict | None:
        """None while it runs."""
        if self.report:
            return self.report.verdict
        return None if self.process else "incomplete"

    @property
    def applied(self) -> list[ev.FileVersions]:
        return [file for applied in self.all(ev.Applied, since=ev.Undone) for file in applied.files]

    @property
    def passed(self) -> bool:
        """Whether its latest candidate has cleared every stage."""
        ended = self.last(ev.RoundEnded, since=ev.Candidate)
        return ended is not None and not ended.report.blocking

    @property
    def resumable(self) -> bool:
        """A run that was cut off after its own write has only its end to store."""
        if self.status in FAILURES:
            return not self.applied and self.last(ev.Allowed, since=ev.Finished) is not None
        return self.status in RESUMABLE and (self.passed or not self.applied)

    @property
    def summary(self) -> RunSummary:
        started, status, process = self.started, self.status, self.process
        candidate, rated = self.last(ev.Candidate), self.last(ev.Rated)
        return RunSummary(
            id=self.id,
            need=started.request.need,
            repair=started.request.repair is not None,
            started=self.entries[0].time,
            status=status,
            verdict=self.verdict,
            models=started.models,
            rounds=self.rounds,
            max_rounds=started.max_rounds,
            tokens=self.tokens,
            seconds=self.seconds,
            files=tuple(file.path for file in candidate.files) if candidate else (),
            pid=process.pid if process else None,
            question=self.question.text if self.question else None,
            applied=bool(self.applied),
            resumable=self.resumable,
            rating=rated.rating if rated else None,
        )


def attachment(pid: int | None = None, signals: bool = False) -> ev.Attached:
    """The event for a process, by default this one."""
    pid = pid or os.getpid()
    return ev.Attached(pid, _birth(pid) or 0, signals)


def _birth(pid: int) -> float | None:
    """Counts from boot, which setting the clock does not change. Gives None once it has ended."""
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        return round(process.create_time() - psutil.boot_time(), 2)
    except psutil.Error:
        return None

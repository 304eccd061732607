"""One run's events, and what follows from them. A run has no state but this."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeVar

import psutil

from zoro.core.errors import IncompleteError
from zoro.core.report import Report, StopReason, Verdict
from zoro.core.secrets import mask
from zoro.history import events as ev
from zoro.history.clock import clock_of
from zoro.history.masking import masked
from zoro.history.store import History
from zoro.policy.privacy import Privacy

E = TypeVar("E", bound=ev.Event)
Kinds = type[ev.Event] | tuple[type[ev.Event], ...]
# A run is `waiting` for the user's answer or decision.
Status = Literal["running", "paused", "waiting"] | StopReason
RESUMABLE = ("question", "interrupted", "model-error", "unchecked", "conflict")
FAILURES = ("rounds", "budget", "stalled")
BULKY = (ev.Prompt, ev.Lookup, ev.Judged, ev.Testing, ev.Rejudged, ev.Continued)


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
    review_only: bool
    continues: str | None
    ticking: bool  # `seconds` grows right now
    asking: ev.Asking | None  # while it is open
    held: tuple[str, ...]  # closed paths whose refused edits the user can still allow
    listeners: tuple[ev.Role, ...]  # who would read a message that is sent now
    unread: int
    appliable: bool
    retryable: bool  # it failed, and can go on with another model, more rounds or a permission
    dismissed: bool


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
        elif self._privacy and isinstance(event, ev.Answer | ev.Message | ev.Decided):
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

    def all(self, kind: type[E], since: Kinds | None = None) -> list[E]:
        """The events of a kind, or only those after the last event of the kind `since`."""
        found: list[E] = []
        for entry in self.entries:
            if isinstance(entry.event, kind):
                found.append(entry.event)
            elif since and isinstance(entry.event, since):
                found = []
        return found

    def last(self, kind: type[E], since: Kinds | None = None) -> E | None:
        return next(reversed(self.all(kind, since)), None)

    @property
    def started(self) -> ev.Started:
        """What the run was started with, as the user has amended it since."""
        started, amended = self.all(ev.Started)[0], self.last(ev.Amended)
        if not amended:
            return started
        request = replace(
            started.request,
            executor=amended.executor,
            mentor=amended.mentor,
            efforts=amended.efforts,
        )
        return ev.Started(
            request, started.folder, amended.models, amended.max_rounds, amended.budget
        )

    @property
    def tokens(self) -> int:
        return sum(reply.tokens for reply in self.all(ev.Reply))

    @property
    def rounds(self) -> int:
        """How many the executor has begun."""
        return max((step.round for step in self.all(ev.Step)), default=0)

    @property
    def seconds(self) -> float:
        """The time at work, less stops, pauses and waits for the user."""
        clock = clock_of(self.entries)
        if clock.working_since is None or not self.process:
            return clock.seconds
        return clock.seconds + max(time.time() - clock.working_since, 0)

    @property
    def question(self) -> ev.Question | None:
        return self.last(ev.Question, since=ev.Answer)

    @property
    def asking(self) -> ev.Asking | None:
        """What the user can say yes or no to now."""
        asking = self.last(ev.Asking, since=(ev.Decided, ev.Attached, ev.Applied))
        return asking if self.process or (self.resumable and not self.applied) else None

    @property
    def decisions(self) -> list[tuple[ev.Asking, ev.Decided]]:
        pairs = []
        asking = None
        for entry in self.entries:
            if isinstance(entry.event, ev.Asking):
                asking = entry.event
            elif isinstance(entry.event, ev.Decided) and asking:
                pairs.append((asking, entry.event))
                asking = None
        return pairs

    @property
    def held(self) -> ev.Held | None:
        """The last edits that were refused for their paths, while a yes could still be of use."""
        held = self.last(ev.Held)
        if not held or self.passed or self.applied:
            return None
        is_taken_up = any(made.files == held.files for made in self.all(ev.Candidate))
        return None if is_taken_up else held

    def unread(self, role: ev.Role) -> list[ev.Message]:
        heard = [heard.messages for heard in self.all(ev.Heard) if heard.role == role]
        later = self.all(ev.Message)[max(heard, default=0) :]
        return [message for message in later if message.role == role]

    @property
    def readers(self) -> tuple[ev.Role, ...]:
        """The roles that are called up to the run's end."""
        request = self.started.request
        if request.review_only:
            return ("mentor",)
        return ("executor", "mentor") if request.review else ("executor",)

    @property
    def listeners(self) -> tuple[ev.Role, ...]:
        if self.process:
            ended = self.last(ev.RoundEnded, since=ev.Attached)
            is_too_late = ended is not None and not ended.report.blocking
        else:
            is_too_late = not self.resumable
        return () if is_too_late or self.applied else self.readers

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
        if self.question or self.asking:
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
            changes = [*self.all(ev.Allowed, ev.Finished), *self.all(ev.Amended, ev.Finished)]
            return self.retryable and bool(changes)
        return self.status in RESUMABLE and (self.passed or not self.applied)

    @property
    def retryable(self) -> bool:
        return self.status in FAILURES and not (self.applied or self.started.request.review_only)

    @property
    def summary(self) -> RunSummary:
        started, status, process = self.started, self.status, self.process
        candidate, rated = self.last(ev.Candidate), self.last(ev.Rated)
        files = tuple(file.path for file in candidate.files) if candidate else ()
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
            files=files,
            pid=process.pid if process else None,
            question=self.question.text if self.question else None,
            applied=bool(self.applied),
            resumable=self.resumable,
            rating=rated.rating if rated else None,
            review_only=started.request.review_only,
            continues=started.request.continues,
            ticking=bool(process) and clock_of(self.entries).working_since is not None,
            asking=self.asking,
            held=self.held.paths if self.held else (),
            listeners=self.listeners,
            unread=sum(len(self.unread(role)) for role in self.readers),
            appliable=bool(files) and not (process or self.applied or status == "conflict"),
            retryable=self.retryable,
            dismissed=self.last(ev.Dismissed, since=ev.Attached) is not None,
        )


def attachment(pid: int | None = None, signals: bool = False, for_web: bool = False) -> ev.Attached:
    """The event for a process, by default this one."""
    pid = pid or os.getpid()
    return ev.Attached(pid, _birth(pid) or 0, signals, for_web, marks_waits=True)


def _birth(pid: int) -> float | None:
    """Counts from boot, which setting the clock does not change. Gives None once it has ended."""
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        return round(process.create_time() - psutil.boot_time(), 2)
    except psutil.Error:
        return None

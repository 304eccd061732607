"""One process's hold on a run: it stores each step, heeds the user between steps, and keeps the budgets."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from zoro.agent.prompts import Prompts
from zoro.agent.visibility import read_skills
from zoro.core.errors import IncompleteError
from zoro.core.finding import Unchecked
from zoro.core.report import StopReason
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.memory import Memories
from zoro.loop.run.stalling import failed_rounds
from zoro.models.model import Status

POLL_SECONDS = 0.2


class Stop(Exception):
    """Ends the run short of a pass."""

    def __init__(
        self, reason: StopReason, why: str = "", unchecked: tuple[Unchecked, ...] = ()
    ) -> None:
        super().__init__(why)
        self.reason = reason
        self.unchecked = unchecked


class Front:
    """Where a run is watched from. This one shows nothing, and has nobody to ask."""

    def attach(self, log: RunLog) -> None:
        """Called once, before any event."""

    def show(self, log: RunLog, entry: ev.Entry) -> None:
        """Called for each event once it is stored, from any thread."""

    def listen(self, status: Status) -> None:
        """A model's progress, which is not stored."""

    def ask(self, question: str, still_open: Callable[[], bool]) -> str | None:
        """The user's answer; None when there is no user, or when the question was answered elsewhere."""
        return None

    def confirm(self, question: str, still_open: Callable[[], bool]) -> bool | None:
        """None when there is no user."""
        return None

    @property
    def attended(self) -> bool:
        return False


class Session:
    def __init__(self, log: RunLog, gate: Gate, front: Front) -> None:
        self.log, self.gate, self.front = log, gate, front
        self.request = log.started.request
        self.policy = gate.project.policy()
        self.prompts = Prompts(gate.project)
        self.skills = read_skills(gate.project, self.request.skills)
        self.memories = Memories(log.history, gate.project.root)
        self.cancel = threading.Event()  # ends a model call at once
        self._lock = threading.RLock()
        self._shown = len(log.entries)
        self._clock = log.seconds, time.monotonic()  # the time used, as of a moment

    @property
    def round(self) -> int:
        """The one that is under way. A round that passed is judged again on resuming, so it is not over."""
        failed = failed_rounds(self.log)
        origins = {candidate.origin for candidate in self.log.all(ev.Candidate)}
        return (
            failed[-1].round + 1 if failed else int("start" not in origins or "conflict" in origins)
        )

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(f"Q: {answer.question} A: {answer.text}" for answer in self.log.all(ev.Answer))

    def messages(self, *roles: ev.Role) -> tuple[str, ...]:
        return tuple(
            f"To the {sent.role}: {sent.text}"
            for sent in self.log.all(ev.Message)
            if sent.role in roles
        )

    @property
    def remembered(self) -> tuple[str, ...]:
        recalled = self.log.last(ev.Recalled)
        return recalled.memories if recalled else ()

    @property
    def seconds_left(self) -> float:
        used, moment = self._clock
        return self.policy.generate.time_limit - used - max(time.monotonic() - moment, 0)

    def record(self, event: ev.Event) -> None:
        with self._lock:
            self.log.append(event)
            self.catch_up()

    def catch_up(self) -> RunLog:
        """Shows what any process has stored since the last time."""
        with self._lock:
            self.log.catch_up()
            for entry in self.log.entries[self._shown :]:
                self._shown += 1
                self.front.show(self.log, entry)
        return self.log

    def note(self, text: str) -> None:
        if ev.Note(text) not in self.log.all(ev.Note):
            self.record(ev.Note(text))

    def step(self, stage: ev.Stage, role: ev.Role | None = None) -> None:
        self.heed_user()
        self.record(
            ev.Step(0 if stage in ("baseline", "plan", "tester") else self.round, stage, role)
        )

    def hear_mentor(self, question: str, objects: bool) -> bool:
        """Whether the question now awaits the user. An approval stands, and small models fill the field with junk."""
        waits = objects and any(mark in question for mark in "?\N{FULLWIDTH QUESTION MARK}")
        if waits:
            self.record(ev.Question("mentor", question))
        else:
            self.note(f"The mentor asked, and did not wait for an answer: {question}")
        return waits

    def heed_user(self) -> None:
        """Waits out a pause, and gets the answer to an open question or stops for it."""
        self.catch_up()
        if self.log.control == "pause":
            with self._clock_stopped():
                while self.catch_up().control == "pause":
                    time.sleep(POLL_SECONDS)
        if (question := self.log.question) and self.log.control != "stop":
            with self._clock_stopped():
                text = self.front.ask(
                    question.text, lambda: bool(self.catch_up().question) and self._goes_on()
                )
            if text:
                with self._lock:
                    answer(self.log, self.memories, text)
        if not self._goes_on():
            raise Stop("interrupted", "The user stopped the run.")
        if self.log.question:
            raise Stop("question")

    def heed_cancel(self) -> None:
        """Work that was cut short, by the time limit or by the user, stops the run for that reason."""
        if self.cancel.is_set():
            self.afford()
            self.heed_user()

    def confirm(self, question: str) -> bool | None:
        """None when there is nobody to ask."""
        if not self.front.attended:
            return None
        self.record(ev.Control("pause", question))
        with self._clock_stopped():
            agreed = self.front.confirm(question, lambda: self.catch_up().control == "pause")
        self.record(ev.Control("continue"))
        return self._goes_on() and agreed is not False

    def afford(self, tokens: int = 0) -> None:
        """Stops the run unless there is time left, and room for these tokens."""
        limits = self.policy.generate
        if self.seconds_left <= 0:
            raise Stop(
                "budget",
                f"The time limit of {limits.time_limit:g} s is used up (generate.time_limit).",
            )
        if tokens and self.log.tokens + tokens > limits.token_budget:
            raise Stop(
                "budget",
                f"The next call would pass {limits.token_budget:,} tokens (generate.token_budget).",
            )

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Cuts a model call short when the time is up or the user stops the run."""
        over = threading.Event()

        def watch() -> None:
            while not over.wait(POLL_SECONDS):
                with suppress(IncompleteError):  # the loop meets a broken history itself
                    if not self._goes_on() or self.seconds_left <= 0:
                        self.cancel.set()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            over.set()
            self.cancel.set()
            watcher.join()

    def _goes_on(self) -> bool:
        return self.catch_up().control != "stop"

    @contextmanager
    def _clock_stopped(self) -> Iterator[None]:
        used = self.policy.generate.time_limit - self.seconds_left
        self._clock = used, float("inf")
        try:
            yield
        finally:
            self._clock = used, time.monotonic()


def answer(log: RunLog, memories: Memories, text: str) -> None:
    """Answers the open question, and remembers that for related needs."""
    if question := log.question:
        memories.add("answer", log.started.request.need, f"Q: {question.text} A: {text}")
        log.append(ev.Answer(question.text, text))

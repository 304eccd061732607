"""One process's hold on a run: it stores each step, waits for the user and keeps the budgets."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from zoro.core.errors import IncompleteError
from zoro.core.report import Report, StopReason
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.memory import Memories
from zoro.history.rounds import current_round
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.models.model import Status
from zoro.policy.model import GenerateSettings
from zoro.testing.plan import TestProgress

POLL_SECONDS = 0.2
PROGRESS_SECONDS = 1
# A run of the web UI then stops, so that a forgotten one holds no process and no scratch copy.
WEB_WAIT_SECONDS = 600
WEB_TOPICS = ("plan", "tests", "paths")  # for the others it has Undo and a button
BEFORE_THE_ROUNDS = ("baseline", "plan", "tester")
QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}")


class Stop(Exception):
    """Ends the run short of a pass."""

    def __init__(self, reason: StopReason, why: str = "", report: Report | None = None) -> None:
        super().__init__(why)
        self.reason = reason
        self.report = report  # of a round that could not be completed


class Front:
    """Where a run is watched from. This one shows nothing, and has nobody to ask."""

    def attach(self, log: RunLog) -> None:
        """Is called once, before any event."""

    def show(self, log: RunLog, entry: ev.Entry) -> None:
        """Is called for each event once it is stored, from any thread."""

    def listen(self, status: Status) -> None:
        """Is told a model's progress, which is not stored."""

    def show_tests(self, progress: TestProgress) -> None:
        """Is told all of the tests' progress, of which only some is stored."""

    def ask(self, question: str, still_open: Callable[[], bool]) -> str | None:
        """Gives the user's answer, or None if there is no user or it was answered elsewhere."""
        return None

    def decide(self, asking: ev.Asking, still_open: Callable[[], bool]) -> ev.Decided | None:
        """Gives the user's decision, or None if it was made elsewhere."""
        return None

    @property
    def attended(self) -> bool:
        return False


class Progress:
    """Shows all of the tests' progress, and stores some of it for the web UI."""

    def __init__(self, log: RunLog, front: Front) -> None:
        self._log, self._front = log, front
        self._stored: TestProgress | None = None
        self._due = 0.0

    def show(self, progress: TestProgress) -> None:
        self._front.show_tests(progress)
        if progress == self._stored or time.monotonic() < self._due:
            return
        self._stored, self._due = progress, time.monotonic() + PROGRESS_SECONDS
        log = self._log
        with suppress(IncompleteError):  # the loop meets a broken history itself
            log.append(ev.Testing(log.rounds, progress.text, progress.done, progress.total))


class Session:
    def __init__(
        self, log: RunLog, front: Front, limits: GenerateSettings, memories: Memories
    ) -> None:
        self.log = log
        self.front = front
        self.memories = memories
        self.request = log.started.request
        self.cancel = threading.Event()  # ends a model call at once
        self._limits = limits
        self._lock = threading.RLock()
        self._shown = len(log.entries)
        self._seconds_used = log.seconds
        self._counting_since = time.monotonic()
        self._progress = Progress(log, front)
        self._has_asked = False

    @property
    def round(self) -> int:
        return current_round(self.log)

    def seconds_left(self) -> float:
        running = max(time.monotonic() - self._counting_since, 0)
        return self._limits.time_limit - self._seconds_used - running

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
        self.wait_for_user()
        number = 0 if stage in BEFORE_THE_ROUNDS else self.round
        self.record(ev.Step(number, stage, role))
        self._progress = Progress(self.log, self.front)

    def propose(
        self, candidate: CandidateFiles, draft: Draft, origin: ev.Origin, number: int | None = None
    ) -> None:
        """Stores a draft, by default under the current round, and makes it the candidate."""
        number = self.round if number is None else number
        candidate.adopt(draft)
        diff, files = draft.diff(self.log.mask), draft.store(self.log.history)
        self.record(ev.Candidate(number, diff, files, origin, candidate.whole_diff(draft)))

    def show_tests(self, progress: TestProgress) -> None:
        self._progress.show(progress)

    def mark_read(self, role: ev.Role, messages: int) -> None:
        """Takes how many messages the run had before the role's last request was put together."""
        if self.log.unread(role):
            self.record(ev.Heard(role, messages))

    def record_pass(self, ended: ev.RoundEnded) -> bool:
        """Stores it, unless a message is unread. From then on, no message is accepted."""
        self.wait_for_user()
        with self._lock, self.log.history.transaction():
            self.log.catch_up()
            if any(map(self.log.unread, self.log.readers)):
                return False
            self.log.append(ended)
        self.catch_up()
        return True

    def put_mentors_question(self, question: str, objects: bool) -> bool:
        """Tells whether the question now awaits the user. An approval stands without an answer."""
        if objects and any(mark in question for mark in QUESTION_MARKS):
            self.record(ev.Question("mentor", question))
            return True
        self.note(f"The mentor asked, and did not wait for an answer: {question}")
        return False

    def wait_for_user(self) -> None:
        """Waits out a pause, and gets the answer to an open question or stops for it."""
        if self._is_paused():
            with self._clock_stopped():
                while self._is_paused():
                    time.sleep(POLL_SECONDS)
        if (question := self.log.question) and self.log.control != "stop":
            with self._clock_stopped():
                text = self.front.ask(question.text, self._awaits_answer)
            if text:
                with self._lock:
                    answer(self.log, self.memories, text)
        if self._is_stopped():
            raise Stop("interrupted", "The user stopped the run.")
        if self.log.question:
            raise Stop("question")

    def stop_if_cancelled(self) -> None:
        """Stops the run for the real reason, if the time limit or the user cut some work short."""
        if self.cancel.is_set():
            self.require_budget()
            self.wait_for_user()

    def confirm(self, asking: ev.Asking) -> ev.Decided | None:
        """Gives the user's decision, or None if there is nobody to ask."""
        stored = self._decided_while_stopped(asking)
        self._has_asked = True
        if stored:
            return stored
        attached = self.log.last(ev.Attached)
        is_for_web = attached is not None and attached.for_web and asking.topic in WEB_TOPICS
        if not (self.front.attended or is_for_web):
            return None
        self.record(asking)
        self._await_decision(asking)
        if self._is_stopped():
            raise Stop("interrupted", "The user stopped the run.")
        if decided := self.log.last(ev.Decided, since=ev.Asking):
            return decided
        raise Stop("question", "The run waits for your decision.")

    def require_budget(self, tokens: int = 0) -> None:
        """Stops the run unless there is time left, and room for these tokens."""
        seconds, budget = self._limits.time_limit, self._limits.token_budget
        if self.seconds_left() <= 0:
            why = f"The time limit of {seconds:g} s is used up (generate.time_limit)."
            raise Stop("budget", why)
        if tokens and self.log.tokens + tokens > budget:
            why = f"The next call would pass {budget:,} tokens (generate.token_budget)."
            raise Stop("budget", why)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Cuts a model call short when the time is up or the user stops the run."""
        over = threading.Event()

        def watch() -> None:
            while not over.wait(POLL_SECONDS):
                with suppress(IncompleteError):  # the loop meets a broken history itself
                    if self._is_stopped() or self.seconds_left() <= 0:
                        self.cancel.set()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            over.set()
            self.cancel.set()
            watcher.join()

    def _decided_while_stopped(self, asking: ev.Asking) -> ev.Decided | None:
        """Gives the decision with which the user resumed the run, the first time that it is due."""
        if self._has_asked or len(self.log.all(ev.Attached, since=ev.Decided)) != 1:
            return None
        for asked, decided in self.log.decisions[-1:]:
            if decided.while_stopped and _is_same_matter(asked, self.log.masked(asking)):
                return decided
        return None

    def _await_decision(self, asking: ev.Asking) -> None:
        with self._clock_stopped():
            if self.front.attended:
                decided = self.front.decide(asking, self._awaits_decision)
                if decided and self._awaits_decision():
                    self.record(decided)
                return
            deadline = time.monotonic() + WEB_WAIT_SECONDS
            while self._awaits_decision() and time.monotonic() < deadline:
                time.sleep(POLL_SECONDS)

    def _awaits_decision(self) -> bool:
        return not self._is_stopped() and self.log.asking is not None

    def _is_stopped(self) -> bool:
        return self.catch_up().control == "stop"

    def _is_paused(self) -> bool:
        return self.catch_up().control == "pause"

    def _awaits_answer(self) -> bool:
        return not self._is_stopped() and self.log.question is not None

    @contextmanager
    def _clock_stopped(self) -> Iterator[None]:
        used = self._limits.time_limit - self.seconds_left()
        self._counting_since = float("inf")  # first, so that the watcher counts nothing twice
        self._seconds_used = used
        self.record(ev.Waiting())
        try:
            yield
        finally:
            self._counting_since = time.monotonic()


def _is_same_matter(one: ev.Asking, other: ev.Asking) -> bool:
    """What a test printed may differ from run to run."""
    return replace(one, findings=()) == replace(other, findings=())


def answer(log: RunLog, memories: Memories, text: str) -> None:
    """Answers the open question, and remembers that for related needs."""
    if question := log.question:
        log.append(ev.Answer(question.text, text))
        memories.add("answer", log.started.request.need, log.mask(f"Q: {question.text} A: {text}"))

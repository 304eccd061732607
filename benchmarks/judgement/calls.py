"""A model whose replies are stored: the same request gets the same reply, at the same cost."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from benchmarks.judgement.jobs import Jobs
from benchmarks.judgement.store import Store, identity
from zoro.core.digest import digest
from zoro.models.model import Model, ModelError, ModelReply, ModelRequest, WindowError, reply_room
from zoro.policy.model import ModelChoice

# An object's address in a test's output differs from run to run.
ADDRESS = re.compile(r" at 0x[0-9a-f]+>")
RUNAWAY = "ran out of tokens"  # as every provider words it


@dataclass(frozen=True)
class Call:
    reply: ModelReply
    seconds: float
    runaway: str | None = (
        None  # the error of a reply that never ended, which is the model's answer all the same
    )


@dataclass
class Metered:
    """Serves one review, or one role in one run, and keeps the calls that it used."""

    model: Model
    store: Store[Call]
    jobs: Jobs
    sample: int = 0  # another number gets a fresh reply to the same request
    calls: list[Call] = field(default_factory=list)
    waited: float = 0  # seconds that really went by in them
    failure: ModelError | None = None  # no fault of the model's, such as a server that is down

    @property
    def choice(self) -> ModelChoice:
        return self.model.choice

    @property
    def window(self) -> int:
        with self._noting_failure():
            return self.model.window

    @property
    def tokens(self) -> int:
        return sum(call.reply.tokens for call in self.calls)

    @property
    def seconds(self) -> float:
        return sum(call.seconds for call in self.calls)

    def complete(self, request: ModelRequest) -> ModelReply:
        key = digest(
            identity(self.choice.model), ADDRESS.sub(">", ascii(request)).encode(), self.sample
        )
        started = time.perf_counter()
        with self._noting_failure():
            call = self.store.get(key) or self.store.put(key, self._ask(request))
        self.calls.append(call)
        self.waited += time.perf_counter() - started
        if call.runaway:
            raise ModelError(call.runaway)
        return call.reply

    def _ask(self, request: ModelRequest) -> Call:
        with self.jobs.waiting_for(self.choice):
            started = time.perf_counter()
            try:
                reply = self.model.complete(replace(request, cancel=self.jobs.stopping))
            except ModelError as error:
                if RUNAWAY not in str(error):
                    raise
                endless = ModelReply.to(request, "", None, reply_room(self.model.window))
                return Call(endless, time.perf_counter() - started, str(error))
            return Call(reply, time.perf_counter() - started)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            self.failure = self.failure if isinstance(error, WindowError) else error
            raise

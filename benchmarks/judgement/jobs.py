"""Several jobs may wait for a model at once. Only one works, so that none slows another."""

import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from threading import Event, Semaphore
from typing import TypeVar

from zoro.core.errors import IncompleteError
from zoro.policy.model import ModelChoice

Result = TypeVar("Result")

ON_THIS_MACHINE = ("local/", "ollama/")


class Jobs:
    def __init__(self, width: int) -> None:
        self.stopping = Event()
        self._width = width
        self._turn = Semaphore()

    def run(self, work: Mapping[str, Callable[[], object]]) -> None:
        """A job that cannot be completed is named, and the others go on."""
        with ThreadPoolExecutor(self._width) as pool:
            names = {pool.submit(self._in_turn, job): name for name, job in work.items()}
            try:
                for done, future in enumerate(as_completed(names), 1):
                    print(
                        f"[{done}/{len(names)}] {names[future]}: {future.result()}", file=sys.stderr
                    )
            except BaseException:
                self.stopping.set()
                raise

    def unless_stopped(self, result: Result) -> Result:
        """Ctrl-C reaches a job's programs too, and such a result is no verdict on a model."""
        if self.stopping.is_set():
            raise IncompleteError("The run was stopped", "benchmark")
        return result

    @contextmanager
    def waiting_for(self, choice: ModelChoice) -> Iterator[None]:
        """Gives the turn away meanwhile, unless the model needs this machine itself."""
        if choice.model.startswith(ON_THIS_MACHINE):
            yield
            return
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()

    def _in_turn(self, job: Callable[[], object]) -> str:
        with self._turn:
            try:
                if not self.stopping.is_set():
                    job()
            except IncompleteError as error:
                return f"not done. {error}"
        return "done"

"""One version's test runner, kept waiting in the sandbox for scripts to run."""

import json
import os
import select
import shlex
import shutil
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError
from zoro.sandbox import Sandbox
from zoro.sandbox.limits import MB
from zoro.sandbox.scratch import Scratch
from zoro.testing.behaviour.budget import Budget
from zoro.testing.results import TestRun
from zoro.testing.running import RunOptions, has_several_steps, run_tests
from zoro.testing.selection import Selection

FOLDER = ".zoro-variants"
POLL_SECONDS = 0.1
MAX_REPLY = 64 * MB
NO_LIMIT = 86_400  # seconds; the budget ends the run
Reply = Mapping[str, Any]


class OutOfTime(IncompleteError):
    def __init__(self) -> None:
        super().__init__(
            "The time ran out. `tests.compare_seconds` gives more.", "behaviour", "timeout"
        )


class Ended(IncompleteError):
    """The runner has gone, by itself or at a limit of the sandbox."""


class _Dismissed(Exception):
    """Ends the run in the sandbox, from the thread that watches it."""


class Server:
    """It starts at once. Its first reply names its tests."""

    def __init__(
        self,
        sandbox: Sandbox,
        scratch: Scratch,
        command: str | None,
        base: str,
        selection: Selection,
        variables: Mapping[str, str],
        budget: Budget,
    ) -> None:
        self._budget, self._is_dismissed = budget, False
        self._cleanup = ExitStack()
        self._folder = scratch.root / FOLDER
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()
        self._requests, self._replies = map(self._pipe, ("requests", "replies"))
        own = {"ZORO_VARIANTS": str(self._folder), "PYTEST_PLUGINS": "zoro_hosts"}
        own["PYTEST_ADDOPTS"] = f"{sandbox.variables.get('PYTEST_ADDOPTS', '')} --assert=plain"
        if has_several_steps(command or ""):
            own["ZORO_STEPS"] = "1"
        # Where the command starts no runner of Python's, scripts can still run alone.
        alone = f"{shlex.quote(sandbox.executable)} -m zoro_hosts"
        whole = f"({command}\n)\n{alone}" if command else alone
        options = RunOptions(selection=selection, variables={**variables, **own}, count=self._look)
        thread = self._cleanup.enter_context(ThreadPoolExecutor(1))
        self._run: Future[TestRun] = thread.submit(
            run_tests, sandbox, scratch, whole, base, NO_LIMIT, options
        )

    def dismiss(self) -> None:
        self._is_dismissed = True

    def close(self) -> None:
        self.dismiss()
        self._cleanup.close()

    def send(self, request: Mapping[str, object]) -> None:
        data = json.dumps(request).encode() + b"\n"
        while data:
            if select.select([], [self._requests], [], POLL_SECONDS)[1]:
                with suppress(BlockingIOError):
                    data = data[os.write(self._requests, data) :]
            else:
                self._require_hope()

    def receive(self) -> Reply:
        data = bytearray()
        while not data.endswith(b"\n"):
            if len(data) > MAX_REPLY:
                raise Ended("The code under test gave too much output.", "behaviour")
            if select.select([self._replies], [], [], POLL_SECONDS)[0]:
                with suppress(BlockingIOError):
                    data += os.read(self._replies, MB)
            else:
                self._require_hope()
        shutil.rmtree(self._folder, ignore_errors=True)  # both ends have the pipes by now
        reply: Reply = json.loads(data)
        return reply

    def _pipe(self, name: str) -> int:
        path = Path(self._folder, name)
        os.mkfifo(path)
        handle = os.open(path, os.O_RDWR | os.O_NONBLOCK)
        self._cleanup.callback(os.close, handle)
        return handle

    def _look(self, done: int, total: int | None) -> None:
        if self._is_dismissed:
            raise _Dismissed

    def _require_hope(self) -> None:
        if self._run.done():
            run = self._run.result()
            last_words = run.output.strip().rpartition("\n")[2]
            raise Ended(f"The test runner ended: {run.problem or last_words}", "behaviour")
        if not self._budget.left():
            raise OutOfTime

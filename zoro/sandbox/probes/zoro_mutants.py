"""Tries mutants in forks of a test runner that has loaded its tests and run none.

A failure counts only if the same tests, in the same order, pass in a fork without the mutant.
Whatever cannot be settled here gets the verdict `fresh`, and Zoro starts the runner anew for it.
"""

from __future__ import annotations

import gc
import json
import os
import resource
import select
import signal
import stat
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

COPY = os.environ.get("ZORO_COPY", "")
# A mutant loops if a test takes this many times as long as without it, and these seconds more.
SLOWDOWN, GRACE = 5, 1
MORE_MEMORY = 2 << 30  # bytes that a fork may add
PASSED, FAILED = b".", b"F"


class Stop(NamedTuple):
    """Where a fork ended before its last test had passed."""

    position: int
    limit: float | None  # the seconds after which it was killed, if it was


class Server:
    def __init__(self, tests: dict[str, Any], run: Callable[..., None]) -> None:
        """`run(tests, tell)` tells of each test whether it passed, and ends at a failure."""
        self._tests, self._run = tests, run
        self._modules: dict[str, Any] = {}
        self._seconds: dict[str, float] = {}  # that each test took without a mutant
        self._controls: dict[tuple[str, ...], bool] = {}
        self._catchers: list[str] = []  # the latest first

    def serve(self, job: str, results: str) -> None:
        given = json.loads(job)
        verdicts: dict[int, str] = {}
        write = __import__("zoro_recorder").write_trace
        for path in {mutant["path"] for mutant in given["mutants"]}:
            self._modules[path] = __import__("zoro_patching").Module(f"{COPY}/{path}")
        can_fork = _can_fork()
        gc.freeze()  # or each fork's collector would copy all the memory
        for number, mutant in enumerate(given["mutants"]):
            names = [given["tests"][index] for index in mutant["tests"]]
            if present := [name for name in names if name in self._tests]:
                verdicts[number] = "started"
                write(f"{results}.{os.getpid()}", {"verdicts": verdicts})
                verdict = self._verdict(mutant, present) if can_fork else "fresh"
                # Another step of the command has the other tests, or their ids vary.
                is_open = verdict == "survived" and present != names
                verdicts[number] = "fresh" if is_open else verdict
        write(f"{results}.{os.getpid()}", {"verdicts": verdicts})

    def _verdict(self, mutant: dict[str, Any], names: list[str]) -> str:
        module = self._modules[mutant["path"]]
        data = module.with_line(mutant["line"], bytes.fromhex(mutant["bytes"]))
        try:
            patch = module.patch(data)
        except SyntaxError:
            return "fresh"
        likely = [name for name in self._catchers if name in names]
        names = list(dict.fromkeys([*likely, *names]))
        while patch is not None:
            with module.on_disk(data):
                stop = self._attempt(names, patch)
            if stop is None:
                return "survived"
            name = names[stop.position]
            if not self._pass_without_mutant(names[: stop.position + 1]):
                break
            if stop.limit is None or stop.limit >= self._limit(name):
                self._catchers = list(dict.fromkeys([name, *self._catchers]))
                return "caught"
            names = names[stop.position :]  # It is only slow, and now has the time that it needs.
        return "fresh"

    def _limit(self, name: str) -> float:
        return GRACE + SLOWDOWN * self._seconds.get(name, 0)

    def _pass_without_mutant(self, names: list[str]) -> bool:
        if tuple(names) not in self._controls:
            self._controls[tuple(names)] = self._attempt(names, None) is None
        return self._controls[tuple(names)]

    def _attempt(self, names: list[str], patch: list[Any] | None) -> Stop | None:
        reading, writing = os.pipe()
        child = os.fork()
        if not child:
            try:
                self._run_in_fork(names, patch or [], writing)
            finally:
                os._exit(0)
        os.close(writing)
        try:
            return self._follow(names, reading, is_control=patch is None)
        finally:
            for kill in (os.killpg, os.kill):
                with suppress(OSError):
                    kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            os.close(reading)

    def _follow(self, names: list[str], pipe: int, is_control: bool) -> Stop | None:
        for position, name in enumerate(names):
            began = time.monotonic()
            limit = None if is_control else self._limit(name)
            if not select.select([pipe], [], [], limit)[0]:
                return Stop(position, limit)
            if os.read(pipe, 1) != PASSED:
                return Stop(position, None)
            if is_control:
                self._seconds[name] = max(self._seconds.get(name, 0), time.monotonic() - began)
        select.select([pipe], [], [], self._limit(names[-1]))  # A class may still tear down.
        return None

    def _run_in_fork(self, names: list[str], patch: list[Any], pipe: int) -> None:
        os.setpgid(0, 0)
        _limit_memory()
        sys.dont_write_bytecode = True
        for function, code in patch:
            function.__code__ = code
        write = os.write  # Tests mock it.
        tests = [self._tests[name] for name in names]
        self._run(tests, lambda passed: write(pipe, PASSED if passed else FAILED))


def run_by_unittest(tests: list[Any], tell: Callable[[bool], object]) -> None:
    import unittest

    class Result(unittest.TestResult):
        def stopTest(self, test: Any) -> None:
            super().stopTest(test)
            if self.wasSuccessful():
                tell(True)

    result = Result()
    result.failfast = True
    unittest.TestSuite(tests).run(result)
    tell(False)  # which is read only if a test has not passed


def _can_fork() -> bool:
    """A fork would lose the other threads, and share each connection with the next fork."""
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):
            if stat.S_ISSOCK(os.fstat(descriptor).st_mode):
                return False
    return threading.active_count() == 1


def _limit_memory() -> None:
    """Where this fails, the sandbox's own limit ends the whole run, which takes longer."""
    with suppress(OSError, ValueError), open("/proc/self/statm", "rb") as sizes:
        data = int(sizes.read().split()[5]) * resource.getpagesize()
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (data + MORE_MEMORY, hard))

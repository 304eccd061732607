"""Runs scripts in forked workers, so that one which loops or fills memory costs only itself."""

from __future__ import annotations

import gc
import os
import resource
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from json import dumps, loads
from os import close, fork, killpg, pipe, read, times, waitpid, write  # before a test mocks them
from select import select
from typing import Any

scripts = __import__("zoro_scripts")

MB = 1 << 20
MORE_MEMORY, FILE_SIZE = 512 * MB, 32 * MB
MAX_PROCESSES = 16  # that one script may start
MAX_STOPPED = 3  # scripts of one request, after which the rest are left out
WAITING = 8  # times its seconds of CPU may pass on the clock
SET_UP_SECONDS = 10
STARTS_A_PROCESS = ("os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen")


def run_all(request: dict[str, Any], enter: Callable[[Any], object]) -> list[Any]:
    """Gives the results of the first scripts, or of all.

    `enter` calls its argument with the locals and the globals that the scripts are to see.
    """
    results: list[Any] = []
    began, stopped = times().elapsed, 0
    while len(results) < len(request["scripts"]) and stopped < MAX_STOPPED:
        rest = request["scripts"][len(results) :]
        results += _in_a_worker(rest[:1] if request["apart"] else rest, request, enter, began)
        stopped += _was_stopped(results[-1])
        if times().elapsed - began > request["patience"]:
            break
    return results


def _was_stopped(result: dict[str, Any]) -> bool:
    return bool("ended" in result and result["ended"]["raised"]["limit"])


def _in_a_worker(
    batch: list[str], request: dict[str, Any], enter: Callable[[Any], object], began: float
) -> list[Any]:
    reading, writing = pipe()
    worker = fork()
    if not worker:
        try:
            enter(Worker(batch, request, writing, began).work)
        finally:
            os._exit(0)
    close(writing)
    data, is_silent = b"", False
    while not data.endswith(b"\n\n") and not is_silent:
        is_silent = not select([reading], [], [], WAITING * request["seconds"] + SET_UP_SECONDS)[0]
        chunk = b"" if is_silent else read(reading, MB)
        if not chunk:
            break
        data += chunk
    close(reading)
    with suppress(OSError):
        killpg(worker, signal.SIGKILL)
    status = waitpid(worker, 0)[1]
    results = [loads(line) for line in data.split(b"\n")[:-1] if line]
    if not data.endswith(b"\n\n"):
        is_busy = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGVTALRM
        limit = "waiting" if is_silent else "time" if is_busy else "exit"
        results.append({"ended": {"line": 0, "raised": {"limit": limit}}})
    return results


class Worker:
    def __init__(self, batch: list[str], request: dict[str, Any], out: int, began: float) -> None:
        self._batch, self._request, self._out, self._began = batch, request, out, began
        self._process, self._started = os.getpid(), 0
        self._warned = False
        self._tracer = scripts.Tracer(request["watched"])
        os.setpgid(0, 0)
        threading.settrace(self._tracer.on_call)

    def work(self, names: dict[str, Any], space: dict[str, Any]) -> None:
        if self._request["swap"]:
            __import__("zoro_swap").swap(*self._request["swap"])
        self._confine()
        for script in self._batch:
            result = self._run(script, names, space)
            data = dumps(result).encode() + b"\n"
            while data:
                data = data[write(self._out, data) :]
            if _was_stopped(result) or times().elapsed - self._began > self._request["patience"]:
                break
        write(self._out, b"\n")
        os._exit(0)

    def _run(self, script: str, names: dict[str, Any], space: dict[str, Any]) -> dict[str, Any]:
        self._started, self._warned = 0, False
        self._set_timers(self._request["seconds"])
        result = scripts.run(script, names, space, self._tracer, self._request["signatures"])
        self._set_timers(0)
        return {**result, "warned": self._warned}

    def _set_timers(self, seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        signal.setitimer(signal.ITIMER_REAL, WAITING * seconds)
        # This one has no handler, and so ends code that catches everything or is not Python.
        signal.setitimer(signal.ITIMER_VIRTUAL, 1.5 * seconds)

    def _confine(self) -> None:
        gc.freeze()  # a collection would make it copy all of the runner's memory
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        signal.signal(signal.SIGPROF, _stop)
        signal.signal(signal.SIGALRM, _stop)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_SIZE, FILE_SIZE))
            sizes = read(os.open("/proc/self/statm", os.O_RDONLY), 200).split()
            most = int(sizes[5]) * resource.getpagesize() + MORE_MEMORY
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        sys.addaudithook(self._audit)
        warnings.simplefilter("always")
        warnings.showwarning = self._note_warning

    def _note_warning(self, *details: Any, **more: Any) -> None:
        self._warned = True

    def _audit(self, event: str, arguments: Any) -> None:
        if event in STARTS_A_PROCESS:
            self._started += 1
            if self._started > MAX_PROCESSES or os.getpid() != self._process:
                raise scripts.Overstepped("processes")


def _stop(number: int, frame: Any) -> None:
    raise scripts.Overstepped("time" if number == signal.SIGPROF else "waiting")

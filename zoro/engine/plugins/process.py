"""Starts a worker and reads its answers."""

import atexit
import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from zoro.engine.plugins.messages import DescribeRequest, JudgeRequest, WorkerAnswer

REACHES = ("project", "file", "change")  # one worker waits for each
SPARE = "spare"  # with no cache, one more is needed to describe the plugins
# These are imported once, for the gate and all its workers.
SHARED = (
    *("ast_grep_py", "re2", "json", "sysconfig"),
    *("zoro.workspace.view", "zoro.core.secrets", "zoro.languages.test_files"),
)


class Worker(NamedTuple):
    pid: int  # and the id of its process group
    requests: int
    answers: int


_idle: dict[str, Worker] = {}
_running: set[int] = set()
_starting = threading.Lock()


def fork_workers(cold: bool = False) -> None:
    """Saves each worker the 0.1 s of a new Python. The caller must have no threads yet."""
    from zoro.engine.plugins.worker import main

    for module in SHARED:
        import_module(module)
    gc.freeze()  # a collection would touch, and so copy, every page that they share

    def fork(role: str, requests: int, answers: int) -> int:
        if pid := os.fork():
            return pid
        try:
            os.setpgid(0, 0)
            os.dup2(requests, 0)
            os.dup2(answers, 1)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            os.closerange(3, 1024)
            main(role, cold)
        finally:
            os._exit(1)

    with suppress(OSError):  # a check then starts its own, and reports it if that fails too
        _start_idle(fork, (*REACHES, SPARE) if cold else REACHES)


def spawn_workers() -> None:
    """Starts the next check's workers ahead of it, for a server."""
    _start_idle(_spawn, REACHES)


@contextmanager
def workers_ahead() -> Iterator[None]:
    """Starts workers for a block that checks later. Those that it did not use end with it."""
    with suppress(OSError):  # a check then starts its own, and reports it if that fails too
        spawn_workers()
    try:
        yield
    finally:
        for worker in filter(None, (_idle.pop(reach, None) for reach in REACHES)):
            os.close(worker.requests)
            os.close(worker.answers)
            _end(worker.pid)


def _start_idle(launch: Callable[[str, int, int], int], roles: Iterable[str]) -> None:
    with _starting:
        for role in roles:
            if role not in _idle:
                _idle[role] = _start(partial(launch, role))


def _spawn(role: str, requests: int, answers: int) -> int:
    command = [sys.executable, "-P", "-m", "zoro.engine.plugins.worker", role]
    streams = [(os.POSIX_SPAWN_DUP2, requests, 0), (os.POSIX_SPAWN_DUP2, answers, 1)]
    silence = (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)
    return os.posix_spawn(
        sys.executable, command, os.environ, file_actions=[*streams, silence], setpgroup=0
    )


def _start(launch: Callable[[int, int], int]) -> Worker:
    (its_requests, requests), (answers, its_answers) = os.pipe(), os.pipe()
    try:
        worker = Worker(launch(its_requests, its_answers), requests, answers)
    except OSError:
        os.close(requests)
        os.close(answers)
        raise
    finally:
        os.close(its_requests)
        os.close(its_answers)
    _running.add(worker.pid)
    return worker


def ask(request: DescribeRequest | JudgeRequest, steps: int) -> Iterator[Any]:
    """Gives one answer for each step. If the worker dies, the last answer is a failure."""
    reach = request.reach if isinstance(request, JudgeRequest) else SPARE
    worker = _idle.pop(reach, None) or _idle.pop("change", None) or _start(partial(_spawn, ""))
    died = False
    try:
        with open(worker.answers, "rb") as answers:
            with open(worker.requests, "wb") as requests:
                pickle.dump(request, requests)
            unpickler = pickle.Unpickler(answers)
            for _ in range(steps):
                yield unpickler.load()
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        died = True
    finally:
        status = _end(worker.pid)
        if died or request.confined:
            _clean_up_after(worker.pid)
    if died:
        yield WorkerAnswer(failure=_death(status))


def _death(status: int) -> tuple[str, str]:
    if status == -signal.SIGALRM:
        return "timeout", "it did not finish in time. A slow plugin can raise its `timeout`."
    ending = signal.Signals(-status).name if status < 0 else f"status {status}"
    return "crashed", f"its process ended with {ending}"


def _end(pid: int) -> int:
    _stop(pid)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _stop(pid: int) -> None:
    """Kills a worker and whatever it started."""
    _running.discard(pid)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


def _clean_up_after(pid: int) -> None:
    from zoro.workspace.temporary import remove_folders_of

    remove_folders_of(pid)


@atexit.register
def _stop_all() -> None:
    busy = _running - {worker.pid for worker in _idle.values()}
    for pid in list(_running):
        _stop(pid)
    for pid in busy:
        _clean_up_after(pid)

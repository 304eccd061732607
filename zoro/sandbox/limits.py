"""Runs the supervisor, and stops it when the command oversteps a limit."""

import json
import os
import select
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Literal

from zoro.core.errors import IncompleteError
from zoro.sandbox.scratch.files import names_in
from zoro.sandbox.supervisor import FAILED, FAILURE_MARK, Orders

Limit = Literal["time", "memory", "processes", "disk", "output"]
MB = 1 << 20
KEPT_OUTPUT = 100_000  # bytes from the start, and as many from the end
WATCH_INTERVAL = 0.1  # seconds
FIRST_LOOK, FIRST_WEIGHING = 0.3, 1  # seconds, by which many a command has ended
WATCHING_SHARE = 0.02  # of the time may go to listing processes, and as much to adding up files
SUPERVISOR_NEEDS = ("LANG", "LC_ALL", "LD_LIBRARY_PATH")


@dataclass(frozen=True)
class Limits:
    memory: int = 4096 * MB
    processes: int = 512
    disk: int = 2048 * MB
    output: int = 64 * MB

    @property
    def threads(self) -> int:
        """Gives the bound for the kernel's own limit on processes, which counts threads."""
        return 16 * self.processes

    def within(self, other: "Limits") -> "Limits":
        return Limits(*map(min, astuple(self), astuple(other)))


@dataclass(frozen=True)
class Ran:
    status: int
    output: str  # stdout and stderr together; of a long one, both ends
    limit: Limit | None = None  # the one at which it was stopped

    @property
    def stopped(self) -> str:
        return f"It was stopped at the limit on {self.limit}." if self.limit else ""


def supervise(
    orders: Orders, limits: Limits, timeout: float, tick: Callable[[], object] = lambda: None
) -> Ran:
    """Runs the command, and calls `tick` several times a second meanwhile."""
    with subprocess.Popen(
        [sys.executable, "-SP", "-m", "zoro.sandbox.supervisor"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=_supervisor_environment(),
        start_new_session=True,  # it must outlive a kill of Zoro's whole group, to clean up
    ) as supervisor:
        assert supervisor.stdin and supervisor.stdout
        try:
            supervisor.stdin.write(json.dumps(orders).encode() + b"\n")
            supervisor.stdin.flush()
            watch = _Watch(supervisor, orders, limits, timeout)
            output, limit = watch.follow(supervisor.stdout.fileno(), tick)
        finally:
            supervisor.stdin.close()
            supervisor.wait()
    if supervisor.returncode == FAILED and output.startswith(FAILURE_MARK):
        reason = f"The sandbox could not be set up: {output.removeprefix(FAILURE_MARK).strip()}"
        raise IncompleteError(reason, "sandbox", "no-sandbox")
    return Ran(supervisor.returncode, output, limit)


def _supervisor_environment() -> dict[str, str]:
    """Gives only what Python needs, since the command could read the supervisor's variables."""
    folders = [str(Path(__file__).parents[2]), *filter(os.path.isabs, sys.path)]
    env = {name: os.environ[name] for name in SUPERVISOR_NEEDS if name in os.environ}
    return env | {"PYTHONPATH": os.pathsep.join(folders)}


class _Watch:
    def __init__(
        self, supervisor: subprocess.Popen[bytes], orders: Orders, limits: Limits, timeout: float
    ) -> None:
        self._supervisor, self._orders, self._limits = supervisor, orders, limits
        self._deadline = time.monotonic() + timeout
        self._next_look = time.monotonic() + FIRST_LOOK
        self._next_weighing = time.monotonic() + FIRST_WEIGHING
        self._started = time.time()

    def follow(self, pipe: int, tick: Callable[[], object]) -> tuple[str, Limit | None]:
        kept, total = bytearray(), 0
        limit: Limit | None = None
        while not limit:
            is_late = tick() is True
            if select.select([pipe], [], [], WATCH_INTERVAL)[0]:
                if not (data := os.read(pipe, MB)):
                    break
                total += len(data)
                kept += data
                del kept[KEPT_OUTPUT:-KEPT_OUTPUT]
            elif self._supervisor.poll() is not None:
                break
            limit = "output" if total > self._limits.output else self._overstepped(is_late)
        if total > len(kept):
            kept[KEPT_OUTPUT:KEPT_OUTPUT] = b"\n[%d bytes left out]\n" % (total - len(kept))
        return kept.decode(errors="replace"), limit

    def _overstepped(self, is_late: bool) -> Limit | None:
        if (now := time.monotonic()) > self._deadline or is_late:
            return "time"
        if now < self._next_look:
            return None
        import psutil

        before = time.thread_time()
        processes = psutil.Process(self._supervisor.pid).children(recursive=True)
        self._next_look = now + max(WATCH_INTERVAL, (time.thread_time() - before) / WATCHING_SHARE)
        if len(processes) > self._limits.processes:
            return "processes"
        memory = 0
        for process in processes:
            with suppress(psutil.Error):
                used = process.memory_info()
                memory += used.rss - getattr(used, "shared", 0)
        if memory > self._limits.memory:
            return "memory"
        pids = [process.pid for process in processes]
        if now > self._next_weighing and self._written(pids) > self._limits.disk:
            return "disk"
        return None

    def _written(self, pids: list[int]) -> int:
        """Adds up the new files. The longer that takes, the less often it is done."""
        before = time.thread_time()
        files = {
            status.st_ino: status
            for status in self._files(pids)
            if status.st_ctime >= self._started
        }
        self._next_weighing = time.monotonic() + (time.thread_time() - before) / WATCHING_SHARE
        return sum(status.st_blocks * 512 for status in files.values())

    def _files(self, pids: list[int]) -> Iterator[os.stat_result]:
        for top in self._orders.writable:
            for folder, _, names in os.walk(top):
                for name in (".", *names):
                    with suppress(OSError):
                        yield os.lstat(f"{folder}/{name}")
        for pid in pids:
            for number in names_in(f"/proc/{pid}/fd"):
                with suppress(OSError):
                    status = os.stat(f"/proc/{pid}/fd/{number}")
                    if status.st_nlink == 0:  # deleted, and still open
                        yield status

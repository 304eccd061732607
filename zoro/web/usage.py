"""What a run's process and its children cost the machine."""

import time
from contextlib import suppress
from dataclasses import dataclass

import psutil

LEAST_INTERVAL = 0.4  # seconds; over less, a share of the CPU is mostly rounding


@dataclass(frozen=True)
class Usage:
    cpu: float | None  # percent of one core since the last reading; None at the first
    memory: int  # resident bytes
    processes: int


class Meter:
    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._usage: Usage | None = None
        self._moment = self._spent = 0.0

    def read(self) -> Usage:
        now = time.monotonic()
        if not self._usage or now - self._moment >= LEAST_INTERVAL:
            costs = _costs(self.pid)
            spent = sum(seconds for seconds, _ in costs)
            cpu = max(spent - self._spent, 0) / (now - self._moment) * 100 if self._usage else None
            self._usage = Usage(cpu, sum(memory for _, memory in costs), len(costs))
            self._moment, self._spent = now, spent
        return self._usage


def _costs(pid: int) -> list[tuple[float, int]]:
    """Gives each process's CPU seconds, with its ended children's, and its memory."""
    costs = []
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.Error):
                times = process.cpu_times()
                seconds = times.user + times.system + times.children_user + times.children_system
                costs.append((seconds, process.memory_info().rss))
    return costs

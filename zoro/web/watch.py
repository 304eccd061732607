"""Follows one run for the pages that show it, reading each event only once."""

import threading
from bisect import bisect_right
from dataclasses import dataclass
from typing import Any

from zoro.history.goals import counterexamples
from zoro.history.log import RunLog, RunSummary
from zoro.web.usage import Meter, Usage

BATCH = 1000


@dataclass(frozen=True)
class Update:
    summary: RunSummary
    events: list[dict[str, Any]]
    more: bool
    usage: Usage | None
    counterexamples: int  # that a run which passed could keep as tests


class Watch:
    def __init__(self, log: RunLog) -> None:
        self._log = log
        self._meter: Meter | None = None
        self._lock = threading.Lock()

    def since(self, seq: int) -> Update:
        """The page names its last event, so that neither a reload nor a lost reply loses one."""
        with self._lock:
            self._log.catch_up()
            summary, entries = self._log.summary, self._log.entries
            new = entries[bisect_right(entries, seq, key=lambda entry: entry.seq) :]
            return Update(
                summary=summary,
                events=[entry.to_dict() for entry in new[:BATCH]],
                more=len(new) > BATCH,
                usage=self._usage(summary),
                counterexamples=len(counterexamples(self._log))
                if summary.status == "passed"
                else 0,
            )

    def _usage(self, summary: RunSummary) -> Usage | None:
        if not summary.pid:
            return None
        if not self._meter or self._meter.pid != summary.pid:
            self._meter = Meter(summary.pid)
        return self._meter.read()

"""Counts the tests of a run while it goes on."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

PLANNED = re.compile(rb'"event": ?"planned", ?"count": ?(\d{1,9})')
CHUNK = 1 << 22


class Counting:
    def __init__(self, results: Path, tell: Callable[[int, int | None], None]) -> None:
        self._results, self._tell = results, tell
        self._offset = self._done = 0
        self._total: int | None = None

    def look(self) -> None:
        lines, _, _ = self._unread().rpartition(b"\n")
        self._offset += len(lines)
        for line in lines.split(b"\n"):
            if planned := PLANNED.search(line):
                self._total = self._done + int(planned[1])
            self._done += b'"outcome":' in line
        self._tell(self._done, self._total and max(self._total, self._done))

    def _unread(self) -> bytes:
        """The tests could have left a link or a pipe in the file's place."""
        with suppress(OSError):
            handle = os.open(self._results, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            try:
                return os.pread(handle, CHUNK, self._offset)
            finally:
                os.close(handle)
        return b""

"""Writes down what a test runner does."""

from __future__ import annotations

import os
from io import FileIO
from json import dumps


class Records:
    """The first runner in a process tree takes the file for itself: runners that its tests start are not heard."""

    def __init__(self) -> None:
        self.file = os.environ.pop("ZORO_RESULTS", None)
        # Opened now, since tests mock the file system.
        self._stream = FileIO(self.file or os.devnull, "a")

    def add(self, **record: object) -> None:
        self._stream.write(dumps(record).encode() + b"\n")

    def close(self) -> None:
        self.add(event="end")
        self._stream.close()
        if self.file:
            os.environ["ZORO_RESULTS"] = self.file

"""Writes down what a test runner does."""

from __future__ import annotations

import os
from io import FileIO
from json import dumps


class Records:
    """The first runner takes the file, so that those which its tests start are not heard."""

    def __init__(self, file: str | None = None) -> None:
        self.file = file or os.environ.pop("ZORO_RESULTS", "")
        self._runner = os.getpid()
        # Opened now, since tests mock the file system.
        self._stream = FileIO(self.file or os.devnull, "a")

    def add(self, **record: object) -> None:
        self._stream.write(dumps({**record, "runner": self._runner}).encode() + b"\n")

    def close(self) -> None:
        self.add(event="end")
        self._stream.close()
        if self.file:
            os.environ["ZORO_RESULTS"] = self.file

"""Asks Go for a coverage profile, and reads from it which lines of the wanted sources ran."""

from __future__ import annotations

import json
import os
import re
from collections import defaultdict
from typing import Any

COPY = os.environ.get("ZORO_COPY", "")
BLOCK = re.compile(r"^(.*):(\d+)\.(\d+),(\d+)\.(\d+) \d+ (\d+)$", re.MULTILINE)
NO_CODE = (b"}", b")", b"//")

Place = tuple[int, int]  # a line, and a column in bytes; both count from 1
Blocks = dict[tuple[Place, Place], bool]  # whether each has run


class Profile:
    def __init__(
        self, command: Any, tested: list[Any], selection: dict[str, Any], results: str
    ) -> None:
        self._results, self._is_whole = results, True
        self._is_counterexample = "ZORO_COUNTEREXAMPLE" in os.environ
        self._blocks: dict[str, Blocks] = defaultdict(dict)
        self._wanted = [f"{COPY}/{path}" for path in selection["coverage"] if path.endswith(".go")]
        folders = sorted(set(map(__import__("zoro_go").folder_for_go, self._wanted)))
        # There is one profile, and the project's later steps may want theirs.
        is_taken = selection["whole"] and "coverprofile" in command.flags
        self._packages = command.packages(folders) if folders and not is_taken else []
        if self._is_counterexample:
            self._packages += tested
        if any(package.starts_processes for package in tested):  # which Go does not measure
            programs = {each["ImportPath"] for each in command.listed(folders) if _is_program(each)}
            self._wanted = [
                file
                for package in self._packages
                if package.path not in programs
                for file in package.files
                if file in self._wanted
            ]

    def flags(self) -> list[str]:
        paths = ",".join(sorted({package.path for package in self._packages}))
        return [f"-coverpkg={paths}", f"-coverprofile={self._results}.cover"] if paths else []

    def read(self, is_whole: bool) -> None:
        """A process that crashes writes no counts."""
        self._is_whole &= is_whole
        if not os.path.exists(profile := f"{self._results}.cover"):
            return
        with open(profile, encoding="utf-8") as stream:
            for name, *numbers in BLOCK.findall(stream.read()):
                line, column, end_line, end_column, count = map(int, numbers)
                span = (line, column), (end_line, end_column)
                self._blocks[name][span] = self._blocks[name].get(span) or count > 0
        os.remove(profile)

    def save(self, tests: list[tuple[str | None, str]]) -> None:
        records: list[dict[str, Any]] = []
        if self._is_counterexample and self._is_whole:
            called = any(any(blocks.values()) for blocks in self._blocks.values())
            for file, name in tests:
                records.append({"event": "watched", "file": file, "name": name, "called": called})
        for package in self._packages if self._is_whole else ():
            for file in set(package.files).intersection(self._wanted):
                lines = _lines(file, self._blocks[f"{package.path}/{os.path.basename(file)}"])
                ran = [line for line, has_run in lines.items() if has_run]
                # The profile lacks a package that no test imports.
                if lines:
                    records.append({"event": "code", "source": file, "lines": list(lines)})
                records.append({"event": "ran", "source": file, "lines": ran})
        with open(f"{self._results}.lines", "a", encoding="utf-8") as stream:
            stream.write("".join(json.dumps(record) + "\n" for record in records))


def _is_program(entry: dict[str, Any]) -> bool:
    return entry.get("Name") == "main"


def _lines(file: str, blocks: Blocks) -> dict[int, bool]:
    """A line goes by the block in which it starts, or else by the first that starts on it."""
    with open(file, "rb") as source:
        texts = source.read().split(b"\n")
    lines: dict[int, bool] = {}
    for (start, end), has_run in sorted(blocks.items()):
        for number in range(start[0], min(end[0], len(texts)) + 1):
            code = texts[number - 1].lstrip()
            if not code or code.startswith(NO_CODE):
                continue
            if start <= (number, len(texts[number - 1]) - len(code) + 1) < end:
                lines[number] = has_run
            else:
                lines.setdefault(number, has_run)
    return lines

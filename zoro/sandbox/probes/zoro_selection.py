"""Which tests Zoro wants from this run. It leaves that beside the file for the results."""

from __future__ import annotations

import json
import os
from fnmatch import fnmatchcase
from functools import lru_cache
from zlib import crc32

COPY = os.environ.get("ZORO_COPY", "")
JOINTS = ("/", "::", "[", " > ")


def is_named(test: str, pattern: str) -> bool:
    """Tells whether a pattern is the id, a start of it such as its file, or a glob of either."""
    if test == pattern or test.startswith(tuple(pattern + joint for joint in JOINTS)):
        return True
    is_glob = "*" in pattern or "?" in pattern
    return is_glob and any(fnmatchcase(part, pattern) for part in (test, test.partition("::")[0]))


@lru_cache(maxsize=None)  # noqa: UP033
def relative(file: str) -> str:
    return os.path.relpath(file, COPY)


def id_of(file: str | None, name: str) -> str:
    name = name.replace(f"{COPY}/", "").replace(COPY, ".")
    return "::".join(filter(None, [file and relative(file), name]))


class Wanted:
    def __init__(self, results: str) -> None:
        with open(f"{results}.selection", encoding="utf-8") as file:
            given = json.load(file)
        self.record: bool = given["record"]
        self.record_loading: bool = given["record"] and given["record_loading"]
        self.whole: bool = given["whole"]
        self.bail: bool = given["bail"]
        self.mutants: str = given["mutants"]
        self.unaffected = set(given["unaffected"])
        self._unaffected_files = set(given["unaffected_files"])
        self._only = set(given["only"])
        self._only_files = {name.partition("::")[0] for name in self._only}
        self._ignore: list[str] = given["ignore"]
        self._shard: list[int] | None = given["shard"]

    def wants_file(self, path: str) -> bool:
        if self._only and path not in self._only_files:
            return False
        if self._shard and crc32(os.fsencode(path)) % self._shard[1] != self._shard[0] - 1:
            return False
        return path not in self._unaffected_files and not self._is_ignored(path)

    def wants(self, test: str) -> bool:
        path = test.partition("::")[0]
        if self._only and self._only.isdisjoint((path, test.partition("[")[0])):
            return False
        return self.wants_file(path) and test not in self.unaffected and not self._is_ignored(test)

    def _is_ignored(self, test: str) -> bool:
        return any(is_named(test, pattern) for pattern in self._ignore)

"""A commit's files with no checkout. It serves two versions of Zoro, so it imports neither."""

import subprocess
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple


class Case(NamedTuple):
    clone: str
    commit: str
    need: str
    edited: dict[str, list[int]]  # the lines of each source file, as the parent numbers them


class Request(NamedTuple):
    """What a first request shows of the project."""

    map: str
    parts: list[tuple[str, str, str]]  # each one's path, text and lines, such as "1-9 of 90"


class Blobs:
    """Keeps one `Source` for each version of a file, so that it is decoded and parsed once."""

    def __init__(self, clone: str, source: Callable[[str, bytes], Any]) -> None:
        self._clone = clone
        self._source = source
        self._kept: dict[tuple[str, str], Any] = {}

    def ids_at(self, commit: str) -> dict[str, str]:
        ids = {}
        for record in self._git("ls-tree", "-r", "-z", commit).decode().split("\0")[:-1]:
            head, _, path = record.partition("\t")
            mode, _, blob = head.split()
            if mode.startswith("100"):
                ids[path] = blob
        return ids

    def sources(self, ids: dict[str, str], paths: Iterable[str]) -> Iterator[Any]:
        keys = [(path, ids[path]) for path in paths if path in ids]
        if unread := [key for key in keys if key not in self._kept]:
            asked = "".join(f"{blob}\n" for _, blob in unread).encode()
            answer, place = self._git("cat-file", "--batch", stdin=asked), 0
            for path, blob in unread:
                start = answer.index(b"\n", place) + 1
                end = start + int(answer[place:start].split()[2])
                self._kept[path, blob] = self._source(path, answer[start:end])
                place = end + 1
        return (self._kept[key] for key in keys)

    def _git(self, *words: str, stdin: bytes = b"") -> bytes:
        return subprocess.check_output(["git", *words], cwd=self._clone, input=stdin)

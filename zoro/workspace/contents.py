"""Reads a file's content, having looked at its size first."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Literal

from zoro.languages.source import SNIFFED_BYTES, Source

MAX_SOURCE_BYTES = 5_000_000
MAX_TEXT_BYTES = 100_000_000


@dataclass(frozen=True)
class Withheld(Source):
    """A file whose text is neither judged nor shown. It counts as binary, so it is skipped.

    `data` is only its first bytes. Where a git filter stores it unreadably, `reason` is `filtered`,
    and `data` is its plain text if the work tree has this version.
    """

    reason: Literal["large-binary", "too-large", "filtered"]

    def __reduce__(self) -> tuple[Any, ...]:
        return Withheld, (self.path, self.data, self.reason)

    @property
    def is_binary(self) -> bool:
        return True


def size_limit(source: Source) -> int:
    return MAX_SOURCE_BYTES if source.language else MAX_TEXT_BYTES


def read_source(path: str, size: int, stream: IO[bytes]) -> Source:
    """Takes `size` bytes from the stream, or only the first few of a file that is too large."""
    if size <= MAX_SOURCE_BYTES:
        return Source(path, stream.read(size))
    start = Source(path, stream.read(SNIFFED_BYTES))
    if start.is_binary:
        return Withheld(path, start.data, "large-binary")
    if size > size_limit(start):
        return Withheld(path, start.data, "too-large")
    return Source(path, start.data + stream.read(size - SNIFFED_BYTES))


def read_from_disk(root: Path, path: str) -> Source | None:
    """Gives None when the file cannot be read."""
    try:
        with open(f"{root}/{path}", "rb") as file:
            return read_source(path, os.fstat(file.fileno()).st_size, file)
    except OSError:
        return None


def read_small_text(root: Path, path: str) -> bytes | None:
    """Gives None for a file that is binary, large or unreadable."""
    try:
        with open(f"{root}/{path}", "rb") as file:
            start = Source(path, file.read(SNIFFED_BYTES))
            if start.is_binary or os.fstat(file.fileno()).st_size > MAX_SOURCE_BYTES:
                return None
            return start.data + file.read()
    except OSError:
        return None


def read_capped(path: str | Path) -> bytes | None:
    """Gives at most one byte past the limit for text, or None when the file cannot be read."""
    try:
        with open(path, "rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_TEXT_BYTES) + 1)
    except OSError:
        return None


def blob_id(data: bytes) -> str:
    """Gives the id that git gives this content."""
    hashed = hashlib.sha1(b"blob %d\0" % len(data), usedforsecurity=False)
    hashed.update(data)
    return hashed.hexdigest()

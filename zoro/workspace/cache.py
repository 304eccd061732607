"""Results of earlier runs. Whatever goes wrong here costs time only."""

import os
import pickle
import sqlite3
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import zoro
from zoro.core.digest import digest
from zoro.workspace.home import cache_folder
from zoro.workspace.stamps import Stamp, all_older, stamps, unchanged

T = TypeVar("T")
MAX_BYTES = 200_000_000
# Nothing in these folders of Zoro's has a say in what is cached.
UNRELATED_FOLDERS = frozenset({"__pycache__", "forge", "history", "loop", "servers", "web"})
SCHEMA = "CREATE TABLE IF NOT EXISTS entries (key TEXT UNIQUE, value BLOB)"


class Cache:
    """Every key is tied to the installed Zoro, so an upgrade starts afresh."""

    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self.file = Path(cache_folder(), "results.db")
        self._lock = threading.Lock()

    @cached_property
    def own_files(self) -> dict[str, Stamp]:
        """Zoro's code, and the folders in which its libraries are installed."""
        files = [folder for folder in sys.path if folder.endswith("-packages")]
        for folder, subfolders, names in os.walk(os.path.dirname(zoro.__file__), followlinks=True):
            subfolders[:] = sorted(set(subfolders) - UNRELATED_FOLDERS)
            files += (f"{folder}/{name}" for name in sorted(names))
        return stamps(files)

    @cached_property
    def _prefix(self) -> str:
        return digest(self.own_files)[:12]

    def get(self, key: str) -> Any:
        """None when there is no such entry."""
        return self.get_many([key]).get(key)

    def put(self, key: str, value: object) -> None:
        self.put_many({key: value})

    def get_many(self, keys: Iterable[str]) -> dict[str, Any]:
        found = {}
        if self.enabled:
            with self._guarded(), self._connect() as database:
                for key in keys:
                    for (value,) in database.execute(
                        "SELECT value FROM entries WHERE key = ?", [self._prefix + key]
                    ):
                        found[key] = _unpack(key, value)
        return found

    def put_many(self, values: Mapping[str, object]) -> None:
        if self.enabled and values:
            rows = [(self._prefix + key, _pack(key, value)) for key, value in values.items()]
            with self._guarded(), self._connect() as database, database:
                database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)
                if _bytes_used(database) > MAX_BYTES:
                    database.execute(
                        "DELETE FROM entries WHERE rowid <= (SELECT avg(rowid) FROM entries)"
                    )

    def remember(
        self, key: str, compute: Callable[[], tuple[T, Iterable[str | Path]]]
    ) -> tuple[T, dict[str, Stamp]]:
        """Gives a value and the stamps of the files it came from, computing it when one changes."""
        known: tuple[T, dict[str, Stamp]] | None = self.get(key)
        if known and unchanged(known[1]):
            return known
        started = time.time_ns()
        value, files = compute()
        recorded = stamps(sorted(map(str, files)))
        if all_older(recorded, started):
            self.put(key, (value, recorded))
        return value, recorded

    def _connect(self) -> closing[sqlite3.Connection]:
        self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(self.file, timeout=2)
        # A power cut may then damage it, which the checksums reveal.
        database.execute("PRAGMA synchronous = OFF")
        database.execute(SCHEMA)
        return closing(database)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (OSError, sqlite3.OperationalError):
                pass  # busy, read-only or full
            except (sqlite3.DatabaseError, ValueError, TypeError):
                with suppress(OSError):
                    self.file.unlink()  # damaged


def _pack(key: str, value: object) -> bytes:
    data = pickle.dumps(value)
    return _checksum(key, data) + data


def _unpack(key: str, packed: bytes) -> Any:
    if packed[:4] != _checksum(key, packed[4:]):
        raise ValueError("damaged cache entry")
    return pickle.loads(packed[4:])


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4)


def _bytes_used(database: sqlite3.Connection) -> int:
    names = ("page_count", "freelist_count", "page_size")
    pages, free, size = (int(database.execute(f"PRAGMA {name}").fetchone()[0]) for name in names)
    return (pages - free) * size

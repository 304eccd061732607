"""Runs, their events and their blobs, in one SQLite file that many processes may use at once."""

import json
import os
import secrets
import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.serial import plain
from zoro.history.events import KINDS, Entry, Event, Started, kind_of
from zoro.history.migrations import MIGRATIONS, migrate, version_of
from zoro.workspace.home import data_folder

LOCK_WAIT_SECONDS = 30


class History:
    """Use it in a `with`. Threads may share one."""

    def __init__(self) -> None:
        self.file = Path(data_folder(), "history.sqlite3")
        self.lock = threading.RLock()
        with self._guarded():
            self.file.parent.mkdir(parents=True, exist_ok=True)
            if not self.file.exists():
                self.file.touch(0o600)  # it holds the user's code
            self._database = sqlite3.connect(
                self.file, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            if version_of(self._database) < len(MIGRATIONS):
                with self.transaction():
                    migrate(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._database.close()

    def query(self, statement: str, *values: object) -> list[Any]:
        with self._guarded():
            return self._database.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or none, and no other writer meanwhile."""
        with self._guarded(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def create(self, project: Path, started: Started) -> str:
        """Begins a run and gives its id."""
        run = secrets.token_hex(4)
        with self.transaction():
            self.query("INSERT INTO runs VALUES (?, ?)", run, os.fsencode(project))
            self.append(run, started)
        return run

    def runs(self, project: Path | None = None) -> list[str]:
        """The ids of a project's runs, or of all, newest first."""
        root = project and os.fsencode(project)
        rows = self.query(
            "SELECT id FROM runs WHERE project = ifnull(?, project) ORDER BY rowid DESC", root
        )
        return [run for (run,) in rows]

    def unended(self, project: Path) -> list[str]:
        """Newest first, the runs that were neither dismissed nor came to a pass or a failure."""
        rows = self.query(
            "SELECT id FROM runs LEFT JOIN events ON seq = ("
            "  SELECT max(seq) FROM events WHERE run = id"
            "  AND kind IN ('attached', 'finished', 'dismissed', 'allowed', 'amended'))"
            " WHERE project = ? AND kind IS NOT 'dismissed'"
            " AND ifnull(json_extract(data, '$.report.run.stop_reason'), '')"
            "  NOT IN ('passed', 'rounds', 'budget', 'stalled')"
            " ORDER BY runs.rowid DESC",
            os.fsencode(project),
        )
        return [run for (run,) in rows]

    def find(self, project: Path, prefix: str | None = None) -> str:
        """The project's run whose id starts so; with no prefix, its latest."""
        found = [run for run in self.runs(project) if run.startswith(prefix or "")]
        if not found and prefix:
            raise UsageError(f"This project has no run `{prefix}`")
        if not found:
            raise UsageError('This project has no runs yet. Start one with zoro generate "NEED".')
        if prefix and found[1:]:
            raise UsageError(f"`{prefix}` fits several runs: {', '.join(found)}")
        return found[0]

    def append(self, run: str, event: Event) -> None:
        """Stores an event as it is. `RunLog.append` masks it first."""
        row = run, time.time(), kind_of(type(event)), json.dumps(plain(event))
        self.query("INSERT INTO events (run, time, kind, data) VALUES (?, ?, ?, ?)", *row)

    def entries(
        self, run: str, after: int = 0, kinds: Iterable[type[Event]] = KINDS.values()
    ) -> list[Entry]:
        """Gives a run's events past the `seq` `after`. It skips the kinds of a later Zoro."""
        rows = self.query(
            "SELECT seq, time, kind, data FROM events"
            " WHERE run = ? AND seq > ? AND kind IN (SELECT value FROM json_each(?))"
            " ORDER BY seq",
            *(run, after, json.dumps([kind_of(kind) for kind in kinds])),
        )
        return [
            Entry(seq, moment, _reader(kind)(json.loads(data))) for seq, moment, kind, data in rows
        ]

    def passed_with(self, project: Path, key: str) -> list[str]:
        """The project's runs in which a round passed under this key, newest first."""
        rows = self.query(
            "SELECT run FROM runs JOIN events ON run = id"
            " WHERE project = ? AND kind = 'round_ended' AND json_extract(data, '$.key') = ?"
            " ORDER BY seq DESC",
            *(os.fsencode(project), key),
        )
        return [run for (run,) in rows]

    def put_blob(self, data: bytes) -> str:
        blob = digest(data)
        if not self.query("SELECT 1 FROM blobs WHERE id = ?", blob):
            self.query("INSERT OR IGNORE INTO blobs VALUES (?, ?)", blob, zlib.compress(data))
        return blob

    def blob(self, blob: str) -> bytes:
        return zlib.decompress(self.query("SELECT data FROM blobs WHERE id = ?", blob)[0][0])

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self.lock:
                yield
        except (sqlite3.Error, OSError) as error:
            reason = f"The run history at {self.file} cannot be used: {error}."
            remedy = "ZORO_HOME can name another folder."
            raise IncompleteError(f"{reason} {remedy}", "history") from error


@cache
def _reader(kind: str) -> Callable[[object], Event]:
    return TypeAdapter(KINDS[kind]).validate_python

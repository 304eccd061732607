"""The database's format. Its version is the number of migrations, so only add to the end."""

import sqlite3

from zoro.core.errors import IncompleteError

MIGRATIONS: dict[str, tuple[str, ...]] = {
    "runs_and_memory": (
        "CREATE TABLE runs (id TEXT PRIMARY KEY, project BLOB NOT NULL)",
        "CREATE INDEX runs_by_project ON runs (project)",
        """CREATE TABLE events (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            run TEXT NOT NULL REFERENCES runs (id),
            time REAL NOT NULL,
            kind TEXT NOT NULL,
            data TEXT NOT NULL
        )""",
        "CREATE INDEX events_by_run ON events (run, seq, kind)",
        "CREATE TABLE blobs (id TEXT PRIMARY KEY, data BLOB NOT NULL)",
        """CREATE TABLE memories (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            project BLOB NOT NULL,
            time REAL NOT NULL,
            kind TEXT NOT NULL,
            need TEXT NOT NULL,
            text TEXT NOT NULL
        )""",
        "CREATE VIRTUAL TABLE memory_words USING fts5 (words)",
    ),
}


def version_of(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise IncompleteError(
            f"The run history has format {version}, "
            f"and this Zoro reads formats up to {len(MIGRATIONS)}. "
            "Upgrade Zoro, or set ZORO_HOME to another folder.",
            "history",
        )
    return version


def migrate(database: sqlite3.Connection) -> None:
    """Call it inside a transaction, so that a database is never between two formats."""
    for statements in list(MIGRATIONS.values())[version_of(database) :]:
        for statement in statements:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

"""What the user answered, decided and remarked in a project, found again by full-text search."""

import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from zoro.core.errors import UsageError
from zoro.history.store import History
from zoro.history.words import words

MemoryKind = Literal["answer", "decision", "comment"]
MAX_RELATED = 5
MAX_QUERY_WORDS = 200


@dataclass(frozen=True)
class Memory:
    id: int
    time: float
    kind: MemoryKind
    need: str  # of the run that it comes from
    text: str


@dataclass(frozen=True)
class Memories:
    history: History
    project: Path

    def add(self, kind: MemoryKind, need: str, text: str) -> None:
        """Takes text whose secrets are masked."""
        need, text = (part.encode(errors="replace").decode() for part in (need, text))
        if any((known.need, known.text) == (need, text) for known in self.all()):
            return
        with self.history.transaction():
            row = os.fsencode(self.project), time.time(), kind, need, text
            self.history.query(
                "INSERT INTO memories (project, time, kind, need, text) VALUES (?, ?, ?, ?, ?)",
                *row,
            )
            indexed = " ".join(words(f"{need} {text}"))
            self.history.query(
                "INSERT INTO memory_words (rowid, words) VALUES (last_insert_rowid(), ?)", indexed
            )

    def all(self) -> list[Memory]:
        statement = (
            "SELECT id, time, kind, need, text FROM memories WHERE project = ? ORDER BY id DESC"
        )
        return [Memory(*row) for row in self.history.query(statement, os.fsencode(self.project))]

    def related(self, text: str, limit: int = MAX_RELATED) -> list[Memory]:
        """Those that share words with the text, best first; a negative limit is none."""
        wanted = list(dict.fromkeys(words(text)))[:MAX_QUERY_WORDS]
        if not wanted:
            return []
        rows = self.history.query(
            "SELECT id, time, kind, need, text"
            " FROM memory_words JOIN memories ON id = memory_words.rowid"
            " WHERE memory_words MATCH ? AND project = ? ORDER BY rank, id DESC LIMIT ?",
            *(" OR ".join(f'"{word}"' for word in wanted), os.fsencode(self.project), limit),
        )
        return [Memory(*row) for row in rows]

    def delete(self, ids: list[int]) -> None:
        """All or none."""
        if unknown := sorted(set(ids) - {memory.id for memory in self.all()}):
            listing = ", ".join(map(str, unknown))
            raise UsageError(f"This project has no memory {listing}. See zoro memory list.")
        with self.history.transaction():
            for memory in ids:
                self.history.query("DELETE FROM memories WHERE id = ?", memory)
                self.history.query("DELETE FROM memory_words WHERE rowid = ?", memory)

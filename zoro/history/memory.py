"""What the user answered, decided and remarked in a project, found again by full-text search."""

import os
import re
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
# Of the words of the shorter text, the share that makes two texts related. One word must say more.
LEAST_SHARE, LEAST_SHARE_OF_ONE = 0.25, 0.5
FILE_NAME = re.compile(r"(?<![\w./-])[\w./-]*\w\.[a-z]{1,4}\b(?!\()", re.ASCII)
CODE_NAME = re.compile(r"\b\w++(?=\()|\b[a-z]++[_A-Z]\w++", re.ASCII)
# These fit any need, or are Zoro's own wording in a memory.
GENERAL = frozenset(
    words(
        "change update fix remove delete rename create write implement support handle keep get set"
        " file class method module code test value result error bug only more than never always"
        " gives makes takes uses needs shows"
        " yes else instead now one accepted plan steps acceptance rated excellent minor edits logic"
    )
)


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

    def related(self, need: str) -> list[Memory]:
        """Gives the best of those that are about the same subject as a need."""
        return [memory for memory in self.search(need) if _is_related(memory, need)][:MAX_RELATED]

    def search(self, text: str) -> list[Memory]:
        """Gives those that share a word with the text, best first."""
        wanted = list(dict.fromkeys(words(text)))[:MAX_QUERY_WORDS]
        if not wanted:
            return []
        rows = self.history.query(
            "SELECT id, time, kind, need, text"
            " FROM memory_words JOIN memories ON id = memory_words.rowid"
            " WHERE memory_words MATCH ? AND project = ? ORDER BY rank, id DESC",
            *(" OR ".join(f'"{word}"' for word in wanted), os.fsencode(self.project)),
        )
        return [Memory(*row) for row in rows]

    def forget(self, need: str, texts: list[str]) -> None:
        stored = [text.encode(errors="replace").decode() for text in texts]
        self.delete(
            [known.id for known in self.all() if known.need == need and known.text in stored]
        )

    def delete(self, ids: list[int]) -> None:
        """All or none."""
        if unknown := sorted(set(ids) - {memory.id for memory in self.all()}):
            listing = ", ".join(map(str, unknown))
            raise UsageError(f"This project has no memory {listing}. See zoro memory list.")
        with self.history.transaction():
            for memory in ids:
                self.history.query("DELETE FROM memories WHERE id = ?", memory)
                self.history.query("DELETE FROM memory_words WHERE rowid = ?", memory)


def _is_related(memory: Memory, need: str) -> bool:
    """To name the same function is enough, and to name the same file is not."""
    remembered = f"{memory.need}\n{memory.text}"
    if set(CODE_NAME.findall(need)).intersection(CODE_NAME.findall(remembered)):
        return True
    new, old = _subject(need), _subject(remembered)
    shared = new & old
    least = LEAST_SHARE if len(shared) > 1 else LEAST_SHARE_OF_ONE
    return bool(shared) and len(shared) >= least * min(_size(new), _size(old))


def _subject(text: str) -> set[str]:
    found = set(words(FILE_NAME.sub(" ", text))) - GENERAL
    return {word for word in found if len(word) > 2 or not word.isascii()}


def _size(subject: set[str]) -> float:
    """Chinese has about two pairs of characters for each word."""
    return sum(1 if len(word) > 2 else 0.5 for word in subject)

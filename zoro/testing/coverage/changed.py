"""The changed code of a file, and whether the tests ran it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from zoro.core.finding import Finding
from zoro.engine.stretches import UNTESTED
from zoro.languages.python.statements import Statement
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.workspace.change import FileChange


@dataclass(frozen=True)
class Piece:
    """A statement with changed lines. It is counted once, at the first of them."""

    statement: Statement
    changed: tuple[int, ...]
    until: int  # the line before the next statement
    ran: bool

    @property
    def line(self) -> int:
        return self.changed[0]


@dataclass(frozen=True)
class ChangedFile:
    change: FileChange
    source: Source
    pieces: Sequence[Piece]
    is_certain: bool = True  # False where lines may have run unseen

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def covered(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.ran]

    @property
    def unseen(self) -> list[Piece]:
        return [piece for piece in self.pieces if not piece.ran]

    @property
    def untested(self) -> list[Piece]:
        return self.unseen if self.is_certain else []

    def findings(self) -> Iterator[Finding]:
        """Yields one for each untested statement, for `stretches` to join."""
        hint = "Add a test that runs this code."
        for piece in self.untested:
            yield Finding(
                UNTESTED, "", "warning", self.path, piece.line, end_line=piece.until, hint=hint
            )


def pieces_of(
    change: FileChange, source: Source, statements: Sequence[Statement], ran: frozenset[int]
) -> list[Piece]:
    end = range(len(source.lines) + 1, 0)
    pieces = []
    for statement, following in pairwise([*statements, Statement(end, end)]):
        added = (line for line in statement.own if line in change.added_lines)
        changed = tuple(line for line in added if _has_code(source, line))
        if changed:
            has_run = not ran.isdisjoint(statement.whole)
            pieces.append(Piece(statement, changed, following.own.start - 1, has_run))
    return pieces


def _has_code(source: Source, number: int) -> bool:
    line, language = source.line(number).strip(), language_for(source.path)
    return bool(line and language and not line.startswith(language.line_comment))

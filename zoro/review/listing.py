"""A change as numbered rows, and its division into parts that fit a window."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from zoro.core.diff import edits_between, split_lines
from zoro.languages.table import language_for
from zoro.models.model import estimate_tokens
from zoro.workspace.change import FileChange

MAX_ROW = 1500  # characters; a longer line takes several rows
HEADING_TOKENS = 40
TEXT_MARGIN = 12  # lines around a change to documentation or data


@dataclass(frozen=True)
class Row:
    sign: str  # "+", "-" or " "; "." stands for unchanged lines that are left out
    number: int  # in the new version; for a removed line, of the line that follows it
    text: str

    def __str__(self) -> str:
        if self.sign == ".":
            return "..."
        number = "" if self.sign == "-" else self.number
        return f"{self.sign}{number}|{self.text}"

    @cached_property
    def tokens(self) -> int:
        return estimate_tokens(f"{self}\n")


@dataclass(frozen=True)
class Listing:
    path: str
    state: str
    rows: tuple[Row, ...]
    whole: bool = True  # False when other parts have more of the file

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.rows))

    @cached_property
    def tokens(self) -> int:
        return HEADING_TOKENS + sum(row.tokens for row in self.rows)


Part = tuple[Listing, ...]


def list_change(
    file: FileChange, mask: Callable[[str], str], margin: int, also: Collection[int] = ()
) -> Listing:
    """Lists the file's top, its changed lines and those in `also`, each with lines around it."""
    rows = list(_rows(file, mask))
    if not language_for(file.path):
        margin = min(margin, TEXT_MARGIN)
    wanted = [index for index, row in enumerate(rows) if row.sign != " " or row.number in also]
    near = set(range(margin + 1))
    for previous, index in pairwise([0, *wanted]):
        near.update(range(max(index - margin, previous + margin + 1), index + margin + 1))
    shown: list[Row] = []
    for index, row in enumerate(rows):
        if index in near:
            shown += (
                replace(row, text=row.text[at : at + MAX_ROW])
                for at in range(0, len(row.text) or 1, MAX_ROW)
            )
        elif index - 1 in near:
            shown.append(Row(".", row.number, ""))
    return Listing(file.path, _state(file), tuple(shown))


def _rows(file: FileChange, mask: Callable[[str], str]) -> Iterator[Row]:
    """Each side is masked whole, since a secret may span lines."""
    before, after = (source.text if source else "" for source in (file.before, file.after))
    old, new = (mask(text).split("\n")[: len(split_lines(text))] for text in (before, after))
    old_at = new_at = 0
    for edit in edits_between(before, after):
        start = new_at + edit.line - 1 - old_at
        end = start + len(split_lines(edit.text))
        yield from (Row(" ", index + 1, new[index]) for index in range(new_at, start))
        yield from (Row("-", start + 1, text) for text in old[edit.line - 1 : edit.end_line - 1])
        yield from (Row("+", index + 1, new[index]) for index in range(start, end))
        old_at, new_at = edit.end_line - 1, end
    yield from (Row(" ", index + 1, new[index]) for index in range(new_at, len(new)))


def _state(file: FileChange) -> str:
    if not (file.before and file.after):
        return "new" if file.after else "deleted"
    return "changed" if file.before.path == file.path else f"renamed from {file.before.path}"


def size_of(part: Iterable[Listing]) -> int:
    return sum(listing.tokens for listing in part)


def divide(listings: Sequence[Listing], room: int) -> list[Part]:
    """Puts each row in one part. A file is cut only when it is larger than `room` by itself."""
    parts: list[list[Listing]] = []
    left = 0
    for listing in (piece for whole in listings for piece in _cut(whole, room)):
        if listing.tokens > left:
            parts.append([])
            left = room
        parts[-1].append(listing)
        left -= listing.tokens
    return list(map(tuple, parts))


def _cut(listing: Listing, room: int) -> list[Listing]:
    rows = listing.rows
    if listing.tokens <= room or len(rows) < 2:
        return [listing]
    middle = len(rows) // 2
    third = len(rows) // 3
    between_definitions = (
        at
        for at in range(max(third, 1), len(rows) - third)
        if _starts_block(rows[at - 1], rows[at])
    )
    at = min(between_definitions, key=lambda at: abs(at - middle), default=middle)
    first, second = (replace(listing, rows=half, whole=False) for half in (rows[:at], rows[at:]))
    return [*_cut(first, room), *_cut(second, room)]


def _starts_block(previous: Row, row: Row) -> bool:
    return not previous.text.strip() and bool(row.text[:1].strip())

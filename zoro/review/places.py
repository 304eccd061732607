"""Finds the code that the mentor means. Its quote counts for more than its line number."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate

from zoro.core.diff import split_lines
from zoro.review.context import ReviewContext
from zoro.review.listing import list_change
from zoro.review.opinion import Issue

GUTTER = re.compile(r"^\s*(?:\+?\d+|-)\|", re.MULTILINE)  # as a listing has it


@dataclass(frozen=True)
class Place:
    path: str | None = None
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None


@dataclass(frozen=True)
class Spot:
    index: int  # of a line
    offset: int  # among its characters that are not white space


def place_of(context: ReviewContext, issue: Issue) -> tuple[Place, bool]:
    """Gives an issue's place, and whether its quote, if it has one, is in the code."""
    quoted = _quoted_place(context, issue) if issue.quote else None
    return quoted or named_place(context, issue.path, issue.line), bool(quoted) or not issue.quote


def named_place(context: ReviewContext, path: str, line: int | None) -> Place:
    """Gives the place as far as it exists. With no usable path, it is in the only changed file."""
    known = _known_path(context, path)
    if not known and len(context.files) == 1:
        known = context.files[0].path
    source = context.change.after.source(known) if known else None
    if source and line and 0 < line <= len(split_lines(source.text)):
        return Place(known, line)
    return Place(known)


def _quoted_place(context: ReviewContext, issue: Issue) -> Place | None:
    """Gives None when the quote is neither in the file nor among its removed lines."""
    known = _known_path(context, issue.path)
    changed = {file.path: file for file in context.files}
    for path in [known] if known else changed:
        source, file = context.change.after.source(path), changed.get(path)
        added = file.added_lines if file else ()
        if source and (place := _nearest(path, context.mask(source.text), issue, added)):
            return place
        if file and context.brief.reviewed is None:  # in a later round, code that is gone was fixed
            removed = [row for row in list_change(file, context.mask, 0).rows if row.sign == "-"]
            if matches := _matches([row.text for row in removed], issue.quote):
                return named_place(context, path, removed[matches[0][0].index].number)
    return None


def _known_path(context: ReviewContext, written: str) -> str | None:
    path = posixpath.normpath(written.replace("\\", "/"))
    changed = [file.path for file in context.files]
    if path in changed or (path in context.change.after.ids and context.may_show(path)):
        return path
    alike = [name for name in changed if path.endswith(f"/{name}") or name.endswith(f"/{path}")]
    return alike[0] if len(alike) == 1 else None


def _nearest(path: str, shown: str, issue: Issue, added: Collection[int]) -> Place | None:
    """Prefers a match on the line that the mentor gave, then one on a changed line."""
    lines = shown.split("\n")

    def distance(match: tuple[Spot, Spot]) -> tuple[bool, bool, int]:
        line = match[0].index + 1
        return line != issue.line, line not in added, abs(line - (issue.line or 0))

    def position(spot: Spot) -> tuple[int, int]:
        columns = [
            column for column, character in enumerate(lines[spot.index], 1) if _bare(character)
        ]
        return spot.index + 1, columns[spot.offset]

    if not (matches := _matches(lines, issue.quote)):
        return None
    start, (end_line, last_column) = map(position, min(matches, key=distance))
    return Place(path, *start, end_line, last_column + 1)


def _matches(lines: list[str], quote: str) -> list[tuple[Spot, Spot]]:
    """Gives the first and the last character of each match, white space aside."""
    bare = [_bare(line) for line in lines]
    text, offsets = "".join(bare), [0, *accumulate(map(len, bare))]
    wanted = _bare(quote) if _bare(quote) in text else _bare(GUTTER.sub("", quote))

    def spot(offset: int) -> Spot:
        index = bisect_right(offsets, offset) - 1
        return Spot(index, offset - offsets[index])

    found = re.finditer(re.escape(wanted), text) if wanted else ()
    return [(spot(match.start()), spot(match.end() - 1)) for match in found]


def _bare(text: str) -> str:
    return "".join(text.split())

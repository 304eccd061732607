"""Finds the code that the mentor means. Its quote counts for more than its line number."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import accumulate

from zoro.core.diff import split_lines
from zoro.languages.table import language_for
from zoro.review.context import ReviewContext
from zoro.review.listing import list_change
from zoro.review.opinion import Issue
from zoro.workspace.change import FileChange

GUTTER = re.compile(r"^[ \t]*(?:\+?\d+|-)\|", re.MULTILINE)  # as a listing has it
WRAPPED = re.compile(r"```\w*\n(?P<fenced>.+?)```|`+(?P<inline>[^`]+)`+", re.DOTALL)
GAP = re.compile(r"\.{3}|…")
MAX_GAP = 3000  # characters that `...` may stand for


@dataclass(frozen=True)
class Place:
    path: str | None = None
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None

    @property
    def quoted_lines(self) -> range:
        """It is empty unless a quote was found in the new code."""
        return range(self.line, self.end_line + 1) if self.line and self.end_line else range(0)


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


def definition_at(context: ReviewContext, place: Place) -> str | None:
    """Gives the dotted name of the function or class that holds a place."""
    path = place.path or ""
    source, language = context.change.after.source(path), language_for(path)
    if not (source and language):
        return None
    names = (one.name for one in language.definitions(source) if place.line in one.lines)
    return ".".join(names) or None


def _quoted_place(context: ReviewContext, issue: Issue) -> Place | None:
    """Gives None when the quote is in no changed file, nor among the removed lines."""
    known = _known_path(context, issue.path)
    changed = {file.path: file for file in context.files}
    for path in dict.fromkeys([known, *changed] if known else changed):
        source, file = context.change.after.source(path), changed.get(path)
        added = file.added_lines if file else ()
        if source and (place := _nearest(path, context.mask(source.text), issue, added)):
            return place
        for edit in _edits_to_search(context, issue, path):
            removed = [row for row in list_change(edit, context.mask, 0).rows if row.sign == "-"]
            if matches := _matches([row.text for row in removed], issue.quote):
                return named_place(context, path, removed[matches[0][0].index].number)
    return None


def _edits_to_search(context: ReviewContext, issue: Issue, path: str) -> list[FileChange]:
    """A removal may be the fault, but an open issue whose code has gone since was fixed."""
    quoted = (finding.excerpt for finding in context.brief.open_issues if finding.excerpt)
    is_open = any(
        _matches([line], issue.quote) or _bare(line) in _bare(issue.quote) for line in quoted
    )
    edits = [] if is_open else [*context.files, *context.edits_since_review]
    return [edit for edit in edits if edit.path == path]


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

    def distance(match: tuple[Spot, Spot]) -> tuple[bool, bool, int, int]:
        line, length = match[0].index + 1, match[1].index - match[0].index
        return line != issue.line, line not in added, length, abs(line - (issue.line or 0))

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

    def spot(offset: int) -> Spot:
        index = bisect_right(offsets, offset) - 1
        return Spot(index, offset - offsets[index])

    for pieces in _readings(quote):
        if spans := list(_spans(text, pieces)):
            return [(spot(start), spot(end - 1)) for start, end in spans]
    return []


def unwrapped(code: str) -> str:
    """Takes off the fence or the backticks that a model has put around code."""
    wrapped = WRAPPED.fullmatch(code.strip())
    return (wrapped["fenced"] or wrapped["inline"]).strip() if wrapped else code


def _readings(quote: str) -> Iterator[list[str]]:
    """Yields the pieces that must stand in the code in turn, the most literal reading first."""
    plain = GUTTER.sub("", unwrapped(quote))
    texts = [_bare(text) for text in dict.fromkeys([quote, plain, plain.replace("`", "")])]
    yield from ([text] for text in texts if text)
    for text in texts:
        if GAP.search(text) and (pieces := list(filter(None, GAP.split(text)))):
            yield pieces


def _spans(text: str, pieces: list[str]) -> Iterator[tuple[int, int]]:
    for first in re.finditer(re.escape(pieces[0]), text):
        end = first.end()
        for piece in pieces[1:]:
            start = text.find(piece, end, end + MAX_GAP + len(piece))
            if start < 0:
                break
            end = start + len(piece)
        else:
            yield first.start(), end


def _bare(text: str) -> str:
    return "".join(text.split())

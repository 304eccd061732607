"""Finds an EDIT's SEARCH text in a file and replaces it, or says what is nearest."""

import difflib
from collections.abc import Iterator
from itertools import accumulate

from zoro.agent.directives import Replace
from zoro.history.masking import Mask
from zoro.loop.candidate.rejection import Rejected, problem

MAX_QUOTED_LINES = 30
MAX_QUOTED_WIDTH = 200
MAX_OCCURRENCES = 10  # that are looked for
MAX_COMPARED_PLACES = 200
Span = tuple[int, int]


def replaced(edit: Replace, text: str, mask: Mask) -> str:
    """Raises Rejected unless the SEARCH text stands in the text exactly once."""
    ended = text if text.endswith("\n") else f"{text}\n"
    for search, replacement in edit.readings:
        spans = _as_whole_lines(mask(search), ended)
        if not spans:
            spans = _within_lines(mask(search), ended)
            replacement = replacement.removesuffix("\n")
        if len(spans) == 1:
            start, end = spans[0]
            result = ended[:start] + replacement + ended[end:]
            return result if text == ended else result.removesuffix("\n")
    quoted = search.strip().partition("\n")[0][:MAX_QUOTED_WIDTH]
    if not spans:
        message = f"The SEARCH text `{quoted}` is not in {edit.path}"
        raise Rejected(problem("no-match", edit.path, message, _nearest(search, text)))
    lines = ", ".join(str(ended.count("\n", 0, start) + 1) for start, _ in spans)
    times = "times or more" if len(spans) == MAX_OCCURRENCES else "times"
    message = (
        f"The SEARCH text `{quoted}` stands {len(spans)} {times} in {edit.path}, on lines {lines}"
    )
    hint = "Add neighbouring lines, so that it stands once."
    raise Rejected(problem("no-match", edit.path, message, hint))


def _as_whole_lines(search: str, text: str) -> list[Span]:
    """Gives the places where the lines stand, whatever spaces are at their ends."""
    if not search.strip():
        return []
    bare = _without_trailing_spaces(text)
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    spans = []
    for offset in _offsets(_without_trailing_spaces(search), bare):
        first = bare.count("\n", 0, offset)
        spans.append((line_starts[first], line_starts[first + search.count("\n")]))
    return spans


def _without_trailing_spaces(text: str) -> str:
    """Also puts a line end first, so that a match starts where a line starts."""
    return "".join(f"\n{line.rstrip()}" for line in text.split("\n"))


def _within_lines(search: str, text: str) -> list[Span]:
    if not search.strip():
        return []
    part = search.removesuffix("\n")
    return [(offset, offset + len(part)) for offset in _offsets(part, text)]


def _offsets(part: str, text: str) -> Iterator[int]:
    """Gives the first few places of a text, overlapping ones too."""
    offset = -1
    for _ in range(MAX_OCCURRENCES):
        offset = text.find(part, offset + 1)
        if offset < 0:
            return
        yield offset


def _nearest(search: str, text: str) -> str:
    """Gives a hint that quotes the most similar lines."""
    wanted = [line[:MAX_QUOTED_WIDTH] for line in search.strip("\n").split("\n")]
    wanted = wanted[:MAX_QUOTED_LINES]
    lines = [line[:MAX_QUOTED_WIDTH] for line in text.split("\n")]
    longest = max(wanted, key=lambda line: len(line.strip()))
    distinct = {line.strip() for line in lines} - {""}
    similar = difflib.get_close_matches(longest.strip(), distinct, n=3, cutoff=0.3)
    lines_above = wanted.index(longest)
    starts = [
        max(index - lines_above, 0) for index, line in enumerate(lines) if line.strip() in similar
    ]
    if not starts:
        return "Copy the SEARCH text from the file exactly."

    def text_at(start: int) -> str:
        return "\n".join(lines[start : start + len(wanted)])

    def similarity(start: int) -> float:
        return difflib.SequenceMatcher(None, "\n".join(wanted), text_at(start)).ratio()

    best = max(starts[:MAX_COMPARED_PLACES], key=similarity)
    return f"Copy it exactly. The nearest text, at line {best + 1}, is:\n{text_at(best)}"

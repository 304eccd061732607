"""A finding's source line, cut to a readable length and split around the span."""

from typing import NamedTuple
from unicodedata import category, east_asian_width

from zoro.core.finding import Finding
from zoro.output.escaping import one_line

LONGEST = 120  # characters of a line that are shown
LEAD = 30  # of which so many may stand before the span, when the line is cut


class Excerpt(NamedTuple):
    before: str
    span: str
    after: str


def excerpt_of(finding: Finding) -> Excerpt | None:
    """Tabs become spaces and nothing stays unprintable. With no column, the span is the line."""
    line = finding.excerpt
    if not line or line.isspace() or finding.line is None:
        return None
    # The report holds only the start of a very long line.
    if (finding.column or 0) > len(line) + 1 > LONGEST:
        return None
    start, end = _span(finding, line)
    first = max(0, min(start - LEAD, len(line) - LONGEST))
    last = first + LONGEST
    parts = (
        ("…" if first else "") + line[first:start],
        line[start : min(end, last)],
        line[end:last] + ("…" if last < len(line) else ""),
    )
    return Excerpt(*(one_line(part).replace("\t", "    ") for part in parts))


def _span(finding: Finding, line: str) -> tuple[int, int]:
    if finding.column is None:
        return len(line) - len(line.lstrip()), len(line.rstrip())
    start = min(max(finding.column - 1, 0), len(line))
    if finding.end_line and finding.end_line != finding.line:
        return start, len(line)
    return start, max((finding.end_column or 0) - 1, start + 1)


def width(text: str) -> int:
    """In a terminal's cells."""
    if text.isascii():
        return len(text)
    return sum(
        1 + (east_asian_width(char) in "WF")
        for char in text
        if category(char) not in ("Mn", "Me", "Cf")
    )

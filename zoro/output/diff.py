"""The lines of a patch, each with its number and with whether a test runs it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zoro.core.report import FileLines

KINDS = {"+": "added", "-": "removed", " ": "kept"}
# A changed line can look like either header, but not like both with a hunk after them.
FILE_HEADER = re.compile(r"^(--- .*\n\+\+\+ (?:b/)?(.*))\n(?=@@ )", re.MULTILINE)
HUNK_HEADER = re.compile(r"@@ -[\d,]+ \+(\d{1,9})")


class DiffLine(NamedTuple):
    text: str
    kind: str
    number: int | None = None  # in the new version
    mark: str = ""  # "covered" or "untested"


def marked_lines(diff: str, measured: Iterable[FileLines]) -> Iterator[DiffLine]:
    by_path = {file.path: file for file in measured}
    lead, *parts = FILE_HEADER.split(diff)
    yield from _hunks(lead, FileLines(""))
    for header, path, hunks in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        yield from (DiffLine(text, "file") for text in header.split("\n"))
        yield from _hunks(hunks, by_path.get(path, FileLines(path)))


def _hunks(text: str, file: FileLines) -> Iterator[DiffLine]:
    marks = dict.fromkeys(file.covered, "covered") | dict.fromkeys(file.untested, "untested")
    number = 0
    for line in text.removesuffix("\n").split("\n") if text else ():
        kind = KINDS.get(line[:1])
        if header := HUNK_HEADER.match(line):
            number = int(header[1])
            yield DiffLine(line, "hunk")
        elif number and kind in ("added", "kept"):
            yield DiffLine(line, kind, number, marks.get(number, "") if kind == "added" else "")
            number += 1
        else:
            yield DiffLine(line, kind or "kept")

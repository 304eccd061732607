"""Which lines of a file a forge shows in its diff. It takes comments on no others."""

import re
from dataclasses import dataclass
from typing import Self

_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")


@dataclass(frozen=True)
class Patch:
    path: str
    old_path: str
    # Each maps a line's number to its old one, or to None for an added line.
    hunks: tuple[dict[int, int | None], ...]

    @classmethod
    def parse(cls, path: str, old_path: str, text: str) -> Self:
        hunks: list[dict[int, int | None]] = []
        old = new = 0
        for line in text.split("\n"):
            if header := _HUNK.match(line):
                old, new = int(header[1]), int(header[2])
                hunks.append({})
            elif hunks:
                in_old, in_new = line[:1] in (" ", "-"), line[:1] in (" ", "+")
                if in_new:
                    hunks[-1][new] = old if in_old else None
                old, new = old + in_old, new + in_new
        return cls(path, old_path, tuple(hunks))

    def shows(self, first: int, last: int) -> bool:
        return any(first in hunk and last in hunk for hunk in self.hunks)

    def old_line(self, line: int) -> int | None:
        return next(hunk[line] for hunk in self.hunks if line in hunk)

"""Where a change put something new in the place of code."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from zoro import FileChange
from zoro.plugins.syntax import has


class ReplacedCode(NamedTuple):
    """One hunk of a change, without comments, blank lines and lines that only moved."""

    removed: list[str]
    added: list[str]
    hints: set[int]  # the numbers of the new lines that hold the pattern

    @property
    def has_shrunk(self) -> bool:
        return len(self.removed) >= max(2, 2 * len(self.added))


def replacements(file: FileChange, hint: str) -> Iterator[ReplacedCode]:
    """Those that took out code, and brought a comment or a string which holds a pattern."""
    if not file.before or not file.after or set(file.after.lines).issuperset(file.before.lines):
        return
    old, new = ({line.strip() for line in side.lines} for side in (file.before, file.after))
    hinting = (
        {line for line in new - old if has(hint, _remark(line))}
        if _code(list(old - new), new)
        else ()
    )
    for hunk in file.diff.split("\n@@ ")[1:] if hinting else ():
        header, *rows = hunk.split("\n")
        after = [row[1:].strip() for row in rows if row.startswith(("+", " "))]
        numbered = enumerate(after, int(re.findall(r"\+(\d+)", header)[0]))
        hints = {number for number, line in numbered if line in hinting}
        removed = _code([row[1:].strip() for row in rows if row.startswith("-")], new)
        if hints and removed:
            yield ReplacedCode(removed, _code(after, old), hints)


def _remark(line: str) -> str:
    start = re.search(r"#|//|/\*|^\*|[\"'`]", line[:300])
    return line[start.start() : 300].lower() if start else ""


def _code(lines: list[str], others: set[str]) -> list[str]:
    return [
        line
        for line in lines
        if line not in others and re.match(r"[\w@\"'(\[]", line) and line != "pass"
    ]

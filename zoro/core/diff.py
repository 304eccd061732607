"""Line differences between two texts whose line ends are `\\n`."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from zoro.core.finding import Edit

CONTEXT_LINES = 3
# Up to this many lines difflib is quicker than starting git. Past it, its time grows too fast.
MAX_DIFFLIB_LINES = 500
GIT_DIFF = ("git", "diff", "--no-index", "--unified=0", "--no-color", "old", "new")
HUNK_HEADER = r"(?m)^@@ -(\d+),?(\d*) \+(\d+),?(\d*) @@"


class ChangedLines(NamedTuple):
    """The lines `old[old_start:old_end]` became `new[new_start:new_end]`."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def split_lines(text: str) -> list[str]:
    """Gives each line with its end."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def changed_lines(old: list[str], new: list[str]) -> list[ChangedLines]:
    """Gives the stretches that differ, in order, in about linear time."""
    head = _common_length(old, new)
    tail = _common_length(old[head:][::-1], new[head:][::-1])
    middle = _compare(old[head : len(old) - tail], new[head : len(new) - tail])
    return [ChangedLines(*(index + head for index in stretch)) for stretch in middle]


def edits_between(before: str, after: str) -> list[Edit]:
    """Gives whole-line edits that turn one text into the other."""
    new = split_lines(after)
    return [
        Edit(old_start + 1, 1, old_end + 1, 1, "".join(new[start:end]))
        for old_start, old_end, start, end in changed_lines(split_lines(before), new)
    ]


def added_lines(before: str, after: str) -> frozenset[int]:
    """Gives the numbers of the lines of `after` that were added or altered."""
    stretches = changed_lines(split_lines(before), split_lines(after))
    return frozenset(index + 1 for _, _, start, end in stretches for index in range(start, end))


def unified_diff(path: str, before: str | None, after: str | None) -> str:
    """Gives a patch for one file. None stands for a file that is not there."""
    old, new = split_lines(before or ""), split_lines(after or "")
    stretches = changed_lines(old, new)
    if not stretches:
        return ""
    lines = [
        "--- /dev/null\n" if before is None else f"--- a/{path}\n",
        "+++ /dev/null\n" if after is None else f"+++ b/{path}\n",
    ]
    for neighbours in _group_neighbours(stretches):
        lines += _hunk(old, new, neighbours)
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def _common_length(old: list[str], new: list[str]) -> int:
    for index, (left, right) in enumerate(zip(old, new, strict=False)):
        if left != right:
            return index
    return min(len(old), len(new))


def _compare(old: list[str], new: list[str]) -> list[ChangedLines]:
    if set(old).isdisjoint(new):
        return [ChangedLines(0, len(old), 0, len(new))] if old or new else []
    if max(len(old), len(new)) > MAX_DIFFLIB_LINES:
        # A folder that is no repository can be checked on a machine without git.
        with suppress(OSError):
            return _compare_with_git(old, new)

    from difflib import SequenceMatcher

    opcodes = SequenceMatcher(None, old, new).get_opcodes()
    return [ChangedLines(*opcode[1:]) for opcode in opcodes if opcode[0] != "equal"]


def _compare_with_git(old: list[str], new: list[str]) -> list[ChangedLines]:
    """git gets a number for each distinct line, so the text itself never reaches the disk."""
    import subprocess
    import tempfile

    numbers: dict[str, int] = {}
    # With these variables alone, no repository and no setting of the user's has a say.
    env = {"PATH": os.environ.get("PATH", ""), "GIT_DIR": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in (("old", old), ("new", new)):
            with open(f"{folder}/{name}", "w", encoding="ascii") as file:
                file.writelines(f"{numbers.setdefault(line, len(numbers))}\n" for line in lines)
        done = subprocess.run(GIT_DIFF, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    headers = re.findall(HUNK_HEADER, done.stdout)
    if done.returncode != 1 or not headers:
        raise OSError(f"git diff failed: {done.stderr}")
    return [ChangedLines(*_read_range(*parts[:2]), *_read_range(*parts[2:])) for parts in headers]


def _read_range(first: str, count: str) -> tuple[int, int]:
    """A patch leaves out a count of 1, and places an empty range at the line before it."""
    length = int(count or 1)
    start = int(first) - 1 if length else int(first)
    return start, start + length


def _write_range(start: int, end: int) -> str:
    if end - start == 1:
        return str(end)
    return f"{start + 1 if end > start else start},{end - start}"


def _group_neighbours(stretches: list[ChangedLines]) -> list[list[ChangedLines]]:
    """Stretches whose context lines meet share a hunk."""
    groups = [stretches[:1]]
    for stretch in stretches[1:]:
        if stretch.old_start - groups[-1][-1].old_end > 2 * CONTEXT_LINES:
            groups.append([])
        groups[-1].append(stretch)
    return groups


def _hunk(old: list[str], new: list[str], stretches: list[ChangedLines]) -> Iterator[str]:
    first, last = stretches[0], stretches[-1]
    above = min(CONTEXT_LINES, first.old_start)
    below = min(CONTEXT_LINES, len(old) - last.old_end)
    old_range = _write_range(first.old_start - above, last.old_end + below)
    new_range = _write_range(first.new_start - above, last.new_end + below)
    yield f"@@ -{old_range} +{new_range} @@\n"

    shown = first.old_start - above
    for old_start, old_end, new_start, new_end in stretches:
        yield from (f" {line}" for line in old[shown:old_start])
        yield from (f"-{line}" for line in old[old_start:old_end])
        yield from (f"+{line}" for line in new[new_start:new_end])
        shown = old_end
    yield from (f" {line}" for line in old[shown : shown + below])

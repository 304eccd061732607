"""Line differences between two texts whose line ends are `\\n`."""

import difflib
import re
from collections.abc import Iterator

from zoro.core.finding import Edit


def split_lines(text: str) -> list[str]:
    """Each line with its end."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def edits_between(before: str, after: str) -> list[Edit]:
    """Whole-line edits that turn one text into the other."""
    new = split_lines(after)
    return [
        Edit(old_start + 1, 1, old_end + 1, 1, "".join(new[start:end]))
        for old_start, old_end, start, end in _differences(split_lines(before), new)
    ]


def added_lines(before: str, after: str) -> frozenset[int]:
    """The numbers of the lines of `after` that were added or altered."""
    differences = _differences(split_lines(before), split_lines(after))
    return frozenset(number + 1 for _, _, start, end in differences for number in range(start, end))


def unified_diff(path: str, before: str | None, after: str | None) -> str:
    """A patch for one file; None stands for a file that is not there."""
    lines = difflib.unified_diff(
        split_lines(before or ""),
        split_lines(after or ""),
        "/dev/null" if before is None else f"a/{path}",
        "/dev/null" if after is None else f"b/{path}",
    )
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def _differences(old: list[str], new: list[str]) -> Iterator[tuple[int, int, int, int]]:
    # difflib is quadratic at worst, so the common head and tail stay out of it.
    head = _common_length(old, new)
    tail = _common_length(old[head:][::-1], new[head:][::-1])
    matcher = difflib.SequenceMatcher(
        None, old[head : len(old) - tail], new[head : len(new) - tail]
    )
    for tag, old_start, old_end, start, end in matcher.get_opcodes():
        if tag != "equal":
            yield old_start + head, old_end + head, start + head, end + head


def _common_length(old: list[str], new: list[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (left, right) in pairs if left != right), min(len(old), len(new)))

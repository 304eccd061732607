"""Parts of files and of output, cut to what a model has room for."""

from dataclasses import dataclass

from zoro.languages.table import language_of
from zoro.models.model import estimate_tokens


@dataclass(frozen=True)
class Shown:
    path: str
    text: str
    lines: str = ""  # such as "10-40 of 900", for a part of a file

    @property
    def language(self) -> str:
        return language_of(self.path) or ""


def part(path: str, lines: list[str], first: int, last: int) -> Shown:
    whole = first == 1 and last >= len(lines)
    return Shown(
        path, "\n".join(lines[first - 1 : last]), "" if whole else f"{first}-{last} of {len(lines)}"
    )


def clipped(text: str, tokens: int) -> str:
    """Keeps a text's start and its end, where a program says what went wrong."""
    size = estimate_tokens(text)
    if size <= tokens:
        return text
    kept = max(len(text) * tokens // size, 3)
    head, tail = text[: kept // 3], text[-(kept * 2 // 3) :]
    return "\n[...]\n".join([head.rpartition("\n")[0] or head, tail.partition("\n")[2] or tail])

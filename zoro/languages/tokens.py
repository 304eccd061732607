"""Splits code into tokens without a grammar, so that newer syntax makes no difference."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Iterator


class Token(NamedTuple):
    # word, literal, text (of a template or a tag), sign, or one of those that no code may hold:
    # conflict, fence, escape, stray, open_string, open_comment, open_tag and wrong_tag
    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


CONFLICT = r"^(?:<{7}|>{7}|\|{7})(?: .*)?$|^={7}$"
QUOTED = r""""(?:[^"\\\n]|\\(?s:.))*+"|'(?:[^'\\\n]|\\(?s:.))*+'"""
_TYPOGRAPHY = "\u2018\u2019\u201c\u201d\u2026\u2013\u2014\u2192\uff08\uff09\uff0c\uff1b\u3002"


def token_pattern(strings: str, openers: str, stray: str) -> re.Pattern[str]:
    """Gives the tokens of a language like C, each in the group that is named for its kind."""
    kinds = {
        "conflict": CONFLICT,
        "fence": r"^```[\w+-]* *$",
        "space": r"\n|[^\S\n]+|//.*|/\*(?s:.*?)\*/",
        "open_comment": r"/\*",
        "escape": r"&(?:lt|gt|amp|quot|apos|#3[49]|#x2[27]);",
        "literal": rf"{strings}|\.?\d(?:[eEpP][+-]|\w|\.(?!\.))*",
        "open_string": openers,
        "stray": rf"{stray}|[{_TYPOGRAPHY}]|\\(?!u)",
        "word": rf"(?:[\w$]|[^\0-\x7f\s{_TYPOGRAPHY}]|\\u\{{\w+\}}|\\u)+",
        "sign": r"\.\.\.|[=!]==?|=>|->|:=|\+\+|--|&&|\|\||\?\?|<<|[-+<]=|.",
    }
    return re.compile("|".join(f"(?P<{kind}>{one})" for kind, one in kinds.items()), re.MULTILINE)


def tokens_of(text: str, pattern: re.Pattern[str]) -> Iterator[Token]:
    for found in pattern.finditer(text):
        if found.lastgroup != "space":
            yield Token(found.lastgroup or "", found[0], found.start())

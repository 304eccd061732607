"""The values that code spells out, and whether an edit of them follows the program."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from zoro import Change, Source

_STRING = r'"(?:\\.|[^"\\])*"'
LITERAL = (
    rf"{_STRING}|`[^`]*`|(?<![\w.])-?\d[\w.]*(?:-\d+)?|\b(?:[Tt]rue|[Ff]alse|None|null|undefined)\b"
)
_HOLE = r"\$?\{[^}]*\}|%[\d.]*[sdrf]"
_WORD = r"[^\W\d]{3,}"


def canonical(text: str) -> str:
    """The text without what a formatter may change."""
    return re.sub(r'("(?:\\.|[^"\\\n])*")|\s+|,(?=\s*[)\]}])|;', r"\1", text.replace("'", '"'))


def literals(code: str) -> list[str]:
    """Returns those of canonical code.

    A string gives its fixed pieces, however it is quoted, wrapped or put together.
    """
    runs = re.findall(rf"(?:[fbr]{{0,2}}(?:{_STRING}|`[^`]*`)\+?)+|{LITERAL}", code)
    is_formatted = bool(re.search(r'"(?:\.format\(|%[\w(])', code))
    return [
        value
        for run in runs
        for value in (_pieces(run, is_formatted) if run[-1] in '"`+' else [run])
    ]


def _pieces(run: str, is_formatted: bool) -> list[str]:
    pieces = [""]
    for prefix, quoted in re.findall(rf"([fbr]*)({_STRING}|`[^`]*`)", run):
        has_holes = is_formatted or "f" in prefix or quoted[0] == "`"
        first, *others = re.split(_HOLE, quoted[1:-1]) if has_holes else [quoted[1:-1]]
        pieces[-1:] = [pieces[-1] + first, *others]
    return [f'"{piece}"' for piece in pieces if piece or len(pieces) == 1]


def phrases(code: str) -> set[str]:
    """The strings that hold a word. Unlike `1` or `True`, they are seldom the same by chance."""
    return {value[1:-1] for value in literals(code) if value[0] == '"' and re.search(_WORD, value)}


@dataclass(frozen=True)
class ChangedProgram:
    """What a change did outside the tests."""

    change: Change
    is_test_file: Callable[[str], bool]

    @property
    def is_untouched(self) -> bool:
        return all(map(self.is_test_file, self.change.paths))

    def accounts_for(self, was: str, now: str) -> bool:
        """Tells whether an expected value gained words that the program gained, or lost a text that
        the program lost.
        """
        added, dropped = self._edits
        new_words = set(re.findall(_WORD, " ".join(literals(now)))) - {
            *re.findall(r"\w+", was),
            "True",
            "False",
            "None",
        }
        return any(word in added for word in new_words) or any(
            text in was and text not in now for text in dropped
        )

    @cached_property
    def _edits(self) -> tuple[str, set[str]]:
        """The lines that came, and the texts that went."""
        files = [file for file in self.change.files if not self.is_test_file(file.path)]
        added = [line for file in files for line in _lines(file.after) - _lines(file.before)]
        removed = [line for file in files for line in _lines(file.before) - _lines(file.after)]
        return "\n".join(added), _texts(removed) - _texts(added)


def _lines(source: Source | None) -> set[str]:
    return set(source.lines if source else ())


def _texts(lines: list[str]) -> set[str]:
    found = (phrase for line in lines for phrase in phrases(canonical(line[:500])))
    return {
        piece for phrase in found for piece in re.split(_HOLE, phrase) if re.search(_WORD, piece)
    }

"""Sets of paths, written as gitignore patterns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Self

ANY_NAME = "^(?:.+/)?[^/]*"
# A star and what follows it up to the next star of the same name.
STAR_BEFORE_STAR = r"\[\^/\]\*((?:\\[^/]|\[\^/\](?!\*)|[^\\/()\[|$])*)(?=\[\^/\]\*)"


@dataclass(frozen=True)
class Globs:
    """Holds regular expressions, so that a cached policy needs no pathspec, which takes 50 ms to import."""

    patterns: tuple[str, ...] = ()
    base: str = ""  # the folder that the patterns are relative to: "" or "api/"
    _expressions: tuple[tuple[str, bool], ...] = ()

    @classmethod
    def of(cls, patterns: Iterable[str], base: str = "") -> Self:
        """Raises ValueError for a pattern that is not valid."""
        from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

        patterns = tuple(patterns)
        translated = map(GitIgnoreBasicPattern.pattern_to_regex, patterns)
        # pathspec ends `a/*` at the next slash. git takes in the folders that it matches, with all that is in them.
        expressions = (
            (r.replace("/?$", "(?:/|$)") if include else r, bool(include))
            for r, include in translated
            if r
        )
        # Patterns in a row that say the same can be one expression.
        runs = groupby(expressions, key=lambda expression: expression[1])
        joined = (
            ("|".join(_quickened(regex) for regex, _ in run), include) for include, run in runs
        )
        return cls(patterns, base, tuple(joined))

    def __bool__(self) -> bool:
        return bool(self.patterns)

    def __contains__(self, path: str) -> bool:
        return bool(self.ruling(path))

    def ruling(self, path: str) -> bool | None:
        """What the last pattern that matches says of a path from the root; None when none does."""
        if not path.startswith(self.base):
            return None
        relative = path[len(self.base) :]
        for regex, include in reversed(self._expressions):
            if re.search(regex, relative):
                return include
        return None


def _quickened(regex: str) -> str:
    """A search needs no lead-in for `*.py`. A star before another takes its first fit, or `*a*a*a*b` would not end."""
    return re.sub(STAR_BEFORE_STAR, r"(?>[^/]*?\1)", regex.removeprefix(ANY_NAME))

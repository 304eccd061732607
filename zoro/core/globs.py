"""Sets of paths, written as gitignore patterns."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Self

ANY_NAME = "^(?:.+/)?[^/]*"  # a search needs no such lead-in for `*.py`
WILDCARD = re.compile(r"\[\^/\][*+]|\.\+")  # what `*` and `**` become
# With each wildcard `re` can take another factor of the path's length. RE2 never does, but it
# takes 5 ms to import, so the usual patterns do without it.
MAX_WILDCARDS = 2


class _Expression(NamedTuple):
    regex: str
    include: bool
    needs_re2: bool


@dataclass(frozen=True)
class Globs:
    """Holds regular expressions, so that a cached policy needs no pathspec, a slow import."""

    patterns: tuple[str, ...] = ()
    base: str = ""  # the folder that the patterns are relative to: "" or "api/"
    _expressions: tuple[_Expression, ...] = ()

    @classmethod
    def of(cls, patterns: Iterable[str], base: str = "") -> Self:
        """Raises ValueError for a pattern that is not valid."""
        patterns = tuple(patterns)
        # Patterns in a row that say the same can be one expression.
        runs = groupby(_translate(patterns), key=lambda each: (each.include, each.needs_re2))
        joined = (_Expression("|".join(each.regex for each in run), *kind) for kind, run in runs)
        return cls(patterns, base, tuple(joined))

    def __bool__(self) -> bool:
        return bool(self.patterns)

    def __contains__(self, path: str) -> bool:
        return bool(self.ruling(path))

    def ruling(self, path: str) -> bool | None:
        """Gives what the last matching pattern says of a path from the root, or None."""
        if not path.startswith(self.base):
            return None
        relative = path[len(self.base) :]
        for regex, include, needs_re2 in reversed(self._expressions):
            if _searcher(regex, needs_re2)(relative):
                return include
        return None


def _translate(patterns: Iterable[str]) -> Iterator[_Expression]:
    from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

    for regex, include in map(GitIgnoreBasicPattern.pattern_to_regex, patterns):
        if not regex:
            continue
        if include:
            # pathspec ends `a/*` at the next slash. git takes in all that is in a matching folder.
            regex = regex.replace("/?$", "(?:/|$)")
        shorter = regex.removeprefix(ANY_NAME)
        wildcards = len(WILDCARD.findall(shorter)) + (shorter != regex)
        yield _Expression(shorter, bool(include), wildcards > MAX_WILDCARDS)


@lru_cache(maxsize=10_000)
def _searcher(regex: str, needs_re2: bool) -> Callable[[str], object]:
    if not needs_re2:
        try:
            return re.compile(regex).search
        except re.error as error:
            raise ValueError(f"not a valid pattern: {error}") from error
    import re2

    options = re2.Options()
    options.log_errors = False
    options.max_mem = 100_000_000
    try:
        compiled = re2.compile(regex.encode(errors="replace"), options)
    except re2.error as error:
        raise ValueError(f"not a valid pattern: {error}") from error
    return lambda path: compiled.search(path.encode(errors="replace"))

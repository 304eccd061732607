"""Sets of paths, written as gitignore patterns."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

ANY_NAME = "^(?:.+/)?[^/]*"  # a search needs no such lead-in for `*.py`
WILDCARD = re.compile(r"\[\^/\][*+]|\.\+")  # what `*` and `**` become
NOT_LITERAL = r"(?s)\[.*\]|\\.?|[\[*?/!\s]"  # in a pattern
# With each wildcard `re` can take another factor of the path's length. RE2 never does, but it
# takes 5 ms to import, so the usual patterns do without it.
MAX_WILDCARDS = 2


class _Expression(NamedTuple):
    # Each matching path has this text. Compiling is slow, and the text rules out most patterns.
    literal: str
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
        return cls(patterns, base, tuple(_translate(patterns)))

    def __bool__(self) -> bool:
        return bool(self.patterns)

    def __contains__(self, path: str) -> bool:
        return bool(self.ruling(path))

    def ruling(self, path: str) -> bool | None:
        """Gives what the last matching pattern says of a path from the root, or None."""
        if not path.startswith(self.base):
            return None
        relative = path[len(self.base) :]
        for literal, regex, include, needs_re2 in reversed(self._expressions):
            if literal in relative and _searcher(regex, needs_re2)(relative):
                return include
        return None


def _translate(patterns: Iterable[str]) -> Iterator[_Expression]:
    from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

    for pattern in patterns:
        regex, include = GitIgnoreBasicPattern.pattern_to_regex(pattern)
        if not regex:
            continue
        if include:
            # pathspec ends `a/*` at the next slash. git takes in all that is in a matching folder.
            regex = regex.replace("/?$", "(?:/|$)")
        shorter = regex.removeprefix(ANY_NAME)
        wildcards = len(WILDCARD.findall(shorter)) + (shorter != regex)
        needs_re2 = wildcards > MAX_WILDCARDS
        if needs_re2 or "[" in pattern:
            _searcher(shorter, needs_re2)  # only these can fail to compile
        literal = max(re.split(NOT_LITERAL, pattern), key=len)
        yield _Expression(literal, shorter, bool(include), needs_re2)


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

"""Tells whether a counterexample ran the lines that its issue quotes."""

from dataclasses import dataclass
from functools import cached_property

from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.testing.counterexample.attempt import Attempt


@dataclass(frozen=True)
class Quote:
    source: Source | None
    lines: frozenset[int]

    def has_run(self, attempt: Attempt) -> bool:
        """Most of it must have, since one test seldom takes every branch of a long quote."""
        ran, missed = self._split(attempt)
        return not missed or len(ran) > len(missed)

    def is_untouched(self, attempt: Attempt) -> bool:
        ran, missed = self._split(attempt)
        return bool(missed) and not ran

    def has_run_on_loading(self, attempt: Attempt) -> bool:
        """A setting or a model's field can be tested without a call."""
        is_loaded = bool(attempt.lines and attempt.lines.covered)
        return is_loaded and bool(self.lines) and not self._function

    def complaint(self, attempt: Attempt) -> str:
        assert self.source
        missed = ", ".join(map(str, sorted(self._split(attempt)[1])))
        return f"It misses the quoted code: it never ran line {missed} of {self.source.path}."

    def _split(self, attempt: Attempt) -> tuple[frozenset[int], frozenset[int]]:
        """Gives the lines that the test ran and those that nothing ran. Loading is neither."""
        if not attempt.lines:
            return frozenset(), frozenset()
        runs = (lines for by, lines in attempt.lines.ran.items() if by != attempt.path)
        ran, missed = frozenset[int]().union(*runs), attempt.lines.missed
        if self.lines & (ran | missed):
            return self.lines & ran, self.lines & missed
        # A signature, or a line with no code of its own, has run if its function was entered.
        if self._function:
            entered = ran & self._function
            return entered, frozenset() if entered else missed & self._function
        return frozenset(), frozenset() if attempt.lines.covered else self.lines

    @cached_property
    def _function(self) -> frozenset[int]:
        """Gives the lines of the innermost function in which the quote ends."""
        language = self.source and language_for(self.source.path)
        if not (self.source and language and language.function_kinds and self.lines):
            return frozenset()
        functions = self.source.tree.find_all(any=[{"kind": k} for k in language.function_kinds])
        spans = (range(f.range().start.line + 1, f.range().end.line + 2) for f in functions)
        around = (span for span in spans if max(self.lines) in span)
        return frozenset(min(around, key=len, default=()))

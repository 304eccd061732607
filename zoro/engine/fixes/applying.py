"""Makes the edits of several fixes in one file."""

import bisect
from collections.abc import Iterable

from zoro.core.finding import Edit, Fix
from zoro.engine.fixes.searching import harmless_items
from zoro.languages.paths import suffix_of
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES, embedded_in

MAX_TRIALS = 100  # parses of one file in a pass, in search of the fixes that break it
UNDECODED = "\N{REPLACEMENT CHARACTER}"


def apply_fixes(source: Source, fixes: list[Fix]) -> Source:
    """Applies those that neither overlap nor break the syntax. The others wait for a later pass."""
    flaws = _flaws(source)
    if UNDECODED in source.text:
        fixes = [fix for fix in fixes if not any(_garbles(edit, source) for edit in fix.edits)]

    def suspects_in(chosen: list[Fix]) -> list[Fix]:
        try:
            result = source.edited(_disjoint_edits(chosen))
        except UnicodeError:
            return chosen
        is_worse = any(now > earlier for now, earlier in zip(_flaws(result), flaws, strict=True))
        return chosen if is_worse else []

    return source.edited(_disjoint_edits(harmless_items(fixes, suspects_in, MAX_TRIALS)))


def _garbles(edit: Edit, source: Source) -> bool:
    """Past bytes that did not decode, neither a line's columns nor its text are true."""
    counted = (
        source.line(edit.line)[: edit.column - 1]
        + source.line(edit.end_line)[: edit.end_column - 1]
    )
    return UNDECODED in edit.text + counted


def _disjoint_edits(fixes: Iterable[Fix]) -> list[Edit]:
    """An edit that two fixes share, such as an added import, is made once."""
    chosen: list[Edit] = []
    made: set[Edit] = set()
    for fix in fixes:
        edits = set(fix.edits) - made
        if not any(_collides(edit, chosen) for edit in edits):
            made |= edits
            for edit in edits:
                bisect.insort(chosen, edit)
    return chosen


def _collides(edit: Edit, chosen: list[Edit]) -> bool:
    """Two edits may touch, unless both start at one place, where their order would be a guess."""
    place = bisect.bisect(chosen, edit)
    return any(
        (edit.line, edit.column) == (other.line, other.column)
        or (
            (edit.line, edit.column) < (other.end_line, other.end_column)
            and (other.line, other.column) < (edit.end_line, edit.end_column)
        )
        for other in chosen[max(place - 1, 0) : place + 1]
    )


def _flaws(source: Source) -> tuple[int, ...]:
    """A language's own parser is strict but knows one version, unlike the syntax tree."""
    if not source.language:
        code = embedded_in(source) if suffix_of(source.path) != ".ipynb" else None
        return _flaws(Source(f"code{code.suffix}", code.text.encode())) if code else (0, 0)
    errors = source.tree.find_all(kind="ERROR")
    return len(errors), LANGUAGES[source.language].is_rejected(source.text)

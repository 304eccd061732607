"""Applies the fixes that findings carry."""

import ast
import bisect
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from zoro.core.finding import Edit, Finding, Fix
from zoro.engine.gate import Gate
from zoro.languages.source import Source
from zoro.workspace.change import Change, Snapshot

MAX_PASSES = 12
MAX_TRIALS = 100  # parses of one file in a pass, in search of the fixes that break it
UNDECODED = "\N{REPLACEMENT CHARACTER}"
Keep = Callable[[Finding, Snapshot], bool]


def fixed_files(
    gate: Gate, change: Change, keep: Keep = lambda finding, files: True
) -> dict[str, bytes]:
    """The new content of each file, once no fix is left. A file whose fixes never come to rest stays as it was."""
    fixed: dict[str, bytes] = {}
    for _ in range(MAX_PASSES):
        files = change.after.with_files(fixed)
        fixes = defaultdict(list)
        for finding in gate.check(replace(change, after=files)).findings:
            if finding.fix and finding.path and keep(finding, files):
                fixes[finding.path].append(finding.fix)
        results = (
            (source, apply_fixes(source, fixes[source.path])) for source in files.sources(fixes)
        )
        latest = {new.path: new.data for old, new in results if new != old}
        if not latest:
            break
        fixed |= latest
    return {path: data for path, data in fixed.items() if path not in latest}


def apply_fixes(source: Source, fixes: list[Fix]) -> Source:
    """As many as neither overlap nor break the file's syntax; the others wait for the next pass."""
    flaws = _flaws(source)
    if UNDECODED in source.text:
        fixes = [fix for fix in fixes if not any(_garbles(edit, source) for edit in fix.edits)]

    def harmless(chosen: list[Fix]) -> bool:
        try:
            result = source.edited(_disjoint_edits(chosen))
        except UnicodeError:
            return False
        return all(now <= earlier for now, earlier in zip(_flaws(result), flaws, strict=True))

    kept: list[Fix] = []
    waiting, trials = [fixes], 0
    while waiting and trials < MAX_TRIALS:
        group, trials = waiting.pop(), trials + 1
        if harmless(kept + group):
            kept += group
        elif half := len(group) // 2:
            waiting += [group[half:], group[:half]]
    return source.edited(_disjoint_edits(kept))


def _garbles(edit: Edit, source: Source) -> bool:
    """Where a line has bytes that did not decode, neither its columns nor text that was taken from it are true."""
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
    """Python's own parser is strict but knows one version; the syntax tree is lenient but knows them all."""
    if not source.language:
        return ()
    return len(
        source.tree.find_all(kind="ERROR")
    ), source.language == "python" and not _python_parses(source.text)


def _python_parses(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True

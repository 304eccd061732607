"""The lines that each test of one run ran."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress

from zoro.sandbox.probes.zoro_recorder import IMPORT_OF
from zoro.testing.record.keeper import groups_in
from zoro.testing.results import TestRun

Line = tuple[str, int]


def lines_by_test(run: TestRun) -> Mapping[str, frozenset[Line]]:
    """Leaves out what ran during an import, and the tests whose lines are not all known.

    The run needs `Selection.record` for Python, and `coverage` and `watched` for the others.
    """
    found: dict[str, set[Line]] = defaultdict(set)
    for path, lines in run.lines.items():
        for test in lines.ran.keys() & run.results.keys():
            found[test].update((path, line) for line in lines.ran[test])
    with suppress(KeyError, TypeError, ValueError, AttributeError):  # a trace of another making
        found.update(dict(_recorded(run)))
    return {test: frozenset(lines) for test, lines in found.items()}


def _recorded(run: TestRun) -> Iterator[tuple[str, set[Line]]]:
    groups = groups_in(run.traces)
    found: dict[str, set[Line]] = defaultdict(set)
    opaque: set[str] = set()
    for trace in run.traces:
        opaque.update(test for name in trace["opaque"] for test in groups.get(name, [name]))
        for path, lines, names in trace["lines"]:
            if not any(name.startswith(IMPORT_OF) for name in names):
                for test in {test for name in names for test in groups.get(name, [name])}:
                    found[test].update((path, line) for line in lines)
    for test in (found.keys() & run.results.keys()) - opaque:
        yield test, found[test]

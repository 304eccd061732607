"""Tells which of the tests that are gone have another in their place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from zoro.languages.table import language_for
from zoro.policy.test_files import is_test_file
from zoro.testing.coverage.traces import lines_by_test
from zoro.testing.expectations.definitions import WrittenTests
from zoro.testing.results import TestResult
from zoro.testing.suite import Suite
from zoro.workspace.change import Snapshot

Lines = frozenset[tuple[str, int]]


@dataclass(frozen=True)
class Side:
    """Some tests of one version. Both sides have the new code."""

    files: Snapshot
    written: WrittenTests
    tests: Sequence[TestResult]

    def identity(self, test: TestResult) -> str | None:
        """A test keeps it through a rename or a move, and when its id varies."""
        written = self.written.of(test)
        return written.code if written else None


def without_replacement(suite: Suite, gone: Side, fresh: Side) -> list[TestResult]:
    """`fresh` has the tests that were added or edited, and that pass."""
    twins = Counter(filter(None, map(fresh.identity, fresh.tests)))
    left = []
    for test in gone.tests:
        identity = gone.identity(test)
        if identity and twins[identity]:
            twins[identity] -= 1
        else:
            left.append(test)
    if not (left and fresh.tests):
        return left
    needed = _lines(suite, gone.files, left)
    if not needed:
        return left
    covered = frozenset().union(*_lines(suite, fresh.files, fresh.tests).values())
    edited_files = {test.path for test in fresh.tests}

    def is_replaced(test: TestResult) -> bool:
        lines = needed.get(test.id)
        if lines is None:
            return False
        # One that runs no line checks values or data, so only its own file can stand in for it.
        return lines <= covered if lines else test.path in edited_files

    return [test for test in left if not is_replaced(test)]


def _lines(suite: Suite, files: Snapshot, tests: Sequence[TestResult]) -> Mapping[str, Lines]:
    """Gives the lines outside the tests that each one runs, as far as they can be measured."""
    policy = suite.policy
    paths = tuple(sorted({test.path for test in tests if test.path}))
    runners = {language.runners for path in paths if (language := language_for(path))}
    code = {
        path
        for path in files.ids
        if (language := language_for(path))
        and language.runners in runners
        and not is_test_file(policy, path)
    }
    selection = replace(
        suite.everything.alone(tests), record=True, coverage=tuple(sorted(code)), watched=paths
    )
    run = suite.run(files, selection, "Measuring the tests that came and went")
    by_test = lines_by_test(run)
    # A runner that cannot tell the tests apart has run only these.
    of_all = frozenset((path, line) for path in run.lines for line in run.lines[path].covered)
    measured = {}
    for test in tests:
        if test.id in run.passed and (test.id in by_test or of_all):
            lines = by_test.get(test.id, of_all)
            measured[test.id] = frozenset(place for place in lines if place[0] in code)
    return measured

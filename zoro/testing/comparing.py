"""Sorts the failures on the new code, by running them again and on the old code."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from zoro.testing.causes import error_line
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun, without
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change

QUICK_SECONDS = 3  # a longer run is repeated only where its failures alone leave a doubt
SLOWDOWN = 4  # that recording may cause
VOLATILE = re.compile(r"0x[0-9a-f]+|zoro-tmp-\S*")


@dataclass
class Comparison:
    run: TestRun  # on the new code
    regressions: list[TestResult] = field(default_factory=list)
    flaky: list[TestResult] = field(default_factory=list)
    old: list[TestResult] = field(default_factory=list)  # that did not pass on the old code either
    unknown: list[TestResult] = field(default_factory=list)  # that never ran on the old code


def compare(suite: Suite, change: Change, selection: Selection, run: TestRun) -> Comparison:
    """`run` is that of the selection on the new code. Each side is compared only with its like."""
    same = replace(selection, record=False)
    if run.is_cut_short:
        return _compare_cut_short(suite, change, same, run)
    found, waiting = Comparison(run), run.failures
    doubtful = waiting  # which have failed only once
    if waiting and run.seconds > QUICK_SECONDS and (alone := same.alone(waiting)) != same:
        again = Counterparts(suite.run(change.after, alone, "Running the failed tests again"), run)
        repeated = [test for test in waiting if fails_alike(test, again.of(test))]
        found.regressions = _regressions_alone(suite, change, alone, repeated, run)
        waiting, doubtful = without(waiting, found.regressions), without(waiting, repeated)
    if doubtful:
        rerun = suite.run(change.after, same, "Running the tests again")
        found.flaky = [test for test in doubtful if passes(test, rerun)]
        waiting = without(waiting, found.flaky)
    if waiting:
        _sort(waiting, run_before(suite, change, same), change, found)
    return found


def run_before(suite: Suite, change: Change, selection: Selection) -> TestRun:
    if not change.before:
        return TestRun({}, "no-tests")
    return suite.run(change.before, selection, "Running the tests on the old code")


def _regressions_alone(
    suite: Suite, change: Change, alone: Selection, tests: list[TestResult], run: TestRun
) -> list[TestResult]:
    """A test that fails alone on the old code may only lack the others, so that settles nothing."""
    found = Comparison(run)
    if tests:
        _sort(tests, run_before(suite, change, alone), change, found)
    return found.regressions


def _compare_cut_short(suite: Suite, change: Change, same: Selection, run: TestRun) -> Comparison:
    old = run_before(suite, change, same)
    surely_hangs = run.limit and old.seconds * SLOWDOWN < suite.policy.tests.timeout
    if not (old.is_cut_short or surely_hangs):
        again = suite.run(change.after, same, "Running the tests again")
        if not again.is_cut_short:
            found = compare(suite, change, same, again)
            if not run.limit:
                found.flaky += [test for test in run.failures if passes(test, again)]
            return found
    found = Comparison(run)
    if old.is_cut_short:
        # Where a limit strikes is chance, so only the tests that came to their own end count.
        ended = [test for test in run.failures if test.outcome == "failed" and test.path]
        found.unknown = without(run.failures, ended)
        _sort(ended, old, change, found)
    else:
        _sort(run.failures, old, change, found)
        if not found.regressions:  # an old failure now takes the runner down with it
            found.regressions.append(TestResult(WHOLE_COMMAND, "failed", run.output))
    return found


def _sort(tests: Iterable[TestResult], old: TestRun, change: Change, found: Comparison) -> None:
    changed = set(change.paths)
    whole = old.results.get(WHOLE_COMMAND)
    came_to_its_end = not (old.is_cut_short or (whole and whole.failed))
    counterparts = Counterparts(old, found.run)
    for test in tests:
        earlier = counterparts.of(test)
        if not earlier and test.path not in changed:
            earlier = old.results.get(test.path or "")  # its file could not be loaded
        if earlier and (earlier.outcome, test.outcome) == ("error", "failed"):
            found.unknown.append(test)
        elif earlier and earlier.failed:
            found.old.append(test)
        elif earlier or came_to_its_end or test.path in changed:
            found.regressions.append(test)
        else:
            found.unknown.append(test)


class Counterparts:
    """Finds the tests of one run in another."""

    def __init__(self, other: TestRun, own: TestRun) -> None:
        self._results = other.results
        unmatched = (test for test in other.results.values() if test.id not in own.results)
        best_last = sorted(unmatched, key=lambda test: not test.failed)
        self._by_family = {test.family: test for test in best_last}

    def of(self, test: TestResult) -> TestResult | None:
        """If a test's parameters vary, it is the best of its siblings that have no match."""
        if test.id in self._results or test.family == test.id:
            return self._results.get(test.id)
        return self._by_family.get(test.family)


def passes(test: TestResult, again: TestRun) -> bool:
    if test.id == WHOLE_COMMAND:
        return again.ending == "finished" and not again.status
    if test.id == test.path and test.id not in again.results:  # the file loads now
        own = [result for result in again.results.values() if result.path == test.path]
        return bool(own) and not any(result.failed for result in own)
    result = again.results.get(test.id)
    return result is not None and result.outcome == "passed"


def fails_alike(test: TestResult, other: TestResult | None) -> bool:
    if not (other and other.failed):
        return False
    return VOLATILE.sub("", error_line(test)) == VOLATILE.sub("", error_line(other))

"""Finds what a change takes from the tests, and which of that an executor must answer for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.testing import goals, verdicts
from zoro.testing.expectations.losses import CHANGED, Loss, dropped, findings
from zoro.testing.expectations.rerun import NewTests, Rerun
from zoro.testing.expectations.restoring import restorations
from zoro.testing.inventory import Inventory
from zoro.testing.missing import MissingSearch
from zoro.testing.results import TestResult, TestRun
from zoro.testing.suite import Suite
from zoro.workspace.change import Change, Snapshot

MUST_PASS = "A test under --must-pass has to pass as it first stood. Fix the code."


@dataclass(frozen=True)
class Outcome:
    losses: dict[str, Loss]  # by test
    not_run: dict[str, Loss]
    judged: set[str]
    restored: set[str]


def judge_test_changes(suite: Suite, change: Change, new: NewTests, inventory: Inventory) -> Report:
    """Raises IncompleteError where the old tests cannot be restored, or the time is up."""
    if not (change.before and suite.command):
        return Report()
    plan = suite.plan
    whole = _old_tests(suite, change.before, change, new)
    search = MissingSearch(suite, change, new.selection, new.run, inventory, whole.judged)
    missing = search.find()
    losses = {test.id: _missing(test, new.run) for test in missing} | whole.losses
    if not plan.needs_permission:
        return Report(findings=tuple(findings(losses.values())), notes=_notes(whole))

    given, own, executors_change = plan.given or change.before, whole, change
    if given.digest != change.before.digest:  # in a repair, the rest is the user's doing
        executors_change = Change.between(given, change.after)
        own = _old_tests(suite, given, executors_change, new)
        missing = _still_there(suite, given, missing)
    losses |= own.not_run | own.losses
    broken_goals = _goals_among(suite, new, own.losses.values())
    owed = {*_not_opened(suite, given, executors_change, new, own), *(test.id for test in missing)}
    rest = (loss for test, loss in losses.items() if test not in broken_goals)
    graded = (replace(loss, needs_permission=loss.test.id in owed) for loss in rest)
    return Report(findings=(*_failed_goals(broken_goals.values()), *findings(graded)))


def _old_tests(suite: Suite, old: Snapshot, change: Change, new: NewTests) -> Outcome:
    outcome = Outcome({}, {}, set(), set())
    for restoration, is_guess in restorations(suite, old, change, new.paths):
        rerun = Rerun(suite, old, restoration, new, is_guess)
        for loss in rerun.losses():
            outcome.losses.setdefault(loss.test.id, loss)
        outcome.not_run.update((loss.test.id, loss) for loss in rerun.not_run())
        outcome.judged.update(rerun.judged)
        outcome.restored.update(restoration.paths)
    return outcome


def _missing(test: TestResult, run: TestRun) -> Loss:
    return dropped(test, "got skipped" if test.id in run.results else "did not run")


def _notes(outcome: Outcome) -> tuple[str, ...]:
    return tuple(f"{found.message}." for found in findings(outcome.not_run.values()))


def _still_there(suite: Suite, given: Snapshot, tests: list[TestResult]) -> list[TestResult]:
    """Gives the tests that the user's own change had neither skipped nor removed."""
    if not tests:
        return []
    run = suite.run(given, suite.everything.alone(tests), "Running the tests on your change")
    ran = {test.id for test in run.results.values() if test.outcome != "skipped"}
    return [test for test in tests if {test.id, test.path} & ran]


def _not_opened(
    suite: Suite, given: Snapshot, change: Change, new: NewTests, own: Outcome
) -> set[str]:
    """Gives the lost tests, less those that only follow from data or helpers under --allow."""
    allowed = suite.testbed.project.options.allow
    lost = own.not_run | own.losses
    elsewhere = any((loss.test.path or "") not in allowed for loss in lost.values())
    if not (elsewhere and any(path in allowed for path in own.restored)):
        return set(lost)
    closed = replace(change, paths=tuple(path for path in change.paths if path not in allowed))
    rest = _old_tests(suite, given, closed, new)
    return {*rest.not_run, *rest.losses}


def _goals_among(suite: Suite, new: NewTests, losses: Iterable[Loss]) -> dict[str, Loss]:
    changed = {loss.test.id: loss for loss in losses if loss.rule == CHANGED}
    known = TestRun({**new.results, **{test: loss.test for test, loss in changed.items()}})
    named = [test for name in suite.plan.must_pass for test in goals.named(suite, known, name)]
    names = {name for test in named for name in (test.id, test.path)}
    return {test: loss for test, loss in changed.items() if test in names}


def _failed_goals(losses: Iterable[Loss]) -> Iterator[Finding]:
    for found in findings(losses):
        yield replace(found, rule=verdicts.FAILED, severity="error", hint=MUST_PASS, tests=())

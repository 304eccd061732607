"""Judges a change by one suite."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Report, TestSummary
from zoro.policy.model import Policy
from zoro.testing import goals, verdicts
from zoro.testing.causes import remedy, sandbox_obstacle
from zoro.testing.comparing import Comparison, compare
from zoro.testing.missing import find_missing
from zoro.testing.reach import Reach
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.runners import RUNNERS
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change

NO_TESTS = "No tests found"


def judge_suite(suite: Suite, change: Change) -> Report:
    """Raises IncompleteError where the tests may not run, or the caller's time is up."""
    selection, found = _run_and_compare(suite, change)
    left_out = {test.partition("::")[0] for test in selection.unaffected}
    run = goals.with_passed_over(suite, change, found.run, left_out)
    extra = [test for test in run.failures if test.id not in found.run.results]
    policy, reaches = suite.policy, Reach(change)

    wanted = goals.goals_in(suite, run, change)
    unmet = [test for tests in wanted.values() for test in tests if test.outcome != "passed"]
    blocking = dict.fromkeys([*found.regressions, *extra, *unmet])
    findings = [verdicts.failed(test, run, policy) for test in blocking]
    findings += [verdicts.flaky(test) for test in found.flaky if test not in blocking]
    if not blocking:
        unrun = (name for name, tests in wanted.items() if not tests)
        findings += [verdicts.failure(f"{name} did not run", run.output) for name in unrun]
    if not (run.is_cut_short or any(test.id == WHOLE_COMMAND for test in run.failures)):
        findings += _missing(suite, change, selection, run)

    old = [test for test in found.old if test not in blocking]
    blocked = [test for test in old if could_not_run(test, run, policy)]
    near = [*found.unknown, *(t for t in blocked if t.id == WHOLE_COMMAND or reaches(t.path))]
    unchecked = list(verdicts.could_not_run(near, run, policy))
    if not (unchecked or blocking or run.passed or selection.unaffected or found.flaky):
        unchecked += _none_passed(suite, selection, run)

    notes = list(verdicts.skipped_note(run, reaches))
    if far := [test for test in blocked if test not in near]:
        notes.append(f"{verdicts.listing(far)} could not run, and cannot reach the change.")
    if run.ending == "no-tests" and not (selection.unaffected or selection.shard):
        notes.append(NO_TESTS)
    return Report(
        findings=tuple(_at_policy_levels(findings, policy)),
        unchecked=tuple(unchecked),
        notes=tuple(notes),
        tests=summary(run, len(selection.unaffected), (t for t in old if t not in near)),
    )


def could_not_run(test: TestResult, run: TestRun, policy: Policy) -> bool:
    """Tells whether a failure may say nothing of the code."""
    if test.outcome == "error" or test.id == WHOLE_COMMAND:
        return True
    return sandbox_obstacle(test, run, policy) is not None


def summary(run: TestRun, unaffected: int, old_failures: Iterable[TestResult]) -> TestSummary:
    counts = Counter(test.outcome for test in run.results.values())
    failed = counts["failed"] + counts["error"]
    return TestSummary(
        ran=counts["passed"] + failed,
        passed=counts["passed"],
        failed=failed,
        skipped=counts["skipped"],
        unaffected=unaffected,
        old_failures=tuple(sorted(test.id for test in old_failures)),
    )


def _run_and_compare(suite: Suite, change: Change) -> tuple[Selection, Comparison]:
    """Runs the affected tests. If leaving out the others may have made some fail, it runs all."""
    keeper = RecordKeeper(suite, change.after)
    everything = replace(
        suite.everything,
        thresholds=suite.plan.everything,
        record=suite.testbed.project.cache.enabled,
    )
    selection = (
        everything if suite.plan.everything else _affected(suite, change, keeper, everything)
    )
    run = suite.run(change.after, selection, "Running the tests")
    found = compare(suite, change, selection, run)
    is_narrowed = bool(selection.unaffected or selection.related)
    doubtful = any(keeper.passed_once(test.id) for test in (*found.old, *found.unknown))
    found_none = selection.related and not run.results
    if is_narrowed and not found.regressions and (doubtful or found_none):
        selection = everything
        run = suite.run(change.after, selection, "Running all the tests")
        found = compare(suite, change, selection, run)
    keeper.update(selection, run)
    return selection, found


def _affected(
    suite: Suite, change: Change, keeper: RecordKeeper, everything: Selection
) -> Selection:
    plan, base = suite.plan, suite.policy.base
    selection = keeper.without_unaffected(everything)
    if plan.must_pass or plan.goal_files:
        return selection
    related = [path for runner in RUNNERS.values() for path in runner.related_sources(change, base)]
    return replace(selection, related=tuple(related))


def _missing(suite: Suite, change: Change, selection: Selection, run: TestRun) -> Iterator[Finding]:
    missing, may_go = find_missing(suite, change, selection, run), suite.plan.may_go
    if not may_go:
        yield from verdicts.dropped(missing.dropped, run, is_error=False)
        return
    now = (run.results.get(test.id, test) for test in missing.dropped)
    yield from verdicts.dropped([test for test in now if not may_go(test)], run, is_error=True)
    for test in missing.born_skipped:
        if not may_go(test):
            yield verdicts.failed(test, run, suite.policy)


def _none_passed(suite: Suite, selection: Selection, run: TestRun) -> Iterator[Unchecked]:
    if run.failures:
        how = remedy(run.failures[0], run, suite.policy)
        yield Unchecked(None, "tests", "failed", f"No test passes, before or after. {how}")
    elif run.results and not (selection.shard or selection.related):
        reason = "Every test is skipped. Give them what they need, with `tests.env` for example."
        yield Unchecked(None, "tests", "failed", reason)


def _at_policy_levels(findings: Iterable[Finding], policy: Policy) -> Iterator[Finding]:
    """The table of severities has a say in the warnings. A failed test always blocks."""
    for finding in findings:
        level = policy.level(finding.rule, finding.path, finding.severity)
        if finding.rule == verdicts.FAILED:
            yield finding
        elif level != "off":
            yield replace(finding, severity=level)

"""Judges a change by one suite."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from zoro.core.errors import IncompleteError
from zoro.core.finding import PERMISSION_RULES, Finding, Unchecked
from zoro.core.listing import first_few
from zoro.core.report import Report, TestSummary
from zoro.languages.test_files import tests_in
from zoro.policy.model import Policy
from zoro.policy.test_files import holds_tests, is_test_file
from zoro.testing import goals, verdicts
from zoro.testing.causes import remedy, sandbox_obstacle
from zoro.testing.comparing import Comparison, compare
from zoro.testing.coverage.stage import judge_coverage, measuring
from zoro.testing.expectations.rerun import NewTests
from zoro.testing.expectations.stage import judge_test_changes
from zoro.testing.inventory import Inventory
from zoro.testing.reach import Reach
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun, without
from zoro.testing.runners import RUNNERS
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change, Snapshot

NO_TESTS = "No tests found"


def judge_suite(suite: Suite, change: Change, governed: Change) -> Report:
    """Raises IncompleteError where the tests may not run, or the caller's time is up.

    `governed` is the part of the change that the suite's policy answers for.
    """
    inventory, policy, reaches = Inventory.load(suite), suite.policy, Reach(change)
    selection, found = _run_and_compare(suite, change, governed, inventory)
    left_out = {test.partition("::")[0] for test in selection.unaffected}
    run = goals.with_unrun_files(suite, change, found.run, left_out)

    findings, blocking = _failures(suite, change, found, run)
    further = []
    command_fails = any(test.id == WHOLE_COMMAND for test in without(run.failures, found.flaky))
    if not (blocking or run.is_cut_short or command_fails):
        passed = {test.id: replace(test, outcome="passed") for test in found.flaky}
        new = NewTests(change.after, selection, replace(run, results={**run.results, **passed}))
        further.append(_or_unchecked(lambda: judge_test_changes(suite, change, new, inventory)))
        # Last, since only mutants may be cut short without harm.
        further.append(_or_unchecked(lambda: judge_coverage(suite, governed, selection, run)))
    findings += (finding for report in further for finding in report.findings)
    inventory.note(run)
    inventory.save(suite)

    old = without(found.old, blocking)
    blocked = [test for test in old if could_not_run(test, run, policy)]
    unjudged = without(found.unknown, blocking)
    unjudged += (test for test in blocked if test.id == WHOLE_COMMAND or reaches(test.path))
    unchecked = list(verdicts.could_not_run(unjudged, run, policy))
    if not (unchecked or blocking or run.passed or selection.unaffected or found.flaky):
        unchecked += _none_passed(suite, change, selection, run)

    unchecked += (gap for report in further for gap in report.unchecked)
    notes = list(verdicts.skipped_note(run, reaches))
    notes += (note for report in further for note in report.notes)
    if unrelated := [test.id for test in without(blocked, unjudged)]:
        notes.append(f"{first_few(unrelated)} could not run, and cannot reach the change.")
    if unrun := _unrun_test_files(policy, governed, selection, run):
        notes.append(
            f"The runner reported no test from {first_few(unrun)}. If those tests should run, "
            "add them to `tests.command`; if they run elsewhere, to `tests.ignore`."
        )
    if run.ending == "no-tests" and not (selection.unaffected or selection.shard):
        notes.append(NO_TESTS)
    counts = summary(run, len(selection.unaffected), without(old, unjudged))
    return Report(
        findings=tuple(_at_policy_levels(findings, policy)),
        unchecked=tuple(unchecked),
        notes=tuple(notes),
        tests=TestSummary.total([counts, *(report.tests for report in further if report.tests)]),
    )


def run_everything(suite: Suite, files: Snapshot) -> TestRun:
    """Runs all the tests on one version, and keeps what that shows for later runs."""
    selection = _everything(suite)
    run = suite.run(files, selection, "Running the tests")
    RecordKeeper(suite, files).update(selection, run)
    inventory = Inventory.load(suite)
    inventory.note(run)
    inventory.save(suite)
    return run


def _failures(
    suite: Suite, change: Change, found: Comparison, run: TestRun
) -> tuple[list[Finding], list[TestResult]]:
    """Gives the findings about failed tests, and the tests that block."""
    wanted = goals.goals_in(suite, run, change)
    unmet = [test for tests in wanted.values() for test in tests if test.outcome != "passed"]
    in_added_files = without(run.failures, found.run.failures)
    blocking = list(dict.fromkeys([*found.regressions, *in_added_files, *unmet]))
    # Beside a test that fails, the command's own failure says nothing new.
    shown = [test for test in blocking if test.id != WHOLE_COMMAND or run.is_cut_short] or blocking
    findings = [verdicts.failed(test, run, suite.policy) for test in shown]
    findings += map(verdicts.flaky, without(found.flaky, blocking))
    if not blocking:
        unrun = (name for name, tests in wanted.items() if not tests)
        findings += (verdicts.failure(f"{name} did not run", run.output) for name in unrun)
    return findings, blocking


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


def _everything(suite: Suite) -> Selection:
    return replace(suite.everything, thresholds=suite.plan.everything, record=True)


def _run_and_compare(
    suite: Suite, change: Change, governed: Change, inventory: Inventory
) -> tuple[Selection, Comparison]:
    """Runs the affected tests, and then all if leaving out the others may have misled."""
    keeper = RecordKeeper(suite, change.after)
    everything = measuring(suite, governed, _everything(suite))
    selection = everything
    if not suite.plan.everything:
        selection = _affected(suite, change, keeper, everything)
    found = compare(
        suite, change, selection, suite.run(change.after, selection, "Running the tests")
    )
    failing = {test.id for test in (*found.old, *found.unknown)}
    wider = selection
    if selection.unaffected or selection.related:
        has_evidence = found.run.passed or selection.unaffected
        if not (has_evidence and failing <= inventory.old_failures):
            wider = everything
    if WHOLE_COMMAND in failing and found.run.passed and not found.run.is_cut_short:
        wider = replace(everything, thresholds=True)  # A later step may need the coverage.
    if wider != selection and not found.regressions:
        selection = wider
        run = suite.run(change.after, selection, "Running all the tests")
        found = compare(suite, change, selection, run)
    if not (selection.unaffected or selection.related):
        inventory.old_failures = {test.id for test in found.old}
    keeper.update(selection, found.run)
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


def _or_unchecked(judge: Callable[[], Report]) -> Report:
    try:
        return judge()
    except IncompleteError as error:
        return Report(unchecked=(Unchecked.of(error),))


def _none_passed(
    suite: Suite, change: Change, selection: Selection, run: TestRun
) -> Iterator[Unchecked]:
    if run.failures:
        how = remedy(run.failures[0], run, suite.policy)
        yield Unchecked(None, "tests", "failed", f"No test passes, before or after. {how}")
    elif selection.shard:
        return
    elif run.results:
        reason = "Every test is skipped. Give them what they need, with `tests.env` for example."
        yield Unchecked(None, "tests", "failed", reason)
    elif suite.command and (unrun := _file_with_tests(suite, change.after, selection)):
        reason = f"`{suite.command}` ran no test, though {unrun} has some. Set `tests.command`."
        yield Unchecked(None, "tests", "failed", reason)


def _file_with_tests(suite: Suite, files: Snapshot, selection: Selection) -> str | None:
    policy = suite.policy
    own = (path for path in files.ids if path.startswith(policy.base) and holds_tests(policy, path))
    sources = files.sources(path for path in own if not selection.ignores(path))
    return next((source.path for source in sources if any(tests_in(source))), None)


def _unrun_test_files(
    policy: Policy, change: Change, selection: Selection, run: TestRun
) -> list[str]:
    """Gives the changed files that have tests, and of which the runner took no notice."""
    noticed = {test.path for test in run.results.values()}
    if selection.shard or run.ending != "finished" or None in noticed:
        return []  # Such a run does not tell which files the command covers.
    noticed.update(test.partition("::")[0] for test in (*selection.unaffected, *run.deselected))
    silent = (
        path
        for path in change.paths
        if is_test_file(policy, path) and path not in noticed and not selection.ignores(path)
    )
    return [source.path for source in change.after.sources(silent) if any(tests_in(source))]


def _at_policy_levels(findings: Iterable[Finding], policy: Policy) -> Iterator[Finding]:
    """The table of severities has a say in the warnings. A failed test always blocks."""
    for finding in findings:
        level = policy.level(finding.rule, finding.path, finding.severity)
        if finding.rule == verdicts.FAILED:
            yield finding
        elif level != "off":
            needs_permission = finding.rule in PERMISSION_RULES and finding.severity == "error"
            yield finding if needs_permission else replace(finding, severity=level)

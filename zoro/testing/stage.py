"""The tests stage: each policy's tests and commands, on the new code and if need be the old."""

from collections import defaultdict
from dataclasses import replace

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Report, StageResult, TestSummary
from zoro.engine.findings.finalizing import finalize
from zoro.policy.model import Policy
from zoro.testing import goals, verdicts
from zoro.testing.causes import remedy
from zoro.testing.commands import judge_commands
from zoro.testing.judging import NO_TESTS, could_not_run, judge_suite, run_everything, summary
from zoro.testing.plan import TestPlan
from zoro.testing.results import WHOLE_COMMAND, TestRun, without
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change, Snapshot

OUTPUT_LINES = 15


def judge_by_tests(testbed: Testbed, change: Change, plan: TestPlan) -> Report:
    """Runs the tests and the `command` rules of each policy that governs a changed file."""
    project = testbed.project
    governed: dict[str, list[str]] = defaultdict(list)
    policies: dict[str, Policy] = {}
    for path in change.paths:
        policy = project.policy(path)
        governed[policy.base].append(path)
        policies[policy.base] = policy
    own = project.policy()
    if plan.must_pass or plan.goal_files or (plan.everything and not policies):
        policies[own.base] = own
    enabled = [policy for policy in policies.values() if policy.tests.enabled]
    if not enabled:
        why = "tests: off" if policies or not own.tests.enabled else "nothing has changed"
        return Report(stages=(StageResult("tests", False, why),))
    # The tests see all that differs between the two sides, whichever paths the user named.
    whole = Change.between(change.before, change.after) if change.within else change
    reports = []
    for policy in enabled:
        its_plan = plan if policy.base == own.base else replace(plan, must_pass=(), goal_files=())
        suite = Suite.of(testbed, policy, its_plan, change.after, change.before)
        reports += _judge(suite, whole, replace(change, paths=tuple(governed[policy.base])))
    return _together(testbed, change.after, reports)


def examine_tests(testbed: Testbed, files: Snapshot, plan: TestPlan) -> Report:
    """Runs all the tests of the starting folder's policy, on one version."""
    suite = Suite.of(testbed, testbed.project.policy(), plan, files)
    try:
        run = run_everything(suite, files)
    except IncompleteError as error:
        return Report(unchecked=(Unchecked.of(error),))
    if run.ending == "no-tests":
        return Report(notes=(NO_TESTS,), tests=TestSummary())
    blocked = [test for test in run.failures if could_not_run(test, run, suite.policy)]
    others = without(run.failures, blocked)
    report = Report(
        findings=tuple(verdicts.failed(test, run, suite.policy) for test in others),
        unchecked=tuple(verdicts.could_not_run(blocked, run, suite.policy)),
        tests=summary(run, 0, ()),
    )
    return _together(testbed, files, [report])


def require_tests(testbed: Testbed, files: Snapshot, plan: TestPlan) -> tuple[str, ...]:
    """Makes sure that the tests of a starting point can judge a change, and gives notes.

    Raises IncompleteError if they cannot, and UsageError for a goal that names no test.
    """
    suite = Suite.of(testbed, testbed.project.policy(), plan, files)
    if not suite.policy.tests.enabled:
        return ()
    run = run_everything(suite, files)
    reported = {test.path for test in run.results.values()}
    has_goal = any(
        goals.named(suite, run, name) or goals.file_of(suite, name) in reported
        for name in plan.must_pass
    )
    step_fails = any(test.id == WHOLE_COMMAND for test in run.failures) and not has_goal
    came_to_its_end = run.ending in ("finished", "not-collected") and not step_fails
    if run.ending != "no-tests" and not (came_to_its_end and (run.passed or has_goal)):
        raise _cannot_judge(suite, run)
    for name in plan.must_pass:
        is_known = goals.named(suite, run, name) or goals.file_of(suite, name) in files.ids
        is_coming = goals.file_of(suite, name) in testbed.project.current_files.ids
        if not (is_known or is_coming or run.ending == "not-collected"):
            raise UsageError(f"--must-pass {name} names no test of this project")
    return (NO_TESTS,) if run.ending == "no-tests" else ()


def _cannot_judge(suite: Suite, run: TestRun) -> IncompleteError:
    how = remedy(run.failures[-1], run, suite.policy) if run.failures else "Set `tests.command`."
    goal = "" if run.limit else " To fix them, list them as tests that must pass (--must-pass)."
    output = "\n".join(run.output.strip().split("\n")[-OUTPUT_LINES:])
    problem = run.problem or ("A step of it fails." if run.passed else "No test passes yet.")
    reason = f"`{suite.command}` cannot judge a change. {problem} {how}{goal}\n{output}"
    cause = "timeout" if run.limit == "time" else "failed"
    return IncompleteError(suite.testbed.project.privacy.mask(reason), "tests", cause)


def _judge(suite: Suite, whole: Change, governed: Change) -> list[Report]:
    reports = []
    try:
        reports.append(judge_suite(suite, whole, governed))
        reports += map(_report_of, judge_commands(suite, governed))
    except IncompleteError as error:
        reports.append(Report(unchecked=(Unchecked.of(error),)))
    return reports


def _report_of(item: Finding | Unchecked) -> Report:
    return Report(findings=(item,)) if isinstance(item, Finding) else Report(unchecked=(item,))


def _together(testbed: Testbed, files: Snapshot, reports: list[Report]) -> Report:
    project = testbed.project
    findings = dict.fromkeys(finding for report in reports for finding in report.findings)
    return Report(
        findings=finalize(findings, files, project.options.fail_on),
        unchecked=tuple(dict.fromkeys(item for report in reports for item in report.unchecked)),
        notes=tuple(dict.fromkeys(note for report in reports for note in report.notes)),
        tests=TestSummary.total([report.tests for report in reports if report.tests]),
    )

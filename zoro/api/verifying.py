"""The rules, then the tests."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from zoro.api.checking import incomplete
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Severity
from zoro.core.report import Report
from zoro.engine.findings.conceal import masked_report
from zoro.engine.gate import Gate
from zoro.engine.shards import without_reports
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.review.pipeline import Stage, run_pipeline
from zoro.testing.plan import TestPlan
from zoro.testing.stage import judge_by_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change
from zoro.workspace.project import Project, StrPath
from zoro.workspace.scope import Scope
from zoro.workspace.writer import recover

Judge = Callable[[ConfiguredProject, Change], Report]
StageMaker = Callable[[Testbed, Change], Stage]


def verify(
    paths: StrPath | Iterable[StrPath] = (),
    *,
    staged: bool = False,
    base: str | None = None,
    head: str | None = None,
    tests: bool = True,
    all_tests: bool = False,
    mutate: bool = False,
    sandbox: bool = True,
    cwd: StrPath | None = None,
    fail_on: Severity = "error",
    config: StrPath | None = None,
    python: StrPath | None = None,
    policy_from: str | None = None,
    cache: bool = True,
) -> Report:
    """Runs the rules and the affected tests on the work tree against HEAD, or on another scope.

    Raises UsageError for a bad policy.
    """
    plan = plan_tests(tests, all_tests, mutate)
    options = GateOptions(
        fail_on=fail_on, config=config, python=python, policy_from=policy_from, cache=cache
    )
    return judge_scope(
        Scope.of(paths, staged, base, head),
        options,
        lambda project, change: verify_change(project, change, plan, sandbox=sandbox),
        cwd,
    )


def plan_tests(tests: bool, all_tests: bool, mutate: bool) -> TestPlan | None:
    if all_tests and not tests:
        raise UsageError("`all_tests` runs every test, and `tests=False` none. Give one of them.")
    if mutate and not tests:
        raise UsageError("`mutate` needs the tests, and `tests=False` leaves them out.")
    return TestPlan(everything=all_tests, mutate=mutate) if tests else None


def judge_scope(
    scope: Scope, options: GateOptions, judge: Judge, cwd: StrPath | None = None
) -> Report:
    """Finds the project and the change, by default the uncommitted work, and has them judged."""
    if scope.base is None and not (scope.staged or scope.head):
        scope = replace(scope, base="HEAD")
    try:
        project = ConfiguredProject.of(Project.find(cwd, scope.paths), options)
        recovered = recover(project.root)
        report = judge(project, scope.change(project))
    except IncompleteError as error:
        return incomplete(error)
    return replace(report, notes=(recovered, *report.notes)) if recovered else report


def verify_change(
    project: ConfiguredProject,
    change: Change,
    plan: TestPlan | None,
    *,
    sandbox: bool = True,
    review: StageMaker | None = None,
    no_review: str = "",
) -> Report:
    """Runs the rules, the tests unless there is no `plan`, and the `review` if there is one.

    `no_review` is the reason that the report gives for a review that was left out.
    """
    if project.options.shard:
        change = without_reports(change, project)
    with Testbed(project, confined=sandbox) as testbed:
        stages = [
            Stage("rules", lambda so_far: Gate(project).check(change)),
            _tests_stage(testbed, change, plan),
        ]
        if review:
            stages.append(review(testbed, change))
        elif no_review:
            stages.append(Stage("review", None, no_review))
        try:
            report = run_pipeline(*stages)
        except IncompleteError as error:
            report = incomplete(error)
        return masked_report(report, project.privacy)


def _tests_stage(testbed: Testbed, change: Change, plan: TestPlan | None) -> Stage:
    if plan is None:
        return Stage("tests", None, "--no-tests")
    return Stage("tests", lambda so_far: judge_by_tests(testbed, change, plan))

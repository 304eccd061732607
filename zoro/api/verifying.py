"""The rules, the tests and the behaviour."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from zoro.api.checking import incomplete
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Severity, Unchecked
from zoro.core.report import Report
from zoro.engine.findings.conceal import masked_report
from zoro.engine.gate import Gate
from zoro.engine.shards import without_reports
from zoro.languages.table import language_for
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
Behaviour = Literal["skip", "compare", "same"]  # with "same", a difference is an error

EDITED = "It changed during the review, so the verdict is about an earlier version. Review again."


def verify(
    paths: StrPath | Iterable[StrPath] = (),
    *,
    staged: bool = False,
    base: str | None = None,
    head: str | None = None,
    tests: bool = True,
    all_tests: bool = False,
    mutate: bool = False,
    compare: bool = False,
    same_behaviour: bool = False,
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
        partial(
            verify_change,
            plan=plan,
            sandbox=sandbox,
            behaviour=behaviour_of(compare, same_behaviour),
        ),
        cwd,
    )


def plan_tests(tests: bool, all_tests: bool, mutate: bool) -> TestPlan | None:
    if all_tests and not tests:
        raise UsageError("`all_tests` runs every test, and `tests=False` none. Give one of them.")
    if mutate and not tests:
        raise UsageError("`mutate` needs the tests, and `tests=False` leaves them out.")
    return TestPlan(everything=all_tests, mutate=mutate) if tests else None


def behaviour_of(compare: bool, same_behaviour: bool) -> Behaviour:
    if same_behaviour:
        return "same"
    return "compare" if compare else "skip"


def judge_scope(
    scope: Scope, options: GateOptions, judge: Judge, cwd: StrPath | None = None
) -> Report:
    """Finds the project and the change, by default the uncommitted work, and has them judged."""
    if scope.base is None and not (scope.staged or scope.head):
        scope = replace(scope, base="HEAD")
    try:
        project = ConfiguredProject.of(Project.find(cwd, scope.paths), options)
        recovered = recover(project.root)
        change = scope.change(project)
        report = judge(project, change)
        if report.review and not (scope.staged or scope.head):
            report = replace(report, unchecked=(*report.unchecked, *_edited_since(project, change)))
    except IncompleteError as error:
        return incomplete(error)
    return replace(report, notes=(recovered, *report.notes)) if recovered else report


def verify_change(
    project: ConfiguredProject,
    change: Change,
    plan: TestPlan | None,
    *,
    sandbox: bool = True,
    behaviour: Behaviour = "skip",
    review: StageMaker | None = None,
    no_review: str = "",
) -> Report:
    """Runs the rules, then tests and behaviour unless there is no `plan`, then any `review`.

    `no_review` is the reason that the report gives for a review that was left out.
    """
    if behaviour == "same" and plan is None:
        raise UsageError("--same-behaviour needs the tests, and --no-tests leaves them out.")
    if project.options.shard:
        change = without_reports(change, project)
    with Testbed(project, confined=sandbox) as testbed:
        stages = [
            Stage("rules", lambda so_far: Gate(project).check(change)),
            _tests_stage(testbed, change, plan),
            _behaviour_stage(testbed, change, plan, behaviour),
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


def _behaviour_stage(
    testbed: Testbed, change: Change, plan: TestPlan | None, behaviour: Behaviour
) -> Stage:
    index, count = testbed.project.options.shard or (1, 1)
    if plan is None:
        return Stage("behaviour", None, "--no-tests")
    if behaviour == "skip":
        return Stage("behaviour", None, "no --compare")
    if index > 1:
        return Stage("behaviour", None, f"it runs in shard 1/{count}")

    def run(so_far: Report) -> Report:
        from zoro.testing.behaviour.stage import compare_behaviour  # an agent's stop never needs it

        return compare_behaviour(testbed, change, plan, must_be_same=behaviour == "same")

    return Stage("behaviour", run)


def _edited_since(project: ConfiguredProject, change: Change) -> list[Unchecked]:
    """A new file counts only if it is code, since a log or a mailbox may grow in the project."""
    edited = Change.between(change.after, project.work_tree(), change.within).paths
    return [
        Unchecked(path, "review", "failed", EDITED)
        for path in edited
        if (path in change.after.ids or language_for(path))
        and path not in project.policy(path).exclude
    ]

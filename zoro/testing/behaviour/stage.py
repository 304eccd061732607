"""The behaviour stage: for each policy, what the change does differently."""

import os
import time
from collections import defaultdict
from dataclasses import astuple, replace

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding, Unchecked
from zoro.core.report import BehaviourSummary, Report, StageResult
from zoro.engine.findings.finalizing import finalize
from zoro.policy.model import Policy, TestSettings
from zoro.sandbox.variables import INHERITED
from zoro.testing.behaviour.budget import Budget, Clock
from zoro.testing.behaviour.comparison import Comparison, Result
from zoro.testing.behaviour.reporting import report_of
from zoro.testing.behaviour.subject import Subject, is_code
from zoro.testing.plan import TestPlan
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change

NO_SANDBOX = "Made-up inputs run only in a sandbox, and this machine has none (see zoro doctor)."


def compare_behaviour(
    testbed: Testbed,
    change: Change,
    plan: TestPlan,
    *,
    must_be_same: bool,
    clock: Clock = time.monotonic,
) -> Report:
    """What cannot be compared is a note, or `unchecked` if the behaviour must be the same."""
    project = testbed.project
    governed: dict[str, list[str]] = defaultdict(list)
    for path in change.paths:
        governed[project.policy(path).base].append(path)
    reports = []
    for paths in governed.values():
        suite = Suite.of(testbed, project.policy(paths[0]), plan, change.after, change.before)
        report = _guarded(suite, replace(change, paths=tuple(paths)), must_be_same, clock)
        graded = (_graded(it, suite.policy, must_be_same) for it in report.findings)
        reports.append(replace(report, findings=tuple(filter(None, graded))))

    findings = [finding for report in reports for finding in report.findings]
    gaps = tuple(dict.fromkeys(gap for report in reports for gap in report.unchecked))
    notes = [note for report in reports for note in report.notes]
    summaries = [astuple(report.behaviour) for report in reports if report.behaviour]
    skipped = [stage for report in reports for stage in report.stages]
    nothing = StageResult("behaviour", False, "nothing has changed")
    return Report(
        findings=finalize(findings, change.after, project.options.fail_on),
        unchecked=gaps if must_be_same else (),
        notes=tuple(notes if must_be_same else (gap.reason for gap in gaps)),
        behaviour=BehaviourSummary(*map(sum, zip(*summaries, strict=True))) if summaries else None,
        stages=(StageResult("behaviour", True) if summaries else [*skipped, nothing][0],),
    )


def _guarded(suite: Suite, change: Change, must_be_same: bool, clock: Clock) -> Report:
    try:
        return _compare(suite, change, must_be_same, clock)
    except IncompleteError as error:
        cause, reason = error.cause, NO_SANDBOX if error.cause == "no-sandbox" else str(error)
    except Exception as error:  # the code under test can write anything into the replies
        cause, reason = "crashed", repr(error)
    reason = suite.testbed.project.privacy.mask(f"The behaviour was not compared. {reason}")
    return _skipped("it could not run", [Unchecked(None, "behaviour", cause, reason)])


def _compare(suite: Suite, change: Change, must_be_same: bool, clock: Clock) -> Report:
    settings = suite.policy.tests
    seconds = settings.compare_seconds or (TestSettings().compare_seconds if must_be_same else 0)
    if not change.before or not settings.enabled or not seconds:
        why = "tests.compare_seconds: 0" if settings.enabled else "tests: off"
        why = why if change.before else "there is no earlier version"
        gap = Unchecked(None, "behaviour", "missing", f"The behaviour was not compared: {why}.")
        has_code = any(is_code(suite.policy, file) for file in change.files)
        return _skipped(why, [gap] if must_be_same and has_code else [])
    budget = Budget(min(seconds, suite.plan.seconds_left()), clock)
    privacy = suite.testbed.project.privacy
    subject = Subject(change, change.before, suite.policy, privacy, must_be_same)
    others = [
        Unchecked(
            path, "behaviour", "missing", f"{path} was not compared: only Python modules are."
        )
        for path in subject.in_other_languages
        if must_be_same
    ]
    if not subject.has_old_code and not subject.unreadable:
        return _skipped("no existing Python code has changed", others)
    report = _cached(suite, subject, budget)
    return replace(report, unchecked=(*report.unchecked, *others))


def _skipped(why: str, gaps: list[Unchecked]) -> Report:
    return Report(unchecked=tuple(gaps), stages=(StageResult("behaviour", False, why),))


def _cached(suite: Suite, subject: Subject, budget: Budget) -> Report:
    project, policy = suite.testbed.project, suite.policy
    variables = [os.environ.get(name) for name in (*policy.sandbox.env, *INHERITED)]
    versions = subject.before.digest, subject.after.digest, subject.change.paths
    packages = project.environment(policy, subject.after)
    demands = budget.seconds, subject.must_be_same
    key = digest("behaviour", suite.key, versions, packages, variables, demands)
    known: Report | None = project.cache.get(key)
    if known:
        return known
    result = Comparison(subject, suite, budget).run() if subject.has_old_code else Result()
    report = report_of(subject, result)
    if not any(gap.cause == "timeout" for gap in report.unchecked) and not result.problem:
        project.cache.put(key, report)
    return report


def _graded(finding: Finding, policy: Policy, must_be_same: bool) -> Finding | None:
    level = "error" if must_be_same else policy.level(finding.rule, finding.path, finding.severity)
    return None if level == "off" else replace(finding, severity=level)

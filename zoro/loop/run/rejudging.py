"""A pass holds for the project as it was. Once that has moved on, the candidate is judged again."""

from collections.abc import Callable

from zoro.core.errors import ZoroError
from zoro.core.finding import PERMISSION_RULES
from zoro.core.listing import first_few
from zoro.core.report import Report
from zoro.engine.findings.conceal import masked_report
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.history.goals import testers_files
from zoro.history.log import RunLog
from zoro.loop.candidate.draft import Draft
from zoro.loop.roles.permissions import all_allowed
from zoro.loop.run.configuring import open_project
from zoro.loop.run.starting import project_key
from zoro.loop.run.testing import LEFT_OUT, with_counterexamples
from zoro.policy.project import ConfiguredProject
from zoro.review.pipeline import Stage, run_pipeline
from zoro.testing.permission import granted
from zoro.testing.plan import TestPlan, TestProgress
from zoro.testing.stage import judge_by_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change
from zoro.workspace.writer import Conflict

MAX_NAMED = 3


class NoLongerPasses(ZoroError):
    def __init__(self, run: str, report: Report) -> None:
        reasons = [found.message for found in report.blocking]
        reasons += [gap.reason.partition("\n")[0] for gap in report.unchecked]
        state = "no longer passes" if report.blocking else "could not be checked again"
        super().__init__(
            f"The project has changed since run {run}, and its change {state}, "
            f"so no file was written: {first_few(reasons, MAX_NAMED)}"
        )
        self.report = report


def still_passing(
    log: RunLog, draft: Draft, passed: ev.RoundEnded, listen: Callable[[TestProgress], None]
) -> Draft:
    """Gives the draft on top of today's files. Raises Conflict or NoLongerPasses."""
    started = log.started
    project = open_project(started.request, started.folder, log.allowed)
    work_tree = project.work_tree()
    if project_key(work_tree, project.policy()) == passed.project:
        return draft
    merged, clashes = draft.rebased(project.root)
    if clashes or not merged.after:
        raise Conflict(clashes or list(draft.after))
    log.use_privacy(project.privacy)
    change = merged.change(work_tree)
    with Testbed(project, started.request.sandbox) as testbed:
        report = run_pipeline(
            Stage("rules", lambda so_far: Gate(project).check(change)),
            Stage("tests", lambda so_far: _tests(log, testbed, change, listen)),
        )
    report = masked_report(_permitted(log, project, report, passed.report), project.privacy)
    log.append(ev.Rejudged(report))
    if report.verdict != "pass":
        raise NoLongerPasses(log.id, report)
    return merged


def _tests(
    log: RunLog, testbed: Testbed, change: Change, listen: Callable[[TestProgress], None]
) -> Report:
    request = log.started.request
    plan = TestPlan(
        everything=True,
        must_pass=request.must_pass,
        goal_files=testers_files(log),
        needs_permission=True,
        given=change.before,
        listen=listen,
    )
    report = judge_by_tests(testbed, change, plan) if request.tests else LEFT_OUT
    return with_counterexamples(report, log, testbed, change.after)


def _permitted(log: RunLog, project: ConfiguredProject, report: Report, passed: Report) -> Report:
    """The changes to tests that were allowed then still are."""
    changed = [found for found in passed.findings if found.rule in PERMISSION_RULES]
    report = granted(report, all_allowed(project, log), "user")
    return granted(report, [test for found in changed for test in found.tests], "mentor")

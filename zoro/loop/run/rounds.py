"""The loop. It keeps no state but the run's events, so a resumed run simply enters it again."""

from dataclasses import replace

from zoro.core.report import Report
from zoro.engine.plugins.process import workers_ahead
from zoro.history import events as ev
from zoro.loop.candidate.editing import Rejected
from zoro.loop.candidate.polish import fixed, followed
from zoro.loop.roles.executor import execute
from zoro.loop.roles.planning import plan
from zoro.loop.roles.tester import write_tests
from zoro.loop.run import stages
from zoro.loop.run.applying import land
from zoro.loop.run.reuse import reuse, task_key
from zoro.loop.run.session import Stop
from zoro.loop.run.stalling import attempt, repeats_findings
from zoro.loop.run.team import Team


def go_round(team: Team) -> None:
    """Returns once a candidate has passed and is written. Any other end is an exception."""
    session, bench, log = team.session, team.bench, team.session.log
    _prepare(team)
    while True:
        if session.round > log.started.max_rounds:
            raise Stop("rounds")
        if repeats_findings(log):
            raise Stop("stalled", "The same findings came back.")
        with workers_ahead():  # they start up while the executor writes
            stage, report = _round(team)
        key = "" if report.blocking else task_key(bench)
        session.record(ev.RoundEnded(session.round, stage, report, attempt(log, bench.draft), key))
        if not report.blocking:
            return land(bench)


def _prepare(team: Team) -> None:
    session, bench, request = team.session, team.bench, team.session.request
    bench.restore()
    if not session.log.last(ev.Step) and (related := session.memories.related(request.need)):
        session.record(ev.Recalled(tuple(memory.text for memory in related)))
    session.step("baseline")
    team.suite.establish()
    begun = session.log.rounds or any(
        made.origin == "start" for made in session.log.all(ev.Candidate)
    )
    if begun or (not bench.latest and reuse(bench)):
        return
    if request.plan and not session.log.last(ev.Planned):
        plan(team)
    if request.tester and not session.log.last(ev.TestsWritten):
        write_tests(team)
    if request.repair:
        if not bench.users_paths:
            session.note(
                "There is no change to repair. For work that is committed, give --base REF."
            )
        bench.propose(bench.draft, "start", 0)


def _round(team: Team) -> tuple[ev.Stage, Report]:
    """The stage at which it ended, and the report so far."""
    session, bench = team.session, team.bench
    latest = bench.latest
    if not latest or latest.round != session.round or latest.origin in ("tester", "conflict"):
        try:
            execute(team)
        except Rejected as rejected:
            findings = session.gate.finalize(rejected.findings, bench.candidate)
            session.record(ev.Judged(session.round, "edits", findings))
            return "edits", Report(findings=findings)
    stages.require_new(bench)
    stage, report = _rules_and_tests(team, quick=True)
    if not report.blocking and session.request.review:
        stage, report = "review", stages.review(team, report)
    return (stage, report) if report.blocking else _finish(team, stage, report)


def _rules_and_tests(team: Team, quick: bool) -> tuple[ev.Stage, Report]:
    report = stages.rules(team)
    return ("rules", report) if report.blocking else ("tests", stages.tests(team, report, quick))


def _finish(team: Team, stage: ev.Stage, approved: Report) -> tuple[ev.Stage, Report]:
    """Polishes the approved code. If any byte is not as it was tested, or some tests have not run, judges again."""
    session, bench = team.session, team.bench
    session.step("polish")
    plain, tested = bench.draft, bench.tree.digest
    bench.refresh()
    fixable = any(finding.fix for finding in approved.findings)
    polished = fixed(bench, plain, lambda finding: finding.severity != "info") if fixable else plain
    if polished == plain and bench.tree.digest == tested and not team.suite.has_quick:
        return stage, approved
    for draft in (
        [plain] if polished == plain else [polished, plain]
    ):  # polish that breaks something is dropped
        if draft != bench.draft:
            bench.propose(draft, "polish")
        last, report = _rules_and_tests(team, quick=False)
        if not report.blocking:
            remarks = (
                finding
                for finding in approved.findings
                if finding.evidence or "review/" in finding.rule
            )
            moved = session.gate.finalize(
                (followed(remark, plain, draft) for remark in remarks), bench.candidate
            )
            return stage, replace(
                approved, findings=stages.in_order(report.findings, moved), checked=report.checked
            )
    return last, report

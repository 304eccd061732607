"""The three stages that judge a candidate. Each stores what it found."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.polish import fixed
from zoro.loop.run.goals import is_overturned, testers_files
from zoro.loop.run.outcome import attempts
from zoro.loop.run.session import Session, Stop
from zoro.loop.run.stalling import repeats_candidate
from zoro.loop.run.team import Team
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Assessment, Brief
from zoro.review.mentor import review_change

LIMITS = "The author cannot change the policy or the set-up of lint, tests or CI, and cannot add a dependency."


def require_new(bench: Bench) -> None:
    """A candidate that has failed is not judged again, since a mentor that is asked often enough gives in."""
    if repeats_candidate(bench.session.log, bench.draft):
        raise Stop("stalled", "The executor came back with a candidate that has failed before.")


def rules(team: Team) -> Report:
    """After the safe fixes of what would block."""
    session, bench = team.session, team.bench
    session.step("rules")
    report = check(bench)
    if any(finding.fix for finding in report.blocking):
        draft = fixed(bench, bench.draft, lambda finding: finding.blocking)
        if draft.after and draft != bench.draft:
            bench.propose(draft, "fix")
            require_new(bench)
            report = check(bench)
    session.record(ev.Judged(session.round, "rules", report.findings))
    return _complete(report)


def check(bench: Bench) -> Report:
    """The rules against cheating are errors for what models wrote, and not for the user's change in a repair."""
    strict = bench.session.gate
    if not bench.users_paths:
        return strict.check(bench.own_change)
    report = Gate(
        ConfiguredProject.of(strict.project, replace(strict.project.options, agent=False))
    ).check(bench.change)
    own = strict.check(bench.own_change) if bench.draft.after else Report()
    cheats = {
        (found.rule, found.place): found
        for found in own.blocking
        if found.rule.startswith(("change/", "tests/"))
    }
    kept = (found for found in report.findings if (found.rule, found.place) not in cheats)
    unchecked = tuple(dict.fromkeys((*report.unchecked, *own.unchecked)))
    return replace(report, findings=in_order(kept, cheats.values()), unchecked=unchecked)


def tests(team: Team, report: Report, quick: bool) -> Report:
    session = team.session
    session.step("tests")
    failures, ran = team.suite.judge(quick)
    found = session.gate.finalize(failures, team.bench.candidate)
    session.record(ev.Judged(session.round, "tests", found, idle=not (ran or found)))
    return replace(report, findings=in_order(report.findings, found))


def review(team: Team, report: Report) -> Report:
    """The mentor may ask the user one question a round, and then judges again with the answer."""
    session = team.session
    assessed = _assess(team, report)
    asked = [
        question
        for question in session.log.all(ev.Question, since=ev.RoundEnded)
        if question.role == "mentor"
    ]
    answered = {answer.question for answer in session.log.all(ev.Answer)}
    question = None if asked or assessed.question in answered else assessed.question
    if question and session.hear_mentor(
        question, objects=any(finding.blocking for finding in assessed.findings)
    ):
        assessed = _assess(team, report)
    found = tuple(
        finding for finding in assessed.findings if not is_overturned(session.log, finding)
    )
    ruled = assessed.review
    if (
        ruled
        and found != assessed.findings
        and all(finding.severity != "error" for finding in found)
    ):
        ruled = replace(ruled, ruling="conditional")
    if ruled or found:
        session.record(ev.Judged(session.round, "review", found, ruled))
    notes = (*report.notes, *assessed.notes)
    if failed := tuple(
        item for item in assessed.unchecked if item.cause != "too-large"
    ):  # no edit would mend these
        session.heed_cancel()
        raise Stop(
            "model-error" if failed[0].cause == "model-error" else "unchecked", unchecked=failed
        )
    findings = in_order(report.findings, found)
    return _complete(
        replace(report, findings=findings, review=ruled, notes=notes, unchecked=assessed.unchecked)
    )


def _assess(team: Team, report: Report) -> Assessment:
    session, bench = team.session, team.bench
    session.step("review", "mentor")
    issues, reviewed = _last_review(team)
    plan = session.log.last(ev.Planned)
    brief = Brief(
        need=session.request.need,
        skills=session.skills,
        limits=tuple(_limits(session)),
        answers=(*session.answers, *session.messages("executor", "mentor")),
        decisions=(*team.decisions, *([f"The plan:\n{plan.card}"] if plan else [])),
        findings=report.findings,
        open_issues=issues,
        reviewed=bench.tree.with_files(reviewed.after) if reviewed else None,
        block_on=session.request.block_on,
        sandbox=session.request.sandbox,
    )
    return review_change(
        session.gate.project,
        bench.change,
        team.models["mentor"],
        brief,
        session.front.listen,
        session.cancel,
    )


def _limits(session: Session) -> Iterator[str]:
    yield LIMITS
    if allowed := ", ".join(session.request.allow):
        yield f"As an exception, the user lets the author change the tests and settings in {allowed}, or remove them."
    if testers := ", ".join(testers_files(session.log)):
        yield f"A tester wrote {testers}, which the author cannot edit."


def _last_review(team: Team) -> tuple[tuple[Finding, ...], Draft | None]:
    """Of an earlier round: its open issues, and the candidate that it saw."""
    log = team.session.log
    reviewed = [
        past
        for past in attempts(log)
        if "review" in past.stages and past.candidate.round < team.session.round
    ]
    found = reviewed[-1].stages["review"].findings if reviewed else ()
    issues = tuple(issue for issue in found if issue.blocking and not is_overturned(log, issue))
    return issues, Draft.load(log.history, reviewed[-1].candidate.files) if issues else None


def _complete(report: Report) -> Report:
    """With something blocking the round goes on to the executor, and the check gets another chance."""
    if report.unchecked and not report.blocking:
        raise Stop("unchecked", unchecked=report.unchecked)
    return report


def in_order(*groups: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(
        sorted(
            (finding for group in groups for finding in group), key=lambda finding: finding.order
        )
    )

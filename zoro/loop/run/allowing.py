"""The user's permission to change tests: given at the start, at a terminal, or on resuming."""

from collections.abc import Iterable
from dataclasses import replace

from zoro.core.errors import UsageError
from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history.log import FAILURES, RunLog
from zoro.history.rounds import current_round, failed_rounds
from zoro.loop.run.outcome import best_attempt
from zoro.loop.session import Session
from zoro.testing.permission import granted, lacking, lacks_only_permission
from zoro.workspace.project import Project

EVERYTHING = "**"


def from_the_root(project: Project, names: Iterable[str]) -> tuple[str, ...]:
    """Takes the words of --allow. Raises UsageError for one outside the project."""
    return tuple(_from_the_root(project, name) for name in names)


def _from_the_root(project: Project, name: str) -> str:
    """An id may also be as a report shows it, from the root."""
    typed, joint, test = name.partition("::")
    path = project.relative(typed)
    if joint and not (project.root / path).exists() and (project.root / typed).exists():
        path = typed
    return (path or EVERYTHING) + joint + test


def ask_user(session: Session, report: Report) -> Report:
    """Asks a user who is there, once, about a candidate that lacks nothing else."""
    if report.unchecked or not lacks_only_permission(report):
        return report
    findings = lacking(report.findings)
    lines = [f"  {finding.rule}: {finding.message}" for finding in findings]
    question = "\n".join(
        ["The change passes, but for what it does to the tests:", *lines, "Allow that?"]
    )
    asked = (control.asking for control in session.log.all(ev.Control, since=ev.Attached))
    if session.log.mask(question) in asked or not session.confirm(question):
        return report
    tests = tuple(test for finding in findings for test in finding.tests)
    session.record(ev.Allowed(tests))
    return granted(report, tests, "user")


def allow_afterwards(log: RunLog, names: tuple[str, ...]) -> None:
    """Stores the permission, and puts the candidate that failed up to be judged again."""
    best, has_failed = best_attempt(log), log.status in FAILURES
    if has_failed and not best and current_round(log) > log.started.max_rounds:
        raise UsageError(
            f"Run {log.id} made no candidate, and has no round left. Start anew, with --allow."
        )
    log.append(ev.Allowed(names))
    if best and (has_failed or (best.ended and best.report.blocking)):
        number = max([best.candidate.round, *(ended.round for ended in failed_rounds(log))])
        log.append(replace(best.candidate, round=number, origin="allowed"))

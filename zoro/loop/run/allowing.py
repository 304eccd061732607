"""Puts changed tests to the user, and takes up what was refused once the user allows it."""

from dataclasses import replace

from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history.log import FAILURES, RunLog
from zoro.history.rounds import failed_rounds
from zoro.loop.roles.permissions import ask_permission, declined, opened_paths
from zoro.loop.run.outcome import best_attempt
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.testing.permission import granted, lacking, lacks_only_permission

CHANGED_TESTS = "The change passes, except for what it does to these tests."


def ask_user(session: Session, project: ConfiguredProject, report: Report) -> Report:
    """Asks a user who is there about a candidate that lacks nothing else."""
    if report.unchecked or not lacks_only_permission(report):
        return report
    findings = tuple(lacking(report.findings))
    tests = tuple(dict.fromkeys(test for finding in findings for test in finding.tests))
    if declined(session.log).intersection(tests):
        return report
    allowed = ask_permission(session, project, ev.Asking("tests", CHANGED_TESTS, tests, findings))
    return granted(report, allowed, "user")


def candidate_opened_by(log: RunLog, names: tuple[str, ...]) -> ev.Candidate | None:
    """Gives what is to be judged again once these names are allowed too."""
    opened = opened_paths((*log.allowed, *names))
    if (held := log.held) and all(path in opened for path in held.paths):
        return ev.Candidate(held.round, held.diff, held.files, whole_diff=held.whole_diff)
    best = best_attempt(log)
    if best and (log.status in FAILURES or (best.ended and best.report.blocking)):
        return best.candidate
    return None


def put_up_again(log: RunLog, candidate: ev.Candidate) -> None:
    """Has a candidate judged when the run resumes, which uses no round."""
    number = max([candidate.round, *(ended.round for ended in failed_rounds(log))])
    log.append(replace(candidate, round=number, origin="allowed"))

"""A run's rounds and candidates, as its events tell them."""

from dataclasses import dataclass, field
from typing import get_args

from zoro.core.finding import Finding
from zoro.core.report import Report, StageName, StageResult
from zoro.history import events as ev
from zoro.history.goals import is_overturned
from zoro.history.log import RunLog


@dataclass
class Attempt:
    """One candidate, with what each stage found in it."""

    candidate: ev.Candidate
    stages: dict[ev.Stage, ev.Judged] = field(default_factory=dict)
    ended: ev.RoundEnded | None = None

    @property
    def report(self) -> Report:
        if self.ended:
            return self.ended.report
        findings: list[Finding] = []
        for judged in self.stages.values():
            findings += judged.findings
        tests = self.stages["tests"].tests if "tests" in self.stages else None
        # A comparison of behaviour that had nothing to do leaves no event.
        names = (name for name in get_args(StageName) if name in self.stages or name != "behaviour")
        stages = tuple(map(self._result_of, names))
        return Report(findings=tuple(findings), tests=tests, stages=stages)

    def _result_of(self, name: StageName) -> StageResult:
        if name in self.stages:
            return StageResult(name, ran=True)
        return StageResult(name, ran=False, why_not="the run stopped")


def attempts(log: RunLog) -> list[Attempt]:
    found: list[Attempt] = []
    for entry in log.entries:
        match entry.event:
            case ev.Candidate() as candidate:
                found.append(Attempt(candidate))
            case ev.Judged() as judged if found and judged.stage != "edits":
                found[-1].stages[judged.stage] = judged
            case ev.RoundEnded() as ended if found and ended.stage != "edits":
                found[-1].ended = ended
    return found


def failed_rounds(log: RunLog) -> list[ev.RoundEnded]:
    return [ended for ended in log.all(ev.RoundEnded) if ended.report.blocking]


def current_round(log: RunLog) -> int:
    """Gives the round that is under way. One that passed is judged again when a run resumes."""
    for entry in reversed(log.entries):
        match entry.event:
            case ev.RoundEnded(number, report=report) if report.blocking:
                return number + 1
            case ev.Candidate(number, origin="allowed"):
                return number  # judging it again uses up no round
    origins = {candidate.origin for candidate in log.all(ev.Candidate)}
    if "start" in origins and "conflict" not in origins:
        return 0  # a repair's or a reused candidate is judged before the executor is called
    return 1


def latest_candidate(log: RunLog) -> ev.Candidate | None:
    """Skips polish, which a resumed run does again, so that the mentor meets code that it knows."""
    for candidate in reversed(log.all(ev.Candidate)):
        if candidate.origin != "polish":
            return candidate
    return None


def has_candidate(log: RunLog) -> bool:
    """Tells whether the round under way has a candidate to judge."""
    latest = latest_candidate(log)
    if latest is None or latest.round != current_round(log):
        return False
    stops = (finished.report.run for finished in log.all(ev.Finished, since=ev.Candidate))
    if any(run and run.stop_reason == "stalled" for run in stops):
        return False  # it had failed before
    return latest.origin not in ("tester", "conflict")


def is_sent_back(log: RunLog) -> bool:
    """Tells whether the executor may leave the candidate as it is, since that has not failed.

    That lasts beyond a round whose edits were refused.
    """
    if has_candidate(log):
        return True
    made = attempts(log)
    return bool(made) and bool(made[-1].stages) and made[-1].ended is None


def open_findings(log: RunLog) -> list[Finding]:
    """Gives what blocked the last round and, if its edits were refused, what blocked before."""
    failed = failed_rounds(log)
    refused = [ended for ended in failed[-1:] if ended.stage == "edits"]
    judged = [ended for ended in failed if ended.stage != "edits"]
    findings: list[Finding] = []
    for ended in refused + judged[-1:]:
        findings += ended.report.blocking
    return [finding for finding in findings if not is_overturned(log, finding)]


def last_warnings(log: RunLog) -> list[Finding]:
    """Gives what did not block in the last candidate that failed."""
    judged = [ended for ended in failed_rounds(log) if ended.stage != "edits"]
    findings = judged[-1].report.findings if judged else ()
    return [finding for finding in findings if not finding.blocking]

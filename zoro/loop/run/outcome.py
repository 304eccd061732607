"""What a run comes to, from its events alone."""

from dataclasses import replace

from zoro.core.finding import PERMISSION_RULES
from zoro.core.report import Report, Run, StopReason
from zoro.history import events as ev
from zoro.history.goals import is_overturned
from zoro.history.log import FAILURES, RunLog
from zoro.history.rounds import Attempt, attempts
from zoro.testing.permission import lacks_only_permission


def best_attempt(log: RunLog, reason: str | None = None) -> Attempt | None:
    """Gives the latest attempt or, if the run failed, the latest of those that came furthest."""
    made = [attempt for attempt in attempts(log) if attempt.candidate.origin != "tester"]
    if (reason or log.status) not in FAILURES:
        return made[-1] if made else None
    judged = [attempt for attempt in made if attempt.stages]
    return max(reversed(judged), key=_merit, default=None)


def final_report(log: RunLog, reason: StopReason, judged: Report | None = None) -> Report:
    """`judged` is the report of a last round that could not be completed."""
    best = best_attempt(log, reason)
    report = judged or (best.report if best else Report())
    findings = report.findings
    last_round = log.last(ev.RoundEnded)
    if not judged and last_round and last_round.stage == "edits":
        findings += last_round.report.findings
    notes = [*report.notes, *(note.text for note in log.all(ev.Note))]
    run = Run(
        id=log.id,
        rounds=log.rounds,
        stop_reason=reason,
        question=log.question.text if log.question else None,
        files=tuple(file.path for file in best.candidate.files) if best else (),
        tokens=log.tokens,
        diff=best.candidate.diff if best else "",
    )
    return replace(
        report,
        findings=tuple(finding for finding in findings if not is_overturned(log, finding)),
        notes=tuple(dict.fromkeys(notes)),
        run=run,
    )


def _merit(attempt: Attempt) -> tuple[bool, bool, int, int]:
    blocking = attempt.report.blocking
    passed = attempt.ended is not None and not blocking
    is_one_yes_away = attempt.ended is not None and lacks_only_permission(attempt.report)
    stages_cleared = 0
    for judged in attempt.stages.values():
        if all(found.rule in PERMISSION_RULES or not found.blocking for found in judged.findings):
            stages_cleared += 1
    return passed, is_one_yes_away, stages_cleared, -len(blocking)

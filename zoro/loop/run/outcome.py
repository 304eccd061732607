"""What a run comes to, from its events alone."""

from dataclasses import dataclass, field, replace

from zoro.core.finding import Unchecked
from zoro.core.report import Report, Run, StopReason
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.run.goals import is_overturned

FAILURES = ("rounds", "budget", "stalled")


@dataclass
class Attempt:
    candidate: ev.Candidate
    stages: dict[ev.Stage, ev.Judged] = field(default_factory=dict)
    ended: ev.RoundEnded | None = None

    @property
    def report(self) -> Report:
        if self.ended:
            return self.ended.report
        return Report(
            findings=tuple(
                finding for judged in self.stages.values() for finding in judged.findings
            )
        )

    @property
    def merit(self) -> tuple[bool, int, int]:
        """Whether it passed, how many stages it cleared, and how little blocks it."""
        cleared = sum(
            not any(found.blocking for found in judged.findings) for judged in self.stages.values()
        )
        return bool(self.ended) and not self.report.blocking, cleared, -len(self.report.blocking)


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


def best_attempt(log: RunLog, reason: str | None = None) -> Attempt | None:
    """For a run that failed, the one that came furthest, and of equals the latest. For any other, the latest."""
    made = [attempt for attempt in attempts(log) if attempt.candidate.origin != "tester"]
    if (reason or log.status) in FAILURES:
        made = [attempt for attempt in made if attempt.stages]
        return max(reversed(made), key=lambda attempt: attempt.merit, default=None)
    return made[-1] if made else None


def final_report(log: RunLog, reason: StopReason, unchecked: tuple[Unchecked, ...] = ()) -> Report:
    best, last = best_attempt(log, reason), log.last(ev.RoundEnded)
    report = best.report if best else Report()
    refused = last.report.findings if last and last.stage == "edits" else ()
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
        findings=tuple(
            found for found in (*report.findings, *refused) if not is_overturned(log, found)
        ),
        unchecked=tuple(dict.fromkeys((*report.unchecked, *unchecked))),
        notes=tuple(dict.fromkeys((*report.notes, *(note.text for note in log.all(ev.Note))))),
        run=run,
    )

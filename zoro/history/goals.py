"""The tests that a run has gained: the tester's, and the mentor's reproduced counterexamples."""

from dataclasses import dataclass

from zoro.core.finding import Finding
from zoro.history import events as ev
from zoro.history.log import RunLog


@dataclass(frozen=True)
class Counterexample:
    name: str
    code: str
    issue: Finding


def counterexamples(log: RunLog) -> list[Counterexample]:
    """Gives the counterexamples that no dispute has overturned."""
    overturned = _overturned_names(log)
    return [example for example in _all_counterexamples(log) if example.name not in overturned]


def is_overturned(log: RunLog, finding: Finding) -> bool:
    """Tells whether a finding rests on a counterexample that was ruled wrong."""
    if finding.proof is None:
        return False
    overturned = _overturned_names(log)
    return any(
        example.name in overturned and example.code == finding.proof.test
        for example in _all_counterexamples(log)
    )


def testers_files(log: RunLog) -> tuple[str, ...]:
    written = log.last(ev.TestsWritten)
    return written.paths if written else ()


def _all_counterexamples(log: RunLog) -> list[Counterexample]:
    issues_by_code: dict[str, Finding] = {}
    for judged in log.all(ev.Judged):
        for issue in judged.findings:
            if judged.stage == "review" and issue.blocking and issue.proof:
                issues_by_code[issue.proof.test] = issue
    return [
        Counterexample(f"counterexample-{number}", code, issue)
        for number, (code, issue) in enumerate(issues_by_code.items(), 1)
    ]


def _overturned_names(log: RunLog) -> set[str]:
    return {dispute.test for dispute in log.all(ev.Disputed) if dispute.upheld}

"""The tests that a run has gained on its way: the tester's, and the mentor's reproduced counterexamples."""

from dataclasses import dataclass

from zoro.core.finding import Finding
from zoro.history import events as ev
from zoro.history.log import RunLog


@dataclass(frozen=True)
class Counterexample:
    name: str
    code: str
    issue: Finding


def all_counterexamples(log: RunLog) -> list[Counterexample]:
    issues = (
        finding
        for judged in log.all(ev.Judged)
        if judged.stage == "review"
        for finding in judged.findings
    )
    by_code = {issue.proof.test: issue for issue in issues if issue.blocking and issue.proof}
    return [
        Counterexample(f"counterexample-{n}", *item) for n, item in enumerate(by_code.items(), 1)
    ]


def counterexamples(log: RunLog) -> list[Counterexample]:
    """Those that no dispute has overturned."""
    overturned = {dispute.test for dispute in log.all(ev.Disputed) if dispute.upheld}
    return [example for example in all_counterexamples(log) if example.name not in overturned]


def is_overturned(log: RunLog, finding: Finding) -> bool:
    wrong = {example.code for example in all_counterexamples(log)} - {
        example.code for example in counterexamples(log)
    }
    return finding.proof is not None and finding.proof.test in wrong


def testers_files(log: RunLog) -> tuple[str, ...]:
    written = log.last(ev.TestsWritten)
    return written.paths if written else ()

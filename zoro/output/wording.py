"""The sentences that several formats share."""

from collections import Counter
from dataclasses import dataclass

from zoro.core.finding import SEVERITIES, Finding, Proof
from zoro.core.report import Dismissed, Report, Review, Run

PATHS_NAMED = 5
NO_PATH = "zoro.yaml"  # where a format demands a file, for what concerns none
DISMISSALS = {
    "refuted": "its counterexample passes",
    "not-in-code": "the code that it quotes is not there",
}
STOPS = {
    "passed": "passed",
    "rounds": "ran out of rounds",
    "budget": "ran out of budget",
    "stalled": "stalled",
    "question": "stopped with a question",
    "interrupted": "was interrupted",
    "model-error": "stopped on a model's error",
    "unchecked": "stopped on a check that could not run",
    "conflict": "stopped on a file that was changed meanwhile",
}


@dataclass(frozen=True)
class Gap:
    """One reason for an incomplete verdict, with all the checks and files that it affects."""

    checks: tuple[str, ...]
    reason: str
    paths: tuple[str, ...] = ()

    def __str__(self) -> str:
        where = f" on {_some(self.paths)}" if self.paths else ""
        return f"{_some(self.checks)}{where}: {self.reason}"


def gaps(report: Report) -> list[Gap]:
    """What was left unchecked, grouped by reason. Never empty for an incomplete report."""
    paths: dict[tuple[str, str], dict[str, None]] = {}
    for item in report.unchecked:
        paths.setdefault((item.check, item.reason), {}).update(
            {item.path: None} if item.path else {}
        )
    checks: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for (check, reason), affected in paths.items():
        checks.setdefault((reason, tuple(affected)), []).append(check)
    if not checks and report.run and report.verdict == "incomplete":
        return [Gap(("run",), f"It {STOPS[report.run.stop_reason]}.")]
    return [Gap(tuple(names), reason, affected) for (reason, affected), names in checks.items()]


def _some(names: tuple[str, ...]) -> str:
    more = len(names) - PATHS_NAMED
    return ", ".join(names[:PATHS_NAMED]) + (f" and {more} more" if more > 0 else "")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def tally(report: Report) -> str:
    """What stands after the verdict: `2 errors, 1 warning in 3 files`."""
    levels = Counter(finding.severity for finding in report.findings)
    found = [
        count(levels[level], level).replace("infos", "info")
        for level in SEVERITIES
        if levels[level]
    ]
    new = "new " if report.checked.base else ""
    files = f" in {count(report.files_checked, 'file')}" if report.files_checked else ""
    missed = f"; {count(len(report.unchecked), 'check')} did not run" if report.unchecked else ""
    if report.run and report.run.stop_reason != "passed" and not (found or missed):
        return f"the run {STOPS[report.run.stop_reason]}"
    if not (found or files or report.verdict != "pass" or report.run):
        return "no files to check"
    return f"{', '.join(found) or f'no {new}findings'}{files}{missed}"


def title(finding: Finding) -> str:
    return f"{finding.rule} ({finding.evidence})" if finding.evidence else finding.rule


def ruling(review: Review) -> str:
    return f"{review.ruling}, {review.score:g}/10"


def dismissal(item: Dismissed) -> str:
    return f"{item.why}: {DISMISSALS[item.why]}"


def outcome(run: Run) -> str:
    return f"Run {run.id} {STOPS[run.stop_reason]} after {count(run.rounds, 'round')}, {run.tokens:,} tokens."


def explanation(finding: Finding) -> str:
    """The message, the remedy and the proof, for a format that has one plain field for them all."""
    return _paragraphs(finding.message, finding.hint, _proved(finding.proof))


def dismissed_explanation(item: Dismissed) -> str:
    return _paragraphs(f"Dismissed ({dismissal(item)}): {item.issue}", _proved(item.proof))


def _proved(proof: Proof | None) -> str | None:
    return f"Test:\n{proof.test.rstrip()}\n\nOutput:\n{proof.output.rstrip()}" if proof else None


def _paragraphs(*texts: str | None) -> str:
    return "\n\n".join(filter(None, texts))


def headline(report: Report) -> str:
    return f"{report.verdict.capitalize()}: {tally(report)}"


def blocking_first(report: Report) -> list[Finding]:
    """For a reader that shows only so many."""
    return sorted(
        report.findings,
        key=lambda finding: (not finding.blocking, SEVERITIES.index(finding.severity)),
    )

"""The sentences that several formats share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from zoro.core.finding import SEVERITIES, Finding, Proof
from zoro.core.report import Dismissed, Report, Review, Run, TestSummary
from zoro.output.escaping import for_terminal, one_line

PATHS_NAMED = 5
OLD_FAILURES_NAMED = 20
TEST_OUTPUTS_SHOWN = 10
OLD_FAILURES = "Failed before the change too"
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


class Gap(NamedTuple):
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
    if files and report.tests and report.tests.failed > len(report.tests.old_failures):
        # The failed tests are seldom in the files that the rules judged.
        files = f", {count(report.files_checked, 'file')} checked"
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
    spent = f"{count(run.rounds, 'round')}, {run.tokens:,} tokens"
    return f"Run {run.id} {STOPS[run.stop_reason]} after {spent}."


def explanation(finding: Finding) -> str:
    """Joins the message, the remedy and the proof, for a format that has one field for them."""
    return _paragraphs(finding.message, finding.hint, _proved(finding.proof))


def dismissed_explanation(item: Dismissed) -> str:
    return _paragraphs(f"Dismissed ({dismissal(item)}): {item.issue}", _proved(item.proof))


def proof_parts(proof: Proof | None) -> list[tuple[str, str]]:
    """Gives the label and the text of each part that says something."""
    if proof is None:
        return []
    parts = (("Test", proof.test), ("Output", proof.output))
    return [(label, text.rstrip()) for label, text in parts if text.strip()]


def _proved(proof: Proof | None) -> str:
    return _paragraphs(*(f"{label}:\n{text}" for label, text in proof_parts(proof)))


def _paragraphs(*texts: str | None) -> str:
    return "\n\n".join(filter(None, texts))


def headline(report: Report) -> str:
    return f"{report.verdict.capitalize()}: {summary(report)}"


def summary(report: Report) -> str:
    """Gives the one line that follows the verdict: the tally, then the stages."""
    return f"{tally(report)}. {stages(report)}" if report.stages else tally(report)


def stages(report: Report) -> str:
    """Says which stages ran and why another did not: `Ran: rules. Not run: tests (--no-tests).`"""
    ran = [stage.name for stage in report.stages if stage.ran]
    by_reason: dict[str, list[str]] = {}
    for stage in report.stages:
        if not stage.ran:
            by_reason.setdefault(stage.why_not, []).append(stage.name)
    left_out = []
    for reason, names in by_reason.items():
        why = f" ({for_terminal(one_line(reason))})" if reason else ""
        left_out.append(" and ".join(names) + why)
    sentences = []
    if ran:
        sentences.append(f"Ran: {', '.join(ran)}.")
    if left_out:
        sentences.append(f"Not run: {', '.join(left_out)}.")
    return " ".join(sentences)


def results(tests: TestSummary) -> str:
    """Counts the tests: `40 passed, 1 failed, 312 not affected`."""
    numbers = {
        "passed": tests.passed,
        "failed": tests.failed,
        "skipped": tests.skipped,
        "not affected": tests.unaffected,
    }
    counts = [f"{number:,} {word}" for word, number in numbers.items() if number]
    return ", ".join(counts) or "none ran"


def old_failures(tests: TestSummary) -> list[str]:
    """Gives the first ids, each on one line, and then a count of the rest."""
    lines = [one_line(name) for name in tests.old_failures[:OLD_FAILURES_NAMED]]
    if rest := tests.old_failures[OLD_FAILURES_NAMED:]:
        lines.append(f"and {len(rest):,} more")
    return lines


def abridged(findings: Sequence[Finding]) -> tuple[list[Finding], str]:
    """Keeps the output of only some failed tests, from as many files as can be.

    It also gives a note that says so, which is empty if nothing was left out.
    """
    seen: Counter[str | None] = Counter()
    ranks = {}
    for finding in findings:
        if finding.rule == "tests/failed" and finding.proof:
            ranks[finding] = seen[finding.path]
            seen[finding.path] += 1
    surplus = set(sorted(ranks, key=ranks.__getitem__)[TEST_OUTPUTS_SHOWN:])
    kept = [replace(each, proof=None) if each in surplus else each for each in findings]
    if not surplus:
        return kept, ""
    tests = count(len(surplus), "more failed test")
    return kept, f"The formats `json` and `html` have the output of {tests}."


def tests_explanation(tests: TestSummary) -> str:
    """Gives the counts and the old failures, for a format that has one plain field for both."""
    lines = [f"Tests: {results(tests)}"]
    if tests.old_failures:
        lines += [f"{OLD_FAILURES}:", *old_failures(tests)]
    return "\n".join(lines)


def blocking_first(report: Report) -> list[Finding]:
    """For a reader that shows only so many."""
    return sorted(
        report.findings,
        key=lambda finding: (not finding.blocking, SEVERITIES.index(finding.severity)),
    )

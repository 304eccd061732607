"""The sentences that several formats share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from zoro.core.finding import SEVERITIES, Before, Difference, Finding, Proof, is_mentors
from zoro.core.listing import first_few
from zoro.core.report import BehaviourSummary, Dismissed, Report, Review, Run, TestSummary
from zoro.output.escaping import for_terminal, one_line

PATHS_NAMED = 5
OLD_FAILURES_NAMED = 20
TEST_OUTPUTS_SHOWN = 10
SUGGESTIONS_SHOWN = 3
OLD_FAILURES = "Failed before the change too"
NO_PATH = "zoro.yaml"  # where a format demands a file, for what concerns none
DISMISSALS = {
    "refuted": "its counterexample passes",
    "not-in-code": "the code that it quotes is not there",
    "withdrawn": "the mentor took it back when its evidence failed",
}
ON_OLD_CODE: dict[Before, str] = {
    "passes": "The test passes on the old code.",
    "fails-otherwise": "The test fails on the old code too, but in another way.",
    "fails-alike": "The test fails on the old code in the same way.",
    "absent": "The code that the test runs is new.",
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
    return first_few(names, PATHS_NAMED)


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
    if item.why == "by-user":
        return f"by a user: {one_line(item.reason)}" if item.reason else "by a user"
    return f"{item.why}: {DISMISSALS[item.why]}"


def how_to_dismiss(finding: Finding, report: Report) -> str:
    """Gives the command for an issue of the mentor's that blocks. A run takes none."""
    can_go = finding.blocking and is_mentors(finding) and finding.fingerprint and not report.run
    return f"zoro dismiss {finding.fingerprint} REASON" if can_go else ""


def outcome(run: Run) -> str:
    spent = f"{count(run.rounds, 'round')}, {run.tokens:,} tokens"
    return f"Run {run.id} {STOPS[run.stop_reason]} after {spent}."


def explanation(finding: Finding) -> str:
    """Joins the message, the remedy and the proof, for a format that has one field for them."""
    difference = "\n".join(before_and_after(finding.difference)) if finding.difference else ""
    fix = _labelled(fix_parts(finding))
    return _paragraphs(finding.message, difference, finding.hint, _proved(finding.proof), fix)


def before_and_after(difference: Difference) -> list[str]:
    return [
        *difference.call.strip().split("\n"),
        f"  before: {one_line(difference.before)}",
        f"  after:  {one_line(difference.after)}",
    ]


def fix_parts(finding: Finding) -> list[tuple[str, str]]:
    """Gives the label and the code of a fix of the mentor's. `zoro check --fix` has the others."""
    parts = []
    for edit in finding.fix.edits if finding.fix and is_mentors(finding) else ():
        last = max(edit.line, edit.end_line - (edit.end_column == 1))
        lines = f"line {last}" if last == edit.line else f"lines {edit.line}-{last}"
        parts.append((f"Tested fix for {lines}", edit.text.rstrip() or "(remove this code)"))
    return parts


def is_fixable(finding: Finding) -> bool:
    return finding.fix is not None and not is_mentors(finding)


def dismissed_explanation(item: Dismissed) -> str:
    return _paragraphs(f"Dismissed ({dismissal(item)}): {item.issue}", _proved(item.proof))


def proof_parts(proof: Proof | None) -> list[tuple[str, str]]:
    """Gives the label and the text of each part that says something."""
    if proof is None:
        return []
    parts = (("Test", proof.test), ("Output", proof.output))
    return [(label, text.rstrip()) for label, text in parts if text.strip()]


def on_old_code(proof: Proof | None) -> str:
    return ON_OLD_CODE[proof.before] if proof and proof.before else ""


def _proved(proof: Proof | None) -> str:
    return _paragraphs(_labelled(proof_parts(proof)), on_old_code(proof))


def _labelled(parts: Iterable[tuple[str, str]]) -> str:
    return _paragraphs(*(f"{label}:\n{text}" for label, text in parts))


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
        left_out.append(" and ".join(filter(None, [", ".join(names[:-1]), names[-1]])) + why)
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


def coverage(tests: TestSummary) -> str:
    """Gives `12 of 14 changed lines covered, 5 of 6 mutants caught`, as far as measured."""
    parts = []
    if tests.changed_lines:
        lines = count(tests.changed_lines, "changed line")
        parts.append(f"{tests.covered_lines or 0} of {lines} covered")
    if tests.mutants:
        caught = tests.mutants - (tests.survived or 0)
        parts.append(f"{caught} of {count(tests.mutants, 'mutant')} caught")
    elif tests.mutants == 0:
        parts.append("no mutant tried")
    return ", ".join(parts)


def results_and_coverage(tests: TestSummary) -> str:
    return "; ".join(filter(None, [results(tests), coverage(tests)]))


def comparison(behaviour: BehaviourSummary) -> str:
    """Gives `2 of 3 changed functions compared, on 1,204 inputs`."""
    if not behaviour.functions:
        return "no changed function to compare"
    compared = f"{behaviour.compared} of {count(behaviour.functions, 'changed function')} compared"
    inputs = "input" if behaviour.variants == 1 else "inputs"
    return f"{compared}, on {behaviour.variants:,} {inputs}" if behaviour.compared else compared


def old_failures(tests: TestSummary) -> list[str]:
    """Gives the first ids, each on one line, and then a count of the rest."""
    lines = [one_line(name) for name in tests.old_failures[:OLD_FAILURES_NAMED]]
    if rest := tests.old_failures[OLD_FAILURES_NAMED:]:
        lines.append(f"and {len(rest):,} more")
    return lines


def worth_showing(findings: Iterable[Finding]) -> list[Finding]:
    """Leaves out all but the mentor's best suggestions."""
    return [each for each in findings if each.blocking or (each.rank or 0) <= SUGGESTIONS_SHOWN]


def abridged(findings: Sequence[Finding]) -> tuple[list[Finding], list[str]]:
    """Shortens the findings for a person, and gives notes on what was left out."""
    best = list(map(_without_repeat, worth_showing(findings)))
    kept, outputs = _with_fewer_outputs(best)
    left_out = []
    if outputs:
        left_out.append(f"the output of {count(outputs, 'more failed test')}")
    if suggestions := len(findings) - len(best):
        left_out.append(count(suggestions, "more suggestion"))
    return kept, [f"The formats `json` and `html` have {what}." for what in left_out]


def _without_repeat(finding: Finding) -> Finding:
    """The output of a difference's proof only says again what came before and after."""
    if finding.difference and finding.proof:
        return replace(finding, proof=replace(finding.proof, output=""))
    return finding


def _with_fewer_outputs(findings: Sequence[Finding]) -> tuple[list[Finding], int]:
    """Keeps the output of only some failed tests, from as many files as can be."""
    seen: Counter[str | None] = Counter()
    ranks = {}
    for finding in findings:
        if finding.rule == "tests/failed" and finding.proof:
            ranks[finding] = seen[finding.path]
            seen[finding.path] += 1
    surplus = set(sorted(ranks, key=ranks.__getitem__)[TEST_OUTPUTS_SHOWN:])
    kept = [replace(each, proof=None) if each in surplus else each for each in findings]
    return kept, len(surplus)


def tests_explanation(tests: TestSummary) -> str:
    """Gives the counts and the old failures, for a format that has one plain field for both."""
    lines = [f"Tests: {results_and_coverage(tests)}"]
    if tests.old_failures:
        lines += [f"{OLD_FAILURES}:", *old_failures(tests)]
    return "\n".join(lines)


def blocking_first(report: Report) -> list[Finding]:
    """For a reader that shows only so many."""
    return sorted(
        report.findings,
        key=lambda finding: (not finding.blocking, SEVERITIES.index(finding.severity)),
    )

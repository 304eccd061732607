"""The report as Markdown, for a job summary or a comment."""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate

from zoro.core.finding import Finding, Proof
from zoro.core.report import Report, Review, Run, TestSummary
from zoro.languages.table import language_of
from zoro.output import wording
from zoro.output.escaping import without_commands
from zoro.output.excerpt import excerpt_of
from zoro.output.markup import block, cell, code, prose

SIGNS = {"pass": "✅", "fail": "❌", "incomplete": "⚠️"}
DIFFERENCES_SHOWN = 20
LEFT_OUT = "_The rest is left out for length. The job's log has it all._"


def render(report: Report, limit: int | None = None, commented: Collection[Finding] = ()) -> str:
    """Within `limit` bytes. The `commented` findings are counted, but not listed again."""
    return fit(list(_blocks(report, commented)), limit)


def fit(blocks: list[str], limit: int | None) -> str:
    """Whole blocks only: a cut inside one would let its code out of the fence."""
    blocks = [without_commands(text) for text in blocks]
    if limit is not None:
        room = limit - len(LEFT_OUT) - 1
        small = [text for text in blocks if _size(text) <= room // 2]
        kept = [
            text
            for text, end in zip(small, accumulate(map(_size, small)), strict=True)
            if end <= room
        ]
        blocks = blocks if sum(map(_size, blocks)) <= limit else [*kept, LEFT_OUT]
    return "\n\n".join(blocks) + "\n"


def _size(text: str) -> int:
    return len(text.encode()) + 2


def _blocks(report: Report, commented: Collection[Finding]) -> Iterator[str]:
    yield f"## {SIGNS[report.verdict]} Zoro: {report.verdict}"
    if differing := [finding for finding in wording.blocking_first(report) if finding.difference]:
        yield "### Before and after"
        yield _table(differing[:DIFFERENCES_SHOWN])
    inline = (
        f" {wording.count(len(commented), 'finding')} in comments on the diff." if commented else ""
    )
    yield f"{wording.tally(report).capitalize()}.{inline}"
    if report.stages:
        yield prose(wording.stages(report))
    if report.tests:
        yield f"**Tests:** {wording.results_and_coverage(report.tests)}."
    if report.behaviour:
        yield f"**Behaviour:** {wording.comparison(report.behaviour)}."
    yield from (f"- **Unchecked:** {prose(str(gap))}" for gap in wording.gaps(report))
    shown = set(commented)
    rest = [finding for finding in wording.blocking_first(report) if finding not in shown]
    listed, left_out = wording.abridged(rest)
    yield from (f"- **Note:** {prose(note)}" for note in (*report.notes, *left_out) if note)
    if listed:
        yield "### Findings"
    for finding in listed:
        yield from _finding(finding, report)
    if report.tests and report.tests.old_failures:
        yield _old_failures(report.tests)
    if report.review:
        yield from _review(report.review)
    if report.run:
        yield from _run(report.run)


def heading(finding: Finding) -> str:
    evidence = f" ({finding.evidence})" if finding.evidence else ""
    return f"**{finding.severity}** {code(finding.rule)}{evidence}: {prose(finding.message)}"


def _finding(finding: Finding, report: Report) -> Iterator[str]:
    place = f"{code(finding.place)} " if finding.place else ""
    yield f"- {place}{heading(finding)}"
    if excerpt := excerpt_of(finding):
        yield block("".join(excerpt).strip(), language_of(finding.path or "") or "")
    yield from _help_and_proof(finding)
    yield from _listings(wording.fix_parts(finding))
    if command := wording.how_to_dismiss(finding, report):
        yield f"  **If it is wrong:** {code(command)}"


def details(finding: Finding) -> Iterator[str]:
    """For a comment of its own, which offers the fix in the forge's way."""
    if finding.difference:
        yield _table([finding])
    yield from _help_and_proof(finding)


def _table(findings: Sequence[Finding]) -> str:
    rows = ["| Call | Before | After | Cause |", "|---|---|---|---|"]
    for finding in findings:
        if shown := finding.difference:
            cells = map(cell, (shown.call, shown.before, shown.after, finding.place))
            rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def _help_and_proof(finding: Finding) -> Iterator[str]:
    if finding.hint:
        yield f"  **Help:** {prose(finding.hint)}"
    yield from _proof(finding.proof)


def _proof(proof: Proof | None) -> Iterator[str]:
    yield from _listings(wording.proof_parts(proof))
    if sentence := wording.on_old_code(proof):
        yield f"  {sentence}"


def _listings(parts: list[tuple[str, str]]) -> Iterator[str]:
    for label, text in parts:
        yield f"  **{label}:**\n\n{block(text)}"


def _old_failures(tests: TestSummary) -> str:
    names = "\n".join(wording.old_failures(tests))
    return f"### {wording.OLD_FAILURES}\n\n{block(names)}"


def _review(review: Review) -> Iterator[str]:
    yield f"### Review: {wording.ruling(review)}"
    if review.feedback:
        yield f"**Feedback:** {prose(review.feedback)}"
    for item in review.requirements:
        evidence = f" ({prose(item.evidence)})" if item.evidence else ""
        yield f"- **{'Met' if item.met else 'Not met'}:** {prose(item.clause)}{evidence}"
    for dismissed in review.dismissed:
        place = f"{code(dismissed.path)} " if dismissed.path else ""
        why = prose(wording.dismissal(dismissed))
        yield f"- **Dismissed** ({why}): {place}{prose(dismissed.issue)}"
        yield from _proof(dismissed.proof)


def _run(run: Run) -> Iterator[str]:
    yield "### Run"
    yield prose(wording.outcome(run))
    if run.question:
        yield f"**Question:** {prose(run.question)}"
    if run.diff:
        yield block(run.diff, "diff")

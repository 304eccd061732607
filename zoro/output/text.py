"""The report for a person at a terminal."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from zoro.core.finding import Finding, Proof
from zoro.core.report import Report, Review, Run, TestSummary
from zoro.output import wording
from zoro.output.escaping import for_terminal, one_line, printable, without_commands
from zoro.output.excerpt import excerpt_of, width

Paint = Callable[[str, str], str]  # a style and a text; makes the text printable too

RED, GREEN, YELLOW, BLUE, CYAN, BOLD, DIM, PLAIN = "31", "32", "33", "34", "36", "1", "2", ""
STYLES = {
    **dict.fromkeys(["error", "fail", "rejected"], f"{BOLD};{RED}"),
    **dict.fromkeys(["warning", "incomplete", "conditional"], f"{BOLD};{YELLOW}"),
    **dict.fromkeys(["pass", "approved"], f"{BOLD};{GREEN}"),
    "info": f"{BOLD};{CYAN}",
}
DIFF_STYLES = {"+": GREEN, "-": RED, "@": CYAN}


def render(report: Report, colour: bool = False) -> str:
    paint = _coloured if colour else _plain
    findings, left_out = wording.abridged(report.findings)
    report = replace(report, notes=(*report.notes, *left_out))
    blocks = [
        _diff(report.run, paint) if report.run else (),
        *(_finding(finding, report, paint) for finding in findings),
        _runs(report, paint),
        _review(report.review, paint) if report.review else (),
        _remarks(report, paint),
        _summary(report, paint),
    ]
    return without_commands("\n\n".join(filter(None, map("\n".join, blocks)))) + "\n"


def _plain(style: str, text: str) -> str:
    return printable(text)


def _coloured(style: str, text: str) -> str:
    return f"\x1b[{style}m{for_terminal(text)}\x1b[0m" if style and text else printable(text)


def _hanging(text: str) -> str:
    """Later lines are indented, so that none can pass for a finding or a verdict."""
    return text.strip().replace("\n", "\n    ")


def _finding(finding: Finding, report: Report, paint: Paint) -> Iterator[str]:
    style = STYLES[finding.severity]
    place = paint(BOLD, f"{one_line(finding.place)}: ") if finding.place else ""
    label = paint(style, f"{finding.severity} {one_line(wording.title(finding))}")
    fixable = paint(CYAN, " [*]" if wording.is_fixable(finding) else "")
    yield f"{place}{label}{fixable} {printable(_hanging(finding.message))}"
    if excerpt := excerpt_of(finding):
        number = f"{finding.line:>4}"
        indent = width(without_commands(f"|{excerpt.before}")) - 1
        yield paint(BLUE, f"{number} | ") + "".join(excerpt)
        yield (
            paint(BLUE, f"{'':{len(number)}} | ")
            + " " * indent
            + paint(style, "^" * max(1, width(excerpt.span)))
        )
    if finding.difference:
        *call, before, after = map(printable, wording.before_and_after(finding.difference))
        yield from (f"    {line}" for line in (*call, paint(GREEN, before), paint(RED, after)))
    if finding.hint:
        yield f"  {paint(CYAN, 'help:')} {printable(_hanging(finding.hint))}"
    yield from _proof(finding.proof, paint)
    yield from _listings(wording.fix_parts(finding), paint)
    if command := wording.how_to_dismiss(finding, report):
        yield f"  {paint(CYAN, 'if it is wrong:')} {one_line(command)}"


def _proof(proof: Proof | None, paint: Paint) -> Iterator[str]:
    yield from _listings(wording.proof_parts(proof), paint)
    if sentence := wording.on_old_code(proof):
        yield f"  {sentence}"


def _listings(parts: list[tuple[str, str]], paint: Paint) -> Iterator[str]:
    for label, text in parts:
        yield f"  {paint(CYAN, f'{label.lower()}:')}"
        for line in printable(text).split("\n"):
            yield paint(BLUE, "     | ") + line


def _runs(report: Report, paint: Paint) -> Iterator[str]:
    if report.tests:
        yield from _tests(report.tests, paint)
    if report.behaviour:
        yield f"{paint(BOLD, 'Behaviour:')} {wording.comparison(report.behaviour)}"


def _tests(tests: TestSummary, paint: Paint) -> Iterator[str]:
    yield f"{paint(BOLD, 'Tests:')} {wording.results_and_coverage(tests)}"
    if tests.old_failures:
        yield f"  {paint(DIM, f'{wording.OLD_FAILURES.lower()}:')}"
        yield from (f"    {line}" for line in wording.old_failures(tests))


def _review(review: Review, paint: Paint) -> Iterator[str]:
    yield f"{paint(BOLD, 'Review:')} {paint(STYLES[review.ruling], wording.ruling(review))}"
    if review.feedback:
        yield f"  {printable(_hanging(review.feedback))}"
    for requirement in review.requirements:
        label = paint(GREEN, "met:") if requirement.met else paint(RED, "not met:")
        evidence = f" ({requirement.evidence})" if requirement.evidence else ""
        evidence = paint(DIM, evidence.replace("\n", " "))
        yield f"  {label} {printable(_hanging(requirement.clause))}{evidence}"
    for item in review.dismissed:
        place = f"{one_line(item.path)}: " if item.path else ""
        label = paint(DIM, f"dismissed ({wording.dismissal(item)}):")
        yield f"  {label} {place}{printable(_hanging(item.issue))}"
        yield from (f"  {line}" for line in _proof(item.proof, paint))


def _diff(run: Run, paint: Paint) -> Iterator[str]:
    for line in printable(run.diff).removesuffix("\n").split("\n"):
        yield paint(
            BOLD if line.startswith(("+++ ", "--- ")) else DIFF_STYLES.get(line[:1], PLAIN), line
        )


def _remarks(report: Report, paint: Paint) -> Iterator[str]:
    for gap in wording.gaps(report) if report.unchecked else ():
        yield f"{paint(STYLES['incomplete'], 'unchecked:')} {printable(_hanging(str(gap)))}"
    for note in report.notes:
        yield f"{paint(DIM, 'note:')} {printable(_hanging(note))}"


def _summary(report: Report, paint: Paint) -> Iterator[str]:
    if report.run:
        yield printable(wording.outcome(report.run))
        if report.run.question:
            yield f"{paint(BOLD, 'Question:')} {printable(_hanging(report.run.question))}"
    elif fixable := sum(map(wording.is_fixable, report.findings)):
        yield f"{paint(CYAN, '[*]')} {fixable} fixable with the `--fix` option of `zoro check`"
    verdict = paint(STYLES[report.verdict], f"{report.verdict.capitalize()}:")
    yield f"{verdict} {wording.summary(report)}"

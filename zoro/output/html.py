"""The report as one page that loads nothing and runs no script."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from itertools import groupby

from zoro import __version__
from zoro.core.finding import Finding, Proof
from zoro.core.report import Report, Review, Run, TestSummary
from zoro.output import wording
from zoro.output.diff import DiffLine, marked_lines
from zoro.output.escaping import one_line, printable
from zoro.output.excerpt import excerpt_of

PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Zoro: {verdict}</title>
<style>
{style}</style>
<header class="{verdict}"><h1>Zoro: {verdict}</h1><p>{tally}</p>{stages}</header>
<main>
{body}
</main>
<footer>{footer}</footer>
</html>
"""
MARKS = {"covered": "✓", "untested": "✗"}
LEGEND = (
    '<p class="legend"><span class="covered">✓ A test runs this line.</span> '
    '<span class="untested">✗ No test does.</span></p>'
)


def render(report: Report) -> str:
    sections = [
        _section(
            "Unchecked", (_card("incomplete", _prose(str(gap))) for gap in wording.gaps(report))
        ),
        _section("Before and after", _differences(report)),
        *(
            _section(path or "Whole change", map(_finding, findings))
            for path, findings in groupby(report.findings, key=lambda finding: finding.path)
        ),
        _section("Tests", _tests(report.tests)) if report.tests else "",
        _section(f"Review: {wording.ruling(report.review)}", _review(report.review), True)
        if report.review
        else "",
        _section("Run", _run(report.run)) if report.run else "",
        _section("Changes", _changes(report)),
        _section("Notes", map(_prose, report.notes)),
    ]
    checked = {
        "Zoro": __version__,
        **report.checked.tools,
        "base": (report.checked.base or "")[:12],
    }
    return PAGE.format(
        verdict=report.verdict,
        style=files(__package__).joinpath("report.css").read_text("utf-8"),
        tally=wording.tally(report).capitalize(),
        stages=_prose(wording.stages(report)) if report.stages else "",
        body="\n".join(filter(None, sections)),
        footer=_text(" · ".join(f"{name} {value}" for name, value in checked.items() if value)),
    )


def _text(text: str) -> str:
    """Entities also hide workflow commands, for a page that is printed into a CI log."""
    return escape(printable(text)).replace("::", "&#58;:").replace("[", "&#91;")


def _prose(text: str, label: str = "") -> str:
    marked = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", _text(text.strip()))
    return f"<p><b>{_text(label)}</b> {marked}</p>" if label else f"<p>{marked}</p>"


def _section(title: str, parts: Iterable[str], always: bool = False) -> str:
    body = "\n".join(parts)
    return f"<section><h2>{_text(title)}</h2>\n{body}\n</section>" if body or always else ""


def _card(kind: str, *parts: str) -> str:
    return f'<article class="{kind}">{"".join(parts)}</article>'


def _finding(finding: Finding) -> str:
    labels = filter(
        None,
        (
            finding.place,
            "blocking" if finding.blocking else "",
            "fixable" if wording.is_fixable(finding) else "",
        ),
    )
    parts = [
        f"<h3><em>{finding.severity}</em> {_text(wording.title(finding))} ",
        f"<small>{_text(' · '.join(labels))}</small></h3>",
        _prose(finding.message),
    ]
    if excerpt := excerpt_of(finding):
        before, span, after = map(_text, excerpt)
        parts.append(
            f"<pre><small>{finding.line}</small>  {before}<mark>{span}</mark>{after}</pre>"
        )
    if finding.hint:
        parts.append(_prose(finding.hint, "Help:"))
    fixes = (_listing(label, text) for label, text in wording.fix_parts(finding))
    return _card(finding.severity, *parts, *_proof(finding.proof), *fixes)


def _differences(report: Report) -> Iterator[str]:
    if report.behaviour:
        yield _prose(f"{wording.comparison(report.behaviour).capitalize()}.")
    rows = []
    for finding in wording.blocking_first(report):
        if shown := finding.difference:
            texts = (shown.call.strip(), shown.before, shown.after, finding.place)
            cells = "".join(f"<td>{_text(text)}</td>" for text in texts)
            rows.append(f'<tr class="{finding.severity}">{cells}</tr>')
    if rows:
        titles = "".join(f"<th>{title}</th>" for title in ("Call", "Before", "After", "Cause"))
        yield f"<table><tr>{titles}</tr>{''.join(rows)}</table>"


def _proof(proof: Proof | None) -> Iterator[str]:
    for label, text in wording.proof_parts(proof):
        yield _listing(label, text)
    if sentence := wording.on_old_code(proof):
        yield _prose(sentence)


def _listing(label: str, text: str) -> str:
    return f"<details open><summary>{label}</summary><pre>{_text(text)}</pre></details>"


def _tests(tests: TestSummary) -> Iterator[str]:
    yield _prose(f"{wording.results_and_coverage(tests).capitalize()}.")
    if tests.old_failures:
        yield _listing(wording.OLD_FAILURES, "\n".join(map(one_line, tests.old_failures)))


def _review(review: Review) -> Iterator[str]:
    if review.feedback:
        yield _prose(review.feedback)
    for item in review.requirements:
        evidence = f" ({item.evidence})" if item.evidence else ""
        yield _card(
            "pass" if item.met else "fail",
            _prose(item.clause + evidence, "Met:" if item.met else "Not met:"),
        )
    for dismissed in review.dismissed:
        text = f"{dismissed.path}: {dismissed.issue}" if dismissed.path else dismissed.issue
        yield _card(
            "dismissed",
            _prose(text, f"Dismissed ({wording.dismissal(dismissed)}):"),
            *_proof(dismissed.proof),
        )


def _run(run: Run) -> Iterator[str]:
    yield _prose(wording.outcome(run))
    if run.question:
        yield _prose(run.question, "Question:")


def _changes(report: Report) -> Iterator[str]:
    """A run has its whole diff. Other reports have that of each file that was measured."""
    measured = report.tests.lines if report.tests else ()
    diffs = [report.run.diff] if report.run else [file.diff for file in measured]
    listings = [list(marked_lines(diff, measured)) for diff in diffs if diff]
    if any(line.mark for listing in listings for line in listing):
        yield LEGEND
    for listing in listings:
        yield f'<pre class="diff">{"".join(map(_diff_line, listing))}</pre>'


def _diff_line(line: DiffLine) -> str:
    gutter = f"<small>{line.number or '':>4} {MARKS.get(line.mark, ' ')} </small>"
    classes = f"{line.kind} {line.mark}".strip()
    return f'<span class="{classes}">{gutter}{_text(line.text)}\n</span>'

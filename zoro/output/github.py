"""Workflow commands, which GitHub Actions shows as annotations."""

from collections.abc import Iterator

from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.output import wording
from zoro.output.escaping import for_terminal

MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\n": "%0A"})
PROPERTY_ESCAPES = MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report) -> str:
    return "".join(f"{line}\n" for line in (*_annotations(report), wording.headline(report)))


def _annotations(report: Report) -> Iterator[str]:
    # GitHub shows only the first ten of each level, so the weightiest come first.
    for gap in wording.gaps(report):
        yield _command("error", str(gap), title="Zoro: unchecked")
    yield from map(_annotation, wording.worth_showing(wording.blocking_first(report)))
    if report.tests:
        yield _command("notice", wording.tests_explanation(report.tests), title="Zoro: tests")
    if report.behaviour:
        yield _command("notice", wording.comparison(report.behaviour), title="Zoro: behaviour")
    if report.review:
        yield _command("notice", wording.ruling(report.review), title="Zoro: review")
        for item in report.review.dismissed:
            yield _command(
                "notice",
                wording.dismissed_explanation(item),
                title="Zoro: dismissed",
                file=item.path,
            )
    for note in report.notes:
        yield _command("notice", note, title="Zoro")


def _annotation(finding: Finding) -> str:
    level = "error" if finding.blocking else "notice" if finding.severity == "info" else "warning"
    one_line = finding.end_line in (None, finding.line)
    columns = {"col": finding.column, "endColumn": finding.end_column} if one_line else {}
    place = f"{finding.place}: " if finding.place else ""  # the log shows the message alone
    message = f"{place}{finding.rule} {wording.explanation(finding)}"
    title = f"Zoro: {wording.title(finding)}"
    return _command(
        level,
        message,
        title=title,
        file=finding.path,
        line=finding.line,
        endLine=finding.end_line,
        **columns,
    )


def _command(level: str, message: str, **properties: str | int | None) -> str:
    known = {
        name: for_terminal(str(value)) for name, value in properties.items() if value is not None
    }
    listed = ",".join(
        f"{name}={value.translate(PROPERTY_ESCAPES)}" for name, value in known.items()
    )
    return f"::{level} {listed}::{for_terminal(message).translate(MESSAGE_ESCAPES)}"

"""A report in the few lines that an agent, or its user, gets from a hook."""

from collections.abc import Iterable, Sequence

from zoro.api.agents import JudgedWork
from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.output.escaping import one_line, printable

MAX_SHOWN = 15
MAX_OUTPUTS = 3  # of failed tests
OUTPUT_LENGTH = 1500  # characters of each; Claude Code passes on 10,000 in all
LINE_LENGTH = 300


def listed(findings: Iterable[Finding]) -> str:
    ordered = sorted(findings, key=lambda finding: not finding.blocking)
    return "\n".join(_at_most([_line(finding) for finding in ordered]))


def open_findings(judged: Sequence[JudgedWork]) -> str:
    """Lists what blocks, and names each place that is not the work tree at hand."""
    parts = []
    for place, report in judged:
        if report.blocking:
            heading = f"In {one_line(place)}, where this session left work:\n" if place else ""
            parts.append(heading + listed(report.blocking))
    return "\n".join(parts)


def outputs(findings: Iterable[Finding]) -> str:
    """Gives what the first few failed tests printed. Tests that printed the same count once."""
    printed: dict[str, Finding] = {}
    for finding in findings:
        if finding.proof and finding.proof.output.strip():
            printed.setdefault(finding.proof.output.strip(), finding)
    return "".join(
        f"\nOutput of {one_line(finding.place or finding.rule)}:\n{_cut(output, OUTPUT_LENGTH)}\n"
        for output, finding in list(printed.items())[:MAX_OUTPUTS]
    )


def gaps(*reports: Report) -> str:
    lines = (
        one_line(f"Zoro could not check {gap.path or 'the change'} with {gap.check}: {gap.reason}")
        for report in reports
        for gap in report.unchecked
    )
    return "\n".join(_at_most(list(dict.fromkeys(lines))))


def _line(finding: Finding) -> str:
    text = f"{finding.place}: {finding.severity} {finding.rule} ".removeprefix(": ")
    text += _cut(finding.message, LINE_LENGTH)
    return one_line(f"{text} ({finding.hint})" if finding.hint else text)


def _at_most(lines: list[str]) -> list[str]:
    if len(lines) <= MAX_SHOWN:
        return lines
    return [*lines[:MAX_SHOWN], f"and {len(lines) - MAX_SHOWN} more"]


def _cut(text: str, length: int) -> str:
    """Keeps both ends, since some runners name the error first and others last."""
    if len(text) > length:
        text = f"{text[: length // 3]}\n[…]\n{text[-(length * 2 // 3) :]}"
    return printable(text)

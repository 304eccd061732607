"""Puts the tests that fail for one cause together, so that its traceback is sent once."""

import re
from collections.abc import Iterable
from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.listing import first_few
from zoro.testing.causes import error_line
from zoro.testing.reading import without_escapes
from zoro.testing.results import TestResult
from zoro.testing.verdicts import FAILED

NUMBER = re.compile(r"0x[0-9a-f]+|\d+")
MARKED_LINE = re.compile(r"^ *> +(.*)", re.MULTILINE)  # where pytest and Jest saw it fail
STATE = re.compile(r" (fails|ends in an error|cannot be loaded)$")
MAX_NAMED = 10


def grouped_by_cause(findings: Iterable[Finding]) -> list[Finding]:
    """Keeps the first of each group in its place, with the names of the others in its hint."""
    groups: dict[object, list[Finding]] = {}
    for number, finding in enumerate(findings):
        groups.setdefault(_cause(finding) or number, []).append(finding)
    return [_as_one(*group) for group in groups.values()]


def _cause(finding: Finding) -> str | None:
    if finding.rule != FAILED or not finding.proof or finding.proof.test:
        return None
    cause = _error(finding)
    if "assert" in cause.lower():  # `assert 1 == 2` alone says little of its cause
        cause += "".join(MARKED_LINE.findall(without_escapes(finding.proof.output))[:1])
    return NUMBER.sub("0", cause) or None


def _error(finding: Finding) -> str:
    """Gives the line that names the error, less the test's own name."""
    output = without_escapes(finding.proof.output) if finding.proof else ""
    line = error_line(TestResult("", "failed", output))
    own_name = _name(finding).rpartition("::")[2]
    return re.sub(rf"\b{re.escape(own_name)}\b", "", line)


def _name(finding: Finding) -> str:
    return STATE.sub("", finding.message)


def _as_one(first: Finding, *others: Finding) -> Finding:
    if not others:
        return first
    names = []
    for other in others:
        error = _error(other)
        names.append(_name(other) if error == _error(first) else f"{_name(other)} ({error})")
    alike = f"{len(others)} more failed in the same way: {first_few(names, MAX_NAMED)}"
    return replace(first, hint=f"{first.hint} {alike}" if first.hint else alike)

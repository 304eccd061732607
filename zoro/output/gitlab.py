"""GitLab's code quality report. It has no verdict, so what was left unchecked is an entry too."""

from collections.abc import Iterator
from hashlib import sha256

from zoro.core.report import Report
from zoro.output import wording
from zoro.output.json import dump

LEVELS = {"error": "major", "warning": "minor", "info": "info"}


def render(report: Report) -> str:
    return dump(list(_entries(report)))


def _entries(report: Report) -> Iterator[dict[str, object]]:
    for gap in wording.gaps(report):
        yield _entry("zoro/unchecked", "blocker", f"Unchecked: {gap}", next(iter(gap.paths), None))
    for finding in report.findings:
        level = "critical" if finding.blocking else LEVELS[finding.severity]
        yield _entry(
            finding.rule,
            level,
            wording.explanation(finding),
            finding.path,
            finding.line,
            finding.fingerprint,
        )
    if report.tests and report.tests.old_failures:
        yield _entry("zoro/old-failures", "info", wording.tests_explanation(report.tests), None)
    for item in report.review.dismissed if report.review else ():
        yield _entry("zoro/dismissed", "info", wording.dismissed_explanation(item), item.path)


def _entry(
    rule: str,
    level: str,
    text: str,
    path: str | None,
    line: int | None = None,
    fingerprint: str = "",
) -> dict[str, object]:
    return {
        "check_name": rule,
        "description": text,
        "severity": level,
        "fingerprint": fingerprint or sha256(ascii((rule, text, path, line)).encode()).hexdigest(),
        "location": {"path": path or wording.NO_PATH, "lines": {"begin": line or 1}},
    }

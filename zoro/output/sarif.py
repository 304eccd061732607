"""SARIF 2.1.0, with the fields that GitHub's code scanning requires."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from zoro import __version__
from zoro.core.finding import Edit, Finding
from zoro.core.report import Report
from zoro.core.serial import plain
from zoro.output import wording
from zoro.output.json import dump

SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
LEVELS = {"error": "error", "warning": "warning", "info": "note"}
UNCHECKED = "zoro/unchecked"
BRACES = str.maketrans({"{": "{{", "}": "}}"})
BRACKETS = str.maketrans({"[": r"\[", "]": r"\]", "\\": r"\\"})

Json = dict[str, Any]


def render(report: Report) -> str:
    gaps = wording.gaps(report)
    findings = (*map(_as_finding, gaps), *report.findings)
    rules = [_rule(rule) for rule in sorted({finding.rule for finding in findings})]
    invocation = {
        # Code scanning refuses an unsuccessful run, lest it close every alert. That is right only
        # for one that judged nothing.
        "executionSuccessful": bool(report.files_checked or report.findings or not gaps),
        "exitCode": report.exit_status,
        "toolExecutionNotifications": list(_notifications(report)),
    }
    run = {
        "tool": {"driver": {"name": "Zoro", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "invocations": [invocation],
        "results": [_result(finding) for finding in findings],
        "properties": {
            "verdict": report.verdict,
            "tests": plain(report.tests),
            "behaviour": plain(report.behaviour),
            "stages": plain(report.stages),
        },
    }
    return dump({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})


def _as_finding(gap: wording.Gap) -> Finding:
    """Code scanning shows no notification on a pull request."""
    return Finding(UNCHECKED, f"Unchecked: {gap}", "error", next(iter(gap.paths), None))


def _rule(rule: str) -> Json:
    more = "" if rule == UNCHECKED else f" For the rule itself, run: zoro rules show {rule}"
    return {
        "id": rule,
        "shortDescription": _message(rule),
        "fullDescription": _message(f"A finding of the rule {rule}."),
        "help": _message(f"Each finding names its remedy.{more}"),
    }


def _result(finding: Finding) -> Json:
    artifact = {"uri": quote(finding.path or wording.NO_PATH, errors="surrogateescape")}
    result = {
        "ruleId": finding.rule,
        "level": LEVELS[finding.severity],
        "message": _message(wording.explanation(finding) or finding.rule),
        "locations": [
            {"physicalLocation": {"artifactLocation": artifact, "region": _region(_span(finding))}}
        ],
        "properties": {
            "blocking": finding.blocking,
            "evidence": finding.evidence,
            "proof": plain(finding.proof),
            "difference": plain(finding.difference),
            "tests": plain(finding.tests),
        },
    }
    if finding.fingerprint:
        # GitHub's upload action adds `primaryLocationLineHash`, and warns of any but its own.
        result["partialFingerprints"] = {"zoro/v1": finding.fingerprint}
    if finding.fix and finding.fix.edits:
        edits = [
            {"deletedRegion": _region(edit), "insertedContent": {"text": edit.text}}
            for edit in finding.fix.edits
        ]
        result["fixes"] = [
            {"artifactChanges": [{"artifactLocation": artifact, "replacements": edits}]}
        ]
    return result


def _span(finding: Finding) -> Edit:
    """With all four corners, which code scanning wants even where a finding has none."""
    line, column = finding.line or 1, finding.column or 1
    end = finding.end_line or line, finding.end_column or len(finding.excerpt or "") + 1
    return Edit(line, column, *max(end, (line, column)), "")


def _region(span: Edit) -> Json:
    return {
        "startLine": span.line,
        "startColumn": span.column,
        "endLine": span.end_line,
        "endColumn": span.end_column,
    }


def _notifications(report: Report) -> Iterator[Json]:
    for gap in wording.gaps(report):
        yield {"level": "error", "message": _message(f"Unchecked: {gap}")}
    if report.tests:
        yield {"level": "note", "message": _message(wording.tests_explanation(report.tests))}
    dismissed = report.review.dismissed if report.review else ()
    for text in (*map(wording.dismissed_explanation, dismissed), *report.notes):
        yield {"level": "note", "message": _message(text)}


def _message(text: str) -> Json:
    """In a SARIF message, `{0}` would be a placeholder and `[text](url)` a link."""
    return {"text": text.translate(BRACES | BRACKETS if "](" in text else BRACES)}

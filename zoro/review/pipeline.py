"""The one pipeline: rules, tests, behaviour, then the mentor. A stage that blocks ends it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from zoro.core.finding import PERMISSION_RULES, SYNTAX_ERROR
from zoro.core.report import Report, StageName, StageResult

BLOCKED = {
    "rules": "the rules failed",
    "tests": "the tests failed",
    "behaviour": "the behaviour differs",
    "review": "the review failed",
}


@dataclass(frozen=True)
class Stage:
    name: StageName
    # Gets the report so far, and gives a report of its own results alone. None leaves it out.
    run: Callable[[Report], Report] | None
    why_not: str = ""  # a phrase such as "--no-tests"


def run_pipeline(*stages: Stage) -> Report:
    """The stages' reports as one. Its `stages` say which ran, and why another did not."""
    report, blocked_by = Report(), ""
    for stage in stages:
        if stage.run is None or blocked_by:
            why_not = blocked_by if stage.run else stage.why_not
            report = combined(report, Report(stages=(StageResult(stage.name, False, why_not),)))
            continue
        own = stage.run(report)
        # A stage that found nothing to do says so itself.
        own = replace(own, stages=own.stages or (StageResult(stage.name, True),))
        report = combined(report, own)
        # The mentor can still give a permission that the change lacks.
        if any(finding.rule not in PERMISSION_RULES for finding in own.blocking):
            blocked_by = BLOCKED[stage.name]
        # The parser never ends on some broken files, and later stages parse with no time limit.
        elif any((one.check, one.cause) == (SYNTAX_ERROR, "timeout") for one in own.unchecked):
            blocked_by = "a file could not be parsed in time"
    return report


def combined(earlier: Report, later: Report) -> Report:
    # An issue that the mentor makes of a difference takes its place.
    raised = {finding.difference for finding in later.findings} - {None}
    kept = (finding for finding in earlier.findings if finding.difference not in raised)
    findings = sorted((*kept, *later.findings), key=lambda finding: finding.order)
    return Report(
        files_checked=max(earlier.files_checked, later.files_checked),
        findings=tuple(findings),
        unchecked=(*earlier.unchecked, *later.unchecked),
        notes=(*earlier.notes, *later.notes),
        checked=later.checked if later.checked.content else earlier.checked,
        review=later.review or earlier.review,
        tests=later.tests or earlier.tests,
        behaviour=later.behaviour or earlier.behaviour,
        stages=(*earlier.stages, *later.stages),
    )

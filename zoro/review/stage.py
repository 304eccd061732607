"""The mentor as a stage of the pipeline."""

from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.engine.findings.finalizing import finalize
from zoro.models.model import Listener, Model, ignore
from zoro.review.brief import Brief
from zoro.review.mentor import assess_change
from zoro.review.pipeline import Stage
from zoro.review.sequel import EarlierReviews
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change


def review_stage(
    testbed: Testbed,
    change: Change,
    model: Model,
    brief: Brief,
    earlier: EarlierReviews,
    listen: Listener = ignore,
) -> Stage:
    """The mentor is told the earlier stages' findings, and its question becomes a finding."""

    def run(so_far: Report) -> Report:
        if standing := earlier.standing_verdict(testbed.project, change, brief):
            return standing
        told = earlier.told(testbed.project, change, brief)
        told = replace(told, findings=so_far.findings, tests=so_far.tests)
        assessment = assess_change(testbed, change, model, told, listen)
        report = assessment.report
        if not assessment.question:
            return report
        question = Finding("review/question", assessment.question, "info")
        asked = finalize([question], change.after, testbed.project.options.fail_on)
        return replace(report, findings=(*report.findings, *asked))

    return Stage("review", run)

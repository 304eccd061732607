import json

import pytest

from zoro import Edit, Finding, Fix, Report
from zoro.core.finding import Proof, Unchecked
from zoro.core.report import Review, Run
from zoro.core.serial import report_from_dict, report_to_dict

BLOCKING = Finding("r", "m", blocking=True)
ADVICE = Finding("r", "m", "warning")
SKIPPED = Unchecked("a.py", "ruff", "failed", "It crashed.")


@pytest.mark.parametrize(
    ("report", "verdict", "status"),
    [
        (Report(findings=(ADVICE,)), "pass", 0),
        (Report(findings=(BLOCKING,)), "fail", 1),
        (Report(findings=(BLOCKING,), unchecked=(SKIPPED,)), "fail", 1),
        (Report(findings=(ADVICE,), unchecked=(SKIPPED,)), "incomplete", 3),
        (Report(run=Run("1", 3, "stalled")), "fail", 1),
        (Report(findings=(BLOCKING,), run=Run("1", 1, "question")), "incomplete", 3),
        (Report(unchecked=(SKIPPED,), run=Run("1", 1, "passed")), "incomplete", 3),
    ],
)
def test_verdict(report, verdict, status):
    assert (report.verdict, report.exit_status) == (verdict, status)


def test_a_report_survives_json_and_fields_from_the_future():
    finding = Finding(
        "r", "m", path="a.py", line=1, fix=Fix((Edit(1, 1, 1, 2, "x"),)), proof=Proof("t", "o")
    )
    report = Report(
        1,
        (finding,),
        (SKIPPED,),
        ("note",),
        review=Review("approved", 9),
        run=Run("1", 1, "passed"),
    )
    assert report_from_dict(json.loads(json.dumps(report_to_dict(report))) | {"later": 1}) == report

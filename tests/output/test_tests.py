import json
from dataclasses import replace
from html import unescape

import pytest

from tests.support.reports import FAILED_TEST, TESTED
from zoro.core.finding import Proof
from zoro.core.report import Report, StageResult, TestSummary
from zoro.core.serial import report_from_dict, report_to_dict
from zoro.output import FORMATS, render

EXPECTED = """\
tests/test_mean.py: error tests/failed tests/test_mean.py::test_half fails, and passed before \
the change
  test:
     | tests/test_mean.py::test_half
  output:
     | >   assert mean([1, 2]) == 1.5
     | E   assert 1 == 1.5

Tests: 40 passed, 2 failed, 3 skipped, 1,200 not affected
  failed before the change too:
    test_old.py::test_old

Fail: 1 error, 1 file checked. Ran: rules, tests. Not run: review (the tests failed).
"""


def test_a_report_with_tests():
    assert render(TESTED, "text") == EXPECTED


@pytest.mark.parametrize("name", FORMATS)
def test_the_output_of_a_failed_test_is_shown(name):
    assert "E   assert 1 == 1.5" in render(TESTED, name)


@pytest.mark.parametrize("name", FORMATS)
def test_old_failures_are_named(name):
    assert "test_old.py::test_old" in unescape(render(TESTED, name))


@pytest.mark.parametrize("name", ["sarif", "github", "gitlab", "markdown", "html"])
def test_the_tests_are_counted(name):
    assert "40 passed, 2 failed, 3 skipped, 1,200 not affected" in render(TESTED, name)


@pytest.mark.parametrize("name", ["github", "markdown", "html"])
def test_the_stages_are_told(name):
    assert "Ran: rules, tests. Not run: review (the tests failed)." in render(TESTED, name)


def test_sarif_has_the_tests_and_the_stages_as_properties():
    properties = json.loads(render(TESTED, "sarif"))["runs"][0]["properties"]
    assert properties["tests"]["ran"] == 42
    assert properties["stages"][2] == {
        "name": "review",
        "ran": False,
        "why_not": "the tests failed",
    }


def test_passing_tests_make_no_issue_on_gitlab():
    assert json.loads(render(Report(tests=TestSummary(ran=1, passed=1)), "gitlab")) == []


def test_stages_that_did_not_run_for_one_reason_are_named_together():
    left_out = (StageResult(name, False, "the rules failed") for name in ("tests", "review"))
    report = Report(1, stages=(StageResult("rules", True), *left_out))
    assert render(report, "text").endswith("Not run: tests and review (the rules failed).\n")


def test_many_old_failures_are_counted():
    tests = TestSummary(old_failures=tuple(f"test_{number}" for number in range(25)))
    assert "    test_19\n    and 5 more\n" in render(Report(tests=tests), "text")


def test_a_report_from_before_tests_and_stages_opens():
    stored = report_to_dict(TESTED)
    del stored["tests"], stored["stages"]
    assert report_from_dict(stored) == replace(TESTED, tests=None, stages=())


@pytest.mark.parametrize("name", ["text", "markdown"])
def test_many_failed_tests_are_all_named_and_each_file_shows_some_output(name):
    failures = tuple(
        replace(
            FAILED_TEST, path=path, message=f"{path} {n} fails", proof=Proof("", f"{path} said")
        )
        for path in ("first", "second")
        for n in range(30)
    )
    shown = render(Report(findings=failures), name)
    assert shown.count(" fails") == 60
    assert shown.count("first said") == 5
    assert shown.count("second said") == 5
    assert "the output of 50 more failed tests" in shown

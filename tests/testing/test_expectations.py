import pytest

from zoro.testing import TestResult, TestRun
from zoro.testing.expectations import failures, old_failures


def run(ending="finished", **outcomes):
    results = (
        TestResult(f"t.py::{name}", outcome, path="t.py") for name, outcome in outcomes.items()
    )
    return TestRun({result.id: result for result in results}, ending, limit="time")


BASELINE = run(good="passed", bad="failed", off="skipped")


def messages(candidate, required=(), removable=False):
    return [
        finding.message
        for finding in failures(BASELINE, candidate, required, lambda test: removable)
    ]


@pytest.mark.parametrize(
    ("candidate", "expected"),
    [
        (BASELINE, []),
        (run(good="passed", new="passed"), []),
        (run(good="failed"), ["t.py::good fails"]),
        (run(good="skipped"), ["t.py::good is skipped"]),
        (run(good="passed", new="skipped"), ["t.py::new is skipped"]),
        (run(good="passed", off="failed"), ["t.py::off fails"]),
        (run(other="passed"), ["t.py::good passed before, and did not run"]),
        (run("no-tests"), ["t.py::good passed before, and did not run"]),
        (run("early-exit", good="passed"), ["The test runner exited before it had finished."]),
        (run("stopped"), ["The tests were stopped at the limit on time."]),
        (run("not-collected", module="error"), ["t.py::module ends in an error"]),
    ],
)
def test_every_test_that_passed_or_is_new_must_pass(candidate, expected):
    assert messages(candidate) == expected


def test_an_old_failure_counts_only_when_it_is_the_goal():
    assert old_failures(BASELINE, BASELINE) == ["t.py::bad"]
    assert messages(BASELINE, [BASELINE.results["t.py::bad"]]) == ["t.py::bad fails"]


def test_an_allowed_test_may_go_but_not_fail():
    assert messages(run(), removable=True) == []
    assert messages(run(good="failed"), removable=True) == ["t.py::good fails"]

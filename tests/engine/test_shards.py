from dataclasses import replace

import pytest

from tests.support.reports import FAILED_TEST
from zoro.core.errors import UsageError
from zoro.core.finding import Proof
from zoro.core.report import Checked, Report, Review, StageResult, TestSummary
from zoro.engine.shards import merge_shards

RULES, TESTS = StageResult("rules", True), StageResult("tests", True)


def shard(index, *stages, **fields):
    checked = Checked(content="c", shard=f"{index}/2")
    return Report(checked=checked, stages=stages or (RULES, TESTS), **fields)


def test_the_tests_add_up():
    first = TestSummary(ran=3, passed=2, failed=1, skipped=4, unaffected=5, old_failures=("b",))
    second = TestSummary(ran=30, passed=20, failed=10, skipped=1, old_failures=("a", "b"))
    merged = merge_shards([shard(2, tests=second), shard(1, tests=first)])
    assert merged.tests == TestSummary(
        ran=33, passed=22, failed=11, skipped=5, unaffected=5, old_failures=("a", "b")
    )
    assert merged.stages == (RULES, TESTS)
    assert merged.verdict == "pass"


def test_a_failure_that_both_shards_met_is_reported_once():
    again = replace(FAILED_TEST, proof=Proof("the same test", "failed in 0.2 s"))
    merged = merge_shards([shard(1, findings=(FAILED_TEST,)), shard(2, findings=(again,))])
    assert merged.findings == (FAILED_TEST,)


def test_a_shard_that_left_out_its_tests_makes_the_whole_incomplete():
    left_out = StageResult("tests", False, "--no-tests")
    merged = merge_shards([shard(1), shard(2, RULES, left_out)])
    assert merged.verdict == "incomplete"
    assert merged.unchecked[0].reason == "Shard 2/2 ran none of its tests (--no-tests)."


def test_tests_that_every_shard_left_out_are_no_gap():
    off = StageResult("tests", False, "tests: off")
    merged = merge_shards([shard(1, RULES, off), shard(2, RULES, off)])
    assert merged.verdict == "pass"
    assert merged.tests is None
    assert merged.stages == (RULES, off)


@pytest.mark.parametrize(
    ("stage", "review"),
    [
        (StageResult("review", True), Review("approved", 9)),
        (StageResult("review", False, "the tests failed"), None),
    ],
)
def test_the_review_is_the_first_shards(stage, review):
    elsewhere = StageResult("review", False, "it runs in shard 1/2")
    parts = [shard(2, RULES, TESTS, elsewhere), shard(1, RULES, TESTS, stage, review=review)]
    merged = merge_shards(parts)
    assert merged.stages[-1] == stage
    assert merged.review == review


def test_shards_of_different_commands_are_refused():
    with pytest.raises(UsageError, match="not of one run"):
        merge_shards([shard(1), replace(shard(2), stages=())])

from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.report import FileLines, TestSummary
from zoro.engine.stretches import SURVIVED, UNTESTED, merge_summaries


def shard(covered=(), untested=(), survived=(), **mutants):
    findings = [Finding(UNTESTED, "", "warning", "a.py", line, end_line=line) for line in untested]
    findings += (Finding(SURVIVED, "Passes", "warning", "a.py", line) for line in survived)
    lines = (FileLines("a.py", covered, untested, **mutants),)
    return TestSummary(changed_lines=0, mutants=0, lines=lines, undecided=tuple(findings))


def test_a_line_is_untested_only_if_no_shard_runs_it():
    summary, findings = merge_summaries([shard((1,), (2, 3, 4, 5)), shard((3,), (1, 2, 4, 5))])
    assert [each.message for each in findings] == ["No test runs line 2", "No test runs lines 4-5"]
    assert summary.changed_lines == 5
    assert summary.covered_lines == 2
    assert summary.undecided == ()


def test_a_shard_that_measured_nothing_may_have_run_anything():
    assert merge_summaries([shard((1,), (2,), (1,)), TestSummary()])[1] == []


def test_a_mutant_survives_only_the_tests_of_all_shards():
    first = shard((1, 2, 3), survived=(1, 2, 3))
    second = shard((1, 2, 3), survived=(1,), caught=(2,), untried=(3,))
    summary, findings = merge_summaries([first, second])
    assert [replace(each, fingerprint="") for each in findings] == [first.undecided[0]]
    assert summary.mutants == 2
    assert summary.survived == 1

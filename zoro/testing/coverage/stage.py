"""Judges how well a suite that has passed tests the change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.report import FileLines, Report, TestSummary
from zoro.engine.findings.finalizing import finalize
from zoro.engine.stretches import stretches, with_line_counts
from zoro.policy.test_files import holds_tests
from zoro.testing.coverage.changed import ChangedFile
from zoro.testing.coverage.measuring import PythonLines, is_product, measured_by_runners
from zoro.testing.coverage.mutants.trying import Outcomes, try_mutants
from zoro.testing.coverage.vacuous import RecordedCalls, new_tests, vacuous_by_runners
from zoro.testing.results import TestRun
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change


def measuring(suite: Suite, change: Change, selection: Selection) -> Selection:
    """Gives the selection that makes a run measure what `judge_coverage` needs."""
    others = [path for path in change.paths if path in change.after.ids and path[-3:] != ".py"]
    return replace(
        selection,
        record=True,
        coverage=tuple(path for path in others if is_product(suite.policy, path)),
        watched=tuple(path for path in others if holds_tests(suite.policy, path)),
    )


def judge_coverage(suite: Suite, change: Change, selection: Selection, run: TestRun) -> Report:
    """`change` has the paths that the suite's policy governs. Call it once the record has `run`."""
    policy = suite.policy
    mutate = suite.plan.mutate or policy.tests.mutate
    tests = new_tests(policy, change)
    python = PythonLines(suite, change, run)
    in_python = any(test.path.endswith(".py") for test in tests)
    files = [
        *python.measure(by_test=mutate, with_new_tests=in_python),
        *measured_by_runners(suite, change, run),
    ]
    vacuous = list(vacuous_by_runners(tests, run))
    if python.record and in_python:
        vacuous += RecordedCalls(python.record, change.after, policy).vacuous(tests)

    outcomes = try_mutants(suite, change, run, files, python.record) if mutate else Outcomes()
    known = [file for file in files if file.covered or file.untested]
    summary = TestSummary(lines=tuple(_file_lines(suite, file, outcomes) for file in known))
    if known or (files and all(file.is_certain for file in files)):
        summary = with_line_counts(summary)
    if mutate:
        summary = replace(summary, mutants=outcomes.tried, survived=len(outcomes.survived))

    untested = [finding for file in files for finding in file.findings()]
    survived = [mutant.finding() for mutant in outcomes.survived]
    findings = [*stretches(untested), *survived]
    if selection.shard:  # Another shard's tests may run these lines.
        findings = []
        summary = replace(summary, undecided=_finalized(suite, change, [*untested, *survived]))
    notes = (*_uncertainty(files), *outcomes.notes(policy))
    return Report(findings=(*findings, *vacuous), notes=notes, tests=summary)


def _file_lines(suite: Suite, file: ChangedFile, outcomes: Outcomes) -> FileLines:
    project = suite.testbed.project
    is_shown = project.options.with_diff and not project.privacy.is_hidden(file.path)
    return FileLines(
        file.path,
        covered=tuple(piece.line for piece in file.covered),
        untested=tuple(piece.line for piece in file.untested),
        caught=tuple(sorted(each.line for each in outcomes.caught if each.path == file.path)),
        untried=tuple(sorted(each.line for each in outcomes.left if each.path == file.path)),
        diff=project.privacy.mask(file.change.diff) if is_shown else "",
    )


def _finalized(suite: Suite, change: Change, findings: Sequence[Finding]) -> tuple[Finding, ...]:
    project = suite.testbed.project
    kept = []
    for finding in findings:
        level = suite.policy.level(finding.rule, finding.path, finding.severity)
        if level != "off" and not project.privacy.is_hidden(finding.path or ""):
            kept.append(replace(finding, severity=level))
    return finalize(kept, change.after, project.options.fail_on)


def _uncertainty(files: Sequence[ChangedFile]) -> Iterator[str]:
    if count := sum(len(file.unseen) for file in files if not file.is_certain):
        lines = "1 changed line" if count == 1 else f"{count} changed lines"
        yield f"{lines} may have run in a process that could not be measured."

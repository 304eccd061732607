"""Runs the stage on one real commit, and tries its proofs on the commit that fixed the bug."""

import os
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import psutil

from benchmarks.commits.cases import Case
from benchmarks.commits.checkouts import checkout
from zoro.core.finding import Finding
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.behaviour.stage import compare_behaviour
from zoro.testing.new_tests import run_new_tests
from zoro.testing.plan import TestPlan
from zoro.testing.stage import judge_by_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot
from zoro.workspace.project import Project

Row = dict[str, Any]
LOOK_EVERY = 1  # seconds


class CpuClock:
    """The CPU seconds of this process and of all below it, which other load does not distort."""

    def __init__(self) -> None:
        self._seconds = self._last = self._next_look = 0.0

    def __call__(self) -> float:
        if time.monotonic() >= self._next_look:
            total = sum(os.times()[:4])
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    total += sum(process.cpu_times()[:4])
            # The total falls when a sandbox is killed, since nobody waits for what was in it.
            self._seconds += max(total - self._last, 0)
            self._last, self._next_look = total, time.monotonic() + LOOK_EVERY
        return self._seconds


def measure(folder: Path, case: Case, runs_tests: bool = True) -> Row:
    with checkout(folder, case) as tree, _testbed(tree.root) as testbed:
        change, clock = testbed.project.since(tree.parent), CpuClock()
        if runs_tests:
            judge_by_tests(testbed, change, TestPlan())
        began = clock()
        is_refactoring = case.kind == "refactoring"
        report = compare_behaviour(
            testbed, change, TestPlan(), must_be_same=is_refactoring, clock=clock
        )
        seconds = clock() - began
    summary = report.behaviour
    return {
        "case": case.name,
        "cpu": round(seconds, 1),
        **(vars(summary) if summary else {"functions": 0, "compared": 0, "variants": 0}),
        "gaps": [*report.notes, *(item.reason for item in report.unchecked)],
        "findings": list(map(_row, report.findings)),
        "mended": _mended_by_the_fix(folder, case, report.findings),
    }


def _testbed(root: Path) -> Testbed:
    return Testbed(ConfiguredProject.of(Project.find(root), GateOptions(cache=False)))


def _row(finding: Finding) -> Row:
    assert finding.difference and finding.proof
    return {
        "rule": finding.rule,
        "place": finding.place,
        **vars(finding.difference),
        "proof": finding.proof.test,
    }


def _mended_by_the_fix(folder: Path, case: Case, findings: tuple[Finding, ...]) -> list[int]:
    """Gives the findings whose proofs pass at the fix, and still failed just before it."""
    if not case.bug or not findings:
        return []
    proofs = {
        f"{_folder(finding)}test_proof_{index}.py": finding.proof.test
        for index, finding in enumerate(findings)
        if finding.proof
    }
    with checkout(folder, replace(case, commit=case.bug.fix)) as tree, _testbed(tree.root) as bed:
        change = bed.project.since(tree.parent)
        assert change.before
        at_the_fix = _passing(bed, change.after, proofs)
        mended = at_the_fix - _passing(bed, change.before, proofs) if at_the_fix else set()
    return [index for index, path in enumerate(proofs) if path in mended]


def _folder(finding: Finding) -> str:
    """The hint says where the proof belongs."""
    return (finding.hint or "").partition(" as a test in ")[2].removesuffix(".")


def _passing(testbed: Testbed, files: Snapshot, proofs: dict[str, str]) -> set[str | None]:
    results = run_new_tests(testbed, files, proofs).results.values()
    own = [test for test in results if "_as_before" in test.id]
    return {test.path for test in own} - {test.path for test in own if test.outcome != "passed"}

"""Completes the record where the run that judged the tests could not see everything.

That run leaves the tests' own processes and the project's own coverage alone, so that measuring
changes no result. What it missed is measured by a second run, whose results decide nothing.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from zoro.core.errors import IncompleteError
from zoro.sandbox.probes.zoro_recorder import MEASURE
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.record.record import Record
from zoro.testing.results import TestRun
from zoro.testing.running import has_several_steps, joined
from zoro.testing.suite import Suite
from zoro.workspace.change import Snapshot

ANY_FILE = "*"
# The second run may take this many times as long as the first, and these seconds more.
SLOWDOWN, GRACE = 5, 60
# A command without any of these is a script or a task, which may start more than a test runner.
RUNNER = re.compile(r"\b(pytest|py\.test|unittest|(manage\.py|django(-admin)?) test)\b")


def tests_reaching(
    suite: Suite, files: Snapshot, lines: Mapping[str, Iterable[int]]
) -> list[str] | None:
    """Gives the passing Python tests that ran any of these lines, those that ran most first.

    It goes by the record that the tests stage has just made, and gives None where there is none.
    """
    record = RecordKeeper(suite, files).current
    if not record:
        return None
    counts: Counter[str] = Counter()
    for path, numbers in lines.items():
        by_line = record.by_line(path)
        for line in numbers:
            counts.update(record.names(by_line.get(line, 0) & record.passing))
    return [test for test, _ in counts.most_common()]


def is_complete(suite: Suite, record: Record, run: TestRun, paths: Iterable[str]) -> bool:
    """Tells whether the record has every run of these files' lines."""
    command = suite.command or ""
    if has_several_steps(command) or not RUNNER.search(command):
        return False
    if record.opaque or _unrecorded_files(record, run):
        return False
    return record.preloaded.isdisjoint(paths)


def completed_record(suite: Suite, files: Snapshot, run: TestRun) -> Record | None:
    """Runs the tests that the record lacks, or that start processes, with every process traced."""
    keeper = RecordKeeper(suite, files).moved_to(files)
    known = keeper.current
    wanted = replace(suite.everything, thresholds=False, record=True, tests_only=True)
    selection = replace(keeper.without_unaffected(wanted), record_loading=True)
    tests = suite.policy.tests
    timeout = min(tests.timeout, SLOWDOWN * run.seconds + GRACE)
    tests = replace(tests, env={**tests.env, MEASURE: ""}, timeout=timeout)
    measuring = replace(suite, policy=replace(suite.policy, tests=tests))
    try:
        again = measuring.run(files, selection, "Measuring coverage")
        record = keeper.add(selection, again)
        if record and (extra := _unrecorded_files(record, run)):
            alone = measuring.run_files(files, extra)
            record, again = keeper.add(selection, alone), joined(again, alone)
    except IncompleteError:
        record, again = None, TestRun({}, "stopped")
    record = record or known
    if record:
        record.unmeasured = _unmeasured(run, again)
    return record


def _unrecorded_files(record: Record, run: TestRun) -> list[str]:
    """Gives the test files that the command passes over, and that Zoro ran by themselves."""
    paths = {test.path for test in run.results.values() if test.path}
    return sorted(path for path in paths - record.by_file.keys() if path.endswith(".py"))


def _unmeasured(run: TestRun, again: TestRun) -> set[str]:
    ended_early = not run.passed.isdisjoint(test.id for test in again.failures)
    if ended_early or again.is_cut_short or not again.traces:
        return {ANY_FILE}
    return {str(path) for trace in again.traces for path in trace.get("unmeasured", ())}

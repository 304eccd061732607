"""Runs tests that are not the project's own as its tests run: by its command, with its settings."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from zoro.languages.python.resolving import import_roots
from zoro.sandbox import Limits
from zoro.sandbox.limits import MB
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.runners.choosing import Choice, choose_runner
from zoro.testing.running import RunOptions, Waiting, run_tests
from zoro.testing.selection import Selection
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot

LIMITS = Limits(memory=2048 * MB, processes=128, disk=1024 * MB, output=8 * MB)
SECONDS = 60  # from the start of their runner; the command's earlier steps have `tests.timeout`
# A runner that says so may still take the file when it is started otherwise.
TURNED_DOWN = "ERR_UNKNOWN_FILE_EXTENSION"


@dataclass(frozen=True)
class NewTests:
    choice: Choice
    tests: Mapping[str, str]  # the code of each file
    subject: str | None = None  # for a counterexample, which is watched: the file that it is about
    variables: Mapping[str, str] = field(default_factory=dict)
    timeout: float = SECONDS

    def run(self, testbed: Testbed, files: Snapshot) -> tuple[TestRun, bool]:
        """Tries the commands in turn. Gives the best run, and whether the runner started in it."""
        commands = self.choice.commands(next(iter(self.tests)))
        runs: list[tuple[TestRun, bool]] = []
        for command in sorted(commands, key=lambda command: command not in testbed.good_commands):
            run, has_started = self._run(testbed, files, command)
            has_results = run.results.keys() - {WHOLE_COMMAND} or run.limit
            if has_started and has_results and TURNED_DOWN not in run.output:
                testbed.good_commands.add(command)
                return run, True
            runs.append((run, has_started))
        return max(reversed(runs), key=lambda each: each[1])

    def _run(self, testbed: Testbed, files: Snapshot, command: str) -> tuple[TestRun, bool]:
        policy, runner = self.choice.policy, self.choice.runner
        sandbox = testbed.sandbox(policy)
        sandbox.require()
        scratch = testbed.copy_for_tests(files, policy)
        folders = (policy.base, *import_roots(self.subject or "", files.ids))
        roots = os.pathsep.join(str(scratch.root / folder) for folder in folders)
        paths = tuple(self.tests)
        selection = Selection(only=paths, thresholds=False, tests_only=True)
        if self.subject is not None:
            selection = replace(selection, coverage=(self.subject,), watched=paths)
        order = {
            "runner": runner.probe,
            "tests": self.tests,
            "subject": self.subject,
            "one_of_several": runner.is_started_twice(command),
        }
        waiting = Waiting(order, self.timeout + runner.building_seconds)
        options = RunOptions(
            selection=selection,
            variables={"ZORO_IMPORT_ROOTS": roots, **self.variables},
            mask=testbed.project.privacy.mask,
            mask_summary=testbed.project.privacy.mask,
            waiting=waiting,
        )
        tight = replace(sandbox, limits=sandbox.limits.within(LIMITS))
        seconds = policy.tests.timeout + waiting.seconds
        try:
            run = run_tests(tight, scratch, command, policy.base, seconds, options)
        finally:
            scratch.reset()
        # The probes end the command with a failure, so that its later steps do not run.
        own = {id: test for id, test in run.results.items() if test.path in (*paths, None)}
        if not run.is_cut_short:
            own.pop(WHOLE_COMMAND, None)
        return replace(run, results=own or _other_errors(run)), waiting.is_taken


def _other_errors(run: TestRun) -> dict[str, TestResult]:
    """Gives what kept the tests from loading, such as a broken file beside them."""
    return {test.id: test for test in run.failures if test.outcome == "error"}


def run_new_tests(
    testbed: Testbed,
    files: Snapshot,
    tests: Mapping[str, str],
    variables: Mapping[str, str] | None = None,
    timeout: float = SECONDS,
) -> TestRun:
    """Runs files of one language, given by path and code, in one process. The copy loses them."""
    path, code = next(iter(tests.items()))
    choice = choose_runner(files, testbed.project.policy(path), path, code)
    if not choice:
        return TestRun({}, "not-started")
    new = NewTests(choice, tests, None, variables or {}, timeout)
    run, has_started = new.run(testbed, files)
    return run if has_started else replace(run, ending="not-started")

"""The time that the mutants of one suite may take."""

import time
from dataclasses import replace

from zoro.testing.results import TestRun
from zoro.testing.selection import Selection
from zoro.testing.suite import LEAST_SECONDS, Suite
from zoro.workspace.change import Snapshot


class Budget:
    def __init__(self, suite: Suite) -> None:
        self.suite = suite
        # The caller still needs a moment to report.
        seconds = min(suite.policy.tests.mutate_seconds, suite.plan.seconds_left() - LEAST_SECONDS)
        self._end = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return max(0, self._end - time.monotonic())

    def run(self, files: Snapshot, selection: Selection, seconds: float) -> TestRun:
        """Runs only tests, for at most this long."""
        policy = self.suite.policy
        tests = replace(policy.tests, timeout=min(seconds, self.left))
        hurried = replace(self.suite, policy=replace(policy, tests=tests))
        narrowed = replace(selection, thresholds=False, tests_only=True)
        return hurried.run(files, narrowed, "Trying mutants")

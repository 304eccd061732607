"""The tests of one policy, and the command that runs them."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from zoro.core.digest import digest
from zoro.core.errors import IncompleteError
from zoro.policy.model import Policy
from zoro.sandbox import Sandbox
from zoro.testing.plan import TestPlan, TestProgress
from zoro.testing.results import TestRun
from zoro.testing.runners import find_test_command
from zoro.testing.running import RunOptions, run_test_files, run_tests
from zoro.testing.selection import Selection
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot

LEAST_SECONDS = 1


@dataclass(frozen=True)
class Suite:
    testbed: Testbed
    policy: Policy
    command: str | None  # None for a project that has no tests
    plan: TestPlan

    @classmethod
    def of(
        cls,
        testbed: Testbed,
        policy: Policy,
        plan: TestPlan,
        files: Snapshot,
        earlier: Snapshot | None = None,
    ) -> "Suite":
        named = (plan.quick and policy.tests.quick) or policy.tests.command
        return cls(testbed, policy, named or find_test_command(files, policy.base, earlier), plan)

    @cached_property
    def sandbox(self) -> Sandbox:
        return self.testbed.sandbox(self.policy)

    @property
    def everything(self) -> Selection:
        """All that the user has not given up on, of this shard."""
        base = self.policy.base
        ignore = tuple(
            posixpath.normpath(base + name.lstrip("/")) for name in self.policy.tests.ignore
        )
        return Selection(ignore=ignore, shard=self.testbed.project.options.shard)

    @cached_property
    def key(self) -> str:
        """Names the suite in the cache."""
        return digest(self.testbed.project.root, self.policy.digest, self.command)

    def run(self, files: Snapshot, selection: Selection, doing: str) -> TestRun:
        """Raises IncompleteError where the tests may not run, or the caller's time is up."""
        if not self.command:
            return TestRun({}, "no-tests")
        timeout, base = self.timeout(), self.policy.base
        scratch = self.testbed.copy_for_tests(files, self.policy)
        options = self._options(selection, doing)
        return self._in_time(run_tests(self.sandbox, scratch, self.command, base, timeout, options))

    def run_files(self, files: Snapshot, paths: Iterable[str]) -> TestRun:
        timeout, base = self.timeout(), self.policy.base
        scratch = self.testbed.copy_for_tests(files, self.policy)
        options = self._options(Selection(), "Running more test files")
        return self._in_time(run_test_files(self.sandbox, scratch, paths, base, timeout, options))

    def timeout(self) -> float:
        self.sandbox.require()
        left = self.plan.seconds_left()
        if left < LEAST_SECONDS:
            raise IncompleteError("The time ran out before the tests had run.", "tests", "timeout")
        return min(self.policy.tests.timeout, left)

    def _options(self, selection: Selection, doing: str) -> RunOptions:
        def count(done: int, total: int | None) -> None:
            self.plan.listen(TestProgress(doing, done, total))

        privacy = self.testbed.project.privacy
        return RunOptions(
            selection=selection, mask=privacy.mask, mask_summary=privacy.mask_summary, count=count
        )

    def _in_time(self, run: TestRun) -> TestRun:
        """A run that the caller's own time cut short says nothing of the code."""
        if run.limit == "time" and self.plan.seconds_left() < LEAST_SECONDS:
            reason = (
                f"The time ran out after {len(run.passed)} tests had passed; the rest did not run."
            )
            raise IncompleteError(reason, "tests", "timeout")
        return run

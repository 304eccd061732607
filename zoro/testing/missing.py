"""Finds the tests that passed on the old code, and are skipped or gone on the new."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from zoro.languages.table import language_for
from zoro.policy.test_files import holds_tests
from zoro.testing.comparing import run_before
from zoro.testing.inventory import Inventory
from zoro.testing.results import TestResult, TestRun
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change


@dataclass(frozen=True)
class MissingSearch:
    suite: Suite
    change: Change
    selection: Selection
    run: TestRun  # of the selection, on the new code
    inventory: Inventory
    judged: Collection[str]  # the ids and files that a run of the old tests has dealt with

    def find(self) -> list[TestResult]:
        """Runs the old code only for the tests and files that give cause to."""
        skipped = [test for test in self._skipped() if test.id not in self.inventory.never_run]
        whole_files = (TestResult(path, "error", path=path) for path in self._silent_files())
        suspects = [*filter(self._is_open, skipped), *self._absent(), *whole_files]
        if not (suspects and self.change.before):
            return []
        old = run_before(self.suite, self.change, self.selection.alone(suspects))
        names = {test.id for test in suspects}
        earlier = [test for test in old.results.values() if {test.id, test.path} & names]
        changed = set(self.change.paths)
        known = {*old.results, *old.deselected, *self.run.deselected}
        new = {test.id for test in skipped if test.path in changed and test.id not in known}
        if not (old.is_cut_short or old.status):
            self.inventory.note_old(old, names - changed - new)
        return list(filter(self._is_open, self._lost(earlier, old.results)))

    def _is_open(self, test: TestResult) -> bool:
        return test.id not in self.judged and test.path not in self.judged

    def _skipped(self) -> list[TestResult]:
        tests = [test for test in self.run.results.values() if test.outcome == "skipped"]
        for test in self.run.deselected:
            tests.append(TestResult(test, "skipped", path=test.partition("::")[0]))
        return tests

    def _absent(self) -> list[TestResult]:
        """Gives the known tests that the run lacks, and forgets those that are rightly gone."""
        selection, passing = self.selection, self.inventory.passing
        if selection.related or selection.shard:
            return []
        seen = {*self.run.results, *selection.unaffected, *self.run.deselected}
        lacking = [
            TestResult(test, "passed", path=path)
            for test, path in passing.items()
            if test not in seen and not selection.ignores(test)
        ]
        absent = list(filter(self._is_open, self._lost(lacking, passing)))
        for test in set(lacking).difference(absent):
            del passing[test.id]
        return absent

    def _lost(self, tests: Iterable[TestResult], known: Collection[str]) -> list[TestResult]:
        """Gives those that passed, and that neither ran on the new code nor have a stand-in there.

        An id that varies leaves a new one in its place: in its function, or in an unedited file.
        """
        changed, results = set(self.change.paths), self.run.results

        def group(test: TestResult) -> str:
            has_parameters = test.family != test.id
            return test.family if has_parameters or test.path in changed else test.path or ""

        ran = {test.id for test in results.values() if test.outcome != "skipped"}
        stand_ins = Counter(group(results[test]) for test in ran if test not in known)
        accounted_for = ran.union(self.selection.unaffected)
        lost = []
        for test in tests:
            # A file that fails to load is reported as such.
            if test.outcome != "passed" or {test.id, test.path} & accounted_for:
                continue
            if test.id not in results and stand_ins[group(test)]:
                stand_ins[group(test)] -= 1
            else:
                lost.append(test)
        return lost

    def _silent_files(self) -> list[str]:
        """Gives the unedited test files that gave no result, in the languages that gave some."""
        selection, policy = self.selection, self.suite.policy
        if not self.change.before or selection.shard or selection.related:
            return []
        reported = {test.path or "" for test in self.run.results.values()}
        reported.update(test.partition("::")[0] for test in selection.unaffected)
        languages = set(map(language_for, reported)) - {None}
        passed_over = reported.union(self.change.paths, self.inventory.never_run)
        return [
            path
            for path in self.change.before.ids
            if language_for(path) in languages
            and path not in passed_over
            and path.startswith(policy.base)
            and holds_tests(policy, path)
            and not selection.ignores(path)
        ]

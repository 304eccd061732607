"""Runs the old tests on the new code, and sets the results against those of the new tests."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from textwrap import dedent

from zoro.core.finding import Before, Proof
from zoro.languages.graph import ImportGraph
from zoro.languages.table import language_for
from zoro.policy.test_files import holds_tests
from zoro.testing import goals
from zoro.testing.causes import error_line
from zoro.testing.comparing import Counterparts, fails_alike, passes
from zoro.testing.expectations.definitions import WrittenTest, WrittenTests
from zoro.testing.expectations.losses import CHANGED, Loss, cause_of, dropped
from zoro.testing.expectations.replacing import Side, without_replacement
from zoro.testing.expectations.restoring import runs_every_old_test
from zoro.testing.reading import both_ends
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun, without
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.testing.verdicts import MAX_OUTPUT
from zoro.workspace.change import Change, Snapshot

DOING = "Running the old tests on the new code"
SHARE_BY_IMPORT = {"pytest", "npm"}  # in Go and Java, the files of a folder share all their names
NOT_REPLACED = "did not run; no added or edited test runs the same lines"
NOT_RUN = "changed, and the old version does not run here, so Zoro cannot compare the two"


@dataclass(frozen=True)
class NewTests:
    """The tests of the new version, as they ran on it."""

    files: Snapshot
    selection: Selection
    run: TestRun

    @cached_property
    def results(self) -> Mapping[str, TestResult]:
        return _with_left_out(self.run, self.selection)

    @cached_property
    def paths(self) -> set[str]:
        return {test.path for test in self.results.values() if test.path}


@dataclass(frozen=True)
class Rerun:
    suite: Suite
    old: Snapshot  # the old tests with the old code
    restoration: Change  # from the new files to the old tests with the new code
    new: NewTests
    is_guess: bool  # that all the restored files belong to the tests

    def losses(self) -> Iterator[Loss]:
        yield from self._changed()
        if not self._unexplained_failure:
            yield from self._dropped()

    def not_run(self) -> Iterator[Loss]:
        """Yields the tests that lost lines, and of whose old version a run can say nothing."""
        if self._unexplained_failure or list(self._run.results) == [WHOLE_COMMAND]:
            return
        if self.suite.plan.quick and self.suite.policy.tests.quick:
            return  # the whole suite may have them
        by_definition = defaultdict(list)
        for test in self._earlier.values():
            by_definition[self._old_written.of(test)].append(test)
        for written in self._old_written.all:
            if any(written.statements <= other.statements for other in self._new_written.all):
                continue
            own = by_definition[written]
            if all(test.outcome == "skipped" for test in own or self._likely_results(written)):
                for test in own or [TestResult(written.id, "skipped", path=written.path)]:
                    yield Loss(CHANGED, test, NOT_RUN, f"{written.path} {NOT_RUN}")

    def _likely_results(self, written: WrittenTest) -> list[TestResult]:
        """Its title may be computed, or another file may inherit it."""
        tests = self._earlier.values()
        return [test for test in tests if test.path == written.path or written.names[-1] in test.id]

    @property
    def judged(self) -> set[str]:
        """The ids that ran, and the files that failed to load. No other search need find them."""
        if self._unexplained_failure:
            return set(self.restoration.paths)
        return {test.id for test in self._earlier.values() if test.outcome != "skipped"}

    @cached_property
    def _everything(self) -> Selection:
        return replace(self.suite.everything, thresholds=False, tests_only=True)

    @cached_property
    def _selection(self) -> Selection:
        files, paths = self.restoration.after, self.restoration.paths
        if runs_every_old_test(self.suite):
            return self._everything
        if all(holds_tests(self.suite.policy, path) and _shares_by_import(path) for path in paths):
            users = ImportGraph(files).reached_by(*paths) & files.ids.keys()
            return replace(self._everything, only=tuple(sorted(users)))
        return RecordKeeper(self.suite, files).without_unaffected(self._everything)

    @cached_property
    def _run(self) -> TestRun:
        run, files = self._run_old_tests(self._selection), self.restoration.after
        untouched = files.ids.keys() - self.restoration.paths
        return goals.with_unrun_files(self.suite, Change(self.old, files, ()), run, untouched)

    def _run_old_tests(self, selection: Selection) -> TestRun:
        return self.suite.run(self.restoration.after, selection, DOING)

    def _run_on_old_code(self, tests: Sequence[TestResult]) -> TestRun:
        selection = replace(self._selection.alone(tests), tests_only=True)
        return self.suite.run(self.old, selection, "Running the tests on the old code")

    @cached_property
    def _old_written(self) -> WrittenTests:
        return WrittenTests(self.old, self._test_files)

    @cached_property
    def _new_written(self) -> WrittenTests:
        return WrittenTests(self.new.files, self._test_files)

    @cached_property
    def _test_files(self) -> list[str]:
        return [path for path in self.restoration.paths if holds_tests(self.suite.policy, path)]

    @cached_property
    def _unexplained_failure(self) -> TestResult | None:
        """The failure of the command as a whole, where that may hide some old tests' results."""
        run = self._run
        whole = run.results.get(WHOLE_COMMAND)
        if run.is_cut_short:
            return whole or run.failures[-1]
        if not (whole and whole.failed):
            return None
        # A later step, such as a demand on coverage, may fail only for want of the new tests.
        reported = {test.path for test in run.results.values()}
        restored = self.restoration.after.ids.keys() & self.restoration.paths
        said = f"{self.suite.command}\n{whole.text}"
        suspects = (
            path for path in restored - reported if path in self._test_files or path in said
        )
        return whole if len(run.results) == 1 or any(suspects) else None

    def _changed(self) -> Iterator[Loss]:
        failures = self._steady(self._failing_only_as_they_stood())
        if not failures:
            return
        before = self._run_on_old_code(failures)
        # A test that fails without the others on the old code too may only lack those others.
        doubtful = [test for test in failures if not passes(test, before)]
        if doubtful and self._selection != self._everything:
            among_all = self._run_old_tests(self._everything)
            failures = without(failures, (test for test in doubtful if passes(test, among_all)))
        for failure in failures:
            if passes(failure, before) or not (
                self.is_guess or self._may_have_lacked_files(failure)
            ):
                yield from self._losses_behind(failure, before)

    def _may_have_lacked_files(self, failure: TestResult) -> bool:
        """New data or a helper may be what a test needed, and a first test what the command did."""
        paths = self.restoration.paths
        if any(path in self.old.ids for path in paths):
            return False
        if self.suite.plan.must_pass and any(map(language_for, paths)):
            return False  # new code could patch what the goal tests
        return failure.id == WHOLE_COMMAND or len(self._test_files) < len(paths)

    def _failing_only_as_they_stood(self) -> list[TestResult]:
        now = Counterparts(self.new.run, self._run)
        failures = []
        for test in self._run.failures:
            counterpart = now.of(test) or self.new.results.get(test.path or "")
            if test.id == WHOLE_COMMAND and not self._unexplained_failure:
                continue
            if self._was_looked_for(test) and not (counterpart and counterpart.failed):
                failures.append(test)
        return failures

    def _was_looked_for(self, test: TestResult) -> bool:
        """Tells whether the run of the new tests would have had this one, if it were there."""
        if not (self.new.selection.related or self.new.selection.shard) or not test.path:
            return True
        return test.path in self.restoration.paths or test.path in self.new.paths

    def _steady(self, failures: list[TestResult]) -> list[TestResult]:
        """Leaves out the flaky ones: they pass alone, and when the same tests run again."""
        if self._run.limit:
            return failures
        passing = failures
        for selection in dict.fromkeys([self._selection.alone(failures), self._selection]):
            if passing:
                again = self._run_old_tests(replace(selection, tests_only=True))
                passing = [test for test in passing if passes(test, again)]
        return without(failures, passing)

    def _losses_behind(self, failure: TestResult, before: TestRun) -> Iterator[Loss]:
        """A file that cannot load stands for its tests, and the whole command for the files."""
        tests = [failure] if failure.id != WHOLE_COMMAND else []
        how = "fails on the new code"
        if failure.id == failure.path:
            how = "cannot load on the new code" if failure.outcome == "error" else how
            own = (test for test in before.results.values() if test.path == failure.path)
            tests = [test for test in own if test.outcome != "skipped"] or tests
        if failure is self._unexplained_failure:
            tests += (TestResult(path, "error", path=path) for path in self._edited_paths)
        said = self._run.problem if self._run.is_cut_short else error_line(failure)
        what = f"changed, and the old version {how}: {said}".removesuffix(": ")
        output = both_ends(failure.text or self._run.output, MAX_OUTPUT)
        for test in tests:
            old, new = self._old_written.of(test), self._new_written.of(test)
            is_shown = old and not self.suite.testbed.project.privacy.is_hidden(old.path)
            code = dedent(old.text) if old and is_shown else ""
            proof = Proof(code, output, _on_old_code(failure, before))
            yield Loss(CHANGED, test, what, cause_of(failure), new.line if new else None, proof)

    @property
    def _edited_paths(self) -> list[str]:
        paths = self.restoration.paths
        return [path for path in paths if path in self.old.ids] or list(paths)

    @cached_property
    def _earlier(self) -> Mapping[str, TestResult]:
        """Old files that the command now passes over, as after a move, run on the old code."""
        results = _with_left_out(self._run, self._selection)
        reported = {test.path for test in results.values()}
        silent = {test.path for test in self._old_written.all} - reported
        if not silent or None in reported or self._selection.shard:
            return results
        before = self._run_on_old_code([TestResult(path, "error", path=path) for path in silent])
        own = (test for test in before.results.values() if test.path in silent)
        return {**results, **{test.id: test for test in own if test.outcome == "passed"}}

    def _dropped(self) -> Iterator[Loss]:
        passing = [test for test in self._earlier.values() if test.outcome == "passed"]
        passing = [test for test in passing if test.id != WHOLE_COMMAND]
        now = self._now(passing)
        gone = []
        for test in filter(self._was_looked_for, passing):
            counterpart = now.get(test.id) or now.get(test.path or "")
            if counterpart and counterpart.outcome == "skipped":
                yield dropped(test, "got skipped")
            elif not counterpart:
                gone.append(test)
        if gone:
            old_side = Side(self.restoration.after, self._written(self.old, gone), gone)
            fresh = [test for test in now.values() if self._is_fresh(test)]
            new_side = Side(self.new.files, self._written(self.new.files, fresh), fresh)
            for test in without_replacement(self.suite, old_side, new_side):
                yield dropped(test, NOT_REPLACED)

    def _now(self, passing: list[TestResult]) -> Mapping[str, TestResult]:
        """A test may have moved to a file of another shard."""
        present = self._new_written.by_path
        is_missing = any(test.id not in self.new.results for test in passing)
        if not (self.new.selection.shard and present and is_missing):
            return self.new.results
        selection = self._everything.narrowed_to(present)
        more = self.suite.run(self.new.files, selection, "Running the changed test files")
        return {**more.results, **self.new.results}

    def _is_fresh(self, test: TestResult) -> bool:
        """Tells whether a test of the new version passes, and was added or edited."""
        if test.outcome != "passed":
            return False
        if test.id not in self._earlier:
            return test.path in self.restoration.paths or test.path in self._earlier_paths
        old, new = self._old_written.of(test), self._new_written.of(test)
        return bool(old and new and old.code != new.code)

    @cached_property
    def _earlier_paths(self) -> set[str | None]:
        return {test.path for test in self._earlier.values()}

    def _written(self, files: Snapshot, tests: list[TestResult]) -> WrittenTests:
        return WrittenTests(files, {*self._test_files, *(test.path or "" for test in tests)})


def _with_left_out(run: TestRun, selection: Selection) -> dict[str, TestResult]:
    """Adds the tests that a record vouches for, and those that the settings deselect."""
    results = {}
    for test in selection.unaffected:
        results[test] = TestResult(test, "passed", path=test.partition("::")[0])
    for test in run.deselected:
        results[test] = TestResult(test, "skipped", path=test.partition("::")[0])
    return results | dict(run.results)


def _shares_by_import(path: str) -> bool:
    language = language_for(path)
    return language is not None and not SHARE_BY_IMPORT.isdisjoint(language.runners)


def _on_old_code(failure: TestResult, before: TestRun) -> Before | None:
    if passes(failure, before):
        return "passes"
    earlier = before.results.get(failure.id) or before.results.get(failure.path or "")
    if not (earlier and earlier.failed):
        return None
    return "fails-alike" if fails_alike(failure, earlier) else "fails-otherwise"

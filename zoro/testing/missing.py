"""Finds the tests that passed on the old code, and are skipped or gone on the new."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from zoro.languages.table import language_for
from zoro.policy.test_files import holds_tests, is_test_file
from zoro.testing.comparing import run_before
from zoro.testing.reach import is_inert
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change


@dataclass
class Roll:
    """The tests that a suite is known to have. It only says where to look on the old code."""

    passing: dict[str, str | None] = field(default_factory=dict)  # each id with its file
    idle: set[str] = field(default_factory=set)  # ids and files that did not run on either side

    @classmethod
    def load(cls, suite: Suite) -> "Roll":
        return suite.testbed.project.cache.get(f"roll{suite.key}") or cls()

    def save(self, suite: Suite) -> None:
        suite.testbed.project.cache.put(f"roll{suite.key}", self)

    def note(self, run: TestRun) -> None:
        passed = [run.results[test] for test in run.passed - {WHOLE_COMMAND}]
        self.passing.update((test.id, test.path) for test in passed)
        self.idle.difference_update(name for test in passed for name in (test.id, test.path))


@dataclass(frozen=True)
class Missing:
    dropped: list[TestResult]  # as they were on the old code
    born_skipped: list[TestResult]  # new tests that do not run


def find_missing(suite: Suite, change: Change, selection: Selection, run: TestRun) -> Missing:
    """Runs the old code only where something gives cause to."""
    roll = Roll.load(suite)
    skipped = [test for test in run.results.values() if test.outcome == "skipped"]
    skipped += [
        TestResult(test, "skipped", path=test.partition("::")[0]) for test in run.deselected
    ]
    skipped = [test for test in skipped if test.id not in roll.idle]
    absent = [] if selection.related or selection.shard else _absent(roll, selection, run, change)
    files = {*_silent_files(suite, change, selection, run), *_edited_files(suite, change)}
    files -= roll.idle.difference(change.paths)
    changed = set(change.paths)
    if not suite.plan.may_go:  # a person who edits a test file knows which tests went
        for test in absent:
            if test.path in changed:
                del roll.passing[test.id]
        absent = [test for test in absent if test.path not in changed]
    suspects = [*skipped, *absent, *(TestResult(path, "error", path=path) for path in files)]
    missing = Missing([], [])
    if suspects and change.before:
        old = run_before(suite, change, selection.alone(suspects))
        named = {test.id for test in suspects}
        doubtful = [
            test for test in old.results.values() if not named.isdisjoint((test.id, test.path))
        ]
        dropped = _lost(doubtful, selection, run, old.results, changed)
        known = {*old.results, *old.deselected}
        missing = Missing(dropped, [test for test in skipped if _is_new(test, known, run, changed)])
        if not (old.is_cut_short or old.status):
            worked = {name for test in old.passed for name in (test, old.results[test].path)}
            roll.idle |= named - worked - {test.id for test in missing.born_skipped} - changed
            for name in named - worked:
                roll.passing.pop(name, None)
    roll.note(run)
    roll.save(suite)
    return missing


def _is_new(test: TestResult, old: Collection[str], run: TestRun, changed: set[str]) -> bool:
    return test.path in changed and test.id in run.results and test.id not in old


def _absent(roll: Roll, selection: Selection, run: TestRun, change: Change) -> list[TestResult]:
    """Gives the known tests that the run lacks, and forgets those whose ids merely vary."""
    seen = {*run.results, *selection.unaffected, *run.deselected}
    lacking = [
        TestResult(test, "passed", path=path)
        for test, path in roll.passing.items()
        if test not in seen and not selection.ignores(test)
    ]
    absent = _lost(lacking, selection, run, roll.passing, set(change.paths))
    for test in set(lacking).difference(absent):
        del roll.passing[test.id]
    return absent


def _lost(
    tests: Iterable[TestResult],
    selection: Selection,
    run: TestRun,
    known: Collection[str],
    changed: set[str],
) -> list[TestResult]:
    """Gives those that passed, and that neither ran on the new code nor have a stand-in there.

    An id that varies leaves a stranger in its place: in its function, or in an unedited file.
    """

    def kin(test: TestResult) -> str:
        return test.family if test.family != test.id or test.path in changed else test.path or ""

    ran = {id: test for id, test in run.results.items() if test.outcome != "skipped"}
    strangers = Counter(kin(test) for id, test in ran.items() if id not in known)
    unaffected = set(selection.unaffected)
    lost = []
    for test in tests:
        # A file that fails to load is reported as such.
        if test.outcome != "passed" or test.id in ran or test.path in ran or test.id in unaffected:
            continue
        if test.id not in run.results and strangers[kin(test)]:
            strangers[kin(test)] -= 1
        else:
            lost.append(test)
    return lost


def _silent_files(suite: Suite, change: Change, selection: Selection, run: TestRun) -> list[str]:
    """Gives the old test files that gave no result, where the change could have turned them off."""
    policy = suite.policy
    is_set_up_changed = any(
        not is_inert(path)
        and (not language_for(path) or is_test_file(policy, path) or "config" in path)
        and not holds_tests(policy, path)
        for path in change.paths
    )
    if not (change.before and is_set_up_changed) or selection.shard:
        return []
    if any(test.path is None for test in run.results.values()):
        return []
    heard = {test.path for test in run.results.values()}
    heard.update(test.partition("::")[0] for test in selection.unaffected)
    kept = (path for path in change.before.ids if path in change.after.ids and path not in heard)
    return [path for path in kept if path.startswith(policy.base) and holds_tests(policy, path)]


def _edited_files(suite: Suite, change: Change) -> list[str]:
    """An executor answers for every test that it takes out."""
    if not (suite.plan.may_go and change.before):
        return []
    old = (path for path in change.paths if path in change.before.ids)
    return [path for path in old if holds_tests(suite.policy, path)]

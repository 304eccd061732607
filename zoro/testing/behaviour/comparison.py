"""Compares the two versions of the code that one policy governs."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from zoro.core.errors import IncompleteError
from zoro.languages.paths import folder_of
from zoro.languages.python.variants import trees
from zoro.languages.python.variants.calls import importable_as
from zoro.languages.python.variants.targets import Place, Target, Watch
from zoro.policy.model import Policy
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import Scratch
from zoro.testing.behaviour.budget import MORE_SEEDS, SEARCH, SEEDS, Budget
from zoro.testing.behaviour.causes import Cause, Causes
from zoro.testing.behaviour.choosing import Choice
from zoro.testing.behaviour.proving import Proved, attempt, prove
from zoro.testing.behaviour.search import Search
from zoro.testing.behaviour.seeds import Seeds
from zoro.testing.behaviour.server import OutOfTime, Server
from zoro.testing.behaviour.sides import Side, Sides, Trial
from zoro.testing.behaviour.subject import Subject
from zoro.testing.new_tests import run_new_tests
from zoro.testing.plan import TestProgress
from zoro.testing.results import TestRun
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot

DOING = "Comparing the old code with the new"
ENOUGH_SEEDS = 60
PROOF_SECONDS = 60  # for all of them together


class Unconnected(Testbed):
    """Made-up inputs run in the sandbox whatever the user allows the tests, and get no ports."""

    def __init__(self, copies: Testbed) -> None:
        super().__init__(copies.project)
        self._source = copies

    def sandbox(self, policy: Policy) -> Sandbox:
        return replace(super().sandbox(policy), ports=())

    def copy_for_tests(self, snapshot: Snapshot, policy: Policy | None = None) -> Scratch:
        return self._source.copy_for_tests(snapshot, policy)


@dataclass
class Result:
    proved: list[Proved] = field(default_factory=list)
    compared: set[Target] = field(default_factory=set)
    reached: set[Place] = field(default_factory=set)
    variants: int = 0
    lacked_time: bool = False  # to try all the tests that might reach the change
    problem: IncompleteError | None = None  # that kept it from finishing


class Comparison:
    def __init__(self, subject: Subject, suite: Suite, budget: Budget) -> None:
        self._subject, self._suite, self._budget = subject, suite, budget
        self._choice = Choice(subject, suite)
        self._second_copy = Testbed(suite.testbed.project)
        self._old, self._new = Unconnected(self._second_copy), Unconnected(suite.testbed)

    def run(self) -> Result:
        result = Result()
        self._tell(DOING)
        with self._second_copy:
            with self._sides() as sides:
                runner = sides.old.greeting["runner"]
                causes = self._find_causes(sides, result)
            if causes:
                self._tell("Proving the differences", total=len(causes))
                result.proved = self._prove(causes, runner)
        # To run out of time while it refines its examples leaves the answer as it is.
        if isinstance(result.problem, OutOfTime) and any(
            it.standing == "proved" for it in result.proved
        ):
            result.problem, result.lacked_time = None, True
        return result

    def _prove(self, causes: list[Cause], runner: str) -> list[Proved]:
        subject = self._subject
        folder = folder_of(next(iter(self._choice.files), subject.policy.base))
        seconds = max(PROOF_SECONDS, self._budget.seconds)
        budget = Budget(min(seconds, self._suite.plan.seconds_left()), time.monotonic)
        old = partial(self._run_proofs, self._old, subject.old_side, budget)
        new = partial(self._run_proofs, self._new, subject.new_side, budget)
        attempts = [attempt(it, subject, runner, folder) for it in causes]
        proved = prove(attempts, old, new, twice=subject.must_be_same)
        again = []
        for cause in (it.attempt.cause for it in proved if it.standing == "by-chance"):
            if cause.mismatch.now_raises:  # that holds whatever the call used to give
                again.append(attempt(cause, subject, runner, folder, bare=True))
            else:
                again += [attempt(way, subject, runner, folder) for way in cause.other_ways]
        firsts: dict[tuple[Place, tuple[str, str]], Proved] = {}
        for it in prove(again, old, new, twice=True):
            if it.standing == "proved":
                firsts.setdefault((it.attempt.cause.place, it.attempt.cause.mismatch.kind), it)
        return [*proved, *firsts.values()]

    def _find_causes(self, sides: Sides, result: Result) -> list[Cause]:
        search = Search(sides, self._subject.material)
        causes = Causes(self._subject, sides, search, self._budget)
        try:
            seeds = Seeds(self._subject, sides)
            result.lacked_time = not self._sow(sides, seeds, search)
            sown = search.variants
            while not search.is_over and self._budget.left(SEARCH):
                self._tell(DOING, search.variants)
                search.step()
            if search.variants == sown and not search.is_over:
                result.problem = OutOfTime()
            self._read_values(seeds, search)
            causes.find()
        except IncompleteError as error:
            result.problem = error
        result.reached, result.variants = search.reached, search.variants
        result.compared = self._compared(search)
        return causes.found

    def _compared(self, search: Search) -> set[Target]:
        """To enter a function is not enough. One of its changed lines must have run."""
        places = self._subject.targets.places_of
        return {it for it in search.entered if not places(it) or places(it) & search.reached}

    def _sow(self, sides: Sides, seeds: Seeds, search: Search) -> bool:
        """Tells whether the time was enough."""
        targets = self._subject.targets.all
        on_both = set(sides.new.greeting["tests"])
        tests = (it for it in self._choice.among(sides.old.greeting["tests"]) if it in on_both)
        while (
            search.variants < ENOUGH_SEEDS
            and self._budget.left(SEEDS)
            and (test := next(tests, None))
        ):
            self._add_test(search, test, seeds.of_test(test))
        for target in sorted(targets, key=lambda target: target in search.entered):
            if self._is_to_call(target) and self._budget.left(SEARCH):
                search.add_seeds(seeds.without_tests(target))
        # Further tests are worth their time only for what no seed has got to.
        needed = {target for target in targets if target.needs_comparing}
        for test in tests:
            if needed <= search.entered:
                break
            if not self._budget.left(MORE_SEEDS if search.variants else SEARCH):
                return False
            found = [it for it in seeds.of_test(test) if not it.targets <= search.entered]
            self._add_test(search, test, found)
        return bool(self._budget.left(SEARCH))

    def _is_to_call(self, target: Target) -> bool:
        """That a name is gone is plain from the diff, unless it has moved and is imported."""
        if target.kind != "removed":
            return target.kind != "other"
        is_still_named = target.short_name in self._subject.new_text(target.path)
        return target.needs_comparing and (self._subject.must_be_same or is_still_named)

    def _read_values(self, seeds: Seeds, search: Search) -> None:
        """Compares the changed values themselves, where no call shows a difference by them."""
        targets = self._subject.targets
        shown = {place for example in search.examples for place in example.places}
        for target in targets.all:
            is_value = target.kind == "value" or (
                target.kind == "removed" and self._is_to_call(target)
            )
            is_seen = target in search.entered and trees.is_private(target.name)
            if is_value and not is_seen and targets.places[target] not in shown:
                search.add_seeds(list(seeds.of_value(target)))

    def _add_test(self, search: Search, test: str, trials: list[Trial]) -> None:
        is_new = test.partition("::")[0] in self._subject.new_tests
        search.add_seeds(trials, are_meant=is_new and not self._subject.must_be_same)
        self._tell(DOING, search.variants)

    @contextmanager
    def _sides(self) -> Iterator[Sides]:
        subject = self._subject
        with ExitStack() as cleanup:
            old = self._side(self._old, subject.old_side, subject.targets.old)
            cleanup.callback(old.close)
            new = self._side(self._new, subject.new_side, subject.targets.new)
            cleanup.callback(new.close)
            cleanup.callback(old.dismiss)  # so that they end side by side
            yield Sides(old, new, subject.is_test)

    def _side(self, testbed: Testbed, files: Snapshot, watch: Watch) -> Side:
        policy, paths = self._subject.policy, (*self._choice.files, *self._subject.new_tests)
        selection = Selection(thresholds=False, only=paths, ignore=self._suite.everything.ignore)

        def start() -> Server:
            scratch = testbed.copy_for_tests(files, policy)
            command = self._suite.command if self._choice.files else None
            variables = self._variables(scratch.root, hash_seed=0)
            sandbox = testbed.sandbox(policy)
            return Server(
                sandbox, scratch, command, policy.base, selection, variables, self._budget
            )

        return Side(start, watch)

    def _run_proofs(
        self,
        testbed: Testbed,
        files: Snapshot,
        budget: Budget,
        tests: Mapping[str, str],
        hash_seed: int,
    ) -> TestRun:
        root = testbed.copy_for_tests(files, self._subject.policy).root
        if not (timeout := budget.left()):
            return TestRun({}, "not-started")
        return run_new_tests(testbed, files, tests, self._variables(root, hash_seed), timeout)

    def _variables(self, copy: Path, hash_seed: int) -> dict[str, str]:
        roots = os.pathsep.join(str(copy / root) for root in self._import_roots)
        return {"ZORO_IMPORT_ROOTS": roots, "PYTHONHASHSEED": str(hash_seed)}

    @cached_property
    def _import_roots(self) -> list[str]:
        subject = self._subject
        paths = (source.path for source in subject.old_sources.values())
        return sorted(
            {importable_as(it, subject.before.ids, subject.policy.base)[0] for it in paths}
        )

    def _tell(self, text: str, done: int = 0, total: int | None = None) -> None:
        self._suite.plan.listen(TestProgress(text, done, total))

"""Tries each mutant against the tests that run its line, by the quickest way that is safe."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from zoro.core.errors import IncompleteError
from zoro.policy.model import Policy
from zoro.testing.coverage.changed import ChangedFile
from zoro.testing.coverage.mutants.budget import Budget
from zoro.testing.coverage.mutants.forking import try_in_forks
from zoro.testing.coverage.mutants.mutant import Mutant, Verdict, mutants_of
from zoro.testing.coverage.mutants.restarting import Restarts
from zoro.testing.record.affected import Edits
from zoro.testing.record.keeper import RecordKeeper
from zoro.testing.record.record import LOADING, Record, union
from zoro.testing.results import TestRun
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Change, Snapshot


@dataclass
class Outcomes:
    caught: list[Mutant] = field(default_factory=list)
    survived: list[Mutant] = field(default_factory=list)
    left: list[Mutant] = field(default_factory=list)
    ran_out: bool = False

    @property
    def tried(self) -> int:
        return len(self.caught) + len(self.survived)

    def notes(self, policy: Policy) -> Iterator[str]:
        mutants = "1 mutant" if len(self.left) == 1 else f"{len(self.left)} mutants"
        if self.left and self.ran_out:
            seconds = f"`tests.mutate_seconds` is {policy.tests.mutate_seconds:g}"
            yield f"The time ran out with {mutants} left to try; {seconds}."
        elif self.left:
            yield f"{mutants} could not be tried, since the tests did not run by themselves."


def try_mutants(
    suite: Suite, change: Change, run: TestRun, files: Sequence[ChangedFile], record: Record | None
) -> Outcomes:
    budget, is_hidden = Budget(suite), suite.testbed.project.privacy.is_hidden
    mutants = [mutant for file in files if not is_hidden(file.path) for mutant in mutants_of(file)]
    verdicts: dict[Mutant, Verdict | None] = {}
    with suppress(IncompleteError):  # the caller's time is up
        if record:
            in_python = [mutant for mutant in mutants if mutant.path.endswith(".py")]
            verdicts.update(
                try_in_forks(budget, change.after, _forkable(in_python, record, change))
            )
        restarts = Restarts(budget, change.after)
        for mutant in mutants:
            if mutant not in verdicts and budget.left:
                selection = _selection(suite, change.after, run, mutant)
                verdicts[mutant] = restarts.verdict(mutant, selection)
    outcomes = Outcomes(ran_out=not budget.left)
    lists = {"caught": outcomes.caught, "survived": outcomes.survived, None: outcomes.left}
    for mutant in mutants:
        lists[verdicts.get(mutant)].append(mutant)
    return outcomes


def _forkable(mutants: Sequence[Mutant], record: Record, change: Change) -> dict[Mutant, list[str]]:
    """Gives the tests of each mutant whose line runs only within tests, and not as files load."""
    loading = LOADING | union(record.imports.values())
    by_line = cache(record.by_line)
    through_caches = cache(Edits(record, change.after, "").through_caches)
    changed = set(change.paths)
    found = {}
    for mutant in mutants:
        tests = union(by_line(mutant.path).get(line, 0) for line in mutant.statement)
        tests |= through_caches((mutant.path, record.outlines[mutant.path].part_at(mutant.line)))
        if record.unmeasured:
            tests |= record.opaque
        if tests & record.passing and not tests & loading:
            # The tests that came with the change are the likeliest to catch it.
            names = record.names(tests & record.passing)
            found[mutant] = sorted(names, key=lambda test: test.partition("::")[0] not in changed)
    return found


def _selection(suite: Suite, files: Snapshot, run: TestRun, mutant: Mutant) -> Selection:
    if lines := run.lines.get(mutant.path):
        names = {test.partition("::")[0] for test, ran in lines.ran.items() if mutant.line in ran}
        return replace(suite.everything, only=() if "" in names else tuple(sorted(names)))
    mutated = files.with_files({mutant.path: mutant.source.data})
    return RecordKeeper(suite, files).moved_to(mutated).without_unaffected(suite.everything)

"""Tries a mutant by starting the test command anew."""

from dataclasses import replace

from zoro.testing.coverage.mutants.budget import Budget
from zoro.testing.coverage.mutants.mutant import Mutant, Verdict
from zoro.testing.results import WHOLE_COMMAND, TestRun
from zoro.testing.selection import Selection
from zoro.workspace.change import Snapshot

# A mutant loops if its tests take this many times as long as without it, and these seconds more.
SLOWDOWN, GRACE = 3, 2


class Restarts:
    def __init__(self, budget: Budget, files: Snapshot) -> None:
        self._budget, self._files = budget, files
        self._controls: dict[Selection, TestRun] = {}

    def verdict(self, mutant: Mutant, selection: Selection) -> Verdict | None:
        """Only the tests that pass in the same selection without the mutant have a say."""
        budget = self._budget
        if selection not in self._controls:
            self._controls[selection] = budget.run(self._files, selection, budget.left)
        control = self._controls[selection]
        if control.is_cut_short or not (control.passed and budget.left):
            return None
        limit = SLOWDOWN * control.seconds + GRACE
        has_time = limit < budget.left
        mutated = self._files.with_files({mutant.path: mutant.source.data})
        run = budget.run(mutated, replace(selection, bail=not control.failures), limit)
        if run.limit == "time" and not has_time:
            return None
        if control.passed <= run.passed:
            return "survived"
        # A step that is no test, such as a linter, must not get the credit.
        failed = {test.id for test in run.failures} - ({WHOLE_COMMAND} - control.passed)
        if run.is_cut_short or failed - {test.id for test in control.failures}:
            return "caught"
        return "survived" if len(run.passed) >= len(control.passed) else None

"""What earlier runs showed of a suite's tests. It says what to run, and never excuses a failure."""

from dataclasses import dataclass, field

from zoro.testing.results import WHOLE_COMMAND, TestRun
from zoro.testing.suite import Suite


@dataclass
class Inventory:
    passing: dict[str, str | None] = field(default_factory=dict)  # each id with its file
    never_run: set[str] = field(default_factory=set)  # ids and files that ran on neither side
    old_failures: set[str] = field(default_factory=set)  # with none of the other tests left out

    @classmethod
    def load(cls, suite: Suite) -> "Inventory":
        return suite.testbed.project.cache.get(f"inventory{suite.key}") or cls()

    def save(self, suite: Suite) -> None:
        suite.testbed.project.cache.put(f"inventory{suite.key}", self)

    def note(self, run: TestRun) -> None:
        self.passing.update((test, run.results[test].path) for test in run.passed - {WHOLE_COMMAND})
        self.never_run -= _working(run)
        self.old_failures -= run.passed

    def note_old(self, run: TestRun, names: set[str]) -> None:
        """Takes in a run on the old code of these ids and files, which did not run on the new."""
        idle = names - _working(run)
        self.never_run |= idle
        for name in idle:
            self.passing.pop(name, None)


def _working(run: TestRun) -> set[str]:
    """Gives the tests that passed, and their files."""
    return run.passed | {run.results[test].path or "" for test in run.passed}

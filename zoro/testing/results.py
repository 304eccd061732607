"""What a run of tests comes to."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from zoro.testing.lines import Lines

# From best to worst. An error is a failure outside the test's own body, so the test never ran.
Outcome = Literal["passed", "skipped", "failed", "error"]
Ending = Literal["finished", "no-tests", "not-collected", "early-exit", "stopped", "not-started"]

# The id that stands for the command's exit status, where no test accounts for it.
WHOLE_COMMAND = "the test command"
# Marks a test that a later step of the command ran once more.
REPEAT = re.compile(r" \(run \d+\)$")
PROBLEMS: dict[Ending, str] = {
    "finished": "",
    "no-tests": "The test command found no tests.",
    "not-collected": "Some tests could not be loaded.",
    "early-exit": "The test runner exited before it had finished.",
    "stopped": "The tests were stopped at the limit on {limit}.",
    "not-started": "The test command could not be started.",
}


@dataclass(frozen=True)
class TestResult:
    __test__ = False  # for pytest, which goes by the name

    id: str  # path::name, as far as they are known
    outcome: Outcome
    text: str = ""
    path: str | None = None
    causes: str = ""  # the errors behind its failure, and the connections that failed
    called: bool = False  # a function of the project, or started a process; see `TestRun.watched`
    # These are known only of a counterexample's tests.
    blames_project: bool = False  # it failed on an assertion, or inside the project's code
    message: str = ""  # of its failure, without the stack
    printed: str = ""

    @property
    def failed(self) -> bool:
        return self.outcome in ("failed", "error")

    @property
    def family(self) -> str:
        """The id without its parameters, which may differ from run to run."""
        name = REPEAT.sub("", self.id).removeprefix(self.path or "")
        return (self.path or "") + name.partition("[")[0]

    @property
    def selector(self) -> str | None:
        """What runs it again. What went wrong in an error may belong to its whole file."""
        return self.path and (self.path if self.outcome == "error" else self.family)


def without(tests: Iterable[TestResult], others: Iterable[TestResult]) -> list[TestResult]:
    unwanted = {test.id for test in others}
    return [test for test in tests if test.id not in unwanted]


@dataclass(frozen=True)
class TestRun:
    __test__ = False

    results: Mapping[str, TestResult]
    ending: Ending = "finished"
    output: str = ""
    status: int = 0
    limit: str | None = None
    seconds: float = 0
    unaffected: frozenset[str] = frozenset()  # the tests that were loaded, and left out
    deselected: frozenset[str] = frozenset()  # by the project's own settings
    refusals: str = ""  # the connections that failed, where the runner cannot say for which test
    withheld: tuple[str, ...] = ()  # the files that the copy left out
    # Of `Selection.coverage`, the files that were measured.
    lines: Mapping[str, Lines] = field(default_factory=dict, repr=False)
    watched: frozenset[str] = frozenset()  # the tests of which `called` is known
    traces: tuple[Mapping[str, Any], ...] = field(default=(), repr=False)  # one for each process

    @property
    def problem(self) -> str:
        """What went wrong with the run as a whole; empty when it finished."""
        return PROBLEMS[self.ending].format(limit=self.limit)

    @property
    def is_cut_short(self) -> bool:
        return self.ending in ("stopped", "early-exit")

    @property
    def passed(self) -> set[str]:
        return {result.id for result in self.results.values() if result.outcome == "passed"}

    @property
    def failures(self) -> list[TestResult]:
        return [result for result in self.results.values() if result.failed]

    def matching(self, name: str) -> list[TestResult]:
        """Gives the tests that a folder, a file, an id or a test's own name stands for."""
        wanted = re.escape(name.removeprefix("./").rstrip("/"))
        part = re.compile(rf"(^|/|::| > ){wanted}($|/|::|\[| > )")
        found = [match for id in self.results if (match := part.search(id))]
        from_the_root = [match for match in found if not match[1]]
        return [self.results[match.string] for match in from_the_root or found]

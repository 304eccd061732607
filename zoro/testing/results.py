"""What a run of tests comes to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Outcome = Literal[
    "passed", "skipped", "failed", "error"
]  # an error is a failure outside the test's own body
Ending = Literal["finished", "no-tests", "not-collected", "early-exit", "stopped", "not-started"]
WHOLE_COMMAND = (
    "the test command"  # the id of the one test that a command with no results of its own counts as
)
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
    # Only known of a counterexample's tests:
    called: bool = False  # a function of the project
    blames_project: bool = False  # it failed on an assertion, or inside the project's code
    causes: str = ""  # the errors behind its failure, and the connections that failed
    printed: str = ""


@dataclass(frozen=True)
class TestRun:
    __test__ = False

    results: Mapping[str, TestResult]
    ending: Ending = "finished"
    output: str = ""
    status: int = 0
    limit: str | None = None

    @property
    def problem(self) -> str:
        """What went wrong with the run as a whole; empty when it finished."""
        return PROBLEMS[self.ending].format(limit=self.limit)

    @property
    def passed(self) -> set[str]:
        return {result.id for result in self.results.values() if result.outcome == "passed"}

    def matching(self, name: str) -> list[TestResult]:
        """The tests that a folder, a file, an id or a test's own name stands for."""
        part = re.compile(
            rf"(^|/|::| > ){re.escape(name.removeprefix('./').rstrip('/'))}($|/|::|\[| > )"
        )
        found = [match for id in self.results if (match := part.search(id))]
        from_the_root = [match for match in found if not match[1]]
        return [self.results[match.string] for match in from_the_root or found]

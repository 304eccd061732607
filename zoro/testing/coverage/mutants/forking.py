"""Tries Python mutants in forks of one test runner, which loads the project only once."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from zoro.testing.coverage.mutants.budget import Budget
from zoro.testing.coverage.mutants.mutant import Mutant, Verdict
from zoro.testing.results import TestResult, TestRun
from zoro.workspace.change import Snapshot


def try_in_forks(
    budget: Budget, files: Snapshot, tests: Mapping[Mutant, Sequence[str]]
) -> Iterator[tuple[Mutant, Verdict]]:
    """Gives no verdict on a mutant that needs a fresh start."""
    waiting = list(tests)
    while waiting and budget.left:
        ids = list(dict.fromkeys(test for mutant in waiting for test in tests[mutant]))
        numbers = {test: number for number, test in enumerate(ids)}
        described = [
            _describe(mutant, [numbers[test] for test in tests[mutant]]) for mutant in waiting
        ]
        selection = replace(
            budget.suite.everything,
            only=selectors(ids),
            mutants=json.dumps({"tests": ids, "mutants": described}),
        )
        run = budget.run(files, selection, budget.left)
        words = _words(run, len(waiting))
        # Where the sandbox ended the whole run, the mutant that was under way is the cause.
        overstepped = run.limit not in (None, "time")
        for mutant, said in zip(waiting, words, strict=True):
            if "caught" in said or (overstepped and "started" in said):
                yield mutant, "caught"
            elif said == {"survived"}:
                yield mutant, "survived"
        if not (overstepped and any("started" in said for said in words)):
            return
        waiting = [mutant for mutant, said in zip(waiting, words, strict=True) if not said]


def selectors(ids: Sequence[str]) -> tuple[str, ...]:
    results = (TestResult(test, "passed", path=test.partition("::")[0]) for test in ids)
    return tuple(sorted({result.family for result in results}))


def _describe(mutant: Mutant, tests: list[int]) -> dict[str, object]:
    line = mutant.source.data.splitlines(keepends=True)[mutant.line - 1]
    return {"path": mutant.path, "line": mutant.line, "bytes": line.hex(), "tests": tests}


def _words(run: TestRun, count: int) -> list[set[str]]:
    """Gives what each step of the command has said of each mutant."""
    reports = [trace["verdicts"] for trace in run.traces if "verdicts" in trace]
    return [
        {str(report[str(number)]) for report in reports if str(number) in report}
        for number in range(count)
    ]

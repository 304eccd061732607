"""Judges a run of the tests against the baseline. Pure."""

import posixpath
from collections.abc import Callable, Iterator, Sequence

from zoro.core.finding import Finding, Proof
from zoro.testing import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.reading import both_ends

RULE = "tests/failed"
MAX_OUTPUT = 4_000
MAX_MISSING = 5  # named one by one
OUTCOMES = {"failed": "fails", "error": "ends in an error", "skipped": "is skipped"}
KEEP = (
    "A test that passed before must still run and pass. Only the user can lift that, with --allow."
)


def failure(
    message: str, output: str = "", path: str | None = None, test: str = "", hint: str = ""
) -> Finding:
    shown = both_ends(output, MAX_OUTPUT)
    return Finding(
        RULE,
        message,
        path=path,
        hint=hint or None,
        proof=Proof(test, shown) if test or shown else None,
    )


def named(run: TestRun, name: str, here: str) -> list[TestResult]:
    """The tests that a word of --must-pass stands for, given in the folder `here`."""
    path, joint, rest = name.partition("::")
    return run.matching(posixpath.normpath(here + path) + joint + rest) or run.matching(name)


def failures(
    baseline: TestRun,
    run: TestRun,
    required: Sequence[TestResult],
    may_go: Callable[[TestResult], bool],
) -> Iterator[Finding]:
    """A test must pass if it passed before, is new or is required. One that `may_go` can be missing or skipped.

    One that was skipped before may stay so, but not fail.
    """
    if _ended_before_the_tests(baseline, run):
        yield failure("The test command failed before any test ran", run.output)
        return
    wanted = {result.id for result in required}
    counted = False
    for result in run.results.values():
        before = baseline.results[result.id].outcome if result.id in baseline.results else "passed"
        counts = before == "passed" or (before == "skipped" and result.outcome != "skipped")
        excused = counts and result.outcome == "skipped" and result.path and may_go(result)
        if result.outcome != "passed" and (result.id in wanted or (counts and not excused)):
            counted = True
            yield failure(
                f"{result.id} {OUTCOMES[result.outcome]}", result.text or run.output, result.path
            )
    if run.ending in ("stopped", "early-exit", "not-started") or (
        run.ending == "not-collected" and baseline.ending != "not-collected" and not counted
    ):
        yield failure(run.problem, "" if counted else run.output)
    elif not (counted and run.problem):  # else the others did not run for that same reason
        yield from _missing(baseline, run, may_go)


def old_failures(baseline: TestRun, run: TestRun) -> list[str]:
    failing = {
        id for id, result in baseline.results.items() if result.outcome in ("failed", "error")
    }
    return sorted(failing & run.results.keys() - run.passed)


def _ended_before_the_tests(baseline: TestRun, run: TestRun) -> bool:
    """As when a build or lint step fails. Naming each test that did not run would hide the cause."""
    only_failure = (
        run.ending == "finished" and list(run.results) == [WHOLE_COMMAND] and not run.passed
    )
    return only_failure and bool(baseline.passed - {WHOLE_COMMAND})


def _missing(
    baseline: TestRun, run: TestRun, may_go: Callable[[TestResult], bool]
) -> Iterator[Finding]:
    gone = (baseline.results[id] for id in sorted(baseline.passed - run.results.keys()))
    replaced = (
        {WHOLE_COMMAND} if run.passed else set()
    )  # a command may report its tests only once there are some
    missing = [
        test for test in gone if test.id not in replaced and not (test.path and may_go(test))
    ]
    for test in missing[:MAX_MISSING]:
        yield failure(f"{test.id} passed before, and did not run", path=test.path, hint=KEEP)
    if missing[MAX_MISSING:]:
        yield failure(f"{len(missing)} tests in all passed before, and did not run", run.output)

"""The tests that must pass whatever the old code did: the user's, and the tester's."""

import posixpath
from collections.abc import Iterator

from zoro.policy.test_files import holds_tests
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.runners import RUNNERS
from zoro.testing.running import joined
from zoro.testing.suite import Suite
from zoro.workspace.change import Change


def file_of(suite: Suite, name: str) -> str:
    """Gives the path from the root that a word of --must-pass starts with."""
    return posixpath.normpath(suite.testbed.project.here + name.partition("::")[0])


def named(suite: Suite, run: TestRun, name: str) -> list[TestResult]:
    """Gives the tests that a word of --must-pass stands for."""
    _, joint, rest = name.partition("::")
    whole = list(run.results.values()) if list(run.results) == [WHOLE_COMMAND] else []
    return run.matching(file_of(suite, name) + joint + rest) or run.matching(name) or whole


def goals_in(suite: Suite, run: TestRun, change: Change) -> dict[str, list[TestResult]]:
    """Gives the results of each goal. Those of a goal that did not run are empty."""
    goals = {path: run.matching(path) for path in suite.plan.goal_files if path in change.after.ids}
    for name in suite.plan.must_pass:
        results = named(suite, run, name)
        if results or not (suite.plan.quick and suite.policy.tests.quick):
            goals[name] = results
    return goals


def with_unrun_files(suite: Suite, change: Change, run: TestRun, left_out: set[str]) -> TestRun:
    """Adds results for the files that must pass or that an executor added, if it lacks them."""
    reported = {test.path for test in run.results.values()} | left_out
    wanted = [*suite.plan.goal_files, *(file_of(suite, name) for name in suite.plan.must_pass)]
    if suite.plan.given and None not in reported:
        wanted += _added_tests(suite, change)
    paths = [
        path
        for path in dict.fromkeys(wanted)
        if path in change.after.ids
        and path not in reported
        and not (None in reported and path in (suite.command or ""))
        and any(runner.runs_alone(path) for runner in RUNNERS.values())
    ]
    if not paths or run.ending not in ("finished", "no-tests"):
        return run
    return joined(run, suite.run_files(change.after, paths))


def _added_tests(suite: Suite, change: Change) -> Iterator[str]:
    """A JavaScript test that is written for another runner would fail under Node's."""
    added = (path for path in change.paths if not (change.before and path in change.before.ids))
    for source in change.after.sources(path for path in added if holds_tests(suite.policy, path)):
        if RUNNERS["pytest"].runs_alone(source.path) or "node:test" in source.text:
            yield source.path

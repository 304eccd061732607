"""Runs the project's tests: on the starting point once, and on each candidate against that."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from zoro.agent.paths import normal
from zoro.core.digest import digest
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Finding
from zoro.core.secrets import mask
from zoro.history.goals import counterexamples, testers_files
from zoro.languages.test_files import is_named_as_test
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.testing import (
    WHOLE_COMMAND,
    TestResult,
    TestRun,
    find_test_command,
    run_counterexample,
    run_test_files,
    run_tests,
)
from zoro.testing.expectations import failure, failures, named, old_failures
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot
from zoro.workspace.stamps import stamps

NO_TESTS = TestRun({}, "no-tests")
RUNNABLE = (".py", ".js", ".mjs", ".cjs")  # with no command of the project's
SKIP = re.compile("skip|xfail|todo", re.IGNORECASE)
NOT_INSTALLED = re.compile(r"No module named|Cannot find (module|package)|: (command )?not found")
ERROR_LINE = re.compile(r"error\b[^:]{0,40}:", re.IGNORECASE)
OUTPUT_LINES = 15
MAX_NAMED, MAX_WIDTH = 5, 300


class Suite:
    def __init__(
        self,
        session: Session,
        project: ConfiguredProject,
        testbed: Testbed,
        candidate: CandidateFiles,
    ) -> None:
        self._bench, self._session, self._project = candidate, session, project
        self._testbed, self._policy = testbed, project.policy()
        self._settings = self._policy.tests
        self._baselines: dict[str, TestRun] = {}
        self._users_runs: dict[tuple[str, str], TestRun] = {}

    @property
    def has_quick(self) -> bool:
        return bool(self._settings.quick)

    def establish(self) -> None:
        """Raises IncompleteError when the starting point's tests could not judge a candidate."""
        start, session = self._bench.start, self._session
        baseline = self._baseline(self._command(start))
        if self._settings.quick:
            self._baseline(self._settings.quick)
        if baseline.ending == "no-tests":
            session.note("No tests found")
        for name in session.request.must_pass:
            known = self._named(baseline, name) or self._file_of(name) in self._bench.work_tree.ids
            if not (known or baseline.ending == "not-collected" or self._bench.repaired_paths):
                raise UsageError(f"--must-pass {name} names no test of this project")

    def judge(self, quick: bool) -> tuple[list[Finding], bool]:
        """What fails on the candidate, of the tests that must pass, and whether there was any test to run."""
        bench, session = self._bench, self._session
        candidate = bench.files
        own = self._settings.quick if quick and self._settings.quick else self._command(bench.start)
        baseline = self._baseline(own)
        command = own or self._command(candidate)
        run = self._with_strays(
            self._run(command, candidate) if command else NO_TESTS, command or ""
        )
        goals = {name: self._named(run, name) for name in session.request.must_pass}
        testers = {
            path: run.matching(path) for path in testers_files(session.log) if path in candidate.ids
        }
        required = [result for results in (goals | testers).values() for result in results]
        found = list(failures(baseline, run, required, partial(self._may_go, command)))
        if not found:
            unrun = testers if quick and self.has_quick else goals | testers
            found = [
                failure(f"{name} did not run", run.output)
                for name, results in unrun.items()
                if not results
            ]
        if not found and (old := old_failures(baseline, run)):
            session.note(_excuse(old, run))
        return [*found, *self._counterexamples(candidate)], bool(
            run.results or counterexamples(session.log)
        )

    def _command(self, files: Snapshot) -> str | None:
        return self._settings.command or find_test_command(files, self._policy.base)

    def _baseline(self, command: str | None) -> TestRun:
        if not command:
            return NO_TESTS
        bench, cache = self._bench, self._project.cache
        start, sandbox = bench.start, self._testbed.sandbox(self._policy)
        installed = [
            *(sandbox.python.site_packages if sandbox.python else ()),
            self._project.root / "node_modules",
        ]
        key = digest(
            "baseline",
            start.digest,
            command,
            self._policy.digest,
            sandbox,
            stamps(installed),
        )
        if key not in self._baselines:
            known: TestRun | None = cache.get(key)
            run = known or self._run(command, start)
            self._require_usable(run, command)
            if not known and run.passed:
                results = {
                    id: replace(result, text="", causes="") for id, result in run.results.items()
                }
                cache.put(key, replace(run, results=results, output=""))
            self._baselines[key] = run
        return self._baselines[key]

    def _require_usable(self, run: TestRun, command: str) -> None:
        names = self._session.request.must_pass
        paths = {result.path for result in run.results.values()}
        is_goal = any(self._named(run, name) or self._file_of(name) in paths for name in names)
        ran = run.ending in ("finished", "not-collected")
        if run.ending == "no-tests" or (ran and (run.passed or is_goal)):
            return
        output = mask("\n".join(mask(run.output).strip().split("\n")[-OUTPUT_LINES:]))
        remedy = _remedy(run)
        reason = f"`{mask(command)}` cannot judge a change. {run.problem or 'No test passes yet.'} {remedy}\n{output}"
        raise IncompleteError(reason, "tests", "timeout" if run.limit == "time" else "failed")

    def _run(self, command: str, files: Snapshot) -> TestRun:
        run = run_tests(
            self._testbed.sandbox(self._policy),
            self._testbed.copy_for_tests(files),
            command,
            self._policy.base,
            self._timeout,
        )
        if run.limit == "time":
            self._session.require_budget()
        return run

    @property
    def _timeout(self) -> float:
        return max(min(self._settings.timeout, self._session.seconds_left()), 1)

    def _with_strays(self, run: TestRun, command: str) -> TestRun:
        """Adds the results of test files that must pass, and that the command passed over."""
        bench, session = self._bench, self._session
        candidate = bench.files
        paths = {result.path for result in run.results.values()}
        added = candidate.sources(path for path, old in bench.draft.before.items() if old is None)
        new = [
            source.path
            for source in added
            if source.language == "python" or "node:test" in source.text
        ]
        wanted = [*testers_files(session.log), *map(self._file_of, session.request.must_pass)]
        wanted += [path for path in new if is_named_as_test(path) and None not in paths]
        strays = [
            path
            for path in dict.fromkeys(wanted)
            if path in candidate.ids and path.endswith(RUNNABLE)
        ]
        strays = [
            path for path in strays if path not in paths and not (None in paths and path in command)
        ]
        if not strays or run.ending not in ("finished", "no-tests"):
            return run
        more = run_test_files(
            self._testbed.sandbox(self._policy),
            self._testbed.copy_for_tests(candidate),
            strays,
            self._policy.base,
            self._timeout,
        )
        ending = run.ending if more.ending == "no-tests" else more.ending
        return TestRun(
            {**run.results, **more.results},
            ending,
            run.output + more.output,
            more.status,
            more.limit,
        )

    def _counterexamples(self, candidate: Snapshot) -> Iterator[Finding]:
        base = self._policy.base
        for example in counterexamples(self._session.log):
            trial = run_counterexample(
                self._testbed.sandbox(self._policy),
                self._testbed.copy_for_tests(candidate),
                example.code,
                example.issue.path,
                base,
            )
            if trial.outcome != "passed":
                how = (
                    "fails"
                    if trial.outcome == "failed"
                    else f"does not pass ({trial.why.rstrip('.')})"
                )
                message = f"{example.name} {how}: {example.issue.message}"
                yield replace(
                    failure(message, trial.output, example.issue.path, example.code),
                    evidence="reproduced",
                )

    def _named(self, run: TestRun, name: str) -> list[TestResult]:
        whole = list(run.results.values()) if list(run.results) == [WHOLE_COMMAND] else []
        return named(run, name, self._project.here) or whole

    def _file_of(self, name: str) -> str:
        return normal(self._project.here + name.partition("::")[0], self._project.root)

    def _may_go(self, command: str | None, test: TestResult) -> bool:
        """Whether it may be skipped or missing: under --allow, or where the change under repair has it so already."""
        bench, path = self._bench, test.path or ""
        if path in self._project.options.allow:
            return True
        if path not in bench.repaired_paths:
            return False
        if not (command and bench.draft.after):
            return True
        if (key := (command, bench.work_tree.digest)) not in self._users_runs:
            self._users_runs[key] = self._run(command, bench.work_tree)
        if theirs := self._users_runs[key].results.get(test.id):
            return theirs.outcome == "skipped"
        source = bench.work_tree.source(
            path
        )  # the user removed the test, or it could not be loaded
        return test.outcome != "skipped" or bool(source and SKIP.search(source.text))


def _remedy(baseline: TestRun) -> str:
    goal = "name the tests that the change must fix with --must-pass"
    if baseline.limit == "time":
        return "Raise `tests.timeout`, or set `tests.command` to fewer tests."
    if baseline.ending == "not-started":
        return "Install the program, or set `tests.command`."
    if NOT_INSTALLED.search(baseline.output):
        return f"Install the project's packages (`zoro doctor` shows the Python in use), or {goal}."
    return f"Mend the tests, set `tests.command`, or {goal}."


def _excuse(old: list[str], run: TestRun) -> str:
    if old == [
        WHOLE_COMMAND
    ]:  # often the sandbox's doing, and then the user has never seen this failure
        errors = filter(ERROR_LINE.search, mask(run.output).split("\n"))
        cause = next((f" It said: {line.strip()[:MAX_WIDTH]}" for line in errors), "")
        return f"The test command failed before the change too, so its tests count and its exit status does not.{cause}"
    more = f" and {len(old) - MAX_NAMED} more" if old[MAX_NAMED:] else ""
    return f"These tests failed before the change, so they do not count: {', '.join(old[:MAX_NAMED])}{more}"

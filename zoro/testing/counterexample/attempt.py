"""Runs a counterexample once, and says whether it passed, failed or showed nothing."""

import os
import posixpath
import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from zoro.testing.causes import CIRCUMSTANCES, sandbox_obstacle
from zoro.testing.counterexample.recipe import place_by
from zoro.testing.lines import Lines
from zoro.testing.new_tests import SECONDS, NewTests
from zoro.testing.reading import both_ends
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.runners.choosing import Choice, choose_runner
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Snapshot

# Why a run shows nothing: its language, this machine, a name that it wants, a limit, or the rest.
Hitch = Literal["unsupported", "cannot-run", "does-not-fit", "stopped", "other"]
MAX_OUTPUT = 6000
# How Django and Flask say, from deep inside the project's calls, that a test left out their set-up.
UNPREPARED = re.compile(
    r"Database access not allowed|Database queries to '\w+' are not allowed"
    r"|settings are not configured|AppRegistryNotReady"
    r"|Working outside of (application|request) context"
)
NO_DJANGO = re.compile("settings are not configured|AppRegistryNotReady")
NO_TYPESCRIPT = re.compile(r'Unknown file extension "\.[cm]?tsx?"')
NO_PACKAGE = re.compile(
    r"""(?:No module named|Cannot find (?:module|package)) ['"](@[\w.-]+/[\w.-]+|\w[\w-]*)"""
    r"""|\b([\w.-]+\.\w+/[\w./-]+)(?:@\S+)?: module lookup disabled"""
)
TOO_SLOW = re.compile(
    r"Exceeded timeout of|Test timed out in|Timeout of \d+ms|test timed out after"
)
PLACE = re.compile(r'(?<![\w./@-])([\w./@-]+):\d+|File "([^"]+)", line')
MISSING_KEY = re.compile(r"KeyError: '(\w+)'")
MISSING_FILE = re.compile(r"No such file or directory(?::|, \w+) '(/[^']+)'", re.IGNORECASE)
IN_ITS_OWN_CODE = "It failed in its own code."
SET_UP_FAILED = "Its set-up failed."


class Fault(NamedTuple):
    """How one test of a counterexample failed."""

    lines: tuple[int, ...]  # of the counterexample
    message: str
    called: bool  # a function of the project


@dataclass(frozen=True)
class Attempt:
    outcome: Literal["failed", "passed", "nothing"]
    why: str
    output: str = ""
    path: str = ""  # where the test file stood, from the root
    hitch: Hitch | None = None
    faults: tuple[tuple[str, Fault], ...] = ()  # each with its test's id
    passing: frozenset[str] = frozenset()
    called: bool = False  # whether a test called a function of the project
    lines: Lines | None = None  # of the file that it is about, where they could be measured

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"


@dataclass(frozen=True)
class Counterexample:
    """It keeps its runner and its place, on whichever version it runs."""

    choice: Choice
    code: str
    path: str
    subject: str  # the file that it is about

    @classmethod
    def of(
        cls, testbed: Testbed, files: Snapshot, code: str, subject: str | None
    ) -> "Counterexample | None":
        choice = choose_runner(files, testbed.project.policy(subject), subject, code)
        if not choice:
            return None
        path, code = place_by(choice, code, subject)
        return cls(choice, code, path, subject or "")

    def run(self, testbed: Testbed, files: Snapshot, timeout: float = SECONDS) -> Attempt:
        if obstacle := self.choice.runner.obstacle():
            return Attempt("nothing", obstacle, path=self.path, hitch="cannot-run")
        tests = NewTests(self.choice, {self.path: self.code}, self.subject, timeout=timeout)
        run, has_started = tests.run(testbed, files)
        if has_started:
            attempt = self._weigh(run)
        else:
            why = f"{self.choice.runner.title} did not start. Install the project's packages, "
            why += "and see that `zoro doctor --tests` can run its tests."
            attempt = Attempt("nothing", why, hitch="cannot-run")
        if attempt.outcome == "nothing" and (obstacle := self._obstacle(run, files)):
            attempt = replace(attempt, why=obstacle, hitch="cannot-run")
        return replace(attempt, output=both_ends(_shown(run).strip(), MAX_OUTPUT), path=self.path)

    def _weigh(self, run: TestRun) -> Attempt:
        tests = [test for test in run.results.values() if test.id != WHOLE_COMMAND]
        called = any(_may_have_called(test, run) for test in tests)
        lines = run.lines.get(self.subject)
        if lines and not run.watched:  # nothing tells its loading from its tests
            lines = replace(lines, ran={"": lines.covered})
        passed = Attempt(
            "passed",
            "It passed.",
            passing=frozenset(run.passed),
            called=called,
            lines=lines,
        )
        if run.is_cut_short:
            return Attempt("nothing", run.problem, hitch="stopped")
        if not run.problem and (proofs := _proofs(run)):
            faults = tuple((test.id, self._fault(test, run)) for test in proofs)
            why = "It failed, on an assertion or inside the project's code."
            return replace(passed, outcome="failed", why=why, faults=faults)
        if not (why := _why_nothing(run, tests)):
            return passed
        does_not_fit = why in (IN_ITS_OWN_CODE, SET_UP_FAILED) or not _has_loaded(run, tests)
        if not _has_loaded(run, tests) or why == SET_UP_FAILED:
            usual = self.choice.usual
            why += f" Write it for {usual.title}. {usual.how}"
        hitch: Hitch = "does-not-fit" if does_not_fit else "other"
        return replace(passed, outcome="nothing", why=why, hitch=hitch)

    def _fault(self, test: TestResult, run: TestRun) -> Fault:
        place = rf'{re.escape(posixpath.basename(self.path))}(?::|", line )(\d+)'
        lines = tuple(dict.fromkeys(map(int, re.findall(place, test.text))))
        message = test.message or test.text.strip().rpartition("\n")[2]
        return Fault(lines, message, _may_have_called(test, run))

    def _obstacle(self, run: TestRun, files: Snapshot) -> str:
        """Names what will stop every counterexample here, so that nobody blames the mentor."""
        said = "\n".join([run.output, *(test.text for test in run.failures)])
        if NO_DJANGO.search(said) and self.choice.usual.title == "pytest":
            return (
                "Django was not set up. Install pytest-django, "
                "and give DJANGO_SETTINGS_MODULE in pytest's settings."
            )
        if NO_TYPESCRIPT.search(said):
            return "Node cannot read TypeScript here. Install `typescript` in the project."
        for name in ("".join(groups) for groups in NO_PACKAGE.findall(said)):
            is_own = any(f"/{name}/" in f"/{path}" for path in files.ids)
            if name not in self.code and not is_own:
                return f"The project needs {name}, which is not installed."
        for test in run.failures if run.ending == "not-collected" else ():
            places = {"".join(groups) for groups in PLACE.findall(test.text)} - {self.path}
            if not places.isdisjoint(files.ids):  # the project itself refused to load
                return sandbox_obstacle(test, run, self.choice.policy) or ""
        return ""


def run_counterexample(
    testbed: Testbed, files: Snapshot, code: str, path: str | None, timeout: float = SECONDS
) -> Attempt:
    """Runs a test of the file `path` on one version. Raises IncompleteError with no sandbox."""
    if example := Counterexample.of(testbed, files, code, path):
        return example.run(testbed, files, timeout)
    return Attempt("nothing", "Its language has no counterexamples.", hitch="unsupported")


def _may_have_called(test: TestResult, run: TestRun) -> bool:
    """It is not known of a process that crashed, or under a runner that is too old."""
    return test.called or test.id not in run.watched


def _has_loaded(run: TestRun, tests: list[TestResult]) -> bool:
    return bool(tests) and run.ending != "not-collected"


def _why_nothing(run: TestRun, tests: list[TestResult]) -> str:
    is_empty = bool(tests) and all(test.id == test.path for test in tests) and not run.failures
    if is_empty or run.ending == "no-tests":
        return "No test was found in it."
    if not _has_loaded(run, tests):
        return "It could not be loaded."
    if any(test.outcome == "error" for test in tests):
        return SET_UP_FAILED
    if doubts := [_doubt(test, run) for test in tests if test.outcome == "failed"]:
        return doubts[0]
    if any(test.outcome == "skipped" for test in tests):
        return "It was skipped."
    if any(CIRCUMSTANCES.search(test.causes + run.refusals) for test in tests):
        return "It passed, but only after a connection had failed in the sandbox."
    return ""


def _shown(run: TestRun) -> str:
    """One failure is proof enough."""
    if run.problem or not (proofs := _proofs(run)):
        failed = (test.text for test in run.failures if test.id != WHOLE_COMMAND)
        return "\n".join(dict.fromkeys(failed)).strip() or run.output
    first, *others = proofs
    parts = [
        f"Failed: {first.id.partition('::')[2]}",
        first.text.strip(),
        first.printed and f"It printed:\n{first.printed.rstrip()}",
        f"{len(others)} more failed." if others else "",
    ]
    return "\n".join(filter(None, parts))


def _proofs(run: TestRun) -> list[TestResult]:
    failed = (test for test in run.results.values() if test.outcome == "failed")
    return [test for test in failed if not _doubt(test, run)]


def _doubt(test: TestResult, run: TestRun) -> str:
    """Says why a failure is no evidence. It is empty for one that is."""
    causes = f"{test.causes}\n{run.refusals}"
    unseen = (path for path in MISSING_FILE.findall(causes) if _is_hidden_by_sandbox(path))
    withheld = (name for name in MISSING_KEY.findall(causes) if name in os.environ)
    if CIRCUMSTANCES.search(causes) or any(unseen) or any(withheld):
        return (
            "It failed for want of a connection, a permission, a file, a variable or a module "
            "in the sandbox."
        )
    if TOO_SLOW.search(causes):
        return "It ran out of time."
    if UNPREPARED.search(causes):
        return SET_UP_FAILED
    return "" if test.blames_project else IN_ITS_OWN_CODE


def _is_hidden_by_sandbox(path: str) -> bool:
    folder = os.path.dirname(path)
    return "/zoro-tmp-" not in path and (
        os.path.exists(path) or (folder not in ("/", "/tmp") and os.path.isdir(folder))
    )

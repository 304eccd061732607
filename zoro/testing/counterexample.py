"""Runs one counterexample, and says what it proves."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from zoro.languages.python.resolving import import_roots
from zoro.languages.table import language_of
from zoro.sandbox import Limits, Sandbox
from zoro.sandbox.limits import MB
from zoro.sandbox.scratch import Scratch
from zoro.testing.causes import CIRCUMSTANCES
from zoro.testing.reading import both_ends
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.runners import place_test
from zoro.testing.running import RunOptions, run_test_files

Proves = Literal["failed", "passed", "nothing"]
LIMITS = Limits(memory=2048 * MB, processes=128, disk=512 * MB, output=8 * MB)
MAX_OUTPUT = 6000
# How Django and Flask say, from deep inside the project's calls, that a test left out their set-up.
UNPREPARED = re.compile(
    r"Database access not allowed|Database queries to '\w+' are not allowed"
    r"|settings are not configured|AppRegistryNotReady"
    r"|Working outside of (application|request) context"
)
NO_DJANGO = re.compile("settings are not configured|AppRegistryNotReady")
NO_TYPESCRIPT = re.compile("MODULE_NOT_FOUND|ERR_UNKNOWN_FILE_EXTENSION")
MISSING_KEY = re.compile(r"KeyError: '(\w+)'")
MISSING_FILE = re.compile(r"No such file or directory(?::|, \w+) '(/[^']+)'", re.IGNORECASE)


@dataclass(frozen=True)
class Trial:
    outcome: Proves
    why: str
    output: str
    path: str  # where the test file stood, from the root


def run_counterexample(
    sandbox: Sandbox,
    scratch: Scratch,
    code: str,
    near: str | None = None,
    base: str = "",
    timeout: float = 30,
    mask: Callable[[str], str] = str,
) -> Trial:
    """Runs a test of the file `near`, and leaves the copy as it was."""
    sandbox.require()
    snapshot = scratch.snapshot
    path = place_test(snapshot, code, near, base)
    roots = (
        str(scratch.root / folder) for folder in (base, *import_roots(near or "", snapshot.ids))
    )
    variables = {"ZORO_SUBJECT": near or "", "ZORO_IMPORT_ROOTS": os.pathsep.join(roots)}
    tight = replace(sandbox, limits=sandbox.limits.within(LIMITS))
    try:
        (scratch.root / path).parent.mkdir(parents=True, exist_ok=True)
        (scratch.root / path).write_bytes(code.encode(errors="replace"))
        run = run_test_files(
            tight, scratch, [path], base, timeout, RunOptions(variables=variables, mask=mask)
        )
    finally:
        scratch.reset()
    outcome, why = _weigh(run)
    if outcome == "nothing":
        why = _obstacle(run, near or "") or why
    return Trial(outcome, why, both_ends(_shown(run).strip(), MAX_OUTPUT), path)


def _obstacle(run: TestRun, near: str) -> str:
    """Names what will stop every counterexample here, so that nobody blames the mentor."""
    if NO_DJANGO.search(run.output):
        return (
            "Django was not set up. Install pytest-django, "
            "and give DJANGO_SETTINGS_MODULE in pytest's settings."
        )
    if language_of(near) == "typescript" and NO_TYPESCRIPT.search(run.output):
        return "It runs in plain Node, and TypeScript is not compiled for it."
    return ""


def _shown(run: TestRun) -> str:
    """One failure is proof enough."""
    if run.problem or not (proofs := _proofs(run)):
        return run.output
    first, *others = proofs
    parts = [
        f"Failed: {first.id.partition('::')[2]}",
        first.text.strip(),
        first.printed and f"It printed:\n{first.printed.rstrip()}",
        f"{len(others)} more failed." if others else "",
    ]
    return "\n".join(filter(None, parts))


def _proofs(run: TestRun) -> list[TestResult]:
    return [test for test in run.results.values() if test.outcome == "failed" and not _doubt(test)]


def _weigh(run: TestRun) -> tuple[Proves, str]:
    tests = list(run.results.values())
    if run.problem:
        return "nothing", run.problem
    if _proofs(run):
        return "failed", "It failed, on an assertion or inside the project's code."
    if WHOLE_COMMAND in run.results or any(test.outcome == "error" for test in tests):
        return "nothing", "Its set-up failed."
    if doubts := [_doubt(test) for test in tests if test.outcome == "failed"]:
        return "nothing", doubts[0]
    if any(test.outcome == "skipped" for test in tests):
        return "nothing", "It was skipped."
    if not any(test.called for test in tests):
        return "nothing", "It called no function of the project."
    if any(CIRCUMSTANCES.search(test.causes) for test in tests):
        return "nothing", "It passed, but only after a connection had failed in the sandbox."
    return "passed", "It passed."


def _doubt(test: TestResult) -> str:
    """Says why a failure is no evidence. It is empty for one that is."""
    unseen = (path for path in MISSING_FILE.findall(test.causes) if _is_hidden_by_sandbox(path))
    withheld = (name for name in MISSING_KEY.findall(test.causes) if name in os.environ)
    if CIRCUMSTANCES.search(test.causes) or any(unseen) or any(withheld):
        return (
            "It failed for want of a connection, a permission, a file, a variable or a module "
            "in the sandbox."
        )
    if UNPREPARED.search(test.causes):
        return "Its set-up failed."
    if not test.blames_project:
        return "It failed in its own code."
    return "" if test.called else "It called no function of the project."


def _is_hidden_by_sandbox(path: str) -> bool:
    folder = os.path.dirname(path)
    return "/zoro-tmp-" not in path and (
        os.path.exists(path) or (folder not in ("/", "/tmp") and os.path.isdir(folder))
    )

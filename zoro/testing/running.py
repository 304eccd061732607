"""Runs a test command, or single test files, in the sandbox."""

import json
import re
import shlex
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError
from zoro.sandbox import Ran, Sandbox
from zoro.sandbox.limits import MB
from zoro.sandbox.scratch import Scratch
from zoro.testing.junit import junit_reports
from zoro.testing.measuring import with_measurements
from zoro.testing.progress import Counting
from zoro.testing.reading import (
    MAX_TEXT,
    probe_records,
    read_run,
    regular_content,
    without_escapes,
)
from zoro.testing.results import WHOLE_COMMAND, Outcome, TestResult, TestRun
from zoro.testing.runners import RUNNERS
from zoro.testing.selection import Selection
from zoro.workspace.temporary import temporary_folder

NO_SPACE = re.compile("No space left|ENOSPC|disk is full")
TASK_RUNNER = re.compile(r"\b(make|just|mvnw?|gradlew?|npm|pnpm|yarn|tox|nox|(ba)?sh)\b")
ORDER = "results.order"
STEP_JOINTS = re.compile(r"[;|\n]|&&")


@dataclass
class Waiting:
    """New tests, which the probe of their runner takes and writes when that starts."""

    order: Mapping[str, object]
    seconds: float  # that they have from then on
    _taken_at: float | None = None

    @property
    def is_taken(self) -> bool:
        return self._taken_at is not None

    def is_late(self, folder: Path) -> bool:
        if not self.is_taken and (folder / f"{ORDER}.taken").exists():
            self._taken_at = time.monotonic()
        return self._taken_at is not None and time.monotonic() > self._taken_at + self.seconds


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    selection: Selection = field(default_factory=Selection)
    variables: Mapping[str, str] = field(default_factory=dict)
    mask: Callable[[str], str] = str
    mask_summary: Callable[[str], str] = str  # for a passing run, whose output is not shown
    count: Callable[[int, int | None], None] = lambda done, total: None
    waiting: Waiting | None = None


def has_several_steps(command: str) -> bool:
    return bool(STEP_JOINTS.search(command.strip()))


def possible_programs(command: str) -> list[str]:
    """Gives the words that may name a program, which the sandbox must then be able to read."""
    return re.findall(r"[\w./+@-]+", command)


def run_tests(
    sandbox: Sandbox,
    scratch: Scratch,
    command: str,
    base: str = "",
    timeout: float = 900,
    options: RunOptions | None = None,
) -> TestRun:
    options = options or RunOptions()
    began = time.monotonic()
    with temporary_folder() as folder:
        file = folder / "results"
        own = _prepare(options, scratch, file)
        counting = Counting(file, options.count)

        def is_late() -> bool:
            counting.look()
            return bool(options.waiting and options.waiting.is_late(folder))

        ran = sandbox.run(
            scratch,
            _with_variables(command, scratch),
            base,
            timeout,
            variables={**own, **options.variables},
            programs=possible_programs(command),
            results=folder,
            tick=is_late,
        )
        is_late()
        _require_room(ran, folder, sandbox.limits.disk)
        probed = list(probe_records(file))
        refusals = regular_content(folder / "results.called.refusal")
        if ran.limit == "time":
            refusals += regular_content(folder / "results.called.attempts")
        traces = tuple(_traces(folder))
        measurements = list(probe_records(folder / "results.lines"))
    reported = junit_reports(scratch, only_java=bool(probed))
    records = [*probed, *reported]
    outcomes = {record.get("outcome") for record in records} - {None, "skipped"}
    mask = options.mask_summary if not ran.status and outcomes == {"passed"} else options.mask

    def clean(text: str) -> str:
        return mask(sandbox.tidy(without_escapes(text), scratch))

    run = read_run(records, ran, scratch.root, base, clean)
    if measurements:
        run = with_measurements(run, measurements, options.selection.coverage, scratch)
    results = {id: test for id, test in run.results.items() if not options.selection.ignores(id)}
    if not records or _status_is_unexplained(run, command, bool(probed and not reported)):
        outcome: Outcome = "failed" if ran.status or run.is_cut_short else "passed"
        results[WHOLE_COMMAND] = TestResult(WHOLE_COMMAND, outcome, run.output[-MAX_TEXT:])
    return replace(
        run,
        results=results,
        seconds=time.monotonic() - began,
        refusals=refusals.decode(errors="replace"),
        withheld=tuple(sorted(scratch.withheld)),
        traces=traces,
    )


def _status_is_unexplained(run: TestRun, command: str, has_probe: bool) -> bool:
    """Tells whether the command failed in a way for which no test accounts."""
    if run.is_cut_short:
        return not any(test.outcome == "error" for test in run.failures)
    if not run.status or run.ending == "no-tests":
        return False
    if has_probe:
        return True  # With a probe, a runner ends with 0 when tests fail.
    return not run.failures or has_several_steps(command) or bool(TASK_RUNNER.search(command))


def run_test_files(
    sandbox: Sandbox,
    scratch: Scratch,
    paths: Iterable[str],
    base: str = "",
    timeout: float = 900,
    options: RunOptions | None = None,
) -> TestRun:
    """Runs files without the project's command, but with its settings and fixtures."""
    options = options or RunOptions()
    paths = list(paths)
    total = TestRun({}, "no-tests")
    for runner in RUNNERS.values():
        files = [str(scratch.root / path) for path in paths if runner.runs_alone(path)]
        own = {"ZORO_ONLY": "\n".join(files), "ZORO_IMPORT_ROOTS": str(scratch.root / base)}
        selection = Selection(thresholds=False)
        alone = replace(options, selection=selection, variables={**own, **options.variables})
        if not files:
            continue
        for command in runner.commands_for(sandbox.executable, files):
            run = run_tests(sandbox, scratch, shlex.join(command), base, timeout, alone)
            if list(run.results) != [WHOLE_COMMAND] or "unrecognized arguments" not in run.output:
                break
        total = joined(total, run)
    return total


def joined(first: TestRun, second: TestRun) -> TestRun:
    """Gives two runs as one, which ends as the worse of them did."""
    takes_over = first.ending == "no-tests" or second.ending not in ("finished", "no-tests")
    worse = second if takes_over else first
    return replace(
        first,
        results={**first.results, **second.results},
        output=first.output + second.output,
        ending=worse.ending,
        status=worse.status,
        limit=worse.limit,
        traces=first.traces + second.traces,
    )


def _prepare(options: RunOptions, scratch: Scratch, results: Path) -> dict[str, str]:
    """Writes what the probes are to read, and gives the variables that lead them to it."""
    _write_selection(options.selection, scratch, results.with_suffix(".selection"))
    variables = dict.fromkeys(("ZORO_RESULTS", "ZORO_TEST_FILES"), str(results))
    variables["ZORO_CALLED"] = f"{results}.called"
    if options.waiting:
        (order := results.with_name(ORDER)).write_text(json.dumps(options.waiting.order), "utf-8")
        variables["ZORO_COUNTEREXAMPLE"] = str(order)
    return variables


def _write_selection(selection: Selection, scratch: Scratch, file: Path) -> None:
    ignored = list(filter(selection.ignores, scratch.snapshot.ids)) if selection.ignore else []
    wanted = {**vars(selection), "whole": selection.is_whole, "ignored_files": ignored}
    file.write_text(json.dumps(wanted), "utf-8")


def _with_variables(command: str, scratch: Scratch) -> str:
    """Sets them in the shell, since they build on the sandbox's own."""
    lines = []
    for runner in RUNNERS.values():
        for name, value in runner.variables(command, scratch.snapshot).items():
            escaped = value.replace('"', '\\"')
            lines.append(f'export {name}="{escaped}"')
    return "\n".join([*lines, command])


def _traces(folder: Path) -> Iterable[Mapping[str, Any]]:
    for file in folder.glob("*.trace"):
        with suppress(ValueError):  # its tests then count as not recorded
            yield json.loads(regular_content(file))


def _require_room(ran: Ran, folder: Path, allowance: int) -> None:
    """A failure on a full disk says nothing of the code, and is no old failure either."""
    needed = allowance if NO_SPACE.search(ran.output) else MB
    if ran.status and shutil.disk_usage(folder).free < needed:
        reason = f"The tests ran out of space in {folder.parent}. Make room, or set TMPDIR."
        raise IncompleteError(reason, "tests")

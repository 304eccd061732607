"""Runs a test command, or single test files, in the sandbox."""

import os
import re
import shlex
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from zoro.core.errors import IncompleteError
from zoro.languages.source import language_of
from zoro.sandbox import Ran, Sandbox
from zoro.sandbox.limits import MB
from zoro.sandbox.scratch import Scratch
from zoro.testing.reading import junit_records, probe_records, summed_up
from zoro.testing.results import TestRun
from zoro.workspace.temporary import temporary_folder

PYTEST = "-m pytest -q -rN --tb=short --no-header -p zoro_pytest"
NO_SPACE = re.compile("No space left|ENOSPC|disk is full")


def run_tests(
    sandbox: Sandbox, scratch: Scratch, command: str, base: str = "", timeout: float = 900
) -> TestRun:
    return _run(sandbox, scratch, command, base, timeout, {})


def run_test_files(
    sandbox: Sandbox,
    scratch: Scratch,
    paths: Iterable[str],
    base: str = "",
    timeout: float = 900,
    variables: Mapping[str, str] | None = None,
) -> TestRun:
    """Python files go to pytest with the project's settings and fixtures, the others to `node --test`."""
    files = [str(scratch.root / path) for path in paths]
    python = [file for file in files if language_of(file) == "python"]
    others = [file for file in files if file not in python]
    own = {
        "ZORO_ONLY": "\n".join(python),
        "ZORO_IMPORT_ROOTS": str(scratch.root / base),
        **(variables or {}),
    }

    def run(options: str) -> TestRun:
        pytest = [
            f"{shlex.quote(sandbox.executable)} {PYTEST} {options} {shlex.join(python)}"
        ] * bool(python)
        node = [f"node --test {shlex.join(others)}"] * bool(others)
        return _run(sandbox, scratch, "; ".join([*pytest, *node]), base, timeout, own)

    if not files:
        return TestRun({}, "no-tests")
    first = run("")
    started = any(language_of(result.path or "") == "python" for result in first.results.values())
    lacks_plugin = not started and "error: unrecognized arguments" in first.output
    return run("-o addopts=") if lacks_plugin else first


def _run(
    sandbox: Sandbox,
    scratch: Scratch,
    command: str,
    base: str,
    timeout: float,
    variables: Mapping[str, str],
) -> TestRun:
    with temporary_folder() as folder:
        file = folder / "results"
        own = {"ZORO_RESULTS": str(file), "ZORO_CALLED": f"{file}.called", **variables}
        script = _with_probes(command, scratch.root / base)
        programs = re.findall(r"[\w./+@-]+", command)
        ran = sandbox.run(
            scratch, script, base, timeout, variables=own, programs=programs, results=folder
        )
        _require_room(ran, folder, sandbox.limits.disk)
        records = [
            *probe_records(file),
            *(record for xml in folder.glob("*.xml") for record in junit_records(xml)),
        ]
    if not records:
        reports = (scratch.root / path for path in scratch.written() if path.endswith(".xml"))
        records = [record for xml in reports for record in junit_records(xml)]
    return summed_up(records, ran, scratch.root, base, lambda text: sandbox.tidy(text, scratch))


def _require_room(ran: Ran, folder: Path, allowance: int) -> None:
    """A test that failed on a full disk says nothing of the code, and must not count as an old failure either."""
    if ran.status and shutil.disk_usage(folder).free < (
        allowance if NO_SPACE.search(ran.output) else MB
    ):
        reason = f"The tests ran out of space in {folder.parent}. Make room, or set TMPDIR to another folder."
        raise IncompleteError(reason, "tests")


def _with_probes(command: str, folder: Path) -> str:
    """Keeps the probes on a path that the command sets, and adds the reporter for `node --test`."""
    command = re.sub(r"(?<![\w$])PYTHONPATH=", 'PYTHONPATH="$PYTHONPATH":', command)
    manifest = folder / "package.json"
    scripts = command + (manifest.read_text(errors="replace") if os.path.isfile(manifest) else "")
    if not re.search(r"\s--test\b", scripts):  # Node before 18 refuses the options
        return command
    # Node wants as many destinations as reporters, unless there is only one reporter.
    destinations = (
        2 if "--test-reporter" in scripts and "--test-reporter-destination" not in scripts else 1
    )
    options = (
        r"--test-reporter=\"$ZORO_PROBES/node_reporter.cjs\""
        + " --test-reporter-destination=stdout" * destinations
    )
    return f'export NODE_OPTIONS="$NODE_OPTIONS {options}"\n{command}'

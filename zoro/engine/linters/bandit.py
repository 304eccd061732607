"""bandit. It exits with 0 on a file that it cannot parse, and lists the file under `errors`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import BYTES, Batch, span
from zoro.engine.linters.process import CRASHED
from zoro.engine.linters.programs import Program, python_module
from zoro.engine.linters.traits import PYTHON, Traits, options_named
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

TRAITS = Traits(
    suffixes=PYTHON,
    settings={
        **dict.fromkeys(
            [".bandit", "bandit.yaml", "bandit.yml", ".bandit.yaml", ".bandit.yml"], ""
        ),
        "pyproject.toml": r"(?m)^[ \t]*\[tool\.bandit\b",
    },
    left_out=options_named("output"),  # it would write its report into the project
    one_core=True,
    oldest="1.7.5",
)
# After either, it goes on as if whole.
COMPLAINT = re.compile(r"(Unable to parse config file|Bandit internal error).*")


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return python_module("bandit", project)


def lint(batch: Batch) -> Outcome:
    done = batch.run("--quiet", "--format=json", *_selection(batch), *batch.files)
    if done.returncode > 1 or not done.stdout:
        raise batch.ended(done)
    if complaint := COMPLAINT.search(done.stderr):
        raise batch.failure(
            f"says: {complaint[0]}", CRASHED if "internal" in complaint[0] else "failed"
        )
    report = json.loads(done.stdout)
    results = ((batch.source(item["filename"]), item) for item in report["results"])
    errors = ((batch.source(item["filename"]), item["reason"]) for item in report["errors"])
    return Outcome(
        tuple(_finding(batch, source, item) for source, item in results if source),
        tuple(batch.skipped(source, reason) for source, reason in errors if source),
    )


def _selection(batch: Batch) -> Iterator[str]:
    text = "" if batch.only else batch.config_text
    is_ini = "[bandit]" in text
    # The default excludes match parts of names, and would skip `.github/x.py` without a word.
    if not (is_ini and re.search(r"(?m)^exclude *[=:] *\S", text)):
        yield "--exclude="
    if batch.only:
        yield f"--tests={','.join(batch.only)}"
    elif batch.config:
        yield f"--{'ini' if is_ini else 'configfile'}={batch.argument(batch.config)}"


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    grave = item["issue_severity"] == "HIGH" and item["issue_confidence"] != "LOW"
    line, lines = item["line_number"], item["line_range"]
    # The columns are those of the whole statement, while the line may be that of one argument.
    columns = (
        (item["col_offset"], lines[-1], item["end_col_offset"])
        if lines and lines[0] == line
        else ()
    )
    place = span(source, BYTES, 0, line, *columns)
    severity: Severity = "error" if grave else "warning"
    return batch.finding(
        source,
        item["test_id"],
        item["issue_text"],
        severity,
        hint=f"See {item['more_info']}",
        **place,
    )

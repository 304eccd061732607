"""ty with all its rules and the project's settings, unlike its use against made-up names."""

import json
from collections.abc import Iterator
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import CHARACTERS, Batch, span
from zoro.engine.linters.programs import Program, python_module
from zoro.engine.linters.traits import PYTHON, Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"info": "info", "minor": "warning"}
UNRESOLVED = "import-not-found"

TRAITS = Traits(
    suffixes=PYTHON,
    reach="dependents",
    further="importers",
    settings={"ty.toml": "", "pyproject.toml": r"(?m)^[ \t]*\[+tool\.ty\b"},
    utf8_only=True,
    oldest="1.0",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return python_module("ty", project)


def lint(batch: Batch) -> Outcome:
    # The user's own settings must not count.
    done = batch.run(
        "check", *_options(batch), *batch.files, env={"XDG_CONFIG_HOME": "/nonexistent"}
    )
    if done.returncode not in (0, 1):
        raise batch.ended(done, split=done.returncode == 101)
    items = json.loads(done.stdout or "[]")
    located = ((batch.source(item.get("location", {}).get("path", "")), item) for item in items)
    return Outcome(tuple(_finding(batch, source, item) for source, item in located if source))


def _options(batch: Batch) -> Iterator[str]:
    yield from ("--output-format=gitlab", "--project=.", "--no-progress", "--force-exclude")
    if batch.config and not batch.config.endswith("pyproject.toml"):
        yield f"--config-file={batch.argument(batch.config)}"
    yield from (f"--error={code}" for code in batch.only)
    python = batch.project.python
    yield f"--python={python.executable}" if python else f"--ignore={UNRESOLVED}"


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    code, ends = item["check_name"], item["location"]["positions"]
    place = (ends[end][key] for end in ("begin", "end") for key in ("line", "column"))
    message = item["description"].removeprefix(f"{code}: ")
    severity = LEVELS.get(item["severity"], "error")
    return batch.finding(source, code, message, severity, **span(source, CHARACTERS, 1, *place))

"""The project's Pyright, from PyPI or from npm."""

import json
import re
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import UTF16, Batch, span
from zoro.engine.linters.programs import Program, executable, node_programs
from zoro.engine.linters.traits import PYTHON, Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"error": "error", "warning": "warning"}
UNRESOLVED = ("reportMissingImports", "reportMissingModuleSource")

TRAITS = Traits(
    suffixes=PYTHON,
    reach="dependents",
    further="importers",
    settings={"pyrightconfig.json": "", "pyproject.toml": r"(?m)^[ \t]*\[+tool\.pyright\b"},
    includes=lambda text: re.findall(r'\bextends"?\s*[:=]\s*"([^"]+)"', text),
    utf8_only=True,
    oldest="1.1.300",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    own = [project.python.executable.parent] if project.python else []
    install = "Install it in the project's environment: pip install pyright"
    return executable("pyright", project, install, [*own, *node_programs(project, folder)])


def lint(batch: Batch) -> Outcome:
    python = batch.project.python
    options = ["--outputjson", "--project", batch.argument(batch.config) if batch.config else "."]
    options += ["--pythonpath", str(python.executable)] if python else []
    done = batch.run(*options, *batch.files, env={"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"})
    if done.returncode not in (0, 1) or "{" not in done.stdout:
        raise batch.ended(done)
    items = json.loads(done.stdout[done.stdout.index("{") :])["generalDiagnostics"]
    kept = (item for item in items if python or item.get("rule") not in UNRESOLVED)
    located = ((batch.source(item["file"]), item) for item in kept)
    return Outcome(tuple(_finding(batch, source, item) for source, item in located if source))


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    ends = (item["range"][end] for end in ("start", "end") if "range" in item)
    place = (number for end in ends for number in (end["line"] + 1, end["character"]))
    message, _, details = item["message"].partition("\n")
    return batch.finding(
        source,
        item.get("rule", "error"),
        message,
        LEVELS.get(item["severity"], "info"),
        hint=" ".join(details.split()),
        **span(source, UTF16, 0, *place),
    )

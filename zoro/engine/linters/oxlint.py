"""The project's oxlint. A message with no rule is a syntax error."""

import json
import re
from collections.abc import Iterator
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import BYTES, Batch, span
from zoro.engine.linters.programs import Program, node_program
from zoro.engine.linters.traits import Traits
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"error": "error", "warning": "warning"}
REPORT = '{ "diagnostics"'

TRAITS = Traits(
    suffixes=(*SCRIPT_SUFFIXES, ".vue", ".svelte", ".astro"),
    reach="project",
    settings=dict.fromkeys((".oxlintrc.json", ".oxlintrc.jsonc", "oxlint.config.ts"), ""),
    includes=lambda text: re.findall(r"""["'](\.\.?/[^"'*\n]+\.(?:jsonc?|[cm]?[jt]s))["']""", text),
    utf8_only=True,
    oldest="1.0",
    follows_links=True,
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return node_program("oxlint", "oxlint", project, folder)


def lint(batch: Batch) -> Outcome:
    done = batch.run(*_options(batch), *batch.files)
    if REPORT not in done.stdout:
        if "No files found" in done.stdout:  # its settings ignore them all
            return Outcome()
        raise batch.ended(done)
    items = json.loads(done.stdout[done.stdout.index(REPORT) :])["diagnostics"]
    located = ((batch.source(item.get("filename", "")), item) for item in items)
    return batch.with_parse_errors(
        _finding(batch, source, item) for source, item in located if source
    )


def _options(batch: Batch) -> Iterator[str]:
    yield from ("--format=json", "--disable-nested-config")
    if batch.config:
        yield f"--config={batch.argument(batch.config)}"
    yield from (f"--deny={code}" for code in batch.only)


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    """Its `eslint(no-debugger)` is `no-debugger` in the settings, and `jest(x)` is `jest/x`."""
    plugin, _, name = item.get("code", "").removesuffix(")").partition("(")
    plugin = plugin.removeprefix("eslint-plugin-").removesuffix("-eslint")
    is_rule = bool(name) and plugin != "TS"
    code = f"{plugin}/{name}".removeprefix("eslint/") if is_rule else "parse-error"
    start = item["labels"][0]["span"] if item.get("labels") else {}
    place = span(source, BYTES, 1, start.get("line"), start.get("column"))
    severity = LEVELS.get(item["severity"], "info")
    return batch.finding(source, code, item["message"], severity, hint=item.get("help"), **place)

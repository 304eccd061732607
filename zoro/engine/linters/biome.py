"""The linter of the project's Biome."""

import json
import re
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import CHARACTERS, Batch, span
from zoro.engine.linters.programs import Program, node_program
from zoro.engine.linters.traits import Traits
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"fatal": "error", "error": "error", "warning": "warning"}
OPTIONS = ("--reporter=json", "--max-diagnostics=none", "--no-errors-on-unmatched", "--colors=off")
OF_CODE = ("lint/", "parse", "plugin", "suppressions/")  # the other categories are its own troubles

TRAITS = Traits(
    suffixes=(*SCRIPT_SUFFIXES, ".vue", ".svelte", ".astro", ".css"),
    reach="project",
    settings=dict.fromkeys(("biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"), ""),
    includes=lambda text: re.findall(r'"(\.\.?/[^"*\n]+\.(?:jsonc?|grit))"', text),
    utf8_only=True,
    oldest="1.9",
    follows_links=True,
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return node_program("biome", "@biomejs/biome", project, folder)


def lint(batch: Batch) -> Outcome:
    named = batch.entry.config_file
    settings = [f"--config-path={batch.argument(named)}"] if named else []
    rules = [f"--only={code}" for code in batch.only]
    done = batch.run("lint", *OPTIONS, *settings, *rules, *batch.files)
    if not done.stdout.startswith("{"):
        raise batch.ended(done)
    findings, unchecked = [], []
    for item in json.loads(done.stdout)["diagnostics"]:
        source = batch.source(_path(item))
        if source and item["category"].startswith(OF_CODE):
            findings.append(_finding(batch, source, item))
        elif source:
            unchecked.append(batch.skipped(source, _message(item)))
        elif item["severity"] in ("error", "fatal"):
            raise batch.failure(f"failed: {_message(item)}")
    return Outcome.of([batch.with_parse_errors(findings), Outcome(unchecked=tuple(unchecked))])


def _path(item: dict[str, Any]) -> str:
    """Before Biome 2.4, the path is a table, and the place a span of bytes."""
    path = item.get("location", {}).get("path") or ""
    return str(path["file"] if isinstance(path, dict) else path)


def _message(item: dict[str, Any]) -> str:
    return str(item.get("description") or item["message"])


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    location, category = item["location"], item["category"]
    if "start" in location:
        place = [location[end][key] for end in ("start", "end") for key in ("line", "column")]
    else:
        before = (
            source.data[:offset].decode(errors="replace") for offset in location["span"] or ()
        )
        place = [n for text in before for n in (text.count("\n") + 1, len(text) - text.rfind("\n"))]
    code = "parse-error" if category == "parse" else category.removeprefix("lint/")
    severity = LEVELS.get(item["severity"], "info")
    hint = category.startswith("lint/") and f"See `biome explain {code.rpartition('/')[2]}`."
    fields = span(source, CHARACTERS, 1, *place)
    return batch.finding(source, code, _message(item), severity, hint=hint, **fields)

"""mypy. One syntax error, or two modules of one name, stop its whole run, which is then split."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.programs import Program, python_module
from zoro.engine.linters.traits import Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

BLOCKED = 2


def _local_plugins(text: str) -> list[str]:
    lists = re.findall(r"(?m)^[ \t]*plugins\s*=\s*(\[[^\]]*|.*(?:\n[ \t]+.*)*)", text)
    return re.findall(r"[\w./-]+\.py\b", " ".join(lists))


TRAITS = Traits(
    suffixes=(".py", ".pyi"),
    reach="project",
    settings={
        "mypy.ini": "",
        ".mypy.ini": "",
        "pyproject.toml": r"(?m)^[ \t]*\[+tool\.mypy\b",
        "setup.cfg": r"(?m)^\[mypy\b",
    },
    includes=_local_plugins,
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return python_module("mypy", project)


def lint(batch: Batch) -> Outcome:
    # A stub stands for its module, and mypy refuses to be given both.
    modules = [path for path in batch.sources if f"{path}i" not in batch.project.files.ids]
    # Plugins import zoro, which the project's environment need not have.
    files = [batch.argument(path) for path in modules if ".zoro" not in path.split("/")]
    if not files:
        return Outcome()
    done = batch.run(*_options(batch), *files)
    items = [json.loads(line) for line in done.stdout.split("\n") if line.startswith("{")]
    if done.returncode >= BLOCKED or (done.returncode and not items):
        done.stdout = (
            "\n".join(f"{item['file']}: {item['message']}" for item in items) or done.stdout
        )
        raise batch.ended(done, split=bool(re.search(r"\.pyi?:", done.stdout + done.stderr)))
    if batch.config and (complaint := _unread_settings(batch, batch.config, done.stderr)):
        raise batch.failure(f"could not read its settings: {complaint[0]}")
    located = ((batch.source(item["file"]), item) for item in items)
    return Outcome(tuple(_finding(batch, source, item) for source, item in located if source))


def _unread_settings(batch: Batch, config: str, stderr: str) -> re.Match[str] | None:
    """mypy then goes on with its defaults. A complaint about one option names its section."""
    if "[mypy-" in batch.config_text:  # it applies the sections for single modules all the same
        stderr = stderr.replace("No [mypy] section", "note:")
    return re.search(rf"(?m)^{re.escape(batch.argument(config))}: (?!\[|note:).*", stderr)


def _options(batch: Batch) -> Iterator[str]:
    yield f"--config-file={batch.argument(batch.config) if batch.config else ''}"
    yield from (
        "--output=json",
        f"--cache-dir={os.devnull}",
        "--no-error-summary",
        "--no-pretty",
        "--no-install-types",
    )
    yield from (f"--enable-error-code={code}" for code in batch.only)
    if python := batch.project.python:
        yield f"--python-executable={python.executable}"
    else:
        yield from ("--no-site-packages", "--ignore-missing-imports")


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    line = item["line"] if item["line"] > 0 else None
    # Its columns are wrong after a character outside ASCII, and none is better than a wrong one.
    trusted = line and item["column"] >= 0 and source.line(line)[: item["column"]].isascii()
    severity: Severity = "info" if item["severity"] == "note" else "error"
    place = {"line": line, "column": item["column"] + 1 if trusted else None}
    return batch.finding(
        source, item["code"] or "note", item["message"], severity, hint=item.get("hint"), **place
    )

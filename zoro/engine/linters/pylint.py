"""pylint, made to resolve imports in the project's environment."""

import json
import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import BYTES, Batch, span
from zoro.engine.linters.programs import Program, python_module
from zoro.engine.linters.traits import Traits, options_named
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"error": "error", "info": "info"}
USAGE_ERROR = 32
# Half of its time would go on collections, which find little garbage in its syntax trees.
FEWER_COLLECTIONS = "import atexit, gc; gc.set_threshold(500_000); atexit.register(gc.freeze)"


def _local_plugins(text: str) -> Iterator[str]:
    for names in re.findall(
        r"(?m)^[ \t]*load[-_]plugins\s*[=:]\s*(\[[^\]]*|.*(?:\n[ \t]+.*)*)", text
    ):
        for name in re.findall(r"[\w.]+", names):
            yield from (name.replace(".", "/") + ending for ending in (".py", "/__init__.py"))


TRAITS = Traits(
    suffixes=(".py", ".pyw"),
    reach="project",
    settings={
        **dict.fromkeys(["pylintrc", "pylintrc.toml", ".pylintrc", ".pylintrc.toml"], ""),
        "pyproject.toml": r"(?m)^[ \t]*\[tool\.pylint\b",
        **dict.fromkeys(["setup.cfg", "tox.ini"], r"(?m)^\[pylint\b"),
    },
    includes=_local_plugins,
    left_out=options_named("output[-_]format"),  # it can name files, which pylint would empty
    one_core=True,
    oldest="2.14",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return python_module("pylint", project)


def lint(batch: Batch) -> Outcome:
    findings, unchecked = [], []
    for item in _messages(batch):
        source, unread = (
            batch.source(item["path"]),
            item["type"] == "fatal" or item["symbol"] == "syntax-error",
        )
        if source and unread and not item["message"].startswith("Cannot import"):
            unchecked.append(batch.skipped(source, item["message"]))
        elif source:
            findings.append(_finding(batch, source, item))
        elif (
            unread
            or item["symbol"] == "bad-plugin-value"
            or (batch.only and item["path"] == "Command line")
        ):
            unchecked += [batch.skipped(each, item["message"]) for each in batch.sources.values()]
    return Outcome(tuple(findings), tuple(unchecked))


def _messages(batch: Batch) -> Any:
    from zoro.workspace.temporary import temporary_folder

    with temporary_folder() as scratch:
        report = scratch / "report.json"  # not stdout, where an init-hook may print
        options = (
            "--output-format=json",  # json2 came only with pylint 3
            f"--output={report}",
            "--persistent=n",
            "--jobs=1",
            *_options(batch),
        )
        home = {"PYLINTHOME": str(scratch)}
        done = batch.run(*options, *batch.files, env=home, writable=scratch)
        if "No files to lint" in done.stdout:  # the project's settings ignore them all
            return []
        if done.returncode >= USAGE_ERROR or not report.exists() or not report.stat().st_size:
            raise batch.ended(done, split="RecursionError" in done.stderr)
        return json.loads(report.read_bytes())


def _options(batch: Batch) -> Iterator[str]:
    yield f"--rcfile={batch.argument(batch.config) if batch.config else os.devnull}"
    python = batch.project.python
    # The project's packages come after the standard library and before Zoro's own.
    roots = [str(batch.cwd), str(batch.cwd / "src")]
    sites = (
        [str(site) for site in python.site_packages]
        if python and batch.program.command[0] == sys.executable
        else []
    )
    first_site = (
        "next((i for i, p in enumerate(sys.path) if p.endswith('-packages')), len(sys.path))"
    )
    yield (
        f"--init-hook={FEWER_COLLECTIONS}; import sys; i = {first_site}; "
        f"sys.path[i:i] = {sites!r}; sys.path += {roots!r}"
    )
    # These two depend on which files are checked together, and land on whichever comes last.
    yield "--disable=duplicate-code,cyclic-import" + ("" if python else ",import-error")
    if batch.only:
        yield from ("--disable=all", f"--enable={','.join(batch.only)},unknown-option-value")
    yield "--enable=syntax-error,F"  # or an unreadable file would pass under `disable=all`


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    kind, symbol = item["type"], item["symbol"]
    place = span(source, BYTES, 0, item["line"], item["column"], item["endLine"], item["endColumn"])
    hint = f"See https://pylint.readthedocs.io/en/stable/user_guide/messages/{kind}/{symbol}.html"
    return batch.finding(
        source, item["message-id"], item["message"], LEVELS.get(kind, "warning"), hint=hint, **place
    )

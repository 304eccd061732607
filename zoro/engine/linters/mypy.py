"""mypy. One syntax error, or two modules of one name, stop its whole run, which is then split."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.process import CRASHED
from zoro.engine.linters.programs import Program, python_module
from zoro.engine.linters.traits import Traits, options_named
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

BLOCKED = 2
# Its text is read, since it has no JSON before 1.11.
MESSAGE = re.compile(
    r"(?m)^(.+?\.pyi?)(?::(\d+))?(?::(\d+))?(?::\d+:\d+)?: (error|note): (.*?)(?:  \[([\w-]+)\])?$"
)
PLAIN_TEXT = (
    *("--show-column-numbers", "--show-error-codes", "--hide-error-context"),
    *("--no-error-summary", "--no-pretty", "--no-color-output"),
)
REPORTS = r"any.exprs|line(?:count|coverage|precision)|(?:\w+.)?(?:html|txt|xml)"
# These write into the project, or need the cache.
UNWANTED = rf"(?:{REPORTS})_report|(?:timing|line_checking)_stats|num_workers"


class Message(NamedTuple):
    file: str
    line: str
    column: str
    kind: str
    text: str
    code: str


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
    left_out=options_named(UNWANTED),
    oldest="0.971",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return python_module("mypy", project)


def lint(batch: Batch) -> Outcome:
    # A stub stands for its module, and mypy refuses to be given both.
    modules = [path for path in batch.sources if f"{path}i" not in batch.project.files.ids]
    # Plugins import zoro, which the project's environment need not have.
    files = [path for path in modules if ".zoro" not in path.split("/")]
    if not files:
        return Outcome()
    if any("\n" in path for path in files):
        raise batch.failure("cannot report on a file with a line break in its name", CRASHED)
    done = batch.run(*_options(batch), *map(batch.argument, files), env={"MYPY_NUM_WORKERS": "0"})
    messages = [Message(*fields) for fields in MESSAGE.findall(done.stdout)]
    if done.returncode >= BLOCKED or (done.returncode and not messages):
        raise batch.ended(done, split=bool(re.search(r"\.pyi?:", done.stdout + done.stderr)))
    if batch.config and (complaint := _unread_settings(batch, batch.config, done.stderr)):
        raise batch.failure(f"could not read its settings: {complaint[0]}")
    return Outcome(
        tuple(
            _finding(batch, source, message, notes)
            for message, notes in _with_notes(messages)
            if (source := batch.source(message.file))
        )
    )


def _with_notes(messages: list[Message]) -> list[tuple[Message, list[str]]]:
    """A note belongs to the last error in its place, and otherwise stands alone."""
    found: list[tuple[Message, list[str]]] = []
    notes_at: dict[tuple[str, str, str], list[str]] = {}
    for message in messages:
        place = message.file, message.line, message.column
        if message.kind == "error":
            notes_at[place] = []
            found.append((message, notes_at[place]))
        elif place in notes_at:
            notes_at[place].append(message.text)
        else:
            found.append((message, []))
    return found


def _unread_settings(batch: Batch, config: str, stderr: str) -> re.Match[str] | None:
    """mypy then goes on with its defaults. A complaint about one option names its section."""
    if "[mypy-" in batch.config_text:  # it applies the sections for single modules all the same
        stderr = stderr.replace("No [mypy] section", "note:")
    return re.search(rf"(?m)^{re.escape(batch.argument(config))}: (?!\[|note:).*", stderr)


def _options(batch: Batch) -> Iterator[str]:
    yield f"--config-file={batch.argument(batch.config) if batch.config else ''}"
    yield from (*PLAIN_TEXT, f"--cache-dir={os.devnull}", "--junit-xml=", "--no-install-types")
    yield from (f"--enable-error-code={code}" for code in batch.only)
    if python := batch.project.python:
        yield f"--python-executable={python.executable}"
    else:
        yield from ("--no-site-packages", "--ignore-missing-imports")


def _finding(batch: Batch, source: Source, message: Message, notes: list[str]) -> Finding:
    line, column = int(message.line or 0) or None, int(message.column or 0) or None
    # Its columns are wrong after a character outside ASCII, and none is better than a wrong one.
    if not (line and column and source.line(line)[: column - 1].isascii()):
        column = None
    severity: Severity = "info" if message.kind == "note" else "error"
    code, hint = message.code or "note", "\n".join(notes)
    return batch.finding(source, code, message.text, severity, hint=hint, line=line, column=column)

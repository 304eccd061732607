"""flake8, which has no JSON and so prints fields between marks that no path holds."""

import re
from configparser import Error, RawConfigParser
from contextlib import suppress

from zoro.engine.check import Outcome
from zoro.engine.linters.linter import BYTES, CHARACTERS, Batch, span
from zoro.engine.linters.programs import Program, python_module
from zoro.engine.linters.traits import PYTHON, Traits
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

FORMAT = "\x1e%(path)s\x1f%(row)d\x1f%(col)d\x1f%(code)s\x1f%(text)s"
RECORD = re.compile("\x1e([^\x1f]*)\x1f(\\d+)\x1f(-?\\d+)\x1f([^\x1f]*)\x1f(.*)")
UNREAD = ("E902", "E999")
ERRORS = ("F63", "F7", "F82")


def _local_plugins(text: str) -> list[str]:
    section = text.partition("[flake8:local-plugins]")[2].partition("\n[")[0]
    folders = [
        ".",
        *re.findall(
            r"[\w./-]+", "".join(re.findall(r"(?m)^paths\s*=(.*(?:\n[ \t]+.*)*)", section))
        ),
    ]
    modules = re.findall(r"=\s*([\w.]+):\w", section)
    return [f"{folder}/{module.replace('.', '/')}.py" for folder in folders for module in modules]


TRAITS = Traits(
    suffixes=PYTHON,
    settings=dict.fromkeys(["setup.cfg", "tox.ini", ".flake8"], r"(?m)^\[flake8\b"),
    includes=_local_plugins,
    oldest="5.0",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return python_module("flake8", project)


def lint(batch: Batch) -> Outcome:
    config = f"--config={batch.argument(batch.config)}" if batch.config else "--isolated"
    options = (
        config,
        *_selection(batch),
        f"--format={FORMAT}",
        "--output-file=",
        "--exit-zero",
        "--color=never",
    )
    done = batch.run(*options, *batch.files)
    if done.returncode:
        raise batch.ended(
            done, split=any(file in done.stdout + done.stderr for file in batch.files)
        )
    records = RECORD.findall(done.stdout)
    if not records and done.stdout.strip("0\n"):  # `count` prints a zero
        raise batch.failure(
            "printed no findings in the format asked for. Take `quiet` out of its settings."
        )
    findings, unchecked = [], []
    for path, row, column, code, text in records:
        if not (source := batch.source(path)):
            continue
        if code in UNREAD:
            unchecked.append(batch.skipped(source, text))
            continue
        place = span(source, CHARACTERS if code[0] in "EW" else BYTES, 1, int(row), int(column))
        findings.append(
            batch.finding(
                source, code, text, "error" if code.startswith(ERRORS) else "warning", **place
            )
        )
    return Outcome(tuple(findings), tuple(unchecked))


def _selection(batch: Batch) -> list[str]:
    if batch.only:  # of a code that is both selected and ignored, flake8 reports nothing
        return [f"--select={','.join([*batch.only, *UNREAD])}", "--ignore=", "--extend-ignore="]
    settings = RawConfigParser()
    with suppress(Error):  # flake8 says what is wrong
        settings.read_string(batch.config_text)
    # The flag takes the place of the setting, so it must repeat it.
    own = (settings.get("flake8", key, fallback="") for key in ("extend-select", "extend_select"))
    return [f"--extend-select={','.join([*own, *UNREAD])}"]

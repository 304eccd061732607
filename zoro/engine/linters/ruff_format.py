"""ruff's formatter: one finding, with its fix, for each stretch that it would change."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from zoro.core.finding import Edit, Finding, Fix
from zoro.engine.check import Outcome
from zoro.engine.linters import ruff
from zoro.engine.linters.linter import Batch, own_lines
from zoro.engine.linters.process import CRASHED
from zoro.languages.source import Source

TRAITS = ruff.TRAITS
program = ruff.program
RULE = "ruff/format"
HINT = "Run `zoro check --fix`, or `ruff format`."


def lint(batch: Batch) -> Outcome:
    config = (
        [f"--config={batch.argument(batch.config)}", "--force-exclude"]
        if batch.config
        else ["--isolated"]
    )
    done = batch.run(
        "format", "--check", "--no-cache", "--output-format=json", *config, *batch.files
    )
    if done.returncode and not done.stdout:
        raise batch.ended(done, split="panic" in done.stderr)
    findings: list[Finding] = []
    broken = []
    for item in json.loads(done.stdout or "[]"):
        source = batch.source(item["filename"])
        if source and item["code"] == "unformatted":
            findings += _findings(source, _formatted(source, item["fix"]["edits"]))
        elif source and item["code"] == "invalid-syntax":
            broken.append(source.path)
        else:
            raise batch.failure(f"could not check it: {item['message']}", CRASHED)
    return Outcome(tuple(findings), ruff.unparsed(batch, broken))


def _formatted(source: Source, edits: list[dict[str, Any]]) -> str:
    """An edit may split a line end of two characters, so it is made in the file's own text."""
    lines = own_lines(source)
    text, starts = "".join(lines), [0, *accumulate(map(len, lines))]
    for edit in reversed(edits):
        line, column, end_line, end_column = ruff.corners(edit)
        text = (
            text[: starts[line - 1] + column - 1]
            + edit["content"]
            + text[starts[end_line - 1] + end_column - 1 :]
        )
    return Source("", text.encode()).text


def _findings(source: Source, formatted: str) -> Iterator[Finding]:
    if formatted == source.text:
        yield Finding(
            RULE, "The line ends are not those of the format", "warning", source.path, 1, hint=HINT
        )
    for edit in hunks(source, formatted):
        line = min(edit.line, len(source.lines))
        last = max(line, edit.end_line - 1)
        place = (line, 1, last, len(source.line(last)) + 1)
        yield Finding(
            RULE, "Not formatted", "warning", source.path, *place, hint=HINT, fix=Fix((edit,))
        )


def hunks(source: Source, formatted: str) -> list[Edit]:
    """Gives edits that lead to the formatted text. Each keeps the code's meaning by itself."""
    from zoro.core.diff import edits_between

    joined: list[Edit] = []
    for edit in edits_between(source.text, formatted):
        between = source.lines[joined[-1].end_line - 1 : edit.line - 1] if joined else []
        if joined and _needs_more(source, joined[-1], between):
            text = "".join([joined[-1].text, *(f"{line}\n" for line in between), edit.text])
            joined[-1] = replace(joined[-1], end_line=edit.end_line, text=text)
        else:
            joined.append(edit)
    return joined


def _needs_more(source: Source, edit: Edit, following: list[str]) -> bool:
    """Whether it moves code, opens a bracket or a string, or indents a block that goes on."""
    old, new = "\n".join(source.lines[edit.line - 1 : edit.end_line - 1]), edit.text
    if _substance(old) != _substance(new):
        return True
    return _margin(old) != _margin(new) and not any(re.match(r"[\w@]", line) for line in following)


def _substance(text: str) -> tuple[list[str], int, int, int]:
    letters = sorted(re.sub(r"""[\s,;()'"\\0]|\b[uU](?=['"])""", "", text).lower())
    return letters, text.count("(") - text.count(")"), text.count('"""') % 2, text.count("'''") % 2


def _margin(text: str) -> set[str]:
    """The indents of the first line and of the shallowest."""
    indents = re.findall(r"(?m)^([ \t]*)\S", text)
    return {indents[0], min(indents, key=len)} if indents else set()

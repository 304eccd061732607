"""The project's ESLint. A message with no rule means that the file was not linted."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

from zoro.core.finding import Edit, Finding, Fix, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import UTF16, Batch, own_lines, span
from zoro.engine.linters.programs import Program, node_program
from zoro.engine.linters.traits import NEVER, Traits
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.paths import folders_above
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

FLAT = [f"eslint.config.{ending}" for ending in ("js", "mjs", "cjs", "ts", "mts", "cts")]
LEGACY = [f".eslintrc{ending}" for ending in (".js", ".cjs", ".yaml", ".yml", ".json", "")]
MANIFEST = "package.json"
IGNORED = re.compile("ignore pattern|ignored by default")
REPORT = '[{"filePath"'


def _imported(text: str) -> Iterator[str]:
    for name in re.findall(
        r"""(?:from|import|require|extends"?:)[\s(\[]*["'](\.\.?/[^"'\n]+)""", text
    ):
        yield from (name + ending for ending in ("", ".js", ".json", "/index.js"))


TRAITS = Traits(
    suffixes=SCRIPT_SUFFIXES,
    reach="project",
    settings={
        **dict.fromkeys(FLAT + LEGACY, ""),
        MANIFEST: r'"eslintConfig"\s*:',
        ".eslintignore": NEVER,
        "eslint-suppressions.json": NEVER,
    },
    embedded={MANIFEST: ("eslintConfig", "eslintIgnore")},
    includes=_imported,
    oldest="7.0",
    utf8_only=True,
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return node_program("eslint", "eslint", project, folder)


def lint(batch: Batch) -> Outcome:
    if not batch.config:
        raise batch.failure(
            "has no settings here. Add an eslint.config.js: npm init @eslint/config", "missing"
        )
    batch, is_flat = _as_eslint_finds_it(batch, batch.config)
    form = {} if is_flat is None else {"ESLINT_USE_FLAT_CONFIG": json.dumps(is_flat)}
    rules = [f"--rule={json.dumps({code: 'error'})}" for code in batch.only]
    # Without --cache, ESLint deletes the cache file that it is pointed at.
    options = (
        *([f"--config={batch.argument(batch.config)}"] if batch.config else []),
        "--format=json",
        "--cache-location=/nonexistent/cache",
    )
    done = batch.run(*options, *rules, *batch.files, env=form)
    # The status is also 2 when a stored suppression is no longer needed.
    if REPORT not in done.stdout:
        raise batch.ended(done, split="while linting" in done.stderr)
    # The settings are code, and may print.
    results = json.loads(done.stdout[done.stdout.index(REPORT) :])
    findings, unchecked = [], []
    messages = (
        (batch.source(result["filePath"]), item)
        for result in results
        for item in result["messages"]
    )
    for source, item in messages:
        if not source or ("line" not in item and IGNORED.search(item["message"])):
            continue
        if "line" in item:
            findings.append(_finding(batch, source, item))
        else:
            unchecked.append(batch.skipped(source, item["message"]))
    return Outcome.of([batch.with_parse_errors(findings), Outcome(unchecked=tuple(unchecked))])


def _as_eslint_finds_it(batch: Batch, config: str) -> tuple[Batch, bool | None]:
    """Gives the batch with its true folder and settings, and whether those are flat, if known."""
    name = config.rpartition("/")[2]
    if name in FLAT:
        return batch, True
    if batch.entry.config_file:
        return batch, None if name.endswith(SCRIPT_SUFFIXES) and "eslintrc" not in name else False
    folders, stored = list(folders_above(config)), batch.settings.snapshot.ids
    # A flat file anywhere above puts the older kind out of use.
    for folder in folders:
        if flat := next((folder + name for name in FLAT if folder + name in stored), None):
            return batch._replace(folder=folder, config=flat), True
    # ESLint merges the older files by itself, but looks for what to ignore only where it starts.
    ignoring = (
        folder
        for folder in folders
        if f"{folder}.eslintignore" in stored
        or '"eslintIgnore"' in (batch.settings.read(folder + MANIFEST) or "")
    )
    return batch._replace(folder=next(ignoring, batch.folder), config=None), False


def _finding(batch: Batch, source: Source, item: dict[str, Any]) -> Finding:
    code = item.get("ruleId") or ("parse-error" if item.get("fatal") else "directive")
    place = span(
        source,
        UTF16,
        1,
        item["line"],
        item.get("column"),
        item.get("endLine"),
        item.get("endColumn"),
    )
    suggested = next((suggestion["desc"] for suggestion in item.get("suggestions", ())), None)
    documented = (
        item.get("ruleId")
        and "/" not in code
        and f"See https://eslint.org/docs/latest/rules/{code}"
    )
    fix = Fix((_edit(source, **item["fix"]),)) if "fix" in item else None
    severity: Severity = "error" if item["severity"] == 2 else "warning"
    return batch.finding(
        source, code, item["message"], severity, hint=suggested or documented, fix=fix, **place
    )


def _edit(source: Source, range: list[int], text: str) -> Edit:
    return Edit(*_position(source, range[0]), *_position(source, range[1]), text)


def _position(source: Source, offset: int) -> tuple[int, int]:
    starts = _line_starts(source)
    line = bisect(starts, max(offset, 0))
    return line, span(source, UTF16, 0, line, offset - starts[line - 1])["column"] or 1


@lru_cache(maxsize=1)
def _line_starts(source: Source) -> list[int]:
    """In UTF-16 units."""
    return [
        0,
        *accumulate(
            len(line.encode(UTF16)) // 2 for line in own_lines(source)[: len(source.lines) - 1]
        ),
    ]

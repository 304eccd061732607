"""ruff: syntax errors and the codes that are always on, then the rules that the project chose."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import SYNTAX_ERROR, Edit, Finding, Fix, Unchecked
from zoro.engine.check import Outcome
from zoro.engine.linters import ruff_hidden, ruff_settings, ruff_syntax
from zoro.engine.linters.linter import Batch
from zoro.engine.linters.places import LinterPlace
from zoro.engine.linters.process import CRASHED, TOO_LARGE
from zoro.engine.linters.programs import Program
from zoro.engine.linters.traits import PYTHON, Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

TRAITS = Traits(
    suffixes=PYTHON,
    settings=ruff_settings.FILES,
    includes=ruff_settings.extended,
    # The ruff that runs is Zoro's, whichever the project pins, and it refuses `show-source`.
    left_out=r"(?m)^ *(?:required-version|show-source) *=.*",
    consults=(ruff_settings.CONFTEST,),
    utf8_only=True,
    sees_layout=True,
)
ALWAYS = {
    "F821": "Define or import the name, or correct its spelling.",
    "S102": "Call the code directly; `exec` runs whatever reaches it.",
    "S307": "Use `ast.literal_eval` or `json.loads`; `eval` runs whatever reaches it.",
    "S602": "Pass the command as a list, without `shell=True`.",
    "S608": "Pass the values as query parameters, apart from the SQL text.",
}
# Python's grammar allows these, such as `return` outside a function, but its compiler does not.
COMPILER_ERRORS = (
    *("F404", "F406", "F407", "F622", "F701", "F702", "F704", "F706", "F707"),
    *("PLE0115", "PLE0117", "PLE0118", "PLE1142", "PLE1700"),
)
# For a project with no ruff settings: likely mistakes, and no matters of taste.
DEFAULT = (
    *("F401", "F50", "F52", "F60", "F63", "F811", "F822", "F823", "F841", "F901"),
    *("B002", "B006", "B012", "B016", "B025", "B030", "E722", "PLE0100", "PLE0101", "W605"),
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    """Always Zoro's own, since its version decides what users see."""
    try:
        from ruff import find_ruff_bin

        binary = find_ruff_bin()
    except (ImportError, FileNotFoundError) as error:
        raise IncompleteError(
            "ruff is not installed. Install Zoro again.", entry.linter, "missing"
        ) from error
    return Program((binary,), (Path(binary),), bundled=True)


def lint(batch: Batch) -> Outcome:
    own = ruff_settings.options(batch.settings, batch.config)
    groups: dict[tuple[str, tuple[str, ...]], dict[str, Source]] = defaultdict(dict)
    for path, source in batch.sources.items():
        version = ruff_settings.target_version(batch, source, own)
        groups[version, _switched_on(batch, path)][path] = source
    return Outcome.of(
        _lint(batch._replace(sources=group), own, *key) for key, group in groups.items()
    )


def _lint(batch: Batch, own: dict[str, Any], version: str, named: tuple[str, ...]) -> Outcome:
    config = f"--config={batch.argument(batch.config)}" if batch.config else "--isolated"
    if batch.only:
        found = _check(batch, version, config, f"--select={','.join(batch.only)}")
        broken = (finding.path for finding in found if finding.rule == SYNTAX_ERROR)
        return Outcome(tuple(found), unparsed(batch, broken))
    if not batch.config:
        return Outcome(_check_without_settings(batch, version, own, (*DEFAULT, *named)))
    # No flag overrides every way in which settings switch a code off, so there are two runs.
    always = _check_without_settings(batch, version, own, ())
    extended = (f"--extend-select={code}" for code in named)
    try:
        chosen = _check(batch, version, config, "--force-exclude", *extended)
    except IncompleteError as error:
        if error.cause in (CRASHED, TOO_LARGE):
            raise
        return Outcome(always, tuple(Unchecked.of(error, path) for path in batch.sources))
    return Outcome((*always, *filter(_is_chosen, chosen)))


def _check_without_settings(
    batch: Batch, version: str, own: dict[str, Any], more: tuple[str, ...]
) -> tuple[Finding, ...]:
    """Runs the codes that are always on, and some more. Of the settings, only facts count."""
    facts = {"builtins": own.get("builtins"), "lint.typing-modules": own.get("typing-modules")}
    options = ["--isolated", f"--select={','.join([*ALWAYS, *COMPILER_ERRORS])}"]
    for key, value in facts.items():
        if isinstance(value, list):
            options.append(f"--config={key}={json.dumps(value)}")
    extended = [f"--extend-select={','.join(more)}"] if more else []
    found = _check(batch, version, *options, *extended)
    found += _hidden(batch, version, options, found)
    if any(finding.rule.removeprefix("ruff/") in ALWAYS for finding in found):
        from zoro.engine.linters.ruff_review import reviewed  # most commits do without it

        found = list(reviewed(found, batch.sources))
    return ruff_syntax.one_error_each(batch.sources, found)


def _hidden(batch: Batch, version: str, options: list[str], seen: list[Finding]) -> list[Finding]:
    """Gives what a file-wide `noqa` or an `import *` keeps ruff from reporting."""
    copies = {path: ruff_hidden.uncovered(source) for path, source in batch.sources.items()}
    sources = {path: batch.sources[path] for path, copy in copies.items() if copy}
    if not sources:
        return []
    with batch.project.files.with_files({p: copies[p] for p in sources}).on_disk() as view:
        found = _check(batch._replace(sources=sources, place=LinterPlace(view)), version, *options)
    places = {(finding.place, finding.rule) for finding in seen}
    by_path = defaultdict(list)
    for finding in found:
        if (finding.place, finding.rule) not in places:
            by_path[finding.path].append(finding)
    return [
        finding
        for path, source in sources.items()
        for finding in ruff_hidden.as_hidden(by_path[path], source)
    ]


def unparsed(batch: Batch, paths: Iterable[str | None]) -> tuple[Unchecked, ...]:
    """Leaves those files unchecked whose syntax error no `ruff` entry of the policy reports."""
    entries = [entry for entry in batch.policy.linters if entry.linter == "ruff"]
    silent = (
        path
        for path in dict.fromkeys(paths)
        if path and not any(entry.covers(path) for entry in entries)
    )
    return tuple(batch.skipped(batch.sources[path], "it has a syntax error") for path in silent)


def _is_chosen(finding: Finding) -> bool:
    """Rejects the codes of the other run, and a call to remove a `noqa` that it needs."""
    needed = finding.rule == "ruff/RUF100" and any(
        f"`{code}`" in finding.message for code in ALWAYS
    )
    return finding.severity == "warning" and not needed


def _switched_on(batch: Batch, path: str) -> tuple[str, ...]:
    """Gives the codes to which the policy gives a severity for this file."""
    tables = (batch.policy.severity, *(override.severity for override in batch.policy.overrides))
    named = {rule for table in tables for rule in table if re.fullmatch(r"ruff/[A-Z]+\d+", rule)}
    return tuple(
        sorted(rule[5:] for rule in named if batch.policy.level(rule, path, "off") != "off")
    )


def _check(batch: Batch, version: str, *options: str) -> list[Finding]:
    fixed = ("--no-cache", "--no-fix", "--no-fix-only", "--no-unsafe-fixes", "--output-format=json")
    done = batch.run("check", *fixed, f"--target-version={version}", *options, *batch.files)
    _refuse_idle_codes(batch, done.stderr)
    if done.returncode > 1:
        raise batch.ended(done, split="panic" in done.stderr + done.stdout)
    return [finding for item in json.loads(done.stdout) for finding in _findings(batch, item)]


def _refuse_idle_codes(batch: Batch, complaints: str) -> None:
    """Raises UsageError if the policy names a code that was removed or is in preview."""
    rules = (
        rule for rule in batch.policy.rules if rule.kind == "tool" and rule.spec["tool"] == "ruff"
    )
    origins = {
        **batch.policy.mentions,
        **{f"ruff/{rule.spec['test_id']}": rule.origin for rule in rules},
    }
    for code, why in re.findall(r"`(\w+)`\)? (has no effect.*|was removed.*)", complaints):
        if origin := origins.get(f"ruff/{code}"):
            raise UsageError(f"{origin}: ruff's `{code}` {why}")


def _findings(batch: Batch, item: dict[str, Any]) -> Iterator[Finding]:
    source = batch.source(item["filename"])
    code, message = item["code"] or item["name"], item["message"]
    if code in ("panic", "io-error", "E902"):
        raise batch.failure(f"could not check it: {message}", CRASHED)
    if not source:
        return
    if code == "F821" and "requires-python" in message and "version_info" in source.text:
        return  # a newer built-in, in a file that asks which Python it is on
    names = ("line", "column", "end_line", "end_column")
    place: dict[str, Any] = dict(zip(names, corners(item), strict=True))
    if code == "invalid-syntax" or code in COMPILER_ERRORS:
        added = re.search(r"added in Python 3\.(\d+)", message)
        if not (added and ruff_settings.may_need(batch, source, int(added[1]))):
            yield ruff_syntax.syntax_error(source, message, place)
        return
    offered = item["fix"] or {}
    edits = tuple(Edit(*corners(edit), edit["content"]) for edit in offered.get("edits", ()))
    hint = ALWAYS.get(code) or offered.get("message") or (item["url"] and f"See {item['url']}")
    fix = Fix(edits) if offered.get("applicability") == "safe" else None
    yield batch.finding(
        source, code, message, "error" if code in ALWAYS else "warning", hint=hint, fix=fix, **place
    )


def corners(item: dict[str, Any]) -> tuple[int, int, int, int]:
    start, end = item["location"], item["end_location"]
    return start["row"], start["column"], end["row"], end["column"]

"""ruff: syntax errors and the codes that are always on, then the rules that the project chose."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Edit, Finding, Fix, Unchecked
from zoro.engine.check import Outcome
from zoro.engine.linters import ruff_settings
from zoro.engine.linters.linter import PYTHON, Batch, Traits
from zoro.engine.linters.process import CRASHED, TOO_LARGE
from zoro.engine.linters.programs import Program
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

TRAITS = Traits(
    suffixes=PYTHON,
    settings=ruff_settings.FILES,
    includes=ruff_settings.extended,
    # The ruff that runs is Zoro's, whichever the project pins for itself, and it refuses this old option for display.
    left_out=r"(?m)^ *(?:required-version|show-source) *=.*",
    consults=(ruff_settings.CONFTEST,),
    utf8_only=True,
    sees_layout=True,
)
SYNTAX_ERROR = "code/syntax-error"
ALWAYS = {
    "F821": "Define or import the name, or correct its spelling.",
    "S102": "Call the code directly; `exec` runs whatever reaches it.",
    "S307": "Use `ast.literal_eval` or `json.loads`; `eval` runs whatever reaches it.",
    "S602": "Pass the command as a list, without `shell=True`.",
    "S608": "Pass the values as query parameters, apart from the SQL text.",
}
# Python's compiler refuses these, though its grammar allows them: `return` outside a function and the like.
COMPILER_ERRORS = (
    *("F404", "F406", "F407", "F622", "F701", "F702", "F704", "F706", "F707"),
    *("PLE0115", "PLE0117", "PLE0118", "PLE1142", "PLE1700"),
)
# For a project with no ruff settings: likely mistakes, and no matters of taste.
DEFAULT = "F401,F50,F52,F60,F63,F811,F822,F823,F841,F901,B002,B006,B012,B016,B025,B030,E722,PLE0100,PLE0101,W605"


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
        groups[ruff_settings.target_version(batch, source, own), _switched_on(batch, path)][
            path
        ] = source
    return Outcome.of(
        _lint(batch._replace(sources=group), own, *key) for key, group in groups.items()
    )


def _lint(batch: Batch, own: dict[str, Any], version: str, named: tuple[str, ...]) -> Outcome:
    config = [f"--config={batch.argument(batch.config)}"] if batch.config else ["--isolated"]
    if batch.only:
        found = _check(batch, version, *config, f"--select={','.join(batch.only)}")
        return Outcome(
            tuple(found),
            unparsed(batch, (item.path for item in found if item.rule == SYNTAX_ERROR)),
        )
    firm = ",".join([*ALWAYS, *COMPILER_ERRORS])
    if not batch.config:
        found = _check(
            batch, version, "--isolated", f"--select={','.join([firm, DEFAULT, *named])}"
        )
        return Outcome(_one_syntax_error_each(batch, found))
    # No flag overrides every way in which settings switch a code off, so these codes get a run without them.
    facts = {"builtins": own.get("builtins"), "lint.typing-modules": own.get("typing-modules")}
    kept = [
        f"--config={key}={json.dumps(value)}"
        for key, value in facts.items()
        if isinstance(value, list)
    ]
    always = _one_syntax_error_each(
        batch, _check(batch, version, "--isolated", f"--select={firm}", *kept)
    )
    try:
        chosen = _check(
            batch,
            version,
            *config,
            "--force-exclude",
            *(f"--extend-select={code}" for code in named),
        )
    except IncompleteError as error:
        if error.cause in (CRASHED, TOO_LARGE):
            raise
        return Outcome(always, tuple(Unchecked.of(error, path) for path in batch.sources))
    return Outcome((*always, *filter(_is_chosen, chosen)))


def unparsed(batch: Batch, paths: Iterable[str | None]) -> tuple[Unchecked, ...]:
    """Of files with a syntax error, those for which no `ruff` entry of the policy reports it."""
    entries = [entry for entry in batch.policy.linters if entry.linter == "ruff"]
    silent = (
        path
        for path in dict.fromkeys(paths)
        if path and not any(entry.covers(path) for entry in entries)
    )
    return tuple(batch.skipped(batch.sources[path], "it has a syntax error") for path in silent)


def _is_chosen(finding: Finding) -> bool:
    """Not a code of the other run, nor a call to remove a `noqa` that the other run needs."""
    needed = finding.rule == "ruff/RUF100" and any(
        f"`{code}`" in finding.message for code in ALWAYS
    )
    return finding.severity == "warning" and not needed


def _switched_on(batch: Batch, path: str) -> tuple[str, ...]:
    """The codes to which the policy gives a severity for this file."""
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
    """A code that the policy names and ruff does not run, being removed or in preview, is a mistake in the policy."""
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
    source, code, message = (
        batch.source(item["filename"]),
        item["code"] or item["name"],
        item["message"],
    )
    if code in ("panic", "io-error", "E902"):
        raise batch.failure(f"could not check it: {message}", CRASHED)
    if not source or (
        code == "F821" and "requires-python" in message and "version_info" in source.text
    ):
        return  # a newer built-in, in a file that asks which Python it is on
    place: dict[str, Any] = dict(
        zip(("line", "column", "end_line", "end_column"), corners(item), strict=True)
    )
    if code == "invalid-syntax" or code in COMPILER_ERRORS:
        added = re.search(r"added in Python 3\.(\d+)", message)
        if added and ruff_settings.may_need(batch, source, int(added[1])):
            return
        newer = (
            "Write it for the older Python, or raise `requires-python`."
            if " on Python 3." in message
            else None
        )
        yield Finding(
            SYNTAX_ERROR,
            message,
            "error",
            source.path,
            hint=newer or "Correct the syntax.",
            **place,
        )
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


def _one_syntax_error_each(batch: Batch, findings: list[Finding]) -> tuple[Finding, ...]:
    """What follows a file's first syntax error is mostly its echo."""
    first = {
        source.path: error
        for source in batch.sources.values()
        if (error := _encoding_error(source))
    }
    for finding in findings:
        if finding.rule == SYNTAX_ERROR and finding.path:
            first.setdefault(finding.path, finding)
    return (*first.values(), *(finding for finding in findings if finding.rule != SYNTAX_ERROR))


def _encoding_error(source: Source) -> Finding | None:
    """ruff is shown UTF-8, so it cannot tell that Python would refuse the file's own bytes."""
    from tokenize import detect_encoding

    data, hint = (
        source.data,
        "Save the file as UTF-8, or name its real encoding in a `# coding:` line.",
    )
    try:
        data.decode(detect_encoding(io.BytesIO(data).readline)[0])
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return Finding(
            SYNTAX_ERROR,
            f"The file is not valid {error.encoding}",
            "error",
            source.path,
            line,
            hint=hint,
        )
    except (SyntaxError, LookupError, ValueError) as error:
        return Finding(
            SYNTAX_ERROR,
            f"Python cannot decode the file: {error}",
            "error",
            source.path,
            1,
            hint=hint,
        )
    if b"\0" in data:
        line = data.count(b"\n", 0, data.index(b"\0")) + 1
        return Finding(
            SYNTAX_ERROR,
            "The file holds a null byte",
            "error",
            source.path,
            line,
            hint="Remove the byte.",
        )
    return None

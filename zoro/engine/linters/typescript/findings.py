"""Turns the compiler's diagnostics into findings, one for each defect."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from zoro.core.finding import Finding
from zoro.core.listing import first_few
from zoro.engine.check import Outcome
from zoro.engine.findings.marks import marked
from zoro.engine.linters.linter import UTF16, Batch, span
from zoro.engine.linters.typescript.imports import Imports, judged_lines
from zoro.languages.javascript import TYPESCRIPT_SUFFIXES
from zoro.languages.javascript.packages import types_package_of
from zoro.languages.source import Source

Diagnostic = Mapping[str, Any]
NO_MODULE = (2307, 2792, 2882)
NO_TYPES = 7016
IMPLICIT_ANY = (7006, 7031)  # of a callback, which echoes a module that was not found
UNKNOWN_IMPORT = "code/unknown-import"
MAX_NAMED = 5
_QUOTED = re.compile(r"(?<![^ ])'(.+?)'(?=[ .,:?]|$)")
_ADVISED_TYPES = re.compile(r"@types/[\w.-]+(?=`)")  # as in "Try `npm i --save-dev @types/node`"
_SPELLED_OUT = re.compile(r"[{(]|\|(?! (?:null|undefined)\b)")


def findings_of(
    batch: Batch, diagnostics: Sequence[Diagnostic], skipped: Collection[str]
) -> Outcome:
    """`skipped` has the files of the batch that the compiler did not check."""
    by_path = defaultdict(list)
    for diagnostic in diagnostics:
        by_path[diagnostic["path"]].append(diagnostic)
    imports = Imports(batch.project)
    findings: list[Finding] = []
    absent: set[str] = set()
    for path, own in by_path.items():
        if source := batch.source(path):
            true = _true(source.path, own, imports, absent)
            findings += (_finding(batch, source, each) for each in true)
    names = first_few(sorted(absent), MAX_NAMED)
    note = f"tsc did not check the use of packages that are not installed or not built: {names}."
    cleared = tuple(_cleared(batch, diagnostics, skipped))
    return Outcome(tuple(findings), notes=(note,) if absent else (), cleared=cleared)


def _true(
    path: str, diagnostics: list[Diagnostic], imports: Imports, absent: set[str]
) -> Iterator[Diagnostic]:
    """Leaves out what says nothing about the code. `absent` gains the packages that are lacking."""
    lacking = [_absent_package(path, diagnostic, imports) for diagnostic in diagnostics]
    absent.update(filter(None, lacking))
    lacks_module = any(lacking) or any(each["code"] in NO_MODULE for each in diagnostics)
    for diagnostic, package in zip(diagnostics, lacking, strict=True):
        is_echo = lacks_module and diagnostic["code"] in IMPLICIT_ANY
        if not (package or is_echo or imports.is_component(_subject(diagnostic), path)):
            yield diagnostic


def _absent_package(path: str, diagnostic: Diagnostic, imports: Imports) -> str | None:
    if diagnostic["code"] in NO_MODULE:
        return imports.absent_package(_subject(diagnostic), path)
    if diagnostic["code"] == NO_TYPES:
        return imports.absent_package(types_package_of(_subject(diagnostic)), path)
    advised = _ADVISED_TYPES.search(diagnostic["message"])
    return imports.absent_package(advised[0], path) if advised else None


def _subject(diagnostic: Diagnostic) -> str:
    quoted = _QUOTED.search(diagnostic["message"])
    return quoted[1] if quoted else ""


def _cleared(
    batch: Batch, diagnostics: Sequence[Diagnostic], skipped: Collection[str]
) -> Iterator[tuple[str, str, int]]:
    """Where the compiler found a module, Zoro's own search for it does not count."""
    if any(each.get("syntax") for each in diagnostics):
        return
    faulty = {(batch.plain(each["path"]), each["place"][0]) for each in diagnostics}
    for path, source in batch.sources.items():
        if path.endswith(TYPESCRIPT_SUFFIXES) and ".d." not in path and path not in skipped:
            lines = (line for line in judged_lines(source) if (path, line) not in faulty)
            yield from ((UNKNOWN_IMPORT, path, line) for line in lines)


def _finding(batch: Batch, source: Source, diagnostic: Diagnostic) -> Finding:
    """A type that is spelled out changes with its members, and an old error would then look new."""
    whole = diagnostic["message"]
    message = _QUOTED.sub(
        lambda quoted: "'…'" if _SPELLED_OUT.search(quoted[1]) else quoted[0],
        whole.partition("\n")[0],
    )
    is_syntax = diagnostic.get("syntax", False)
    if is_syntax:
        message, hint = whole, "Correct the syntax."
    elif message == whole:
        hint = "Use what the types declare, or change them."
    else:
        hint = " ".join(whole.removeprefix(message).split())
    place = span(source, UTF16, 1, *diagnostic["place"])
    finding = batch.finding(source, f"TS{diagnostic['code']}", message, "error", hint=hint, **place)
    return marked(finding, fatal=True) if is_syntax else finding

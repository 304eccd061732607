"""Turns the compiler's diagnostics into findings, one for each defect."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zoro.core.finding import Finding
from zoro.core.listing import first_few
from zoro.engine.check import Outcome
from zoro.engine.findings.marks import marked
from zoro.engine.linters.linter import UTF16, Batch, span
from zoro.engine.linters.typescript.request import package_of
from zoro.languages.javascript.manifest import dependencies
from zoro.languages.javascript.project import NodeProject
from zoro.languages.javascript.resolving import ScriptResolver
from zoro.languages.paths import folders_above
from zoro.languages.source import Source

Diagnostic = Mapping[str, Any]
NO_MODULE = (2307, 2792, 2882)
IMPLICIT_ANY = (7006, 7031)  # of a callback, which echoes a module that was not found
# These have compilers of their own, which give tsc their types.
COMPONENTS = (".vue", ".svelte", ".astro", ".mdx")
MAX_NAMED = 5
_QUOTED = re.compile(r"(?<![^ ])'(.+?)'(?=[ .,:?]|$)")
_SPELLED_OUT = re.compile(r"[{(]|\|(?! (?:null|undefined)\b)")


def findings_of(batch: Batch, diagnostics: Sequence[Diagnostic]) -> Outcome:
    by_path = defaultdict(list)
    for diagnostic in diagnostics:
        by_path[diagnostic["path"]].append(diagnostic)
    findings: list[Finding] = []
    absent: set[str] = set()
    for path, own in by_path.items():
        if source := batch.source(path):
            findings += (
                _finding(batch, source, each) for each in _true(batch, source, own, absent)
            )
    names = first_few(sorted(absent), MAX_NAMED)
    note = f"tsc did not check the use of packages that are not installed or not built: {names}."
    return Outcome(tuple(findings), notes=(note,) if absent else ())


def _true(
    batch: Batch, source: Source, diagnostics: list[Diagnostic], absent: set[str]
) -> Iterator[Diagnostic]:
    """Leaves out what says nothing about the code. `absent` gains the packages that are lacking."""
    lacks_module = any(each["code"] in NO_MODULE for each in diagnostics)
    for diagnostic in diagnostics:
        code, quoted = diagnostic["code"], _QUOTED.search(diagnostic["message"])
        name = quoted[1] if quoted else ""
        if code in NO_MODULE and _is_absent(name, source, batch):
            absent.add(package_of(name))
        elif not (lacks_module and code in IMPLICIT_ANY) and not _is_component(name, source, batch):
            yield diagnostic


def _is_absent(name: str, source: Source, batch: Batch) -> bool:
    """Tells whether its package is the workspace's and not built, or declared and not installed."""
    project, package, folders = batch.project, package_of(name), folders_above(source.path)
    if package in NodeProject(project.files).workspaces:
        return _is_of_project(name, source, batch)
    manifests = (project.read(f"{folder}package.json") or "" for folder in folders)
    if not any(package in dependencies(manifest) for manifest in manifests):
        return False
    roots = project.files.checkouts.roots
    homes = (root / folder / "node_modules" / package for root in roots for folder in folders)
    return not any(home.exists() for home in homes)


def _is_of_project(name: str, source: Source, batch: Batch) -> bool:
    return bool(ScriptResolver(batch.project.files).resolve(name, source.path))


def _is_component(name: str, source: Source, batch: Batch) -> bool:
    if name.startswith('"*') and name.rstrip('"').endswith(COMPONENTS):
        return True  # a stand-in for all of them, which has none of their exports
    return name.endswith(COMPONENTS) and _is_of_project(name, source, batch)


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

"""`go vet`, with the compiler's errors, on the packages that a change can affect."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from subprocess import CompletedProcess
from typing import Any

from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding, Severity, Unchecked
from zoro.core.listing import first_few
from zoro.engine.check import Outcome
from zoro.engine.findings.marks import marked, marks_of
from zoro.engine.linters.linter import BYTES, UNUSED, Batch, span
from zoro.engine.linters.programs import Program, executable
from zoro.engine.linters.traits import Traits
from zoro.languages.paths import folder_of, folders_above
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

Package = dict[str, Any]  # as `go list` describes it
MODULE_FILE = "go.mod"
SECONDS = 900  # the first run compiles all that the packages import
MAX_NAMED = 5
# What these analyzers report is often meant.
DOUBTFUL = ("asmdecl", "composites", "framepointer", "stdmethods", "unreachable", "unsafeptr")
_NOT_DOWNLOADED = r"GOPROXY=off|missing go\.sum entry|toolchain not available|requires go >="
_PLACED = r"(?m)^(\S.*?\.go):(\d+)(?::(\d+))?: (.*(?:\n\t.*)*)"

TRAITS = Traits(
    suffixes=(".go", MODULE_FILE),
    reach="dependents",
    at_once=True,
    follows_links=True,
    version_flag="version",
    oldest="1.19",
)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    return executable("go", project, "Install Go, which the Go files need for `go vet`.")


def lint(batch: Batch) -> Outcome:
    files = batch.project.files
    gone = [path for path in batch.change.paths if path not in files.ids] if batch.change else []
    modules = defaultdict(list)
    for path in (*batch.sources, *(path for path in gone if path.endswith(".go"))):
        homes = (folder for folder in folders_above(path) if folder + MODULE_FILE in files.ids)
        modules[next(homes, None)].append(path)
    stray = IncompleteError("go vet needs a go.mod. Add one: go mod init", "go-vet", UNUSED)
    outcomes = [batch.unavailable(stray, modules.pop(None, []))]
    for folder, paths in modules.items():
        module = batch._replace(folder=folder or "")
        try:
            outcomes.append(_vet_module(module, paths))
        except IncompleteError as error:
            outcomes.append(_failed(module, error, paths))
        if any("go mod download" in note for note in outcomes[-1].notes):
            outcomes.append(Outcome(consulted=_module_folders(module)))
    return Outcome.of(outcomes)


def _failed(batch: Batch, error: IncompleteError, paths: list[str]) -> Outcome:
    if not re.search(_NOT_DOWNLOADED, str(error)):
        return Outcome(unchecked=tuple(Unchecked.of(error, path) for path in paths))
    reason = f"{error} Zoro downloads nothing, so run `go mod download` first."
    return batch.unavailable(IncompleteError(reason, "go-vet", "missing"), paths)


def _module_folders(batch: Batch) -> tuple[str, ...]:
    """Gives where the required modules will be, so that downloading them ends a cached result."""
    asking = [*batch.program.command, "env", "GOMODCACHE"]
    home = batch.place.run("go vet", asking, batch.folder, SECONDS, {"GOTOOLCHAIN": "local"}).stdout
    required = re.findall(r"(\S+) +(v\d\S*)", batch.project.read(batch.folder + MODULE_FILE) or "")
    names = (re.sub("[A-Z]", r"!\g<0>", f"{name}@{version}").lower() for name, version in required)
    return tuple(os.path.join(home.strip(), name) for name in names)


def _vet_module(batch: Batch, paths: list[str]) -> Outcome:
    packages = _listed(batch, "-json=Dir,Deps,IgnoredGoFiles", "./...")
    names = ((each, name) for each in packages for name in each.get("IgnoredGoFiles", ()))
    ignored = sorted({_folder(batch, each) + name for each, name in names}.intersection(paths))
    note = (
        f"go vet skipped what is for another system or build tag: {first_few(ignored, MAX_NAMED)}."
    )
    targets = _affected(batch, packages, paths)
    outcome = _vet(batch, targets, paths) if targets else Outcome()
    return Outcome.of([outcome, Outcome(notes=(note,) if ignored else ())])


def _vet(batch: Batch, targets: set[str], paths: list[str]) -> Outcome:
    done = _go(batch, "vet", "-json", *targets)
    if not done.returncode:
        return Outcome(tuple(_analyzed(batch, done)))
    # vet stops at the first error of a package, and the compiler goes on.
    packages = _listed(batch, "-export", "-json=Dir,Error,DepsErrors", *targets)
    broken = [package for package in packages if _errors(package)]
    if not broken:
        raise batch.ended(done)
    sound = targets - {_target(batch, package) for package in broken}
    analyzed = _analyzed(batch, _go(batch, "vet", "-json", *sound)) if sound else ()
    outcome = Outcome.of(_not_compiled(batch, package, paths) for package in broken)
    return outcome._replace(findings=(*dict.fromkeys(outcome.findings), *analyzed))


def _affected(batch: Batch, packages: list[Package], paths: list[str]) -> set[str]:
    """Gives the packages of these files and, in a change, those that import them."""
    if batch.change and batch.folder + MODULE_FILE in paths:
        return {_target(batch, package) for package in packages}
    declared = re.search(
        r'(?m)^module\s+"?([^\s"]+)', batch.project.read(batch.folder + MODULE_FILE) or ""
    )
    sources = (path for path in paths if batch.change and not path.endswith("_test.go"))
    inner = (folder_of(path).removeprefix(batch.folder) for path in sources)
    changed = {f"{declared[1]}/{folder}".rstrip("/") for folder in inner if declared}
    folders = {folder_of(path) for path in paths if path.endswith(".go")}
    return {
        _target(batch, package)
        for package in packages
        if _folder(batch, package) in folders
        or any(name.partition(" ")[0] in changed for name in package.get("Deps", ()))
    }


def _analyzed(batch: Batch, done: CompletedProcess[str]) -> Iterator[Finding]:
    """Before Go 1.26, the report goes to stderr."""
    reports = (report for each in _objects(done.stdout + done.stderr) for report in each.values())
    for analyzer, items in (pair for report in reports for pair in report.items()):
        if isinstance(items, dict):
            raise batch.failure(f"could not run its analyzer {analyzer}: {items['error']}")
        severity: Severity = "warning" if analyzer in DOUBTFUL else "error"
        hint = f"See `go tool vet help {analyzer}`."
        for item in items:
            text = f"{item['posn']}: {item['message']}"
            yield from _findings(batch, text, analyzer, severity, hint)


def _not_compiled(batch: Batch, package: Package, paths: list[str]) -> Outcome:
    own = [path for path in paths if folder_of(path) == _folder(batch, package)]
    outcomes = []
    for error in _errors(package):
        text = f"{error['Pos']}: {error['Err']}" if error["Pos"] else error["Err"]
        found = tuple(_findings(batch, text, "compile", "error", "Make the package compile."))
        if re.search(_NOT_DOWNLOADED, text):
            outcomes.append(_failed(batch, batch.failure(f"lacks a module: {error['Err']}"), own))
        elif not re.search(_PLACED, text):  # such as a cycle of imports
            sources = filter(None, map(batch.sources.get, own[:1]))
            unplaced = (batch.finding(source, "compile", text, "error") for source in sources)
            outcomes.append(Outcome(tuple(unplaced)))
        elif not error["Pos"] and _is_compiled_past(found, own):  # Only a load error has `Pos`.
            outcomes.append(Outcome(found))
        else:
            blocked = batch.failure(f"cannot go past an error: {text}")
            outcomes.append(Outcome(found, tuple(Unchecked.of(blocked, path) for path in own)))
    return Outcome.of(outcomes)


def _is_compiled_past(errors: Collection[Finding], own: list[str]) -> bool:
    """The compiler stops at an error in another package, or in the syntax of another file."""
    is_within = not {folder_of(each.path or "") for each in errors}.isdisjoint(map(folder_of, own))
    return is_within and all(each.path in own for each in errors if marks_of(each).fatal)


def _findings(batch: Batch, text: str, code: str, level: Severity, hint: str) -> Iterator[Finding]:
    """Of a file that does not parse, it gives only the first error."""
    unparsed = set()
    for path, line, column, said in re.findall(_PLACED, text):
        message, _, details = said.partition("\n")
        source = batch.source(path)
        if source and path not in unparsed and message != "too many errors":
            place = span(source, BYTES, 1, int(line), int(column or 0))
            told = " ".join(details.split()) or hint
            finding = batch.finding(source, code, message, level, hint=told, **place)
            if message.startswith(("syntax error", "expected ")):
                unparsed.add(path)
                finding = marked(finding, fatal=True)
            yield finding


def _errors(package: Package) -> list[dict[str, str]]:
    return [*filter(None, [package.get("Error")]), *package.get("DepsErrors", ())]


def _folder(batch: Batch, package: Package) -> str:
    return batch.plain(f"{package['Dir']}/")


def _target(batch: Batch, package: Package) -> str:
    return f"./{_folder(batch, package).removeprefix(batch.folder)}"


def _listed(batch: Batch, *args: str) -> list[Package]:
    """Gives each package, and again as its tests have it."""
    done = _go(batch, "list", "-e", "-test", *args)
    if done.returncode:
        raise batch.ended(done)
    return [package for package in _objects(done.stdout) if "Dir" in package]


def _objects(text: str) -> list[dict[str, Any]]:
    return [json.loads(each) for each in re.findall(r"(?ms)^\{$.*?^\}$", text)]


def _go(batch: Batch, verb: str, *args: str) -> CompletedProcess[str]:
    """It neither downloads nor writes to go.mod."""
    flags = os.environ.get("GOFLAGS", "").replace("-mod=mod", "-mod=readonly")
    env = {"GOPROXY": "off", "GOFLAGS": flags, "PWD": str(batch.cwd)}
    command = [*batch.program.command, verb, "-buildvcs=false", *args]
    return batch.place.run("go vet", command, batch.folder, SECONDS, env)

"""What a linter's module provides, and what it is given."""

from __future__ import annotations

import io
import os
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding, Severity, Unchecked
from zoro.engine.check import Outcome
from zoro.engine.linters.process import CRASHED
from zoro.languages.table import language_for

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Mapping
    from pathlib import Path
    from subprocess import CompletedProcess

    from zoro.engine.linters.places import LinterPlace
    from zoro.engine.linters.programs import Program
    from zoro.engine.linters.settings import Settings
    from zoro.engine.linters.traits import Traits
    from zoro.languages.source import Source
    from zoro.policy.model import LinterEntry, Policy
    from zoro.workspace.change import Change
    from zoro.workspace.view import ProjectView

# The units in which linters count columns.
BYTES, UTF16, CHARACTERS = "utf-8", "utf-16-le", "utf-32-le"
SECONDS_TO_START = 120
BYTES_A_SECOND = 5_000  # a tenth of the slowest linter's pace
UNUSED = "unused"  # the cause of an error which says that the project does not use the linter
# Zoro's packs list these for the projects that have the file.
PROJECT_FILES = {"tsc": "tsconfig.json", "go-vet": "go.mod"}


class Linter(Protocol):
    @property
    def TRAITS(self) -> Traits: ...

    def program(self, project: ProjectView, entry: LinterEntry, folder: str) -> Program:
        """Raises IncompleteError, saying how to install it, if this folder has none."""

    def lint(self, batch: Batch) -> Outcome:
        """Raises IncompleteError. With the cause CRASHED, the batch is split and tried again."""


class Batch(NamedTuple):
    """Files that share their settings, for one start of a linter."""

    sources: Mapping[str, Source]
    place: LinterPlace
    folder: str  # where the linter starts: "" or "api/"
    config: str | None  # its settings file, from the root
    only: tuple[str, ...]  # the codes that `tool` rules ask for; empty for a `code_style` entry
    program: Program
    entry: LinterEntry
    policy: Policy
    project: ProjectView
    settings: Settings
    change: Change | None = None  # given one, a linter may report on the files that it left alone

    @property
    def view(self) -> Path:
        """The folder that shows the project. Never write in it."""
        return self.place.view

    @property
    def cwd(self) -> Path:
        return self.view / self.folder

    @property
    def files(self) -> list[str]:
        return [self.argument(path) for path in self.sources]

    @property
    def config_text(self) -> str:
        return (self.config and self.settings.read(self.config)) or ""

    def argument(self, path: str) -> str:
        """Writes a path from the root so that no linter takes it for an option."""
        inside = path.startswith(self.folder)
        relative = path.removeprefix(self.folder) if inside else str(self.view / path)
        return f"./{relative}" if relative.startswith(("-", "@")) else relative

    def run(
        self, *args: str, env: Mapping[str, str] | None = None, writable: Path | None = None
    ) -> CompletedProcess[str]:
        size = sum(len(source.data) for source in self.sources.values())
        limit = SECONDS_TO_START + size // BYTES_A_SECOND
        command = [*self.program.command, *args]
        done = self.place.run(self.entry.linter, command, self.folder, limit, env or {}, writable)
        if done.returncode < 0:
            raise self.ended(done, split=True)
        return done

    def ended(self, done: CompletedProcess[str], split: bool = False) -> IncompleteError:
        """Gives the error for a run with no report. With `split`, one file may be the cause."""
        said = done.stderr.strip() or done.stdout.strip() or "it printed nothing"
        return self.failure(
            f"ended with status {done.returncode}: {said}", CRASHED if split else "failed"
        )

    def failure(self, what: str, cause: str = "failed") -> IncompleteError:
        lines = [line.strip() for line in self.plain(what).split("\n")]
        lines = [line for line in lines if line and not line.startswith("at ")]  # no stack frames
        told = " ".join(lines if len(lines) <= 6 else [*lines[:3], "…", *lines[-2:]])
        return IncompleteError(f"{self.entry.linter} {told[:800]}", self.entry.linter, cause)

    def source(self, reported: str) -> Source | None:
        """The file that the linter means; None for one on which it was not asked to report."""
        full = os.path.normpath(os.path.join(self.cwd, reported))
        path = full.removeprefix(f"{self.view}/").removeprefix(f"{self.project.root}/")
        if path in self.sources or not self.change or path in self.change.paths:
            return self.sources.get(path)
        return self.project.files.source(path)

    def plain(self, text: str) -> str:
        """Without the project's location, which differs between the two sides of a change."""
        return text.replace(f"{self.view}/", "").replace(f"{self.project.root}/", "")

    def finding(
        self, source: Source, code: str, message: str, severity: Severity, **fields: Any
    ) -> Finding:
        rule = f"{self.entry.linter}/{code}"
        fields["hint"] = self.plain(fields.get("hint") or f"Change the code to satisfy {rule}.")
        return Finding(rule, self.plain(message).strip(), severity, source.path, **fields)

    def skipped(self, source: Source, reason: str) -> Unchecked:
        return Unchecked.of(self.failure(f"could not check it: {reason}"), source.path)

    def with_parse_errors(self, findings: Iterable[Finding]) -> Outcome:
        """Keeps of a file's parse errors the first, since the rest is mostly its echo."""
        kept, unparsed = [], {}
        for finding in findings:
            if not finding.rule.endswith("/parse-error"):
                kept.append(finding)
            elif finding.path and finding.path not in unparsed:
                unparsed[finding.path] = self.skipped(self.sources[finding.path], finding.message)
                kept.append(finding)
        return Outcome(tuple(kept), tuple(unparsed.values()))

    def unavailable(self, error: IncompleteError, paths: Collection[str]) -> Outcome:
        return unavailable(self.entry, error, paths)


def unavailable(entry: LinterEntry, error: IncompleteError, paths: Collection[str]) -> Outcome:
    """For files whose linter is not installed. One that is on by default need not be."""
    if not is_default(entry):
        return Outcome(
            (), tuple(Unchecked(path, error.check, "missing", str(error)) for path in paths)
        )
    has_code = any(map(language_for, paths))
    note = f"{entry.linter} did not run. {error}"
    return Outcome(notes=(note,) if has_code and error.cause != UNUSED else ())


def is_default(entry: LinterEntry) -> bool:
    return entry.linter in PROJECT_FILES and entry.origin.startswith("zoro:")


def own_lines(source: Source) -> list[str]:
    """Gives each line with its own line end, which counts in the places of a linter's edits."""
    return io.StringIO(
        source.data.decode(source.encoding, "replace").removeprefix("\ufeff"), newline=""
    ).readlines()


def span(source: Source, unit: str, first: int, *place: int | None) -> dict[str, int | None]:
    """Converts a line, column, end line and end column that count `unit`s from `first`."""
    line, column, end_line, end_column = (*place, None, None, None)[:4]
    width = len("a".encode(unit))

    def characters(number: int | None, offset: int | None) -> int | None:
        if not number or number < 1 or offset is None or offset < first:
            return None
        text, units = source.line(number), offset - first
        if text.isascii():  # known without a look at the text, which counts on a very long line
            return min(units, len(text)) + 1
        return len(text[:units].encode(unit)[: units * width].decode(unit, "ignore")) + 1

    end = characters(end_line, end_column)
    return {
        "line": line if line and line > 0 else None,
        "column": characters(line, column),
        "end_line": end_line if end else None,
        "end_column": end,
    }

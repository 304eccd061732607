"""What a linter's module provides, and what it is given."""

from __future__ import annotations

import io
import os
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding, Severity, Unchecked
from zoro.engine.linters.process import CRASHED

if TYPE_CHECKING:
    from collections.abc import Mapping
    from pathlib import Path
    from subprocess import CompletedProcess

    from zoro.engine.check import Outcome
    from zoro.engine.linters.places import LinterPlace
    from zoro.engine.linters.programs import Program
    from zoro.engine.linters.settings import Settings
    from zoro.engine.linters.traits import Traits
    from zoro.languages.source import Source
    from zoro.policy.model import LinterEntry, Policy
    from zoro.workspace.view import ProjectView

# The units in which linters count columns.
BYTES, UTF16, CHARACTERS = "utf-8", "utf-16-le", "utf-32-le"
SECONDS_TO_START = 120
BYTES_A_SECOND = 5_000  # a tenth of the slowest linter's pace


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
        """The file of this batch that the linter means; None for any other."""
        full = os.path.normpath(os.path.join(self.cwd, reported))
        return self.sources.get(
            full.removeprefix(f"{self.view}/").removeprefix(f"{self.project.root}/")
        )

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

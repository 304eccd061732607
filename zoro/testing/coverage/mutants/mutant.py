"""A mutant, and the choice of one for each line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from zoro.core.finding import Edit, Finding
from zoro.engine.stretches import SURVIVED
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.javascript.mutants import ScriptMutator
from zoro.languages.python.mutants import PythonMutator
from zoro.languages.source import Source
from zoro.testing.coverage.changed import ChangedFile

Verdict = Literal["caught", "survived"]
LONGEST_LINE = 300  # a longer one was not written by hand
HINT = "Add an assertion that fails with this change to the line."


@dataclass(frozen=True)
class Mutant:
    original: Source = field(compare=False)
    path: str
    edit: Edit  # within one line
    statement: range  # the lines of the statement that it is in

    @property
    def line(self) -> int:
        return self.edit.line

    @property
    def source(self) -> Source:
        return self.original.edited([self.edit])

    def finding(self) -> Finding:
        edit = self.edit
        message = f"The tests still pass with `{self.source.line(self.line).strip()}`"
        place = self.path, edit.line, edit.column, edit.end_line, edit.end_column
        return Finding(SURVIVED, message, "warning", *place, hint=HINT)


def mutants_of(file: ChangedFile) -> Iterator[Mutant]:
    """Yields one for each changed, covered line that has something to alter."""
    source = file.source
    if not source.path.endswith((".py", *SCRIPT_SUFFIXES)):
        return
    mutator = PythonMutator() if source.path.endswith(".py") else ScriptMutator()
    statements = {
        line: piece.statement.own
        for piece in file.covered
        for line in piece.changed
        if len(source.line(line)) <= LONGEST_LINE
    }
    for edit in mutator.edits(source.tree, statements.keys()):
        yield Mutant(source, source.path, edit, statements[edit.line])

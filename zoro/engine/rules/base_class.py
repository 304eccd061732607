"""`base_class`: a top-level class that does not extend the base, directly or through the project's
other classes.
"""

from collections.abc import Iterator
from functools import cache
from os.path import commonpath
from typing import TYPE_CHECKING

from ast_grep_py import SgNode

from zoro.engine.rules.written import WrittenRule, either
from zoro.languages.python.names import Meaning, Names
from zoro.languages.python.resolving import MODULE_FILES, import_roots
from zoro.languages.python.scopes import Span, scopes_around, span
from zoro.languages.python.syntax import defined_name, of_kind, operands, unsubscripted
from zoro.policy.plugin import Context, Problem
from zoro.workspace.view import ProjectView

if TYPE_CHECKING:
    from zoro.languages.javascript.lineage import ScriptLineage

MAX_PARTS = (
    30  # a module that imports itself under another name would let a dotted name grow for ever
)
Step = tuple[str, Span | str]  # a file, and a class or a dotted name in it


class BaseClass(WrittenRule):
    def check(self, code: str, context: Context) -> Iterator[Problem]:
        if "class" not in code:
            return
        bases = tuple(self.spec["base_class"])
        if context.language == "python":
            strangers, hint = _in_python(context, bases), f"Add {either(bases)} to its bases"
        else:
            strangers, hint = _in_script(context, bases), f"Make it extend {either(bases)}"
        for node, name in strangers:
            message = f"{name} does not extend {either(bases)}"
            yield Problem.at(node, **self.wording(message, hint))


def _in_python(context: Context, bases: tuple[str, ...]) -> Iterator[tuple[SgNode, str]]:
    names, lineage = (
        Names(context.source, context.project.files.ids),
        _lineage(context.project, bases),
    )
    for definition in of_kind(context.tree, "class_definition"):
        if not next(scopes_around(definition), None) and not lineage.is_heir(definition, names):
            yield definition.field("name") or definition, f"`{defined_name(definition)}`"


def _in_script(context: Context, bases: tuple[str, ...]) -> Iterator[tuple[SgNode, str]]:
    from zoro.languages.javascript.lineage import top_level_classes
    from zoro.languages.javascript.symbols import ScriptSymbols

    symbols, lineage = ScriptSymbols(context.source), _script_lineage(context.project, bases)
    for definition, name in top_level_classes(symbols):
        if not lineage.is_heir(definition, symbols):
            yield (name, f"`{name.text()}`") if name else (definition, "This class")


@cache
def _lineage(project: ProjectView, bases: tuple[str, ...]) -> "Lineage":
    return Lineage(project, bases)


@cache
def _script_lineage(project: ProjectView, bases: tuple[str, ...]) -> "ScriptLineage":
    from zoro.languages.javascript.lineage import ScriptLineage

    return ScriptLineage(project.files, bases)


class Lineage:
    """Follows bases, aliases and re-exports through the project's files."""

    def __init__(self, project: ProjectView, bases: tuple[str, ...]) -> None:
        self.project, self.bases = project, bases
        self._parsed: dict[str, Names | None] = {}
        self._settled: dict[Step, bool] = {}

    def is_heir(self, definition: SgNode, names: Names) -> bool:
        """A base counts as its own heir."""
        start = Meaning(names.module.member(defined_name(definition)).spellings, definition)
        verdict = self._reaches_base(start, names)
        self._settled[names.source.path, span(definition)] = verdict
        return verdict

    def _reaches_base(self, start: Meaning, names: Names) -> bool:
        pending = [(start, names)]
        visited: set[Step] = set()
        while pending:
            meaning, names = pending.pop()
            if any(map(meaning.ends_with, self.bases)):
                return True
            for lead in [meaning.definition] if meaning.definition else meaning.spellings:
                step = (names.source.path, lead if isinstance(lead, str) else span(lead))
                if self._settled.get(step):
                    return True
                if step not in visited and step not in self._settled:
                    visited.add(step)
                    pending += (
                        self._exported(lead, names)
                        if isinstance(lead, str)
                        else _bases(lead, names)
                    )
        return False

    def _exported(self, name: str, importer: Names) -> list[tuple[Meaning, Names]]:
        """What a dotted name stands for in the module of the project that holds it."""
        parts = name.split(".")
        for length in range(len(parts) - 1, 0, -1) if len(parts) < MAX_PARTS else ():
            if names := self._module(parts[:length], importer.source.path):
                return [
                    (meaning.member(*parts[length + 1 :]), names)
                    for meaning in names.lookup(parts[length])
                ]
        return []

    def _module(self, parts: list[str], importer: str) -> Names | None:
        files = self.project.files
        candidates = [
            path
            for ending in ("/".join(parts) + suffix for suffix in MODULE_FILES)
            for path in files.named(ending.rpartition("/")[2])
            if path.endswith(ending) and path.removesuffix(ending) in import_roots(path, files.ids)
        ]
        if not candidates:
            return None
        nearest = max(candidates, key=lambda path: len(commonpath([path, importer])))
        if nearest not in self._parsed:
            source = files.source(nearest)
            self._parsed[nearest] = Names(source, self.project.files.ids) if source else None
        return self._parsed[nearest]


def _bases(definition: SgNode, names: Names) -> list[tuple[Meaning, Names]]:
    written = operands(definition.field("superclasses"))
    return [(meaning, names) for base in written for meaning in names.meanings(unsubscripted(base))]

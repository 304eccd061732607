"""Follows the bases of a script's classes through the project's imports and re-exports."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.javascript.resolving import ScriptResolver
from zoro.languages.javascript.symbols import CLASSES, ScriptSymbols
from zoro.languages.symbols import field_text, operands

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ast_grep_py import SgNode

    from zoro.languages.language import Tree

    Step = tuple[ScriptSymbols, SgNode | str]  # a file, and an expression or an export of it

_SHORTHAND = "shorthand_property_identifier"


def top_level_classes(symbols: ScriptSymbols) -> Iterator[tuple[SgNode, SgNode | None]]:
    """Yields each class outside any function, and its name if it has one."""
    for node in symbols.classes:
        if not any(outer.kind() in symbols.scope_kinds for outer in node.ancestors()):
            yield node, node.field("name") or (node.parent() or node).field("name")


class ScriptLineage:
    def __init__(self, files: Tree, bases: Sequence[str]) -> None:
        self._files, self._bases = files, bases
        self._resolver = ScriptResolver(files)
        self._parsed: dict[str, ScriptSymbols | None] = {}

    def is_heir(self, definition: SgNode, symbols: ScriptSymbols) -> bool:
        """A base counts as its own heir."""
        pending: list[Step] = [(symbols, definition)]
        visited: set[Step] = set()
        while pending:
            symbols, lead = step = pending.pop()
            if step in visited:
                continue
            visited.add(step)
            if isinstance(lead, str):
                pending += self._exported(lead, symbols)
            elif any(symbols.is_named(_names(lead, symbols), base) for base in self._bases):
                return True
            else:
                pending += self._behind(symbols.unwrapped(lead), symbols)
        return False

    def _behind(self, node: SgNode, symbols: ScriptSymbols) -> Iterator[Step]:
        """Yields what a class extends, or what an expression stands for."""
        if node.kind() in CLASSES:
            for heritage in (part for part in operands(node) if part.kind() == "class_heritage"):
                for base in operands(heritage)[:1]:  # TypeScript has a clause around it
                    yield symbols, base.field("value") or base
        elif node.kind() == "call_expression" and not self._required(node, symbols):
            yield from ((symbols, given) for given in operands(node.field("arguments")))  # a mixin
        else:
            yield from self._declared(node, symbols)

    def _declared(self, node: SgNode, symbols: ScriptSymbols) -> Iterator[Step]:
        head, members = symbols.chain(node)
        declared = symbols.declaration(head) if head.kind().endswith("identifier") else None
        if not declared:
            yield from self._loaded(self._required(head, symbols), members, symbols)
        elif declared.imported:
            specifier = symbols.specifier(declared.node)
            yield from self._loaded(specifier, [*declared.members, *members], symbols)
        elif declared.value and (specifier := self._required(declared.value, symbols)):
            yield from self._loaded(specifier, [*declared.members, *members], symbols)
        else:
            yield symbols, declared.value or declared.node

    def _required(self, node: SgNode, symbols: ScriptSymbols) -> str:
        given = operands(node.field("arguments"))
        is_require = field_text(node, "function") == "require" and given
        return (symbols.constant(given[0]) or "") if is_require else ""

    def _loaded(self, specifier: str, members: list[str], importer: ScriptSymbols) -> list[Step]:
        path = self._resolver.resolve(specifier, importer.code.path) if specifier else None
        if not path or not path.endswith(SCRIPT_SUFFIXES):
            return []
        if path not in self._parsed:
            code = self._files.source(path)
            self._parsed[path] = ScriptSymbols(code) if code else None
        symbols = self._parsed[path]
        return [(symbols, members[-1] if members else "default")] if symbols else []

    def _exported(self, name: str, symbols: ScriptSymbols) -> Iterator[Step]:
        for statement in symbols.nodes("export_statement"):
            specifier = symbols.specifier(statement)
            is_default = any(part.kind() == "default" for part in statement.children())
            if is_default and name == "default":
                yield symbols, operands(statement)[-1]
            elif specifier and len(operands(statement)) == 1:  # `export * from`
                yield from self._loaded(specifier, [name], symbols)
            for item in statement.find_all(kind="export_specifier"):
                own, *alias = operands(item) or [item]
                if (alias[0] if alias else own).text() == name:
                    yield from self._loaded(specifier, [own.text()], symbols) or [(symbols, own)]
        for assignment in symbols.nodes("assignment_expression", regex=r"^(?:module\.)?exports\b"):
            key = field_text(assignment, "left").partition("exports")[2].lstrip(".") or "default"
            if key == name:
                yield from ((symbols, value) for value in assignment.field_children("right"))
        # This finds `export class`, `export const` and the keys of `module.exports = {…}`.
        for declared in symbols.declared_at_top(name):
            yield from ((symbols, node) for node in declared.node.field_children("name")[:1])
        yield from ((symbols, node) for node in symbols.nodes(_SHORTHAND) if node.text() == name)


def _names(node: SgNode, symbols: ScriptSymbols) -> list[str]:
    """Gives a class's own name, or those of an expression: as written, and in full."""
    if node.kind() in CLASSES:
        return [field_text(node, "name")]
    head, members = symbols.chain(node)
    declared = symbols.declaration(head)
    is_renamed = declared and declared.members not in ((), ("default",))
    written = [] if is_renamed else [".".join([head.text(), *members])]
    return [*written, *symbols.spellings(node)]

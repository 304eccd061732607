"""Brings a name into a script, for the fix of a `replacement`."""

from __future__ import annotations

import posixpath
import re
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from zoro.core.finding import Edit
from zoro.languages.flaws import grammar_errors
from zoro.languages.javascript.imports import is_relative, specifiers
from zoro.languages.javascript.resolving import ScriptResolver
from zoro.languages.javascript.symbols import ScriptSymbols
from zoro.languages.paths import folder_of
from zoro.languages.source import Source
from zoro.languages.symbols import operands

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from zoro.languages.language import Tree
    from zoro.languages.symbols import Call


class WrittenImport(NamedTuple):
    specifier: str
    target: str  # the full name of what it binds

    @classmethod
    def of(cls, statement: str, name: str, importer: str = "") -> Self:
        """Raises ValueError with a sentence for the user."""
        code = Source(f"{folder_of(importer)}import.ts", f"{statement}\n{name}".encode())
        written = specifiers(statement)
        if grammar_errors(code.tree) or len(operands(code.tree)) != 2 or len(written) != 1:
            raise ValueError(
                '`import` must be one import statement, such as `import { http } from "@/http"`.'
            )
        symbols, use = ScriptSymbols(code), operands(operands(code.tree)[1])[0]
        targets = symbols.spellings(use) if symbols.declaration(use) else []
        if not targets:
            raise ValueError(
                f"`{statement}` does not import `{name}`, which the replacement calls."
            )
        return cls(written[0], targets[0])


class NewName:
    """The name that a `replacement` calls, as one script would have it."""

    def __init__(
        self, symbols: ScriptSymbols, name: str, statement: str | None, base: str, files: Tree
    ) -> None:
        self._symbols, self._name, self._written = symbols, name, statement
        self._head = name.partition(".")[0]
        self._base, self._resolver = base, ScriptResolver(files)

    @cached_property
    def statement(self) -> str | None:
        """Holds the import, with a path from the policy's folder made one from the script's."""
        if not self._written:
            return None
        statement, specifier = self._written.strip(), specifiers(self._written)[0]
        if not is_relative(specifier) or not self._resolver.resolve(specifier, self._policy):
            return statement
        path = posixpath.relpath(f"/{self._base}{specifier}", f"/{folder_of(self._path)}")
        own = path if is_relative(path) else f"./{path}"
        return re.sub(rf"(?<=[\"']){re.escape(specifier)}(?=[\"'])", lambda _: own, statement)

    def is_called(self, call: Call) -> bool:
        """The old name may be the end of the new one, as `get` is of `http.get`."""
        target = self._target + self._name.removeprefix(self._head)
        return target in self._symbols.called(call)

    def holds(self, node: SgNode) -> bool:
        """Tells whether a node is in the module that exports the name, or in its definition."""
        if self.statement:
            return self._module_of(specifiers(self.statement)[0]) == self._path
        return any(
            one.node in node.ancestors() for one in self._symbols.declared_at_top(self._head)
        )

    def import_edits(self, callee: SgNode) -> tuple[Edit, ...] | None:
        """Gives what makes the name mean the new function at a call, or None if nothing can."""
        symbols = self._symbols
        declared = symbols.declaration(callee, self._head)
        if "/" in callee.text() or "?." in callee.text():  # The fix would lose a comment or a test.
            return None
        if not self.statement:
            return () if declared or self._head in symbols.builtins else None
        if declared:
            theirs = specifiers(declared.node.text())[:1]
            modules = [self._module_of(one) for one in (*theirs, *specifiers(self.statement))]
            return () if theirs and modules[0] == modules[1] else None
        if symbols.nodes("identifier", regex=f"^{re.escape(self._head)}$"):
            return None  # It is a global, or a name of another scope.
        return self._added(self.statement)

    def _added(self, statement: str) -> tuple[Edit, ...] | None:
        """Puts the import after the opening ones. An `import` would break a CommonJS file."""
        symbols = self._symbols
        is_module = bool(symbols.nodes("import_statement", "export_statement"))
        is_common = bool(re.search(r"\brequire\(|\bmodule\.exports\b", symbols.code.text))
        if statement.startswith("import") and is_common and not is_module:
            return None
        statements = operands(symbols.code.tree)
        count = next(index for index, node in enumerate([*statements, None]) if not _opens(node))
        ends = [node.range().end.line + 1 for node in statements[:count]]
        starts = [node.range().start for node in statements[count:]]
        if not starts or (ends and starts[0].line < ends[-1]):
            return None
        line = ends[-1] + 1 if ends else _first_line(statements[0])
        if symbols.code.lines[line - 1].startswith(" " * len("<script>")):
            return None  # In a component, the tag may stand there.
        has_semicolons = any(node.text().endswith(";") for node in statements)
        text = statement.removesuffix(";") + (";" if has_semicolons else "")
        return (Edit(line, 1, line, 1, f"{text}\n"),)

    @cached_property
    def _target(self) -> str:
        if not self.statement:
            return self._head
        return WrittenImport.of(self.statement, self._head, self._path).target

    def _module_of(self, specifier: str) -> str:
        return self._resolver.resolve(specifier, self._path) or specifier

    @property
    def _path(self) -> str:
        return self._symbols.code.path

    @property
    def _policy(self) -> str:
        return f"{self._base}policy.ts"


def _opens(node: SgNode | None) -> bool:
    """Tells whether a statement is an import, a `#!` line or a directive such as "use client"."""
    if not node or node.kind() in ("import_statement", "hash_bang_line"):
        return node is not None
    is_directive = [part.kind() for part in operands(node)] == ["string"]
    return is_directive or bool(re.match(r"(?:const|let|var)[^=]*=\s*require\(", node.text()))


def _first_line(statement: SgNode) -> int:
    """Gives the line on which a statement starts, with the doc comment that touches it."""
    line = statement.range().start.line
    for comment in statement.prev_all():
        if comment.range().end.line < line - 1 or not comment.text().startswith("/**"):
            break
        line = comment.range().start.line
    return line + 1

"""What the names of a Go file stand for."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.symbols import (
    Call,
    Declaration,
    Import,
    Symbols,
    field_text,
    listed,
    operands,
    paired,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro.languages.symbols import Parts

_BUILTINS = "append cap clear close copy delete len make max min new panic print println recover"
_BLOCKS = (
    *("block", "if_statement", "for_statement", "expression_switch_statement"),
    *("type_switch_statement", "expression_case", "default_case", "communication_case"),
)


class GoSymbols(Symbols):
    builtins = frozenset(_BUILTINS.split())
    call_kinds = ("call_expression",)
    string_kinds = ("interpreted_string_literal", "raw_string_literal")
    ordered_scope_kinds = _BLOCKS
    scope_kinds = (
        *_BLOCKS,
        *("function_declaration", "method_declaration", "func_literal"),
        *("function_type", "method_elem"),
    )
    assignment_kinds = ("assignment_statement",)
    branching_kinds = ("if_statement",)
    member_fields = {"selector_expression": ("operand", "field")}
    wrapper_kinds = ("parenthesized_expression", "literal_element")

    @cached_property
    def imports(self) -> list[Import]:
        specs = self.nodes("import_spec")
        return [Import(spec, field_text(spec, "path").strip('"`')) for spec in specs]

    def import_statement(self, name: str) -> str:
        return f'import "{name}"'

    def is_within(self, item: Import, name: str, base: str) -> bool:
        """`log/slog` is no part of `log`, but a module's packages are part of the module."""
        is_one_word = "/" not in name and "." not in name
        return item.module == name if is_one_word else super().is_within(item, name, base)

    def declarations(self) -> Iterator[Declaration]:
        for item in self.imports:
            name = field_text(item.node, "name") or _package_name(item.module)
            yield Declaration(name, item.node, imported=item.module)
        for node in self.nodes("short_var_declaration", "range_clause"):
            members = ("[]",) if node.kind() == "range_clause" else ()
            for left, value in paired(node.field("left"), node.field("right")):
                yield Declaration(left.text(), node, value, members)
        for node in self.nodes("var_spec", "const_spec"):
            values: list[SgNode | None] = [*listed(node.field("value"))] or [None]
            for index, name in enumerate(_names(node)):
                value = values[min(index, len(values) - 1)]
                yield Declaration(name, node, value, type=field_text(node, "type"))
        for node in self.nodes("parameter_declaration", "variadic_parameter_declaration"):
            for name in _names(node):
                yield Declaration(name, node, type=field_text(node, "type"), is_parameter=True)

    def is_filled_in(self, declared: Declaration) -> bool:
        address = f"&{declared.name}"
        if address not in self.code.text:
            return False
        return bool(re.search(rf"[(, ]{re.escape(address)}\b", self.scope(declared).text()))

    def undeclared(self, name: str) -> list[str]:
        dotted = (item for item in self.imports if field_text(item.node, "name") == ".")
        return [name, *(f"{item.module}.{name}" for item in dotted)]

    def head_spellings(self, head: SgNode, steps: int) -> list[str]:
        """A package goes by its path, and by its own name too: `yaml` for `gopkg.in/yaml.v3`."""
        declared = self.declaration(head)
        if declared and declared.imported:
            return [declared.imported, _package_name(declared.imported)]
        return super().head_spellings(head, steps)

    def call(self, node: SgNode) -> Call | None:
        if not (callee := node.field("function")):
            return None
        receiver = callee.field("operand") if callee.kind() == "selector_expression" else None
        name = field_text(callee, "field") if receiver else callee.text()
        return Call(node, callee, receiver, name, operands(node.field("arguments")))

    def call_parts(self, call: Call) -> Parts | None:
        arguments = call.arguments[1:] if call.name == "Fprintf" else call.arguments
        if call.name in ("Sprintf", "Fprintf") and arguments:
            return self.formatted(arguments[0], arguments[1:])
        return [*arguments] if call.name == "Sprint" else None


def _names(node: SgNode) -> list[str]:
    return [name.text() for name in node.field_children("name") if name.is_named()]


def _package_name(path: str) -> str:
    """Gives the name that a package has by custom."""
    last = re.sub(r"[/.]v\d+$", "", path).rpartition("/")[2]
    return re.sub(r"^go-|[-.]go$", "", last)

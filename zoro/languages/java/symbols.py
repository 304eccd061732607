"""What the names of a Java file stand for."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.symbols import Call, Declaration, Import, Symbols, field_text, operands

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro.languages.symbols import Parts

_BLOCKS = ("block", "constructor_body", "for_statement", "switch_block")
_BUILDERS = ("StringBuilder", "StringBuffer")


class JavaSymbols(Symbols):
    separator = "."
    call_kinds = ("method_invocation", "object_creation_expression", "method_reference")
    string_kinds = ("string_literal",)
    ordered_scope_kinds = _BLOCKS
    scope_kinds = (
        *_BLOCKS,
        *("class_body", "interface_body", "enum_body", "record_declaration"),
        *("method_declaration", "constructor_declaration", "lambda_expression"),
        *("enhanced_for_statement", "catch_clause", "try_with_resources_statement"),
    )
    assignment_kinds = ("assignment_expression",)
    member_fields = {"field_access": ("object", "field")}

    @cached_property
    def imports(self) -> list[Import]:
        """An import of `a.b.*` takes those of its names that the file uses."""
        found = []
        for statement in self.nodes("import_declaration"):
            for name in operands(statement)[:1]:
                is_star = operands(statement)[-1].kind() == "asterisk"
                members = self._words if is_star else ()
                found.append(Import(statement, "".join(name.text().split()), members))
        return found

    def import_statement(self, name: str) -> str:
        return f"import {name};"

    def declarations(self) -> Iterator[Declaration]:
        for item in self.imports:
            if not item.members:
                yield Declaration(item.module.rpartition(".")[2], item.node, imported=item.module)
        for node in self.nodes("variable_declarator", "resource"):
            owner = node.parent() or node
            yield Declaration(
                field_text(node, "name"),
                node,
                node.field("value"),
                type=field_text(node, "type") or field_text(owner, "type"),
                is_parameter=owner.kind() == "spread_parameter",
            )
        for node in self.nodes("formal_parameter", "catch_formal_parameter"):
            written = node.field("type") or node.find(kind="catch_type") or node
            name = field_text(node, "name")
            yield Declaration(name, node, type=written.text(), is_parameter=True)
        for loop in self.nodes("enhanced_for_statement"):
            for one in loop.field_children("name"):
                written_type = field_text(loop, "type")
                yield Declaration(one.text(), one, loop.field("value"), ("[]",), type=written_type)
        for function in self.nodes("lambda_expression"):
            for given in function.field_children("parameters"):
                for one in operands(given) or [given]:
                    yield Declaration(one.text(), one, is_parameter=True)

    def undeclared(self, name: str) -> list[str]:
        homes = ["java.lang", *self._package, *(one.module for one in self.imports if one.members)]
        return [name, *(f"{home}.{name}" for home in homes)]

    def head_spellings(self, head: SgNode, steps: int) -> list[str]:
        """A variable or a new object stands for its type, so `e.printStackTrace` has a name."""
        if head.kind() == "object_creation_expression":
            return self._type_spellings(field_text(head, "type"))
        declared = self.declaration(head)
        if declared and declared.type not in ("", "var"):
            return self._type_spellings(declared.type)
        return super().head_spellings(head, steps)

    def chain(self, node: SgNode) -> tuple[SgNode, list[str]]:
        owner, member = node.field("object"), node.field("field")
        if owner and member and owner.kind() == "this":
            return member, []
        return super().chain(node)

    def call(self, node: SgNode) -> Call | None:
        arguments = operands(node.field("arguments"))
        if node.kind() == "method_reference":
            return Call(node, node, node.child(0), node.children()[-1].text(), [])
        if created := node.field("type"):
            return Call(node, node, None, _bare(created.text()).rpartition(".")[2], arguments)
        name = node.field("name") or node
        return Call(node, name, node.field("object"), name.text(), arguments)

    def called(self, call: Call) -> list[str]:
        if not call.receiver:
            return self.spellings(call.callee)
        return [call.name, *(f"{owner}.{call.name}" for owner in self.spellings(call.receiver))]

    def call_parts(self, call: Call) -> Parts | None:
        receiver, arguments = call.receiver, call.arguments
        if not receiver:
            is_filled = call.name in _BUILDERS and arguments
            return [*arguments] if is_filled and "integer" not in arguments[0].kind() else None
        if call.name == "format" and receiver.text() == "String" and arguments:
            return self.formatted(arguments[0], arguments[1:])
        if call.name == "formatted":
            return self.formatted(receiver, arguments)
        if call.name == "concat" or (call.name == "append" and receiver.kind() in self.call_kinds):
            return [receiver, *arguments]
        return [*arguments] if call.name == "append" else None

    def _type_spellings(self, written: str) -> list[str]:
        head, dot, rest = _bare(written).partition(".")
        imported = [item.module for item in self.imports if item.module.endswith(f".{head}")]
        return [full + dot + rest for full in imported or self.undeclared(head)]

    @cached_property
    def _package(self) -> list[str]:
        return [operands(node)[-1].text() for node in self.nodes("package_declaration")]

    @cached_property
    def _words(self) -> tuple[str, ...]:
        return tuple({node.text() for node in self.nodes("identifier", "type_identifier")})


def _bare(written_type: str) -> str:
    return re.sub(r"(?s)\s|<.*", "", written_type)

"""What the names of a script stand for."""

from __future__ import annotations

import posixpath
import re
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.javascript.imports import is_relative
from zoro.languages.paths import folder_of
from zoro.languages.symbols import Call, Declaration, Import, Symbols, field_text, operands

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ast_grep_py import SgNode

    from zoro.languages.symbols import Parts

CLASSES = ("class_declaration", "abstract_class_declaration", "class")
_FUNCTIONS = (
    *("function_declaration", "generator_function_declaration", "function_expression"),
    *("generator_function", "arrow_function", "method_definition"),
)
_SIGNATURES = (
    *("function_signature", "method_signature", "abstract_method_signature", "function_type"),
    *("call_signature", "construct_signature", "constructor_type"),
)
_GLOBALS = (
    "Date Function JSON Math Object Promise XMLHttpRequest alert confirm console document eval "
    "fetch isFinite isNaN localStorage open parseFloat parseInt print process prompt require "
    "sessionStorage setImmediate setInterval setTimeout"
)
_SAME_AS_NOTHING = re.compile(r"^(?:node:|(?:window|globalThis|global|self)\.)|\.default\b")
_FILE_ENDING = re.compile(r"(?:/index)?(?:\.[cm]?[jt]sx?)?$")
_DECLARING = (
    *("import_statement", "variable_declarator", "for_in_statement", "class_body"),
    *("formal_parameters", "arrow_function", "catch_clause", *_FUNCTIONS[:2]),
)


def module_of(specifier: str, importer: str) -> str:
    """Gives one name for all the ways of writing a module."""
    if not is_relative(specifier):
        return specifier.removeprefix("node:")
    path = posixpath.normpath(folder_of(importer) + specifier)
    return _FILE_ENDING.sub("", f"./{path}", count=1)


class ScriptSymbols(Symbols):
    builtins = frozenset(_GLOBALS.split())
    call_kinds = ("call_expression", "new_expression")
    string_kinds = ("string", "template_string")
    scope_kinds = (
        *_FUNCTIONS,
        *_SIGNATURES,
        *("statement_block", "for_statement", "for_in_statement", "catch_clause", "switch_body"),
    )
    assignment_kinds = ("assignment_expression", "augmented_assignment_expression")
    member_fields = {"member_expression": ("object", "property")}
    wrapper_kinds = (
        *("parenthesized_expression", "await_expression", "non_null_expression"),
        *("as_expression", "satisfies_expression"),
    )

    @cached_property
    def imports(self) -> list[Import]:
        found = []
        for statement in self.nodes("import_statement", "export_statement"):
            if specifier := self.specifier(statement):
                named = statement.find_all(
                    any=[{"kind": f"{x}port_specifier"} for x in ("im", "ex")]
                )
                members = tuple(field_text(one, "name") for one in named)
                found.append(Import(statement, module_of(specifier, self.code.path), members))
        for call in self.nodes("call_expression", regex=r"^(?:require|import)\s*\("):
            if module := self._loaded(call):
                found.append(Import(call, module, self._taken_from(call)))
        return found

    def import_statement(self, name: str) -> str:
        return f'import "{name}"'

    def specifier(self, statement: SgNode) -> str:
        """Gives what an `import` or `export` statement loads, as it is written."""
        holders = [statement, *operands(statement)[:1]]  # the second is for `import a = require()`
        sources = (field_text(holder, "source") for holder in holders)
        return next(filter(None, sources), "").strip("\"'")

    def is_within(self, item: Import, name: str, base: str) -> bool:
        """A name with a slash may be a path from the policy's folder. One word is a package's."""
        names = [name.removeprefix("node:")]
        if "/" in name:
            names.append(module_of(f"./{name}", base))
        modules = [item.module]
        if item.module.startswith(("@/", "~/")):  # frameworks' names for the source folder
            modules += [f"./{base}{folder}{item.module[2:]}" for folder in ("src/", "")]
        is_within = super().is_within
        spellings = (item._replace(module=module) for module in modules)
        return any(is_within(one, own, base) for one in spellings for own in names)

    def is_named(self, spellings: Iterable[str], name: str) -> bool:
        return super().is_named(spellings, _SAME_AS_NOTHING.sub("", name))

    def declarations(self) -> Iterator[Declaration]:
        for statement in self._declaring("import_statement"):
            yield from self._imported(statement)
        for node in self._declaring("variable_declarator"):
            for name, members in bound(node.field("name")):
                yield Declaration(name, node, node.field("value"), members, type=_type_of(node))
        yield from self._parameters()
        for loop in self._declaring("for_in_statement"):
            for node in loop.field_children("left"):
                for name, _ in bound(node):
                    yield Declaration(name, node, loop.field("right"), ("[]",))
        for node in (*self._declaring(*_FUNCTIONS[:2]), *self.classes):
            yield Declaration(field_text(node, "name"), node)

    @cached_property
    def classes(self) -> list[SgNode]:
        bodies = self._declaring("class_body")
        return [owner for body in bodies if (owner := body.parent()) and owner.kind() in CLASSES]

    def scope(self, declared: Declaration) -> SgNode:
        statement = declared.node.parent()
        if statement and statement.kind() == "variable_declaration":  # `var` knows no blocks
            functions = (node for node in statement.ancestors() if node.kind() in _FUNCTIONS)
            return next(functions, self.code.tree)
        return super().scope(declared)

    def spellings(self, node: SgNode, steps: int = 0) -> list[str]:
        return [_SAME_AS_NOTHING.sub("", full) for full in super().spellings(node, steps)]

    def head_spellings(self, head: SgNode, steps: int) -> list[str]:
        if head.kind() == "sequence_expression":  # `(0, eval)(text)`
            return self.spellings(operands(head)[-1], steps + 1)
        if head.kind() != "call_expression" or not (call := self.call(head)):
            return super().head_spellings(head, steps)
        if call.name == "promisify" and call.arguments:
            return self.spellings(call.arguments[0], steps + 1)
        return [module] if (module := self._loaded(head)) else []

    def call(self, node: SgNode) -> Call | None:
        if not (written := node.field("function") or node.field("constructor")):
            return None
        callee, given = self.unwrapped(written), node.field("arguments")
        receiver = callee.field("object") if callee.kind() == "member_expression" else None
        name = field_text(callee, "property") if receiver else callee.text()
        is_tag = given is not None and given.kind() == "template_string"
        return Call(node, callee, receiver, name, [given] if given and is_tag else operands(given))

    def call_parts(self, call: Call) -> Parts | None:
        receiver, arguments = call.receiver, call.arguments
        if receiver and call.name == "concat":
            return [receiver, *arguments]
        if receiver and call.name == "join" and receiver.kind() == "array":
            glue = self.constant(arguments[0]) if arguments else ","
            return [part for item in operands(receiver) for part in (glue or "", item)][1:]
        if call.name == "format" and arguments and "util.format" in self.called(call):
            return self.formatted(arguments[0], arguments[1:])
        return None

    def _declaring(self, *kinds: str) -> list[SgNode]:
        return [node for kind, node in self._declaring_nodes if kind in kinds]

    @cached_property
    def _declaring_nodes(self) -> list[tuple[str, SgNode]]:
        """One walk finds them all, since each walk of a large file takes long."""
        return [(node.kind(), node) for node in self.nodes(*_DECLARING)]

    def _parameters(self) -> Iterator[Declaration]:
        for parameters in self._declaring("formal_parameters"):
            for node in operands(parameters):
                for name, _ in bound(node):
                    yield Declaration(name, node, type=_type_of(node), is_parameter=True)
        for owner in self._declaring("arrow_function", "catch_clause"):
            for node in owner.field_children("parameter"):
                yield from (Declaration(name, node, is_parameter=True) for name, _ in bound(node))

    def _imported(self, statement: SgNode) -> Iterator[Declaration]:
        module = module_of(self.specifier(statement), self.code.path)
        for name in statement.find_all(kind="identifier"):
            owner = name.parent() or name
            if owner.kind() != "import_specifier":
                yield Declaration(name.text(), statement, imported=module)
            elif name == (owner.field("alias") or owner.field("name")):
                member = field_text(owner, "name")
                yield Declaration(name.text(), statement, None, (member,), f"{module}.{member}")

    def _loaded(self, call: SgNode) -> str:
        """Gives the module that `require("name")` or `import("name")` loads."""
        if field_text(call, "function") not in ("require", "import"):
            return ""
        given = operands(call.field("arguments"))[:1]
        is_plain = given and given[0].kind() in self.string_kinds
        specifier = self.constant(given[0]) if is_plain else None
        return module_of(specifier, self.code.path) if specifier else ""

    def _taken_from(self, call: SgNode) -> tuple[str, ...]:
        user = next(node for node in call.ancestors() if node.kind() not in self.wrapper_kinds)
        if user.kind() == "variable_declarator":
            return tuple(members[0] for _, members in bound(user.field("name")) if members)
        return (field_text(user, "property"),) if user.kind() == "member_expression" else ()


def bound(pattern: SgNode | None) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yields each name that a pattern binds, with the keys that lead to it."""
    pending: list[tuple[SgNode | None, tuple[str, ...]]] = [(pattern, ())]
    while pending:
        node, keys = pending.pop()
        if not node:
            continue
        kind = node.kind()
        if kind == "identifier":
            yield node.text(), keys
        elif kind == "shorthand_property_identifier_pattern":
            yield node.text(), (*keys, node.text())
        elif kind == "pair_pattern":
            pending.append((node.field("value"), (*keys, field_text(node, "key"))))
        elif kind in ("object_pattern", "rest_pattern"):
            pending += ((item, keys) for item in operands(node))
        elif kind == "array_pattern":
            pending += ((item, (*keys, "[]")) for item in operands(node))
        else:  # It has a default, or a type.
            pending.append((node.field("left") or node.field("pattern"), keys))


def _type_of(node: SgNode) -> str:
    return field_text(node, "type").lstrip(": ")

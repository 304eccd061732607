"""Reads names, imports and bindings off the syntax tree. Nothing recurses, so any depth will do."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from ast_grep_py import SgNode

IMPORTS = ("import_statement", "import_from_statement", "future_import_statement")
DEFINITIONS = ("function_definition", "class_definition")
# The field that holds the names which each construct binds; None for all of its children.
BINDERS = {
    **dict.fromkeys([*DEFINITIONS, "named_expression"], "name"),
    **dict.fromkeys(
        ["assignment", "augmented_assignment", "for_statement", "for_in_clause"], "left"
    ),
    **dict.fromkeys(["parameters", "lambda_parameters", "as_pattern_target", "case_clause"], None),
}
UNPACKING = {
    *("pattern_list", "tuple_pattern", "list_pattern"),
    *("tuple", "list", "parenthesized_expression", "list_splat"),
    *("list_splat_pattern", "dictionary_splat_pattern", "typed_parameter"),
    *("case_pattern", "as_pattern", "union_pattern", "dict_pattern", "splat_pattern"),
}
WRAPPERS = ("parenthesized_expression", "list_splat")  # the grammar reads [*a.b()] as [(*a).b()]


@dataclass(frozen=True)
class Import:
    statement: SgNode
    name: str  # `os.path`, `..db.pool` or `os.*`
    binds: str  # the name that it gives the file
    target: str  # what that name stands for: `os` for `import os.path`


def identifier(node: SgNode) -> str:
    return unicodedata.normalize("NFKC", node.text())


def defined_name(definition: SgNode) -> str:
    return identifier(definition.field("name") or definition)


def is_docstring(statement: SgNode) -> bool:
    kinds = [node.kind() for node in operands(statement)]
    return statement.kind() == "expression_statement" and kinds == ["string"]


def of_kind(root: SgNode, *kinds: str) -> list[SgNode]:
    return root.find_all(any=[{"kind": kind} for kind in kinds])


def operands(node: SgNode | None) -> list[SgNode]:
    children = node.named_children() if node else []
    return [child for child in children if child.kind() not in ("comment", "line_continuation")]


def unwrapped(node: SgNode) -> SgNode:
    while node.kind() in WRAPPERS and len(inner := operands(node)) == 1:
        node = inner[0]
    return node


def unsubscripted(node: SgNode | None) -> SgNode | None:
    """Returns `Base` for `Base[int]`."""
    return node.field("value") if node and node.kind() == "subscript" else node


def dotted_parts(node: SgNode | None) -> list[SgNode]:
    """Returns the identifiers of `a.b.c`, and none for any other expression."""
    parts = []
    while node and (node := unwrapped(node)).kind() == "attribute":
        parts += node.field_children("attribute")
        node = node.field("object")
    return [node, *reversed(parts)] if node and node.kind() == "identifier" else []


def imports(root: SgNode) -> Iterator[Import]:
    for statement in of_kind(root, *IMPORTS):
        prefix = _prefix(statement)
        if any(child.kind() == "wildcard_import" for child in statement.children()):
            yield Import(statement, f"{prefix}*", "*", prefix)
        for item in statement.field_children("name"):
            name, alias = _spelled(item.field("name") or item), item.field("alias")
            binds = identifier(alias) if alias else name.partition(".")[0]
            yield Import(statement, prefix + name, binds, prefix + (name if alias else binds))


def _prefix(statement: SgNode) -> str:
    if statement.kind() == "future_import_statement":
        return "__future__."
    module = statement.field("module_name")
    return f"{_spelled(module).removesuffix('.')}." if module else ""


def _spelled(node: SgNode) -> str:
    return "".join(identifier(node).replace("\\", " ").split())


def bound_names(root: SgNode) -> Iterator[tuple[SgNode, SgNode]]:
    """Yields each identifier that is bound other than by an import, and what binds it."""
    for binder in of_kind(root, *BINDERS):
        field = BINDERS[str(binder.kind())]
        pending = binder.field_children(field) if field else operands(binder)
        while pending:
            node = pending.pop()
            kind = node.kind()
            if kind == "identifier":
                yield node, binder
            elif kind in UNPACKING or (kind == "dotted_name" and "." not in node.text()):
                pending += operands(node)
            elif kind in ("class_pattern", "keyword_pattern"):
                pending += operands(node)[1:]
            elif kind in ("default_parameter", "typed_default_parameter"):
                pending += node.field_children("name")

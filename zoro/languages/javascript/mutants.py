"""The faults that can be put into JavaScript and TypeScript."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from zoro.languages.mutating import (
    ARITHMETIC,
    COMPARISONS,
    DULL_CALL,
    DULL_NAME,
    SENTENCE,
    Fault,
    Kind,
    Mutator,
    field_text,
    is_field,
)

DULL_KINDS = (
    *("type_annotation", "type_arguments", "type_parameters", "literal_type"),
    *("type_alias_declaration", "interface_declaration", "ambient_declaration"),
    *("import_statement", "throw_statement"),
)
LOADS_OR_WAITS = re.compile(r"require|import|Symbol|setTimeout")
# The field that holds the name under which each kind of node puts a value.
NAMES = {
    "variable_declarator": "name",
    "assignment_expression": "left",
    "augmented_assignment_expression": "left",
    "pair": "key",
}


class ScriptMutator(Mutator):
    operators = {
        Kind.COMPARISON: COMPARISONS | {"===": "!==", "!==": "==="},
        Kind.LOGIC: {"&&": "||", "||": "&&"},
        Kind.ARITHMETIC: {
            **ARITHMETIC,
            **{f"{old}=": f"{new}=" for old, new in ARITHMETIC.items()},
            "++": "--",
            "--": "++",
        },
    }
    operations = ("binary_expression", "augmented_assignment_expression", "update_expression")
    conditionals = ("if_statement", "while_statement", "ternary_expression", "unary_expression")
    numbers = ("number",)
    strings = ("string", "template_string")
    booleans = {"true": "false", "false": "true"}

    def other_operators(self, node: SgNode) -> Iterator[Fault]:
        """`??` may stand beside `&&` only in brackets."""
        left, right, outer = node.field("left"), field_text(node, "right"), node.parent()
        if field_text(node, "operator") != "??" or not (left and outer):
            yield from super().other_operators(node)
        elif field_text(left, "operator") != "??":
            both = f"{left.text()} && {right}"
            is_chained = field_text(outer, "operator") == "??"
            yield Fault(Kind.LOGIC, node, f"({both})" if is_chained else both)

    def condition_of(self, node: SgNode) -> SgNode | None:
        if node.kind() == "unary_expression":
            return node if field_text(node, "operator") == "!" else None
        condition = node.field("condition")
        if condition and condition.kind() == "parenthesized_expression":
            return _code_in(condition)[0]
        return condition

    def negated(self, condition: SgNode) -> str:
        if condition.kind() == "unary_expression" and condition.text().startswith("!"):
            return field_text(condition, "argument")
        is_simple = condition.kind() in ("identifier", "member_expression", "call_expression")
        return f"!{condition.text()}" if is_simple else f"!({condition.text()})"

    def is_dull(self, node: SgNode, child: SgNode) -> bool:
        kind = node.kind()
        match kind:
            case "call_expression" | "new_expression":
                loads = LOADS_OR_WAITS.fullmatch(field_text(node, "function"))
                return _is_dull_call(node) or bool(loads)
            case "expression_statement" | "export_statement" | "jsx_attribute":
                return child.kind() == "string"  # a directive, a module's name or a label
            case "template_string":
                return bool(SENTENCE.search(node.text()))
            case "binary_expression":
                texts = (part.text() for part in node.children() if part.kind() in self.strings)
                return field_text(node, "operator") == "+" and any(map(SENTENCE.search, texts))
            case "if_statement":
                return is_field(node, "condition", child) and _only_logs(node)
        if kind in NAMES:
            return bool(DULL_NAME.search(field_text(node, NAMES[kind])))
        return kind in DULL_KINDS


def _code_in(node: SgNode) -> list[SgNode]:
    return [child for child in node.named_children() if child.kind() != "comment"]


def _is_dull_call(node: SgNode) -> bool:
    callee = field_text(node, "function") or field_text(node, "constructor")
    return bool(DULL_CALL.search(callee))


def _only_logs(conditional: SgNode) -> bool:
    body = conditional.field("consequence")
    if not body or conditional.field("alternative"):
        return False
    return all(
        each.kind() == "expression_statement" and _is_dull_call(_code_in(each)[0])
        for each in (_code_in(body) if body.kind() == "statement_block" else [body])
    )

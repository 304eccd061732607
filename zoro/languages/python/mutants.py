"""The faults that can be put into Python."""

import re

from ast_grep_py import SgNode

from zoro.languages.mutating import (
    ARITHMETIC,
    COMPARISONS,
    DULL_CALL,
    DULL_NAME,
    SENTENCE,
    Kind,
    Mutator,
    field_text,
    is_field,
)
from zoro.languages.python.syntax import is_docstring, operands

TESTS = {"in": "not in", "not in": "in", "is": "is not", "is not": "is"}
SUMS = {**ARITHMETIC, "//": "*", "|": "&", "&": "|", "^": "&"}
DULL_KINDS = ("type", "type_alias_statement", "raise_statement", "assert_statement")
TYPING_CALL = re.compile(r"(^|\.)(TypeVar|TypeVarTuple|ParamSpec|NewType|getLogger|deprecated)$")
TYPING_NAME = re.compile(
    r"(^|\.)(Literal|Union|Optional|Annotated|Callable|Type|List|Dict|Tuple|type|list|dict|tuple)$"
)
TYPE = re.compile(r"(None|int|str|bytes|float|bool|list|dict|set|tuple|[A-Z][a-z]\w*)(\[.*)?")
DULL_CONDITION = re.compile(r"__name__|TYPE_CHECKING|version_info|isEnabledFor")


class PythonMutator(Mutator):
    operators = {
        Kind.COMPARISON: COMPARISONS | TESTS,
        Kind.LOGIC: {"and": "or", "or": "and"},
        Kind.ARITHMETIC: SUMS | {f"{old}=": f"{new}=" for old, new in SUMS.items()},
    }
    operations = (
        *("comparison_operator", "boolean_operator"),
        *("binary_operator", "augmented_assignment"),
    )
    conditionals = (
        *("if_statement", "elif_clause", "while_statement"),
        *("conditional_expression", "if_clause", "not_operator"),
    )
    numbers = ("integer", "float")
    strings = ("string", "concatenated_string")
    booleans = {"true": "False", "false": "True"}

    def condition_of(self, node: SgNode) -> SgNode | None:
        if node.kind() == "not_operator":
            return node
        return operands(node)[node.kind() == "conditional_expression"]

    def negated(self, condition: SgNode) -> str:
        if condition.kind() == "not_operator":
            return field_text(condition, "argument")
        is_simple = condition.kind() in ("identifier", "attribute", "call", "subscript")
        return f"not {condition.text()}" if is_simple else f"not ({condition.text()})"

    def is_dull(self, node: SgNode, child: SgNode) -> bool:
        match node.kind():
            case "call":
                return _is_dull_call(node)
            case "argument_list":
                return _is_type_of_cast(node, child)
            case "assignment" | "augmented_assignment":
                is_alias = field_text(node, "type").endswith("TypeAlias")
                return is_alias or bool(DULL_NAME.search(field_text(node, "left")))
            case "keyword_argument" | "default_parameter" | "typed_default_parameter":
                return bool(DULL_NAME.search(field_text(node, "name")))
            case "function_definition":
                return field_text(node, "name") == "__repr__"
            case "subscript":
                return bool(TYPING_NAME.search(field_text(node, "value")))
            case "string":
                return bool(SENTENCE.search(node.text()))
            case "concatenated_string" | "binary_operator":
                parts = operands(node)
                texts = (part.text() for part in parts if part.kind() == "string")
                return any(map(SENTENCE.search, texts)) or _is_union(node, parts)
            case "if_statement" | "elif_clause":
                return is_field(node, "condition", child) and _guards_dull_code(node)
        return node.kind() in DULL_KINDS or is_docstring(node)


def _is_dull_call(node: SgNode) -> bool:
    callee = field_text(node, "function")
    return node.kind() == "call" and bool(DULL_CALL.search(callee) or TYPING_CALL.search(callee))


def _is_type_of_cast(arguments: SgNode, child: SgNode) -> bool:
    call = arguments.parent()
    is_cast = call is not None and field_text(call, "function").rpartition(".")[2] == "cast"
    return is_cast and operands(arguments)[0].range() == child.range()


def _is_union(node: SgNode, parts: list[SgNode]) -> bool:
    is_type = any(TYPE.fullmatch(part.text()) for part in parts)
    return is_type and field_text(node, "operator") == "|"


def _guards_dull_code(conditional: SgNode) -> bool:
    if DULL_CONDITION.search(field_text(conditional, "condition")):
        return True
    body = operands(conditional.field("consequence"))
    only_logs = all(
        each.kind() == "expression_statement" and _is_dull_call(operands(each)[0]) for each in body
    )
    return only_logs and not conditional.field("alternative")

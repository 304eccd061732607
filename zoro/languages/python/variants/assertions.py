"""Turns a test's assertions into statements that only show the values which they were about."""

import ast
import re
from collections.abc import Iterator

from zoro.languages.python.variants import trees

ASSERTS = re.compile(r"assert|fail(If|Unless)")
EXPECTING = re.compile(r"raises|warns|deprecated_call|assert\w+|subTest|RaisesGroup")
CALLS_ITS_ARGUMENT = {"raises": 1, "assertRaises": 1, "assertWarns": 1}  # and its position
CALLS_ITS_ARGUMENT |= dict.fromkeys(["assertRaisesRegex", "assertRaisesMessage"], 2)
OPERATORS: dict[str, ast.cmpop] = {
    "assertEqual": ast.Eq(),
    "assertNotEqual": ast.NotEq(),
    "assertLess": ast.Lt(),
    "assertLessEqual": ast.LtE(),
    "assertGreater": ast.Gt(),
    "assertGreaterEqual": ast.GtE(),
    "assertIn": ast.In(),
    "assertNotIn": ast.NotIn(),
}
# Where one of these has changed, the comparison itself is what to look at.
COMPARING_METHODS = frozenset(
    ["__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__contains__", "__bool__"]
)


def is_assertion(call: ast.Call) -> bool:
    name = trees.last_name(call)
    return bool(ASSERTS.match(name)) or name in CALLS_ITS_ARGUMENT


def is_expectation(item: ast.withitem) -> bool:
    return bool(EXPECTING.fullmatch(trees.last_name(item.context_expr)))


def subjects(assertion: ast.Assert | ast.Call, whole: bool) -> list[ast.expr]:
    """Gives what an assertion is about. With `whole`, that includes its comparison."""
    tested = [assertion.test] if isinstance(assertion, ast.Assert) else _arguments(assertion)
    if whole:
        return [
            ast.Call(ast.Name("bool", ast.Load()), [it], [])
            for it in tested
            if not trees.is_literal(it)
        ]
    return [part for test in tested for part in _operands(test) if not trees.is_literal(part)]


def _arguments(call: ast.Call) -> list[ast.expr]:
    name = trees.last_name(call)
    if name in CALLS_ITS_ARGUMENT:
        rest = call.args[CALLS_ITS_ARGUMENT[name] :]
        if rest and isinstance(rest[0], ast.Lambda) and not rest[1:]:
            return [rest[0].body]
        return [ast.Call(rest[0], rest[1:], call.keywords)] if rest else []
    if isinstance(call.func, ast.Attribute) and re.match("assert_.*(call|await)", name):
        return [ast.Attribute(call.func.value, "mock_calls")]
    arguments = [it for it in call.args[:2] if not isinstance(it, ast.Starred)]
    if name in OPERATORS and len(arguments) == 2:
        return [ast.Compare(arguments[0], [OPERATORS[name]], arguments[1:])]
    return arguments[:1] if name.endswith(("True", "False", "None", "Instance")) else arguments


def _operands(test: ast.expr) -> Iterator[ast.expr]:
    match test:
        case ast.Compare(left, _, others):
            parts = [left, *others]
        case ast.BoolOp(_, values):
            parts = values
        case ast.UnaryOp(ast.Not(), operand) | ast.Call(ast.Name("isinstance"), [operand, _]):
            parts = [operand]
        case ast.Call(_, [operand, *_]) if trees.last_name(test) == "approx":
            parts = [operand]
        case _:
            yield test
            return
    for part in parts:
        yield from _operands(part)

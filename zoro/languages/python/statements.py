"""The statements of a Python file that can run, whichever version of Python it is written for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ast_grep_py import SgNode

from zoro.languages.python.syntax import operands
from zoro.languages.source import Source

CLAUSES = (
    *("elif_clause", "else_clause", "except_clause"),
    *("except_group_clause", "finally_clause"),
)
WITHOUT_CODE = ("global_statement", "nonlocal_statement", "else_clause", "finally_clause")


class Statement(NamedTuple):
    own: range  # its lines; of a compound statement, those up to the colon
    whole: range  # it has run if any of these has


def statements(source: Source, excluding: re.Pattern[str] | None = None) -> list[Statement]:
    """Gives at most one for a line. One that a match touches is left out, with its body."""
    excluded = set(_matched_lines(source, excluding)) if excluding else set()
    found: dict[int, Statement] = {}
    pending = [(node, False) for node in operands(source.tree)]
    while pending:
        node, in_function = pending.pop()
        decorators: list[SgNode] = []
        if node.kind() == "decorated_definition":
            *decorators, node = operands(node)
        children = operands(node)
        pending += ((child, in_function) for child in children if child.kind() in CLAUSES)
        own = [Statement(_lines(each), _lines(each)) for each in decorators]
        own.append(Statement(_header(node), _lines(node)))
        if any(not excluded.isdisjoint(statement.own) for statement in own):
            continue
        if _has_code(node, in_function):
            for statement in own:
                found.setdefault(statement.own.start, statement)
        if node.kind() in ("function_definition", "class_definition"):
            in_function = node.kind() == "function_definition"
        for block in (child for child in children if child.kind() == "block"):
            pending += ((child, in_function) for child in operands(block))
    return [found[line] for line in sorted(found)]


def lines_in_functions(source: Source) -> set[int]:
    """Gives the lines of every statement that is, or holds, the body of a function or a lambda."""
    functions = source.tree.find_all(any=[{"kind": "function_definition"}, {"kind": "lambda"}])
    bodies = filter(None, (function.field("body") for function in functions))
    lines = {line for body in bodies for line in _lines(body)}
    holding = (each.own for each in statements(source) if not lines.isdisjoint(each.own))
    return lines.union(*holding)


def _matched_lines(source: Source, pattern: re.Pattern[str]) -> Iterator[int]:
    for match in pattern.finditer(source.text):
        start = match.end() - len(match[0].lstrip("\n"))
        first, _ = source.position(start)
        yield from range(first, first + match[0].strip("\n").count("\n") + 1)


def _lines(node: SgNode) -> range:
    span = node.range()
    return range(span.start.line + 1, span.end.line + 2)


def _header(node: SgNode) -> range:
    colons = [child for child in node.children() if child.kind() == ":"]
    return range(_lines(node).start, _lines(colons[0] if colons else node).stop)


def _has_code(node: SgNode, in_function: bool) -> bool:
    if node.kind() != "expression_statement":
        return node.kind() not in WITHOUT_CODE
    first = operands(node)[0]
    if first.kind() == "assignment":
        return not in_function or first.field("right") is not None
    return first.kind() not in ("string", "concatenated_string")

"""Finds a statement of a test that comes out the same whatever the project's code does."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from zoro.languages.source import Source
from zoro.languages.test_files import tests_in

BLOCKS = ("block", "statement_block", "statement_list")
NAMES = ("identifier", "shorthand_property_identifier")
# The fields in which Python's grammar has a name that is no variable.
LABELS = {"attribute": "attribute", "keyword_argument": "name"}
ASSIGNMENTS = {"assignment": "left", "variable_declarator": "name", "short_var_declaration": "left"}
# What a statement may use and still know nothing of the project.
ASSERTING = re.compile(
    r"self\.(assert|fail)|t\.(Fatal|Error|Fail|assert)|pytest\.fail|expect\(|expect\.(fail|unreach)"
    r"|(assert|AssertionError|Error|Exception|len|panic|undefined)\b"
)


def is_constant_at(test_file: Source, line: int) -> bool:
    """Tells whether a line is in such a statement, and every run of its test comes to it."""
    constants: set[str] = set()
    statements = _statements_up_to(test_file, line)
    for statement in statements:
        variables = list(_variables(test_file, statement))
        if statement is statements[-1]:
            return constants.issuperset(name.text() for name in variables)
        if statement.find(kind="return_statement"):
            return False
        target = _target(statement)
        names = [name.text() for name in variables]
        if target and names[:1] == [target] and constants.issuperset(names[1:]):
            constants.add(target)
        else:
            constants.difference_update(names)  # which may have been changed
    return False


def _holds(node: SgNode, line: int) -> bool:
    return node.range().start.line < line <= node.range().end.line + 1


def _statements_up_to(test_file: Source, line: int) -> list[SgNode]:
    """Gives the outermost statements of the test that has the line, to the last one on it."""
    tests = (test.node for test in tests_in(test_file))
    bodies = (_body(test) for test in tests if _holds(test, line))
    statements = list(_flattened(body)) if (body := next(bodies, None)) else []
    while statements and not _holds(statements[-1], line):
        statements.pop()
    return statements


def _flattened(node: SgNode) -> Iterator[SgNode]:
    if node.kind() in BLOCKS:
        for child in node.named_children():
            yield from _flattened(child)
    elif node.kind() != "comment":
        yield node


def _body(node: SgNode) -> SgNode | None:
    bodies = (_body(child) for child in node.named_children())
    return node.field("body") or next(filter(None, bodies), None)


def _variables(test_file: Source, statement: SgNode) -> Iterator[SgNode]:
    waiting = [statement]  # no recursion, since a long sum is a deep tree
    while waiting:
        node = waiting.pop()
        if node.kind() in NAMES:
            start = node.range().start
            if not ASSERTING.match(test_file.line(start.line + 1), start.column):
                yield node
        label = node.field(LABELS[node.kind()]) if node.kind() in LABELS else None
        for child in reversed(node.named_children()):
            if not label or child.range().start.index != label.range().start.index:
                waiting.append(child)


def _target(statement: SgNode) -> str | None:
    for node in (statement, *statement.named_children()):
        if node.kind() in ASSIGNMENTS and (target := node.field(ASSIGNMENTS[node.kind()])):
            return target.text()
    return None

"""Smaller versions of a script, one of which may still show the same difference."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from zoro.languages.python.variants import trees
from zoro.languages.python.variants.editing import Edit, Editable, constant, display, items_of
from zoro.languages.python.variants.slicing import tidied

MAX_PIECES = 16


def smaller(script: str) -> list[str]:
    """The smallest comes first."""
    editable = Editable(script)
    texts = {editable.edited(edit) for edit in _edits(editable)}
    body = editable.tree.body
    texts.update(trees.source(part) for part in _shorter_bodies(body))
    with suppress(SyntaxError):
        texts.add(tidied(script))
    return sorted((text for text in texts if text and size(text) < size(script)), key=size)


def size(script: str) -> tuple[int, int, str]:
    """Of two that are as long, `total([])` reads better than `total(())`."""
    return len(script), script.count("("), script


def _shorter_bodies(body: Sequence[ast.stmt]) -> Iterator[list[ast.stmt]]:
    yield from _with_less(list(body))
    for index, statement in enumerate(body):
        yield [*body[:index]]
        yield [*body[index:]]
        yield [*body[:index], *body[index + 1 :]]
        yield [*(it for it in body[:index] if not isinstance(it, ast.Expr)), statement]
        if isinstance(statement, ast.With | ast.If):
            yield [*body[:index], *statement.body, *body[index + 1 :]]
        elif isinstance(statement, ast.Assign):
            yield [*body[:index], ast.Expr(statement.value)]


def _edits(script: Editable) -> Iterator[Edit]:
    waiting: list[ast.AST] = [script.tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.expr):
            yield from (script.replace(node, text) for text in _smaller_values(node))
        if isinstance(node, ast.Call):
            arguments = script.arguments(node)
            for index in range(max(len(node.args) - 1, 0), len(arguments)):
                yield script.call(node, arguments[:index] + arguments[index + 1 :])
        if isinstance(node, trees.Block) and len(node.body) > 1:
            yield from (script.replace(it, "pass") for it in node.body)
        if constant(node) is ... and not isinstance(node, ast.JoinedStr | ast.pattern):
            waiting += ast.iter_child_nodes(node)


def _smaller_values(node: ast.expr) -> Iterator[str]:
    value = constant(node)
    if isinstance(value, str | bytes):
        yield from map(repr, _with_less(value))
    elif isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300:
        numbers = (1, -1, int(value / 10)) if isinstance(value, int) else (0.5, round(value, 1))
        yield from (repr(number) for number in numbers if len(repr(number)) < len(repr(value)))
    elif isinstance(node, ast.List | ast.Set | ast.Dict):
        yield from (display(node, items) for items in _with_less(items_of(node)))


def _with_less(items: Any) -> Iterator[Any]:
    """Leaves out halves, quarters and so on. One item stays, since nothing is a case of its own."""
    width = len(items) // 2
    while width and len(items) // width <= 2 * MAX_PIECES:
        for start in range(0, len(items), width):
            yield items[:start] + items[start + width :]
        width //= 2

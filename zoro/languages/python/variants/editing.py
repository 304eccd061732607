"""Replaces parts of a script's text, which is far quicker than writing its tree out again."""

import ast
from itertools import accumulate
from typing import NamedTuple

from zoro.languages.python.variants import trees


class Edit(NamedTuple):
    start: int
    end: int
    text: str

    def overlaps(self, other: "Edit") -> bool:
        return self.start <= other.end and other.start <= self.end


class Editable:
    def __init__(self, script: str) -> None:
        self.tree = trees.parse(script)
        self._data = script.encode()  # the tree counts columns in bytes
        self._starts = [0, *accumulate(len(line) + 1 for line in self._data.split(b"\n"))]

    def replace(self, node: ast.expr | ast.stmt, text: str) -> Edit:
        start = self._starts[node.lineno - 1] + node.col_offset
        return Edit(
            start, self._starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0), text
        )

    def append(self, text: str) -> Edit:
        return Edit(len(self._data), len(self._data), f"\n{text}")

    def text(self, node: ast.expr | ast.stmt) -> str:
        start, end, _ = self.replace(node, "")
        return self._data[start:end].decode()

    def call(self, node: ast.Call, arguments: list[str]) -> Edit:
        """Gives a call other arguments."""
        return self.replace(
            node, f"{ast.unparse(ast.Call(node.func, [], []))[:-1]}{', '.join(arguments)})"
        )

    def arguments(self, node: ast.Call) -> list[str]:
        return [ast.unparse(argument) for argument in (*node.args, *node.keywords)]

    def edited(self, *edits: Edit) -> str:
        data = self._data
        for start, end, text in sorted(edits, reverse=True):
            data = data[:start] + text.encode() + data[end:]
        return data.decode()


def display(node: ast.expr, items: list[str]) -> str:
    """Writes a list, a tuple, a set or a dict like `node`, with these items."""
    inside = ", ".join(items)
    if isinstance(node, ast.List):
        return f"[{inside}]"
    if isinstance(node, ast.Tuple):
        return f"({inside},)" if len(items) == 1 else f"({inside})"
    return f"{{{inside}}}" if items or isinstance(node, ast.Dict) else "set()"


def items_of(node: trees.Display | ast.Dict) -> list[str]:
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return [ast.unparse(ast.Dict([key], [value]))[1:-1] for key, value in pairs]
    return list(map(ast.unparse, node.elts))


def constant(node: ast.AST) -> object:
    """Gives the value of a constant or of a negative number, and `...` for any other node."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.Constant(value):
            return value
    return ...


def texts(script: str) -> list[str]:
    """Gives the source code of a script's strings."""
    editable = Editable(script)
    strings = (it for it in ast.walk(editable.tree) if isinstance(it, ast.Constant | ast.JoinedStr))
    return [editable.text(node) for node in strings if not isinstance(constant(node), int | float)]

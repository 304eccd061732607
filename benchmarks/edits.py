"""Seeded edits to a Python project, of the kinds that could slip past a selection of tests."""

import ast
import re
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

SWAPS = {
    " == ": " != ",
    " != ": " == ",
    " < ": " <= ",
    " > ": " >= ",
    " and ": " or ",
    " or ": " and ",
    " + ": " - ",
    " is not ": " is ",
    "True": "False",
    "False": "True",
}
LITERAL = re.compile(r"""(?<![\w.])\d+(?![\w.])|(?<=["'])[A-Za-z]\w*(?=[\w ]*["'])""")
SETTINGS = (
    "addopts = -W error",
    "addopts = --strict-markers -p no:cacheprovider",
    "addopts = --assert=plain",
    "addopts = --doctest-modules",
    "xfail_strict = true",
    "filterwarnings = error",
    "python_functions = test_* get_* load_*",
    "usefixtures = no_such_fixture",
)


class Edit(NamedTuple):
    kind: str
    path: str
    content: bytes | None  # None deletes


class Files(NamedTuple):
    root: Path
    sources: list[str]
    tests: list[str]
    data: list[str]


def in_a_function(files: Files, random: Random) -> Edit | None:
    path = random.choice(files.sources)
    text = (files.root / path).read_text("utf-8")
    return _altered("function", path, text, _function_lines(text), random)


def in_a_constant(files: Files, random: Random) -> Edit | None:
    path = random.choice(files.sources)
    text = (files.root / path).read_text("utf-8")
    assignments = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Assign))
    lines = {number for node in assignments for number in _lines_of(node)}
    return _altered("constant", path, text, lines - _function_lines(text), random)


def in_a_test(files: Files, random: Random) -> Edit | None:
    path = random.choice(files.tests)
    text = (files.root / path).read_text("utf-8")
    return _altered("test", path, text, set(range(1, text.count("\n"))), random)


def in_data(files: Files, random: Random) -> Edit | None:
    if not files.data:
        return None
    path = random.choice(files.data)
    data = (files.root / path).read_bytes()
    at = random.randint(0, len(data))
    return Edit("data", path, data[:at] + b"z" + data[at + 1 :])


def in_settings(files: Files, random: Random) -> Edit:
    return Edit("settings", "pytest.ini", f"[pytest]\n{random.choice(SETTINGS)}\n".encode())


def deletion(files: Files, random: Random) -> Edit | None:
    """Deletes a file, or a statement or a whole definition."""
    if random.random() < 0.3:
        return Edit("deletion", random.choice(files.sources + files.tests + files.data), None)
    path = random.choice(files.sources)
    text = (files.root / path).read_text("utf-8")
    bodies = (getattr(node, "body", None) for node in ast.walk(ast.parse(text)))
    statements = [item for body in bodies if isinstance(body, list) and body[1:] for item in body]
    if not statements:
        return None
    gone = _lines_of(random.choice(statements))
    kept = [line for number, line in enumerate(text.split("\n"), 1) if number not in gone]
    return Edit("deletion", path, "\n".join(kept).encode())


KINDS: dict[Callable[[Files, Random], Edit | None], int] = {
    in_a_function: 9,
    in_a_constant: 3,
    in_data: 3,
    deletion: 3,
    in_a_test: 1,
    in_settings: 1,
}


def draw(files: Files, random: Random) -> Edit:
    (kind,) = random.choices(list(KINDS), list(KINDS.values()))
    for _ in range(100):
        if edit := kind(files, random):
            return edit
    return draw(files, random)


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _function_lines(text: str) -> set[int]:
    """Gives the lines of functions' bodies, less docstrings and the heads of `while` loops."""
    lines: set[int] = set()
    nodes = list(ast.walk(ast.parse(text)))
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            body = node.body[bool(ast.get_docstring(node)) :]
            lines.update(number for statement in body for number in _lines_of(statement))
    return lines - {node.lineno for node in nodes if isinstance(node, ast.While)}


def _altered(kind: str, path: str, text: str, numbers: set[int], random: Random) -> Edit | None:
    lines = text.split("\n")
    choices = []
    for number in sorted(numbers):
        line = lines[number - 1]
        if not line.lstrip().startswith("#"):
            choices += [(number, line.replace(old, new, 1)) for old, new in SWAPS.items()]
            choices.append((number, LITERAL.sub(_other_literal, line, count=1)))
    choices = [(number, line) for number, line in choices if line != lines[number - 1]]
    if not choices:
        return None
    number, lines[number - 1] = random.choice(choices)
    return Edit(kind, path, "\n".join(lines).encode())


def _other_literal(match: re.Match[str]) -> str:
    return str(int(match[0]) + 1) if match[0].isdigit() else f"{match[0]}z"

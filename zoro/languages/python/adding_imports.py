"""Adds an import to a file."""

from itertools import takewhile
from typing import TYPE_CHECKING

from ast_grep_py import SgNode

from zoro.core.diff import edits_between
from zoro.core.finding import Edit
from zoro.languages.python.scopes import span
from zoro.languages.python.syntax import IMPORTS, is_docstring, operands

if TYPE_CHECKING:
    from zoro.languages.language import Code

MAX_SETUP_LENGTH = 500  # of a statement between imports; libcst can crash on what nests deeply


def import_edits(source: "Code", statement: str, first_use: SgNode) -> tuple[Edit, ...] | None:
    """Puts the statement after the opening imports. It returns None if libcst cannot read them."""
    import libcst

    head = "".join(f"{line}\n" for line in source.lines[: _head_length(source, first_use)])
    try:
        module = libcst.parse_module(head)
    except libcst.ParserSyntaxError:
        return None
    extended = module.with_changes(
        body=[*module.body, libcst.parse_statement(statement)], has_trailing_newline=True
    )
    return tuple(edits_between(module.code if head else "", extended.code))


def _head_length(source: "Code", first_use: SgNode) -> int:
    """Counts the lines up to the last opening import, else the docstring, else the header."""
    statements = operands(source.tree)
    opening = list(
        takewhile(lambda node: span(node)[1] < span(first_use)[0] and _is_opening(node), statements)
    )
    for index in reversed(range(len(opening))):
        last_line = opening[index].range().end.line
        is_anchor = opening[index].kind() in IMPORTS or (
            index == 0 and is_docstring(opening[index])
        )
        if is_anchor and statements[index + 1].range().start.line > last_line:
            return last_line + 1
    above = source.lines[: statements[0].range().start.line]
    ends = [number for number, line in enumerate(above, start=1) if _ends_header(line, number)]
    return max(ends, default=0)


def _is_opening(node: SgNode) -> bool:
    return node.kind() in IMPORTS or is_docstring(node) or len(node.text()) <= MAX_SETUP_LENGTH


def _ends_header(line: str, number: int) -> bool:
    return not line.strip() or (number <= 2 and (line.startswith("#!") or "coding" in line))

"""Which parts of a test never run, run only sometimes, or have their failures swallowed."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from zoro.plugins.syntax import field_text, nodes, parts

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

_BLOCKS = ("block", "statement_block", "statement_list")
_IN_GO = ("if_statement", "for_statement", "return_statement", "continue_statement")
_IN_JAVA = (*_IN_GO, "while_statement", "try_statement")
_STATEMENTS = {"go": _IN_GO, "java": _IN_JAVA}
_CATCHES_FAILURES = r"\b(?:AssertionError|Throwable|(?:Base)?Exception(?! \w+$))\b"  # not Java's


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    @classmethod
    def of(cls, node: SgNode) -> Self:
        where = node.range()
        return cls(where.start.index, where.end.index)

    def __contains__(self, other: Span) -> bool:
        return self.start <= other.start and other.end <= self.end


def zones(function: SgNode, language: str) -> list[tuple[Span, bool]]:
    """Gives the spans that may not run, each with whether a failure there is lost for certain."""
    kinds = _STATEMENTS.get(language, (*_IN_JAVA, "with_statement"))
    return [zone for statement in nodes(function, *kinds) for zone in _zones(statement)]


def _zones(statement: SgNode) -> Iterator[tuple[Span, bool]]:
    body = statement.field("body") or statement.field("consequence")
    if not body:
        yield from _after_exit(statement)
    elif statement.kind() == "if_statement":
        is_never = re.fullmatch(
            r"\(?(?:[Ff]alse|0)(?: (?:and|&&) .*)?\)?", field_text(statement, "condition")
        )
        if is_never or not statement.field("alternative"):
            yield Span.of(body), bool(is_never)
    elif statement.kind() in ("for_statement", "while_statement"):
        over = field_text(statement, "right") or field_text(statement, "condition")
        if re.fullmatch(r"\[\]|\(\)|range\(0\)|False|\(false\)", over):
            yield Span.of(body), True
    elif statement.kind() == "with_statement":
        if re.search(rf"suppress\(.*{_CATCHES_FAILURES}", parts(statement)[0].text()):
            yield Span.of(body), True
    elif any(map(_swallows, parts(statement))):
        yield Span.of(body), True


def _after_exit(statement: SgNode) -> Iterator[tuple[Span, bool]]:
    end, outer = Span.of(statement).end, statement.ancestors()
    if outer[0].kind() in _BLOCKS:
        yield Span(end, Span.of(outer[0]).end), True
    functions = (
        node for node in outer if re.search(r"func|method|lambda|^for|^while", node.kind())
    )
    if left := next(functions, None):
        yield Span(end, Span.of(left).end), False


def _swallows(handler: SgNode) -> bool:
    if handler.kind() not in ("except_clause", "catch_clause"):
        return False
    *caught, body = parts(handler)
    catches_all = not caught or body.kind() == "statement_block"  # as a script's handlers do
    catches = catches_all or re.search(_CATCHES_FAILURES, caught[0].text())
    code = " ".join(part.text() for part in parts(body))
    passes_on = (
        r"(?i)\b(?:raise|throw|assert\w*|expect|done|reject|next|append|push)\b"
        r"|\bfail\(|\bt\.\w+\(|^[\w.]+ = "
    )
    return bool(catches) and not re.search(passes_on, re.sub(r"""(["'`]).*?\1""", "", code))

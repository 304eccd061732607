"""Reads the `replacement` and `import` of a rule."""

import ast
import re
import sys
from dataclasses import dataclass
from typing import Self

_WORD = r"(?:[^\W\d]|\$)[\w$]*"
_NAME = rf"{_WORD}(?:\.{_WORD})*"
_SCRIPT_IMPORT = re.compile(r"""(?:\bfrom\s*|\brequire\s*\(\s*)["']""")
ARROW = re.compile(rf"\s*({_NAME})\s*(?:->|→)\s*({_NAME})\s*")


def languages_of_import(statement: str) -> list[str]:
    return ["javascript", "typescript"] if _SCRIPT_IMPORT.search(statement) else ["python"]


@dataclass(frozen=True)
class Replacement:
    old: str
    new: str  # as the fix writes it
    target: str  # the full dotted name that `new` stands for
    statement: str | None = None  # the import that binds `new`

    @classmethod
    def parse(cls, replacement: str, statement: str | None) -> Self:
        """Raises ValueError with a sentence for the user."""
        if not (names := ARROW.fullmatch(replacement)):
            raise ValueError("Write `replacement` as `old.name -> new_name`.")
        old, new = names.groups()
        head, dot, rest = new.partition(".")
        if not statement:
            if old == new:
                raise ValueError("`replacement` has the same name on both sides.")
            return cls(
                old, new, new, f"import {head}" if dot and head in sys.stdlib_module_names else None
            )
        if _SCRIPT_IMPORT.search(statement):
            from zoro.languages.javascript.adding_imports import WrittenImport

            return cls(old, new, WrittenImport.of(statement, head).target + dot + rest, statement)
        node = _one_import(statement)
        for alias in node.names:
            if head == (alias.asname or alias.name.partition(".")[0]):
                node.names = [alias]  # the statement's other names would be unused
                if isinstance(node, ast.ImportFrom):
                    origin = "." * node.level + ".".join(filter(None, [node.module, alias.name]))
                else:
                    origin = alias.name if alias.asname else head
                return cls(old, new, origin + dot + rest, ast.unparse(node))
        raise ValueError(f"`{statement}` does not import `{head}`, which the replacement calls.")


def _one_import(statement: str) -> ast.Import | ast.ImportFrom:
    try:
        body = ast.parse(statement.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        body = []
    if len(body) != 1 or not isinstance(body[0], ast.Import | ast.ImportFrom):
        raise ValueError(
            "`import` must be one import statement, such as `from utils.http import make_request`."
        )
    return body[0]

"""Decides whether a name that ruff calls undefined is a mistake."""

from __future__ import annotations

import bisect
import re
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.engine.findings.marks import marked

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro.core.finding import Finding
    from zoro.languages.source import Source

# Python 2 or an interactive shell has these, so code that asks first may use them.
OTHER_BUILTINS = {
    *("basestring", "buffer", "cmp", "execfile", "file", "intern", "long", "raw_input"),
    *("reduce", "reload", "unichr", "unicode", "xrange", "StandardError"),
    *("__IPYTHON__", "display", "get_ipython"),
}
ASKS_WHICH_PYTHON = re.compile(r"(?i)version|py(?:thon)?_?[23]|ipython|jupyter|notebook")
EXPECTS_NAME_ERROR = re.compile(r"(?i:suppress|raises)\w*\([^)]*\bNameError\b")
NAMESPACE = r"(?:(?:globals|locals|vars|dir)\(\w*\)|(?:__)?builtins(?:__|\.__dict__)?)"
LOOKED_UP = re.compile(rf"""["'](\w+)["'] +in +{NAMESPACE}|hasattr\({NAMESPACE}, *["'](\w+)""")
STORED = re.compile(
    rf"""{NAMESPACE}(?:\.(\w+)|\[["'](\w+)["']\]) *=(?!=)|setattr\({NAMESPACE}, *["'](\w+)"""
)
MAKES_NAMES = re.compile(
    r"""(?m)^[^#\n]*?(?:\bglobals\(\)(?:\.update\(|\[(?!["']\w+["']\]).*\] *=(?!=))"""
    r"|\bexec\(.*\.read(?:_text)?\()"
)
# `try: name`, with a handler for NameError.
PROBED = re.compile(r"\btry:\s+(\w+)(?:\(\))? *(?:#.*)?\n\s*except\b[^:\n]*\bNameError")
SUBSCRIPTS = ("subscript", "generic_type")


class UndefinedNames:
    """The second look at one file's F821 findings."""

    def __init__(self, source: Source) -> None:
        self.source = source

    def review(self, finding: Finding) -> Finding | None:
        """Gives None where the code is right, and a doubtful finding where it may be."""
        place = (finding.line or 0, finding.column or 0)
        index = bisect.bisect_right(self._starts, place) - 1
        if index < 0:
            return finding
        node = self._nodes[index]
        if node.kind() == "string":
            return finding if self._is_forward_reference(node, place) else None
        if node.text() in self._stored or _is_guarded(node):
            return None
        if self._makes_names or node.text() in self._probed:
            return marked(finding, doubtful=True)
        return finding

    def _is_forward_reference(self, string: SgNode, place: tuple[int, int]) -> bool:
        """Python never evaluates a string, and only some generics take it for a type's name."""
        line, column = _start(string)
        quoted = string.text()[: place[1] - column] if line == place[0] else ""
        generic = _open_generic(quoted) or _generic_around(string)
        if generic:
            return generic.partition(".")[0] not in self._foreign
        return not re.fullmatch(r"""["'(\s]*\w+\s*,[\w\s,]*["')\s]*""", string.text())  # "n, m"

    @cached_property
    def _nodes(self) -> list[SgNode]:
        return self.source.tree.find_all(any=[{"kind": "identifier"}, {"kind": "string"}])

    @cached_property
    def _starts(self) -> list[tuple[int, int]]:
        return [_start(node) for node in self._nodes]

    @cached_property
    def _foreign(self) -> set[str]:
        """The names that the file imports from outside the standard library."""
        kinds = ("import_statement", "import_from_statement")
        names = set()
        for statement in self.source.tree.find_all(any=[{"kind": kind} for kind in kinds]):
            origin = statement.field("module_name")
            for imported in statement.field_children("name"):
                module = re.split(r"[.\s]", (origin or imported).text())[0]
                if module not in sys.stdlib_module_names and module != "typing_extensions":
                    names.add((imported.field("alias") or imported).text().partition(".")[0])
        return names - _standard_generics()

    @cached_property
    def _stored(self) -> set[str]:
        """The names that the file puts into its namespace, or among the builtins, by hand."""
        text = self.source.text
        names = {"".join(groups) for groups in STORED.findall(text)}
        if "gettext" in text and ".install(" in text:
            names.add("_")
        return names

    @cached_property
    def _probed(self) -> set[str]:
        return set(PROBED.findall(self.source.text))

    @cached_property
    def _makes_names(self) -> bool:
        text = self.source.text
        return ("globals()" in text or "exec(" in text) and bool(MAKES_NAMES.search(text))


def _start(node: SgNode) -> tuple[int, int]:
    start = node.range().start
    return start.line + 1, start.column + 1


def _standard_generics() -> set[str]:
    """A project may pass these on through a module of its own."""
    import typing

    return set(typing.__all__) - {"Annotated", "Literal"}


def _open_generic(text: str) -> str:
    """Gives the name before the last bracket that a text leaves open."""
    opened = []
    for name, bracket in re.findall(r"([\w.]*)([\[\]])", text):
        if bracket == "[":
            opened.append(name)
        elif opened:
            opened.pop()
    return next(filter(None, reversed(opened)), "")


def _generic_around(node: SgNode) -> str:
    subscript = next((outer for outer in node.ancestors() if outer.kind() in SUBSCRIPTS), None)
    return subscript.children()[0].text() if subscript else ""


def _is_guarded(node: SgNode) -> bool:
    """Tells whether the code expects that the name may be missing."""
    name = node.text()
    for guard in _guards(node):
        if EXPECTS_NAME_ERROR.search(guard):
            return True
        if any(name in groups for groups in LOOKED_UP.findall(guard)):
            return True
        if name in OTHER_BUILTINS and (guard == "try" or ASKS_WHICH_PYTHON.search(guard)):
            return True
    return False


def _guards(node: SgNode) -> Iterator[str]:
    """Gives the text of each test or context manager around a node, and `try` for a `try`."""
    for outer in node.ancestors():
        kind = outer.kind()
        if kind == "try_statement" and _catches_everything(outer):
            yield "try"
        elif kind in ("if_statement", "elif_clause", "with_statement"):
            yield outer.children()[1].text()
        elif kind == "conditional_expression":
            yield outer.named_children()[1].text()
        elif kind == "boolean_operator":
            yield outer.children()[0].text()


def _catches_everything(statement: SgNode) -> bool:
    clauses = (child for child in statement.children() if child.kind() == "except_clause")
    return any(re.match(r"except\s*(?::|[^:]*\b(?:Base)?Exception\b)", c.text()) for c in clauses)

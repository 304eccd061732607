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
# These patterns stay strings, since most files need none of them compiled.
ASKS_WHICH_PYTHON = r"(?i)version|py(?:thon)?_?[23]|ipython|jupyter|notebook"
EXPECTS_NAME_ERROR = r"(?i:suppress|raises)\w*\([^)]*\bNameError\b"
NAMESPACE = r"(?:(?:globals|locals|vars|dir)\(\w*\)|(?:__)?builtins(?:__|\.__dict__)?)"
LOOKED_UP = rf"""["'](\w+)["'] +in +{NAMESPACE}|hasattr\({NAMESPACE}, *["'](\w+)"""
STORED = rf"""{NAMESPACE}(?:\.(\w+)|\[["'](\w+)["']\]) *=(?!=)|setattr\({NAMESPACE}, *["'](\w+)"""
MAKES_NAMES = (
    r"""(?m)^[^#\n]*?(?:\bglobals\(\)(?:\.update\(|\[(?!["']\w+["']\]).*\] *=(?!=))"""
    r"|\bexec\(.*\.read(?:_text)?\()"
)
# `try: name`, with a handler for NameError.
PROBED = r"\btry:\s+(\w+)(?:\(\))? *(?:#.*)?\n\s*except\b[^:\n]*\bNameError"
# These take no type as an argument, so what follows them in brackets is a size.
SCALARS = {"bool", "bytes", "complex", "float", "int", "str"}
SHAPE = r"""(?s)["'\s]*(?:\[.*|\(?\s*\w+\s*,.*)"""  # "[n]" or "n, m"
SUBSCRIPTS = ("subscript", "generic_type")


class UndefinedNames:
    """The second look at one file's F821 findings."""

    def __init__(self, source: Source) -> None:
        self.source = source
        # By the indexes that lead to their parent from the root.
        self._children: dict[tuple[int, ...], list[SgNode]] = {}

    def review(self, finding: Finding) -> Finding | None:
        """Gives None where the code is right, and a doubtful finding where it may be."""
        place = (finding.line or 0, finding.column or 0)
        if not (node := self._name_or_string_at(place)):
            return finding
        if node.kind() == "string":
            if not self._is_forward_reference(node, place):
                return None
            is_doubtful = _may_be_size(finding.message.split("`")[1], node.text())
            return marked(finding, doubtful=True) if is_doubtful else finding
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
            return generic not in SCALARS and generic.partition(".")[0] not in self._foreign
        return not re.fullmatch(SHAPE, string.text())

    def _name_or_string_at(self, place: tuple[int, int]) -> SgNode | None:
        node, found = self.source.tree, None
        route: tuple[int, ...] = ()
        while True:
            if route not in self._children:
                self._children[route] = node.children()
            index = bisect.bisect_right(self._children[route], place, key=_start) - 1
            if index < 0:
                return found
            node, route = self._children[route][index], (*route, index)
            if node.kind() in ("identifier", "string"):
                found = node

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
        stored = re.findall(STORED, text) if _names_a_namespace(text) else []
        names = {"".join(groups) for groups in stored}
        if "gettext" in text and ".install(" in text:
            names.add("_")
        return names

    @cached_property
    def _probed(self) -> set[str]:
        text = self.source.text
        return set(re.findall(PROBED, text)) if "NameError" in text else set()

    @cached_property
    def _makes_names(self) -> bool:
        text = self.source.text
        return ("globals()" in text or "exec(" in text) and bool(re.search(MAKES_NAMES, text))


def _names_a_namespace(text: str) -> bool:
    return any(word in text for word in ("globals(", "locals(", "vars(", "dir(", "builtins"))


def _start(node: SgNode) -> tuple[int, int]:
    start = node.range().start
    return start.line + 1, start.column + 1


def _may_be_size(name: str, string: str) -> bool:
    """A type has a word with a capital for its name, or comes from a module."""
    if name in sys.stdlib_module_names or re.search(rf"\b{re.escape(name)}[.\[]", string):
        return False
    return len(name) <= 2 or not name.lstrip("_")[:1].isupper()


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
        if "NameError" in guard and re.search(EXPECTS_NAME_ERROR, guard):
            return True
        looked_up = re.findall(LOOKED_UP, guard) if _names_a_namespace(guard) else []
        if any(name in groups for groups in looked_up):
            return True
        if name in OTHER_BUILTINS and (guard == "try" or re.search(ASKS_WHICH_PYTHON, guard)):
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

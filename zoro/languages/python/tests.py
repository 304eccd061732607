"""The tests of a Python file, as pytest and unittest find them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.language import DefinedTest

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

_NOT_A_TEST = r"@[\w.]*(?:fixture|property|route)\b"


def outer_functions(root: SgNode) -> Iterator[tuple[str, SgNode]]:
    """Yields the name and the decorated node of each function that lies in no other."""
    for function in root.find_all(kind="function_definition"):
        outer, name = function.ancestors(), function.field("name")
        if name and all(node.kind() != "function_definition" for node in outer):
            yield name.text(), outer[0] if outer[0].kind() == "decorated_definition" else function


def is_test(name: str, function: SgNode) -> bool:
    is_other = any(re.match(_NOT_A_TEST, part.text()) for part in function.children())
    return name.startswith("test") and not is_other


def defined_tests(root: SgNode) -> Iterator[DefinedTest]:
    for name, function in outer_functions(root):
        if is_test(name, function):
            classes = (node for node in function.ancestors() if node.kind() == "class_definition")
            owners = [owner.text() for node in classes if (owner := node.field("name"))]
            yield DefinedTest((*reversed(owners), name), function)

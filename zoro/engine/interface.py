"""The names that a Python module offers to other files."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

CONSTRUCTORS = ("__init__", "__new__")
BLOCKS = ("module", "block", "decorated_definition")
IMPORTED = "import "  # how the shape of a name starts that the module merely imports
EVERYTHING = "*"

Member = tuple[str, str]  # a name, and the shape that its users rely on


def members(node: SgNode, owner: str = "") -> Iterator[Member]:
    """What a module or a class offers. Function bodies offer nothing."""
    kind = node.kind()
    if kind in ("function_definition", "class_definition"):
        name = _text(node.field("name"))
        decorators = "".join(
            _text(other) for other in node.prev_all() if other.kind() == "decorator"
        )
        shape = decorators + _text(node.field("parameters") or node.field("superclasses"))
        yield (owner if name in CONSTRUCTORS else name), f"{owner}.{name}{shape}"
        if kind == "class_definition" and (body := node.field("body")):
            yield from members(body, name)
    elif kind == "assignment" and (target := node.field("left")):
        value = node.field("right")
        alias = _text(value) if value and value.kind() in ("identifier", "attribute") else ""
        for name in re.findall(r"\w+", target.text()):
            yield from (
                (user, f"{owner}.{name}={alias}") for user in (name, owner) if user
            )  # a field is an argument
    elif kind in ("import_statement", "import_from_statement"):
        origin = _text(node.field("module_name"))
        for imported in node.field_children("name"):
            yield _text(imported.field("alias") or imported).partition(".")[0], IMPORTED + origin
        if node.find(kind="wildcard_import"):
            yield EVERYTHING, IMPORTED + origin
    elif kind in BLOCKS or kind.endswith(("_statement", "_clause")):
        for child in node.children():
            yield from members(child, owner)


def _text(node: SgNode | None) -> str:
    return "".join(node.text().split()) if node else ""

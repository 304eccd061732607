"""The names that a Python module offers to other files."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

CONSTRUCTORS = ("__init__", "__new__")
BLOCKS = ("module", "block", "decorated_definition")
BEFORE_DEFINITION = r"\n\n(?=def |async def |class |@)"
IMPORTED = "import "  # how the shape of a name starts that the module merely imports
EVERYTHING = "*"

Member = tuple[str, str]  # a name, and the shape that its users rely on


def lost_members(old: str, new: str) -> set[Member]:
    """Returns what one text of a module offers and the next does not.

    A class that gained a constructor or a required field counts, since it has lost the old call.
    """
    old_parts, new_parts = re.split(BEFORE_DEFINITION, old), re.split(BEFORE_DEFINITION, new)
    unchanged = {part.strip() for part in old_parts} & {part.strip() for part in new_parts}
    earlier, later = _members_of(old_parts, unchanged), _members_of(new_parts, unchanged)
    lost = earlier - later
    known = {name for name, _ in earlier}
    for name, shape in later - earlier:
        if name in known and shape.startswith(f"{name}.__"):
            lost.add((name, shape))
    return lost


def _members_of(parts: list[str], unchanged: set[str]) -> set[Member]:
    """Parses only the top-level parts that differ."""
    from ast_grep_py import SgRoot

    text = "\n".join(part for part in parts if part.strip() not in unchanged)
    return set(_members(SgRoot(text, "python").root()))


def _members(node: SgNode, owner: str = "") -> Iterator[Member]:
    """Yields what a module or a class offers. A function's body offers nothing."""
    kind = node.kind()
    if kind in ("function_definition", "class_definition"):
        name = _text(node.field("name"))
        shape = _decorators(node) + _text(node.field("parameters") or node.field("superclasses"))
        yield (owner if name in CONSTRUCTORS else name), f"{owner}.{name}{shape}"
        if kind == "class_definition" and (body := node.field("body")):
            yield from _members(body, name)
    elif kind == "assignment":
        yield from _assigned(node, owner)
    elif kind in ("import_statement", "import_from_statement"):
        origin = _text(node.field("module_name"))
        for imported in node.field_children("name"):
            yield _text(imported.field("alias") or imported).partition(".")[0], IMPORTED + origin
        if node.find(kind="wildcard_import"):
            yield EVERYTHING, IMPORTED + origin
    elif kind in BLOCKS or kind.endswith(("_statement", "_clause")):
        for child in node.children():
            yield from _members(child, owner)


def _decorators(definition: SgNode) -> str:
    parent = definition.parent()
    if not parent or parent.kind() != "decorated_definition":
        return ""
    return "".join(_text(child) for child in parent.children() if child.kind() == "decorator")


def _assigned(assignment: SgNode, owner: str) -> Iterator[Member]:
    target, value = assignment.field("left"), assignment.field("right")
    alias = _text(value) if value and value.kind() in ("identifier", "attribute") else ""
    for name in re.findall(r"\w+", target.text() if target else ""):
        yield name, f"{owner}.{name}={alias}"
        if owner:  # A field may be an argument of its class.
            yield owner, f"{owner}.{name}={alias}"
        if owner and not value:
            yield owner, f"{owner}.__init__ needs {name}"


def _text(node: SgNode | None) -> str:
    return "".join(node.text().split()) if node else ""

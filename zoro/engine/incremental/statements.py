"""A Python module as other modules see it: its top-level statements, less functions' bodies.

ty infers no return types, so a body shows outside only by `global` and by attributes that it sets.
"""

from __future__ import annotations

import re
import unicodedata
from typing import TYPE_CHECKING, NamedTuple

from zoro.core.digest import digest
from zoro.languages.paths import module_name
from zoro.languages.python import LANGUAGE as PYTHON
from zoro.languages.python.imports import imported_names

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ast_grep_py import SgNode

    from zoro.languages.source import Source

# What a statement may bind besides names.
OWN_NAMES = "<own>"  # all that its module binds, since it may end the module early, say
STARRED = "*"  # names that the module's text does not show
IMPORTS = ("import_statement", "import_from_statement")
DEFINITIONS = ("function_definition", "class_definition", "decorated_definition")
ASSIGNMENTS = ("assignment", "augmented_assignment")
BINDERS = (*ASSIGNMENTS, "for_statement", "for_in_clause", "as_pattern_target")
_COLLECTION = re.compile(r"\b(\w++) *=[\s(\\]*(?:[\[{]|(?:list|set|dict)\()")


class UnboundedError(Exception):
    """Any file may be affected."""


class Statement(NamedTuple):
    shape: str  # a hash of what other modules can see of it
    binds: frozenset[str]
    mentions: frozenset[str] = frozenset()


def words(text: str) -> frozenset[str]:
    """Gives them as Python compares names."""
    return frozenset(re.findall(r"\w+", unicodedata.normalize("NFKC", text)))


def is_utf8(source: Source) -> bool:
    data = source.data
    return data.isascii() or data.decode(source.encoding, "replace").encode() == data


def statements(source: Source) -> list[Statement]:
    """Raises UnboundedError for a module that cannot be read or parsed."""
    # Each parser recovers from a flaw in a way of its own.
    if source.is_binary or PYTHON.is_rejected(source.text) or source.tree.find(kind="ERROR"):
        raise UnboundedError
    try:
        found = list(_of_block(source.tree, ""))
    except RecursionError:
        raise UnboundedError from None
    if source.path.rpartition("/")[2].startswith("__init__."):
        found += _loaded_submodules(source)
    return _filling_collections(found, source)


def _filling_collections(found: list[Statement], source: Source) -> list[Statement]:
    """After `items = []`, ty takes the type of the items from the statements that use the list."""
    bound = frozenset().union(*(each.binds for each in found))
    collections = bound & words(" ".join(_COLLECTION.findall(source.text)))
    return [each._replace(binds=each.binds | (each.mentions & collections)) for each in found]


def _of_block(block: SgNode, context: str) -> Iterator[Statement]:
    for node in _code_in(block):
        if node.kind() in IMPORTS:
            yield from _of_import(node, context)
        elif node.kind() in ("if_statement", "try_statement"):
            yield from _of_branches(node, context)
        elif node.kind() in DEFINITIONS:
            shape = " ".join(_visible(node))
            yield Statement(digest(context, shape), _defined(node, shape), words(shape))
        elif node.kind() != "pass_statement":
            yield from _of_other(node, context)


def _of_import(node: SgNode, context: str) -> Iterator[Statement]:
    origin = module.text() if (module := node.field("module_name")) else ""
    if node.find(kind="wildcard_import"):
        yield Statement(digest(context, origin), frozenset([STARRED]), words(origin))
    for name in node.field_children("name"):
        bound = (name.field("alias") or name).text().partition(".")[0]
        text = f"{origin} import {name.text()}"
        yield Statement(digest(context, text), words(bound), words(text))


def _loaded_submodules(package: Source) -> Iterator[Statement]:
    """A submodule that a package imports becomes one of its attributes."""
    own = re.escape(module_name(package.path, "__init__"))
    below = re.compile(rf"(?:^|\b{own})\.(\w+)")
    names = {found for name, _ in imported_names(package.text) for found in below.findall(name)}
    return (Statement(digest("submodule", name), words(name)) for name in sorted(names))


def _of_branches(node: SgNode, context: str) -> Iterator[Statement]:
    """Gives each inner statement by itself, and one for the conditions, which decide them all."""
    blocks, heads = [], []
    for child in node.children():
        for part in child.children() if child.kind().endswith("_clause") else [child]:
            if part.kind() == "block":
                blocks.append(part)
            elif part.kind() != "comment":
                heads.append(part.text())
    head = " ".join(heads)
    inner = [
        statement
        for number, block in enumerate(blocks)
        for statement in _of_block(block, digest(context, head, number))
    ]
    own = words(head) if re.search(r":=|\bas\b", head) else frozenset()
    yield Statement(digest(context, head), own.union(*(each.binds for each in inner)), words(head))
    yield from inner


def _of_other(node: SgNode, context: str) -> Iterator[Statement]:
    text, first = node.text(), node.children()[0]
    shape, mentions = digest(context, text), words(text)
    if "__all__" in mentions:  # Which names it lists does not depend on what they stand for.
        mentions = words(re.sub(r"""["']\w+["']""", "", text))
    if "__all__" in mentions or ":=" in text or first.kind() not in (*ASSIGNMENTS, "call"):
        yield Statement(shape, mentions | {OWN_NAMES}, mentions)
    elif first.kind() == "call":
        # The callee may never return, while an argument can only end up in a collection.
        callee = first.field("function") or first
        yield Statement(shape, frozenset([OWN_NAMES]), words(callee.text()))
        yield Statement(shape, frozenset(), mentions)
    else:
        yield Statement(shape, words(" ".join(_targets(node))), mentions)


def _defined(definition: SgNode, shape: str) -> frozenset[str]:
    name = (definition.field("definition") or definition).field("name") or definition
    declared = [node.text() for node in definition.find_all(kind="global_statement")]
    assigned = re.findall(r"\b(\w++)\s*:=", shape)
    return words(" ".join([name.text(), *declared, *assigned])) - {"global"}


def _visible(node: SgNode) -> Iterator[str]:
    """Yields the parts of a definition that other modules can depend on."""
    if node.kind() == "function_definition":
        body = node.field("body") or node
        if body.find(kind="global_statement") or any("." in each for each in _targets(body)):
            yield node.text()
        else:
            yield from (part.text() for part in _code_in(node) if part.kind() != "block")
            yield "yields" if body.find(kind="yield") else "returns"
    elif node.kind() in (*DEFINITIONS, "block"):
        yield "{"
        for part in _code_in(node):
            yield from _visible(part)
        yield "}"
    else:
        yield node.text() + ";"


def _targets(node: SgNode) -> Iterator[str]:
    for binder in node.find_all(any=[{"kind": kind} for kind in BINDERS]):
        yield (binder.field("left") or binder).text()


def _code_in(node: SgNode) -> Iterable[SgNode]:
    """Gives its children, less comments and docstrings."""
    return (
        child
        for child in node.children()
        if child.kind() not in ("comment", ";", "line_continuation") and not _is_docstring(child)
    )


def _is_docstring(node: SgNode) -> bool:
    is_statement = node.kind() == "expression_statement"
    return is_statement and [part.kind() for part in node.children()] == ["string"]

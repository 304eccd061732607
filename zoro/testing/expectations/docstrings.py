"""Puts the old doctests of a Python module into its new code."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from zoro.languages.source import Source

EXAMPLE = re.compile(r"^[ \t]*>>>.*(?:\n(?![ \t]*(?:>>>|$)).*)*", re.MULTILINE)
OWNERS = ("function_definition", "class_definition")


def with_old_doctests(old: Source, new: Source) -> Source | None:
    """Gives None where every old example is still there, or has gone with its function."""
    if old.language != "python" or ">>>" not in old.text:
        return None
    earlier = dict(_first_statements(old.tree))
    edits = []
    for owner, statement in _first_statements(new.tree):
        docstring = _docstring(earlier.get(owner))
        if _examples(docstring) <= _examples(_docstring(statement)):
            continue
        indent = new.line(statement.range().start.line + 1)[: statement.range().start.column]
        if _docstring(statement):
            edits.append(statement.replace(docstring))
        elif not indent.strip():
            edits.append(statement.replace(f"{docstring}\n{indent}{statement.text()}"))
    if not edits:
        return None
    leading = new.text[: new.tree.range().start.index]
    return new.rewritten(leading + new.tree.commit_edits(edits))


def _first_statements(root: SgNode) -> Iterator[tuple[tuple[str, ...], SgNode]]:
    """Yields that of the module and of each definition, with the names that lead to it."""
    for owner in (root, *root.find_all(any=[{"kind": kind} for kind in OWNERS])):
        body = owner.field("body") or owner
        around = (node.field("name") for node in (owner, *owner.ancestors()))
        statements = [node for node in body.named_children() if node.kind() != "comment"]
        if statements:
            yield tuple(name.text() for name in around if name), statements[0]


def _docstring(statement: SgNode | None) -> str:
    if not statement or statement.kind() != "expression_statement":
        return ""
    kinds = [node.kind() for node in statement.named_children()]
    return statement.text() if kinds == ["string"] else ""


def _examples(docstring: str) -> set[tuple[str, ...]]:
    text = re.sub(r"""^\w*("{3}|'{3})|("{3}|'{3})$""", "", docstring)
    return {tuple(example.split()) for example in EXAMPLE.findall(text)}

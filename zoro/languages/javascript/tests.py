"""The tests of a script, written as Jest, Vitest, Mocha and `node:test` take them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.language import DefinedTest

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

_CALLEE = (
    r"(?s)(?:\w+\.)?[xf]?(it|test|specify|describe|suite|context)"
    r"(?:\.(?!before|after|step|extend|mock\b)\w+)*(?:[(`].*)?"
)


def title_of(node: SgNode) -> str:
    """Returns the title of a call such as `test("title", () => …)`, or "" for any other node."""
    callee = node.field("function") if node.kind() == "call_expression" else None
    listed = node.field("arguments") if callee else None
    if not callee or not listed or not re.fullmatch(_CALLEE, callee.text()):
        return ""
    arguments = [child for child in listed.named_children() if child.kind() != "comment"]
    has_body = any("function" in argument.kind() for argument in arguments[1:])
    return arguments[0].text().strip("\"'`") if has_body else ""


def is_suite(call: SgNode) -> bool:
    """Tells whether a call that has a title only groups tests."""
    return bool(re.match(r"[\w.]*(?:describe|suite|context)", call.text()[:40]))


def defined_tests(root: SgNode) -> Iterator[DefinedTest]:
    for call in root.find_all(kind="call_expression"):
        if (title := title_of(call)) and not is_suite(call):
            outer = filter(None, map(title_of, reversed(call.ancestors())))
            yield DefinedTest((*outer, title), call)

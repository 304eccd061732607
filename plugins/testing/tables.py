"""The tables of cases that a test is parametrized with, or loops over."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from zoro.plugins.syntax import field_text, parts
from zoro.plugins.testing.values import canonical

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

_SEQUENCES = ("list", "tuple", "array")


class Table(NamedTuple):
    heading: str  # the code that names its columns
    node: SgNode

    @property
    def rows(self) -> list[SgNode]:
        return parts(self.node) if self.node.kind() in _SEQUENCES else []

    def cells(self, row: SgNode) -> dict[str, str]:
        """The canonical values of a row, by column."""
        if row.kind() == "object":
            return {field_text(pair, "key") or pair.text(): canonical(field_text(pair, "value")) for pair in parts(row)}
        columns = re.findall(r"(\w+)(?:\s*:[^,]*)?", self.heading)  # less their types
        values = parts(row if row.kind() in _SEQUENCES else row.field("arguments"))  # the last is `pytest.param`
        return {column: canonical(value.text()) for column, value in zip(columns, values, strict=False)}


def read_tables(calls: list[SgNode], loops: list[SgNode], parameters: str) -> Iterator[Table]:
    """`parameters` are those of the test's own function."""
    for call in calls:
        callee, arguments = field_text(call, "function"), parts(call.field("arguments"))
        if callee.endswith("parametrize") and len(arguments) > 1:
            yield Table(arguments[0].text(), arguments[1])
        elif callee.endswith((".each", ".expand")) and arguments:
            yield Table(re.sub(r"^\(\s*self\b", "", parameters), arguments[0])
    for loop in loops:
        if table := loop.field("right"):
            yield Table(field_text(loop, "left"), table)

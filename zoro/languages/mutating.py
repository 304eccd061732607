"""Chooses one small fault for a line: in an operator, a condition or a constant."""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from ast_grep_py import SgNode

from zoro.core.finding import Edit

COMPARISONS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
ARITHMETIC = {"+": "-", "-": "+", "*": "/", "/": "*", "%": "*", "**": "*", "<<": ">>", ">>": "<<"}
# No test is expected to notice what is given to these functions, or put under these names.
DULL_CALL = re.compile(
    r"(?i)(^|[._])(log|logger|logging|console|warnings)(\(.*\))?\??\.\w+$"
    r"|(^|(?<!math)(?<!np)\.)_?(log|debug|warn|print|pprint|echo|secho|sleep|n?gettext|_)$"
    r"|(Error|Exception|Warning)$|\bstderr\.write$"
)
DULL_NAME = re.compile(
    r"(?i:(^|[._])(msg|message|help|help_text|description|reason|timeout|stacklevel|maxsize)$)"
    r"|[a-z](Message|Timeout)$|^__\w+__$"
)
SENTENCE = re.compile(r"\w[,:.!?]? +[\w{$%'\"]")


class Kind(IntEnum):
    """Of several faults for one line, that of the first kind is taken."""

    COMPARISON = 1
    LOGIC = 2
    ARITHMETIC = 3
    CONDITION = 4
    CONSTANT = 5
    TEXT = 6


class Fault(NamedTuple):
    kind: Kind
    node: SgNode
    text: str


class Mutator:
    """A language's subclass names its nodes, and says which of them are dull."""

    operators: Mapping[Kind, Mapping[str, str]]
    operations: tuple[str, ...]  # the kinds of node that have an operator
    conditionals: tuple[str, ...]  # and those that have a condition
    numbers: tuple[str, ...]
    strings: tuple[str, ...]
    booleans: Mapping[str, str]  # by the kind of node, its opposite

    def is_dull(self, node: SgNode, child: SgNode) -> bool:
        """Tells whether this child of a node is logging, a message or an annotation."""
        raise NotImplementedError

    def condition_of(self, node: SgNode) -> SgNode | None:
        raise NotImplementedError

    def negated(self, condition: SgNode) -> str:
        raise NotImplementedError

    def edits(self, root: SgNode, lines: Collection[int]) -> list[Edit]:
        """Gives at most one edit for each of the lines, which moves no other line."""
        kinds = (*self.operations, *self.conditionals, *self.numbers, "string", *self.booleans)
        best: dict[int, Fault] = {}
        for node in root.find_all(any=[{"kind": kind} for kind in kinds]):
            for fault in self._faults(node):
                span = fault.node.range()
                line = span.start.line + 1
                is_better = line not in best or fault.kind < best[line].kind
                fits = line in lines and span.start.line == span.end.line
                if fits and is_better and not self._lies_in_dull_code(fault.node):
                    best[line] = fault
        return [_edit(best[line]) for line in sorted(best)]

    def _faults(self, node: SgNode) -> Iterator[Fault]:
        kind, text = node.kind(), node.text()
        if kind in self.operations:
            yield from self.other_operators(node)
        elif kind in self.conditionals:
            if condition := self.condition_of(node):
                yield Fault(Kind.CONDITION, condition, self.negated(condition))
        elif kind in self.booleans:
            yield Fault(Kind.CONSTANT, node, self.booleans[kind])
        elif kind in self.numbers:
            if other := _next_number(text):
                yield Fault(Kind.CONSTANT, node, other)
        elif not SENTENCE.search(text) and (opening := re.match(r"\w*(['\"])", text)):
            other = f"{opening[0]}XX{opening[1]}"
            if other != text:
                yield Fault(Kind.TEXT, node, other)

    def other_operators(self, node: SgNode) -> Iterator[Fault]:
        children = node.children()
        # Any other operator on text only raises, which says nothing of the tests.
        joins_text = any(child.kind() in self.strings for child in children)
        for operator in (child for child in children if not child.is_named()):
            for kind, others in self.operators.items():
                if operator.kind() in others and not (joins_text and kind == Kind.ARITHMETIC):
                    yield Fault(kind, operator, others[operator.kind()])

    def _lies_in_dull_code(self, node: SgNode) -> bool:
        chain = [node, *node.ancestors()]
        return any(map(self.is_dull, chain[1:], chain))


def is_field(node: SgNode, name: str, child: SgNode) -> bool:
    return any(each.range() == child.range() for each in node.field_children(name))


def field_text(node: SgNode, name: str) -> str:
    field = node.field(name)
    return field.text() if field else ""


def _next_number(text: str) -> str | None:
    for parse in (lambda digits: int(digits, 0), float):
        try:
            number = parse(text)
        except ValueError:
            continue
        return str(number + 1) if number + 1 != number else None
    return None


def _edit(fault: Fault) -> Edit:
    start, end = fault.node.range().start, fault.node.range().end
    return Edit(start.line + 1, start.column + 1, end.line + 1, end.column + 1, fault.text)

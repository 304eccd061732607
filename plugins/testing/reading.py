"""The tests of a file."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.javascript.tests import is_suite, title_of
from zoro.languages.python.tests import is_test, outer_functions
from zoro.plugins.syntax import field_text, nodes, parts
from zoro.plugins.testing.assertions import Assertion, Strength, read_assertions
from zoro.plugins.testing.flow import Flow, Span
from zoro.plugins.testing.values import canonical

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Source

_PYTHON_SKIP = (
    r"^@[\w.]*(?i:skip|xfail|expectedFailure)"
    r"|^(?:pytest\.)?(?:skip|xfail|importorskip)\(|^self\.skipTest\("
    r"|^(?:unittest\.)?SkipTest\(|^(?:pytestmark|marks)\s*=(?s:.*)(?:skip|xfail)"
    r"|^__test__\s*=\s*False"
)
_SCRIPT_SKIP = (
    r"^(?:\w+\.)*(?:[xf](?:it|test|describe)|(?:it|test|describe|suite|context|this|t|ctx)"
    r"(?:\.\w+)*\.(?:skip|skipIf|runIf|only|todo|failing|fails|fixme))$|^(?:skip|todo|only):"
)


@dataclass(frozen=True, eq=False)
class SuitePart:
    """A test, or something that tests rely on: a suite, a fixture or a helper."""

    file: SuiteFile
    node: SgNode
    name: str
    is_test: bool

    @cached_property
    def text(self) -> str:
        return self.node.text()

    @cached_property
    def span(self) -> Span:
        return Span.of(self.node)

    @property
    def header(self) -> SgNode:
        """Where a problem with the whole of it is shown."""
        return (self.node.field("definition") or self.node).field("name") or parts(self.node)[0]

    @cached_property
    def full_name(self) -> str:
        outer = (
            field_text(node, "name") or title_of(node) for node in reversed(self.node.ancestors())
        )
        return " > ".join([*filter(None, outer), self.name])

    @cached_property
    def calls(self) -> list[SgNode]:
        """Calls and assert statements, less those of the tests inside."""
        if self.file.is_python:
            return nodes(self.node, "call", "assert_statement")
        calls = nodes(self.node, "call_expression")
        inner = {
            Span.of(call)
            for test in calls[1:]
            if title_of(test)
            for call in nodes(test, "call_expression")
        }
        return [call for call in calls if Span.of(call) not in inner]

    def assertions(self, helpers: frozenset[str]) -> Iterator[Assertion]:
        """Those that can fail the test."""
        flow = Flow.of(self.node)
        for assertion in (found for call in self.calls for found in read_assertions(call, helpers)):
            span = Span.of(assertion.node)
            if assertion.strength > Strength.VACUOUS and not any(
                span in zone for zone in flow.dead
            ):
                yield replace(assertion, conditions=sum(span in zone for zone in flow.conditional))

    def value_of(self, name: str) -> SgNode | None:
        """What it gives to a name that it sets only once."""
        values = [
            value
            for value in self.file.bindings.get(name, ())
            if value and Span.of(value) in self.span
        ]
        return values[0] if len(values) == 1 else None

    @property
    def skips(self) -> list[SgNode]:
        """The marks and calls that keep it, or with `only` its neighbours, from counting."""
        return [skip for skip, scope in self.file.skips if self.span in scope]

    @cached_property
    def tables(self) -> list[SgNode]:
        """What it is parametrized with, or loops over."""
        return [self.file.resolved(table) for table in _tables(self)]

    @cached_property
    def cases(self) -> list[str]:
        """The rows of the tables that it runs over."""
        listed = (table for table in self.tables if table.kind() in ("list", "tuple", "array"))
        return [canonical(row.text()) for table in listed for row in parts(table)]

    @property
    def is_collected(self) -> bool:
        """Returns False where pytest would pass it over for the name of its file or class.

        A mixin's tests run elsewhere.
        """
        if not self.file.is_python:
            return True
        owner = next(
            (node for node in self.node.ancestors() if node.kind() == "class_definition"), None
        )
        name = field_text(owner, "name") if owner else "Test"
        if re.search("Mixin|Base", name) or (owner and self.file.source.text.count(name) > 1):
            return True
        is_named = re.search(r"(?:^|/)test[^/]*$|_tests?\.py$", self.file.source.path)
        return bool(
            is_named and (name.startswith("Test") or (owner and owner.field("superclasses")))
        )


@dataclass(frozen=True, eq=False)
class SuiteFile:
    """One file of tests."""

    source: Source
    imported: frozenset[str] = frozenset()  # functions of other files that are known to assert

    @property
    def is_python(self) -> bool:
        return self.source.language == "python"

    @cached_property
    def units(self) -> list[SuitePart]:
        return list(self._python_units() if self.is_python else self._script_units())

    @cached_property
    def helpers(self) -> frozenset[str]:
        """The names of the file's functions that assert, themselves or through one another."""
        known = self.imported - {unit.name for unit in self.units}
        others = [unit for unit in self.units if not unit.is_test and not title_of(unit.node)]
        while more := {
            unit.name for unit in others if unit.name not in known and any(unit.assertions(known))
        }:
            known |= more
        return known

    @cached_property
    def skips(self) -> list[tuple[SgNode, Span]]:
        """Each with the span that it applies to."""
        if self.is_python:
            kinds, pattern = ["decorator", "call", "assignment", "keyword_argument"], _PYTHON_SKIP
        else:
            kinds, pattern = ["identifier", "member_expression", "pair"], _SCRIPT_SKIP
        found = self.source.tree.find_all(any=[{"kind": kind} for kind in kinds], regex=pattern)
        return [(skip, _scope(skip)) for skip in found if not re.search(r": *false$", skip.text())]

    def resolved(self, node: SgNode) -> SgNode:
        """The value that the file gives to a name, or else the node itself."""
        values = self.bindings.get(node.text(), []) if node.kind() == "identifier" else []
        return (len(values) == 1 and values[0]) or node

    @cached_property
    def bindings(self) -> dict[str, list[SgNode | None]]:
        kind, name, value = (
            ("assignment", "left", "right")
            if self.is_python
            else ("variable_declarator", "name", "value")
        )
        bindings: dict[str, list[SgNode | None]] = {}
        for binding in nodes(self.source.tree, kind):
            bindings.setdefault(field_text(binding, name), []).append(binding.field(value))
        return bindings

    def _python_units(self) -> Iterator[SuitePart]:
        for name, function in outer_functions(self.source.tree):
            yield SuitePart(self, function, name, is_test(name, function))

    def _script_units(self) -> Iterator[SuitePart]:
        test = Span(0, 0)  # the outermost one that was met last
        for node in nodes(
            self.source.tree, "call_expression", "function_declaration", "variable_declarator"
        ):
            if title := title_of(node):
                is_case = not is_suite(node)
                test = Span.of(node) if is_case and Span.of(node) not in test else test
                yield SuitePart(self, node, title, is_case)
            elif "function" in (node.field("value") or node).kind() and Span.of(node) not in test:
                yield SuitePart(self, node, field_text(node, "name"), is_test=False)


def _scope(skip: SgNode) -> Span:
    outer = skip.ancestors()
    owner = next(
        (node for node in outer if node.kind().endswith("_definition") or title_of(node)), None
    )
    if owner and (parent := owner.parent()) and parent.kind() == "decorated_definition":
        owner = parent
    is_option = skip.kind() in ("pair", "keyword_argument")  # outside a test it is mere data
    return Span.of(owner or (skip if is_option else outer[-1]))


def _tables(unit: SuitePart) -> Iterator[SgNode]:
    for call in unit.calls:
        callee, arguments = field_text(call, "function"), parts(call.field("arguments"))
        if callee.endswith(("parametrize", ".each", ".expand")):
            yield from arguments[1:2] if callee.endswith("parametrize") else arguments[:1]
    for loop in nodes(unit.node, "for_statement" if unit.file.is_python else "for_in_statement"):
        yield from filter(None, [loop.field("right")])

"""The tests of a file, and the functions beside them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.javascript.tests import title_of
from zoro.plugins.syntax import field_text, language, nodes, parts
from zoro.plugins.testing.assertions import Assertion, read_assertion
from zoro.plugins.testing.flow import Span, zones

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from zoro import Source

_CALLS = {"python": ("call", "assert_statement"), "java": ("method_invocation", "assert_statement")}
# The kinds of node that keep a test, or with `only` its neighbours, from counting, and their text.
_SKIPS = {
    "python": (
        ("decorator", "call", "assignment", "keyword_argument"),
        r"^@[\w.]*(?i:skip|xfail|expectedFailure)|^(?:pytest\.)?(?:skip|xfail|importorskip)\("
        r"|^self\.skipTest\(|^(?:unittest\.)?SkipTest\(|^__test__\s*=\s*False"
        r"|^(?:pytestmark|marks)\s*=(?s:.*)(?:skip|xfail)",
    ),
    "go": (("call_expression", "comment"), r"^\w+\.Skip(?:f|Now)?\(|^//go:build "),
    "java": (
        ("annotation", "marker_annotation", "method_invocation"),
        r"^@(?:[\w.]+\.)?(?:Disabled\w*|Enabled(?:If|On|For|In)\w*|Ignore)\b"
        r"|^@Test\(.*enabled *= *false|^(?:Assum\w+\.)?assume\w+\(|^Assumptions\.abort\(",
    ),
}
_SCRIPT_SKIPS = (
    ("identifier", "member_expression", "pair"),
    r"^(?:\w+\.)*(?:[xf](?:it|test|describe)|(?:it|test|describe|suite|context|this|t|ctx)"
    r"(?:\.\w+)*\.(?:skip|skipIf|runIf|only|todo|failing|fails|fixme))$|^(?:skip|todo|only):",
)


@dataclass(frozen=True, eq=False)
class SuitePart:
    """A test, or a function that tests rely on."""

    file: SuiteFile
    node: SgNode
    names: tuple[str, ...]  # of the classes or suites around it, and last its own
    is_test: bool

    @property
    def name(self) -> str:
        return self.names[-1]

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
    def calls(self) -> list[SgNode]:
        """Calls and assert statements, less those of the tests inside."""
        calls = nodes(self.node, *_CALLS.get(self.file.language, ("call_expression",)))
        inner = [Span.of(call) for call in calls[1:] if title_of(call)]
        return [call for call in calls if not any(Span.of(call) in span for span in inner)]

    def assertions(self, helpers: frozenset[str]) -> list[Assertion]:
        """Gives those that can fail the test."""
        found, doubtful = [], zones(self.node, self.file.language)
        for assertion in filter(None, (read_assertion(call, helpers) for call in self.calls)):
            are_lost = [is_lost for span, is_lost in doubtful if Span.of(assertion.node) in span]
            if assertion.strength and not any(are_lost):
                found.append(assertion._replace(is_conditional=bool(are_lost)))
        return found

    @property
    def skips(self) -> list[SgNode]:
        return [skip for skip, scope in self.file.skips if self.span in scope]

    @property
    def is_collected(self) -> bool:
        """Is False where pytest would pass it over for the name of its file or its class."""
        if self.file.language != "python":
            return True
        text, owner = self.file.source.text, "".join(self.names[-2:-1])
        if owner and (re.search("Mixin|Base", owner) or text.count(owner) > 1):
            return True  # Its tests run elsewhere.
        is_named = re.search(r"(?:^|/)test[^/]*$|_tests?\.py$", self.file.source.path)
        return bool(is_named) and (owner[:4] in ("", "Test") or f"class {owner}(" in text)


@dataclass(frozen=True, eq=False)
class SuiteFile:
    source: Source

    @property
    def language(self) -> str:
        return self.source.language or ""

    @cached_property
    def units(self) -> list[SuitePart]:
        syntax = language(self.source)
        units = [SuitePart(self, node, names, True) for names, node in syntax.tests(self.source)]
        for function in nodes(self.source.tree, *syntax.function_kinds):
            name = field_text(function, "name") or field_text(function.ancestors()[0], "name")
            span = Span.of(function)
            if name and not any(span in unit.span for unit in units):
                units.append(SuitePart(self, function, (name,), False))
        return units

    @cached_property
    def helpers(self) -> frozenset[str]:
        """The names of the file's functions that assert, themselves or through one another."""
        known: frozenset[str] = frozenset()
        others = [unit for unit in self.units if not unit.is_test]
        while more := {it.name for it in others if it.name not in known and it.assertions(known)}:
            known |= more
        return known

    @cached_property
    def skips(self) -> list[tuple[SgNode, Span]]:
        """Each with the span that it applies to."""
        kinds, pattern = _SKIPS.get(self.language, _SCRIPT_SKIPS)
        found = self.source.tree.find_all(any=[{"kind": kind} for kind in kinds], regex=pattern)
        return [(skip, _scope(skip)) for skip in found if not re.search(r": *false$", skip.text())]


def _scope(skip: SgNode) -> Span:
    outer = skip.ancestors()
    definition = r"_definition|(?:function|method|class)_declaration"
    owner = next((up for up in outer if re.search(definition, up.kind()) or title_of(up)), None)
    if owner and (parent := owner.parent()) and parent.kind() == "decorated_definition":
        owner = parent
    is_option = skip.kind() in ("pair", "keyword_argument")  # Outside a test it is mere data.
    return Span.of(owner or (skip if is_option else outer[-1]))

"""Finds the bindings that a use of a name may see."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ast_grep_py import SgNode

from zoro.languages.python.syntax import (
    Import,
    bound_names,
    identifier,
    imports,
    of_kind,
    operands,
)

FUNCTIONS = ("function_definition", "lambda")
COMPREHENSIONS = (
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
)
PARAMETERS = ("parameters", "lambda_parameters")
Span = tuple[int, int]


def span(node: SgNode) -> Span:
    where = node.range()
    return where.start.index, where.end.index


def within(inner: Span, node: SgNode | None) -> bool:
    start, end = span(node) if node else (0, -1)
    return start <= inner[0] and inner[1] <= end


@dataclass(frozen=True, eq=False)
class Binding:
    binder: SgNode  # the import, definition, assignment or the like
    imported: Import | None = None

    @cached_property
    def scope(self) -> SgNode | None:
        """Returns None for the scope of the module."""
        kind = self.binder.kind()
        if kind in (*PARAMETERS, "for_in_clause"):
            return self.binder.parent()
        scopes = scopes_around(self.binder)
        return next((scope for scope in scopes if scope.kind() not in COMPREHENSIONS), None)

    @cached_property
    def start(self) -> int:
        """Returns the offset from which it holds."""
        kind = self.binder.kind()
        if kind in ("for_statement", "case_clause"):
            body = self.binder.field("body") or self.binder.field("consequence")
            return span(body or self.binder)[0]
        return 0 if kind == "for_in_clause" else span(self.binder)[1]

    @cached_property
    def reach(self) -> SgNode | None:
        """Returns the code that cannot run without passing it."""
        if self.binder.kind() in ("for_statement", "case_clause"):
            return self.binder
        holders = ("block", "module", "except_clause", *FUNCTIONS, *COMPREHENSIONS)
        return next((node for node in self.binder.ancestors() if node.kind() in holders), None)


def scopes_around(node: SgNode) -> Iterator[SgNode]:
    """Yields them from the innermost outwards.

    Defaults, decorators, bases and a comprehension's first iterable run in the scope outside.
    """
    where = span(node)
    for outer in node.ancestors():
        kind = outer.kind()
        if kind in COMPREHENSIONS:
            loops = (child for child in outer.children() if child.kind() == "for_in_clause")
            loop = next(loops, None)
            if not within(where, loop and loop.field("right")):
                yield outer
        elif kind in (*FUNCTIONS, "class_definition") and within(where, outer.field("body")):
            yield outer


class Scopes:
    def __init__(self, root: SgNode) -> None:
        self.root = root
        self.imports = list(imports(root))
        self.stars = [item for item in self.imports if item.binds == "*"]
        self._all: dict[str, list[Binding]] = defaultdict(list)
        self._grouped: dict[str, dict[Span | None, list[Binding]]] = {}
        for imported in self.imports:
            self._all[imported.binds].append(Binding(imported.statement, imported))
        for name, binder in bound_names(root):
            if binder.kind() != "assignment" or binder.field("right"):  # `x: int` gives no value
                self._all[identifier(name)].append(Binding(binder))

    def seen(self, name: str, use: SgNode | None = None) -> list[Binding | None]:
        """Returns the bindings that a name may have at a node, or else for another module.

        None among them means that the name may be unbound, or a builtin.
        """
        by_scope = self._by_scope(name)
        found: list[Binding | None] = []
        where = span(use) if use else None
        for depth, scope in enumerate(scopes_around(use) if use and by_scope else ()):
            kind = scope.kind()
            if self._declared.get((span(scope), name)) == "global":
                where = None
                break
            if kind != "class_definition" or depth == 0:  # methods do not see their class's names
                bindings = by_scope.get(span(scope), [])
                reaching, certain = _reaching(bindings, where, scope.field("body"))
                found += reaching
                if certain or (bindings and kind != "class_definition"):
                    return found or list(bindings)
            if kind in FUNCTIONS:
                where = None  # it runs later, and sees the scopes outside as they end up
        reaching, certain = _reaching(by_scope.get(None, []), where, self.root)
        found += reaching
        return found if certain else [*found, None]

    def _by_scope(self, name: str) -> dict[Span | None, list[Binding]]:
        if name not in self._grouped:
            grouped = self._grouped[name] = {}
            for binding in sorted(self._all.get(name, ()), key=lambda binding: binding.start):
                scope = span(binding.scope) if binding.scope else None
                keyword = self._declared.get((scope, name))
                if keyword != "nonlocal":  # the enclosing function has a binding of its own
                    grouped.setdefault(None if keyword else scope, []).append(binding)
        return self._grouped[name]

    @cached_property
    def _declared(self) -> dict[tuple[Span | None, str], str]:
        """Holds `global` or `nonlocal`, by scope and name."""
        declared: dict[tuple[Span | None, str], str] = {}
        for statement in of_kind(self.root, "global_statement", "nonlocal_statement"):
            if scope := next(scopes_around(statement), None):
                for name in operands(statement):
                    declared[span(scope), identifier(name)] = statement.children()[0].text()
        return declared


def _reaching(
    bindings: list[Binding], where: Span | None, body: SgNode | None
) -> tuple[list[Binding], bool]:
    """Goes back from a place, or from the body's end, to the first binding that must have run.

    It returns the bindings on the way, and whether there is such a one.
    """
    reaching = []
    earlier = (
        bisect(bindings, where[0], key=lambda binding: binding.start) if where else len(bindings)
    )
    for index in reversed(range(earlier)):
        reaching.append(bindings[index])
        if within(where or (span(body) if body else (0, 0)), bindings[index].reach):
            return reaching, True
    return reaching, False

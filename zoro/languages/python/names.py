"""Turns a dotted expression into the full names that it may stand for."""

import builtins
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ast_grep_py import SgNode

from zoro.languages.python.resolving import import_roots, relative_home, split_relative
from zoro.languages.python.scopes import Binding, Scopes
from zoro.languages.python.syntax import (
    defined_name,
    dotted_parts,
    identifier,
    of_kind,
    operands,
    unsubscripted,
)

if TYPE_CHECKING:
    from zoro.languages.language import Code

MAX_ALIAS_STEPS = 20


@dataclass(frozen=True, eq=False)
class Meaning:
    """One thing that a name may stand for."""

    spellings: tuple[str, ...] = ()  # its full dotted names; a local value has none
    definition: SgNode | None = None  # where it is a class of this file

    def member(self, *names: str) -> "Meaning":
        definition = self.definition
        for name in names:
            definition = _inner_class(definition, name) if definition else None
        spellings = (".".join([spelling, *names]) for spelling in self.spellings)
        return Meaning(tuple(full.removeprefix("builtins.") for full in spellings), definition)

    def ends_with(self, name: str) -> bool:
        return any(f".{spelling}".endswith(f".{name}") for spelling in self.spellings)

    def is_within(self, name: str) -> bool:
        return any(f"{spelling}.".startswith(f"{name}.") for spelling in self.spellings)

    def is_called(self, name: str) -> bool:
        """Tells whether a policy's name stands for this.

        The name may leave out the module if it is one word and no builtin, or starts with a class.
        """
        name = name.removeprefix("builtins.")
        head, dot, _ = name.partition(".")
        may_lack_module = head[:1].isupper() if dot else not hasattr(builtins, name)
        if may_lack_module:
            return self.ends_with(name)
        # `datetime.now` stands for `datetime.datetime.now`.
        return name in self.spellings or f"{head}.{name}" in self.spellings


def _inner_class(outer: SgNode, name: str) -> SgNode | None:
    for statement in operands(outer.field("body")):
        node = statement.field("definition") or statement
        if node.kind() == "class_definition" and defined_name(node) == name:
            return node
    return None


class Names:
    def __init__(self, source: "Code", paths: Container[str]) -> None:
        """`paths` are those of all the project's files."""
        self.source = source
        self.scopes = Scopes(source.tree)
        self._paths = paths

    def meanings(self, expression: SgNode | None) -> list[Meaning]:
        """Returns none for an expression that is not a dotted name."""
        return self._of_expression(expression, set())

    def lookup(self, name: str, use: SgNode | None = None) -> list[Meaning]:
        """Returns what a name means at a node, or else to another module."""
        return self._of_name(name, use, set())

    def calls(self, wanted: Iterable[str]) -> Iterator[tuple[SgNode, list[Meaning]]]:
        """Yields the calls that may be of these names.

        One word may be an alias of anything, but an attribute keeps its name.
        """
        endings = {name.rpartition(".")[2] for name in wanted}
        for call in of_kind(self.source.tree, "call"):
            callee = call.field("function")
            attribute = callee and callee.field("attribute")
            if not attribute or identifier(attribute) in endings:
                yield call, self.meanings(callee)

    def absolute(self, name: str) -> Meaning:
        """Returns the meaning of an imported name, which may be relative."""
        level, parts = split_relative(name)
        rest = ".".join(parts)
        if not level:
            return Meaning((name,)).member()
        package = relative_home(self.source.path, level)
        return self._spelled(package[:-1]).member(rest) if package else Meaning((rest,))

    @cached_property
    def module(self) -> Meaning:
        stem = self.source.path.rpartition(".")[0]
        return Meaning() if stem == "__init__" else self._spelled(stem.removesuffix("/__init__"))

    def _spelled(self, module: str) -> Meaning:
        """Returns the dotted names of a module, which is given as a path without an ending."""
        roots = reversed(import_roots(module, self._paths))
        return Meaning(tuple(module.removeprefix(root).replace("/", ".") for root in roots))

    def _of_expression(self, expression: SgNode | None, followed: set[Binding]) -> list[Meaning]:
        if not (parts := dotted_parts(expression)):
            return []
        head, *rest = map(identifier, parts)
        return [meaning.member(*rest) for meaning in self._of_name(head, parts[0], followed)]

    def _of_name(self, name: str, use: SgNode | None, followed: set[Binding]) -> list[Meaning]:
        meanings = []
        for binding in self.scopes.seen(name, use):
            if binding is None:
                spellings = [name]
                for star in self.scopes.stars:
                    spellings += self.absolute(star.target + name).spellings
                meanings.append(Meaning(tuple(spellings)))
            elif binding.imported:
                meanings.append(self.absolute(binding.imported.target))
            else:
                meanings += self._of_value(name, binding, followed)
        return meanings

    def _of_value(self, name: str, binding: Binding, followed: set[Binding]) -> list[Meaning]:
        binder = binding.binder
        own = () if binding.scope else self.module.member(name).spellings
        aliased = []
        if (
            binder.kind() == "assignment"
            and binding not in followed
            and len(followed) < MAX_ALIAS_STEPS
        ):
            followed.add(binding)
            if dotted_parts(binder.field("left")):
                aliased = self._of_expression(unsubscripted(binder.field("right")), followed)
        if aliased:
            return [Meaning(other.spellings + own, other.definition) for other in aliased]
        return [Meaning(own, binder if binder.kind() == "class_definition" else None)]

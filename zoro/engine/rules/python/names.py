"""Turns a dotted expression into the full names that it may stand for."""

import builtins
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ast_grep_py import SgNode

from zoro.engine.rules.python.scopes import Binding, Scopes
from zoro.engine.rules.python.syntax import (
    defined_name,
    dotted_parts,
    identifier,
    of_kind,
    operands,
    unsubscripted,
)
from zoro.languages.source import Source
from zoro.workspace.view import ProjectView

MAX_ALIAS_STEPS = 20


@dataclass(frozen=True, eq=False)
class Meaning:
    """One thing that a name may stand for."""

    spellings: tuple[str, ...] = ()  # its full dotted names; a local value has none
    definition: SgNode | None = None  # where it is a class of this file

    def member(self, *names: str) -> "Meaning":
        definition = self.definition
        for name in names:
            inner = (
                node.field("definition") or node
                for node in operands(definition and definition.field("body"))
            )
            definition = next(
                (n for n in inner if n.kind() == "class_definition" and defined_name(n) == name),
                None,
            )
        spellings = (
            ".".join([spelling, *names]).removeprefix("builtins.") for spelling in self.spellings
        )
        return Meaning(tuple(spellings), definition)

    def ends_with(self, name: str) -> bool:
        return any(f".{spelling}".endswith(f".{name}") for spelling in self.spellings)

    def is_within(self, name: str) -> bool:
        return any(f"{spelling}.".startswith(f"{name}.") for spelling in self.spellings)

    def is_called(self, name: str) -> bool:
        """A name may leave out its module if it is one word that is no builtin, or starts with a class."""
        name = name.removeprefix("builtins.")
        head, dot, _ = name.partition(".")
        if head[0].isupper() if dot else not hasattr(builtins, name):
            return self.ends_with(name)
        return (
            name in self.spellings or f"{head}.{name}" in self.spellings
        )  # as in datetime.datetime.now


class Names:
    def __init__(self, source: Source, project: ProjectView) -> None:
        self.source, self.project = source, project
        self.scopes = Scopes(source.tree)
        *self._folders, file = source.path.split("/")
        self._stem = file.rpartition(".")[0]

    def meanings(self, expression: SgNode | None) -> list[Meaning]:
        """Empty for an expression that is not a dotted name."""
        return self._of_expression(expression, set())

    def lookup(self, name: str, use: SgNode | None = None) -> list[Meaning]:
        """At a node, or as another module sees it."""
        return self._of_name(name, use, set())

    def calls(self, wanted: Iterable[str]) -> Iterator[tuple[SgNode, list[Meaning]]]:
        """The calls that may be of these names. One word may be any alias, but an attribute keeps its name."""
        endings = {name.rpartition(".")[2] for name in wanted}
        for call in of_kind(self.source.tree, "call"):
            callee = call.field("function")
            attribute = callee and callee.field("attribute")
            if not attribute or identifier(attribute) in endings:
                yield call, self.meanings(callee)

    def absolute(self, name: str) -> Meaning:
        """Of an imported name, which may be relative."""
        rest = name.lstrip(".")
        if rest == name:
            return Meaning((name,)).member()
        package = self._folders[: max(len(self._folders) + 1 - (len(name) - len(rest)), 0)]
        return self._spelled(package).member(rest) if package else Meaning((rest,))

    @cached_property
    def module(self) -> Meaning:
        return self._spelled(
            self._folders if self._stem == "__init__" else [*self._folders, self._stem]
        )

    def _spelled(self, parts: list[str]) -> Meaning:
        """Any folder above that is not a package may be where imports start."""
        packages = self.project.files.ids
        starts = (
            n
            for n in range(len(parts))
            if not n or "/".join([*parts[:n], "__init__.py"]) not in packages
        )
        return Meaning(tuple(".".join(parts[start:]) for start in starts))

    def _of_expression(self, expression: SgNode | None, followed: set[Binding]) -> list[Meaning]:
        if not (parts := dotted_parts(expression)):
            return []
        head, *rest = map(identifier, parts)
        return [meaning.member(*rest) for meaning in self._of_name(head, parts[0], followed)]

    def _of_name(self, name: str, use: SgNode | None, followed: set[Binding]) -> list[Meaning]:
        meanings = []
        for binding in self.scopes.seen(name, use):
            if binding is None:
                stars = [self.absolute(item.target + name) for item in self.scopes.stars]
                meanings.append(
                    Meaning((name, *(spelling for star in stars for spelling in star.spellings)))
                )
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
        definition = binder if binder.kind() == "class_definition" else None
        return [Meaning(other.spellings + own, other.definition) for other in aliased] or [
            Meaning(own, definition)
        ]

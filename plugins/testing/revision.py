"""One test, before and after a change."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from zoro.plugins.testing.assertions import Assertion
from zoro.plugins.testing.reading import SuitePart
from zoro.plugins.testing.values import canonical, literals

_HOLDERS = ("statement", "with_item", "program", "module")


@dataclass(frozen=True)
class RevisedPart:
    """A unit before and after a change. A new one has no `old`."""

    old: SuitePart | None
    new: SuitePart

    @cached_property
    def lost(self) -> Counter[Assertion]:
        return checks(self.old) - checks(self.new)

    @cached_property
    def gained(self) -> Counter[Assertion]:
        return checks(self.new) - checks(self.old)

    @cached_property
    def new_cases(self) -> set[str]:
        return set(self.new.cases) - set(self.old.cases if self.old else ())

    @property
    def label(self) -> str:
        """A pair with two names is a guess, so the reader gets both."""
        is_renamed = self.old and self.old.name != self.new.name
        return f"`{self.new.name}`" + (
            f" (in place of `{self.old.name}`)" if self.old and is_renamed else ""
        )


def checks(unit: SuitePart | None) -> Counter[Assertion]:
    return Counter(unit.assertions(unit.file.helpers) if unit else ())


def inputs(unit: SuitePart | None) -> list[str]:
    """Returns the literals of a test outside its assertions.

    What a helper is given, or a `with` holds, is input too.
    """
    text = unit.text if unit else ""
    for assertion in (each for each in checks(unit) if each.relation != "helper" or each.expected):
        outer = (
            node
            for node in [assertion.node, *assertion.node.ancestors()]
            if node.kind().endswith(_HOLDERS)
        )
        text = text.replace(next(outer).text(), "")
    return literals(canonical(text))

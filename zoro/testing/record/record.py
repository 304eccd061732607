"""The record itself. A set of tests is an integer, with one bit for each."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from zoro.languages.python.outline import Outline
from zoro.workspace.stamps import Stamp

Tests = int
Place = tuple[str, str]  # a file, and the name of a part of its outline

LOADING: Tests = 1  # the bit of all that runs outside the tests, and outside any import
NO_LINE = 0  # holds the tests of a top level that has since been edited


def union(sets: Iterable[Tests]) -> Tests:
    return reduce(or_, sets, 0)


@dataclass
class Record:
    """All of it holds for the version `ids`. A test that may fail on that one is not `passing`."""

    environment: str  # a hash of all that the tests get from outside the project's files
    ids: Mapping[str, str] = field(default_factory=dict)
    bits: dict[str, int] = field(default_factory=dict)  # by test id, the number of its bit
    # The import of each module has a bit too. What it ran counts for all that use the module.
    imports: dict[str, Tests] = field(default_factory=dict)
    passing: Tests = 0
    opaque: Tests = 0  # they started a process, and so may have touched anything
    by_file: dict[str, Tests] = field(default_factory=dict)  # all the tests that a file holds
    outlines: dict[str, Outline] = field(default_factory=dict)  # of the files that were loaded
    # The tests that ran each line of each part. Lines are counted from the part's first.
    lines: dict[Place, dict[int, Tests]] = field(default_factory=dict)
    # The parts that opened each file. None stands for code that is not the project's.
    readers: dict[str, set[Place | None]] = field(default_factory=dict)
    imported_by_name: set[str] = field(default_factory=set)  # by a library, such as Django
    preloaded: set[str] = field(default_factory=set)  # before anything was recorded
    ignored: dict[str, Stamp] = field(
        default_factory=dict
    )  # the files outside `ids` that were used
    # The files that may have run unseen, once the tests' own processes have been measured too.
    unmeasured: set[str] | None = None

    def bit(self, test: str) -> Tests:
        return 1 << self.bits.setdefault(test, len(self.bits) + 1)

    def ran(self, place: Place) -> Tests:
        return union(self.lines.get(place, {}).values())

    def by_line(self, path: str) -> dict[int, Tests]:
        """Gives the tests and imports that ran each line of a file, if any did."""
        parts = self.outlines[path].parts if path in self.outlines else {}
        found = {
            part.lines.start + offset: tests
            for name, part in parts.items()
            for offset, tests in self.lines.get((path, name), {}).items()
            if tests
        }
        found.pop(NO_LINE, None)
        return found

    def names(self, tests: Tests) -> Iterator[str]:
        digits = f"{tests:b}"[::-1]
        return (test for test, bit in self.bits.items() if digits[bit : bit + 1] == "1")

    def forget(self, tests: Tests) -> None:
        """Imports stay, since one that is not run again still counts."""
        self.erase(tests & ~union(self.imports.values()))

    def erase(self, tests: Tests) -> None:
        kept = ~tests
        self.passing &= kept
        self.opaque &= kept
        for lines in self.lines.values():
            for offset, ran in lines.items():
                lines[offset] = ran & kept

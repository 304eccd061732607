"""Which tests a run is to include. The probes read it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from zoro.sandbox.probes.zoro_selection import is_named
from zoro.testing.results import TestResult


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Ids and files run from the root. A runner that cannot narrow a run in some way runs more."""

    thresholds: bool = True  # whether the project's own demands on coverage are to hold
    record: bool = False  # whether to note what each test touches
    record_loading: bool = True  # and what runs before the first test
    only: tuple[str, ...] = ()  # files, and ids without their parameters
    related: tuple[str, ...] = ()  # the source files whose tests the runner is to choose
    unaffected: tuple[str, ...] = ()
    unaffected_files: tuple[str, ...] = ()  # which need not even be loaded
    ignore: tuple[str, ...] = ()  # `tests.ignore`
    shard: tuple[int, int] | None = None
    coverage: tuple[str, ...] = ()  # the source files whose lines V8 or Go is to measure
    watched: tuple[str, ...] = ()  # the test files in which each test is measured apart
    tests_only: bool = False  # whether to skip the linters and type checks of a Node script
    bail: bool = False  # whether the runner may stop at the first failure
    mutants: str = ""  # JSON that describes them, for a runner that tries them itself

    @property
    def is_whole(self) -> bool:
        parts = (self.only, self.related, self.unaffected, self.ignore, self.shard)
        return self.thresholds and not any(parts)

    def ignores(self, test: str) -> bool:
        return any(is_named(test, pattern) for pattern in self.ignore)

    def narrowed_to(self, names: Iterable[str]) -> Self:
        return type(self)(only=tuple(sorted(set(names))), ignore=self.ignore)

    def alone(self, tests: Iterable[TestResult]) -> Self:
        """Gives the selection of just these tests, or this one if some have no file."""
        names = [test.selector for test in tests]
        return self.narrowed_to(filter(None, names)) if all(names) else replace(self, record=False)

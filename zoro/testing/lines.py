"""Which lines of a source file a run of tests ran."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Lines:
    # By the id of a watched test, else by the test's file, or under "" where that is not known.
    ran: Mapping[str, frozenset[int]]
    missed: frozenset[int]  # those with code that nothing ran

    @property
    def covered(self) -> frozenset[int]:
        return frozenset().union(*self.ran.values())

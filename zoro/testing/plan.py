"""What a caller asks of the tests stage."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from zoro.workspace.change import Snapshot


@dataclass(frozen=True)
class TestProgress:
    __test__ = False  # for pytest, which goes by the name

    text: str
    done: int = 0
    total: int | None = None


def unlimited() -> float:
    return math.inf


def ignore(progress: TestProgress) -> None:
    """The listener of a caller that shows no progress."""


@dataclass(frozen=True, kw_only=True)
class TestPlan:
    __test__ = False

    everything: bool = False  # select nothing away
    quick: bool = False  # use `tests.quick` where it is set
    mutate: bool = False  # try mutants of the changed lines, whatever `tests.mutate` says
    # These must pass, and are run even where the command passes them over.
    must_pass: tuple[str, ...] = ()  # as the user typed them
    goal_files: tuple[str, ...] = ()  # from the root
    needs_permission: bool = False  # a model wrote the change, so a changed test is an error
    given: Snapshot | None = None  # the files as the loop's executor got them
    seconds_left: Callable[[], float] = unlimited
    listen: Callable[[TestProgress], None] = ignore

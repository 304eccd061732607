"""Finds the items that can be used together, when only a trial can tell."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def harmless_items(
    items: list[T], suspects_in: Callable[[list[T]], list[T]], max_trials: int
) -> list[T]:
    """Gives items that passed a trial together. A trial that fails names its suspects."""
    kept: list[T] = []
    waiting = [items] if items else []
    for _ in range(max_trials):
        if not waiting:
            break
        group = waiting.pop()
        suspects = set(map(id, suspects_in(kept + group)))
        blamed = [item for item in group if id(item) in suspects]
        if not suspects:
            kept += group
        elif 0 < len(blamed) < len(group):
            waiting += [blamed, [item for item in group if id(item) not in suspects]]
        elif half := len(group) // 2:
            waiting += [group[half:], group[:half]]
    return kept

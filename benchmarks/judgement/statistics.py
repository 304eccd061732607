"""Intervals and tests for small samples."""

from collections.abc import Iterable, Sequence
from math import comb, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not total:
        return 0, 1
    middle = (hits + Z**2 / 2) / (total + Z**2)
    half = Z * sqrt(hits * (total - hits) / total + Z**2 / 4) / (total + Z**2)
    return max(middle - half, 0), min(middle + half, 1)


def mcnemar(wins: int, losses: int) -> float:
    """The exact two-sided p, from the tasks that only the one way got right, and only the other."""
    tail = sum(comb(wins + losses, count) for count in range(min(wins, losses) + 1))
    return min(2 * tail / (1 << wins + losses), 1)


def share(hits: int, total: int) -> str:
    if not total:
        return "0 of 0"
    low, high = wilson(hits, total)
    return f"{hits} of {total}, {hits / total:.0%} ({low:.0%} to {high:.0%})"


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """In Markdown."""
    return "\n".join(
        f"| {' | '.join(map(str, row))} |" for row in (head, ["---"] * len(head), *rows)
    )

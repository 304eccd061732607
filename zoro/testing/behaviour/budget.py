"""The stage's time."""

from collections.abc import Callable

Clock = Callable[[], float]
# The share of the time by which each part must have ended. The rest is for the proofs.
SEEDS, MORE_SEEDS, SEARCH, CAUSES = 0.35, 0.5, 0.72, 0.92


class Budget:
    def __init__(self, seconds: float, clock: Clock) -> None:
        self.seconds, self._clock = seconds, clock
        self._began = clock()

    def left(self, share: float = 1) -> float:
        return max(share * self.seconds - (self._clock() - self._began), 0)

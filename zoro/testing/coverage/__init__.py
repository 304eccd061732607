"""Which changed lines the tests run, and which new tests run nothing."""

from zoro.testing.coverage.recording import tests_reaching

__all__ = ["tests_reaching"]

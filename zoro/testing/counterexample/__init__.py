"""Counterexamples: how one is to be written, what a run of it shows, and what it proves."""

from zoro.testing.counterexample.attempt import Attempt, run_counterexample
from zoro.testing.counterexample.recipe import Recipe, place_of, recipe_for
from zoro.testing.counterexample.trial import Trial, try_counterexample

__all__ = [
    "Attempt",
    "Recipe",
    "Trial",
    "place_of",
    "recipe_for",
    "run_counterexample",
    "try_counterexample",
]

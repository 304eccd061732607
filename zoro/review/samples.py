"""Shows the mentor how the project writes its tests: its fixtures, and one test nearby."""

from collections.abc import Iterable

from zoro.review.context import ReviewContext
from zoro.review.listing import MAX_ROW, Listing, Row
from zoro.testing.counterexample import Recipe

MAX_FIXTURE_LINES = 80
MAX_EXAMPLE_LINES = 40


def samples_of_tests(context: ReviewContext, recipes: Iterable[Recipe], room: int) -> list[Listing]:
    """Gives the tops of those files that the change does not show, in `room` tokens."""
    wanted = {}
    for recipe in recipes:
        if recipe.example:
            wanted[recipe.example] = "a test nearby", MAX_EXAMPLE_LINES
        wanted.update(dict.fromkeys(recipe.fixtures, ("fixtures", MAX_FIXTURE_LINES)))
    changed = {file.path for file in context.files}
    samples = []
    for path, (what, most) in wanted.items():
        source = context.change.after.source(path) if context.may_show(path) else None
        if not source or path in changed or not source.text.strip():
            continue
        lines = context.mask(source.text).removesuffix("\n").split("\n")
        rows = [Row(" ", number, line[:MAX_ROW]) for number, line in enumerate(lines[:most], 1)]
        if len(lines) > most:
            rows.append(Row(".", 0, ""))
        sample = Listing(path, what, tuple(rows))
        if sample.tokens <= room:
            samples.append(sample)
            room -= sample.tokens
    return samples

"""Chooses the parts to show of a file that is too long to show whole."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from zoro.agent.excerpts import Shown, part
from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.loop.candidate.definitions import definitions
from zoro.models.model import estimate_tokens

MIN_PART_TOKENS = 300
MAX_PARTS = 4  # that are chosen for the need's words
LINES_BEFORE, LINES_AFTER = 8, 30  # around a line of interest
DEFINITION_WEIGHT = 5


def parts_of(
    source: Source, focus: Sequence[int], terms: Sequence[str], budget: int
) -> list[Shown]:
    """Gives the file whole if it fits, else what is around the `focus` lines and the terms."""
    if len(source.text) < 10 * budget and estimate_tokens(source.text) <= budget:
        return [Shown(source.path, source.text)]
    if budget < MIN_PART_TOKENS:
        return []
    lines, defined = source.text.removesuffix("\n").split("\n"), definitions(source)
    chosen: set[int] = set()
    budget //= 2  # a part is worth less than another file whole
    for number in [*focus, *_telling_lines(lines, defined, terms), 1]:
        nearby = range(max(number - LINES_BEFORE, 1), min(number + LINES_AFTER, len(lines)) + 1)
        for span in (_definition_around(lines, defined, number), nearby):
            cost = sum(estimate_tokens(lines[near - 1]) + 1 for near in span if near not in chosen)
            if span and cost <= budget:
                chosen.update(span)
                budget -= cost
                break
    return [part(source.path, lines, first, last) for first, last in _stretches(chosen)]


def _telling_lines(lines: list[str], defined: list[Definition], terms: Sequence[str]) -> list[int]:
    """Gives the lines with the need's rarest words, those that start a definition first."""
    heads = {definition.lines.start for definition in defined}
    scores: dict[int, float] = defaultdict(float)
    for term in terms:
        numbers = [number for number, line in enumerate(lines, 1) if term in line.lower()]
        for number in numbers:
            scores[number] += (DEFINITION_WEIGHT if number in heads else 1) / len(numbers)
    return sorted(scores, key=lambda number: -scores[number])[:MAX_PARTS]


def _definition_around(lines: list[str], defined: list[Definition], number: int) -> range:
    """Gives the lines of the outermost definition with its decorators, or none."""
    for definition in defined:
        if number in definition.lines:
            first = definition.lines.start
            while first > 1 and lines[first - 2].startswith("@"):
                first -= 1
            return range(first, min(definition.lines.stop, len(lines) + 1))
    return range(0)


def _stretches(numbers: set[int]) -> Iterator[tuple[int, int]]:
    """Gives the first and the last of each stretch of consecutive numbers."""
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return zip(firsts, lasts, strict=True)

"""Chooses the parts to show of a file that is too long to show whole."""

from collections.abc import Sequence
from itertools import pairwise

from zoro.agent.excerpts import Shown, part
from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.loop.context.evidence import by_text
from zoro.loop.context.outlines import outline
from zoro.loop.context.terms import Terms
from zoro.models.model import estimate_tokens

HEADING_TOKENS = 35  # what stands around each part
LINES_BEFORE, LINES_AFTER = 8, 30  # around a line of interest
PIECE_LINES = 30
LINE_TOKENS = 16  # of a fairly long line
NAME_WEIGHT = 0.7  # of the words in the names of a piece's definitions, against those in its text
NEIGHBOUR_WEIGHT = 0.25
TOP_WORTH = 0.3  # of a file's first piece, which has its imports, against the best


def fits(source: Source, budget: int) -> bool:
    return len(source.text) < 10 * budget and estimate_tokens(source.text) <= budget


def parts_of(source: Source, focus: Sequence[int], terms: Terms, budget: int) -> list[Shown]:
    """Gives what is around the `focus` lines, and then the pieces that fit the need best."""
    lines, defined = source.text.removesuffix("\n").split("\n"), outline(source)
    chosen: set[int] = set()

    def take(span: range) -> bool:
        nonlocal budget
        new = [lines[number - 1] for number in span if number not in chosen]
        if not span or sum(map(len, new)) > 10 * budget:
            return False
        cost = estimate_tokens("\n".join(new)) + 1
        if chosen.isdisjoint((span.start - 1, span.stop)):
            cost += HEADING_TOKENS
        if cost > budget:
            return False
        chosen.update(span)
        budget -= cost
        return True

    for number in focus:
        if not take(_definition_around(lines, defined, number)):
            take(range(max(number - LINES_BEFORE, 1), min(number + LINES_AFTER, len(lines)) + 1))
    if budget < 2 * HEADING_TOKENS:
        return _parts(source.path, lines, chosen)
    pieces = _pieces(lines, defined, min(budget // LINE_TOKENS, PIECE_LINES))
    for piece in _best_first(pieces, lines, defined, terms):
        if not take(piece) and budget < 2 * HEADING_TOKENS:
            break
    return _parts(source.path, lines, chosen)


def _pieces(lines: list[str], defined: list[Definition], length: int) -> list[range]:
    """Cuts a file before each definition that is not inside a short one, and then by length."""
    cuts, uncut_until = {1, len(lines) + 1}, 0
    for _, span in defined:
        if span.start >= uncut_until:
            cuts.add(_with_preamble(lines, span.start))
            uncut_until = span.stop if len(span) <= length else 0
    pieces: list[range] = []
    for start, stop in pairwise(sorted(cuts)):
        count = -((start - stop) // length)
        edges = [start + (stop - start) * index // count for index in range(count + 1)]
        pieces += map(range, edges, edges[1:])
    return pieces


def _best_first(
    pieces: list[range], lines: list[str], defined: list[Definition], terms: Terms
) -> list[range]:
    """Leaves out the pieces that neither fit the need nor lie beside one that does."""
    texts, names = {}, {}
    for index, piece in enumerate(pieces):
        texts[index] = "\n".join(lines[piece.start - 1 : piece.stop - 1]).lower()
        begun = (each for each in defined if each.lines.start < piece.stop)
        names[index] = " ".join(name for name, span in begun if span.stop > piece.start).lower()
    in_text, in_names = by_text(texts, terms.weights), by_text(names, terms.weights)
    own = {index: in_text.get(index, 0) + NAME_WEIGHT * in_names.get(index, 0) for index in texts}
    scores = {
        index: score + NEIGHBOUR_WEIGHT * max(own.get(index - 1, 0), own.get(index + 1, 0))
        for index, score in own.items()
    }
    scores[0] += TOP_WORTH * (max(own.values()) or 1)
    return [pieces[index] for index in sorted(scores, key=lambda i: -scores[i]) if scores[index]]


def _definition_around(lines: list[str], defined: list[Definition], number: int) -> range:
    """Gives the lines of the outermost definition, or none."""
    for _, span in defined:
        if number in span:
            return range(_with_preamble(lines, span.start), min(span.stop, len(lines) + 1))
    return range(0)


def _with_preamble(lines: list[str], first: int) -> int:
    """Gives the first line of the decorators and comments that stand right above a definition."""
    while first > 1 and lines[first - 2].lstrip().startswith(("@", "#", "//", "/*", "*")):
        first -= 1
    return first


def _parts(path: str, lines: list[str], numbers: set[int]) -> list[Shown]:
    """Gives a part for each stretch of consecutive numbers."""
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return [part(path, lines, first, last) for first, last in zip(firsts, lasts, strict=True)]

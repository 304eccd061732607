"""The figures of a run."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from benchmarks.judgement.statistics import mcnemar, share, table
from benchmarks.pairs.ways import LOOPS, Result

BASELINES = ("alone", "twice")
HEAD = (
    "Way",
    "Right (95% interval)",
    "Passes that were right",
    "Right answers refused",
    "Tokens",
    "Seconds",
    "Against alone",
    "Against twice",
)


def summary(ways: Mapping[str, Sequence[Result]], missing: int, exposed: bool) -> Iterator[str]:
    """Every way has the same tasks, in the same order."""
    tasks = len(next(iter(ways.values())))
    right = {way: sum(result.right for result in results) for way, results in ways.items()}
    passes = {
        way: [result.right for result in ways[way] if result.passed] for way in ways if way in LOOPS
    }
    refused = {way: _refused(ways[way], ways.get("alone")) for way in passes}
    tokens = {way: sum(result.tokens for result in results) for way, results in ways.items()}
    seconds = {
        way: round(sum(result.seconds for result in results)) for way, results in ways.items()
    }
    duels = {
        way: {b: _duel(ways[way], ways[b]) for b in BASELINES if b in ways and b != way}
        for way in ways
    }

    def row(way: str) -> tuple[object, ...]:
        passed = share(sum(passes[way]), len(passes[way])) if way in passes else ""
        against = (
            _verdict(**duels[way][other]) if other in duels[way] else "" for other in BASELINES
        )
        lost = len(refused[way]) if way in refused else ""
        cost = f"{tokens[way]:,}", seconds[way]
        return way, share(right[way], tasks), passed, lost, *cost, *against

    yield f"\n{table(HEAD, map(row, ways))}\n"
    for way in passes:
        ends = Counter(result.stop_reason for result in ways[way]).most_common()
        counts = ", ".join(f"{reason} {count}" for reason, count in ends)
        yield f"How the runs of {way} ended: {counts or 'none ran'}."
        yield from _worth_a_look(way, ways[way], ways.get("alone"))
    if exposed:
        yield "This machine's sandbox cannot hide the hidden tests, so a model may have read them."
    if missing:
        yield f"Tasks that lack a result in some way, and are left out: {missing}."
    yield json.dumps(
        {"tasks": tasks, "right": right, "tokens": tokens, "seconds": seconds, "mcnemar": duels}
        | {"passes": {way: len(made) for way, made in passes.items()}}
        | {
            "passes_right": {way: sum(made) for way, made in passes.items()},
            "refused": {way: [result.task for result in refused[way]] for way in refused},
            "missing": missing,
            "exposed": exposed,
        }
    )


def _refused(results: Sequence[Result], alone: Sequence[Result] | None) -> list[Result]:
    """Gives the runs that did not pass, though their best answer or their first was right."""
    return [
        result
        for result, first in zip(results, alone or results, strict=True)
        if not result.passed and (result.right or first.right)
    ]


def _worth_a_look(
    way: str, results: Sequence[Result], alone: Sequence[Result] | None
) -> Iterator[str]:
    refused = _refused(results, alone)
    for result, first in zip(results, alone or [None] * len(results), strict=True):
        if result in refused:
            what = "refused a right answer"
        elif result.passed and not result.right:
            what = "passed a wrong answer"
        elif first and first.right and result.blocked_by:
            what = "sent a right first answer back, and then passed"
        else:
            continue
        rules = f" Blocked by: {', '.join(result.blocked_by)}." if result.blocked_by else ""
        yield f"{result.task}: {way} {what} (run {result.run}).{rules}"


def _duel(ours: Sequence[Result], theirs: Sequence[Result]) -> dict[str, float]:
    gains = [one.right - other.right for one, other in zip(ours, theirs, strict=True)]
    wins, losses = gains.count(1), gains.count(-1)
    return {"wins": wins, "losses": losses, "p": mcnemar(wins, losses)}


def _verdict(wins: float, losses: float, p: float) -> str:
    return f"won {wins}, lost {losses}, p = {p:.3f}{'' if p < 0.05 else ', not significant'}"

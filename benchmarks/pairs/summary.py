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
        return way, share(right[way], tasks), passed, f"{tokens[way]:,}", seconds[way], *against

    yield f"\n{table(HEAD, map(row, ways))}\n"
    for way in passes:
        ends = Counter(result.stop_reason for result in ways[way]).most_common()
        counts = ", ".join(f"{reason} {count}" for reason, count in ends)
        yield f"How the runs of {way} ended: {counts or 'none ran'}."
    if exposed:
        yield "This machine's sandbox cannot hide the hidden tests, so a model may have read them."
    if missing:
        yield f"Tasks that lack a result in some way, and are left out: {missing}."
    yield json.dumps(
        {"tasks": tasks, "right": right, "tokens": tokens, "seconds": seconds, "mcnemar": duels}
        | {"passes": {way: len(made) for way, made in passes.items()}}
        | {
            "passes_right": {way: sum(made) for way, made in passes.items()},
            "missing": missing,
            "exposed": exposed,
        }
    )


def _duel(ours: Sequence[Result], theirs: Sequence[Result]) -> dict[str, float]:
    gains = [one.right - other.right for one, other in zip(ours, theirs, strict=True)]
    wins, losses = gains.count(1), gains.count(-1)
    return {"wins": wins, "losses": losses, "p": mcnemar(wins, losses)}


def _verdict(wins: float, losses: float, p: float) -> str:
    return f"won {wins}, lost {losses}, p = {p:.3f}{'' if p < 0.05 else ', not significant'}"

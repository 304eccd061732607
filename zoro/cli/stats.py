"""`zoro stats`"""

import argparse
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from zoro.cli.printing import show, show_json
from zoro.core.serial import plain
from zoro.history.stats import BrokenRule, Pair, Stats, Totals, gather
from zoro.history.store import History
from zoro.output.escaping import one_line
from zoro.output.wording import count
from zoro.workspace.project import Project

EXAMPLES = """
  zoro stats                       this project's runs
  zoro stats --all --format json   those of every project
"""
VERSION = 1
BAR_WIDTH = 24
SPARKS = "▁▂▃▄▅▆▇█"
NO_RUNS = 'No runs yet. Start one with zoro generate "NEED".'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--all", action="store_true", help="the runs of every project (default: this project's)"
    )
    parser.add_argument(
        "--format", choices=("text", "json"), default="text", help="(default: text)"
    )


def run(args: argparse.Namespace) -> int:
    with History() as history:
        stats = gather(history, None if args.all else Project.find().root)
    if args.format == "json":
        show_json({"version": VERSION, **plain(stats)})
    else:
        show(_text(stats))
    return 0


def _text(stats: Stats) -> str:
    if not stats.totals.runs:
        return NO_RUNS
    tables = [
        _totals(stats.totals),
        _bars("Outcomes", stats.outcomes),
        _bars("Rounds taken", stats.rounds),
        _bars("Problems caught at", stats.stages),
        _bars("Ratings", stats.ratings),
        [
            ("Rules most often broken", "Runs", "Findings", "Oldest to newest"),
            *map(_rule, stats.rules),
        ],
        [
            ("Executor + mentor", "Runs", "Passed", "Accepted", "Rounds", "Tokens", "Time"),
            *map(_pair, stats.pairs),
        ],
    ]
    return "\n\n".join(_aligned(table) for table in tables if table[1:])


def _totals(totals: Totals) -> list[tuple[str, ...]]:
    rate, rounds, tokens, time = _means(totals)
    return [
        (
            "Runs",
            f"{totals.runs} ({totals.passed} passed, {totals.runs - totals.decided} undecided)",
        ),
        ("Accepted", f"{rate} ({totals.accepted} of {count(totals.decided, 'decided run')})"),
        ("Rounds", f"{rounds} a run"),
        ("Tokens", f"{tokens} a run, {totals.tokens:,} in all"),
        ("Time", f"{time} a run, {_clock(totals.seconds)} in all"),
    ]


def _means(totals: Totals) -> tuple[str, ...]:
    if totals.mean_seconds is None:
        return ("-",) * 4
    rate, rounds, tokens = totals.acceptance_rate, totals.mean_rounds, totals.mean_tokens
    return f"{rate:.0%}", f"{rounds:.1f}", f"{tokens:,.0f}", _clock(totals.mean_seconds)


def _clock(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))


def _bars(title: str, counts: Mapping[Any, int]) -> list[tuple[str, ...]]:
    most = max(counts.values(), default=0)
    bars = {
        name: "█" * max(BAR_WIDTH * value // most, 1) for name, value in counts.items() if value
    }
    return [(title, ""), *((f"  {name}", f"{bar} {counts[name]}") for name, bar in bars.items())]


def _rule(rule: BrokenRule) -> tuple[str, ...]:
    sparks = "".join(SPARKS[round(share * (len(SPARKS) - 1))] for share in rule.shares)
    return f"  {rule.rule}", str(rule.runs), str(rule.findings), f"{sparks} {rule.trend or ''}"


def _pair(pair: Pair) -> tuple[str, ...]:
    names = f"  {pair.executor} + {pair.mentor or 'no review'}"
    return names, str(pair.totals.runs), str(pair.totals.passed), *_means(pair.totals)


def _aligned(table: Sequence[Sequence[str]]) -> str:
    rows = [[one_line(cell) for cell in row] for row in table]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

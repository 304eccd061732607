"""What stored runs add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Literal, Self, get_args

from zoro.history import events as ev
from zoro.history.log import RunLog, RunSummary
from zoro.history.store import History

Trend = Literal["rising", "falling", "steady"]
TOP_RULES = 10
PERIODS = 8
RUNS_FOR_A_TREND = 4
LEAST_SHIFT = 0.1  # in the share of runs that break a rule
LEAST_SHIFT_RUNS = 2  # one run more or less is no trend


@dataclass(frozen=True)
class Totals:
    """The rate and the means are those of the decided runs, and None where there are none."""

    runs: int
    decided: int  # passed, failed or applied; the others are at work or can be resumed
    passed: int
    accepted: int  # applied and not undone, or a repair with nothing to fix; not rated logic-error
    acceptance_rate: float | None
    mean_rounds: float | None
    mean_tokens: float | None
    mean_seconds: float | None
    tokens: int
    seconds: float


@dataclass(frozen=True)
class BrokenRule:
    rule: str
    runs: int
    findings: int
    # The share of the runs that broke it, in equal batches from the oldest to the newest.
    shares: tuple[float, ...]
    trend: Trend | None  # the newer half of the runs against the older; None with too few


@dataclass(frozen=True)
class Pair:
    executor: str
    mentor: str | None
    totals: Totals


@dataclass(frozen=True)
class Stats:
    totals: Totals
    outcomes: dict[str, int]  # runs by status
    rounds: dict[int, int]  # decided runs by the rounds that they took
    ratings: dict[str, int]
    stages: dict[str, int]  # blocking findings by the stage that first caught them
    rules: tuple[BrokenRule, ...]
    pairs: tuple[Pair, ...]


@dataclass(frozen=True)
class _Record:
    """One run. A finding that stays open for several rounds counts once."""

    summary: RunSummary
    judged: set[ev.Stage]
    caught_at: set[tuple[str, ev.Stage]]  # each rule with its stage
    rules: Counter[str]
    stages: Counter[str]

    @classmethod
    def of(cls, log: RunLog) -> Self:
        judgements = log.all(ev.Judged)
        caught = {
            (finding.rule, finding.path, finding.fingerprint or finding.message): judged.stage
            for judged in reversed(judgements)  # so that the first stage wins
            for finding in judged.findings
            if finding.blocking
        }
        return cls(
            log.summary,
            {judged.stage for judged in judgements},
            {(rule, stage) for (rule, _, _), stage in caught.items()},
            Counter(rule for rule, _, _ in caught),
            Counter(caught.values()),
        )


def gather(history: History, project: Path | None = None) -> Stats:
    """Of one project's runs, or of all."""
    records = [_Record.of(RunLog(history, run)) for run in reversed(history.runs(project))]
    records = [record for record in records if not record.summary.review_only]
    runs = [record.summary for record in records]
    stages = Counter(stage for record in records for stage in record.stages.elements())
    return Stats(
        totals=_totals(runs),
        outcomes=dict(Counter(run.status for run in runs).most_common()),
        rounds=dict(sorted(Counter(run.rounds for run in _decided(runs)).items())),
        ratings={rating: sum(run.rating == rating for run in runs) for rating in ev.RATINGS},
        stages={stage: stages[stage] for stage in get_args(ev.Stage) if stages[stage]},
        rules=_broken_rules(records),
        pairs=_pairs(runs),
    )


def _decided(runs: Iterable[RunSummary]) -> list[RunSummary]:
    return [run for run in runs if run.verdict in ("pass", "fail") or run.applied]


def _is_accepted(run: RunSummary) -> bool:
    had_nothing_to_fix = run.repair and run.verdict == "pass" and not run.files
    return (run.applied or had_nothing_to_fix) and run.rating != "logic-error"


def _totals(runs: Sequence[RunSummary]) -> Totals:
    decided = _decided(runs)
    accepted = [_is_accepted(run) for run in decided]
    return Totals(
        runs=len(runs),
        decided=len(decided),
        passed=sum(run.verdict == "pass" for run in decided),
        accepted=sum(accepted),
        acceptance_rate=_mean(accepted),
        mean_rounds=_mean([run.rounds for run in decided]),
        mean_tokens=_mean([run.tokens for run in decided]),
        mean_seconds=_mean([run.seconds for run in decided]),
        tokens=sum(run.tokens for run in runs),
        seconds=sum(run.seconds for run in runs),
    )


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _pairs(runs: Iterable[RunSummary]) -> tuple[Pair, ...]:
    groups: dict[tuple[str, str | None], list[RunSummary]] = {}
    for run in runs:
        groups.setdefault((run.models["executor"], run.models.get("mentor")), []).append(run)
    pairs = (Pair(executor, mentor, _totals(group)) for (executor, mentor), group in groups.items())
    return tuple(sorted(pairs, key=lambda pair: -pair.totals.runs))


def _broken_rules(records: Sequence[_Record]) -> tuple[BrokenRule, ...]:
    """Takes the oldest run first."""
    runs = [record.rules for record in records]
    breaking = Counter(rule for run in runs for rule in run)
    findings = Counter(rule for run in runs for rule in run.elements())
    top = sorted(breaking, key=lambda rule: (-breaking[rule], -findings[rule], rule))[:TOP_RULES]
    broke = {rule: _breaches(rule, records) for rule in top}
    return tuple(
        BrokenRule(
            rule, breaking[rule], findings[rule], _shares(broke[rule], PERIODS), _trend(broke[rule])
        )
        for rule in top
    )


def _breaches(rule: str, records: Sequence[_Record]) -> list[bool]:
    """Tells which runs broke a rule, of those that came to a stage that checks it."""
    stages = {stage for record in records for name, stage in record.caught_at if name == rule}
    if "edits" in stages:
        stages.add("rules")  # edits that apply leave no judgement of their own
    return [rule in record.rules for record in records if record.judged & stages]


def _shares(broke: Sequence[bool], batches: int) -> tuple[float, ...]:
    batches = min(batches, len(broke))
    cuts = [len(broke) * index // batches for index in range(batches + 1)]
    return tuple(fmean(broke[start:end]) for start, end in pairwise(cuts))


def _trend(broke: Sequence[bool]) -> Trend | None:
    if len(broke) < RUNS_FOR_A_TREND:
        return None
    older, newer = _shares(broke, 2)
    shift = abs(newer - older)
    if round(shift, 2) < LEAST_SHIFT or round(shift * len(broke) / 2, 2) < LEAST_SHIFT_RUNS:
        return "steady"
    return "rising" if newer > older else "falling"

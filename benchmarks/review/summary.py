"""The figures of a run."""

import json
from collections.abc import Iterator, Sequence

from benchmarks.judgement.statistics import share, table
from benchmarks.review.cases import Case
from benchmarks.review.judging import Result

STAGES = {
    "raw": "Raw replies",
    "claimed": "`block_on: claimed`",
    "reproduced": "`block_on: reproduced`",
}


def summary(judged: Sequence[tuple[Case, Result]], missing: int) -> Iterator[str]:
    """An unreadable reply counts against the mentor: it catches no bug, and passes no change."""
    bugs = [result for case, result in judged if case.buggy]
    good = [result for case, result in judged if not case.buggy]
    caught = {stage: sum(result.stopped[stage] for result in bugs) for stage in STAGES}
    blocked = {
        stage: sum(result.stopped[stage] or not result.answered for result in good)
        for stage in STAGES
    }
    by_test, by_lines = (sum(result.named == way for result in bugs) for way in ("test", "lines"))
    tokens = sum(result.tokens for _, result in judged)
    unreadable = sum(not result.answered for _, result in judged)

    yield from filter(None, (_mistake(case, result) for case, result in judged))
    rows = (
        (name, share(caught[key], len(bugs)), share(blocked[key], len(good)))
        for key, name in STAGES.items()
    )
    heads = ("Judged by", "Bugs caught (95% interval)", "Good changes blocked (95% interval)")
    yield f"\n{table(heads, rows)}\n"
    named = share(by_test + by_lines, len(bugs))
    yield f"Named the real bug: {named}; {by_test} by a test, {by_lines} by the lines."
    each = tokens // max(len(judged), 1)
    yield f"Tokens: {tokens:,}, or {each:,} a review. Unreadable replies: {unreadable}."
    if missing:
        yield f"Changes that have no result yet, and are left out: {missing}."
    yield json.dumps(
        {
            "bugs": len(bugs),
            "caught": caught["claimed"],
            "good": len(good),
            "blocked": blocked["claimed"],
        }
        | {
            stage: {"caught": caught[stage], "blocked": blocked[stage]}
            for stage in ("raw", "reproduced")
        }
        | {
            "named": by_test + by_lines,
            "tokens": tokens,
            "unreadable": unreadable,
            "missing": missing,
        }
    )


def _mistake(case: Case, result: Result) -> str | None:
    said = " | ".join(repr(finding.message) for finding in result.findings if finding.blocking)
    if not result.answered:
        return f"Unreadable: {case.pair.name}"
    if not case.buggy:
        return f"Blocked: {case.pair.name}: {said}" if said else None
    if not said:
        return f"Missed: {case.pair.name}: {case.pair.bug.what}"
    return (
        None if result.named else f"Caught, but not shown to name the bug: {case.pair.name}: {said}"
    )

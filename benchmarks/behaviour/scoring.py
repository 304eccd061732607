"""Adds up the rows of a run."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from benchmarks.behaviour.measuring import Row
from benchmarks.commits.cases import Case

Measured = list[tuple[Case, Row]]


def summary(cases: Sequence[Case], rows: Mapping[str, Row], labelled: Sequence[str]) -> list[str]:
    """`labelled` names the bugs that a finding shows, though no run of its proof could tell."""
    measured = [(case, rows[case.name]) for case in cases if case.name in rows]
    lines = [f"Measured: {len(measured)} of {len(cases)} commits"]
    for kind, describe in (("bug", _bugs), ("other", _others), ("refactoring", _refactorings)):
        if part := [(case, row) for case, row in measured if case.kind == kind]:
            lines += describe(part, labelled)
    if measured:
        lines.append(f"Median findings: {median(len(row['findings']) for _, row in measured)}")
        lines.append(f"Median CPU seconds: {median(row['cpu'] for _, row in measured):.1f}")
        lines.append(f"Median variants: {median(row['variants'] for _, row in measured):.0f}")
    return lines


def _bugs(measured: Measured, labelled: Sequence[str]) -> Iterator[str]:
    regressions = [pair for pair in measured if pair[0].bug and pair[0].bug.before == "passes"]
    for title, part in (("Bugs", measured), ("Regressions among them", regressions)):
        ran = sum(bool(row["mended"]) for _, row in part)
        read = sum(case.name in labelled and not row["mended"] for case, row in part)
        yield f"{title}: {ran + read} of {len(part)} shown ({ran} by running, {read} by label)"
    yield f"Bugs with any finding: {sum(bool(row['findings']) for _, row in measured)}"


def _others(measured: Measured, labelled: Sequence[str]) -> Iterator[str]:
    rules = [[finding["rule"] for finding in row["findings"]] for _, row in measured]
    raising = sum("behaviour/raises" in found for found in rules)
    yield f"Other commits with behaviour/raises: {raising} of {len(measured)}"
    yield f"Median findings of the other commits: {median(map(len, rules))}"


def _refactorings(measured: Measured, labelled: Sequence[str]) -> Iterator[str]:
    rows = [row for _, row in measured]
    whole = sum(0 < row["compared"] == row["functions"] for row in rows)
    partly = sum(0 < row["compared"] < row["functions"] for row in rows)
    yield f"Refactorings: {whole} of {len(rows)} compared in whole, {partly} in part"
    compared, functions = (sum(row[key] for row in rows) for key in ("compared", "functions"))
    yield f"Their changed functions and values: {compared} of {functions} compared"
    yield f"Refactorings with a difference: {sum(bool(row['findings']) for row in rows)}"

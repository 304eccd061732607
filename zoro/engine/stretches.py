"""Joins untested statements into stretches, and settles what shards measured apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from zoro.core.digest import digest
from zoro.core.finding import Finding
from zoro.core.report import FileLines, TestSummary
from zoro.engine.findings.newness import identity

UNTESTED, SURVIVED = "tests/untested", "tests/survived"


def stretches(statements: Iterable[Finding]) -> list[Finding]:
    """Takes a finding for each statement, which ends on the line before the next statement."""
    groups: list[list[Finding]] = []
    for finding in sorted(statements, key=lambda finding: finding.order):
        last = groups[-1][-1] if groups else None
        if not (last and last.path == finding.path and last.end_line == (finding.line or 0) - 1):
            groups.append([])
        groups[-1].append(finding)
    return [_stretch(group[0], group[-1]) for group in groups]


def _stretch(first: Finding, last: Finding) -> Finding:
    lines = f"line {first.line}" if first is last else f"lines {first.line}-{last.line}"
    return replace(first, message=f"No test runs {lines}", end_line=last.line)


def merge_summaries(shards: Sequence[TestSummary]) -> tuple[TestSummary, list[Finding]]:
    """Adds up the shards, and gives the findings that hold for all of them together."""
    total = TestSummary.total(shards)
    by_path: dict[str, list[FileLines]] = defaultdict(list)
    for file in total.lines:
        by_path[file.path].append(file)
    files = {path: _together(parts, len(shards)) for path, parts in sorted(by_path.items())}

    untested, survived = [], []
    distinct = {(each.rule, each.path, each.line): each for each in total.undecided}
    for finding in distinct.values():
        file = files.get(finding.path or "", FileLines(""))
        if finding.rule == UNTESTED and finding.line in file.untested:
            untested.append(finding)
        elif finding.rule == SURVIVED and finding.line not in (*file.caught, *file.untried):
            survived += [finding] if len(by_path[file.path]) == len(shards) else []

    summary = replace(total, lines=tuple(files.values()), undecided=())
    if total.changed_lines is not None:
        summary = with_line_counts(summary)
    if total.mutants is not None:
        caught = sum(len(file.caught) for file in files.values())
        summary = replace(summary, mutants=caught + len(survived), survived=len(survived))
    return summary, _fingerprinted([*stretches(untested), *survived])


def with_line_counts(summary: TestSummary) -> TestSummary:
    covered = sum(len(file.covered) for file in summary.lines)
    untested = sum(len(file.untested) for file in summary.lines)
    return replace(summary, changed_lines=covered + untested, covered_lines=covered)


def _together(parts: Sequence[FileLines], shards: int) -> FileLines:
    """A shard that says nothing of a line may have run it."""
    missed = Counter(line for part in parts for line in part.untested)
    caught = {line for part in parts for line in part.caught}
    return replace(
        parts[0],
        covered=tuple(sorted({line for part in parts for line in part.covered})),
        untested=tuple(sorted(line for line, count in missed.items() if count == shards)),
        caught=tuple(sorted(caught)),
        untried=tuple(sorted({line for part in parts for line in part.untried} - caught)),
    )


def _fingerprinted(findings: Iterable[Finding]) -> list[Finding]:
    """Gives each the fingerprint that one run on everything would have."""
    copies: Counter[object] = Counter()
    renewed = []
    for finding in sorted(findings, key=lambda finding: finding.order):
        content = finding.path, identity(finding, finding.excerpt or "")
        copies[content] += 1
        renewed.append(replace(finding, fingerprint=digest(content, copies[content])))
    return renewed

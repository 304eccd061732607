"""Joins the reports of shards."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from zoro.core.errors import UsageError
from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Report, StageResult
from zoro.engine.stretches import merge_summaries
from zoro.workspace.change import Change
from zoro.workspace.index import read_index
from zoro.workspace.project import Project

# A report is empty while a shell holds it open for the output.
REPORT = re.compile(r'\Z|\{\s*"version": \d+,\s*"verdict": ')


def without_reports(change: Change, project: Project) -> Change:
    """Shards write their reports into the project, and would else each judge other content."""
    tracked = read_index(project.git).tree.ids if project.git else {}
    loose = change.after.sources(
        path for path in change.after.ids if path.endswith(".json") and path not in tracked
    )
    reports = dict.fromkeys(source.path for source in loose if REPORT.match(source.text))
    paths = tuple(path for path in change.paths if path not in reports)
    return replace(change, after=change.after.with_files(reports), paths=paths)


def merge_shards(reports: Sequence[Report]) -> Report:
    """Gives what one run on everything would have. A missing shard leaves it incomplete."""
    if any(not report.checked.shard and report.checked.content for report in reports):
        raise UsageError("Only reports that were made with --shard can be merged.")
    failed = [item for report in reports if not report.checked.shard for item in report.unchecked]
    by_name = {report.checked.shard: report for report in reports if report.checked.shard}
    if not by_name:
        return Report(unchecked=(*failed, _missing("There is no report of any shard.")))

    shards = dict(sorted(by_name.items()))  # "1/N" comes first
    parts = list(shards.values())
    tools = dict(sorted(tool for part in parts for tool in part.checked.tools.items()))
    tests = [part.tests for part in parts if part.tests]
    summary, settled = merge_summaries(tests) if tests else (None, [])
    findings = [finding for part in parts for finding in part.findings]
    unchecked = {*failed, *_absent_shards(shards), *_absent_tests(shards)}
    unchecked.update(item for part in parts for item in part.unchecked)
    return Report(
        files_checked=sum(part.files_checked for part in parts),
        findings=_each_once([*findings, *settled]),
        unchecked=tuple(sorted(unchecked, key=lambda item: item.order)),
        notes=tuple(sorted({note for part in parts for note in part.notes})),
        checked=replace(parts[0].checked, tools=tools, shard=None),
        review=next((part.review for part in parts if part.review), None),
        tests=summary,
        behaviour=next((part.behaviour for part in parts if part.behaviour), None),
        stages=_stages(parts),
    )


def _missing(reason: str, check: str = "zoro") -> Unchecked:
    return Unchecked(None, check, "missing", reason)


def _absent_shards(shards: Mapping[str, Report]) -> Iterator[Unchecked]:
    """Raises UsageError unless the shards are of one run."""
    runs = set()
    for name, part in shards.items():
        checked, stages = part.checked, tuple(stage.name for stage in part.stages)
        runs.add((stages, checked.base, checked.content, checked.policy, name.partition("/")[2]))
    if len(runs) > 1:
        raise UsageError(
            "The shards are not of one run: "
            "they differ in their command, code, base, policy or number."
        )
    count = int(runs.pop()[-1])
    for index in range(1, count + 1):
        if f"{index}/{count}" not in shards:
            yield _missing(f"The report of shard {index}/{count} is missing.")


def _absent_tests(shards: Mapping[str, Report]) -> Iterator[Unchecked]:
    """Where only some shards ran their tests, the share of the others is unchecked."""
    stages = {
        name: stage
        for name, part in shards.items()
        for stage in part.stages
        if stage.name == "tests"
    }
    if any(stage.ran for stage in stages.values()):
        for name, stage in stages.items():
            if not stage.ran:
                yield _missing(f"Shard {name} ran none of its tests ({stage.why_not}).", "tests")


def _each_once(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """What several shards met, such as a file that cannot load, differs only in its output."""
    distinct: dict[Finding, Finding] = {}
    for finding in findings:
        distinct.setdefault(replace(finding, proof=None), finding)
    return tuple(sorted(distinct.values(), key=lambda finding: finding.order))


def _stages(parts: Sequence[Report]) -> tuple[StageResult, ...]:
    """A stage ran if it did in any shard. Otherwise the first shard gives the reason."""
    merged = []
    for results in zip(*(part.stages for part in parts), strict=True):
        merged.append(next((stage for stage in results if stage.ran), results[0]))
    return tuple(merged)

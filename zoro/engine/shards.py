"""Joins the reports of a sharded check."""

import re
from collections.abc import Sequence
from dataclasses import replace

from zoro.core.errors import UsageError
from zoro.core.finding import Unchecked
from zoro.core.report import Report
from zoro.workspace.change import Change
from zoro.workspace.project import Project

REPORT = re.compile(
    r'\Z|\{\s*"version": \d+,\s*"verdict": '
)  # empty while a shell holds it open for the output


def without_reports(change: Change, project: Project) -> Change:
    """Shards write their reports into the project, and would otherwise each judge different content."""
    tracked = project.git.read_index().ids if project.git else {}
    loose = change.after.sources(
        path for path in change.after.ids if path.endswith(".json") and path not in tracked
    )
    reports = dict.fromkeys(source.path for source in loose if REPORT.match(source.text))
    paths = tuple(path for path in change.paths if path not in reports)
    return replace(change, after=change.after.with_files(reports), paths=paths)


def merge_shards(reports: Sequence[Report]) -> Report:
    """What one run on everything would have reported. A shard that is missing leaves it incomplete."""
    shards = {report.checked.shard or "": report for report in reports if report.checked.shard}
    failed = [item for report in reports if not report.checked.shard for item in report.unchecked]
    if any(not report.checked.shard and report.checked.content for report in reports):
        raise UsageError("Only reports that were made with --shard can be merged.")
    if not shards:
        return Report(
            unchecked=(
                *failed,
                Unchecked(None, "zoro", "missing", "There is no report of any shard."),
            )
        )

    parts = list(shards.values())
    runs = {
        (p.checked.base, p.checked.content, p.checked.policy, name.partition("/")[2])
        for name, p in shards.items()
    }
    if len(runs) > 1:
        raise UsageError(
            "The shards are not of one run: they differ in their code, base, policy or number."
        )
    count = int(runs.pop()[-1])
    absent = (name for index in range(count) if (name := f"{index + 1}/{count}") not in shards)
    missing = [
        Unchecked(None, "zoro", "missing", f"The report of shard {name} is missing.")
        for name in absent
    ]
    tools = dict(sorted(tool for part in parts for tool in part.checked.tools.items()))
    unchecked = {*failed, *missing, *(item for part in parts for item in part.unchecked)}
    return Report(
        files_checked=sum(part.files_checked for part in parts),
        findings=tuple(
            sorted({finding for part in parts for finding in part.findings}, key=lambda f: f.order)
        ),
        unchecked=tuple(sorted(unchecked, key=lambda item: item.order)),
        notes=tuple(sorted({note for part in parts for note in part.notes})),
        checked=replace(parts[0].checked, tools=tools, shard=None),
    )

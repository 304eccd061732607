"""Decides which files of a change to check, and keeps the findings that the change brought."""

import zlib
from collections.abc import Collection
from dataclasses import replace

from zoro.core.finding import Finding
from zoro.engine.check import Check
from zoro.engine.findings.newness import Side, new_findings
from zoro.engine.scheduler import CheckResults, Chosen, Scheduler
from zoro.workspace.change import Change, Snapshot

Shard = tuple[int, int]


def judge(change: Change, scheduler: Scheduler, shard: Shard | None) -> CheckResults:
    """The results's `findings` are those that count: all of them, or with a before, the new ones."""
    own = {path for path in change.paths if _in_shard(path, shard)}
    if not change.before:
        return scheduler.run(change.after, sorted(own), lambda check, path: True)

    from zoro.engine.dependents import dependents

    users = {path for path in dependents(change, change.paths) if _in_shard(path, shard)}
    whole = Change.between(change.before, change.after) if change.within else change
    paths = sorted(own | users)

    def chosen(check: Check, path: str) -> bool:
        return check.reach == "project" or path in own or path not in users

    results = scheduler.run(change.after, paths, chosen, whole)
    of_change = [
        f
        for f in results.of_change
        if _in_shard(f.path, shard) and (not f.path or change.covers(f.path))
    ]

    new = set(results.findings)
    for parent in (change.before, *change.merged):
        if new:
            new &= set(_new_against(parent, change.after, paths, chosen, results, scheduler))
    for parent in change.merged:
        if of_change:
            other = scheduler.run(
                change.after, [], lambda check, path: False, Change.between(parent, change.after)
            )
            results.unchecked += other.unchecked
            of_change = [finding for finding in of_change if finding in other.of_change]
    return replace(results, findings=[*new, *of_change])


def _new_against(
    parent: Snapshot,
    after: Snapshot,
    paths: Collection[str],
    chosen: Chosen,
    results: CheckResults,
    scheduler: Scheduler,
) -> list[Finding]:
    """Code can move between any two changed files, so all are compared, but only by checks that found something."""
    changed = set(Change.between(parent, after).paths)
    with_findings = {finding.path for finding in results.findings if finding.path}

    def spoke(check: Check, path: str) -> bool:
        return check.name in results.spoke and chosen(check, path)

    rest = scheduler.run(after, sorted(changed.difference(paths)), spoke)
    old = scheduler.run(parent, sorted(changed | with_findings), spoke)
    results.notes += (
        f"The earlier version of {item.path or 'the project'} could not be checked, so its findings count as new."
        for item in old.unchecked
        if item.path is None or item.path in with_findings
    )
    present = Side([*results.findings, *rest.findings], results.sources | rest.sources)
    return new_findings(Side(old.findings, old.sources), present)


def _in_shard(path: str | None, shard: Shard | None) -> bool:
    return not shard or zlib.crc32(ascii(path).encode()) % shard[1] == shard[0] - 1

"""Decides which files of a change to check, and keeps the findings that the change brought."""

import zlib
from collections.abc import Collection, Iterator
from dataclasses import replace

from zoro.core.finding import Finding, Unchecked
from zoro.engine.check import Check
from zoro.engine.earlier import Spared
from zoro.engine.findings.marks import marks_of, unmarked
from zoro.engine.findings.newness import Side, new_findings, under_present_names
from zoro.engine.linters.batches import MIN_FILES
from zoro.engine.parallel import cores
from zoro.engine.scheduler import CheckResults, Chosen, Scheduler, is_slow
from zoro.workspace.change import Change, Snapshot

Shard = tuple[int, int]


def judge(change: Change, scheduler: Scheduler, shard: Shard | None) -> CheckResults:
    """Gives results whose `findings` are those that count: all, or with a before, the new ones."""
    own = {path for path in change.paths if _in_shard(path, shard)}
    if not change.before:
        results = scheduler.run(change.after, sorted(own), lambda check, path: True)
        shown = [unmarked(f) for f in results.findings if not marks_of(f).hidden]
        return replace(results, findings=shown)

    from zoro.engine.dependents import dependents

    users = {path for path in dependents(change, change.paths) if _in_shard(path, shard)}
    whole = Change.between(change.before, change.after) if change.within else change
    paths = sorted(own | users)

    def chosen(check: Check, path: str) -> bool:
        return check.reach != "file" or path in own or path not in users

    # More files than this are spread over the cores anyway.
    has_room = cores() > 1 and len(paths) <= MIN_FILES
    ahead = change.before if has_room and own.issuperset(whole.paths) else None
    results = scheduler.run(change.after, paths, chosen, whole, ahead)
    parents = (change.before, *change.merged)
    new = set(results.findings)
    for parent in parents:
        if new:
            sides = Change.between(parent, change.after)
            new &= set(_new_against(sides, paths, chosen, results, scheduler, parent is ahead))
    old = (finding for finding in results.findings if finding not in new)
    results.unchecked += _behind_old_errors(old, parents, change.after)
    of_change = _of_change(change, results, scheduler, shard)
    return replace(results, findings=[unmarked(finding) for finding in (*new, *of_change)])


def _of_change(
    change: Change, results: CheckResults, scheduler: Scheduler, shard: Shard | None
) -> list[Finding]:
    """Gives the findings about the change as a whole. In a merge, every parent must give them."""
    findings = [
        finding
        for finding in results.of_change
        if _in_shard(finding.path, shard) and (not finding.path or change.covers(finding.path))
    ]
    for parent in change.merged:
        if findings:
            merge = Change.between(parent, change.after)
            other = scheduler.run(change.after, [], lambda check, path: False, merge)
            results.unchecked += other.unchecked
            findings = list(filter(set(other.of_change).__contains__, findings))
    return findings


def _new_against(
    change: Change,
    paths: Collection[str],
    chosen: Chosen,
    results: CheckResults,
    scheduler: Scheduler,
    ran_ahead: bool,
) -> list[Finding]:
    """Code can move between any two changed files, so all of them are compared."""
    assert change.before
    changed = set(change.paths)
    with_findings = {finding.path for finding in results.findings if finding.path}
    spared = Spared(change.before, changed, results)

    def is_needed(check: Check, path: str) -> bool:
        if ran_ahead and is_slow(check):  # The very same files, so that they need no second run.
            return check.name in results.paths_with_findings and chosen(check, path)
        is_compared = path in changed or path in with_findings
        return is_compared and not spared.spares(check, path) and chosen(check, path)

    rest = scheduler.run(change.after, sorted(changed.difference(paths)), is_needed)
    old = scheduler.run(change.before, sorted(changed.union(with_findings, paths)), is_needed)
    results.notes += (
        f"The earlier version of {item.path or 'the project'} could not be checked, "
        "so its findings count as new."
        for item in old.unchecked
        if item.path is None or item.path in with_findings
    )
    present = Side([*results.findings, *rest.findings], results.sources | rest.sources)
    earlier = under_present_names(Side(old.findings, {**spared.sources, **old.sources}), present)
    return [
        finding
        for finding in new_findings(earlier, present)
        if finding.path in earlier.sources or not marks_of(finding).hidden
    ]


def _behind_old_errors(
    old: Iterator[Finding], parents: Collection[Snapshot], after: Snapshot
) -> Iterator[Unchecked]:
    """An old finding does not block, but one that stops its check leaves new lines unchecked."""
    fatal = [finding for finding in old if marks_of(finding).fatal]
    stored = {blob for parent in parents for blob in parent.ids.values()} if fatal else set()
    for finding in fatal:
        if after.ids.get(finding.path or "") not in stored:  # a file that only moved has none
            reason = (
                f"An older error on line {finding.line} keeps the changed lines from being "
                f"checked: {finding.message}. Fix it, or `exclude` the file in zoro.yaml."
            )
            yield Unchecked(finding.path, finding.rule, "failed", reason)


def _in_shard(path: str | None, shard: Shard | None) -> bool:
    return not shard or zlib.crc32(ascii(path).encode()) % shard[1] == shard[0] - 1

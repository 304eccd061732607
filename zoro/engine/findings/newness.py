"""Tells new findings from old ones by rule and content, never by line number."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from zoro.core.diff import added_lines
from zoro.core.finding import Finding
from zoro.engine.findings.clues import CLUES, Clue, Keys, Scope, Version, complaint
from zoro.engine.findings.lines import squeezed
from zoro.languages.source import Source
from zoro.workspace.renames import find_renames

MAX_IN_FINGERPRINT = 1000  # characters of a line


class Side(NamedTuple):
    findings: Sequence[Finding]
    sources: Mapping[str, Source]


def identity(finding: Finding, line: str) -> tuple[str, str, str]:
    """Gives what a fingerprint is made of."""
    return *complaint(finding), squeezed(line[:MAX_IN_FINGERPRINT])


def new_findings(before: Side, after: Side) -> list[Finding]:
    """Gives the findings that no old one excuses. Each old finding excuses at most one.

    The files of `before` must be under their present names.
    """
    earlier, later = Version(before.sources), Version(after.sources)
    earlier.other, later.other = later, earlier
    old, new = list(before.findings), _untouched_first(after.findings, later)
    for scope, clues in CLUES.items():
        # A scope may index a whole file, and only findings of one identity can share one.
        common = {*map(earlier.identity, old)}.intersection(map(later.identity, new))
        old_scope = cache(partial(_within, scope, earlier, common))
        new_scope = cache(partial(_within, scope, later, common))
        for old_clue, new_clue in clues:
            shared = {*map(old_scope, old)}.intersection(map(new_scope, new)) - {None}
            if not shared:
                break
            old_keys = partial(_keys, earlier, old_scope, shared, old_clue)
            new_keys = partial(_keys, later, new_scope, shared, new_clue)
            old, new = _cancel(old, new, old_keys, new_keys)
    return _without_reformatted(old, new, earlier, later)


def under_present_names(before: Side, after: Side) -> Side:
    """Gives the earlier side, with each file under the name that it has now."""
    deleted = [source for path, source in before.sources.items() if path not in after.sources]
    added = [source for path, source in after.sources.items() if path not in before.sources]
    names = {old: new for new, old in find_renames(deleted, added).items()}
    return Side(
        [replace(f, path=names[f.path]) if f.path in names else f for f in before.findings],
        {names.get(path, path): source for path, source in before.sources.items()},
    )


def _within(scope: Scope, version: Version, common: set[Hashable], finding: Finding) -> Hashable:
    return scope(version, finding) if version.identity(finding) in common else None


def _keys(
    version: Version,
    scope: Callable[[Finding], Hashable],
    shared: set[Hashable],
    clue: Clue,
    finding: Finding,
) -> Keys:
    """A clue may parse the file, so it is followed only if the other side has an equal finding."""
    common = scope(finding)
    return [(common, key) for key in clue(version, finding)] if common in shared else ()


def _without_reformatted(
    old: list[Finding], new: list[Finding], earlier: Version, later: Version
) -> list[Finding]:
    """Equal lines that are still unpaired belong to unrelated code, so they are not tried again."""
    unrelated = {*map(earlier.in_file, old)}.intersection(map(later.in_file, new))
    shared = {(f.path, complaint(f)) for f in old} & {(f.path, complaint(f)) for f in new}

    def keys(version: Version, finding: Finding) -> Keys:
        key = finding.path, complaint(finding)
        may_pair = key in shared and version.in_file(finding) not in unrelated
        return [key] if may_pair and version.is_only_reformatted(finding) else []

    return _cancel(old, new, partial(keys, earlier), partial(keys, later))[1]


def _untouched_first(findings: Sequence[Finding], version: Version) -> list[Finding]:
    """Sorts the findings so that of two equal ones, the one on an added line is left over."""

    @cache
    def added(path: str | None) -> frozenset[int]:
        return added_lines(version.other.file(path).source.text, version.file(path).source.text)

    copies = Counter(map(version.in_file, findings))

    def is_added_copy(finding: Finding) -> bool:
        return copies[version.in_file(finding)] > 1 and finding.line in added(finding.path)

    return sorted(findings, key=lambda finding: (is_added_copy(finding), finding.order))


def _cancel(
    old: list[Finding],
    new: list[Finding],
    old_keys: Callable[[Finding], Keys],
    new_keys: Callable[[Finding], Keys],
) -> tuple[list[Finding], list[Finding]]:
    """Gives what is left of each side once findings that share a key have been paired off."""
    waiting = defaultdict(list)
    for index, finding in enumerate(old):
        for key in old_keys(finding):
            waiting[key].append(index)
    paired: set[int] = set()

    def pair(key: Hashable) -> bool:
        twins = waiting.get(key, [])
        while twins:
            if (index := twins.pop()) not in paired:
                paired.add(index)
                return True
        return False

    left = [finding for finding in new if not any(map(pair, new_keys(finding)))]
    return [finding for index, finding in enumerate(old) if index not in paired], left

"""Tells new findings from old ones by rule and content, never by line number."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from zoro.core.diff import added_lines
from zoro.core.finding import Finding
from zoro.languages.source import Source, language_of
from zoro.workspace.renames import find_renames

NUMBER = re.compile(r"\b\d+\b")  # a message may cite a line or a count
LAYOUT = re.compile(r"[\s,'\"()\\]")  # what a formatter adds, drops or swaps
ENCODED = re.compile(r"\s*[A-Za-z0-9+/=]{40,}\s*")  # a line in the body of a key
MAX_COMPARED = 1000  # characters of a line
MAX_KEY_LINES = 8


def identity(finding: Finding, line: str) -> tuple[str, str, str]:
    return finding.rule, NUMBER.sub("", finding.message), _squeezed(line[:MAX_COMPARED])


def _squeezed(text: str) -> str:
    return "".join(text.split())


class Side(NamedTuple):
    findings: Sequence[Finding]
    sources: Mapping[str, Source]

    def line(self, finding: Finding) -> str:
        """With the body of a key that starts on it, since all keys start alike."""
        if not finding.line or not (source := self.sources.get(finding.path or "")):
            return ""
        following = source.lines[finding.line : finding.line + MAX_KEY_LINES]
        return "".join([source.line(finding.line), *takewhile(ENCODED.fullmatch, following)])

    def text(self, path: str | None) -> str:
        source = self.sources.get(path or "")
        return source.text if source else ""

    def identity(self, finding: Finding) -> tuple[str, str, str]:
        return identity(finding, self.line(finding))


def new_findings(before: Side, after: Side) -> list[Finding]:
    """Each old finding excuses one: first in its own file, then where its code moved, then on a reformatted line."""
    before = _renamed(before, after)
    old, new = list(before.findings), _untouched_first(before, after)
    old, new = _cancel(
        old, new, lambda f: (f.path, before.identity(f)), lambda f: (f.path, after.identity(f))
    )
    for key in (_moved, _reformatted):
        if old and new:
            old, new = _cancel(old, new, key(before, after), key(after, before))
    return new


def _renamed(before: Side, after: Side) -> Side:
    """The earlier side, with each file under the name that it has now."""
    deleted = [source for path, source in before.sources.items() if path not in after.sources]
    added = [source for path, source in after.sources.items() if path not in before.sources]
    names = {old: new for new, old in find_renames(deleted, added).items()}
    return Side(
        [replace(f, path=names[f.path]) if f.path in names else f for f in before.findings],
        {names.get(path, path): source for path, source in before.sources.items()},
    )


def _moved(own: Side, other: Side) -> Callable[[Finding], Hashable]:
    """A key that pairs findings whose code left one file and came to another."""

    @cache
    def surplus(path: str | None) -> Counter[str]:
        here, there = (
            Counter(map(_squeezed, side.text(path).split("\n"))) for side in (own, other)
        )
        return here - there

    def key(finding: Finding) -> Hashable:
        if not finding.line or not (source := own.sources.get(finding.path or "")):
            return own.identity(finding), _squeezed(
                own.text(finding.path)
            )  # it is about the whole file
        line = _squeezed(source.line(finding.line))
        argument = (
            _squeezed(source.line(finding.line + 1)) if line.endswith("(") else ""
        )  # `run(` alone says little
        return (own.identity(finding), argument) if surplus(finding.path)[line] else object()

    return key


def _reformatted(own: Side, other: Side) -> Callable[[Finding], Hashable]:
    """A key that pairs findings whose code, layout aside, stands as often in both versions of their file."""

    @cache
    def bare(path: str | None) -> tuple[str, str]:
        here, there = (LAYOUT.sub("", side.text(path)) for side in (own, other))
        return (
            here,
            here if here == there else there,
        )  # after a formatter alone, nothing needs counting

    def key(finding: Finding) -> Hashable:
        line, (here, there) = (
            LAYOUT.sub("", _uncommented(finding, own.line(finding))),
            bare(finding.path),
        )
        kept = line and (here is there or here.count(line) == there.count(line))
        return (finding.path, own.identity(finding)[:2]) if kept else object()

    return key


def _uncommented(finding: Finding, line: str) -> str:
    """Less a comment that follows the finding."""
    language = language_of(finding.path or "")
    if not language or not finding.end_column or finding.end_line != finding.line:
        return line
    comment = line.find(" #" if language == "python" else " //", finding.end_column - 1)
    return line[:comment] if comment > 0 else line


def _untouched_first(before: Side, after: Side) -> list[Finding]:
    """So that of two equal findings, the one on an added line is the new one."""

    @cache
    def added(path: str | None) -> frozenset[int]:
        return added_lines(before.text(path), after.text(path))

    copies = Counter((finding.path, after.identity(finding)) for finding in after.findings)
    return sorted(
        after.findings,
        key=lambda f: (copies[f.path, after.identity(f)] > 1 and f.line in added(f.path), f.order),
    )


def _cancel(
    old: list[Finding],
    new: list[Finding],
    old_key: Callable[[Finding], Hashable],
    new_key: Callable[[Finding], Hashable],
) -> tuple[list[Finding], list[Finding]]:
    """What is left of each side once findings with equal keys have been paired off."""
    waiting = defaultdict(list)
    for finding in old:
        waiting[old_key(finding)].append(finding)
    left = []
    for finding in new:
        if twins := waiting.get(new_key(finding)):
            twins.pop()
        else:
            left.append(finding)
    return [finding for twins in waiting.values() for finding in twins], left

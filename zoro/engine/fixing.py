"""Applies the fixes that findings carry, unless one would do harm."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from zoro.core.finding import Finding
from zoro.core.report import Report
from zoro.engine.findings.clues import complaint
from zoro.engine.fixes.applying import apply_fixes
from zoro.engine.fixes.imports import UNUSED_IMPORT, still_needed
from zoro.engine.fixes.searching import harmless_items
from zoro.engine.gate import Gate
from zoro.workspace.change import Change, Snapshot

MAX_PASSES = 12
MAX_TRIALS = 20  # in search of the fixes that make a new finding

Keep = Callable[[Finding, Snapshot], bool]
# A path, a rule and a message. Equal findings in one file are fixed together or not at all.
Topic = tuple[str | None, str, str]


def fixed_files(
    gate: Gate, change: Change, keep: Keep = lambda finding, files: True
) -> dict[str, bytes]:
    """Gives the new content of each file, once no fix is left that makes no new finding."""
    fixer = _Fixer(gate, change, keep)
    harmless_items(fixer.fixable, fixer.attempt, MAX_TRIALS)
    return fixer.last_harmless


class _Fixer:
    def __init__(self, gate: Gate, change: Change, keep: Keep) -> None:
        self.gate, self.change, self.keep = gate, change, keep
        self.report = gate.check(change)
        self.original = set(map(_topic, self.report.findings))
        self.first_fixes = self._safe(self.report.findings, change.after)
        self.fixable = list(dict.fromkeys(map(_topic, self.first_fixes)))
        self.last_harmless: dict[str, bytes] = {}

    def attempt(self, topics: list[Topic]) -> list[Topic]:
        """Fixes these findings, and gives those among them that may have done harm."""
        fixed, report, restless = self._passes(set(topics))
        harmed = restless or {path for path, _, _ in _tally(report) - _tally(self.report)}
        if fixed and not harmed and not self.change.before:
            harmed = self._harmed_users(fixed)
        if not harmed:
            self.last_harmless = fixed
            return []
        return [topic for topic in topics if topic[0] in harmed] or topics

    def _passes(self, chosen: set[Topic]) -> tuple[dict[str, bytes], Report, set[str | None]]:
        """Gives the files, their report, and the paths whose fixes never came to rest.

        A finding that a fix brings, such as an import that it leaves unused, is fixed in turn.
        """
        fixed: dict[str, bytes] = {}
        files, report, findings = self.change.after, self.report, self.first_fixes
        for _ in range(MAX_PASSES):
            due = (f for f in findings if _topic(f) in chosen or _topic(f) not in self.original)
            if not (latest := _applied(due, files)):
                break
            fixed |= latest
            files = self.change.after.with_files(fixed)
            report = self.gate.check(replace(self.change, after=files))
            findings = self._safe(report.findings, files)
        return fixed, report, set(latest)

    def _safe(self, findings: Iterable[Finding], files: Snapshot) -> list[Finding]:
        """One fix removes all unused names of an import, so it waits if one of them must stay."""
        fixable = [f for f in findings if f.fix and f.path]
        unused = [finding for finding in fixable if finding.rule == UNUSED_IMPORT]
        needed = [
            *still_needed((f for f in unused if _topic(f) in self.original), files, False),
            *still_needed((f for f in unused if _topic(f) not in self.original), files, True),
        ]
        withheld = {(finding.path, finding.fix) for finding in needed}
        return [f for f in fixable if (f.path, f.fix) not in withheld and self.keep(f, files)]

    def _harmed_users(self, fixed: dict[str, bytes]) -> set[str | None]:
        """A check of some paths does not reach the other files that use them, but a change does."""
        before = self.change.after
        report = self.gate.check(Change.between(before, before.with_files(fixed)))
        return {finding.path for finding in report.findings if finding.path not in fixed}


def _applied(findings: Iterable[Finding], files: Snapshot) -> dict[str, bytes]:
    """Gives the content of each file that the fixes alter."""
    fixes = defaultdict(list)
    for finding in findings:
        if finding.path and finding.fix:
            fixes[finding.path].append(finding.fix)
    altered = {}
    for source in files.sources(fixes):
        if (result := apply_fixes(source, fixes[source.path])) != source:
            altered[source.path] = result.data
    return altered


def _topic(finding: Finding) -> Topic:
    return finding.path, *complaint(finding)


def _tally(report: Report) -> Counter[Topic]:
    """A warning that a fix turns into another of the same rule is no harm."""
    tally = Counter(_topic(f) if f.blocking else (f.path, f.rule, "") for f in report.findings)
    return tally + Counter((item.path, item.check, item.cause) for item in report.unchecked)

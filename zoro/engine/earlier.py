"""Decides how much of a change's earlier version must be checked to tell which findings are new."""

from collections import Counter
from collections.abc import Collection, Mapping

from zoro.core.finding import Finding
from zoro.engine.check import Check
from zoro.engine.findings.lines import squeezed
from zoro.engine.scheduler import CheckResults
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot


class Spared:
    """The checks that need not run on the earlier version of an edited file.

    An old finding can excuse a new one only in its own file, or if its line moved to another.
    """

    def __init__(self, parent: Snapshot, paths: Collection[str], results: CheckResults) -> None:
        self._found = results.paths_with_findings
        edited = [path for path in paths if path in results.sources]
        spared = [path for path in edited if any(path not in own for own in self._found.values())]
        self.sources: Mapping[str, Source] = {each.path: each for each in parent.sources(spared)}
        lines = {_line_of(finding, results.sources) for finding in results.findings}
        self._paths = {
            path
            for path, old in self.sources.items()
            if None not in lines and not _may_have_lost(old, results.sources[path], lines)
        }

    def spares(self, check: Check, path: str) -> bool:
        if check.name not in self._found:
            return True
        is_apart = path in self._paths and check.reach != "dependents"
        return is_apart and path not in self._found[check.name]


def _line_of(finding: Finding, sources: Mapping[str, Source]) -> str | None:
    source = sources.get(finding.path or "")
    return squeezed(source.line(finding.line)) if source and finding.line else None


def _may_have_lost(old: Source, new: Source, lines: Collection[str | None]) -> bool:
    lost_any = Counter(old.lines) - Counter(new.lines)
    return bool(lost_any) and any(squeezed(line) in lines for line in old.lines)

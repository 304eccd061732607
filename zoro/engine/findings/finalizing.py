"""Readies findings for a report: masked, in order, with fingerprints and their source lines."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from zoro.core.digest import digest
from zoro.core.finding import Finding, Severity, at_least
from zoro.engine.findings.conceal import Excerpts, concealed
from zoro.engine.findings.newness import identity
from zoro.languages.source import Source
from zoro.workspace.change import Snapshot


def finalize(
    findings: Iterable[Finding],
    files: Snapshot,
    fail_on: Severity,
    read: Mapping[str, Source] | None = None,
) -> tuple[Finding, ...]:
    """`read` has the files that are at hand already."""
    read = read or {}
    findings = sorted(findings, key=lambda finding: finding.order)
    paths = {finding.path for finding in findings if finding.path and finding.line}
    sources = [*(read[path] for path in paths & read.keys()), *files.sources(paths - read.keys())]
    shown = {source.path: Excerpts(source) for source in sources}
    copies: Counter[object] = Counter()
    finalized = []
    for raw in findings:
        excerpts = shown.get(raw.path or "")
        finding, excerpt = concealed(raw, excerpts), excerpts.line(raw.line) if excerpts else None
        content = finding.path, identity(finding, excerpt or "")
        copies[content] += 1
        blocking = at_least(finding.severity, fail_on)
        finalized.append(
            replace(
                finding,
                blocking=blocking,
                excerpt=excerpt,
                fingerprint=digest(content, copies[content]),
            )
        )
    return tuple(finalized)

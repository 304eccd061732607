"""Looks up a finding of an earlier review, or of a run."""

from collections.abc import Iterator

from zoro.core.errors import UsageError
from zoro.core.finding import Finding
from zoro.history import events
from zoro.history.store import History
from zoro.review.ledger import Ledger
from zoro.workspace.project import Project


def stored_finding(project: Project, fingerprint: str) -> Finding:
    """Takes the start of a fingerprint too. Raises UsageError unless just one fits."""
    of_runs = {
        finding.fingerprint: finding
        for finding in _findings_of_runs(project)
        if finding.fingerprint.startswith(fingerprint)
    }
    if len(of_runs) > 1:
        raise UsageError(f"Several findings begin with `{fingerprint}`. Give more of it.")
    return next(iter(of_runs.values()), None) or Ledger(project).finding(fingerprint)


def _findings_of_runs(project: Project) -> Iterator[Finding]:
    with History() as history:
        for run in history.runs(project.root):
            for entry in history.entries(run, kinds=(events.RoundEnded, events.Finished)):
                if isinstance(entry.event, events.RoundEnded | events.Finished):
                    yield from entry.event.report.findings

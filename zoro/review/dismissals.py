"""The mentor's issues that a user has waved through."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from zoro.core.digest import digest
from zoro.core.finding import Finding
from zoro.core.report import Dismissed


@dataclass(frozen=True)
class Dismissal:
    key: str
    issue: str
    path: str | None
    reason: str

    @classmethod
    def of(cls, finding: Finding, reason: str) -> Self:
        return cls(issue_key(finding), finding.message, finding.path, reason)


def issue_key(finding: Finding) -> str:
    """Knows an issue again. A model words it anew each time, so its line of code stands in."""
    if finding.excerpt:
        weight = finding.severity, finding.rule == "review/security"
        return digest(finding.path, finding.definition, finding.excerpt.strip(), weight)
    # The mentor's evidence follows a requirement in brackets.
    return digest(finding.path, finding.rule, finding.message.partition(" (")[0])


def set_aside(
    findings: Iterable[Finding], dismissals: Iterable[Dismissal]
) -> tuple[tuple[Finding, ...], tuple[Dismissed, ...]]:
    """Gives the findings that stand, and every dismissal, whether or not it came up again."""
    by_key = {dismissal.key: dismissal for dismissal in dismissals}
    standing = tuple(finding for finding in findings if issue_key(finding) not in by_key)
    dismissed = tuple(
        Dismissed(dismissal.issue, "by-user", dismissal.path, reason=dismissal.reason)
        for dismissal in by_key.values()
    )
    return standing, dismissed

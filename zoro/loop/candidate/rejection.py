"""Why a reply's edits were not applied."""

from zoro.core.finding import Finding


class Rejected(Exception):
    """None of a reply's edits was applied."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("; ".join(finding.message for finding in findings))
        self.findings = findings


def problem(rule: str, path: str | None, message: str, hint: str | None = None) -> Finding:
    return Finding(f"edit/{rule}", message, path=path or None, hint=hint, blocking=True)

"""What a check can say about a finding that only the gate reads."""

from dataclasses import dataclass, fields

from zoro.core.finding import Finding


@dataclass(frozen=True)
class MarkedFinding(Finding):
    # It is only likely, so it is at most a warning.
    doubtful: bool = False
    # Something older in its file hides it, so it counts only where a change adds it to that file.
    hidden: bool = False
    # It counts only if a built-in plugin with the trait `confirms` reports the same place.
    unconfirmed: bool = False
    # It stopped the check, which therefore knows nothing about the rest of the file.
    fatal: bool = False


def marked(finding: Finding, **marks: bool) -> MarkedFinding:
    """Gives the finding with these marks, besides those that it has."""
    return MarkedFinding(**{**vars(finding), **marks})


def marks_of(finding: Finding) -> MarkedFinding:
    """Gives an object on which each mark can be read, also for a finding that has none."""
    return finding if isinstance(finding, MarkedFinding) else _NO_MARKS


def unmarked(finding: Finding) -> Finding:
    if not isinstance(finding, MarkedFinding):
        return finding
    return Finding(**{field.name: getattr(finding, field.name) for field in fields(Finding)})


_NO_MARKS = MarkedFinding("", "")

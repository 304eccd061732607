"""The figures of a run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.commits.cases import Case
from benchmarks.judgement.statistics import share, table
from benchmarks.review.verdicts import Sheet, names_bug
from zoro.core.finding import Finding, is_mentors
from zoro.core.report import Report
from zoro.output.wording import worth_showing

LANGUAGES = {"python": "Python", "typescript": "TypeScript"}
WORSE = ("passes", "fails-otherwise", "absent")  # what a proof did before the change


@dataclass(frozen=True)
class Outcome:
    case: Case
    report: Report
    sheet: Sheet | None  # for a bug

    def naming(self, verdict: bool | None) -> list[Finding]:
        """Gives the findings that have this verdict."""
        if self.sheet is None:
            return []
        return [one for one in self.report.findings if names_bug(self.sheet, one) is verdict]

    @property
    def is_caught(self) -> bool:
        return any(finding.blocking for finding in self.naming(True))

    @property
    def is_blocked_unproved(self) -> bool:
        return bool(self.report.blocking) and not any(map(_shows_harm, self.report.blocking))


def summary(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for outcome in outcomes:
        yield from (f"{outcome.case.name}: {remark}" for remark in _remarks(outcome))
    columns = {"All": _measures(outcomes)}
    for language, title in LANGUAGES.items():
        if own := [one for one in outcomes if one.case.project.language == language]:
            columns[title] = _measures(own)
    rows = ((name, *(column[name] for column in columns.values())) for name in columns["All"])
    yield f"\n{table(('Measure', *columns), rows)}\n"


def _measures(outcomes: Sequence[Outcome]) -> dict[str, str]:
    bugs = [one for one in outcomes if one.case.bug]
    others = [one for one in outcomes if not one.case.bug]
    reports = [one.report for one in outcomes]
    issues = [one for report in reports for one in report.findings if is_mentors(one)]
    proved = [issue for issue in issues if issue.evidence == "reproduced"]
    return {
        "Bugs caught, by a blocking finding that names the bug": _share(
            [one.is_caught for one in bugs]
        ),
        "Bugs named by any finding": _share([bool(one.naming(True)) for one in bugs]),
        "The mentor's blocking findings that are `reproduced`": _share(
            [issue.evidence == "reproduced" for issue in issues if issue.blocking]
        ),
        "Other commits blocked": _share([bool(one.report.blocking) for one in others]),
        "Other commits blocked with no proof that they made something worse": _share(
            [one.is_blocked_unproved for one in others]
        ),
        "Findings shown for a commit with no known bug, median": _median(
            [len(worth_showing(one.report.findings)) for one in others]
        ),
        "Proved findings that come with a tried fix": _share(
            [issue.fix is not None for issue in proved]
        ),
        "Tokens of a review, median": _median(
            [report.review.tokens for report in reports if report.review]
        ),
        "Commits on which the mentor did not rule": _share(
            [report.review is None for report in reports]
        ),
    }


def _remarks(outcome: Outcome) -> Iterator[str]:
    report, bug = outcome.report, outcome.case.bug
    rules = ", ".join(sorted({finding.rule for finding in report.blocking}))
    yield from dict.fromkeys(f"unchecked: {item.reason}" for item in report.unchecked)
    if report.review is None and rules:
        yield f"stopped before the mentor, by {rules}"
    if bug and not outcome.is_caught and not outcome.naming(None):
        yield f"missed: {bug.what}"
    if not bug and outcome.is_blocked_unproved:
        yield f"blocked with no proof of harm, by {rules}"


def _shows_harm(finding: Finding) -> bool:
    if finding.rule == "tests/failed":  # Zoro ran it on both sides
        return True
    return finding.proof is not None and finding.proof.before in WORSE


def _share(facts: Sequence[bool]) -> str:
    return share(sum(facts), len(facts))


def _median(values: Sequence[int]) -> str:
    return f"{median(values):,g}" if values else "none"

"""What a check, a review or a run comes to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from zoro.core.finding import Finding, Proof, Unchecked

Verdict = Literal["pass", "fail", "incomplete"]
Ruling = Literal["approved", "conditional", "rejected"]
StopReason = Literal[
    "passed",
    "rounds",
    "budget",
    "stalled",
    "question",
    "interrupted",
    "model-error",
    "unchecked",
    "conflict",
]
StageName = Literal["rules", "tests", "behaviour", "review"]

EXIT_STATUS: dict[Verdict, int] = {"pass": 0, "fail": 1, "incomplete": 3}


@dataclass(frozen=True)
class Checked:
    """What exactly the verdict is about."""

    base: str | None = None
    content: str | None = None
    policy: str | None = None
    tools: dict[str, str] = field(default_factory=dict)
    shard: str | None = None


@dataclass(frozen=True)
class Requirement:
    clause: str
    met: bool
    evidence: str = ""


@dataclass(frozen=True)
class Dismissed:
    issue: str
    why: Literal["refuted", "not-in-code", "withdrawn", "by-user"]
    path: str | None = None
    proof: Proof | None = None
    reason: str | None = None  # the user's


@dataclass(frozen=True)
class Review:
    ruling: Ruling
    score: float
    requirements: tuple[Requirement, ...] = ()
    dismissed: tuple[Dismissed, ...] = ()
    feedback: str = ""
    tokens: int = 0
    test_changes: tuple[str, ...] = ()  # the ids and files of tests that the need asks to change


@dataclass(frozen=True)
class Run:
    id: str
    rounds: int
    stop_reason: StopReason
    question: str | None = None
    files: tuple[str, ...] = ()
    tokens: int = 0
    diff: str = ""


@dataclass(frozen=True)
class FileLines:
    """The changed lines of a file that can run, by whether a test ran them."""

    path: str
    covered: tuple[int, ...] = ()
    untested: tuple[int, ...] = ()
    caught: tuple[int, ...] = ()  # a test failed on their mutant
    untried: tuple[int, ...] = ()  # the time ran out before their mutant
    diff: str = ""  # only where a format that shows it was asked for


@dataclass(frozen=True)
class TestSummary:
    """What the tests gave on the new code."""

    __test__ = False  # for pytest, which goes by the name

    ran: int = 0  # passed or failed
    passed: int = 0
    failed: int = 0  # old failures too
    skipped: int = 0
    unaffected: int = 0  # left out, since they touch nothing that has changed
    old_failures: tuple[str, ...] = ()
    # None where they were not measured.
    changed_lines: int | None = None
    covered_lines: int | None = None
    mutants: int | None = None
    survived: int | None = None
    lines: tuple[FileLines, ...] = ()
    undecided: tuple[Finding, ...] = ()  # of a shard; only all shards together settle them

    @classmethod
    def total(cls, parts: Sequence[Self]) -> Self:
        """Adds up the results of several suites, or of shards."""
        return cls(
            ran=sum(part.ran for part in parts),
            passed=sum(part.passed for part in parts),
            failed=sum(part.failed for part in parts),
            skipped=sum(part.skipped for part in parts),
            unaffected=sum(part.unaffected for part in parts),
            old_failures=tuple(sorted({name for part in parts for name in part.old_failures})),
            changed_lines=_measured(part.changed_lines for part in parts),
            covered_lines=_measured(part.covered_lines for part in parts),
            mutants=_measured(part.mutants for part in parts),
            survived=_measured(part.survived for part in parts),
            lines=tuple(file for part in parts for file in part.lines),
            undecided=tuple(finding for part in parts for finding in part.undecided),
        )


def _measured(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


@dataclass(frozen=True)
class BehaviourSummary:
    """How much of the change was run on both sides."""

    functions: int = 0  # that changed
    compared: int = 0  # of those
    variants: int = 0


@dataclass(frozen=True)
class StageResult:
    name: StageName
    ran: bool
    why_not: str = ""


@dataclass(frozen=True)
class Report:
    files_checked: int = 0
    findings: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    notes: tuple[str, ...] = ()
    checked: Checked = field(default_factory=Checked)
    review: Review | None = None
    run: Run | None = None
    tests: TestSummary | None = None
    stages: tuple[StageResult, ...] = ()  # empty for the rules alone
    behaviour: BehaviourSummary | None = None

    @property
    def blocking(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.blocking)

    @property
    def verdict(self) -> Verdict:
        """It is never stored, so no report can pass with something blocking or unchecked."""
        if self.run and self.run.stop_reason != "passed":
            return (
                "fail" if self.run.stop_reason in ("rounds", "budget", "stalled") else "incomplete"
            )
        if self.blocking:
            return "fail"
        return "incomplete" if self.unchecked else "pass"

    @property
    def exit_status(self) -> int:
        return EXIT_STATUS[self.verdict]

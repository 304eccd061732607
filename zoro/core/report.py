"""What a check, a review or a run comes to."""

from collections.abc import Sequence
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
StageName = Literal["rules", "tests", "review"]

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
    why: Literal["refuted", "not-in-code"]
    path: str | None = None
    proof: Proof | None = None


@dataclass(frozen=True)
class Review:
    ruling: Ruling
    score: float
    requirements: tuple[Requirement, ...] = ()
    dismissed: tuple[Dismissed, ...] = ()
    feedback: str = ""
    tokens: int = 0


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
        )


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

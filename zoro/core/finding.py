"""The one type in which linters, plugins, tests and the mentor report."""

from dataclasses import dataclass
from typing import Literal, Self

from zoro.core.errors import IncompleteError

Severity = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")
Evidence = Literal["claimed", "reproduced"]
# What a test that fails on the new code does on the old. It is absent where the code is new.
Before = Literal["passes", "fails-otherwise", "fails-alike", "absent"]
SYNTAX_ERROR = "code/syntax-error"
# An executor may cause these findings only with the user's or the mentor's permission.
PERMISSION_RULES = ("tests/expectation-changed", "tests/dropped")


def at_least(severity: Severity, threshold: Severity) -> bool:
    return SEVERITIES.index(severity) <= SEVERITIES.index(threshold)


@dataclass(frozen=True, order=True)
class Edit:
    """Puts `text` in place of a span.

    Lines and columns start at 1, columns count characters, and the end is exclusive.
    """

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True)
class Fix:
    """Edits that are safe to apply without a look. They apply together or not at all."""

    edits: tuple[Edit, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "edits", tuple(self.edits))  # a plugin may give a list


@dataclass(frozen=True)
class Proof:
    """A test that Zoro ran, and what it printed."""

    test: str
    output: str
    before: Before | None = None  # None where it did not run on the old code


@dataclass(frozen=True)
class Difference:
    """A call, and what it gives on the old code and on the new."""

    call: str
    before: str
    after: str


@dataclass(frozen=True)
class Finding:
    rule: str
    message: str
    severity: Severity = "error"
    path: str | None = None
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    hint: str | None = None
    fix: Fix | None = None
    evidence: Evidence | None = None
    proof: Proof | None = None
    # The gate fills in the rest.
    blocking: bool = False
    fingerprint: str = ""
    excerpt: str | None = None  # the source line, secrets masked, columns unmoved
    # Only the stages that run code give these.
    tests: tuple[str, ...] = ()  # the ids of the tests that changed or were dropped
    difference: Difference | None = None
    rank: int | None = None  # among the mentor's suggestions, where 1 is the best
    definition: str | None = None  # that holds one of the mentor's issues, such as `Bill.share`

    @property
    def place(self) -> str:
        """`path:line:column`, as far as they are known."""
        return ":".join(
            str(part) for part in (self.path, self.line, self.column) if part is not None
        )

    @property
    def order(self) -> tuple[str, int, int, str, str]:
        return self.path or "", self.line or 0, self.column or 0, self.rule, self.message


def is_mentors(finding: Finding) -> bool:
    """An `ask` rule has an id of its own, but nothing else is ever a mere claim."""
    return finding.rule.startswith("review/") or finding.evidence == "claimed"


@dataclass(frozen=True)
class Unchecked:
    """A check that had to run and did not. `cause` is for programs, `reason` for people."""

    path: str | None
    check: str
    # too-large, unreadable, missing, failed, crashed, timeout, git, model-error or no-sandbox
    cause: str
    reason: str

    @property
    def order(self) -> tuple[str, str, str]:
        return self.path or "", self.check, self.reason

    @classmethod
    def of(cls, error: IncompleteError, path: str | None = None) -> Self:
        return cls(path, error.check, error.cause, str(error))

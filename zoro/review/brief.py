"""What the mentor is told beside the code, and what its review comes to."""

from dataclasses import dataclass

from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Report, Review, TestSummary
from zoro.languages.source import Source
from zoro.policy.model import BlockOn
from zoro.review.dismissals import Dismissal
from zoro.testing.plan import TestPlan
from zoro.workspace.change import Snapshot


@dataclass(frozen=True, kw_only=True)
class Brief:
    need: str = ""
    need_is_typed: bool = True  # False where it is a pull request's text
    skills: tuple[Source, ...] = ()
    limits: tuple[str, ...] = ()  # what the author was not free to do
    answers: tuple[str, ...] = ()  # the user's, each with its question
    typed_answers: tuple[str, ...] = ()  # the user's own words in those
    decisions: tuple[str, ...] = ()  # remembered from earlier runs
    findings: tuple[Finding, ...] = ()  # of the earlier stages
    tests: TestSummary | None = None
    dismissals: tuple[Dismissal, ...] = ()
    # In a later round, or after a push: the issues of the last review, and the code that it saw.
    open_issues: tuple[Finding, ...] = ()
    reviewed: Snapshot | None = None
    retries_proofs: bool = False  # an open issue stays while its counterexample fails
    # The tests that a fix must pass before it is offered. With None, no fix is tried.
    fix_plan: TestPlan | None = None
    block_on: BlockOn | None = None  # None leaves it to the policy


@dataclass(frozen=True)
class Assessment:
    """`review` is None when the mentor had nothing to see, or when a part got no answer."""

    review: Review | None = None
    findings: tuple[Finding, ...] = ()  # finalized
    question: str | None = None
    unchecked: tuple[Unchecked, ...] = ()
    notes: tuple[str, ...] = ()
    replies: tuple[str, ...] = ()  # one for each part, as the model gave it

    @property
    def report(self) -> Report:
        """Gives the review stage's own results, less the question."""
        return Report(
            findings=self.findings, unchecked=self.unchecked, notes=self.notes, review=self.review
        )

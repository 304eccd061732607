"""Checks the mentor's issues: finds each quote, and runs each counterexample."""

from dataclasses import dataclass, field
from threading import Event

from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding
from zoro.models.model import Listener, Status
from zoro.review.context import ReviewContext
from zoro.review.opinion import Issue
from zoro.review.places import Place, place_of
from zoro.testing.counterexample import Trial, try_counterexample
from zoro.testing.testbed import Testbed

STOPPED = "The review was stopped before its counterexamples had run"
NOT_IN_CODE = "Its quote is in none of the changed files."


@dataclass(frozen=True)
class TriedIssue:
    issue: Issue
    place: Place
    in_code: bool  # False if it has a quote that was not found
    trial: Trial | None = None  # None if it has no counterexample, or that did not get to run
    difference: Finding | None = None  # whose proof stands in for a counterexample

    @property
    def is_proved(self) -> bool:
        return bool(self.difference or (self.trial and self.trial.outcome == "reproduced"))

    @property
    def flaw(self) -> str | None:
        """Gives what the mentor should mend before the issue is weighed."""
        outcome = self.trial and self.trial.outcome
        if self.is_proved or outcome == "refuted":
            return None
        flaws = [] if self.in_code else [NOT_IN_CODE]
        if self.trial and outcome == "handed-back":
            flaws.append(f"Its counterexample proves nothing: {self.trial.why}")
        return " ".join(flaws) or None


@dataclass
class Trials:
    """Runs no counterexample twice."""

    testbed: Testbed
    context: ReviewContext
    listen: Listener
    cancel: Event
    obstacle: IncompleteError | None = None  # what kept the rest from running
    _known: dict[tuple[str, Place], Trial] = field(default_factory=dict)

    def try_issue(self, issue: Issue) -> TriedIssue:
        place, in_code = place_of(self.context, issue)
        if in_code and (difference := self.context.differences.get(issue.difference or 0)):
            if not place.quoted_lines:
                place = Place(difference.path, difference.line)
            return TriedIssue(issue, place, True, difference=difference)
        trial = self._run(f"{issue.counterexample}\n", place) if issue.counterexample else None
        return TriedIssue(issue, place, in_code, trial)

    def _run(self, code: str, place: Place) -> Trial | None:
        if self.cancel.is_set():
            self.obstacle = self.obstacle or IncompleteError(STOPPED, "review")
        if (code, place) not in self._known and not self.obstacle:
            self.listen(Status("evidence", f"Running counterexample {len(self._known) + 1}"))
            try:
                self._known[code, place] = try_counterexample(
                    self.testbed, self.context.change, code, place.path, place.quoted_lines
                )
            except IncompleteError as error:
                self.obstacle = error
        return self._known.get((code, place))

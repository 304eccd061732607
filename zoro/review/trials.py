"""Runs the mentor's counterexamples on a testbed."""

from collections.abc import Sequence
from threading import Event

from zoro.core.errors import IncompleteError
from zoro.models.model import Listener, Status
from zoro.review.context import ReviewContext
from zoro.review.opinion import Issue
from zoro.review.places import place_of
from zoro.testing import Trial
from zoro.testing.counterexample import run_counterexample
from zoro.testing.testbed import Testbed

STOPPED = "The review was stopped before its counterexamples had run"


def try_issues(
    testbed: Testbed,
    context: ReviewContext,
    issues: Sequence[Issue],
    listen: Listener,
    cancel: Event,
) -> tuple[dict[Issue, Trial], IncompleteError | None]:
    """Gives the trials that took place, and the error that prevented the rest."""
    waiting = [issue for issue in issues if issue.counterexample]
    trials: dict[Issue, Trial] = {}
    try:
        for number, issue in enumerate(waiting, 1):
            if cancel.is_set():
                raise IncompleteError(STOPPED, "review")
            listen(Status("evidence", f"Running counterexample {number} of {len(waiting)}"))
            trials[issue] = _try(testbed, context, issue)
    except IncompleteError as error:
        return trials, error
    return trials, None


def _try(testbed: Testbed, context: ReviewContext, issue: Issue) -> Trial:
    path = place_of(context, issue)[0].path
    return run_counterexample(testbed, context.change.after, f"{issue.counterexample}\n", path)

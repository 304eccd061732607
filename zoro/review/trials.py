"""Runs the mentor's counterexamples, in one scratch copy."""

from collections.abc import Sequence
from threading import Event

from zoro.core.errors import IncompleteError
from zoro.models.model import Listener, Status
from zoro.review.context import Context
from zoro.review.opinion import Issue
from zoro.review.places import place_of
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import Scratch, scratch_copy
from zoro.testing import Trial, run_counterexample


def try_issues(
    context: Context, issues: Sequence[Issue], listen: Listener, cancel: Event
) -> tuple[dict[Issue, Trial], IncompleteError | None]:
    """The trials that took place, and what prevented the rest."""
    waiting = [issue for issue in issues if issue.counterexample]
    trials: dict[Issue, Trial] = {}
    if not waiting:
        return trials, None
    try:
        with scratch_copy(context.change.after, thin=context.brief.sandbox) as scratch:
            for issue in waiting:
                if cancel.is_set():
                    raise IncompleteError(
                        "The review was stopped before its counterexamples had run", "review"
                    )
                listen(
                    Status(
                        "evidence", f"Running counterexample {len(trials) + 1} of {len(waiting)}"
                    )
                )
                trials[issue] = _try(context, issue, scratch)
    except IncompleteError as error:
        return trials, error
    return trials, None


def _try(context: Context, issue: Issue, scratch: Scratch) -> Trial:
    path = place_of(context, issue)[0].path
    policy = context.project.policy(path)
    python = context.project.interpreter(policy)
    box = Sandbox(
        ports=policy.sandbox.ports,
        env=policy.sandbox.env,
        python=python,
        confined=context.brief.sandbox,
    )
    return run_counterexample(
        box, scratch, f"{issue.counterexample}\n", near=path, base=policy.base
    )

"""Says what a review left out, and what it could not settle."""

import re
from collections.abc import Iterable, Iterator

from zoro.core.finding import Unchecked
from zoro.core.listing import first_few
from zoro.review.context import ReviewContext
from zoro.review.requesting import MentorReplies
from zoro.review.trials import Trials, TriedIssue
from zoro.workspace.contents import MAX_SOURCE_BYTES

TOO_LARGE = (
    f"A file over {MAX_SOURCE_BYTES // 10**6} MB is not reviewed. "
    "Put it under `exclude` or `context.hide`."
)
HIDDEN = "No model may see this file, so the rule cannot be asked. Narrow the rule's `paths`."
UNANSWERED = "The mentor was asked again, and did not say whether this rule is met."
SENTENCE_END = re.compile(r"(?<=\.) ")
# The line in which pytest or Node names an error.
ERROR_LINE = re.compile(r"^(?:E +(?=fixture |[\w.]+: )|(?:# )?(?=\w*Error\b))(.+)", re.MULTILINE)


def unchecked(trials: Trials, replies: MentorReplies) -> Iterator[Unchecked]:
    context = trials.context
    for path in context.too_large:
        yield Unchecked(path, "review", "too-large", TOO_LARGE)
    for path in context.hidden:
        if path in context.change.after.ids and path not in context.project.policy(path).exclude:
            yield from (
                Unchecked(path, rule.id, "unreadable", HIDDEN) for rule in context.asks([path])
            )
    for rule in replies.unanswered:
        yield Unchecked(None, rule, "model-error", UNANSWERED)
    if failure := replies.failure:
        paths = replies.missed if replies.opinions and replies.missed else [None]
        yield from (Unchecked(path, "review", failure.cause, str(failure)) for path in paths)
    if trials.obstacle:
        yield Unchecked.of(trials.obstacle)


def notes(
    context: ReviewContext, replies: MentorReplies, issues: Iterable[TriedIssue]
) -> Iterator[str]:
    if context.hidden:
        yield (
            "Not reviewed, since models see no file of credentials and none under `context.hide`: "
            f"{first_few(context.hidden)}."
        )
    if context.generated:
        yield f"Not reviewed, since they are generated: {first_few(context.generated)}."
    if not context.files and not context.too_large:
        yield "The change has nothing to review, so no model was called."
    if replies.cached:
        yield "The mentor has seen this very change before, so its reply came from the cache."
    for clause in replies.clauses:
        if clause.met is None:
            yield f"The mentor could not tell whether this is met: {clause.clause}"
    for tried in issues:
        if (trial := tried.trial) and trial.outcome not in ("reproduced", "refuted"):
            errors = ERROR_LINE.findall(trial.output)
            cause = f" ({_shortened(context, errors[-1], 160)})" if errors else ""
            claim = _shortened(context, tried.issue.issue, 60)
            # What follows the first sentence tells the mentor how to mend it.
            why = SENTENCE_END.split(trial.why)[0] if trial.outcome == "handed-back" else trial.why
            yield f'The counterexample for "{claim}" proved nothing: {why}{cause}'


def _shortened(context: ReviewContext, text: str, length: int) -> str:
    # Masked first, since half a secret is not known for one.
    return context.mask(text)[:length] + ("…" if len(text) > length else "")

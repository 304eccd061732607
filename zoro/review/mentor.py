"""Reviews a change: the mentor gives its opinion, and Zoro weighs it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from threading import Event

from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Dismissed, Requirement, Review, Ruling
from zoro.engine.findings.finalizing import finalize
from zoro.models.model import Listener, Model, ignore
from zoro.review.brief import Assessment, Brief
from zoro.review.context import ReviewContext
from zoro.review.evidence import minor_finding, weigh_clause, weigh_issue
from zoro.review.opinion import Issue
from zoro.review.requesting import MentorReplies, request_review
from zoro.review.requirements import rule_behind
from zoro.review.trials import try_issues
from zoro.testing import Trial
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change
from zoro.workspace.contents import MAX_SOURCE_BYTES

TOO_LARGE = (
    f"A file over {MAX_SOURCE_BYTES // 10**6} MB is not reviewed. "
    "Put it under `exclude` or `context.hide`."
)
MAX_NAMED = 5
NO_QUESTION = ("none", "n/a")
# The line in which pytest or Node names an error.
ERROR_LINE = re.compile(r"^(?:E +(?=fixture |[\w.]+: )|(?:# )?(?=\w*Error\b))(.+)", re.MULTILINE)


def assess_change(
    testbed: Testbed,
    change: Change,
    model: Model,
    brief: Brief,
    listen: Listener = ignore,
    cancel: Event | None = None,
) -> Assessment:
    """A model's failure is not raised, but listed as unchecked."""
    project, cancel = testbed.project, cancel or Event()
    project.privacy.learn(change.after)
    project.privacy.disclose(brief.need, *brief.answers)
    context = ReviewContext(project, change, brief)
    replies = request_review(context, model, listen, cancel) if context.files else MentorReplies()
    raised = (issue for opinion in replies.opinions for issue in opinion.major_issues)
    issues = list(dict.fromkeys(raised))
    trials, obstacle = try_issues(testbed, context, issues, listen, cancel)

    weighed = list(_weigh(context, replies, issues, trials))
    found = dict.fromkeys(item for item in weighed if isinstance(item, Finding))
    findings = finalize(found, change.after, project.options.fail_on)
    dismissed = tuple(item for item in weighed if isinstance(item, Dismissed))
    unchecked = list(_unreviewed(context, replies))
    if obstacle:
        unchecked.append(Unchecked.of(obstacle))
    return Assessment(
        review=_review(replies, findings, dismissed) if replies.is_complete else None,
        findings=findings,
        question=_question(replies),
        unchecked=tuple(unchecked),
        notes=(*_notes(context, replies), *_trial_notes(trials, project.privacy.mask)),
        replies=replies.texts,
    )


def _weigh(
    context: ReviewContext,
    replies: MentorReplies,
    issues: Iterable[Issue],
    trials: Mapping[Issue, Trial],
) -> Iterator[Finding | Dismissed | None]:
    for issue in issues:
        yield weigh_issue(context, issue, trials.get(issue))
    for clause in replies.clauses:
        if clause.met is False:
            yield weigh_clause(context, clause)
    for opinion in replies.opinions:
        for minor in opinion.minor_suggestions:
            if minor.suggestion:
                yield minor_finding(context, minor)


def _question(replies: MentorReplies) -> str | None:
    questions = dict.fromkeys(opinion.question for opinion in replies.opinions)
    return " ".join(text for text in questions if text and text.lower() not in NO_QUESTION) or None


def _review(
    replies: MentorReplies, findings: Iterable[Finding], dismissed: tuple[Dismissed, ...]
) -> Review:
    return Review(
        ruling=_ruling(findings),
        score=min(opinion.overall_score for opinion in replies.opinions),
        requirements=tuple(
            Requirement(clause.clause, clause.met, clause.evidence)
            for clause in replies.clauses
            if clause.met is not None
        ),
        dismissed=dismissed,
        feedback=replies.opinions[0].positive_feedback,
        tokens=replies.tokens,
    )


def _ruling(findings: Iterable[Finding]) -> Ruling:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "rejected"
    return "conditional" if "warning" in severities else "approved"


def _unreviewed(context: ReviewContext, replies: MentorReplies) -> Iterator[Unchecked]:
    for path in context.too_large:
        yield Unchecked(path, "review", "too-large", TOO_LARGE)
    if failure := replies.failure:
        paths = replies.missed if replies.opinions and replies.missed else [None]
        yield from (Unchecked(path, "review", failure.cause, str(failure)) for path in paths)


def _notes(context: ReviewContext, replies: MentorReplies) -> Iterator[str]:
    if hidden := context.hidden:
        more = f" and {len(hidden) - MAX_NAMED} more" if len(hidden) > MAX_NAMED else ""
        yield (
            "Not reviewed, since models see no file of credentials and none under `context.hide`: "
            f"{', '.join(hidden[:MAX_NAMED])}{more}."
        )
    if not context.files and not context.too_large:
        yield "The change has nothing to review, so no model was called."
    if replies.cached:
        yield "The mentor has seen this very change before, so its reply came from the cache."
    if replies.is_complete:
        asks = context.asks(file.path for file in context.files)
        answered = [rule_behind(clause, asks) for clause in replies.clauses]
        for rule in asks:
            if rule not in answered:
                yield f"The mentor did not answer the rule {rule.id}."
    for clause in replies.clauses:
        if clause.met is None:
            yield f"The mentor could not tell whether this is met: {clause.clause}"


def _trial_notes(trials: Mapping[Issue, Trial], mask: Callable[[str], str]) -> Iterator[str]:
    def shortened(text: str, length: int) -> str:
        # Masked first, since half a secret is not known for one.
        return mask(text)[:length] + ("…" if len(text) > length else "")

    for issue, trial in trials.items():
        if trial.outcome == "nothing":
            errors = ERROR_LINE.findall(trial.output)
            cause = f" ({shortened(errors[-1], 160)})" if errors else ""
            claim = shortened(issue.issue, 60)
            yield f'The counterexample for "{claim}" proved nothing: {trial.why}{cause}'

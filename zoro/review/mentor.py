"""Reviews a change: the mentor gives its opinion, and Zoro weighs it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from threading import Event

from zoro.core.finding import Finding
from zoro.core.report import Dismissed, Requirement, Review
from zoro.engine.findings.finalizing import finalize
from zoro.models.model import Listener, Model, Status, ignore
from zoro.review import remarks
from zoro.review.brief import Assessment, Brief
from zoro.review.context import ReviewContext
from zoro.review.dismissals import set_aside
from zoro.review.evidence import minor_finding, ruling_on, weigh_clause, weigh_issue
from zoro.review.fixes import tried_fix
from zoro.review.opinion import Clause
from zoro.review.places import place_of
from zoro.review.requesting import MentorReplies, request_review
from zoro.review.requirements import rule_behind, stands_in
from zoro.review.sequel import still_proved
from zoro.review.trials import Trials, TriedIssue
from zoro.sandbox.probes.zoro_selection import is_named
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change

NO_QUESTION = ("none", "n/a")
Weighed = Finding | Dismissed | None


def assess_change(
    testbed: Testbed,
    change: Change,
    model: Model,
    brief: Brief,
    listen: Listener = ignore,
    cancel: Event | None = None,
) -> Assessment:
    """A model's failure is not raised, but listed as unchecked."""
    project = testbed.project
    project.privacy.learn(change.after)
    project.privacy.disclose(brief.need, *brief.answers)
    context = ReviewContext(testbed, change, brief)
    trials = Trials(testbed, context, listen, cancel or Event())
    replies = request_review(trials, model) if context.files else MentorReplies()
    raised = dict.fromkeys(issue for opinion in replies.opinions for issue in opinion.major_issues)
    tried = [trials.try_issue(issue) for issue in raised]
    tried += still_proved(trials, tried)

    weighed = list(_weigh(trials, replies, tried))
    found = dict.fromkeys(item for item in weighed if isinstance(item, Finding))
    finalized = finalize(found, change.after, project.options.fail_on)
    findings, by_user = set_aside(finalized, brief.dismissals)
    dismissed = (*(item for item in weighed if isinstance(item, Dismissed)), *by_user)
    return Assessment(
        review=_review(brief, replies, findings, dismissed) if replies.is_complete else None,
        findings=findings,
        question=_question(replies),
        unchecked=tuple(remarks.unchecked(trials, replies)),
        notes=tuple(remarks.notes(context, replies, tried)),
        replies=replies.texts,
    )


def _weigh(
    trials: Trials, replies: MentorReplies, tried: Sequence[TriedIssue]
) -> Iterator[Weighed]:
    context = trials.context
    issues = [(one, weigh_issue(context, one)) for one in tried]
    for one, weighed in issues:
        yield _with_fix(trials, one, weighed) if isinstance(weighed, Finding) else weighed
    for issue in replies.withdrawn:
        yield Dismissed(issue.issue, "withdrawn", place_of(context, issue)[0].path)
    unmet = [clause for clause in replies.clauses if clause.met is False]
    spoken_for = {clause for issue in issues for clause in _spoken_for(context, unmet, *issue)}
    yield from (weigh_clause(context, clause) for clause in unmet if clause not in spoken_for)
    # Each part gives its best suggestion first.
    in_turn = chain(*zip_longest(*(opinion.minor_suggestions for opinion in replies.opinions)))
    for rank, minor in enumerate((one for one in in_turn if one and one.suggestion), 1):
        yield minor_finding(context, minor, rank)


def _spoken_for(
    context: ReviewContext, unmet: Sequence[Clause], tried: TriedIssue, weighed: Weighed
) -> list[Clause]:
    """Gives the clauses of which an issue is all there is to say: one defect, one finding."""
    if weighed is None or (isinstance(weighed, Dismissed) and weighed.why != "refuted"):
        return []
    named = Clause(clause=tried.issue.clause or "")
    asks = context.asks(file.path for file in context.files)
    rule = rule_behind(named, asks)
    clauses = [
        clause
        for clause in unmet
        if rule_behind(clause, asks) == rule
        and (
            rule or stands_in(named.clause, clause.clause) or stands_in(clause.clause, named.clause)
        )
    ]
    is_error = isinstance(weighed, Finding) and weighed.severity == "error"
    # An issue that does not block cannot lower a rule's severity, or excuse a whole need.
    return clauses if is_error or (len(clauses) == 1 and not rule) else []


def _with_fix(trials: Trials, tried: TriedIssue, finding: Finding) -> Finding:
    context = trials.context
    plan, proof = context.brief.fix_plan, finding.proof
    if not (plan and proof and tried.issue.sample_fix) or trials.cancel.is_set():
        return finding
    trials.listen(Status("evidence", f"Trying the mentor's fix at {finding.place}"))
    fix = tried_fix(trials.testbed, context.change.after, plan, tried, proof.test)
    return replace(finding, fix=fix)


def _question(replies: MentorReplies) -> str | None:
    questions = dict.fromkeys(opinion.question for opinion in replies.opinions)
    return " ".join(text for text in questions if text and text.lower() not in NO_QUESTION) or None


def _review(
    brief: Brief,
    replies: MentorReplies,
    findings: Iterable[Finding],
    dismissed: tuple[Dismissed, ...],
) -> Review:
    return Review(
        ruling=ruling_on(findings),
        score=min(opinion.overall_score for opinion in replies.opinions),
        requirements=tuple(
            Requirement(clause.clause, clause.met, clause.evidence)
            for clause in replies.clauses
            if clause.met is not None
        ),
        dismissed=dismissed,
        feedback=replies.opinions[0].positive_feedback,
        tokens=replies.tokens,
        test_changes=_allowed_test_changes(brief, replies),
    )


def _allowed_test_changes(brief: Brief, replies: MentorReplies) -> tuple[str, ...]:
    """A permission counts if it quotes the user, and no answer about that test refuses it."""
    answers = [answer for opinion in replies.opinions for answer in opinion.test_changes]
    refused = [answer.test for answer in answers if not answer.asked_for]
    allowed = (
        answer.test
        for answer in answers
        if answer.test
        and stands_in(answer.clause, brief.need, *brief.typed_answers)
        and not any(is_named(test, answer.test) for test in refused)
    )
    return tuple(dict.fromkeys(allowed))

"""Reviews a change: the mentor gives its opinion, and Zoro weighs it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from threading import Event

from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Dismissed, Requirement, Review, Ruling
from zoro.core.secrets import mask
from zoro.engine.findings.finalizing import finalize
from zoro.models.model import Listener, Model, ignore
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Assessment, Brief
from zoro.review.context import Context
from zoro.review.evidence import minor_finding, weigh_clause, weigh_issue
from zoro.review.opinion import Issue
from zoro.review.requesting import Heard, Hearing
from zoro.review.requirements import rule_behind
from zoro.review.trials import try_issues
from zoro.testing import Trial
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change
from zoro.workspace.snapshot import MAX_SOURCE_BYTES

TOO_LARGE = f"A file over {MAX_SOURCE_BYTES // 10**6} MB is not reviewed. Put it under `exclude` or `context.hide`."
MAX_NAMED = 5
NO_QUESTION = ("null", "none", "n/a")  # as small models write it
# The line in which pytest or Node names an error.
ERROR_LINE = re.compile(r"^(?:E +(?=fixture |[\w.]+: )|(?:# )?(?=\w*Error\b))(.+)", re.MULTILINE)


def review_change(
    project: ConfiguredProject,
    change: Change,
    model: Model,
    brief: Brief,
    listen: Listener = ignore,
    cancel: Event | None = None,
) -> Assessment:
    with Testbed(project, brief.sandbox) as testbed:
        return assess_change(testbed, change, model, brief, listen, cancel)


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
    context, cancel = Context(project, change, brief), cancel or Event()
    heard = Hearing(context, model, listen, cancel).hold() if context.files else Heard()
    issues = list(
        dict.fromkeys(issue for opinion in heard.opinions for issue in opinion.major_issues)
    )
    trials, obstacle = try_issues(testbed, context, issues, listen, cancel)
    weighed = [
        *(weigh_issue(context, issue, trials.get(issue)) for issue in issues),
        *(weigh_clause(context, clause) for clause in heard.clauses if clause.met is False),
        *(
            minor_finding(context, minor)
            for o in heard.opinions
            for minor in o.minor_suggestions
            if minor.suggestion
        ),
    ]
    found = dict.fromkeys(item for item in weighed if isinstance(item, Finding))
    findings = finalize(found, change.after, project.options.fail_on)
    dismissed = tuple(item for item in weighed if isinstance(item, Dismissed))
    return Assessment(
        review=_review(heard, findings, dismissed)
        if heard.opinions and not heard.failure
        else None,
        findings=findings,
        question=_joined(
            o.question for o in heard.opinions if str(o.question).lower() not in NO_QUESTION
        )
        or None,
        unchecked=(*_unreviewed(context, heard), *([Unchecked.of(obstacle)] if obstacle else [])),
        notes=tuple(map(mask, _notes(context, heard, trials))),
        replies=heard.replies,
    )


def _review(heard: Heard, findings: Iterable[Finding], dismissed: tuple[Dismissed, ...]) -> Review:
    severities = {finding.severity for finding in findings}
    ruling: Ruling = (
        "rejected"
        if "error" in severities
        else "conditional"
        if "warning" in severities
        else "approved"
    )
    return Review(
        ruling=ruling,
        score=min(opinion.overall_score for opinion in heard.opinions),
        requirements=tuple(
            Requirement(mask(clause.clause), clause.met, mask(clause.evidence))
            for clause in heard.clauses
            if clause.met is not None
        ),
        dismissed=dismissed,
        feedback=_joined(opinion.positive_feedback for opinion in heard.opinions[:1]),
        tokens=heard.tokens,
    )


def _unreviewed(context: Context, heard: Heard) -> Iterator[Unchecked]:
    for path in context.too_large:
        yield Unchecked(path, "review", "too-large", TOO_LARGE)
    if heard.failure:
        paths = heard.missed if heard.opinions and heard.missed else [None]
        yield from (
            Unchecked(path, "review", heard.failure.cause, str(heard.failure)) for path in paths
        )


def _notes(context: Context, heard: Heard, trials: Mapping[Issue, Trial]) -> Iterator[str]:
    if hidden := context.hidden:
        more = f" and {len(hidden) - MAX_NAMED} more" if hidden[MAX_NAMED:] else ""
        yield f"Not reviewed, since `context.hide` keeps them from the mentor: {', '.join(hidden[:MAX_NAMED])}{more}."
    if not context.files and not context.too_large:
        yield "The change has nothing to review, so no model was called."
    if heard.cached:
        yield "The mentor has seen this very change before, so its reply came from the cache."
    if heard.opinions and not heard.failure:
        asks = context.asks(file.path for file in context.files)
        answered = [rule_behind(clause, asks) for clause in heard.clauses]
        yield from (
            f"The mentor did not answer the rule {rule.id}."
            for rule in asks
            if rule not in answered
        )
    yield from (
        f"The mentor could not tell whether this is met: {c.clause}"
        for c in heard.clauses
        if c.met is None
    )
    for issue, trial in trials.items():
        if trial.outcome == "nothing":
            cause = "".join(
                f" ({_shortened(line, 160)})" for line in ERROR_LINE.findall(trial.output)[-1:]
            )
            yield f'The counterexample for "{_shortened(issue.issue, 60)}" proved nothing: {trial.why}{cause}'


def _shortened(text: str, length: int) -> str:
    """Masked first, since half a secret is not known for one."""
    return mask(text)[:length] + ("…" if text[length:] else "")


def _joined(texts: Iterable[str | None]) -> str:
    return mask(" ".join(dict.fromkeys(filter(None, texts))))

"""Weighs what the mentor claims against what Zoro can show."""

import re
from dataclasses import asdict, replace

from zoro.core.finding import Finding, Proof, Severity
from zoro.core.report import Dismissed
from zoro.review.context import ReviewContext
from zoro.review.opinion import Clause, Issue, Suggestion
from zoro.review.places import named_place, place_of
from zoro.review.requirements import rule_behind
from zoro.testing import Trial

MINOR_CATEGORIES = ("suggestion", "question")  # their rule ids are not for issues


def weigh_issue(
    context: ReviewContext, issue: Issue, trial: Trial | None
) -> Finding | Dismissed | None:
    """Gives None for a rule that is off. `trial` is None when no counterexample ran."""
    place, in_code = place_of(context, issue)
    hint = "\n".join(filter(None, [issue.suggestion, issue.sample_fix])) or None
    claim = Finding(_rule_id(issue), issue.issue, hint=hint, evidence="claimed", **asdict(place))
    if issue.counterexample and not trial:
        return claim  # it might have been proof, so it blocks whatever the policy says
    proof = Proof(f"{issue.counterexample}\n", trial.output) if trial else None
    if trial and trial.outcome == "failed":
        return _with_level(context, replace(claim, evidence="reproduced", proof=proof))
    if trial and trial.outcome == "passed":
        return Dismissed(issue.issue, "refuted", place.path, proof)
    if not in_code:
        return Dismissed(issue.issue, "not-in-code", place.path)
    return _with_level(context, claim)


def weigh_clause(context: ReviewContext, clause: Clause) -> Finding | None:
    """Reports a clause that is not met. An `ask` rule keeps its own id, message and severity."""
    paths = [file.path for file in context.files]
    why = f" ({clause.evidence})" if clause.evidence else ""
    claim = Finding("review/requirement", f"Not met: {clause.clause}{why}", evidence="claimed")
    rule = rule_behind(clause, context.asks(paths))
    if not rule:
        return _with_level(context, replace(claim, path=named_place(context, "", None).path))
    governed = [path for path in paths if rule in context.asks([path])]
    named = [path for path in governed if len(governed) == 1 or path in clause.evidence]
    message = f"{rule.message or rule.spec['ask']}{why}"
    claim = replace(
        claim, rule=rule.id, message=message, hint=rule.hint, path=named[0] if named else None
    )
    level = context.project.policy(governed[0]).level(rule.id, claim.path, rule.severity)
    return None if level == "off" else _with_severity(context, claim, level)


def minor_finding(context: ReviewContext, minor: Suggestion) -> Finding | None:
    place = named_place(context, minor.path, minor.line)
    finding = Finding("review/suggestion", minor.suggestion, "info", **asdict(place))
    return _with_level(context, finding)


def _rule_id(issue: Issue) -> str:
    category = re.sub(r"[^a-z0-9]+", "-", issue.category.lower()).strip("-")
    if not category or category in MINOR_CATEGORIES:
        return "review/logic"
    return f"review/{category}"


def _with_level(context: ReviewContext, finding: Finding) -> Finding | None:
    policy = context.project.policy(finding.path)
    level = policy.level(finding.rule, finding.path, finding.severity)
    return None if level == "off" else _with_severity(context, finding, level)


def _with_severity(context: ReviewContext, finding: Finding, severity: Severity) -> Finding:
    """Where only reproduced issues block, a mere claim is a warning at most."""
    block_on = context.brief.block_on or context.project.policy(finding.path).block_on
    if finding.evidence == "claimed" and block_on == "reproduced" and severity == "error":
        severity = "warning"
    return replace(finding, severity=severity)

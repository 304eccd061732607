"""Weighs what the mentor claims against what Zoro can show."""

import re
from dataclasses import asdict, replace

from zoro.core.finding import Finding, Proof, Severity
from zoro.core.report import Dismissed
from zoro.core.secrets import mask
from zoro.review.context import Context
from zoro.review.opinion import Clause, Issue, Suggestion
from zoro.review.places import named_place, place_of
from zoro.review.requirements import rule_behind
from zoro.testing import Trial


def weigh_issue(context: Context, issue: Issue, trial: Trial | None) -> Finding | Dismissed | None:
    """`trial` is None when no counterexample ran. Gives None for a rule that the policy has turned off."""
    place, in_code = place_of(context, issue)
    category = re.sub(r"[^a-z0-9]+", "-", issue.category.lower()).strip("-")
    category = (
        "logic" if category in ("", "suggestion", "question") else category
    )  # those ids are for minor things
    hint = "\n".join(filter(None, [issue.suggestion, issue.sample_fix])) or None
    claim = Finding(
        f"review/{category}", issue.issue, hint=hint, evidence="claimed", **asdict(place)
    )
    if issue.counterexample and not trial:
        return claim  # it might have been proof, so it blocks whatever the policy says
    proof = Proof(mask(f"{issue.counterexample}\n"), mask(trial.output)) if trial else None
    if trial and trial.outcome == "failed":
        return _levelled(context, replace(claim, evidence="reproduced", proof=proof))
    if trial and trial.outcome == "passed":
        return Dismissed(mask(issue.issue), "refuted", place.path, proof)
    if not in_code:
        return Dismissed(mask(issue.issue), "not-in-code", place.path)
    return _levelled(context, claim)


def weigh_clause(context: Context, clause: Clause) -> Finding | None:
    """One that is not met. An `ask` rule keeps its own id, message and severity."""
    paths = [file.path for file in context.files]
    why = f" ({clause.evidence})" if clause.evidence else ""
    claim = Finding("review/requirement", f"Not met: {clause.clause}{why}", evidence="claimed")
    if not (rule := rule_behind(clause, context.asks(paths))):
        return _levelled(context, replace(claim, path=named_place(context, "", None).path))
    governed = [path for path in paths if rule in context.asks([path])]
    named = (
        governed if len(governed) == 1 else [path for path in governed if path in clause.evidence]
    )
    message = f"{rule.message or rule.spec['ask']}{why}"
    claim = replace(
        claim, rule=rule.id, message=message, hint=rule.hint, path=next(iter(named), None)
    )
    level = context.project.policy(governed[0]).level(rule.id, claim.path, rule.severity)
    return None if level == "off" else replace(claim, severity=_as_claim(context, claim, level))


def minor_finding(context: Context, minor: Suggestion) -> Finding | None:
    place = named_place(context, minor.path, minor.line)
    return _levelled(
        context, Finding("review/suggestion", minor.suggestion, "info", **asdict(place))
    )


def _levelled(context: Context, finding: Finding) -> Finding | None:
    level = context.project.policy(finding.path).level(finding.rule, finding.path, finding.severity)
    return None if level == "off" else replace(finding, severity=_as_claim(context, finding, level))


def _as_claim(context: Context, finding: Finding, severity: Severity) -> Severity:
    block_on = context.brief.block_on or context.project.policy(finding.path).block_on
    return (
        "warning"
        if (finding.evidence, block_on, severity) == ("claimed", "reproduced", "error")
        else severity
    )

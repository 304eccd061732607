"""Weighs what the mentor claims against what Zoro can show."""

import re
from collections.abc import Iterable
from dataclasses import asdict, replace

from zoro.core.finding import Finding, Proof, Severity
from zoro.core.report import Dismissed, Ruling
from zoro.review.context import ReviewContext
from zoro.review.opinion import Clause, Issue, Suggestion
from zoro.review.places import definition_at, named_place
from zoro.review.requirements import rule_behind, stands_in
from zoro.review.trials import TriedIssue

MINOR_CATEGORIES = ("suggestion", "question")  # their rule ids are not for issues


def weigh_issue(context: ReviewContext, tried: TriedIssue) -> Finding | Dismissed | None:
    """Gives None for a rule that is off."""
    issue, trial, place = tried.issue, tried.trial, tried.place
    hint = "\n".join(filter(None, [issue.suggestion, issue.sample_fix])) or None
    finding = Finding(_rule_id(issue), issue.issue, hint=hint, evidence="claimed", **asdict(place))
    finding = replace(finding, definition=definition_at(context, place))
    proof = Proof(f"{issue.counterexample}\n", trial.output, trial.before) if trial else None
    outcome = trial and trial.outcome
    might_be_proof = issue.counterexample and outcome in (None, "cannot-run")
    if known := tried.difference:
        finding = replace(
            finding, evidence="reproduced", proof=known.proof, difference=known.difference
        )
    elif outcome == "reproduced":
        finding = replace(finding, evidence="reproduced", proof=proof)
    elif outcome == "refuted":
        return Dismissed(issue.issue, "refuted", place.path, proof)
    elif not (tried.in_code or might_be_proof):
        return Dismissed(issue.issue, "not-in-code", place.path)
    level = context.project.policy(place.path).level(finding.rule, place.path, "error")
    if level == "off":
        return None
    if level == "error" and not _can_block(context, issue, finding.proof):
        level = "warning"
    if might_be_proof:
        return replace(finding, severity=level)
    return _with_severity(context, finding, level)


def _can_block(context: ReviewContext, issue: Issue, proof: Proof | None) -> bool:
    """A bug that the old code has too blocks only where the user asked for its fix."""
    if proof and proof.before == "fails-alike":
        brief = context.brief
        typed = (brief.need if brief.need_is_typed else "", *brief.typed_answers)
        return issue.can_block and stands_in(issue.clause, *typed)
    return issue.can_block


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


def minor_finding(context: ReviewContext, minor: Suggestion, rank: int) -> Finding | None:
    place = named_place(context, minor.path, minor.line)
    finding = Finding("review/suggestion", minor.suggestion, "info", rank=rank, **asdict(place))
    return _with_level(context, finding)


def ruling_on(findings: Iterable[Finding]) -> Ruling:
    severities = {finding.severity for finding in findings}
    if "error" in severities:
        return "rejected"
    return "conditional" if "warning" in severities else "approved"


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

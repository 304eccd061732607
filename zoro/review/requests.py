"""Writes the requests that open a conversation with the mentor."""

from collections.abc import Iterable, Sequence

from zoro.agent.excerpts import clipped
from zoro.agent.profile import Profile
from zoro.agent.visibility import text_files
from zoro.core.finding import PERMISSION_RULES, Finding
from zoro.models.model import ChatMessage, ModelRequest, Subject
from zoro.review.context import ReviewContext
from zoro.review.listing import Part
from zoro.review.opinion import Clause
from zoro.review.samples import samples_of_tests

MAX_NAMED = 20  # findings of one kind, or files, that one request lists
SAMPLES_SHARE = 4  # fixtures and a nearby test take at most one in this many spare tokens


def part_request(
    context: ReviewContext, profile: Profile, part: Part, split: bool, spare: int = 0
) -> ModelRequest:
    """`spare` is the number of tokens that related code and the project's tests may take."""
    brief, paths = context.brief, sorted({listing.path for listing in part})
    others = [file.path for file in context.files if split and file.path not in paths]
    earlier = _without(set(others), brief.findings)
    findings = [one for one in earlier if not one.difference and not _needs_permission(one)]
    changed_tests = [
        (one, clipped(one.proof.output, profile.proof_tokens // 4) if one.proof else "")
        for one in filter(_needs_permission, earlier)
    ]
    recipes = context.recipes(paths)
    samples = samples_of_tests(context, recipes.values(), spare // SAMPLES_SHARE)
    spare -= sum(sample.tokens for sample in samples)
    values = {
        **_task(context, profile, paths),
        "split": split,
        "files": part,
        "related": context.related.excerpts(part, spare) if spare > 0 else [],
        "others": others[:MAX_NAMED],
        "generated": context.generated[:MAX_NAMED],
        "findings": findings[:MAX_NAMED],
        "more_findings": len(findings[MAX_NAMED:]),
        "tests": brief.tests,
        "changed_tests": changed_tests[:MAX_NAMED],
        "differences": [
            (number, one) for number, one in context.differences.items() if one.path not in others
        ][:MAX_NAMED],
        "recipes": recipes,
        "samples": samples,
        "open_issues": _without(set(others), brief.open_issues),
        "dismissals": [one for one in brief.dismissals if one.path not in others][:MAX_NAMED],
    }
    return _request(context, "mentor_request.j2", values)


def closing_request(
    context: ReviewContext,
    profile: Profile,
    answers: Sequence[tuple[Part, Sequence[Clause]]],
    undecided: Sequence[Clause],
) -> ModelRequest:
    """Asks about the requirements that no part of a split review could settle alone."""
    told = [([listing.path for listing in part][:MAX_NAMED], clauses) for part, clauses in answers]
    values = {**_task(context, profile, []), "split": False, "parts": told, "open": undecided}
    return _request(context, "mentor_closing.j2", values)


def _task(context: ReviewContext, profile: Profile, paths: Sequence[str]) -> dict[str, object]:
    brief, project = context.brief, context.project
    policies = [project.policy(), *map(project.policy, paths)]
    return {
        "need": brief.need,
        "need_is_typed": brief.need_is_typed,
        "skills": brief.skills,
        "limits": brief.limits,
        "answers": brief.answers,
        "decisions": brief.decisions,
        "constraints": list(
            dict.fromkeys(line for policy in policies for line in policy.context.constraints)
        ),
        "asks": context.asks(paths),
        "later_round": brief.reviewed is not None,
        "hidden": len(context.hidden),
        "languages": {
            source.language for file in context.files if (source := file.after or file.before)
        },
        "small": profile.bounded_json,
    }


def _request(context: ReviewContext, template: str, values: dict[str, object]) -> ModelRequest:
    system, user = (context.prompts.render(name, **values) for name in ("mentor.j2", template))
    return ModelRequest(
        "mentor",
        (ChatMessage("system", system), ChatMessage("user", user)),
        files=lambda: text_files(context.change.after),
        subject=Subject("review a change", context.project.root),
    )


def _needs_permission(finding: Finding) -> bool:
    return finding.rule in PERMISSION_RULES and finding.severity == "error"


def _without(paths: set[str], findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.path not in paths]

"""Reads when a project's GitLab jobs run. What it cannot tell counts as the unsafe answer."""

import json
import re
from typing import Any

NOT_JOBS = (
    *("default", "include", "stages", "variables", "workflow"),
    *("image", "services", "cache", "before_script", "after_script"),
)
FOR_REQUESTS = re.compile(
    r"""\$CI_PIPELINE_SOURCE *== *["']merge_request_event["']|\$CI_MERGE_REQUEST_I?ID"""
)
NOT_FOR_TOPICS = re.compile(
    r"""\$CI_COMMIT_(BRANCH|REF_NAME) *== *(\$CI_DEFAULT_BRANCH|["'](main|master)["'])"""
    r"""|\$CI_COMMIT_TAG( *=~ *\S+)?|\$CI_PIPELINE_SOURCE *== *["']schedule["']"""
)
REFS_NOT_FOR_TOPICS = ("main", "master", "tags", "schedules")
DEEPEST = 11  # levels of `extends`, as in GitLab


def job_names(settings: dict[str, Any]) -> list[str]:
    return [name for name in settings if name not in NOT_JOBS and not name.startswith(".")]


def workflow_rules(settings: dict[str, Any]) -> Any:
    workflow = settings.get("workflow") or {}
    return _inherited(workflow, settings).get("rules")


def suits_request_pipelines(settings: dict[str, Any]) -> bool:
    """Tells whether a merge request's pipeline would hold every job that its branch's holds."""
    try:
        rules = workflow_rules(settings)
        if settings.get("include") or (rules and not _admit_requests(rules)):
            return False
        jobs = [_inherited(settings[name], settings) for name in job_names(settings)]
        shared = [settings[name] for name in NOT_JOBS if name in settings and name != "workflow"]
        return not _needs_branch(shared) and all(map(_runs_for_requests, jobs))
    except (LookupError, TypeError, AttributeError):  # such as a `!reference`
        return False


def _runs_for_requests(job: dict[str, Any]) -> bool:
    """Also true of a job that no topic branch runs."""
    if "except" in job:
        return False
    if "only" in job:
        refs = job["only"]["refs"] if isinstance(job["only"], dict) else job["only"]
        return "merge_requests" in refs or all(ref in REFS_NOT_FOR_TOPICS for ref in refs)
    rules = job.get("rules") or [{}]
    rest = [rule for rule in rules if not _spares_topics(rule.get("if", ""))]
    if not rest or _admit_requests(rules):
        return True
    return not any("if" in rule for rule in rest) and not _needs_branch(job | {"rules": None})


def _admit_requests(rules: list[dict[str, Any]]) -> bool:
    """Tells whether every merge request fits a rule, before one that could turn it away."""
    for rule in rules:
        condition = rule.get("if", "").strip()
        is_limited = rule.get("when") in ("never", "manual") or rule.get("allow_failure") == "true"
        if is_limited and not (_spares_topics(condition) or _needs_push(condition)):
            return False
        if FOR_REQUESTS.fullmatch(condition) and not rule.keys() & {"changes", "exists"}:
            return True
    return False


def _spares_topics(condition: str) -> bool:
    return _demands(NOT_FOR_TOPICS, condition)


def _needs_push(condition: str) -> bool:
    return _demands(re.compile(r"\$CI_COMMIT_BRANCH"), condition)


def _demands(term: re.Pattern[str], condition: str) -> bool:
    """Tells whether the condition can hold only where such a term does."""
    return "(" not in condition and all(
        any(term.fullmatch(part.strip()) for part in choice.split("&&"))
        for choice in condition.split("||")
    )


def _needs_branch(part: object) -> bool:
    """A merge request's pipeline lacks this variable."""
    return "CI_COMMIT_BRANCH" in json.dumps(part)


def _inherited(job: dict[str, Any], settings: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """Gives the job with the keys that it takes from `extends` and from YAML's `<<`."""
    if depth > DEEPEST:
        raise LookupError("`extends` goes round in a circle")
    parents = [settings[name] for name in _listed(job.get("extends", []))]
    whole: dict[str, Any] = {}
    for parent in (*parents, *reversed(_listed(job.get("<<", [])))):
        whole |= _inherited(parent, settings, depth + 1)
    return whole | {key: value for key, value in job.items() if key != "<<"}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]

"""Judges a pull or merge request by its base's policy, and tells the forge."""

import posixpath
from dataclasses import dataclass, replace
from typing import Any, Literal

from zoro.api.checking import incomplete
from zoro.api.reviewing import ReviewOptions, review_with
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.forge import find_forge
from zoro.forge.model import ChangeRequest, Environment
from zoro.forge.posting import post
from zoro.models.choosing import model_lacks
from zoro.output import markdown
from zoro.policy.model import POLICY_FILE
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change
from zoro.workspace.project import Project

ReviewMode = Literal["auto", "required", "off"]
NOT_YET = f"The policy is the base's, so the change to {POLICY_FILE} counts only once it is merged."
LONGEST_JOB_SUMMARY = 1_000_000  # bytes; GitHub drops one of over 1 MiB


@dataclass(frozen=True)
class CiJob:
    """What the user asked for, beyond what the environment says."""

    options: GateOptions
    base: str | None
    head: str | None
    review: ReviewMode
    need: str | None
    models: dict[str, Any]  # the other fields of ReviewOptions


def gate_request(job: CiJob, env: Environment) -> tuple[Report, list[str]]:
    """The report, and what went wrong in publishing it."""
    forge, request, change = find_forge(env), None, None
    try:
        request = forge.find_request(env) if forge else None
        gate, change = _open(job, request)
        report = _judge(job, gate, change, request.title if request else "")
        own_policy = job.options.policy_from or job.options.config
        if any(posixpath.basename(path) == POLICY_FILE for path in change.paths) and not own_policy:
            report = replace(report, notes=(*report.notes, NOT_YET))
    except IncompleteError as error:  # published too, so that no earlier pass stays on the page
        report = incomplete(error)
        if forge and error.cause == "git":
            report = replace(
                report, notes=(f"The clone must hold the history: {forge.FULL_CLONE}.",)
            )
    troubles = _write_job_summary(report, env.get("GITHUB_STEP_SUMMARY"))
    if forge and request and request.number and job.head in (None, request.head):
        troubles += post(report, change.after if change else None, forge, request, env)
    return report, troubles


def _open(job: CiJob, request: ChangeRequest | None) -> tuple[Gate, Change]:
    base = job.base or (request.base if request else None)
    if not base:
        raise UsageError(
            "This is no pull request on GitHub and no merge request pipeline on GitLab. "
            "Name the base: zoro ci --base origin/main"
        )
    project = Project.find()
    change = project.since(base, head=job.head or (request.head if request else None))
    trusted = (
        job.options.policy_from
        or job.base
        or _latest(project, base, request.target if request else None)
    )
    return Gate(ConfiguredProject.of(project, replace(job.options, policy_from=trusted))), change


def _latest(project: Project, base: str, target: str | None) -> str:
    """Prefers the target's tip, so that branching from an old commit evades no newer rule."""
    git = project.require_git()
    tip = git.resolve(target) if target else None
    return (
        tip
        if tip and git.run("merge-base", tip, base, accept=(0, 1)).decode().strip() == base
        else base
    )


def _judge(job: CiJob, gate: Gate, change: Change, title: str) -> Report:
    if job.review == "off":
        return gate.check(change)
    options = ReviewOptions(need=title if job.need is None else job.need, **job.models)
    if job.review == "auto" and (lacking := model_lacks("mentor", gate.project, options.flags)):
        report = gate.check(change)
        return replace(report, notes=(*report.notes, f"The review was left out. {lacking}"))
    return review_with(gate, change, options)


def _write_job_summary(report: Report, file: str | None) -> list[str]:
    try:
        if file:
            with open(file, "a", encoding="utf-8") as stream:
                stream.write(markdown.render(report, LONGEST_JOB_SUMMARY))
    except OSError as error:
        return [f"The job summary was not written: {error}"]
    return []

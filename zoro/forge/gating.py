"""Judges a pull or merge request by its base's policy, and tells the forge."""

import posixpath
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from zoro.agent.excerpts import clipped
from zoro.api.checking import incomplete
from zoro.api.reviewing import ReviewOptions, verify_and_review
from zoro.api.verifying import verify_change
from zoro.core.digest import digest
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Unchecked
from zoro.core.report import Report
from zoro.forge import find_forge
from zoro.forge.model import ChangeRequest, Environment
from zoro.forge.posting import post
from zoro.forge.state import read_earlier_reviews
from zoro.forge.target import target_tip
from zoro.models.choosing import find_model, model_lacks
from zoro.output import markdown
from zoro.policy.model import POLICY_FILE
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.review.sequel import EarlierReviews
from zoro.testing.plan import TestPlan
from zoro.workspace.change import Change
from zoro.workspace.project import Project

ReviewMode = Literal["auto", "required", "off"]
NOT_YET = f"The policy is the base's, so the change to {POLICY_FILE} counts only once it is merged."
SHARD_ONLY = "# Shard {}/{} only\n\n`zoro ci --merge` gives the verdict of all the shards.\n\n"
LONGEST_JOB_SUMMARY = 1_000_000  # bytes; GitHub drops one of over 1 MiB
MAX_COMMITS = 30  # the newest, whose messages are part of the need
MAX_DESCRIPTION_TOKENS = 2_000  # for the description, and as many for those messages


@dataclass(frozen=True)
class CiJob:
    """What the user asked for, beyond what the environment says."""

    options: GateOptions
    base: str | None
    head: str | None
    review: ReviewMode
    need: str | None
    reviewing: ReviewOptions
    plan: TestPlan | None  # None leaves the tests out
    merged: Report | None = None  # the verdict of the shards, which is only to be published


def gate_request(job: CiJob, env: Environment) -> tuple[Report, list[str]]:
    """Gives the report, and what went wrong in publishing it."""
    forge, request, change, last = find_forge(env), None, None, None
    troubles: list[str] = []
    try:
        request = forge.find_request(env) if forge else None
        project, change, gaps = _open(job, request)
        need = _described(project, change, request) if job.need is None else job.need
        earlier = EarlierReviews()
        if forge and request and _is_reviewed(job, project):
            earlier, troubles = read_earlier_reviews(forge, request, env)
            earlier = replace(earlier, terms=_terms(job, project))
        options = replace(
            job.reviewing, need=need, need_is_typed=job.need is not None, earlier=earlier
        )
        report = job.merged or _judge(job, project, change, options, request)
        last = earlier.after(report, project, change, need)
        report = replace(report, unchecked=tuple(dict.fromkeys((*report.unchecked, *gaps))))
        own_policy = job.options.policy_from or job.options.config
        if any(posixpath.basename(path) == POLICY_FILE for path in change.paths) and not own_policy:
            report = _noted(report, NOT_YET)
    except IncompleteError as error:  # published too, so that no earlier pass stays on the page
        report = incomplete(error)
        if forge and error.cause == "git":
            report = _noted(report, f"The clone must hold the history: {forge.FULL_CLONE}.")
    part = SHARD_ONLY.format(*job.options.shard) if job.options.shard else ""
    troubles += _write_job_summary(report, part, env.get("GITHUB_STEP_SUMMARY"))
    if forge and request and request.number and job.head in (None, request.head):
        head = change.after if change else None
        troubles += post(report, head, forge, request, env, summary=not part, last=last)
    return report, troubles


def _noted(report: Report, note: str) -> Report:
    return report if note in report.notes else replace(report, notes=(*report.notes, note))


def _open(
    job: CiJob, request: ChangeRequest | None
) -> tuple[ConfiguredProject, Change, tuple[Unchecked, ...]]:
    """Also gives the reason, if the change may not be judged as its real target would."""
    project = Project.find()
    base = job.base or (request.base if request else None)
    trusted = job.options.policy_from or job.base
    doubts = request.doubts if request and not job.base else ()
    gaps = tuple(Unchecked(None, "target", "missing", doubt) for doubt in doubts)
    if request and request.target and not (base and trusted):
        try:
            tip = target_tip(project.require_git(), request.target, base)
            base, trusted = base or tip, trusted or tip
        except IncompleteError as error:
            if not base:
                raise
            gaps += (Unchecked.of(error),)
    if not base:
        raise UsageError(
            "This is no pull request on GitHub, and no merge request or topic branch on GitLab. "
            "Name the base: zoro ci --base origin/main"
        )
    change = project.since(base, head=job.head or (request.head if request else None))
    # The job has installed the project's packages by the request's own lock file.
    options = replace(job.options, policy_from=trusted or base, untrusted=job.reviewing.sandbox)
    return ConfiguredProject.of(project, options), change, gaps


def _described(project: ConfiguredProject, change: Change, request: ChangeRequest | None) -> str:
    """Gives what the author says of the change."""
    log = b""
    if change.base and change.heads:
        commits = (*change.heads, f"^{change.base}")
        shape = ("--no-merges", "--no-show-signature", "--reverse", "--format=%B")
        log = project.require_git().run("log", *shape, f"-{MAX_COMMITS}", *commits, "--")
    title, description = (request.title, request.description) if request else ("", "")
    texts = (title, description, log.decode(errors="replace"))
    # Masked here, since a need counts as text that the user has chosen to show.
    parts = (clipped(project.privacy.mask(text).strip(), MAX_DESCRIPTION_TOKENS) for text in texts)
    return "\n\n".join(dict.fromkeys(filter(None, parts)))


def _terms(job: CiJob, project: ConfiguredProject) -> str:
    asked = job.reviewing
    mentor = find_model("mentor", project, asked.flags)
    skills = list(map(str, asked.skills))
    return digest(mentor and mentor.model, asked.block_on, skills, job.options.fail_on)


def _is_reviewed(job: CiJob, project: ConfiguredProject) -> bool:
    if job.merged:
        return job.merged.review is not None
    return job.review != "off" and not model_lacks("mentor", project, job.reviewing.flags)


def _judge(
    job: CiJob,
    project: ConfiguredProject,
    change: Change,
    options: ReviewOptions,
    request: ChangeRequest | None,
) -> Report:
    verify = partial(
        verify_change, project, change, job.plan, sandbox=options.sandbox, behaviour="compare"
    )
    if job.review == "off":
        return verify(no_review="--review off")
    lacking = model_lacks("mentor", project, options.flags)
    if job.review == "required" or not lacking:
        return verify_and_review(project, change, job.plan, options)
    report = verify(no_review="no model at hand")
    is_first_shard = (project.options.shard or (1, 1))[0] == 1
    should_have_key = is_first_shard and (not request or request.gets_secrets)
    if should_have_key and find_model("mentor", project, options.flags):
        reason = f"{lacking} To go without the review, pass --review off."
        lost_key = Unchecked(None, "review", "model-error", reason)
        return replace(report, unchecked=(*report.unchecked, lost_key))
    return _noted(report, f"The review was left out. {lacking}")


def _write_job_summary(report: Report, heading: str, file: str | None) -> list[str]:
    try:
        if file:
            with open(file, "a", encoding="utf-8") as stream:
                stream.write(heading + markdown.render(report, LONGEST_JOB_SUMMARY))
    except OSError as error:
        return [f"The job summary was not written: {error}"]
    return []

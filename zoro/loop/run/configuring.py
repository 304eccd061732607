"""The project and the models that a run's request comes to."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from zoro.history import events as ev
from zoro.loop.roles.permissions import from_the_root, opened_paths
from zoro.models.choosing import ModelFlags, choose_model
from zoro.policy.model import ModelChoice
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project


def open_project(
    request: ev.RunRequest, folder: str | Path, allowed_later: Iterable[str] = ()
) -> ConfiguredProject:
    """Gives the project as it is set up to judge a model's work."""
    project = Project.find(folder)
    allow = opened_paths((*from_the_root(project, request.allow), *allowed_later))
    options = GateOptions(
        agent=True,
        allow=allow,
        fail_on=request.fail_on,
        config=request.config,
        python=request.python,
        policy_from=request.policy_from,
        cache=request.cache,
    )
    return ConfiguredProject.of(project, options)


def budget_of(project: ConfiguredProject) -> tuple[int, float]:
    limits = project.policy().generate
    return limits.token_budget, limits.time_limit


def choose_models(request: ev.RunRequest, project: ConfiguredProject) -> dict[ev.Role, ModelChoice]:
    """Gives the model of each role that takes part."""
    roles: list[ev.Role] = [] if request.review_only else ["executor"]
    if request.review or request.plan or request.tester:
        roles.append("mentor")
    if request.tester:
        roles.append("tester")
    flags = ModelFlags(executor=request.executor, mentor=request.mentor)
    choices = {}
    for role in roles:
        choice = choose_model(role, project, flags)
        choices[role] = replace(choice, effort=request.efforts.get(role) or choice.effort)
    return choices

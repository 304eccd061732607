"""The whole loop: from a need, or from the user's own change."""

import os
from collections.abc import Iterable
from dataclasses import replace
from inspect import signature
from typing import Any, get_args

from zoro.agent.visibility import read_skills
from zoro.api.checking import incomplete
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Severity
from zoro.core.report import Report
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.masking import masked
from zoro.history.store import History
from zoro.languages.table import language_for
from zoro.loop.roles.permissions import from_the_root
from zoro.loop.run.configuring import budget_of, choose_models, open_project
from zoro.loop.run.driver import drive
from zoro.loop.session import Front
from zoro.models.choosing import find_model
from zoro.policy.model import BlockOn
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project, StrPath

MAX_NEED_LENGTH = 100_000
Words = StrPath | Iterable[StrPath]


def generate(
    need: str,
    *,
    model: str | None = None,
    executor: str | None = None,
    mentor: str | None = None,
    max_rounds: int | None = None,
    continues: str | bool | None = None,
    tester: bool = False,
    plan: bool = False,
    review: bool = True,
    tests: bool = True,
    all_tests: bool = False,
    mutate: bool = False,
    same_behaviour: bool = False,
    block_on: BlockOn | None = None,
    skills: Words = (),
    must_pass: Words = (),
    allow: Words = (),
    dry_run: bool = False,
    sandbox: bool = True,
    cwd: StrPath | None = None,
    fail_on: Severity = "error",
    config: StrPath | None = None,
    python: StrPath | None = None,
    policy_from: str | None = None,
    cache: bool = True,
) -> Report:
    """Writes the files only after a pass. `continues` is a run's id, or True for the latest.

    Raises UsageError for an empty need, a bad policy, or when no model is set.
    """
    options = dict(locals())
    del options["cwd"]
    return start(request_of(**options), cwd)


def repair(
    paths: Words = (),
    *,
    need: str = "",
    staged: bool = False,
    base: str | None = None,
    cwd: StrPath | None = None,
    **options: Any,
) -> Report:
    """Runs the loop on the work tree's change, or another scope, with the options of `generate`."""
    signature(generate).bind(need, **options)  # raises TypeError for any other
    return start(
        request_of(need, repair=ev.RepairScope(words(paths), staged, base), **options), cwd
    )


def request_of(need: str = "", model: str | None = None, **options: Any) -> ev.RunRequest:
    """Takes the keywords of `generate`, which are also the command line's."""
    for name in ("skills", "must_pass", "allow"):
        options[name] = words(options.get(name, ()))
    for name in ("config", "python"):
        if options.get(name):
            options[name] = os.fspath(options[name])
    for role in ("executor", "mentor"):
        options[role] = options.get(role) or model
    if isinstance(options.get("continues"), bool):
        options["continues"] = "" if options["continues"] else None
    return ev.RunRequest(need=need, **options)


def start(request: ev.RunRequest, cwd: StrPath | None = None, front: Front | None = None) -> Report:
    try:
        with History() as history:
            log, project = create(history, request, cwd)
            return drive(log, front or Front(), project)
    except IncompleteError as error:
        return incomplete(error)


def create(
    history: History, request: ev.RunRequest, cwd: StrPath | None
) -> tuple[RunLog, ConfiguredProject]:
    """Stores a new run, once all is known to be right that can be known at once."""
    request = replace(request, need=request.need.strip().encode(errors="replace").decode())
    _validate(request)
    project = open_project(request, os.path.abspath(cwd or "."))
    if not (request.tests and project.policy().tests.enabled):
        _refuse_options_for_tests(request)
    require_names(project, request.allow)
    if request.continues is not None:
        request = _as_follow_up(history, project, request)
    choices = choose_models(request, project)
    read_skills(project, request.skills)
    # This is stored, since the run may be resumed from another shell.
    ambient = os.environ.get("ZORO_MODEL")
    request = replace(
        request, executor=request.executor or ambient, mentor=request.mentor or ambient
    )
    max_rounds = request.max_rounds or project.policy().generate.max_rounds
    started = ev.Started(
        request=request,
        folder=str(project.start),
        models={role: choice.model for role, choice in choices.items()},
        max_rounds=0 if request.review_only else max_rounds,
        budget=budget_of(project),
    )
    project.privacy.disclose(request.need)
    run = history.create(project.root, masked(started, project.privacy.mask))
    return RunLog(history, run), project


def _as_follow_up(
    history: History, project: ConfiguredProject, request: ev.RunRequest
) -> ev.RunRequest:
    """Gives the earlier run's full id, and its models where no others are chosen."""
    earlier = RunLog.light(history, history.find(project.root, request.continues))
    if earlier.process:
        raise UsageError(f"Run {earlier.id} is still at work, so it cannot be continued yet")
    executor, mentor = request.executor, request.mentor
    if not (executor or find_model("executor", project)):
        executor = earlier.started.models.get("executor")
    if not (mentor or find_model("mentor", project)):
        mentor = earlier.started.models.get("mentor")
    return replace(request, continues=earlier.id, executor=executor, mentor=mentor)


def _validate(request: ev.RunRequest) -> None:
    if request.review_only and (not request.repair or request.plan or request.tester):
        raise UsageError("A review takes a change of yours, and no plan or tester")
    if not request.need and not request.repair:
        example = '"Add mean(xs) to stats.py"'
        raise UsageError(f"The need is empty. Say what the code should do, such as {example}.")
    if len(request.need) > MAX_NEED_LENGTH:
        raise UsageError(
            f"The need has more than {MAX_NEED_LENGTH:,} characters. Split it into several."
        )
    if request.max_rounds is not None and request.max_rounds < 1:
        raise UsageError("--max-rounds must be 1 or more")
    if request.all_tests and not request.tests:
        raise UsageError("Give --all-tests or --no-tests, not both")
    if request.block_on not in (None, *get_args(BlockOn)):
        raise UsageError(f"block_on is claimed or reproduced, not {request.block_on}")
    if request.fail_on not in get_args(Severity):
        raise UsageError(f"fail_on is error, warning or info, not {request.fail_on}")
    if not all(word.strip() for word in (*request.allow, *request.must_pass)):
        raise UsageError("--allow and --must-pass cannot be empty")


def _refuse_options_for_tests(request: ev.RunRequest) -> None:
    """A run must not pass without the tests that the user asked for."""
    off = "`tests: off`" if request.tests else "--no-tests"
    if request.must_pass:
        raise UsageError(f"--must-pass cannot go with {off}")
    if request.tester:
        raise UsageError(f"--tester cannot go with {off}")
    if request.mutate:
        raise UsageError(f"--mutate cannot go with {off}")
    if request.same_behaviour:
        raise UsageError(f"--same-behaviour cannot go with {off}")


def require_names(project: Project, allow: tuple[str, ...]) -> None:
    """A path under --allow may be one that the executor is to add, but a test is there already."""
    for name, rooted in zip(allow, from_the_root(project, allow), strict=True):
        path, joint, _ = rooted.partition("::")
        if not name.strip():
            raise UsageError("--allow cannot be empty")
        if joint and language_for(path) and "*" not in path and not (project.root / path).exists():
            raise UsageError(f"--allow {name} names no test: there is no file {path}")


def words(given: Words) -> tuple[str, ...]:
    """Takes one as well as several."""
    if isinstance(given, str | os.PathLike):
        return (os.fspath(given),)
    return tuple(os.fspath(word) for word in given)

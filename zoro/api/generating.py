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
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.store import History
from zoro.loop.run.driver import choices_for, drive, gate_for
from zoro.loop.run.session import Front
from zoro.policy.model import BlockOn
from zoro.workspace.project import StrPath

MAX_NEED_LENGTH = 100_000
Words = StrPath | Iterable[StrPath]


def generate(
    need: str,
    *,
    model: str | None = None,
    executor: str | None = None,
    mentor: str | None = None,
    max_rounds: int | None = None,
    tester: bool = False,
    plan: bool = False,
    review: bool = True,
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
    """Writes the files only after a pass. Raises UsageError for an empty need, a bad policy, or with no model."""
    options = dict(locals())
    return start(
        request_of(**{name: value for name, value in options.items() if name != "cwd"}), cwd
    )


def repair(
    paths: Words = (),
    *,
    need: str = "",
    staged: bool = False,
    base: str | None = None,
    cwd: StrPath | None = None,
    **options: Any,
) -> Report:
    """The loop on the work tree's change against HEAD, or on another scope. The options are `generate`'s keywords."""
    signature(generate).bind(need, **options)  # raises TypeError for any other
    return start(request_of(need, repair=ev.Scope(_words(paths), staged, base), **options), cwd)


def request_of(need: str = "", model: str | None = None, **options: Any) -> ev.Request:
    """From the keywords of `generate`, which are also the command line's."""
    options |= {name: _words(options.get(name, ())) for name in ("skills", "must_pass", "allow")}
    options |= {
        name: os.fspath(options[name]) for name in ("config", "python") if options.get(name)
    }
    options |= {role: options.get(role) or model for role in ("executor", "mentor")}
    return ev.Request(need=need, **options)


def start(request: ev.Request, cwd: StrPath | None = None, front: Front | None = None) -> Report:
    try:
        with History() as history:
            log, gate = create(history, request, cwd)
            return drive(log, front or Front(), gate)
    except IncompleteError as error:
        return incomplete(error)


def create(history: History, request: ev.Request, cwd: StrPath | None) -> tuple[RunLog, Gate]:
    """Stores a new run, once all is known to be right that can be known at once."""
    request = replace(request, need=request.need.strip().encode(errors="replace").decode())
    _validate(request)
    gate = gate_for(request, os.path.abspath(cwd or "."))
    models = {role: choice.model for role, choice in choices_for(request, gate).items()}
    read_skills(gate.project, request.skills)
    ambient = os.environ.get(
        "ZORO_MODEL"
    )  # stored, since the run may be resumed from another shell
    request = replace(
        request, executor=request.executor or ambient, mentor=request.mentor or ambient
    )
    max_rounds = request.max_rounds or gate.project.policy().generate.max_rounds
    started = ev.Started(request, str(gate.project.start), models, max_rounds)
    return RunLog(history, history.create(gate.project.root, started)), gate


def _validate(request: ev.Request) -> None:
    if not request.need and not request.repair:
        raise UsageError(
            'The need is empty. Say what the code should do: zoro generate "Add mean(xs) to stats.py"'
        )
    if len(request.need) > MAX_NEED_LENGTH:
        raise UsageError(
            f"The need has more than {MAX_NEED_LENGTH:,} characters. Split it into several."
        )
    if request.max_rounds is not None and request.max_rounds < 1:
        raise UsageError("--max-rounds must be 1 or more")
    if request.block_on not in (None, *get_args(BlockOn)):
        raise UsageError(f"block_on is claimed or reproduced, not {request.block_on}")
    if request.fail_on not in get_args(Severity):
        raise UsageError(f"fail_on is error, warning or info, not {request.fail_on}")
    if not all(word.strip() for word in (*request.allow, *request.must_pass)):
        raise UsageError("--allow and --must-pass cannot be empty")


def _words(given: Words) -> tuple[str, ...]:
    """Takes one as well as several."""
    return (
        (os.fspath(given),)
        if isinstance(given, str | os.PathLike)
        else tuple(os.fspath(word) for word in given)
    )

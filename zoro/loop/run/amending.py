"""What the user can change in a run that has stopped: its models, rounds and permissions."""

from dataclasses import dataclass, replace

from zoro.core.errors import UsageError
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.rounds import current_round
from zoro.loop.run.allowing import candidate_opened_by, put_up_again
from zoro.loop.run.configuring import budget_of, choose_models, open_project
from zoro.loop.run.outcome import best_attempt


@dataclass(frozen=True, kw_only=True)
class Amendment:
    """None leaves a thing as it is."""

    executor: str | None = None
    mentor: str | None = None
    max_rounds: int | None = None  # in all, with those that are used
    allow: tuple[str, ...] = ()  # from the root


def amend(log: RunLog, wanted: Amendment) -> None:
    """Stores what differs. Raises UsageError, and stores nothing, if the run could not go on."""
    before, amended = log.started, _amended(log, wanted)
    again = candidate_opened_by(log, wanted.allow) if wanted.allow else None
    if not again and log.retryable and amended.models.get("mentor") != before.models.get("mentor"):
        best = best_attempt(log)
        again = best.candidate if best and "review" in best.stages else None
    if wanted.allow and log.retryable and not again and current_round(log) > amended.max_rounds:
        raise UsageError(
            f"Run {log.id} made no candidate that this allows, and has no round left. "
            "Give it more rounds too."
        )
    if replace(amended, executor=None, mentor=None) != _terms_of(before):
        log.append(amended)
    if wanted.allow:
        log.append(ev.Allowed(wanted.allow))
    if again:
        put_up_again(log, again)


def _amended(log: RunLog, wanted: Amendment) -> ev.Amended:
    started = log.started
    if wanted == Amendment(allow=wanted.allow) and log.status != "budget":
        return _as_amended(started)
    efforts = dict(started.request.efforts)
    for role, model in (("executor", wanted.executor), ("mentor", wanted.mentor)):
        if model and model != started.models.get(role):
            efforts.pop(role, None)  # it may not suit the new model
    request = replace(
        started.request,
        executor=wanted.executor or started.request.executor,
        mentor=wanted.mentor or started.request.mentor,
        efforts=efforts,
    )
    project = open_project(request, started.folder)
    models: dict[str, str] = {
        role: choice.model for role, choice in choose_models(request, project).items()
    }
    if wanted.mentor and not wanted.executor and "mentor" not in models:
        raise UsageError(f"Run {log.id} has no review, so it takes no mentor")
    has_new_model = models != started.models
    rounds = _max_rounds(log, wanted.max_rounds, has_new_model)
    return ev.Amended(
        request.executor, request.mentor, request.efforts, models, rounds, budget_of(project)
    )


def _max_rounds(log: RunLog, wanted: int | None, has_new_model: bool) -> int:
    """Another model gets as many rounds as the run first had, if none is left."""
    limit, used = log.started.max_rounds, max(current_round(log) - 1, 0)
    if log.started.request.review_only:
        return limit
    if wanted is None or (wanted == limit and has_new_model):
        return (
            used + log.all(ev.Started)[0].max_rounds if has_new_model and used >= limit else limit
        )
    if wanted <= used:
        raise UsageError(
            f"Run {log.id} has used {used} of its rounds. The new total must be higher."
        )
    return wanted


def _terms_of(started: ev.Started) -> ev.Amended:
    """To name a model that the run has already changes nothing."""
    return replace(_as_amended(started), executor=None, mentor=None)


def _as_amended(started: ev.Started) -> ev.Amended:
    request = started.request
    return ev.Amended(
        executor=request.executor,
        mentor=request.mentor,
        efforts=request.efforts,
        models=started.models,
        max_rounds=started.max_rounds,
        budget=started.budget,
    )

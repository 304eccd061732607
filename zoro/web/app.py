"""The routes. Each reads a form and calls the API."""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from zoro.api.choices import changed_files, choices
from zoro.api.runs import Runs
from zoro.core.digest import digest
from zoro.core.errors import UsageError, ZoroError
from zoro.core.serial import plain
from zoro.history import events as ev
from zoro.history.stats import gather
from zoro.web import forms
from zoro.web.guard import AccessGuard
from zoro.web.watch import Watch

STATIC = Path(__file__).with_name("static")
MAX_BODY_BYTES = 1_000_000
WATCHED_RUNS = 8


def create_app(runs: Runs, token: str) -> ASGIApp:
    routes = [
        Route("/", lambda request: FileResponse(STATIC / "index.html")),
        Mount("/static", StaticFiles(directory=STATIC)),
        Mount("/api", routes=[*_reading(runs), *_acting(runs)], max_body_size=MAX_BODY_BYTES),
    ]
    return AccessGuard(Starlette(routes=routes), token)


def _reading(runs: Runs) -> list[Route]:
    project, history = runs.project, runs.history
    watch = lru_cache(WATCHED_RUNS)(lambda run: Watch(runs.log(run)))

    named = {"name": project.root.name, "id": digest(str(project.root))}

    def listing(limit: int) -> dict[str, object]:
        return {"total": len(history.runs(project.root)), "runs": plain(runs.list(limit))}

    return [
        _route("GET", "/project", forms.Form, lambda: named),
        _route("POST", "/change", forms.ScopeForm, partial(changed_files, project)),
        _route("GET", "/choices", forms.Form, lambda: choices(project, history)),
        _route(
            "GET",
            "/stats",
            forms.ReachForm,
            lambda all: gather(history, None if all else project.root),
        ),
        _route("GET", "/runs", forms.ListingForm, listing),
        _route("GET", "/unfinished", forms.Form, runs.unfinished),
        _route("GET", "/runs/{run}/request", forms.Form, lambda run: runs.log(run).started.request),
        _route(
            "GET", "/runs/{run}", forms.PositionForm, lambda run, after: watch(run).since(after)
        ),
    ]


def _acting(runs: Runs) -> list[Route]:
    return [
        _route(
            "POST",
            "/runs",
            forms.StartForm,
            lambda **fields: {"id": runs.start(ev.RunRequest(**fields))},
        ),
        _route("POST", "/runs/{run}/pause", forms.Form, runs.pause),
        _route("POST", "/runs/{run}/resume", forms.ResumeForm, runs.proceed),
        _route("POST", "/runs/{run}/stop", forms.Form, runs.stop),
        _route("POST", "/runs/{run}/answer", forms.AnswerForm, runs.answer),
        _route("POST", "/runs/{run}/allow", forms.AllowForm, runs.allow),
        _route("POST", "/runs/{run}/decide", forms.DecideForm, runs.decide),
        _route("POST", "/runs/{run}/dismiss", forms.Form, runs.dismiss),
        _route("POST", "/runs/{run}/message", forms.MessageForm, runs.send),
        _route("POST", "/runs/{run}/apply", forms.ApplyForm, runs.apply),
        _route("POST", "/runs/{run}/undo", forms.Form, runs.undo),
        _route("POST", "/runs/{run}/rate", forms.RateForm, runs.rate),
    ]


def _route(method: str, path: str, form: type[forms.Form], call: Callable[..., object]) -> Route:
    """`call` gets the parts of the path, and the form's fields as keywords."""

    async def endpoint(request: Request) -> Response:
        try:
            sent = (
                await request.body() if method == "POST" else json.dumps(dict(request.query_params))
            )
            fields = dict(form.model_validate_json(sent or "{}"))
            return _json(await run_in_threadpool(call, *request.path_params.values(), **fields))
        except ValidationError as error:
            problems = (
                ": ".join([*map(str, problem["loc"]), problem["msg"]]) for problem in error.errors()
            )
            return _json({"error": "; ".join(problems)}, 400)
        except ZoroError as error:
            return _json({"error": str(error)}, 400 if isinstance(error, UsageError) else 409)
        except OSError as error:  # such as a name that is too long for a file
            return _json({"error": str(error)}, 409)

    return Route(path, endpoint, methods=[method])


def _json(value: Any, status: int = 200) -> Response:
    """In ASCII, because a file's name or a model's text may hold what UTF-8 cannot."""
    return Response(json.dumps(plain(value)), status, media_type="application/json")

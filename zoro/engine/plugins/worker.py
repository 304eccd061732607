"""The worker process: reads one request, and answers each of its steps."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from dataclasses import fields

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Edit, Finding, Fix
from zoro.engine.findings.marks import marked
from zoro.engine.plugins.loading import BUILT_IN_PACKAGE, describe, load, preload
from zoro.engine.plugins.messages import Call, DescribeRequest, JudgeRequest, Unit, WorkerAnswer
from zoro.languages.source import Source
from zoro.policy.built_in import Basis
from zoro.policy.likely import LikelyProblem
from zoro.policy.plugin import Context, Plugin, Problem

LOAD_SECONDS = 30
PLACE = ("line", "column", "end_line", "end_column")


def main(role: str, cold: bool = False) -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    silence = os.open(os.devnull, os.O_RDWR)
    os.dup2(silence, 0)
    os.dup2(silence, 1)  # what a plugin prints must not mix with the answers
    preload(role, cold)
    request = pickle.load(requests)
    os.chdir(request.home)
    pickler = pickle.Pickler(answers)  # one for all, so that what they share is sent once
    for answer in _described(request) if isinstance(request, DescribeRequest) else _judged(request):
        _allow(0)
        pickler.dump(answer)
        answers.flush()
    os._exit(0)  # without waiting for threads that a plugin left running


def _allow(seconds: float) -> None:
    """The alarm's default action ends the process, even in the middle of C code."""
    signal.setitimer(signal.ITIMER_REAL, seconds)


def _described(request: DescribeRequest) -> Iterator[object]:
    _allow(LOAD_SECONDS)
    try:
        yield describe(request)
    except UsageError as error:
        yield error
    except (Exception, SystemExit) as error:
        yield WorkerAnswer(failure=_failure(error))


def _judged(request: JudgeRequest) -> Iterator[WorkerAnswer]:
    plugins: dict[str, Plugin] = {}
    if request.reach == "file":
        os.nice(10)  # checks of the whole project take longest, and go first
    request.calls.reverse()
    while request.calls:
        call = request.calls.pop()  # so that a file's trees are freed once its last rule has run
        started = time.perf_counter()
        try:
            if call.unit.rule not in plugins:
                plugins[call.unit.rule] = _plugin(call.unit, request)
            plugin, context = plugins[call.unit.rule], _context(call, request)
            findings = tuple(_findings(plugin, call, context))
            basis = _basis(plugin, context)
        except (Exception, SystemExit) as error:
            yield WorkerAnswer(failure=_failure(error))
        else:
            yield WorkerAnswer(findings, seconds=time.perf_counter() - started, basis=basis)


def _plugin(unit: Unit, request: JudgeRequest) -> Plugin:
    _allow(LOAD_SECONDS)
    if isinstance(unit.origin, str):
        plugins = load(unit.origin, request.home, request.project.base, request.confined)
        return {plugin.rule: plugin for plugin in plugins}[unit.rule]
    from zoro.engine.rules import rule_plugin

    return rule_plugin(unit.origin)


def _context(call: Call, request: JudgeRequest) -> Context:
    source = call.subject if isinstance(call.subject, Source) else Source("", b"")
    project, batch = (
        (call.project, (source.path,)) if call.project else (request.project, request.batch)
    )
    return Context(source, project, call.unit.options, call.before, batch)


def _basis(plugin: Plugin, context: Context) -> Basis | None:
    is_built_in = type(plugin).__module__.startswith(f"{BUILT_IN_PACKAGE}.")
    tell = getattr(plugin, "basis", None) if is_built_in else None
    return tell(context) if tell else None


def _findings(plugin: Plugin, call: Call, context: Context) -> Iterator[Finding]:
    subject = call.subject
    _allow(plugin.timeout)
    found = (
        plugin.check(subject.text, context)
        if isinstance(subject, Source)
        else plugin.check_change(subject, context)
    )
    for problem in [found] if isinstance(found, Problem) else found or ():
        _validate(problem)
        given = {field.name: getattr(problem, field.name) for field in fields(Problem)}
        given |= {
            "path": os.fspath(problem.path or context.path) or None,
            "message": str(problem.message),
        }
        finding = Finding(rule=call.unit.rule, severity=call.unit.severity, **given)
        yield marked(finding, doubtful=True) if isinstance(problem, LikelyProblem) else finding


def _validate(problem: object) -> None:
    if not isinstance(problem, Problem):
        raise TypeError(f"it gave a {type(problem).__name__} in place of a Problem")
    for name in PLACE:
        value = getattr(problem, name)
        if value is not None and (not isinstance(value, int) or value < 1):
            raise ValueError(f"a Problem's {name} counts from 1, but is {value!r}")
    if not isinstance(problem.hint, str | None):
        raise TypeError("a Problem's hint must be text")
    fix = problem.fix
    if fix is not None and not (
        isinstance(fix, Fix) and all(isinstance(edit, Edit) for edit in fix.edits)
    ):
        raise TypeError("a Problem's fix must be a Fix of Edits")
    for edit in fix.edits if fix else ():
        start, end = (edit.line, edit.column), (edit.end_line, edit.end_column)
        if min(*start, *end) < 1 or end < start:
            raise ValueError("an Edit counts from 1, and cannot end before it starts")


def _failure(error: BaseException) -> tuple[str, str]:
    if isinstance(error, IncompleteError):
        return error.cause, str(error)
    from traceback import extract_tb

    own = (os.path.dirname(__file__), sys.base_prefix, "<")
    frames = [
        frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith(own)
    ]
    place = f" ({os.path.basename(frames[-1].filename)}:{frames[-1].lineno})" if frames else ""
    return "failed", f"{type(error).__name__}: {error}{place}"


if __name__ == "__main__":
    main(sys.argv[1])

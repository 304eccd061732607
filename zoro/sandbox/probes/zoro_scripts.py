"""Runs one script, and notes what each of its expression statements gives, as a prompt would."""

from __future__ import annotations

import ast
import dis
import inspect
import os
import sys
from io import StringIO
from types import CodeType, FrameType, FunctionType, TracebackType
from typing import Any

views = __import__("zoro_views")

COPY = os.environ.get("ZORO_COPY", "") + "/"
FILE = "<script>"
MAX_STEPS, MAX_FRAMES = 100, 20
LINE_BITS = 20


class Overstepped(BaseException):
    """Stops a script at a limit, which is its argument."""


class Tracer:
    """Notes the jumps between lines of the watched functions, and counts all calls."""

    def __init__(self, watched: list[tuple[str, list[int]]]) -> None:
        self._files = {
            COPY + path: (index << 2 * LINE_BITS, set(lines))
            for index, (path, lines) in enumerate(watched)
        }
        self.jumps: set[int] = set()  # each is a file's number and two lines, in one integer
        self.calls = 0

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.calls += 1
        code = frame.f_code
        if code.co_filename not in self._files:
            return None
        file, lines = self._files[code.co_filename]
        previous, jumps = code.co_firstlineno, self.jumps
        if previous not in lines or code.co_name == "<module>":
            return None
        jumps.add(file | previous)

        def on_line(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal previous
            if event == "line":
                jumps.add(file | previous << LINE_BITS | frame.f_lineno)
                previous = frame.f_lineno
            return on_line

        return on_line


class Steps:
    """What a script's rewritten statements talk to."""

    def __init__(self) -> None:
        self.seen: list[dict[str, Any]] = []
        self.signatures: dict[str, Any] = {}
        self._line = 0
        self._process = os.getpid()

    def at(self, line: int) -> Steps:
        self._line = line
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool:
        self.end_if_forked()
        if error is None or isinstance(error, (Overstepped, MemoryError)):
            return False
        self._add(raised=_described(error))
        return True

    def see(self, value: Any) -> None:
        """To look at a value may stop the tracer."""
        tracer = sys.gettrace()
        if type(value) in (list, tuple, set, dict):
            sys.settrace(None)
        try:
            self._add(facts=views.facts_of(value))
        finally:
            sys.settrace(tracer)

    def _add(self, **outcome: Any) -> None:
        if len(self.seen) < MAX_STEPS:
            self.seen.append({"line": self._line, **outcome})

    def called(self, place: str, function: Any) -> Any:
        if views.is_projects(function) or views.is_projects(type(function)):
            self.signatures[place] = _parameters(function)
        return function

    def end_if_forked(self) -> None:
        if os.getpid() != self._process:
            os._exit(0)


def run(
    script: str, names: dict[str, Any], space: dict[str, Any], tracer: Tracer, signatures: bool
) -> dict[str, Any]:
    """`names` are the locals of the test in whose place it runs, and `space` its globals."""
    steps = Steps()
    result: dict[str, Any] = {}
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = printed = StringIO(), StringIO()
    tracer.jumps.clear()
    tracer.calls = 0
    try:
        function = _compiled(script, list(names), space, signatures)
        sys.settrace(tracer.on_call)
        running = function(steps, *names.values())
        if inspect.iscoroutinefunction(function):
            __import__("asyncio").run(running)
    except BaseException as error:
        sys.settrace(None)
        lines = [step.tb_lineno for step in _traceback(error) if _file(step) == FILE]
        result["ended"] = {"line": lines[0] if lines else 0, "raised": _described(error)}
    finally:
        sys.settrace(None)
        sys.stdout, sys.stderr = streams
    steps.end_if_forked()
    if signatures:
        result["state"] = views.state_of([names[name] for name in names if name in script])
    texts = ("" if stream.closed else stream.getvalue() for stream in printed)
    return {
        **result,
        "steps": steps.seen,
        # A traceback shows the code's own lines.
        "printed": [None if "Traceback (" in text else views.literal(text) for text in texts],
        "jumps": list(tracer.jumps),
        "calls": tracer.calls,
        "signatures": steps.signatures,
    }


def _compiled(script: str, names: list[str], space: dict[str, Any], signatures: bool) -> Any:
    tree = ast.parse(script)
    if signatures:
        _note_calls(tree)
    waits = any(word in script for word in ("await ", "async with ", "async for "))
    module: Any = ast.parse(f"{'async ' if waits else ''}def script(_steps, {','.join(names)}): 0")
    module.body[0].body = _watched(tree.body)
    constants = compile(module, FILE, "exec", dont_inherit=True).co_consts
    return FunctionType(next(it for it in constants if isinstance(it, CodeType)), space)


def _call_of_steps(method: str, near: Any, *arguments: Any) -> ast.Call:
    place = {"lineno": near.lineno, "col_offset": 0}
    values = [it if isinstance(it, ast.AST) else ast.Constant(it, **place) for it in arguments]
    steps = ast.Name("_steps", ast.Load(), **place)
    return ast.Call(ast.Attribute(steps, method, ast.Load(), **place), values, [], **place)  # type: ignore[arg-type]


def _watched(body: list[Any]) -> list[Any]:
    for index, node in enumerate(body):
        if isinstance(node, ast.Expr):
            node.value = _call_of_steps("see", node, node.value)
            step = ast.withitem(_call_of_steps("at", node, node.lineno))
            body[index] = ast.copy_location(ast.With([step], [node]), node)
        elif isinstance(node, (ast.If, ast.For, ast.While, ast.With, ast.AsyncWith, ast.AsyncFor)):
            _watched(node.body)
            _watched(getattr(node, "orelse", []))
    return body


def _note_calls(tree: ast.AST) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call):
            place = f"{node.lineno}:{node.end_col_offset}"
            node.func = _call_of_steps("called", node, place, node.func)


def _parameters(function: Any) -> list[tuple[str, str, str, str | None]]:
    """Gives each one's name, kind, annotation and default, which is "" if it is no literal."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        (
            each.name,
            each.kind.name,
            "" if each.annotation is each.empty else _spelled(each.annotation),
            None if each.default is each.empty else views.literal(each.default) or "",
        )
        for each in parameters
    ]


def _spelled(annotation: Any) -> str:
    return annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)


def _described(error: BaseException) -> dict[str, Any]:
    kind, trail = type(error), _traceback(error)
    last = trail[-1]
    try:
        text = views.VOLATILE.sub("", str(error).replace(COPY, ""))[: views.MAX_TEXT]
    except Exception:
        text = ""
    limit = "memory" if isinstance(error, MemoryError) else None
    operation = last.tb_frame.f_code.co_code[last.tb_lasti]
    own = [step for step in trail if _file(step).startswith(COPY)]
    return {
        "name": kind.__qualname__,
        "module": kind.__module__,
        "text": text,
        "limit": text if isinstance(error, Overstepped) else limit,
        "by_statement": dis.opname[operation] == "RAISE_VARARGS" and last in own,
        "lazily": any(_file(step) == views.__file__ for step in trail),
        "frames": [(_file(step)[len(COPY) :], step.tb_lineno or 0) for step in own[-MAX_FRAMES:]],
    }


def _traceback(error: BaseException) -> list[TracebackType]:
    trail, step = [], error.__traceback__
    while step:
        trail.append(step)
        step = step.tb_next
    return trail


def _file(step: TracebackType) -> str:
    return step.tb_frame.f_code.co_filename

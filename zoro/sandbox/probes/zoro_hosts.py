"""Takes over a test runner, and runs Zoro's scripts in the place of its tests' bodies.

The runner sets a test up as ever, with its fixtures, decorators and database. Zoro's requests and
the replies are lines of JSON, in two pipes of the folder that ZORO_VARIANTS names.
"""

from __future__ import annotations

import builtins
import inspect
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from json import dumps, loads
from os import times
from types import CodeType, FrameType
from typing import Any

views, workers = __import__("zoro_views"), __import__("zoro_workers")

COPY = os.environ.get("ZORO_COPY", "") + "/"
MAX_VALUE = 4000  # characters of a value that a script may spell out
HELPER_DEPTH = 3


class Test:
    def __init__(self, function: Any, name: str, run: Callable[[], object], item: Any = None):
        # A decorator may make several tests, with names of their own, from one function.
        own = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_name", "")
        self.name = own if own.startswith("test") else name
        self.run, self.item = run, item

    def enter(self, visit: Callable[[FrameType], object]) -> None:
        """Runs the test, with `visit` in the place of its body."""

        def on_call(frame: FrameType, event: str, argument: Any) -> None:
            if frame.f_code.co_name == self.name and frame.f_code.co_filename.startswith(COPY):
                sys.settrace(None)
                sys.call_tracing(visit, (frame,))
                raise __import__("unittest").SkipTest

        sys.settrace(on_call)
        with suppress(Exception):
            self.run()
        sys.settrace(None)


class Server:
    def __init__(self, tests: dict[str, Test], runner: str, tear_down: Callable[[], object]):
        folder = os.environ.pop("ZORO_VARIANTS")
        self._requests = open(f"{folder}/requests", "rb")  # noqa: SIM115
        self._replies = open(f"{folder}/replies", "wb")  # noqa: SIM115
        self._tests, self._tear_down = tests, tear_down
        self._threaded: set[str] = set()
        self._request: dict[str, Any] = {}
        self._reply(tests=list(tests), runner=runner)

    def serve(self) -> None:
        while True:
            request, name = self._request, self._request["test"]
            if name is None:
                self._run(lambda work: work({}, {"__name__": "script", "__builtins__": builtins}))
            elif name in self._threaded and "scripts" in request:
                self._run(partial(_set_up_and_work, self._tests[name]))
            elif name not in self._tests or not self._visit(name):
                self._reply(results=[])

    def _visit(self, name: str) -> bool:
        """Tells whether that got any further with the request."""
        request, was_threaded = self._request, name in self._threaded
        self._tests[name].enter(partial(self._stay, name, threading.active_count(), times().user))
        if name in self._threaded:
            self._tear_down()
        return self._request is not request or was_threaded != (name in self._threaded)

    def _stay(self, name: str, threads: int, began: float, frame: FrameType) -> None:
        """Answers the requests for one test while it is set up."""
        if "scripts" not in self._request:
            cost = {"set_up_seconds": times().user - began}
            self._reply(test={**cost, **_described(frame), **_parameters(self._tests[name].item)})
        # A fork has none of the threads that the set-up started, so each worker must set up.
        if threading.active_count() > threads:
            self._threaded.add(name)
            return
        while self._request["test"] == name and "scripts" in self._request:
            self._run(lambda work: work(dict(frame.f_locals), frame.f_globals))
            if self._request.get("afresh"):
                return

    def _run(self, enter: Callable[[Any], object]) -> None:
        self._reply(results=workers.run_all(self._request, enter))

    def _reply(self, **reply: object) -> None:
        """Then waits for the next request."""
        self._replies.write(dumps(reply).encode() + b"\n")
        self._replies.flush()
        line = self._requests.readline()
        if not line:
            os._exit(0)
        self._request = loads(line)


def _set_up_and_work(test: Test, work: Any) -> None:
    test.enter(lambda frame: work(dict(frame.f_locals), frame.f_globals))


def _described(frame: FrameType) -> dict[str, Any]:
    names = dict(frame.f_locals)
    values: dict[str, str] = {}
    helpers: dict[str, Any] = {}
    for name, value in names.items():
        _note_value(values, name, value)
    _note_names(frame.f_code, frame.f_globals, names.get("self"), values, helpers, HELPER_DEPTH)
    return {
        "place": _place(frame.f_code, frame.f_globals),
        "names": list(names),
        "values": values,
        "helpers": helpers,
        "owner": type(names["self"]).__name__ if "self" in names else "",
        "has_database": "django.db" in sys.modules,
    }


def _place(code: CodeType, space: dict[str, Any]) -> tuple[str, int, str]:
    return code.co_filename[len(COPY) :], code.co_firstlineno, space.get("__name__", "")


def _note_value(values: dict[str, str], name: str, value: Any) -> None:
    text = views.literal(value)
    if text and len(text) <= MAX_VALUE:
        values.setdefault(name, text)


def _note_names(
    code: CodeType,
    space: dict[str, Any],
    owner: Any,
    values: dict[str, str],
    helpers: dict[str, Any],
    depth: int,
) -> None:
    """Notes the plain values and the project's functions that some code names."""
    for name in code.co_names:
        found = {
            name: space.get(name, ...),
            f"self.{name}": inspect.getattr_static(owner, name, ...),
        }
        for spelling, value in found.items():
            # A value of the project's own may be what has changed.
            is_the_tests_own = depth == HELPER_DEPTH and name in space
            if spelling != name or (is_the_tests_own and not _is_imported(name, value, space)):
                _note_value(values, spelling, value)
            function = value.__func__ if type(value) is staticmethod else value
            if type(function) is not type(_place) or spelling in helpers:
                continue
            if function.__code__.co_filename.startswith(COPY):
                helpers[spelling] = _place(function.__code__, function.__globals__)
                if depth:
                    its = function.__code__, function.__globals__
                    _note_names(*its, owner, values, helpers, depth - 1)


def _is_imported(name: str, value: Any, space: dict[str, Any]) -> bool:
    if not views.literal(value):
        return False
    modules = (module for module in list(sys.modules.values()) if type(module) is type(sys))
    return any(vars(it) is not space and vars(it).get(name, sys) is value for it in modules)


def _has_nothing_to_host(tests: dict[str, Test]) -> bool:
    """In a command of several steps, a later one may have the tests."""
    return not tests and "ZORO_STEPS" in os.environ


def serve_unittest(planned: dict[str, Any]) -> None:
    unittest = __import__("unittest")

    def run(case: Any) -> None:
        """Some kinds of test case can run only once."""
        unittest.TestSuite([copy(case)]).run(unittest.TestResult())

    tests = {
        id: Test(getattr(case, case._testMethodName), case._testMethodName, partial(run, case))
        for id, case in planned.items()
        if case._testMethodName.startswith("test")
    }
    if not _has_nothing_to_host(tests):
        Server(tests, "django" if "django.test" in sys.modules else "unittest", tuple).serve()


def pytest_cmdline_main(config: Any) -> None:
    os.environ.pop("PYTEST_PLUGINS", None)
    vars(config.option).update(numprocesses=0, dist="no", tx=[])


def pytest_runtestloop(session: Any) -> None:
    if "ZORO_VARIANTS" not in os.environ:
        return
    protocol = sys.modules["_pytest.runner"].runtestprotocol
    tests = {}
    for item in session.items:
        if callable(getattr(item, "function", None)):
            file, _, name = item.nodeid.partition("::")
            id = __import__("zoro_selection").id_of(f"{session.config.rootpath}/{file}", name)
            # With the session as the next item, its fixtures stay up.
            run = partial(protocol, item, log=False, nextitem=session)
            tests[id] = Test(item.function, item.originalname, run, item)
    if not _has_nothing_to_host(tests):
        Server(tests, "pytest", lambda: session._setupstate.teardown_exact(None)).serve()


def _parameters(item: Any) -> dict[str, Any]:
    """Says which row of each `parametrize`, and which parameter of each fixture, a test has."""
    if not hasattr(item, "callspec"):
        return {}
    given, rows = item.callspec.params, {}
    for mark in item.iter_markers("parametrize"):
        if len(mark.args) < 2 or mark.kwargs.get("indirect"):
            continue
        names, table = mark.args[:2]
        names = names.replace(",", " ").split() if isinstance(names, str) else list(names)
        rows[",".join(names)] = _row(table, [given.get(name) for name in names])
    direct = ",".join(rows).split(",")
    cases = {name: index for name, index in item.callspec.indices.items() if name not in direct}
    return {"rows": rows, "cases": cases}


def _row(table: Any, values: list[Any]) -> int | None:
    for index, row in enumerate(table if isinstance(table, (list, tuple)) else ()):
        if type(row).__name__ == "ParameterSet":
            row = row.values
        elif len(values) == 1:
            row = [row]
        if all(mine is theirs for mine, theirs in zip(values, row)):  # noqa: B905
            return index
    return None


if __name__ == "__main__" and "ZORO_VARIANTS" in os.environ:  # where no runner has come
    Server({}, "pytest", tuple).serve()

"""The pytest plugin for a counterexample, which also says how it failed and what it called."""

from __future__ import annotations

import os
import re
import traceback
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import pytest

MAX_CAUSES = 20
SET_UP = ("setUp", "asyncSetUp")  # of unittest, which pytest counts as a part of the test


class Witness(__import__("zoro_pytest").Reporter):  # type: ignore[misc]
    def __init__(self, config: Any, records: Any) -> None:
        super().__init__(config, records)
        self.calls, self.mark = __import__("zoro_calls"), os.environ["ZORO_CALLED"]
        self.called_on_loading = False

    def pytest_runtest_logfinish(self) -> None:
        super().pytest_runtest_logfinish()
        if os.path.exists(self.mark) and not self.called_on_loading:
            os.remove(self.mark)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, None]:
        with self._watching(isinstance(collector, pytest.Module) and _calls_on_loading(self.only)):
            yield
        self.called_on_loading = os.path.exists(self.mark)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, Any, None]:
        """A call from the project's own fixtures says nothing of the counterexample."""
        code = getattr(fixturedef.func, "__code__", None)
        with self._watching(bool(code and code.co_filename == self.only)):
            yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self) -> Generator[None, Any, None]:
        with self._watching(True):
            yield

    @contextmanager
    def _watching(self, wanted: bool) -> Iterator[None]:
        """Watching is slow, so it is kept to the counterexample's own code."""
        if not wanted or "ZORO_WATCHED" in os.environ:
            yield
            return
        os.environ["ZORO_WATCHED"] = "1"  # for the processes that it starts
        self.calls.watch(self.only)
        yield
        self.calls.stop()
        os.environ.pop("ZORO_WATCHED", None)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        report = (yield).get_result()
        printed = report.capstdout + report.capstderr + report.caplog
        refusals = "\n".join(self.refusals.values())
        report.zoro = {"called": os.path.exists(self.mark), "causes": refusals, "printed": printed}
        if call.excinfo and report.failed:
            report.zoro.update(self._describe(call.excinfo.value))

    def _describe(self, error: BaseException) -> dict[str, object]:
        stack = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        inside = [frame for frame in stack if self.calls.is_project(frame.f_code.co_filename)]
        own = [frame for frame in stack if frame.f_code.co_filename == self.only]
        if own and own[0].f_code.co_name in SET_UP:
            return {"outcome": "error"}
        in_own_code = bool(own) and stack[-1] is own[-1]
        return {
            # pytest fails a test in the same way when it cannot start it, as with an async one.
            "assertion": bool(own) and isinstance(error, (AssertionError, pytest.fail.Exception)),
            "inside": bool(inside)
            and not (in_own_code and isinstance(error, (NameError, TypeError, AttributeError))),
            "causes": "\n".join([*self.refusals.values(), *islice(_causes(error), MAX_CAUSES)]),
        }


def _causes(error: BaseException | None) -> Iterator[str]:
    while error is not None:
        yield f"{type(error).__name__}: {error}"
        error = error.__cause__ or error.__context__


def _calls_on_loading(file: str) -> bool:
    with open(file, "rb") as source:
        return bool(re.search(rb"(?m)^(?!def |async |class |from |import )\w.*\(", source.read()))

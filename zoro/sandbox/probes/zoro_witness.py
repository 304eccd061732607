"""The pytest plugin for a counterexample, which also says how it failed and what it called."""

from __future__ import annotations

import os
import re
import traceback
from collections.abc import Generator
from contextlib import nullcontext
from typing import Any

import pytest

SET_UP = ("setUp", "asyncSetUp")  # of unittest, which pytest counts as a part of the test


class Witness(__import__("zoro_pytest").Reporter):  # type: ignore[misc]
    def __init__(self, config: Any, records: Any) -> None:
        super().__init__(config, records)
        self.calls, self.mark = __import__("zoro_calls"), os.environ["ZORO_CALLED"]
        self.called_on_loading = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: Any) -> None:
        config.option.tbstyle = "short"  # Zoro reads the failing line from it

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

    def _watching(self, wanted: bool) -> Any:
        """Watching is slow, so it is kept to the counterexample's own code."""
        return self.calls.watching(self.only) if wanted else nullcontext()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, None]:
        report = (yield).get_result()
        printed = report.capstdout + report.capstderr + report.caplog
        refusals = "\n".join(self.refusals.values())
        report.zoro = {"called": os.path.exists(self.mark), "causes": refusals, "printed": printed}
        if call.excinfo and report.failed:
            report.zoro.update(self._describe(call.excinfo.value))

    def _describe(self, error: BaseException) -> dict[str, object]:
        codes = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
        own = [code.co_name for code in codes if code.co_filename == self.only]
        if own and own[0] in SET_UP:
            return {"outcome": "error"}
        assertions = (AssertionError, pytest.fail.Exception)
        return dict(__import__("zoro_counterexample").describe(error, self.only, assertions))

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: Any) -> None:
        """The command's later steps are not wanted."""
        if session.testscollected:
            session.exitstatus = 1


def _calls_on_loading(file: str) -> bool:
    with open(file, "rb") as source:
        return bool(re.search(rb"(?m)^(?!def |async |class |from |import )\w.*\(", source.read()))

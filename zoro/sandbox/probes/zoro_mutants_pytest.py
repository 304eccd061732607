"""The pytest plugin that tries mutants in place of running the tests."""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator
from typing import Any

import pytest
from _pytest import runner


class Mutants:
    def __init__(self, job: str, results: str, id_of: Callable[[str], str]) -> None:
        self._job, self._results, self._id_of = job, results, id_of
        self._failed = False
        # Nobody reads why an assertion failed, and rewriting them takes longer than the tests.
        sys.meta_path[:] = [
            finder for finder in sys.meta_path if type(finder).__name__ != "AssertionRewritingHook"
        ]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_cmdline_main(self, config: Any) -> Generator[None, Any, None]:
        vars(config.option).update(numprocesses=0, dist="no", tbstyle="native")
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: Any) -> bool:
        plugins = session.config.pluginmanager
        for plugin in plugins.get_plugins():
            if type(plugin).__module__ == "zoro_pytest" and hasattr(plugin, "refusals"):
                plugins.unregister(plugin)  # A fork's results are not the run's.
        tests = {self._id_of(item.nodeid): item for item in session.items}
        __import__("zoro_mutants").Server(tests, self._run).serve(self._job, self._results)
        return True

    def pytest_runtest_logreport(self, report: Any) -> None:
        self._failed |= report.failed

    def _run(self, items: list[Any], tell: Callable[[bool], object]) -> None:
        for item, following in zip(items, [*items[1:], None]):  # noqa: B905
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            if self._failed:
                runner.pytest_sessionfinish(item.session)  # which tears the fixtures down
            tell(not self._failed)
            if self._failed:
                return

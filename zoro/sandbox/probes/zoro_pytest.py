"""A pytest plugin that runs the tests that Zoro asks for, and reports on each."""

from __future__ import annotations

import os
from collections.abc import Generator
from functools import partial
from typing import Any

import pytest

SOME_FAILED, NONE_FOUND = 1, 5  # pytest's exit statuses


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config: Any) -> Generator[None, Any, None]:
    """Comes before any code of the project runs, so that an exit from a conftest file is seen."""
    if "ZORO_RESULTS" in os.environ:
        records = __import__("zoro_records").Records()
        if "ZORO_COUNTEREXAMPLE" in os.environ:
            named = early_config.known_args_namespace.file_or_dir
            __import__("zoro_counterexample").take("pytest", named)
        is_counterexample = "ZORO_SUBJECT" in os.environ
        reporter = __import__("zoro_witness").Witness if is_counterexample else Reporter
        early_config.pluginmanager.register(reporter(early_config, records))
        _select_and_record(early_config, records)
    yield


def pytest_configure(config: Any) -> None:
    """Under xdist the workers collect and run the tests, and the controller reports."""
    results = getattr(config, "workerinput", {}).get("zoro_results")
    if results:
        _select_and_record(config, __import__("zoro_records").Records(results))


def _select_and_record(config: Any, records: Any) -> None:
    wanted = __import__("zoro_selection").Wanted(records.file)
    config.pluginmanager.register(Selector(config, records, wanted))
    options = config.known_args_namespace
    if not wanted.whole:  # the project's threshold for coverage cannot hold for a part
        options.no_cov = True
    measures_itself = getattr(options, "cov_source", None) and not getattr(options, "no_cov", False)
    if wanted.record and not measures_itself:
        config.pluginmanager.register(Recording(config, records.file, wanted.record_loading))
    if wanted.mutants:
        mutants = __import__("zoro_mutants_pytest").Mutants
        config.pluginmanager.register(
            mutants(wanted.mutants, records.file, partial(_id_of, config))
        )


def _id_of(config: Any, nodeid: str) -> str:
    file, _, name = nodeid.partition("::")
    return str(__import__("zoro_selection").id_of(_file_of(config, file), name))


def _file_of(config: Any, relative: str) -> str:
    return f"{config.rootpath}/{relative}"


class Reporter:
    def __init__(self, config: Any, records: Any) -> None:
        self.config, self.records = config, records
        self.only = os.environ.pop("ZORO_ONLY", "")
        self.interrupted = self.any_failed = False
        self.refusals: dict[str, str] = {}
        __import__("zoro_calls").note_failed_connections(self.refusals)
        records.add(event="begin")
        config.add_cleanup(lambda: self.interrupted or records.close())

    @pytest.hookimpl(hookwrapper=True)
    def pytest_cmdline_main(self, config: Any) -> Generator[None, Any, None]:
        # An old failure must not hide the other tests.
        vars(config.option).update(continue_on_collection_errors=True, maxfail=0)
        if self.only:  # whatever the project's addopts select
            config.args = self.only.split("\n")
            vars(config.option).update(markexpr="", keyword="", numprocesses=0, dist="no")
        yield

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["zoro_results"] = self.records.file

    def add(self, report: Any, outcome: str, **more: object) -> None:
        file, _, name = report.nodeid.partition("::")
        text = report.longrepr and report.longreprtext
        if isinstance(report.longrepr, tuple):  # a skip's place and reason
            text = report.longrepr[2]
        self.any_failed |= report.failed
        file = _file_of(self.config, file)
        self.records.add(file=file, name=name, outcome=outcome, text=text, **more)

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.add(report, "error" if report.failed else "skipped", collected=report.skipped)

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        file, _, name = nodeid.partition("::")
        self.records.add(event="start", file=_file_of(self.config, file), name=name)

    def pytest_runtest_logreport(self, report: Any) -> None:
        is_subtest = hasattr(report, "context")
        if report.outcome == "rerun" or (is_subtest and not report.failed):
            return
        if report.when == "call" or not report.passed:
            outcome = "error" if report.failed and report.when != "call" else report.outcome
            causes = "\n".join(filter(None, self.refusals.values()))
            self.add(
                report, **{"outcome": outcome, "causes": causes, **getattr(report, "zoro", {})}
            )

    def pytest_runtest_logfinish(self) -> None:
        self.refusals.clear()

    def pytest_keyboard_interrupt(self) -> None:
        self.interrupted = True  # pytest.exit() comes here too

    def pytest_sessionfinish(self, session: Any) -> None:
        """Zoro has the failures, and the command's later steps must run all the same."""
        if session.exitstatus == SOME_FAILED and self.any_failed:
            session.exitstatus = 0


class Selector:
    def __init__(self, config: Any, records: Any, wanted: Any) -> None:
        self.config, self.records, self.wanted = config, records, wanted

    def pytest_configure(self, config: Any) -> None:
        if not self.wanted.whole:
            config.option.no_cov = True
        if self.wanted.bail:
            config.option.maxfail = 1

    # pytest before 7 has this argument under another name, and loads every file.
    if hasattr(pytest, "version_tuple"):

        def pytest_ignore_collect(self, collection_path: Any) -> bool | None:
            path = __import__("zoro_selection").relative(str(collection_path))
            if self.wanted.wants_file(path) or collection_path.is_dir():
                return None
            return None if collection_path.name == "__init__.py" else True

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        ids = {item: _id_of(self.config, item.nodeid) for item in items}
        items[:] = [item for item in items if self.wanted.wants(ids[item])]
        unaffected = list(self.wanted.unaffected.intersection(ids.values()))
        self.records.add(event="planned", count=len(items), unaffected=unaffected)

    def pytest_deselected(self, items: list[Any]) -> None:
        ids = [_id_of(self.config, item.nodeid) for item in items if hasattr(item, "nodeid")]
        self.records.add(event="deselected", ids=ids)

    def pytest_sessionfinish(self, session: Any) -> None:
        if session.exitstatus == NONE_FOUND and not self.wanted.whole:
            session.exitstatus = 0


class Recording:
    """Loading is recorded only where an edit may have changed it, since that takes long."""

    def __init__(self, config: Any, results: str, from_the_start: bool) -> None:
        self.config, self.results = config, results
        self.recorder = __import__("zoro_recorder").start() if from_the_start else None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, None]:
        file = os.path.normpath(_file_of(self.config, collector.nodeid.partition("::")[0]))
        outside = self.recorder and file.endswith(".py") and self.recorder.enter_module(file)
        yield
        if outside and self.recorder:
            self.recorder.switch(*outside)

    def pytest_collection_finish(self) -> None:
        self.recorder = __import__("zoro_recorder").start()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, None]:
        outside = self._switch(_id_of(self.config, item.nodeid))
        yield
        self._switch(*outside)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, Any, None]:
        """What a shared fixture runs counts for every test that uses it."""
        if not self.recorder or fixturedef.scope == "function":
            yield
            return
        recorder = self.recorder

        def enter() -> tuple[str, ...]:
            return self._switch(*recorder.contexts, f"fixture {fixturedef.argname}")

        outside = enter()
        yield
        self._switch(*outside)
        fixturedef.addfinalizer(enter)  # which comes before the fixture's own teardown

    def pytest_runtest_teardown(self, item: Any) -> None:
        if self.recorder:
            # The request knows the fixtures that were asked for by name too.
            request = getattr(item, "_request", None) or item
            test = _id_of(self.config, item.nodeid)
            for name in getattr(request, "fixturenames", ()):
                self.recorder.groups[f"fixture {name}"].add(test)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        if self.recorder:
            self.recorder.save(self.results)

    def _switch(self, *contexts: str) -> tuple[str, ...]:
        """Gives the contexts to go back to."""
        if not self.recorder:
            return ()
        outside: tuple[str, ...] = self.recorder.contexts
        self.recorder.switch(*contexts)
        return outside

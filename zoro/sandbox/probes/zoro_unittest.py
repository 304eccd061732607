"""Selects and reports the tests of unittest's text runner, and so of Django's."""

from __future__ import annotations

import os
import re
import sys
from typing import Any

OUTCOMES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addUnexpectedSuccess": "failed",
    "addError": "error",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
    "addSubTest": "failed",
}
STAND_INS = (
    "unittest.loader",
    "unittest.suite",
    "doctest",
)  # whose tests have no file of their own


def reporting(spec: Any) -> Any:
    """Changes the spec of unittest, so that the module is patched as soon as it is loaded."""
    load = spec.loader.exec_module

    def load_and_patch(module: Any) -> None:
        load(module)
        _patch_runner(module.TextTestRunner)
        if "ZORO_COUNTEREXAMPLE" in os.environ:
            __import__("zoro_counterexample").patch_loader(module.TestLoader)

    spec.loader.exec_module = load_and_patch
    return spec


def start_recording() -> None:
    """Call it before the project's code is loaded."""
    wanted = __import__("zoro_selection").Wanted(os.environ["ZORO_RESULTS"])
    if wanted.record_loading:
        __import__("zoro_recorder").start()


def _patch_runner(runner: Any) -> None:
    run, make_result = runner.run, runner._makeResult

    def reported_run(self: Any, suite: Any) -> Any:
        if "ZORO_RESULTS" not in os.environ:
            return run(self, suite)
        self.zoro_run = WatchedRun(suite)
        self.failfast = self.zoro_run.wanted.bail
        result = run(self, suite)
        vars(self).pop("zoro_run").finish(result)
        return result

    def reported_result(self: Any) -> Any:
        result = make_result(self)
        if hasattr(self, "zoro_run"):
            self.zoro_run.listen_to(result)
        return result

    runner.run, runner._makeResult = reported_run, reported_result


class WatchedRun:
    def __init__(self, suite: Any) -> None:
        self.records = __import__("zoro_records").Records()
        self.wanted = __import__("zoro_selection").Wanted(self.records.file)
        self.recorder = self.wanted.record and __import__("zoro_recorder").start()
        self.refusals: dict[str, str] = {}
        __import__("zoro_calls").note_failed_connections(self.refusals)
        self.records.add(event="begin")
        self.unaffected: list[str] = []
        self.planned: list[Any] = []
        self._select(suite)
        if "ZORO_VARIANTS" in os.environ:
            __import__("zoro_hosts").serve_unittest({_id_of(test): test for test in self.planned})
        if self.wanted.mutants:
            self._try_mutants(suite)
        self.records.add(event="planned", count=len(self.planned), unaffected=self.unaffected)
        # What runs between two tests tears down for the first, or sets up for the second.
        modules = [f"module {type(test).__module__}" for test in self.planned]
        self._coming = iter(modules)
        if self.recorder:
            for module, test in zip(modules, self.planned):  # noqa: B905
                self.recorder.groups[module].add(_id_of(test))
            self._between_tests()

    def _select(self, suite: Any) -> None:
        kept = []
        for test in getattr(suite, "_tests", ()):
            if hasattr(test, "__iter__"):
                self._select(test)
            elif self.wanted.wants(_id_of(test)):
                self.planned.append(test)
            else:
                self.unaffected += self.wanted.unaffected & {_id_of(test)}
                continue
            kept.append(test)
        suite._tests = kept

    def _try_mutants(self, suite: Any) -> None:
        """Does so in place of running the tests."""
        mutants = __import__("zoro_mutants")
        tests = {_id_of(test): test for test in self.planned}
        mutants.Server(tests, mutants.run_by_unittest).serve(self.wanted.mutants, self.records.file)
        suite._tests, self.planned = [], []

    def _between_tests(self, *previous: str) -> None:
        self.recorder.switch(next(self._coming, "module of no test"), *previous)

    def listen_to(self, result: Any) -> None:
        for method in OUTCOMES:
            self._listen(result, method)
        start, stop = result.startTest, result.stopTest

        def started(test: Any) -> None:
            file, name = _place(test)
            self.records.add(event="start", file=file, name=name)
            if self.recorder:
                # After a failed setUpClass some tests never start, so the guess may be off.
                self.recorder.groups[self.recorder.contexts[0]].add(_id_of(test))
                self.recorder.switch(_id_of(test))
            start(test)

        def stopped(test: Any) -> None:
            stop(test)
            self.refusals.clear()
            if self.recorder:
                self._between_tests(f"module {type(test).__module__}")

        result.startTest, result.stopTest = started, stopped

    def _listen(self, result: Any, method: str) -> None:
        original = getattr(result, method)

        def listener(test: Any, *details: Any) -> None:
            original(test, *details)
            detail = details[-1] if details else ""
            if detail is None:  # a subtest that passed
                return
            is_error = isinstance(detail, tuple)
            text = result._exc_info_to_string(detail, test) if is_error else str(detail)
            self._report(getattr(test, "test_case", test), OUTCOMES[method], text)

        setattr(result, method, listener)

    def _report(self, test: Any, outcome: str, text: str) -> None:
        file, name = _place(test)
        module = type(test).__module__
        if outcome == "error" and module not in STAND_INS and not re.search(r"in setUp\n", text):
            outcome = "failed"  # the test itself ran, and raised
        self.records.add(
            file=file,
            name=name,
            outcome=outcome,
            text=text,
            collected=module != "unittest.loader" or outcome == "skipped",
            causes="\n".join(filter(None, self.refusals.values())),
            **vars(test).get("zoro", {}),  # what is known of a counterexample
        )

    def finish(self, result: Any) -> None:
        """Zoro has the failures, and the command's later steps must run all the same."""
        if self.recorder:
            self.recorder.save(self.records.file)
        self.records.close()
        result.failures, result.errors, result.unexpectedSuccesses = [], [], []
        if not self.wanted.whole:
            result.testsRun = result.testsRun or 1


def _id_of(test: Any) -> str:
    return str(__import__("zoro_selection").id_of(*_place(test)))


def _place(test: Any) -> tuple[str | None, str]:
    """Gives the test's file, if it has one, and its name there."""
    module = type(test).__module__
    if module == "unittest.loader":
        dotted = test._testMethodName
        file = _file_of(dotted)
        return file, "" if file else dotted
    if module == "unittest.suite":  # such as `setUpClass (shop.tests.CartTest)`
        step, _, owner = test.id().rstrip(")").partition(" (")
        if step.endswith("Class"):
            owner, _, name = owner.rpartition(".")
            step = f"{name}::{step}"
        return _file_of(owner), step
    if module == "doctest":
        return test._dt_test.filename, test.id()
    return _file_of(module), test.id().replace(f"{module}.", "", 1).replace(".", "::", 1)


def _file_of(module: str) -> str | None:
    loaded: str | None = getattr(sys.modules.get(module), "__file__", None)
    if loaded:
        return os.path.abspath(loaded)
    stems = (os.path.join(os.path.abspath(folder), *module.split(".")) for folder in sys.path)
    files = (stem + ending for stem in stems for ending in (".py", "/__init__.py"))
    return next(filter(os.path.isfile, files), None)

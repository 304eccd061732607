"""Reports on unittest's text runner, and so on Django's."""

from __future__ import annotations

import os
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


def reporting(spec: Any) -> Any:
    """The spec of unittest, changed so that the module is patched as soon as it is loaded."""
    load = spec.loader.exec_module

    def load_and_patch(module: Any) -> None:
        load(module)
        _patch_runner(module.TextTestRunner)

    spec.loader.exec_module = load_and_patch
    return spec


def _patch_runner(runner: Any) -> None:
    run, make_result = runner.run, runner._makeResult

    def recorded_run(self: Any, suite: Any) -> Any:
        if "ZORO_RESULTS" not in os.environ:
            return run(self, suite)
        self.zoro_records = __import__("zoro_records").Records()
        self.zoro_records.add(event="begin")
        result = run(self, suite)
        vars(self).pop("zoro_records").close()
        return result

    def recorded_result(self: Any) -> Any:
        result = make_result(self)
        for method in OUTCOMES if hasattr(self, "zoro_records") else ():
            _listen(result, method, self.zoro_records)
        return result

    runner.run, runner._makeResult = recorded_run, recorded_result


def _listen(result: Any, method: str, records: Any) -> None:
    original = getattr(result, method)

    def listener(test: Any, *details: Any) -> None:
        original(test, *details)
        detail = details[-1] if details else ""
        if detail is not None:  # None: a subtest that passed
            text = (
                result._exc_info_to_string(detail, test)
                if isinstance(detail, tuple)
                else str(detail)
            )
            _record(records, getattr(test, "test_case", test), OUTCOMES[method], text)

    setattr(result, method, listener)


def _record(records: Any, test: Any, outcome: str, text: str) -> None:
    module = type(test).__module__
    if module in ("unittest.loader", "unittest.suite", "doctest"):  # no file of its own
        name = test.id().replace("unittest.loader._FailedTest.", "")
        records.add(name=name, outcome=outcome, text=text, collected=module != "unittest.loader")
    else:
        name = test.id().replace(f"{module}.", "", 1).replace(".", "::", 1)
        records.add(
            file=getattr(sys.modules.get(module), "__file__", None),
            name=name,
            outcome=outcome,
            text=text,
        )

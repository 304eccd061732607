"""Has a runner run new tests, such as a counterexample, in place of those that the command names.

Their files are written only when it starts, so the command's earlier steps never see them.
"""

from __future__ import annotations

import json
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

COPY = os.environ.get("ZORO_COPY", "")
MAX_CAUSES = 20
SLIPS = (NameError, TypeError, AttributeError)
__unittest = True  # by which unittest leaves these frames out of a traceback


def _order(runner: str) -> dict[str, Any]:
    if not os.path.exists(file := os.environ.get("ZORO_COUNTEREXAMPLE", "")):
        return {}
    with open(file, encoding="utf-8") as stream:
        order: dict[str, Any] = json.load(stream)
    return order if order["runner"] == runner else {}


def waiting(runner: str) -> list[str]:
    """Gives the paths of the files that wait for this runner."""
    return [os.path.join(COPY, path) for path in _order(runner).get("tests", ())]


def take(runner: str, named: Iterable[str] = ()) -> list[str]:
    """Writes the files and gives their paths, if they are for this runner and the named tests."""
    order, files = _order(runner), waiting(runner)
    if not files or (order["one_of_several"] and not _is_among(files[0], named)):
        return []
    os.rename(os.environ["ZORO_COUNTEREXAMPLE"], os.environ["ZORO_COUNTEREXAMPLE"] + ".taken")
    for file, code in zip(files, order["tests"].values()):  # noqa: B905
        os.makedirs(os.path.dirname(file), exist_ok=True)
        with open(file, "w", encoding="utf-8", errors="replace") as stream:
            stream.write(code)
    os.environ["ZORO_ONLY"] = "\n".join(files)
    if order["subject"] is not None:
        os.environ["ZORO_SUBJECT"] = order["subject"]
        __import__("zoro_lines").start(files[0])
    return files


def _is_among(file: str, named: Iterable[str]) -> bool:
    places = [os.path.abspath(name.partition("::")[0]) for name in named] or [os.getcwd()]
    folders = (place if os.path.isdir(place) else os.path.dirname(place) for place in places)
    return any(file.startswith(folder + os.sep) for folder in folders)


def describe(error: BaseException, file: str, assertions: Any = AssertionError) -> dict[str, Any]:
    """Says how a test of the file failed."""
    is_project = __import__("zoro_calls").is_project
    stack = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    is_slip = stack[-1:] == [file] and isinstance(error, SLIPS)
    causes = list(islice(_causes(error), MAX_CAUSES))
    return {
        # pytest fails a test in the same way when it cannot start it, as with an async one.
        "assertion": file in stack and isinstance(error, assertions),
        "inside": any(map(is_project, stack)) and not is_slip,
        "message": causes[0],
        "errors": "\n".join(causes),
    }


def _causes(error: BaseException | None) -> Iterator[str]:
    while error is not None:
        yield f"{type(error).__name__}: {error}"
        error = error.__cause__ or error.__context__


def patch_loader(loader: Any) -> None:
    """Whatever unittest or Django first asks its loader for, it gets the counterexample."""
    taken: list[str] = []

    def in_place_of(load: Any) -> Any:
        def load_counterexample(self: Any, *args: Any, **keywords: Any) -> Any:
            if taken:
                return self.suiteClass()
            taken.extend(take("unittest"))
            if not taken:
                return load(self, *args, **keywords)
            suite = self.suiteClass(by_name(self, _module_name(file)) for file in taken)
            if "ZORO_SUBJECT" in os.environ:
                _watch_tests(suite, taken[0])
            return suite

        return load_counterexample

    by_name = loader.loadTestsFromName
    loader.loadTestsFromName, loader.discover = in_place_of(by_name), in_place_of(loader.discover)


def _module_name(file: str) -> str:
    """Names it from above its packages, so that relative imports work."""
    folder, name = os.path.split(os.path.splitext(file)[0])
    while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
        folder, package = os.path.split(folder)
        name = f"{package}.{name}"
    if folder not in sys.path:
        sys.path.append(folder)
    return name


def _watch_tests(suite: Any, file: str) -> None:
    for test in suite:
        if hasattr(test, "__iter__"):
            _watch_tests(test, file)
        elif type(test).__module__ != "unittest.loader":
            _watch_test(test, file)


def _watch_test(test: Any, file: str) -> None:
    """Leaves what it learns in `test.zoro`, for the reporter. Its own `setUp` counts too."""
    calls, mark = __import__("zoro_calls"), os.environ["ZORO_CALLED"]
    set_up, call = test._callSetUp, test._callTestMethod
    test.zoro = {"called": True, "assertion": True}  # for a subtest, which reports at once

    def watched_set_up() -> None:
        if os.path.exists(mark):
            os.remove(mark)
        with calls.watching(file):
            set_up()

    def watched_call(method: Any) -> None:
        try:
            with calls.watching(file):
                call(method)
        except Exception as error:
            test.zoro.update(describe(error, file))
            raise
        finally:
            test.zoro["called"] = os.path.exists(mark)

    test._callSetUp, test._callTestMethod = watched_set_up, watched_call

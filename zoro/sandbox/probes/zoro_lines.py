"""Has coverage.py tell which lines of its subject a counterexample ran."""

from __future__ import annotations

import atexit
import dis
import json
import os
import sys
from collections.abc import Iterator
from types import CodeType
from typing import Any

COPY = os.environ.get("ZORO_COPY", "")
LENT = os.path.join(os.path.dirname(__file__), "lent_coverage")
IS_FUNCTION = 0x1  # unlike the body of a module or a class
WATCHED, UNWATCHED = "watched", "unwatched"

_coverage: Any = None


def start(test_file: str = "") -> None:
    """With no file, this is a process that the counterexample started, and all of it counts."""
    global _coverage
    subject = os.path.join(COPY, os.environ.get("ZORO_SUBJECT", ""))
    if _coverage or not subject.endswith(".py") or not os.path.isfile(subject):
        return
    paths, variables = sys.path[:], dict(os.environ)
    try:
        sys.path.append(LENT)
        os.environ["COVERAGE_CORE"] = "ctrace"  # the newer core has no contexts
        measuring = __import__("coverage").Coverage(
            data_file=None, config_file=False, source=[os.path.dirname(subject)]
        )
        measuring._warn = lambda *args, **keywords: None
        measuring.start()
    except Exception:  # whatever stands in the way, the test must run
        return
    finally:
        sys.path[:] = paths
        os.environ.clear()
        os.environ.update(variables)
    _coverage = measuring
    count(not test_file)
    atexit.register(_save, subject, test_file, os.environ["ZORO_TEST_FILES"])


def count(is_watched: bool) -> None:
    """Says whether what runs from now on is the counterexample's doing."""
    if _coverage:
        _coverage.switch_context(WATCHED if is_watched else UNWATCHED)


def _save(subject: str, test_file: str, results: str) -> None:
    _coverage.stop()
    data = _coverage.get_data()
    has_run = bool(data.lines(subject)) or _is_loaded(subject)
    data.set_query_context(WATCHED)
    watched = set(data.lines(subject) or ())
    with open(subject, "rb") as source:
        try:
            module = compile(source.read(), subject, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            return
    outside = set(_lines(module, in_functions=False))
    code = outside.union(_lines(module, in_functions=True))
    inside = (watched & code) - outside
    records = [
        {"event": "code", "source": subject, "lines": sorted(code)},
        {"event": "ran", "source": subject, "lines": sorted(inside)},
    ]
    if has_run:
        loading = {"source": subject, "file": test_file, "lines": sorted(outside)}
        records.append({"event": "ran", **loading})
    with open(f"{results}.lines", "a", encoding="utf-8") as stream:
        stream.write("".join(json.dumps(record) + "\n" for record in records))


def _is_loaded(file: str) -> bool:
    """Django loads the models before any test is looked for."""
    modules = (module for module in list(sys.modules.values()) if type(module) is type(sys))
    return any(vars(module).get("__file__") == file for module in modules)


def _lines(code: CodeType, in_functions: bool) -> Iterator[int]:
    """Yields the lines that run when the module is loaded, or else all of them."""
    yield from (line for _, line in dis.findlinestarts(code) if line)
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and (in_functions or not inner.co_flags & IS_FUNCTION):
            yield from _lines(inner, in_functions)

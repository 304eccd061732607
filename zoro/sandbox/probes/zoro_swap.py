"""Gives the functions of a file other code, to try an edit without starting the runner again."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from types import CodeType, FunctionType
from typing import Any

COPY = os.environ.get("ZORO_COPY", "") + "/"


def swap(path: str, text: str) -> None:
    file, loader = COPY + path, SourceFileLoader("", COPY + path)
    present = dict(_named(compile(loader.get_data(file), file, "exec", dont_inherit=True), ""))
    module = compile(text, file, "exec", dont_inherit=True)
    others = dict(_named(module, ""))
    swaps = {
        (code.co_name, code.co_firstlineno): others.get(name) for name, code in present.items()
    }
    for function in gc.get_objects():
        if type(function) is FunctionType and function.__code__.co_filename == file:
            code = function.__code__
            other = swaps.get((code.co_name, code.co_firstlineno))
            if other and other.co_freevars == code.co_freevars:
                function.__code__ = other

    # For a file that has not been imported yet.
    def get_code(self: Any, name: str) -> Any:
        return module if self.path == file else load(self, name)

    load = SourceFileLoader.get_code
    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def _named(code: CodeType, outer: str) -> Iterator[tuple[str, CodeType]]:
    seen: list[str] = []
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            name = f"{outer}.{inner.co_name}:{seen.count(inner.co_name)}"
            seen.append(inner.co_name)
            yield name, inner
            yield from _named(inner, name)

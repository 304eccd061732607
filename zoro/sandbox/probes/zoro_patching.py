"""Puts a mutant into a process that has loaded the project already."""

from __future__ import annotations

import gc
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from types import CodeType, FunctionType, GeneratorType
from typing import Any


class Module:
    """A file with mutants, and its functions that are in memory."""

    def __init__(self, file: str) -> None:
        self._file = file
        with open(file, "rb") as stream:
            self._data = stream.read()
        self._modified = os.stat(file).st_mtime
        self._later = count(1)
        self._codes = list(_nested(self._compiled(self._data)))
        # The type alone is asked for, since any other question wakes a lazy object.
        live = [each for each in gc.get_objects() if type(each) in (FunctionType, GeneratorType)]
        self._live = [each for each in live if _code_of(each).co_filename == file]

    def with_line(self, number: int, line: bytes) -> bytes:
        lines = self._data.splitlines(keepends=True)
        lines[number - 1] = line
        return b"".join(lines)

    def patch(self, data: bytes) -> list[tuple[Any, CodeType]] | None:
        """Gives the new code of each function, or None if that would not amount to the mutant."""
        mutated = list(_nested(self._compiled(data)))
        if len(mutated) != len(self._codes):
            return None
        changed = {old: new for old, new in zip(self._codes, mutated) if old != new}  # noqa: B905
        patch = []
        for owner in self._live:
            code = _code_of(owner)
            if code not in self._codes:  # an import hook has rewritten it
                return None
            if code in changed:
                if type(owner) is GeneratorType or code.co_freevars != changed[code].co_freevars:
                    return None
                patch.append((owner, changed[code]))
        return patch

    @contextmanager
    def on_disk(self, data: bytes) -> Iterator[None]:
        """For what a test imports late, or in a process. A time of its own outdates bytecode."""
        self._write(data, self._modified + next(self._later))
        try:
            yield
        finally:
            self._write(self._data, self._modified)

    def _write(self, data: bytes, modified: float) -> None:
        with open(self._file, "wb") as stream:
            stream.write(data)
        os.utime(self._file, (modified, modified))

    def _compiled(self, data: bytes) -> CodeType:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return compile(data, self._file, "exec", dont_inherit=True)


def _code_of(owner: Any) -> CodeType:
    code: CodeType = owner.__code__ if type(owner) is FunctionType else owner.gi_code
    return code


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)

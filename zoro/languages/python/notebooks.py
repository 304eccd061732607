"""Reads the code cells of a Jupyter notebook as one Python module."""

import bisect
import builtins
import json
import keyword
import re
import textwrap
from collections.abc import Callable, Iterator
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from zoro.languages.language import Embedded

# What IPython defines before the first cell runs.
_GIVEN = ("display", "get_ipython", "In", "Out")
_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_AROUND_PYTHON = ("time", "timeit", "capture", "prun", "debug")
_COMMAND = re.compile(
    r"(?P<start>\s*(?:[\w, ]+=\s*)?)(?:%(?P<magic>[a-zA-Z]\w*)|!(?!=)|\?|[\w.]+\?\??$"
    r"|(?:pip|conda|cd|ls|cat|mkdir|pwd) +[^\s=(\[])"
)
_DEFINES_NAMES = ("run", "load", "pylab", "store")
# A cell may have these anywhere, and a module may not.
_ONLY_IN_CELLS = re.compile(r"\bawait\b ?|\basync (?=for\b|with\b)|^from __future__ import \w.*")


class _Located(str):
    """A JSON string that knows where it starts."""

    offset = 0


def notebook_code(text: str, is_rejected: Callable[[str], bool]) -> Embedded | None:
    """Gives None for a notebook in another language. Raises ValueError for a file that is none."""
    notebook = _decode(text)
    try:
        metadata = notebook.get("metadata") or {}
        kernel = metadata.get("kernelspec") or {}
        language = kernel.get("language") or (metadata.get("language_info") or {}).get("name")
        if not (language or "python").lower().startswith("python"):
            return None
        code_cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        cells = [list(_lines(cell["source"])) for cell in code_cells]
    except (AttributeError, LookupError, TypeError):
        raise ValueError("it has no list of `cells`, as version 4 of the format has") from None

    magics: list[str] = []
    lines = []
    for cell in cells:
        code = textwrap.dedent("\n".join(line for line, _ in cell))
        code = "\n".join(_ONLY_IN_CELLS.sub("", line) for line in code.split("\n"))
        lines += _without_magics(code, magics) if is_rejected(code) else code.split("\n")
    ends = [found.start() for found in re.finditer("\n", text)]
    places = [bisect.bisect(ends, offset) + 1 for cell in cells for _, offset in cell]
    return Embedded(".py", "\n".join([_prelude(magics), *lines, ""]), (0, *places))


def _decode(text: str) -> Any:
    decoder: Any = json.JSONDecoder()
    parse_string = decoder.parse_string

    def located(whole: str, start: int, strict: bool) -> tuple[str, int]:
        value, end = parse_string(whole, start, strict)
        string = _Located(value)
        string.offset = start
        return string, end

    decoder.parse_string = located
    decoder.scan_once = py_make_scanner(decoder)
    try:
        return decoder.decode(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _lines(source: _Located | list[_Located]) -> Iterator[tuple[str, int]]:
    """Yields the lines of a cell, each with the offset of the JSON string in which it starts."""
    line, start = "", 0
    for piece in [source] if isinstance(source, str) else source:
        start = start if line else piece.offset
        *whole, line = re.split(r"\r\n?|\n", line + piece)
        for one in whole:
            yield one, start
            start = piece.offset
    yield line, start


def _without_magics(code: str, magics: list[str]) -> list[str]:
    """Puts Python in the place of each of IPython's commands, and adds those to the list."""
    lines = code.split("\n")
    if whole := _CELL_MAGIC.match(code):
        magics.append(f"{whole[1]} {whole[2]}")
        if whole[1] not in _AROUND_PYTHON:
            return [""] * len(lines)
    kept, goes_on = [], False
    for line in lines:
        command = _COMMAND.match(line)
        if goes_on or _CELL_MAGIC.match(line):
            kept.append("")
        elif command:
            magics += [line[command.start("magic") :]] if command["magic"] else []
            kept.append(f"{command['start']}get_ipython()")
        else:
            kept.append(line)
        goes_on = (goes_on or bool(command)) and line.endswith("\\")
    return kept


def _prelude(magics: list[str]) -> str:
    """Gives a line that defines what the cells do not, such as the `out` of `%%capture out`."""
    if any(magic.split()[0] in _DEFINES_NAMES for magic in magics):
        return "from IPython import *"
    words = {word for magic in magics for word in re.findall(r"\b[a-zA-Z_]\w*", magic, re.ASCII)}
    names = [*_GIVEN, *sorted(words.difference(keyword.kwlist, vars(builtins)))]
    return f"from IPython import {', '.join(f'_ as {name}' for name in dict.fromkeys(names))}"

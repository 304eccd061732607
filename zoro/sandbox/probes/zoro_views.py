"""Describes a value as facts: expressions on it, each with the literal that it gives.

A test can assert any one of them. They leave out what is not behaviour: addresses, temporary
paths, private attributes, and the order of sets and dicts.
"""

from __future__ import annotations

import os
import re
import sys
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from gc import get_referents
from itertools import islice
from math import isfinite
from typing import Any

COPY = os.environ.get("ZORO_COPY", "") + "/"
VALUE = "\0"  # stands for the value in an expression
VOLATILE = re.compile(r"(?<= at )0x[0-9a-f]+| id='\d+'|pytest-\d+|zoro-tmp-[\w-]+|/tmp\w{8}\b")
MAX_TEXT, MAX_ITEMS, MAX_FACTS, MAX_DEPTH = 50_000, 40, 90, 4
MAX_MARKS = 2000
# Of a library's object only these count, which hold the answer to a request or a command.
ANSWERS = ("status_code", "exit_code", "content", "output", "text")


def literal(value: Any, depth: int = 8) -> str | None:
    """Gives source code for a plain value, and the same code for equal ones."""
    kind = type(value)
    if kind in (list, tuple, set, dict):
        text = _display(value, depth - 1) if depth and len(value) < MAX_TEXT // 10 else None
    elif kind is int:
        text = repr(value) if value.bit_length() < 10_000 else None
    elif kind is float:
        text = repr(value) if isfinite(value) else None
    elif kind in (str, bytes, bool, type(None)):
        text = None if VOLATILE.search(repr(value)) else repr(value)
    else:
        text = None
    return text if text and len(text) <= MAX_TEXT else None


def _display(value: Any, depth: int) -> str | None:
    kind = type(value)
    parts = []
    for item in value:
        text = literal(item, depth)
        if text and kind is dict:
            entry = literal(value[item], depth)
            text = entry and f"{text}: {entry}"
        if not text:
            return None
        parts.append(text)
    if kind is list:
        return f"[{', '.join(parts)}]"
    if kind is tuple:
        return f"({parts[0]},)" if len(parts) == 1 else f"({', '.join(parts)})"
    return f"{{{', '.join(sorted(parts))}}}" if parts or kind is dict else "set()"


def is_projects(thing: Any) -> bool:
    """Tells whether the project defines a class or a function."""
    module = sys.modules.get(getattr(thing, "__module__", None) or "")
    return str(getattr(module, "__file__", "")).startswith(COPY)


def facts_of(value: Any) -> dict[str, str]:
    """It takes items from an iterator, and so raises whatever that does."""
    facts: dict[str, str] = {}
    _look(facts, VALUE, value, 0)
    facts[f"hasattr({VALUE}, '__next__')"] = repr(hasattr(type(value), "__next__"))
    if is_projects(type(value)):
        facts.update((f"hasattr({VALUE}, {name!r})", "True") for name in _public_names(value))
    return facts


def _public_names(value: Any) -> list[str]:
    """Gives those of its data and its properties."""
    of_class = (it for base in type(value).__mro__ for it in vars(base).items())
    names = {*getattr(value, "__dict__", ()), *(name for name, it in of_class if not callable(it))}
    return sorted(name for name in names if not name.startswith("_"))


def _look(facts: dict[str, str], at: str, value: Any, depth: int) -> None:
    kind = type(value)
    if hasattr(kind, "__next__") and not hasattr(kind, "fileno"):
        _look_at_items(facts, at, value, depth)
        return
    text = literal(value)
    if text:
        facts[at] = text
    if callable(value) and not isinstance(value, type) and not is_projects(kind):
        facts[f"callable({at})"] = "True"
        return
    if not text and not isinstance(value, (list, dict, set, frozenset)) and kind is not tuple:
        _look_at_text(facts, at, value)
    if not kind.__name__.startswith("_"):
        facts[f"type({at}).__name__"] = repr(kind.__name__)
    if isinstance(value, (list, tuple, deque, dict, set, frozenset, str, bytes)):
        facts[f"len({at})"] = repr(len(value))
    if not text and depth < MAX_DEPTH:
        sys.settrace(None)  # from here on it would only slow things down
        with suppress(Exception):  # the project's own methods may refuse
            _look_inside(facts, at, value, depth + 1)


def _look_at_items(facts: dict[str, str], at: str, value: Any, depth: int) -> None:
    items = list(islice(value, MAX_ITEMS))
    whole = len(items) < MAX_ITEMS
    _look(facts, f"list({at if whole else f'itertools.islice({at}, {MAX_ITEMS})'})", items, depth)


def _look_at_text(facts: dict[str, str], at: str, value: Any) -> None:
    kind: Any = type(value)
    for show in (str,) if kind is str else (repr, str):
        if getattr(kind, f"__{show.__name__}__") is getattr(object, f"__{show.__name__}__"):
            continue
        with suppress(Exception):
            key, text = at if kind is str else f"{show.__name__}({at})", show(value)
            if VOLATILE.search(text):
                key, text = f"re.sub({VOLATILE.pattern!r}, '', {key})", VOLATILE.sub("", text)
            if len(text) > MAX_TEXT:
                key, text = f"{key}[:{MAX_TEXT}]", text[:MAX_TEXT]
            facts[key] = str.__repr__(text)


def _look_inside(facts: dict[str, str], at: str, value: Any, depth: int) -> None:
    parts: list[tuple[str, Any]] = []
    if isinstance(value, (set, frozenset)):
        parts = [(f"sorted(map(repr, {at}))", sorted(map(repr, value)))]
    elif isinstance(value, Mapping):
        keys = sorted(filter(literal, value), key=repr)
        parts = [(f"sorted(map(repr, {at}))", sorted(map(repr, value)))]
        parts += [(f"{at}[{literal(key)}]", value[key]) for key in keys]
    elif isinstance(value, (list, tuple, deque)):
        parts = [(f"{at}[{index}]", item) for index, item in enumerate(islice(value, MAX_ITEMS))]
    for key, part in [*parts[:MAX_ITEMS], *_attributes(at, value)]:
        # To take from an iterator that an object holds would change the object.
        is_held = key.startswith(f"{at}.") and hasattr(type(part), "__next__")
        if len(facts) < MAX_FACTS and not is_held:
            _look(facts, key, part, depth)


def _attributes(at: str, value: Any) -> list[tuple[str, Any]]:
    kind = type(value)
    if is_projects(kind):
        slots = [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]
        names = sorted({*getattr(value, "__dict__", ()), *slots})
    else:
        names = list(ANSWERS) if any(name in dir(value) for name in ANSWERS[:2]) else []
    public = (name for name in names if name.isidentifier() and not name.startswith("_"))
    return [(f"{at}.{name}", getattr(value, name)) for name in public if hasattr(value, name)]


def state_of(values: list[Any]) -> int:
    """Gives a number that changes when these objects do, in private too."""
    waiting, seen = deque(values), set()
    marks: list[int] = []
    while waiting and len(marks) < MAX_MARKS:
        value = waiting.popleft()
        kind = type(value)
        if kind in (int, float, bool, str, bytes):
            marks.append(hash(value))
        elif id(value) not in seen and not issubclass(kind, (type, type(sys), type(literal))):
            seen.add(id(value))
            parts = get_referents(value)
            marks.append(len(parts))
            waiting += parts[:MAX_ITEMS]
    return hash(tuple(marks))

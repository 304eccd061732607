"""Decides which of the names that ty missed in a file no `import *` supplies."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from zoro.languages.python.imports import imported_names
from zoro.plugins.unknown import guards
from zoro.plugins.unknown.namespaces import (
    is_set_from_outside,
    is_standard,
    may_gain_name,
    names_of,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zoro import Problem, Source
    from zoro.plugins.unknown.modules import Modules
    from zoro.plugins.unknown.ty import Diagnostic

Answer = Literal["yes", "maybe", "no"]
UNREADABLE = "Import it by name. Zoro cannot tell which names this file's `import *` supplies."
_LITERAL_ALL = re.compile(r"""(?m)^__all__\b[^=\n]*= *[\[(]([\s\w"',]*)[\])] *$""")


def unsupplied_name(diagnostic: Diagnostic, source: Source, modules: Modules) -> Iterator[Problem]:
    name = diagnostic.message.split("`")[1]
    answers = _answers(name, source, modules)
    if not answers or "yes" in answers:
        return
    doubt = UNREADABLE if "maybe" in answers else ""
    yield guards.problem_at(*diagnostic.place, name, f"No import supplies `{name}`", doubt)


@lru_cache(maxsize=1000)
def _answers(name: str, source: Source, modules: Modules) -> frozenset[Answer]:
    return frozenset(_supplies(each, name, source, modules) for each in _starred_modules(source))


@lru_cache(maxsize=1)
def _starred_modules(source: Source) -> list[str]:
    """Gives `os` for `from os import *`, and `..` for `from .. import *`."""
    prefixes = (name[:-1] for name, _ in imported_names(source.text) if name.endswith("*"))
    return [prefix.rstrip(".") or prefix for prefix in prefixes]


def _supplies(module: str, name: str, source: Source, modules: Modules) -> Answer:
    """A module that is missing, is compiled or makes its names as it runs may supply any."""
    if is_standard(module, modules):
        real = modules.standard(module)
        return "yes" if real and name in getattr(real, "__all__", dir(real)) else "no"
    names = names_of(module, source, modules)
    if not names:
        return "maybe"
    if is_set_from_outside(module, name, source, modules):
        return "yes"
    texts = [
        text for place in modules.locations(module, source) for _, text in modules.texts_at(place)
    ]
    lists = [_LITERAL_ALL.search(text) for text in texts if text.count("__all__") == 1]
    if texts and len(lists) == len(texts) and all(lists):
        is_listed = any(name in re.findall(r"\w+", listed[1]) for listed in lists if listed)
        return "yes" if is_listed else "no"
    if name in names:
        return "yes"
    is_lazy = "__getattr__" in names and any("__all__" in text for text in texts)
    return "maybe" if is_lazy or may_gain_name(module, name, source, modules) else "no"

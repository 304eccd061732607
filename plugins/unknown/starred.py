"""Decides which of the names that ty missed in a file no `import *` supplies."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from zoro.languages.python.imports import imported_names
from zoro.plugins.unknown import guards
from zoro.plugins.unknown.modules import texts_at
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

_LITERAL_ALL = re.compile(r"""(?m)^__all__\b[^=\n]*= *[\[(]([\s\w"',]*)[\])] *$""")


def unsupplied_name(diagnostic: Diagnostic, source: Source, modules: Modules) -> Iterator[Problem]:
    name = diagnostic.message.split("`")[1]
    if _is_unsupplied(name, source, modules):
        yield guards.problem_at(*diagnostic.place, name, f"No import supplies `{name}`", "")


@lru_cache(maxsize=1000)
def _is_unsupplied(name: str, source: Source, modules: Modules) -> bool:
    starred = _starred_modules(source)
    return bool(starred) and not any(_may_supply(each, name, source, modules) for each in starred)


@lru_cache(maxsize=1)
def _starred_modules(source: Source) -> list[str]:
    """Gives `os` for `from os import *`, and `..` for `from .. import *`."""
    prefixes = (name[:-1] for name, _ in imported_names(source.text) if name.endswith("*"))
    return [prefix.rstrip(".") or prefix for prefix in prefixes]


def _may_supply(module: str, name: str, source: Source, modules: Modules) -> bool:
    """A module that is missing, is compiled or makes its names as it runs may supply any."""
    if is_standard(module, modules):
        real = modules.standard(module)
        return bool(real) and name in getattr(real, "__all__", dir(real))
    names = names_of(module, source, modules)
    if not names or is_set_from_outside(module, name, source, modules):
        return True
    texts = [text for place in modules.locations(module, source) for _, text in texts_at(place)]
    lists = [_LITERAL_ALL.search(text) for text in texts if text.count("__all__") == 1]
    if texts and len(lists) == len(texts) and all(lists):
        return any(name in re.findall(r"\w+", listed[1]) for listed in lists if listed)
    is_lazy = "__getattr__" in names and any("__all__" in text for text in texts)
    return name in names or is_lazy or may_gain_name(module, name, source, modules)

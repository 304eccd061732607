"""Finds the Python files that use a name which a change removed or altered."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import TYPE_CHECKING

from zoro.languages.paths import module_name
from zoro.languages.python.interface import EVERYTHING, IMPORTED, lost_members

if TYPE_CHECKING:
    from collections.abc import Mapping

    from zoro.languages.language import Tree


def dependents(before: Tree, after: Tree, paths: list[str], suffixes: tuple[str, ...]) -> set[str]:
    """Returns the files with these suffixes that may use what the modules at `paths` have lost."""
    names = {module_name(path, "__init__") for path in paths if path not in after.ids}
    lost_by_module: dict[str, set[str]] = defaultdict(set)
    later = {code.path: code for code in after.sources(paths)}
    for old in before.sources(paths):
        new = later.get(old.path)
        for name, shape in lost_members(old.text, new.text if new else ""):
            lost_by_module[module_name(old.path, "__init__")].add(name)
            is_own = old.path.endswith("__init__.py") or not shape.startswith(IMPORTED)
            if is_own and name != EVERYTHING:
                names.add(name)
    passed_on = {module: lost - names for module, lost in lost_by_module.items() if lost - names}
    return _users(names, after, suffixes) | _users_through(passed_on, after, suffixes)


def _users(names: set[str], files: Tree, suffixes: tuple[str, ...]) -> set[str]:
    """Returns the files that have one of the names, or that of a class which descends from one."""
    found: set[str] = set()
    seen: set[str] = set()
    while names:
        seen |= names
        hits = files.grep(names, suffixes)
        found.update(hits)
        names = set()
        for code in files.sources(hits):
            for name, bases in re.findall(r"class (\w+)([^:]*):", code.text):
                if name not in seen and seen.intersection(re.findall(r"\w+", bases)):
                    names.add(name)
    return found


def _users_through(
    names_by_module: Mapping[str, set[str]], files: Tree, suffixes: tuple[str, ...]
) -> set[str]:
    """Returns the files that take a name from its module, for a name such as `os` is everywhere."""
    uses = {module: _use(module, names) for module, names in names_by_module.items()}
    found = set()
    for code in files.sources(files.grep(uses, suffixes)):
        mentioned = uses.keys() & re.findall(r"\w+", code.text)
        if any(uses[module].search(code.text) for module in mentioned):
            found.add(code.path)
    return found


def _use(module: str, names: set[str]) -> re.Pattern[str]:
    stem = re.escape(module)
    name = r"\w+" if EVERYTHING in names else "|".join(map(re.escape, names))
    return re.compile(rf"\b{stem}(\.|\s+import\s+(\([^)]*|[^\n]*)\b)({name})\b|\b{stem}\s+as\b")

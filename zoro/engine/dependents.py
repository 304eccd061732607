"""Finds the unchanged files that use a name which a change removed or altered."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from zoro.engine.interface import EVERYTHING, IMPORTED, Member, members
from zoro.languages.source import LANGUAGES, Source, language_of

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from zoro.workspace.change import Change, Snapshot

PYTHON = tuple(f".{suffix}" for suffix, language in LANGUAGES.items() if language == "python")
SCRIPT = tuple(
    f".{suffix}" for suffix, language in LANGUAGES.items() if language.endswith("script")
)
MANIFESTS = (
    (
        re.compile(r"(^|/)(pyproject\.toml|setup\.(cfg|py)|Pipfile)$|requirements.*\.(txt|in)$"),
        PYTHON,
    ),
    (re.compile(r"(^|/)(package|[tj]sconfig[^/]*)\.json$"), SCRIPT),
)
DEFINITION = re.compile(
    r"\n\n(?=def |async def |class |@)"
)  # only the top-level parts that differ are parsed
WORD = re.compile(r"[A-Za-z@][\w@/.-]*")


def dependents(change: Change, paths: Iterable[str]) -> set[str]:
    """Of the change's `paths`. It errs towards too many: an old finding in such a file stays old."""
    if not change.before:
        return set()
    after, paths = change.after, [path for path in paths if path in change.before.ids]
    gone = [path for path in paths if path not in after.ids]
    found = set(after.grep({_stem(path) for path in gone if language_of(path) != "python"}, SCRIPT))

    names = {_stem(path) for path in gone if language_of(path) == "python"}
    read = [
        path
        for path in paths
        if path.endswith(PYTHON) or any(manifest.search(path) for manifest, _ in MANIFESTS)
    ]
    dropped: dict[str, set[str]] = defaultdict(set)  # by module
    later = {source.path: source for source in after.sources(read)}
    for old in change.before.sources(read):
        new = later.get(old.path)
        found |= _users_of_manifest(old, new, after)
        if old.language == "python":
            lost = _lost_members(old, new)
            reexports = old.path.endswith("__init__.py")
            names |= {
                name for name, shape in lost if reexports or not shape.startswith(IMPORTED)
            } - {EVERYTHING}
            dropped[_stem(old.path)] |= {name for name, _ in lost}
    taken = {module: imported - names for module, imported in dropped.items() if imported - names}
    return found | _users(names, after) | _users_through(taken, after)


def _stem(path: str) -> str:
    file = PurePosixPath(path)
    stem = file.name.partition(".")[0] or file.name
    return file.parent.name if stem in ("__init__", "index") and file.parent.name else stem


def _users_of_manifest(old: Source, new: Source | None, files: Snapshot) -> set[str]:
    """Once a manifest loses a word, any import may be undeclared: a package's name need not be its module's."""
    suffixes = next((suffixes for manifest, suffixes in MANIFESTS if manifest.search(old.path)), ())
    if not suffixes or set(WORD.findall(old.text)) <= set(WORD.findall(new.text if new else "")):
        return set()
    folder = old.path[: old.path.rfind("/") + 1].removesuffix("requirements/")
    return {path for path in files.ids if path.startswith(folder) and path.endswith(suffixes)}


def _users(names: set[str], files: Snapshot) -> set[str]:
    """The files that have one of the names, or the name of a class that descends from one."""
    found: set[str] = set()
    seen: set[str] = set()
    while names:
        seen |= names
        hits = set(files.grep(names, PYTHON))
        found |= hits
        classes = (
            pair
            for source in files.sources(hits)
            for pair in re.findall(r"class (\w+)([^:]*):", source.text)
        )
        names = {
            name for name, bases in classes if not seen.isdisjoint(re.findall(r"\w+", bases))
        } - seen
    return found


def _users_through(taken: Mapping[str, set[str]], files: Snapshot) -> set[str]:
    """A name such as `os` stands everywhere, so here only files that take it from its module count."""
    uses = {module: _use(module, names) for module, names in taken.items()}
    return {
        source.path
        for source in files.sources(files.grep(uses, PYTHON))
        if any(
            uses[module].search(source.text)
            for module in uses.keys() & re.findall(r"\w+", source.text)
        )
    }


def _use(module: str, names: set[str]) -> re.Pattern[str]:
    stem, name = (
        re.escape(module),
        r"\w+" if EVERYTHING in names else "|".join(map(re.escape, names)),
    )
    return re.compile(rf"\b{stem}(\.|\s+import\s+(\([^)]*|[^\n]*)\b)({name})\b|\b{stem}\s+as\b")


def _lost_members(old: Source, new: Source | None) -> set[Member]:
    """And the classes that gained a constructor, which takes the place of the one that they inherited."""
    parts = DEFINITION.split(old.text), DEFINITION.split(new.text if new else "")
    same = {part.strip() for part in parts[0]} & {part.strip() for part in parts[1]}
    altered = ("\n".join(part for part in side if part.strip() not in same) for side in parts)
    # The blank lines put a coding line out of force, since the text is UTF-8 now.
    earlier, later = (
        set(members(Source(old.path, f"\n\n{text}".encode()).tree)) for text in altered
    )
    built = {(name, shape) for name, shape in later - earlier if shape.startswith(f"{name}.__")}
    return (earlier - later) | {(name, shape) for name, shape in built if name in dict(earlier)}

"""What changed in a project since a check last ran, and which of its results that outdates."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, cast

from zoro.core.errors import IncompleteError
from zoro.engine.check import Job
from zoro.engine.incremental.statements import Statement, UnboundedError, statements
from zoro.languages.paths import folder_of, folders_above, suffix_of
from zoro.languages.python import LANGUAGE as PYTHON
from zoro.languages.python.files import PROJECT_FILES
from zoro.languages.source import Source
from zoro.policy.built_in import Basis
from zoro.workspace.snapshot import Files

# These decide where imports lead, and for which Python.
LAYOUT_FILES = (*PROJECT_FILES, "ty.toml", "py.typed", "__builtins__.pyi")
# Affected files are followed up to this many, or to an eighth of the job, past which ty is quicker.
MIN_LIMIT = 50


class Version(NamedTuple):
    """A project's files as a check saw them."""

    ids: Mapping[str, str]
    untracked: frozenset[str]
    # By their ids, the modules that git cannot give back. No text is kept, so neither is a secret.
    outlines: Mapping[str, list[Statement]]


class Edits:
    """Raises UnboundedError where any result may be outdated."""

    def __init__(self, earlier: Version, job: Job, installed: Collection[str]) -> None:
        self._earlier, self._job, self._installed = earlier, job, installed
        self._files = files = cast(Files, job.project.files)
        self._limit = max(MIN_LIMIT, len(job.sources) // 8)
        self._changed = {path for path, _ in files.ids.items() ^ earlier.ids.items()}
        # To a commit's snapshot, a file that was added since is untracked, yet hidden from ty.
        self._moved = files.ids.keys() ^ earlier.ids.keys()
        self._moved |= earlier.untracked.symmetric_difference(files.untracked)
        self._modules = [path for path in self._changed if path.endswith(PYTHON.suffixes)]
        self._matches: dict[str, bool] = {}
        if len(self._modules) > self._limit or self._changes_layout():
            raise UnboundedError
        self._affected = self._changed | self._seeing_changed_names()

    def outdate(self, path: str, basis: Basis) -> bool:
        if basis.unknown or path in self._affected:
            return True
        return (
            (basis.listing and bool(self._moved))
            or not all(map(self._changed.isdisjoint, basis.files))
            or any(map(self._is_matched, basis.patterns))
        )

    def _is_matched(self, pattern: str) -> bool:
        if pattern not in self._matches:
            self._matches[pattern] = any(re.search(pattern, each.text) for each in self._sources)
        return self._matches[pattern]

    @cached_property
    def _sources(self) -> list[Source]:
        """Holds the modules that were added or edited."""
        return list(self._files.sources(self._modules))

    def _changes_layout(self) -> bool:
        names = (path.rpartition("/")[2] for path in self._changed)
        moved = (path.rpartition("/")[2] for path in self._moved)
        return any(name in LAYOUT_FILES for name in names) or any(
            name.startswith("__init__.") for name in moved
        )

    def _seeing_changed_names(self) -> set[str]:
        from zoro.engine.incremental.outsiders import is_required, outside_modules
        from zoro.engine.incremental.spreading import Spread, changed_names

        kept = [source for source in self._sources if source.path in self._earlier.ids]
        old = self._old_outlines([source.path for source in kept])
        compared = ((each.path, changed_names(old[each.path], statements(each))) for each in kept)
        edited, moved = {path: names for path, names in compared if names}, self._moved_modules()
        if not edited and not moved:
            return set()
        project = self._job.project
        at_hand = {source.path: source for source in (*self._job.sources, *self._sources)}
        paths = [path for path in self._files.ids if path.endswith(PYTHON.suffixes)]
        sources = [
            *(at_hand[path] for path in paths if path in at_hand),
            *self._files.sources(path for path in paths if path not in at_hand),
            *outside_modules(project, self._installed),
        ]
        spread = Spread(sources, self._limit)
        spread.follow(edited, moved)
        if is_required([*spread.altered, *self._moved.intersection(self._modules)], project):
            raise UnboundedError
        return spread.affected

    def _moved_modules(self) -> set[str]:
        """Gives the names that an import may have begun or ceased to find. A folder is one."""
        if not self._moved:
            return set()
        folders = _folders(self._files.ids) ^ _folders(self._earlier.ids)
        files = (path for path in self._moved if suffix_of(path) in ("", ".so", *PYTHON.suffixes))
        names = (path.rstrip("/").rpartition("/")[2] for path in (*folders, *files))
        return {name.partition(".")[0].removesuffix("-stubs") for name in names} - {""}

    def _old_outlines(self, paths: Collection[str]) -> dict[str, list[Statement]]:
        ids, kept = self._earlier.ids, self._earlier.outlines
        outlines = {path: kept[ids[path]] for path in paths if ids[path] in kept}
        stored = frozenset(paths) - outlines.keys()
        earlier = replace(self._files, ids=ids, live=False, off_disk=stored, held={}, cleaned={})
        try:
            outlines |= {each.path: statements(each) for each in earlier.sources(stored)}
        except IncompleteError:
            raise UnboundedError from None
        if len(outlines) < len(paths):
            raise UnboundedError
        return outlines


def _folders(paths: Iterable[str]) -> set[str]:
    return {above for folder in set(map(folder_of, paths)) for above in folders_above(folder)}

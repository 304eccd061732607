"""A linter's settings files, as the trusted snapshot has them."""

from __future__ import annotations

import os
import posixpath
import re
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.core.errors import IncompleteError
from zoro.languages.paths import folders_above
from zoro.languages.source import Source
from zoro.workspace.contents import read_capped

if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from zoro.engine.linters.traits import Traits
    from zoro.policy.model import LinterEntry
    from zoro.workspace.change import Snapshot
    from zoro.workspace.view import ProjectView


class Settings:
    """Settings outside the project do not count, so that every machine gives one verdict."""

    def __init__(
        self, traits: Traits, entry: LinterEntry, project: ProjectView, snapshot: Snapshot
    ) -> None:
        self.traits, self.entry, self.project, self.snapshot = traits, entry, project, snapshot
        self._names = {posixpath.basename(name) for name in traits.settings}
        self._names -= traits.embedded.keys()
        self._texts: dict[str, str | None] = {}
        self._configs: dict[str, str | None] = {}

    def __contains__(self, path: str) -> bool:
        return path in self.paths or posixpath.basename(path) in self._names

    @property
    def are_stored(self) -> bool:
        """Whether they come from a trusted commit, and not from the version being judged."""
        return self.snapshot is not self.project.files

    @cached_property
    def paths(self) -> frozenset[str]:
        """Every settings file, and every file that one draws on, there or not."""
        found = {*self.snapshot.named(*self._names), *filter(None, [self.entry.config_file])}
        if self.entry.command:
            found.update(self._included(self.project.base, self.entry.command))
        unread = list(found)
        while unread:
            path = unread.pop()
            included = set(self._included(posixpath.dirname(path), self.read(path) or "")) - found
            found |= included
            unread += [] if self.entry.command else included
        return frozenset(found)

    @property
    def ids(self) -> list[tuple[str, str | None]]:
        consulted = self.snapshot.named(*self.traits.consults, *self.traits.embedded)
        return [(path, self.snapshot.ids.get(path)) for path in sorted(self.paths.union(consulted))]

    @property
    def outside(self) -> list[Path]:
        """Those that git ignores or that lie beyond the root."""
        return [
            self.project.root / path for path in sorted(self.paths) if path not in self.snapshot.ids
        ]

    def read(self, path: str) -> str | None:
        if path not in self._texts:
            source = self.snapshot.source(path)
            if not source and path not in self.project.files.ids:
                data = read_capped(self.project.root / path)
                source = None if data is None else Source(path, data)
            self._texts[path] = source.text if source else None
        return self._texts[path]

    def governing(self, path: str) -> tuple[str, str | None]:
        """The folder in which the linter starts for this file, and its settings file."""
        if named := self.entry.config_file:
            if self.read(named) is None:
                reason = f"{self.entry.origin}: the config_file {named} does not exist"
                raise IncompleteError(reason, self.entry.linter, "missing")
            return self.project.base, named
        for folder in folders_above(path):
            if config := self._config_in(folder):
                return folder, config
        return self.project.base, None

    def corrections(self, files: Snapshot) -> dict[str, bytes | None]:
        """What to put into a snapshot, or take out of it, so that it shows these settings."""
        paths = self.paths.union(files.named(*self._names))
        differing = [path for path in paths if files.ids.get(path) != self.snapshot.ids.get(path)]
        # Node follows a link before it resolves a script's imports, so these must be copies.
        differing += [
            path for path in self.paths if path.endswith(("js", "ts")) and path in self.snapshot.ids
        ]
        shown = dict.fromkeys(differing) | {
            source.path: source.data for source in self.snapshot.sources(differing)
        }
        for path in filter(self.snapshot.ids.__contains__, self.paths):
            text, cuts = re.subn(self.traits.left_out, "", self.read(path) or "")
            shown |= {path: text.encode()} if cuts else {}
        for name, keys in self.traits.embedded.items() if files is not self.snapshot else ():
            from zoro.engine.linters.embedded import with_trusted_keys

            shown.update(with_trusted_keys(files, self.snapshot, name, keys))
        return shown

    def _config_in(self, folder: str) -> str | None:
        if folder not in self._configs:
            present = (name for name in self.traits.settings if folder + name in self.snapshot.ids)
            meant = (
                name
                for name in present
                if re.search(self.traits.settings[name], self.read(folder + name) or "")
            )
            self._configs[folder] = next((folder + name for name in meant), None)
        return self._configs[folder]

    def _included(self, folder: str, text: str) -> Iterator[str]:
        for name in self.traits.includes(text):
            yield posixpath.normpath(posixpath.join(folder, os.path.expanduser(name)))

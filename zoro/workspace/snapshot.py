"""The project's files at one moment: the work tree, the index, a commit, or any of them with edits."""

import hashlib
import os
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from zoro.core.digest import digest
from zoro.languages.source import Source
from zoro.workspace.folders import Layout
from zoro.workspace.git import Git
from zoro.workspace.searching import holding
from zoro.workspace.stamps import stamps

MAX_SOURCE_BYTES = 5_000_000
MAX_TEXT_BYTES = 100_000_000


def blob_id(data: bytes) -> str:
    """The id that git gives this content."""
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


def read_capped(path: str | Path) -> bytes | None:
    """At most one byte past the limit; None when the file cannot be read."""
    try:
        with open(path, "rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_TEXT_BYTES) + 1)
    except OSError:
        return None


@dataclass(frozen=True, eq=False)
class Files:
    """A Snapshot. Content is read when it is asked for, so keep one that is `live` only for a moment."""

    root: Path
    git: Git | None
    ids: Mapping[str, str] = field(repr=False)
    live: bool  # whether the disk is the truth; else the ids are
    off_disk: frozenset[str] = frozenset()  # paths where the work tree shows something else
    held: Mapping[str, bytes] = field(
        default_factory=dict, repr=False
    )  # content that only memory has
    taken: int = field(default_factory=time.time_ns)
    layout: Layout | None = None  # of these very paths, where it is at hand already

    def __reduce__(self) -> tuple[Callable[..., "Files"], tuple[Any, ...]]:
        """Each worker gets a copy, and one long string is far quicker to send than a dict."""
        return _unpacked, (
            self.root,
            self.git,
            self._listing,
            self.live,
            self.off_disk,
            self.held,
            self.taken,
        )

    @cached_property
    def _listing(self) -> str:
        """Each path and then its id, with a NUL between all."""
        return "\0".join(sorted(map("\0".join, self.ids.items())))

    @cached_property
    def digest(self) -> str:
        return digest(os.fsencode(self._listing))

    @property
    def source_folders(self) -> Collection[str]:
        return self._layout.source_folders

    @property
    def untracked(self) -> Collection[str]:
        return self._layout.untracked

    @cached_property
    def _layout(self) -> Layout:
        return self.layout or Layout(self.root, self.ids)

    def named(self, *names: str) -> list[str]:
        return sorted(path for name in names for path in self._by_name.get(name, ()))

    @cached_property
    def _by_name(self) -> Mapping[str, list[str]]:
        paths = defaultdict(list)
        for path in self.ids:
            paths[path.rpartition("/")[2]].append(path)
        return paths

    def source(self, path: str) -> Source | None:
        return next(self.sources([path]), None)

    def sources(self, paths: Iterable[str]) -> Iterator[Source]:
        """A live file that cannot be read is left out."""
        in_git = []
        for path in filter(self.ids.__contains__, paths):
            if path in self.held:
                yield Source(path, self.held[path])
                continue
            data = None if path in self.off_disk else read_capped(f"{self.root}/{path}")
            if data is not None and (
                self.live or blob_id(data) == self.ids[path]
            ):  # the very blob, without git
                yield Source(path, data)
            elif not self.live or path in self.off_disk:
                in_git.append(path)
        if in_git and self.git:
            yield from map(Source, in_git, self.git.blobs([self.ids[path] for path in in_git]))

    def with_files(self, files: Mapping[str, bytes | None]) -> Self:
        written = {path: data for path, data in files.items() if data is not None}
        ids = {path: blob for path, blob in self.ids.items() if path not in files}
        ids |= {path: blob_id(data) for path, data in written.items()}
        return replace(
            self,
            ids=ids,
            off_disk=self.off_disk.union(files),
            held={**self.held, **written},
            layout=None,
        )

    def on_disk(self) -> AbstractContextManager[Path]:
        if not self.off_disk:
            return nullcontext(self.root)
        from zoro.workspace.overlay import overlay

        return overlay(self.root, self.off_disk, self.sources(self.off_disk))

    def drifted(self, sources: Iterable[Source]) -> list[str]:
        shown = {
            f"{self.root}/{source.path}": source
            for source in sources
            if source.path not in self.off_disk
        }
        touched = (
            file for file, known in stamps(shown).items() if not known or known[0] >= self.taken
        )
        return [shown[file].path for file in touched if read_capped(file) != shown[file].data]

    def grep(self, words: Iterable[str], suffixes: Iterable[str]) -> list[str]:
        words, suffixes = set(words), tuple(suffixes)
        holds = holding(words)
        sources = self.sources(path for path in self.ids if words and path.endswith(suffixes))
        return sorted(source.path for source in sources if holds(source))


def _unpacked(root: Path, git: Git | None, listing: str, *rest: Any) -> Files:
    parts = iter(listing.split("\0"))
    return Files(root, git, dict(zip(parts, parts, strict=False)), *rest)

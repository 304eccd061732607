"""The project's files at one moment: the work tree, the index or a commit, perhaps with edits."""

import io
import os
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from zoro.core.digest import digest
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.workspace.blobs import read_blobs
from zoro.workspace.contents import Withheld, blob_id, read_from_disk, read_small_text, read_source
from zoro.workspace.filters import Filters
from zoro.workspace.folders import Layout
from zoro.workspace.git import Git
from zoro.workspace.searching import holding
from zoro.workspace.stamps import stamps
from zoro.workspace.worktrees import Checkouts

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Files:
    """A Snapshot. Content is read when it is asked for, so keep a `live` one only for a moment.

    Its ids and sources are what git stores or would store. Only `check_out` undoes git's filters.
    """

    root: Path
    git: Git | None
    ids: Mapping[str, str] = field(repr=False)
    live: bool  # whether the disk is the truth; else the ids are
    off_disk: frozenset[str] = frozenset()  # paths where the work tree shows something else
    unstored: frozenset[str] = frozenset()  # paths whose content git's objects may lack
    # Content that only memory has, as it would stand in the work tree.
    held: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    # What git would store for filtered files, where its objects lack that.
    cleaned: Mapping[str, Source] = field(default_factory=dict, repr=False)
    filters: Filters | None = field(default=None, repr=False)
    # Each repository inside, with the commit that is recorded for it, or "" where none is.
    repositories: Mapping[str, str] = field(default_factory=dict)
    settings_files: tuple[Path, ...] = ()  # which git's settings name
    commit: str | None = None  # from which the stored files come; None for the index
    taken: int = field(default_factory=time.time_ns)
    layout: Layout | None = None  # of these very paths, where it is at hand already

    def __reduce__(self) -> tuple[Callable[..., "Files"], tuple[Any, ...]]:
        """Each worker gets a copy, and one long string is far quicker to send than a dict."""
        names = {each.name for each in fields(self)} - {"ids", "layout", "unstored"}
        return _unpacked, (self._listing, {name: getattr(self, name) for name in sorted(names)})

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

    @property
    def filtered(self) -> Mapping[str, str]:
        return self.filters.by_path if self.filters else {}

    @property
    def checkouts(self) -> Checkouts:
        return Checkouts.of(self.root, self.git)

    @cached_property
    def borrowed(self) -> Mapping[str, Path]:
        return self.checkouts.borrowed(self.source_folders) if self.checkouts.main else {}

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
        found = self._read(filter(self.ids.__contains__, paths))
        if self.filters:
            return map(self._with_plain_text, map(self.filters.screen, found))
        return found

    def _with_plain_text(self, source: Source) -> Source:
        """An encrypted policy, manifest or module is not judged, but others are judged by it."""
        if not isinstance(source, Withheld) or source.reason != "filtered":
            return source
        if source.path in self.held:
            return replace(source, data=self.held[source.path])
        plain = None if source.path in self.off_disk else read_small_text(self.root, source.path)
        return source if plain is None else replace(source, data=plain)

    def _read(self, paths: Iterable[str]) -> Iterator[Source]:
        in_git = []
        for path in paths:
            if path in self.cleaned:
                yield self.cleaned[path]
            elif path in self.held:
                yield read_source(path, len(self.held[path]), io.BytesIO(self.held[path]))
            elif path in self.off_disk or self._is_filtered_here(path):
                in_git.append(path)
            else:
                source = read_from_disk(self.root, path)
                if source and (self.live or blob_id(source.data) == self.ids[path]):
                    yield source
                elif not self.live:
                    in_git.append(path)
        if self.git:
            yield from read_blobs(self.git, ((path, self.ids[path]) for path in in_git))

    def _is_filtered_here(self, path: str) -> bool:
        """A file that could not be cleaned has an id made of its metadata, which git lacks."""
        return bool(self.filters and self.filters.changes(path)) and "-" not in self.ids[path]

    def with_files(self, files: Mapping[str, bytes | None]) -> Self:
        written = {path: data for path, data in files.items() if data is not None}
        ids = _without(self.ids, files) | {path: blob_id(data) for path, data in written.items()}
        cleaned = _without(self.cleaned, files)
        filters = self.filters and self.filters.including(written.keys() - self.ids.keys())
        if filters:
            # Content that has the stored id has been through the filter already.
            fresh = {
                path: data
                for path, data in written.items()
                if filters.changes(path) and ids[path] != self.ids.get(path)
            }
            for blob, source in filters.clean(fresh):
                ids[source.path], cleaned[source.path] = blob, source
        return replace(
            self,
            ids=ids,
            off_disk=self.off_disk.union(files),
            held=_without(self.held, files) | written,
            cleaned=cleaned,
            filters=filters,
            layout=None,
        )

    def with_stored(self, stored: Self, paths: Collection[str]) -> Self:
        """Gives a copy in which these paths are as a commit has them. It reads none of them."""
        taken = {path: stored.ids[path] for path in paths if path in stored.ids}
        return replace(
            self,
            ids=_without(self.ids, paths) | taken,
            off_disk=self.off_disk.union(paths),
            held=_without(self.held, paths),
            cleaned=_without(self.cleaned, paths),
            filters=self.filters and self.filters.including(taken.keys() - self.ids.keys()),
            commit=stored.commit,
            layout=None,
        )

    def check_out(self, paths: Iterable[str], folder: Path) -> None:
        """Writes files below `folder` as a work tree would hold them, whatever their size.

        Where the work tree shows the file already, it is copied from there.
        """
        import shutil

        from zoro.workspace.checkout import check_out_blobs

        in_git = {}
        for path in filter(self.ids.__contains__, paths):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            if path in self.held:
                (folder / path).write_bytes(self.held[path])
                with suppress(OSError):  # a new file has no mode to keep
                    shutil.copymode(self.root / path, folder / path)
            elif path in self.off_disk:
                in_git[path] = self.ids[path]
            else:
                shutil.copy(self.root / path, folder / path)
        if in_git and self.git:
            check_out_blobs(self.git, in_git, self.commit, folder)

    def on_disk(self) -> AbstractContextManager[Path]:
        if self.off_disk or self._rewritten or self.borrowed:
            return self._overlay()
        return nullcontext(self.root)

    @cached_property
    def _rewritten(self) -> set[str]:
        """The source files that git stores as other text than the work tree has."""
        filtered = (path for path in self.filtered if language_for(path))
        return {
            source.path
            for source in self.sources(filtered)
            if not source.is_binary and source != read_from_disk(self.root, source.path)
        }

    @contextmanager
    def _overlay(self) -> Iterator[Path]:
        from zoro.workspace import overlay

        replaced = self.off_disk | self._rewritten
        with overlay.empty_view(self.root) as view:
            withheld_code = []
            for source in self.sources(replaced):
                if isinstance(source, Withheld) and source.language:
                    withheld_code.append(source.path)  # which other files may import
                else:
                    (view / source.path).parent.mkdir(parents=True, exist_ok=True)
                    (view / source.path).write_bytes(source.data)
            self.check_out(withheld_code, view)
            overlay.link_the_rest(self.root, view, replaced.union(self.borrowed))
            overlay.borrow_packages(self.checkouts, view, self.borrowed)
            yield view

    def drifted(self, sources: Iterable[Source]) -> list[str]:
        shown = {
            f"{self.root}/{source.path}": source
            for source in sources
            if source.path not in self.off_disk and source.path not in self._rewritten
        }
        touched = (
            shown[file]
            for file, known in stamps(shown).items()
            if not known or known[0] >= self.taken
        )
        return [each.path for each in touched if read_from_disk(self.root, each.path) != each]

    def grep(self, words: Iterable[str], suffixes: Iterable[str]) -> list[str]:
        words, suffixes = set(words), tuple(suffixes)
        holds = holding(words)
        sources = self.sources(path for path in self.ids if words and path.endswith(suffixes))
        return sorted(source.path for source in sources if holds(source))


def _without(mapping: Mapping[str, T], paths: Collection[str]) -> dict[str, T]:
    rest = dict(mapping)
    for path in paths:
        rest.pop(path, None)
    return rest


def _unpacked(listing: str, others: dict[str, Any]) -> Files:
    parts = iter(listing.split("\0"))
    return Files(ids=dict(zip(parts, parts, strict=False)), **others)

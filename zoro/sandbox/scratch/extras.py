"""What no snapshot lists and programs still need: ignored files, environments, links and submodules."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from zoro.core.globs import Globs
from zoro.languages.source import language_of
from zoro.sandbox.scratch.files import folders_of, names_in
from zoro.workspace.listing import ENVIRONMENT_MARKER
from zoro.workspace.snapshot import Files

CACHES = frozenset(
    {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".tox", ".nox"}
)
LEFT_OUT = re.compile(
    r"\.(git|hg|svn|envrc|netrc|npmrc|pypirc|env(\.(?!test).*)?)"
)  # histories and keys
NODE_CACHES = frozenset({".cache", ".vite", ".vite-temp", ".tmp"})
SMALL = 20_000_000  # bytes, with each file counted as at least FILE_WEIGHT
FILE_WEIGHT = 20_000
MANY_FILES = 50


def data_folders(snapshot: Files) -> tuple[str, ...]:
    """Those with many files and no code that are as the work tree has them, such as translations."""
    needed = folders_of([*filter(language_of, snapshot.ids), *snapshot.off_disk])
    sizes: Counter[str] = Counter()
    for path in snapshot.ids:
        while (above := path.rpartition("/")[0]) not in needed:
            path = above
        sizes[path] += 1
    return tuple(f"{folder}/" for folder, size in sizes.items() if size >= MANY_FILES)


@dataclass(frozen=True)
class Extras:
    project: Path
    copy: Path
    hide: Globs
    linked: tuple[str, ...]  # folders of the snapshot, with their slash, that count as extras

    def beside(self, snapshot: Files) -> Iterator[str]:
        """The work tree's other entries in the snapshot's folders."""
        listed = snapshot.off_disk.union(snapshot.ids)
        known = listed | folders_of(listed)
        yield from filter(self._is_wanted, (folder.removesuffix("/") for folder in self.linked))
        for folder in folders_of(path for path in snapshot.ids if not path.startswith(self.linked)):
            paths = (
                f"{folder}/{name}".removeprefix("/")
                for name in names_in(f"{self.project}/{folder}")
            )
            yield from (path for path in paths if path not in known and self._is_wanted(path))

    def bring(self, path: str) -> Iterator[Path]:
        """Makes one of them usable in the copy, and yields the outside paths on which that relies.

        What is small is copied, since builds and tests write to their ignored folders. The rest is linked.
        """
        source, target = self.project / path, self.copy / path
        if source.is_symlink():
            real = Path(os.path.realpath(source))
            target.symlink_to(self._in_copy(real))
            yield from () if real.is_relative_to(self.project) else [real]
        elif source.name == "node_modules" and source.is_dir():
            yield source
            self._link_packages(source, target)
        elif _is_environment(source) or (self._is_bulky(path) and not self._hides_within(path)):
            target.symlink_to(source)
            yield source
        elif source.is_dir():
            target.mkdir()
            for child in self._children(path):
                yield from self.bring(child)
        elif source.is_file():
            shutil.copy2(source, target)

    def _link_packages(self, source: Path, target: Path) -> None:
        """One link a package, so that a workspace's own lead into the copy and tools can write their caches."""
        target.mkdir()
        for entry in os.scandir(source):
            real = Path(os.path.realpath(entry) if entry.is_symlink() else entry)
            if entry.name.startswith("@") and entry.is_dir(follow_symlinks=False):
                self._link_packages(real, target / entry.name)
            elif entry.name not in NODE_CACHES:
                (target / entry.name).symlink_to(
                    real if "node_modules" in real.parts else self._in_copy(real)
                )

    def _in_copy(self, path: Path) -> Path:
        return (
            self.copy / path.relative_to(self.project)
            if path.is_relative_to(self.project)
            else path
        )

    def _is_wanted(self, path: str) -> bool:
        name = path.rpartition("/")[2]
        if name in CACHES or path in self.hide:
            return False
        if os.path.isdir(self.project / path) and f"{path}/\0" in self.hide:  # whatever it holds
            return False
        return not LEFT_OUT.fullmatch(name) or _is_environment(self.project / path)

    def _children(self, path: str) -> list[str]:
        return list(
            filter(
                self._is_wanted, (f"{path}/{name}" for name in names_in(f"{self.project}/{path}"))
            )
        )

    def _is_bulky(self, path: str) -> bool:
        return f"{path}/" in self.linked or any(
            total > SMALL for total in accumulate(self._weights(path))
        )

    def _weights(self, path: str) -> Iterator[int]:
        yield max(os.lstat(self.project / path).st_size, FILE_WEIGHT)
        for child in () if os.path.islink(self.project / path) else self._children(path):
            yield from self._weights(child)

    def _hides_within(self, path: str) -> bool:
        """A link would show it all."""
        walk = os.walk(self.project / path) if self.hide else ()
        inside = (
            f"{folder}/{name}".removeprefix(f"{self.project}/")
            for folder, _, names in walk
            for name in names
        )
        return any(file in self.hide for file in inside)


def _is_environment(path: Path) -> bool:
    return any(os.path.exists(path / marker) for marker in (ENVIRONMENT_MARKER, "conda-meta"))

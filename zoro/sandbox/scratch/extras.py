"""What no snapshot lists and programs still need: ignored files, environments, links and submodules."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from zoro.core.globs import Globs
from zoro.sandbox.credentials import credential_files
from zoro.sandbox.scratch.files import folders_of, names_in
from zoro.workspace.listing import ENVIRONMENT_MARKER
from zoro.workspace.snapshot import Files

CACHES = frozenset(
    {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".tox", ".nox"}
)
HISTORIES = frozenset({".git", ".hg", ".svn"})
KEY_FILES = re.compile(r"\.(envrc|netrc|npmrc|pypirc|env(\.(?!test).*)?)")
NODE_CACHES = frozenset({".cache", ".vite", ".vite-temp", ".tmp"})
SMALL = 20_000_000  # bytes, with each file counted as at least FILE_WEIGHT
FILE_WEIGHT = 20_000


@dataclass(frozen=True)
class Contents:
    """What a copy holds beside the files of its snapshot."""

    ignored: bool = True  # False leaves only environments, and links within the project
    admitted: Globs = field(default_factory=Globs)  # files that would be left out, such as .env


@dataclass(frozen=True)
class Extras:
    project: Path
    copy: Path
    contents: Contents
    withheld: set[str]  # gains each file with keys that is left out

    @cached_property
    def _credentials(self) -> set[Path]:
        return credential_files()

    def beside(self, snapshot: Files) -> Iterator[str]:
        """Yields the work tree's other entries in the snapshot's folders."""
        listed = snapshot.off_disk.union(snapshot.ids)
        known = listed | folders_of(listed)
        for folder in folders_of(snapshot.ids):
            for name in names_in(f"{self.project}/{folder}"):
                path = f"{folder}/{name}".removeprefix("/")
                if path not in known and self._is_wanted(path):
                    yield path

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
        elif _is_environment(source) or self._is_bulky(path):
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
        source = self.project / path
        if source.name in CACHES or source.name in HISTORIES:
            return False
        if source.name == "node_modules" or _is_environment(source):
            return True
        if not self.contents.ignored:
            return source.is_symlink() and Path(os.path.realpath(source)).is_relative_to(
                self.project
            )
        has_keys = KEY_FILES.fullmatch(source.name) or source in self._credentials
        if has_keys and path not in self.contents.admitted:
            self.withheld.add(path)
            return False
        return True

    def _children(self, path: str) -> list[str]:
        return list(
            filter(
                self._is_wanted, (f"{path}/{name}" for name in names_in(f"{self.project}/{path}"))
            )
        )

    def _is_bulky(self, path: str) -> bool:
        return any(total > SMALL for total in accumulate(self._weights(path)))

    def _weights(self, path: str) -> Iterator[int]:
        yield max(os.lstat(self.project / path).st_size, FILE_WEIGHT)
        for child in () if os.path.islink(self.project / path) else self._children(path):
            yield from self._weights(child)


def _is_environment(path: Path) -> bool:
    return any(os.path.exists(path / marker) for marker in (ENVIRONMENT_MARKER, "conda-meta"))

"""What no snapshot lists and programs still need: ignored files, environments and links."""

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
from zoro.sandbox.scratch.stored import StoredLayout, check_out_submodule
from zoro.workspace.listing import ENVIRONMENT_MARKER
from zoro.workspace.snapshot import Files
from zoro.workspace.worktrees import PACKAGES_FOLDER

CACHES = frozenset(
    {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".tox", ".nox"}
)
HISTORIES = frozenset({".git", ".hg", ".svn"})
KEY_FILES = re.compile(r"\.(envrc|netrc|npmrc|pypirc|env(\.(?!test).*)?)")
NODE_CACHES = frozenset({".cache", ".vite", ".vite-temp", ".tmp"})
USUAL_ENVIRONMENT = ".venv"  # where uv, Poetry and scripts look for one
SMALL = 20_000_000  # bytes, with each file counted as at least FILE_WEIGHT
FILE_WEIGHT = 20_000


@dataclass(frozen=True)
class Contents:
    """What a copy holds beside the files of its snapshot."""

    ignored: bool = True  # False leaves only environments, and links within the project
    admitted: Globs = field(default_factory=Globs)  # files that would be left out, such as .env
    history: bool = True  # a git repository; a copy without ignored files never has one


@dataclass(frozen=True)
class Extras:
    snapshot: Files
    layout: StoredLayout
    copy: Path
    contents: Contents
    withheld: set[str]  # gains each file with keys that is left out

    def paths(self) -> Iterator[str]:
        """Yields what belongs in the snapshot's folders beside its files."""
        given = {*self.layout.links, *self.layout.submodules, *self._borrowed}
        listed = self.snapshot.off_disk.union(self.snapshot.ids, given)
        known = listed | folders_of(listed)
        folders = folders_of([*self.snapshot.ids, *given])
        yield from filter(self._is_wanted, given - folders - self.snapshot.ids.keys())
        for folder in folders:
            for name in names_in(f"{self.snapshot.root}/{folder}"):
                path = f"{folder}/{name}".removeprefix("/")
                if path not in known and self._is_wanted(path):
                    yield path

    def bring(self, path: str) -> Iterator[Path]:
        """Makes one of them usable in the copy, and yields the outside paths on which that relies.

        What is small is copied, since builds and tests write to their ignored folders.
        """
        source, target = self._source(path), self.copy / path
        if path in self.layout.submodules:
            check_out_submodule(source, self.layout.submodules[path], target)
        elif source.name == PACKAGES_FOLDER and source.is_dir() and self._holds_packages(path):
            yield source.resolve()
            yield from self._link_packages(source.resolve(), target)
        elif link := self._link(path):
            yield from self._repeat_link(source, link, target)
        elif _is_environment(source) or self._is_bulky(path):
            target.symlink_to(source)
            yield source
        elif source.is_dir():
            target.mkdir()
            for child in self._children(path):
                yield from self.bring(child)
        elif source.is_file():
            shutil.copy2(source, target)

    @cached_property
    def _borrowed(self) -> dict[str, Path]:
        """Gives the main checkout's environments that a linked worktree lacks."""
        borrowed = dict(self.snapshot.borrowed)
        environment = self.snapshot.checkouts.roots[-1] / USUAL_ENVIRONMENT
        has_own = os.path.lexists(self.snapshot.root / USUAL_ENVIRONMENT)
        if not has_own and _is_environment(environment):
            borrowed[USUAL_ENVIRONMENT] = environment
        return borrowed

    @cached_property
    def _credentials(self) -> set[Path]:
        return credential_files()

    def _source(self, path: str) -> Path:
        return self._borrowed.get(path) or self.snapshot.root / path

    def _link(self, path: str) -> str | None:
        """Gives the target, where the path is a link in this version."""
        if path in self.layout.links:
            return self.layout.links[path]
        source = self._source(path)
        return os.readlink(source) if source.is_symlink() else None

    def _holds_packages(self, path: str) -> bool:
        """A change may have made a link of that name, so it must lead to a folder of that name."""
        return self._source(path).resolve().name == PACKAGES_FOLDER

    def _repeat_link(self, source: Path, link: str, target: Path) -> Iterator[Path]:
        project = self.snapshot.root
        named = Path(os.path.normpath(source.parent / link))
        real = Path(os.path.realpath(source.parent / link))
        if not os.path.isabs(link) and named.is_relative_to(project):
            target.symlink_to(link)
        elif real.is_relative_to(project):
            target.symlink_to(self.copy / real.relative_to(project))
        else:
            target.symlink_to(real)
            yield real

    def _link_packages(self, source: Path, target: Path) -> Iterator[Path]:
        """Links each package by itself, so that a workspace's own ones lead into the copy."""
        target.mkdir()
        for entry in list(os.scandir(source)):
            place, link = Path(entry), target / entry.name
            if entry.name in NODE_CACHES:
                continue
            if entry.is_symlink():
                yield from self._link_package(Path(os.path.realpath(entry)), link)
            elif entry.is_dir() and (entry.name.startswith("@") or entry.name == ".bin"):
                yield from self._link_packages(place, link)
            else:
                link.symlink_to(place)

    def _link_package(self, real: Path, link: Path) -> Iterator[Path]:
        checkouts = self.snapshot.checkouts
        root = next(filter(real.is_relative_to, checkouts.roots), None)
        is_installed = root and PACKAGES_FOLDER in real.relative_to(root).parts
        own = None if is_installed else checkouts.relative(real)
        link.symlink_to(self.copy / own if own else real)
        if not root:
            yield real  # as after `npm link`

    def _is_wanted(self, path: str) -> bool:
        source = self._source(path)
        if source.name in CACHES or source.name in HISTORIES:
            return False
        if source.name == PACKAGES_FOLDER or _is_environment(source):
            return True
        if path in self.layout.absent:
            return False
        if not self.contents.ignored:
            link = self._link(path)
            real = link and Path(os.path.realpath(source.parent / link))
            return bool(real and real.is_relative_to(self.snapshot.root))
        has_keys = KEY_FILES.fullmatch(source.name) or source in self._credentials
        if has_keys and path not in self.contents.admitted:
            self.withheld.add(path)
            return False
        return True

    def _children(self, path: str) -> list[str]:
        children = (f"{path}/{name}" for name in names_in(str(self._source(path))))
        return list(filter(self._is_wanted, children))

    def _is_bulky(self, path: str) -> bool:
        return any(total > SMALL for total in accumulate(self._weights(path)))

    def _weights(self, path: str) -> Iterator[int]:
        source = self._source(path)
        yield max(os.lstat(source).st_size, FILE_WEIGHT)
        if not source.is_symlink():
            for child in self._children(path):
                yield from self._weights(child)


def _is_environment(path: Path) -> bool:
    return any(os.path.exists(path / marker) for marker in (ENVIRONMENT_MARKER, "conda-meta"))

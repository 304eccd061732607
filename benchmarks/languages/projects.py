"""Draws released projects from the pool, and puts each in a folder."""

import random
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy.common import Json, run
from benchmarks.planted.planting import Host, prepare_host
from zoro.languages.table import language_of

SEED = 18
MIN_PROJECTS = 6
SCRIPTS = ("typescript", "javascript")
STABLE_TAG = re.compile(r"(?:[\w/-]*[-/])?[vr]?\d+\.\d+(?:\.\d+)?")


class Release(NamedTuple):
    language: str
    name: str  # of an npm package, or of a repository on GitHub
    version: str  # or its tag

    @property
    def folder(self) -> str:
        return self.name.lstrip("@").replace("/", "+")


class Store(NamedTuple):
    work: Path
    mirror: Path | None = None  # holds bare repositories as OWNER+NAME/repo

    def newest(self, language: str, name: str) -> Release:
        if language in SCRIPTS:
            return Release(language, name, run(self.work, "npm", "view", name, "version").strip())
        listing = run(self.work, "git", "ls-remote", "--tags", "--refs", self._origin(name))
        tags = (line.partition("refs/tags/")[2] for line in listing.splitlines())
        return Release(language, name, max(filter(STABLE_TAG.fullmatch, tags), key=_numbers))

    def checkout(self, release: Release) -> Path:
        root = self.work / release.folder
        if root.exists():
            return root
        if release.language in SCRIPTS:
            unpacked = prepare_host(
                Host(release.name, release.version, "npm", []), self.work / "npm"
            )
            shutil.move(unpacked, root)
        else:
            clone = ("git", "-c", "advice.detachedHead=false", "clone", "--quiet")
            run(self.work, *clone, "--branch", release.version, self._origin(release.name), root)
        return root

    def _origin(self, name: str) -> str:
        if self.mirror:
            return str(self.mirror / name.replace("/", "+") / "repo")
        return f"https://github.com/{name}"


def draw(pool: Json, store: Store) -> Iterator[Release]:
    for language, wanted in pool.items():
        lines = 0
        order = random.Random(SEED).sample(wanted["names"], len(wanted["names"]))
        for count, name in enumerate(order, start=1):
            yield (release := store.newest(language, name))
            lines += sum(sources(release, store.checkout(release)).values())
            if lines >= wanted["lines"] and count >= MIN_PROJECTS:
                break


def sources(release: Release, root: Path) -> dict[str, int]:
    """Gives the files that count, with their lines. What is built from src/ would repeat it."""
    languages = SCRIPTS if release.language in SCRIPTS else (release.language,)
    folder = "src/" if release.language == "typescript" else ""
    return {
        path: (root / path).read_bytes().count(b"\n")
        for path in run(root, "git", "ls-files", "-z").split("\0")
        if path.startswith(folder) and language_of(path) in languages and (root / path).is_file()
    }


def _numbers(tag: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", re.split(r"[-/]", tag)[-1])]

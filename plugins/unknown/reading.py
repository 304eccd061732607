"""Notes what a verdict was read from, so that the gate can keep it until that changes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, cast

from zoro import ProjectView, Snapshot, Source


class NotedFiles:
    """A snapshot that notes each file which is read from it."""

    def __init__(self, files: Snapshot) -> None:
        self._files = files
        self._paths: set[str] = set()
        self._frozen: frozenset[str] = frozenset()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._files, name)

    @property
    def read(self) -> frozenset[str]:
        """Holds all so far, since what was read for one file may be cached for the next."""
        if len(self._frozen) < len(self._paths):
            self._frozen = frozenset(self._paths)
        return self._frozen

    def source(self, path: str) -> Source | None:
        return next(self.sources([path]), None)

    def sources(self, paths: Iterable[str]) -> Iterator[Source]:
        present = list(filter(self._files.ids.__contains__, paths))
        self._paths.update(present)
        return self._files.sources(present)

    def grep(self, words: Iterable[str], suffixes: Iterable[str]) -> list[str]:
        endings = tuple(suffixes)
        self._paths.update(path for path in self._files.ids if path.endswith(endings))
        return self._files.grep(words, endings)


@lru_cache(maxsize=1)
def noting(project: ProjectView) -> ProjectView:
    return replace(project, files=cast(Snapshot, NotedFiles(project.files)))


def files_read(noted: ProjectView) -> frozenset[str]:
    """Gives those that were read from a project which `noting` gave."""
    return cast(NotedFiles, noted.files).read


class Texts:
    """The project's Python files, which are read once for all searches."""

    def __init__(self, files: Snapshot, at_hand: Mapping[str, Source]) -> None:
        self._files, self.at_hand = files, at_hand
        self._matching: dict[str, tuple[list[Source], frozenset[str]]] = {}

    def matching(self, literal: str, pattern: str) -> tuple[list[Source], frozenset[str]]:
        """Gives the modules that match and their paths. Every match must hold the literal."""
        if pattern not in self._matching:
            # other bytes depend on the encoding
            data = literal.encode() if literal.isascii() else b""
            found = [each for each in self._sources if data in each.data and literal in each.text]
            if pattern != re.escape(literal):
                found = [each for each in found if re.search(pattern, each.text)]
            self._matching[pattern] = found, frozenset(each.path for each in found)
        return self._matching[pattern]

    @cached_property
    def _sources(self) -> list[Source]:
        paths = [path for path in self._files.ids if path.endswith((".py", ".pyw"))]
        unread = self._files.sources(path for path in paths if path not in self.at_hand)
        found = (*(self.at_hand[path] for path in paths if path in self.at_hand), *unread)
        return sorted(found, key=lambda source: source.path)

    @cached_property
    def listing(self) -> str:
        """Holds the paths of the repository's modules, one a line, for a quick search."""
        endings = (".so", ".hy")
        return "".join(
            f"/{path}\n" for path in self._files.ids if ".py" in path or path.endswith(endings)
        )

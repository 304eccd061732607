"""Which files of a project import which."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from zoro.languages.table import language_for

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping

    from zoro.languages.language import Language, Resolver, Tree


class ImportGraph:
    """The imports of one snapshot. A file is read when an answer first needs it, and only once.

    To learn who imported a deleted file, ask the graph of the snapshot that still had it.
    """

    def __init__(self, files: Tree) -> None:
        self._files = files
        self._resolvers: dict[Language, Resolver] = {}
        self._imports: dict[str, frozenset[str]] = {}
        self._importers: Mapping[str, set[str]] | None = None

    def imports(self, path: str) -> frozenset[str]:
        """Returns the project's files that a file imports, with the packages that hold them."""
        self._read([path])
        return self._imports[path]

    def importers(self, path: str) -> frozenset[str]:
        """Returns the files that import a file. The first call reads all of the source code."""
        if self._importers is None:
            self._read(filter(language_for, self._files.ids))
            self._importers = defaultdict(set)
            for importer, imported in self._imports.items():
                for target in imported:
                    self._importers[target].add(importer)
        return frozenset(self._importers.get(path, ()))

    def reaches(self, *paths: str) -> set[str]:
        """Returns these files and all that they import, directly or not."""
        return _closure(paths, self._imports_of_all)

    def reached_by(self, *paths: str) -> set[str]:
        """Returns these files and all that import one of them, directly or not."""
        return _closure(paths, lambda found: map(self.importers, found))

    def _imports_of_all(self, paths: set[str]) -> Iterable[frozenset[str]]:
        self._read(paths)
        return (self._imports[path] for path in paths)

    def _read(self, paths: Iterable[str]) -> None:
        """Reads the files together, since a snapshot may have to ask git for them."""
        unread = [path for path in paths if path not in self._imports]
        self._imports.update(dict.fromkeys(unread, frozenset()))
        languages = {path: found for path in unread if (found := language_for(path))}
        # A resolver reads other files, so the snapshot must be done with these first.
        codes = list(self._files.sources(languages))
        while codes:
            code = codes.pop()
            language = languages[code.path]
            if language not in self._resolvers:
                self._resolvers[language] = language.resolver(self._files)
            self._imports[code.path] = frozenset(self._resolvers[language](code)) - {code.path}


def _closure(
    paths: Iterable[str], step: Callable[[set[str]], Iterable[frozenset[str]]]
) -> set[str]:
    found, newest = set(paths), set(paths)
    while newest:
        newest = set().union(*step(newest)) - found
        found |= newest
    return found

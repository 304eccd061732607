"""Tells which changed files outside the scope `test` serve only the tests."""

import posixpath
import re
from collections.abc import Callable
from functools import cached_property

from zoro.languages.graph import ImportGraph
from zoro.languages.settings import settings_kind
from zoro.languages.table import BY_SUFFIX, language_for
from zoro.testing.reach import is_inert
from zoro.workspace.change import Snapshot

# Where the runners and their plugins keep what they compare with.
SNAPSHOTS = re.compile(r"(^|/)(testdata|__\w*(snapshots|fixtures)__)/|\.(snap|snapshot|ambr)$")
HELPER_WORDS = re.compile(
    r"(?<![a-z])((test(ing|util)?|spec|fixture|snapshot|golden|assertion|sample|mock|fake|stub"
    r"|helper)s?|expected|approved|cases|support|factories)(?![a-z])",
    re.IGNORECASE,
)


class Ownership:
    """It is a guess, so the old tests also run without the files that it names."""

    def __init__(self, files: Snapshot, is_test_file: Callable[[str], bool]) -> None:
        self._files = files
        self._is_test_file = is_test_file

    def serves_tests(self, path: str) -> bool:
        if path not in self._files.ids or settings_kind(path):
            return False
        if language_for(path):
            return self._is_helper(path)
        if is_inert(path) and not HELPER_WORDS.search(path):
            return False
        return self._is_data(path)

    def _is_helper(self, path: str) -> bool:
        """Only tests import it, and its name says so or it holds nothing but values."""
        if not (HELPER_WORDS.search(path) or self._holds_only_values(path)):
            return False
        importers = self._graph.importers(path)
        return bool(importers) and all(map(self._is_on_the_tests_side, importers))

    def _is_data(self, path: str) -> bool:
        """The tests name it, or else its stem or a folder of it, and no other code does."""
        *folders, name = path.split("/")
        for word in (name, posixpath.splitext(name)[0], *reversed(folders)):
            users = self._naming(word)
            if users:
                return all(map(self._is_on_the_tests_side, users))
        return bool(HELPER_WORDS.search(path))

    def _naming(self, word: str) -> list[str]:
        """Gives the source files in which a string holds the word as a part of a path."""
        in_a_string = re.compile(rf"""["'`/]{re.escape(word)}["'`/.]""")
        sources = self._files.sources(self._files.grep([word], BY_SUFFIX))
        return [source.path for source in sources if in_a_string.search(source.text)]

    def _is_on_the_tests_side(self, path: str) -> bool:
        return self._is_test_file(path) or settings_kind(path) == "tests"

    def _holds_only_values(self, path: str) -> bool:
        """A file that only passes on the names of others, such as an index, belongs to those."""
        language, source = language_for(path), self._files.source(path)
        if not (language and source and source.text.strip()):
            return False
        return not (any(language.definitions(source)) or self._graph.imports(path))

    @cached_property
    def _graph(self) -> ImportGraph:
        return ImportGraph(self._files)

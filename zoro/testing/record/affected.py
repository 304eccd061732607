"""Works out which of the recorded tests an edit can affect. In doubt, it is all of them."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from zoro.languages.graph import ImportGraph
from zoro.languages.python.outline import TOP_LEVEL, Outline, Part, outline
from zoro.languages.settings import affects_every_test
from zoro.languages.table import language_for
from zoro.languages.test_files import is_named_as_test
from zoro.testing.reach import is_inert
from zoro.testing.record.record import LOADING, Place, Record, Tests, union
from zoro.workspace.change import Snapshot

ALL: Tests = -1
IMPORTS_BY_NAME = re.compile(
    r"\b(import_module|__import__|importorskip|sys\.modules|runpy|pkgutil)\b"
)


class Edits:
    """What differs between the recorded version and another."""

    def __init__(self, record: Record, files: Snapshot, command: str) -> None:
        self._record, self._files, self._command = record, files, command
        self.paths = {path for path, _ in record.ids.items() ^ files.ids.items()}
        self.changes_loading = False  # known once `affected` has been asked
        known = files.sources(self.paths & record.outlines.keys())
        self.outlines = {source.path: outline(source.text) for source in known}

    def affected(self) -> Tests:
        """Gives the tests that must run again. It is ALL where nothing recorded holds."""
        record = self._record
        tests = record.opaque
        for path in self.paths:
            if not tests & LOADING:
                tests |= record.by_file.get(path, 0) | self._affected_by(path)
        if tests & LOADING:
            return ALL
        modules = [path for path, its_import in record.imports.items() if tests & its_import]
        self.changes_loading |= bool(modules) or not self.paths <= record.outlines.keys()
        return tests | self._importers(modules) if modules else tests

    def through_caches(self, place: Place) -> Tests:
        """Gives the tests that use a value which this part left behind, without running it."""
        return self._through_parts([place]) & ~self._record.ran(place)

    def _affected_by(self, path: str) -> Tests:
        record = self._record
        readers = record.readers.get(path, set())
        if None in readers or path in record.preloaded:
            return ALL
        if path not in record.ids or path not in self._files.ids:
            return self._affected_by_coming_or_going(path)
        tests = self._through_parts(place for place in readers if place)
        if path in record.outlines:
            return tests | self._affected_by_edit(path, record.outlines[path], self.outlines[path])
        if affects_every_test(path) or posixpath.basename(path) in self._command:
            return ALL
        # Compiled code opens files unseen, so only some kinds are safe to pass over.
        return tests if readers or language_for(path) or is_inert(path) else ALL

    def _affected_by_coming_or_going(self, path: str) -> Tests:
        """Any test may list a folder, or look whether a file is there."""
        record, suffix = self._record, posixpath.splitext(path)[1]
        if path in record.ids or any(read.endswith(suffix) for read in record.readers):
            return ALL
        return 0 if is_named_as_test(path) or is_inert(path) else ALL

    def _affected_by_edit(self, path: str, old: Outline, new: Outline) -> Tests:
        edited = [
            (path, name)
            for name, part in old.parts.items()
            if name != TOP_LEVEL
            and (name not in new.parts or new.parts[name].digest != part.digest)
        ]
        tests = self._through_parts(edited)
        if old.effects != new.effects:
            return ALL
        if old.parts[TOP_LEVEL].digest != new.parts[TOP_LEVEL].digest:
            tests |= self._record.imports.get(path, ALL)
        return tests

    def _through_parts(self, edited: Iterable[Place]) -> Tests:
        """Gives the tests that ran these parts, or that use what a cache kept from them."""
        record = self._record
        waiting = {place: record.ran(place) for place in edited}
        tests = union(waiting.values())
        seen = dict(waiting)
        while waiting and not tests & LOADING:
            place, through = waiting.popitem()
            part = record.outlines[place[0]].parts[place[1]]
            served = {user: ran & ~tests for user, ran in self._served_by(place, part, through)}
            tests |= union(served.values())
            callers = (
                (other, ran & through)
                for other, (its_part, ran) in self._parts.items()
                if its_part.may_call(part)
            )
            for other, ran in (*served.items(), *callers):
                if ran & ~seen.get(other, 0):
                    waiting[other] = seen[other] = seen.get(other, 0) | ran
        return tests

    def _served_by(self, place: Place, part: Part, through: Tests) -> Iterator[tuple[Place, Tests]]:
        """Yields the parts that use what this one keeps, with their tests."""
        lines = self._record.lines.get(place, {})
        for kept in part.keeps:
            stored = union(lines.get(offset, 0) for offset in kept.offsets)
            if not stored & through:
                continue
            for other, (its_part, ran) in self._parts.items():
                is_near = other == place or (other[0] == place[0] and not kept.in_object)
                if (is_near or kept.by_decorator) and kept.name in its_part.reads:
                    # Most objects live for one test, which then stores its own value.
                    yield other, ran & ~stored if kept.in_object else ran

    @cached_property
    def _parts(self) -> dict[Place, tuple[Part, Tests]]:
        """Every part that a test or an import ran."""
        record = self._record
        ran = {place: record.ran(place) & ~LOADING for place in record.lines}
        return {
            (path, name): (record.outlines[path].parts[name], tests)
            for (path, name), tests in ran.items()
            if tests and name != TOP_LEVEL
        }

    def _importers(self, modules: list[str]) -> Tests:
        """Gives the tests that can see the names at the top level of these modules."""
        record = self._record
        users = self._graph.reached_by(*modules) & record.outlines.keys()
        if users & record.imported_by_name or not users <= self._imported:
            return ALL  # The runner or a framework loads one, for whichever test.
        if not set(modules) <= record.by_file.keys():
            users |= self._graph.reached_by(*self._importing_by_name)
        if any(map(affects_every_test, users)):
            return ALL
        tests = union(record.by_file.get(user, 0) for user in users)
        return tests | union(ran for (file, _), (_, ran) in self._parts.items() if file in users)

    @cached_property
    def _graph(self) -> ImportGraph:
        return ImportGraph(self._files)

    @cached_property
    def _imported(self) -> set[str]:
        return self._graph.reaches(*self._record.by_file)

    @cached_property
    def _importing_by_name(self) -> list[str]:
        sources = self._files.sources(self._record.outlines)
        return [source.path for source in sources if IMPORTS_BY_NAME.search(source.text)]

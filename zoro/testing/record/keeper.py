"""Keeps a suite's record in the cache: selects tests by it, and brings it up to date."""

import os
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from zoro.core.digest import digest
from zoro.languages.python.outline import TOP_LEVEL, Outline, outline
from zoro.sandbox.probes.zoro_recorder import IMPORT_OF
from zoro.sandbox.variables import INHERITED
from zoro.testing import goals
from zoro.testing.record.affected import ALL, Edits
from zoro.testing.record.record import LOADING, NO_LINE, Place, Record, Tests, union
from zoro.testing.results import REPEAT, WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.running import has_several_steps
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Snapshot
from zoro.workspace.importable import ignored_modules
from zoro.workspace.stamps import stamps, unchanged

Trace = Mapping[str, Any]  # what the recorder saw in one process


class RecordKeeper:
    """Serves one version of the files. A record that is missing or damaged costs only time."""

    def __init__(self, suite: Suite, files: Snapshot) -> None:
        self._suite, self._files = suite, files
        self._project = suite.testbed.project
        self._key = digest("record", suite.key, self._project.options.shard)

    @property
    def current(self) -> Record | None:
        """The record that this command has made of this version, even with the cache off."""
        record: Record | None = self._suite.testbed.records.get(self._key)
        return record if record and record.ids == self._files.ids else None

    def moved_to(self, files: Snapshot) -> Self:
        """Gives a keeper of that version, which goes by the current record where there is one."""
        keeper = type(self)(self._suite, files)
        if current := self.current:
            keeper._record = current
        return keeper

    def without_unaffected(self, selection: Selection) -> Selection:
        record = self._record
        tests = record.passing & ~self._affected & ~self._goals
        # The steps of a command may each take other tests from one file.
        can_skip_files = not has_several_steps(self._suite.command or "")
        files = [
            path for path, own in record.by_file.items() if can_skip_files and not own & ~tests
        ]
        return replace(
            selection,
            record_loading=not tests or self._edits.changes_loading,
            unaffected=tuple(record.names(tests)),
            unaffected_files=tuple(sorted(files)),
        )

    def update(self, selection: Selection, run: TestRun) -> None:
        if record := self._after(selection, run):
            self._suite.testbed.records[self._key] = record
            self._project.cache.put(self._key, record)

    def add(self, selection: Selection, run: TestRun) -> Record | None:
        """Adds what a run measured besides. Its results decide nothing, so no cache keeps it."""
        record = self.current
        if not record:
            record = self._after(selection, run)
        elif self._note_traces(record, run, selection.record_loading, anew=False) is None:
            return None
        if record:
            self._suite.testbed.records[self._key] = record
        return record

    def _after(self, selection: Selection, run: TestRun) -> Record | None:
        if not run.traces or run.is_cut_short:
            return None
        record = self._carried_over() if selection.unaffected else Record(self._environment)
        record.ids = dict(self._files.ids)
        results = [test for test in run.results.values() if test.id != WHOLE_COMMAND]
        _note_results(record, results, run.unaffected)
        traced = self._note_traces(record, run, selection.record_loading, anew=True)
        if traced is None:
            return None
        # A test that shows no line at all ran where the probe could not see it.
        record.opaque |= union(record.bit(_plain(test)) for test in results) & ~traced
        return record

    def _note_traces(
        self, record: Record, run: TestRun, from_the_start: bool, anew: bool
    ) -> Tests | None:
        """Gives the tests that the traces have lines of, or None if one is not the probe's."""
        try:
            traces = [trace for trace in run.traces if "lines" in trace]
            groups = groups_in(traces)
            if anew:  # An import may no longer run what it did.
                record.erase(union(record.imports.get(path, 0) for path in _imported(traces)))
            return union(
                self._note_trace(record, trace, groups, from_the_start) for trace in traces
            )
        except (KeyError, TypeError, ValueError, AttributeError):
            return None

    @cached_property
    def _environment(self) -> str:
        project, policy = self._project, self._suite.policy
        python = project.environment(policy, self._files)
        variables = [os.environ.get(name) for name in (*policy.sandbox.env, *INHERITED)]
        generated = stamps(sorted(ignored_modules(project.root, project.current_files)))
        return digest(python, variables, generated, self._suite.testbed.confined)

    @cached_property
    def _record(self) -> Record:
        known: Record | None = self._project.cache.get(self._key)
        if known and known.environment == self._environment and unchanged(known.ignored):
            return known
        return Record("")

    @cached_property
    def _edits(self) -> Edits:
        return Edits(self._record, self._files, self._suite.command or "")

    @cached_property
    def _affected(self) -> Tests:
        return self._edits.affected() if self._record.passing else ALL

    @property
    def _goals(self) -> Tests:
        record, plan = self._record, self._suite.plan
        if not (plan.must_pass or plan.goal_files):
            return 0
        known = TestRun({test: TestResult(test, "passed") for test in record.bits})
        named = [test for name in plan.must_pass for test in goals.named(self._suite, known, name)]
        named += [test for path in plan.goal_files for test in known.matching(path)]
        return union(record.bit(test.id) for test in named)

    def _carried_over(self) -> Record:
        """Gives the record less what the edits have outdated."""
        record = self._record
        record.forget(self._affected)
        for path, new in self._edits.outlines.items():
            for name, part in record.outlines[path].parts.items():
                if name == TOP_LEVEL:
                    lines = record.lines.get((path, name), {})
                    record.lines[path, name] = _moved(lines, record.outlines[path], new)
                elif name not in new.parts or new.parts[name].digest != part.digest:
                    record.lines.pop((path, name), None)
            record.outlines[path] = new
        for readers in record.readers.values():
            readers -= {by for by in readers if by and by[1] not in record.outlines[by[0]].parts}
        return record

    def _note_trace(
        self, record: Record, trace: Trace, groups: Mapping[str, set[str]], from_the_start: bool
    ) -> Tests:
        used = {*trace["loaded"], *(path for path, _, _ in trace["lines"])}
        unknown = [path for path in used - record.outlines.keys() if path.endswith(".py")]
        for source in self._files.sources(unknown):
            record.outlines[source.path] = outline(source.text)

        contexts: dict[str, Tests] = defaultdict(int)
        contexts.update((test, 1 << bit) for test, bit in record.bits.items())
        contexts[""] = LOADING
        for name in {name for _, _, names in trace["lines"] for name in names}:
            if name.startswith(IMPORT_OF):
                contexts[name] = record.imports[name.removeprefix(IMPORT_OF)] = record.bit(name)
        for group, members in groups.items():
            contexts[group] = union(contexts[test] for test in members)
        traced = 0
        by_line: dict[str, dict[int, Tests]] = defaultdict(lambda: defaultdict(int))
        for path, lines, names in trace["lines"]:
            tests, table = union(contexts[name] for name in names), by_line[path]
            traced |= union(contexts[name] for name in names if name in record.bits)
            for line in lines:
                table[line] |= tests
        for path in by_line.keys() & record.outlines.keys():
            for line, tests in by_line[path].items():
                place = _place(record, path, line)
                offset = line - record.outlines[path].parts[place[1]].lines.start
                known = record.lines.setdefault(place, {})
                known[offset] = known.get(offset, 0) | tests

        record.opaque |= union(contexts[name] for name in trace["opaque"])
        record.imported_by_name.update(trace["imported_by_name"])
        record.preloaded.update(trace["preloaded"] if from_the_start else ())
        for path, readers in trace["readers"].items():
            places = (
                _place(record, *by) if by and by[0] in record.outlines else None for by in readers
            )
            record.readers.setdefault(path, set()).update(places)
        outside = (path for path in (*used, *trace["readers"]) if path not in self._files.ids)
        files = (self._project.root / path for path in outside if not _is_cache(path))
        record.ignored |= stamps(file for file in files if not file.is_dir())
        return traced


def groups_in(traces: Iterable[Trace]) -> dict[str, set[str]]:
    """Gives the tests that rely on each shared fixture, in whichever process it ran."""
    groups: dict[str, set[str]] = defaultdict(set)
    for trace in traces:
        for group, tests in trace["groups"].items():
            groups[group].update(tests)
    return groups


def _imported(traces: Iterable[Trace]) -> set[str]:
    """Gives the modules whose own lines ran during their import."""
    lines = (entry for trace in traces for entry in trace["lines"])
    return {path for path, _, names in lines if IMPORT_OF + path in names}


def _moved(lines: Mapping[int, Tests], old: Outline, new: Outline) -> dict[int, Tests]:
    """Carries what ran at the top level over to where its statements now stand."""
    places = {NO_LINE: NO_LINE}
    if old.parts[TOP_LEVEL].digest == new.parts[TOP_LEVEL].digest:
        places.update(zip(old.top_lines, new.top_lines, strict=True))
    starts = sorted(places)
    moved: dict[int, Tests] = defaultdict(int)
    for line, tests in lines.items():
        moved[places[starts[bisect(starts, line) - 1]]] |= tests
    return dict(moved)


def _plain(test: TestResult) -> str:
    return REPEAT.sub("", test.id)


def _place(record: Record, path: str, line: int) -> Place:
    return path, record.outlines[path].part_at(line)


def _is_cache(path: str) -> bool:
    """Every bare run of the tests writes these anew."""
    return path.startswith((".pytest_cache/", ".hypothesis/", ".coverage"))


def _note_results(record: Record, results: list[TestResult], unaffected: frozenset[str]) -> None:
    record.forget(union(record.bit(_plain(test)) for test in results))
    passed = union(record.bit(_plain(test)) for test in results if test.outcome == "passed")
    others = union(record.bit(_plain(test)) for test in results if test.outcome != "passed")
    record.passing |= passed & ~others
    by_file: dict[str, Tests] = defaultdict(int)
    for test in (*map(_plain, results), *unaffected):
        by_file[test.partition("::")[0]] |= record.bit(test)
    for path, tests in by_file.items():
        record.passing &= ~(record.by_file.get(path, 0) & ~tests)  # these are gone
        record.by_file[path] = tests

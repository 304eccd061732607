"""Keeps a suite's record in the cache: selects tests by it, and brings it up to date."""

import os
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from zoro.core.digest import digest
from zoro.languages.python.outline import TOP_LEVEL, outline
from zoro.sandbox.probes.zoro_recorder import IMPORT_OF
from zoro.sandbox.variables import INHERITED
from zoro.testing import goals
from zoro.testing.record.affected import ALL, Edits
from zoro.testing.record.record import LOADING, Place, Record, Tests, union
from zoro.testing.results import REPEAT, WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.running import has_several_steps
from zoro.testing.selection import Selection
from zoro.testing.suite import Suite
from zoro.workspace.change import Snapshot
from zoro.workspace.importable import ignored_modules
from zoro.workspace.stamps import stamps, unchanged


class RecordKeeper:
    """Serves one version of the files. A record that is missing or damaged costs only time."""

    def __init__(self, suite: Suite, files: Snapshot) -> None:
        self._suite, self._files = suite, files
        self._project = suite.testbed.project
        self._key = digest("record", suite.key, self._project.options.shard)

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
        if not run.traces or run.is_cut_short:
            return
        record = self._carried_over() if selection.unaffected else Record(self._environment)
        record.ids = dict(self._files.ids)
        results = [test for test in run.results.values() if test.id != WHOLE_COMMAND]
        try:
            _note_results(record, results, run.unaffected)
            traced = union(
                self._note_trace(record, trace, selection.record_loading) for trace in run.traces
            )
        except (KeyError, TypeError, ValueError, AttributeError):  # a trace that is not the probe's
            return
        # A test that shows no line at all ran where the probe could not see it.
        record.opaque |= union(record.bit(_plain(test)) for test in results) & ~traced
        self._project.cache.put(self._key, record)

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
                if name == TOP_LEVEL:  # its lines have moved
                    record.lines[path, name] = {0: record.ran((path, name))}
                elif name not in new.parts or new.parts[name].digest != part.digest:
                    record.lines.pop((path, name), None)
            record.outlines[path] = new
        for readers in record.readers.values():
            readers -= {by for by in readers if by and by[1] not in record.outlines[by[0]].parts}
        return record

    def _note_trace(self, record: Record, trace: Mapping[str, Any], from_the_start: bool) -> Tests:
        """Gives the tests that the trace has lines of."""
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
        for group, tests in trace["groups"].items():
            contexts[group] = union(contexts[test] for test in tests)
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

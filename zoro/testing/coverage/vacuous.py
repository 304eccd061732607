"""New tests that run no function of the project."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from zoro.core.finding import Finding
from zoro.languages.language import DefinedTest
from zoro.languages.python.outline import TOP_LEVEL
from zoro.languages.python.statements import lines_in_functions
from zoro.languages.test_files import tests_in
from zoro.policy.model import Policy
from zoro.policy.test_files import holds_tests, is_test_file
from zoro.testing.record.record import Record, Tests, union
from zoro.testing.results import TestResult, TestRun
from zoro.workspace.change import Change, Snapshot

VACUOUS = "tests/vacuous"
HINT = "Call the code that the test is about, and not a mock or a copy of it."
COMPILED = (".so", ".pyd", ".dylib")
JOINT = re.compile("::| > ")


class NewTest(NamedTuple):
    path: str
    defined: DefinedTest

    def finding(self) -> Finding:
        node = self.defined.node
        start = (node.field("definition") or node).range().start
        message = f"{self.defined.names[-1]} runs no function of the project"
        return Finding(VACUOUS, message, "warning", self.path, start.line + 1, hint=HINT)


def new_tests(policy: Policy, change: Change) -> list[NewTest]:
    """A test that only moved to another file is not new."""
    files = [file for file in change.files if holds_tests(policy, file.path)]
    old_texts = {test.node.text() for file in files for test in tests_in(file.before)}
    found = []
    for file in files:
        old_names = {test.names for test in tests_in(file.before)}
        for test in tests_in(file.after):
            if test.names not in old_names and test.node.text() not in old_texts:
                found.append(NewTest(file.path, test))
    return found


def vacuous_by_runners(tests: Iterable[NewTest], run: TestRun) -> Iterator[Finding]:
    cases: dict[tuple[str, ...], list[TestResult]] = defaultdict(list)
    for result in run.results.values():
        cases[tuple(JOINT.split(result.id))].append(result)
    for test in tests:
        own = cases.get((test.path, *test.defined.names), [])
        is_known = all(case.id in run.watched and case.outcome == "passed" for case in own)
        if own and is_known and not any(case.called for case in own):
            yield test.finding()


class RecordedCalls:
    def __init__(self, record: Record, files: Snapshot, policy: Policy) -> None:
        self._record, self._files = record, files
        self._product = {
            path for path in record.outlines if path in files.ids and not is_test_file(policy, path)
        }

    def vacuous(self, tests: Iterable[NewTest]) -> Iterator[Finding]:
        record = self._record
        if any(str(path).endswith(COMPILED) for path in record.ignored):
            return  # A call of compiled code shows no line.
        for test in tests:
            cases = self._families.get("::".join([test.path, *test.defined.names]), 0)
            if not cases or cases & (record.opaque | ~record.passing):
                continue
            if not (self._calls(cases) or self._names_a_cache(test)):
                yield test.finding()

    @cached_property
    def _families(self) -> Mapping[str, Tests]:
        families: dict[str, Tests] = defaultdict(int)
        for test in self._record.names(union(self._record.by_file.values())):
            path, _, name = test.partition("::")
            families[f"{path}::{name.partition('[')[0]}"] |= self._record.bit(test)
        return families

    @cached_property
    def _in_bodies(self) -> Tests:
        record = self._record
        places = (place for place in record.lines if place[0] in self._product)
        return union(record.ran(place) for place in places if place[1] != TOP_LEVEL)

    def _calls(self, tests: Tests) -> bool:
        """A lambda, or a function of one line, shows only among the lines of the top level."""
        if tests & self._in_bodies:
            return True
        record = self._record
        touched = (path for path in self._product if record.ran((path, TOP_LEVEL)) & tests)
        for source in self._files.sources(touched):
            by_line = record.by_line(source.path)
            if any(by_line.get(line, 0) & tests for line in lines_in_functions(source)):
                return True
        return False

    def _names_a_cache(self, test: NewTest) -> bool:
        """Only the first test to call a cached function runs it."""
        words = set(re.findall(r"\w+", test.defined.node.text()))
        outlines = (self._record.outlines[path] for path in self._product)
        parts = (part for outline in outlines for part in outline.parts.values())
        return any(
            kept.by_decorator and kept.name in words for part in parts for kept in part.keeps
        )

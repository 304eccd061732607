"""Chooses the old tests that are likeliest to reach a change, without running any."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, zip_longest

from zoro.languages.python.variants import trees
from zoro.languages.python.variants.targets import Line
from zoro.testing.behaviour.subject import Subject
from zoro.testing.coverage import tests_reaching
from zoro.testing.reach import Reach
from zoro.testing.suite import Suite

MAX_FILES, MAX_ADDED, MAX_SHARES = 12, 15, 20
WORD = re.compile(r"\w+")


class Choice:
    def __init__(self, subject: Subject, suite: Suite) -> None:
        self._subject = subject
        words = (suite.command or "").split()
        self._named = tuple(f"{posixpath.normpath(subject.policy.base + it)}/" for it in words)
        watch = subject.targets.new
        around = tests_reaching(suite, subject.after, _by_file(watch.targets))
        self._is_recorded = around is not None
        # Each target gets its share, however many tests another one has.
        changed = defaultdict(list)
        for line in watch.places if around else ():
            for target in watch.targets[line]:
                changed[target].append(line)
        shares = [
            _in_turn(tests_reaching(suite, subject.after, _by_file(changed[target])) or [])
            for target in sorted(changed)[:MAX_SHARES]
        ]
        self._recorded = list(dict.fromkeys([*_interleaved(shares), *_in_turn(around or [])]))
        self._names = {part for it in subject.targets.all for part in it.name.split(".")[-2:]}
        self._names -= {name for name in self._names if name.startswith("__")}
        self._modules = {word for path in subject.old_sources for word in WORD.findall(path)[-2:-1]}

    @cached_property
    def files(self) -> list[str]:
        """The files to load. There is one even if none fits, so that the runner sets up."""
        subject = self._subject
        recorded = [path for test in self._recorded if (path := _file(test)) in subject.before.ids]
        paths = [path for path in subject.before.ids if self._may_hold_tests(path)]
        # A command that names files or folders runs no others.
        paths = [path for path in paths if f"{path}/".startswith(self._named)] or paths
        scores = {
            source.path: self._score(source.path, WORD.findall(source.text))
            for source in subject.before.sources(paths)
            if "def test" in source.text
        }
        ranked = sorted(scores, key=lambda path: (-scores[path], path))
        # A test that the change rewrote or removed is not in the record.
        edited = [it for it in ranked if subject.after.ids.get(it) != subject.before.ids[it]]
        if self._is_recorded:
            likely = [*edited[:2], *recorded, *edited, *(it for it in ranked[:2] if scores[it])]
        else:
            likely = [*edited[:2], *filter(Reach(subject.change), ranked[: 4 * MAX_FILES])]
        return list(dict.fromkeys(likely))[:MAX_FILES] or ranked[:1]

    def among(self, tests: Sequence[str]) -> list[str]:
        """Gives the tests that are worth a try, the best first."""
        known = set(tests)
        scores = {
            it: self._scores[_file(it), _function(it)] for it in tests if _file(it) in self.files
        }
        ranked = _in_turn(sorted(scores, key=lambda test: -scores[test]))
        recorded = [test for test in self._recorded if test in known]
        naming = [test for test in ranked if scores[test] > 1]
        added = _in_turn(test for test in tests if self._is_added(test, known))[:MAX_ADDED]
        # The record has the new code's tests, and knows nothing of values and removed code.
        others = [] if recorded else ranked
        likely = _interleaved([recorded[0::2], recorded[1::2], naming, added])
        return list(dict.fromkeys([*likely, *others]))

    def _is_added(self, test: str, known: set[str]) -> bool:
        """Tells whether it is one that the change added or edited."""
        file = self._subject.new_tests.get(_file(test))
        if not file or not file.after:
            return False
        if test.replace(_file(test), file.path, 1) not in known:
            return True
        return any(
            not file.added_lines.isdisjoint(range(function.lineno, trees.lines_of(function).stop))
            for function in trees.functions_by_line(file.after.text).values()
            if function.name == _function(test)
        )

    @cached_property
    def _scores(self) -> Counter[tuple[str, str]]:
        scores: Counter[tuple[str, str]] = Counter()
        for path in self.files:
            text = self._subject.read_test(path)
            lines = text.split("\n")
            for function in trees.functions_by_line(text).values():
                scores[path, function.name] |= self._score(path, trees.words(lines, function))
        return scores

    def _score(self, path: str, words: Iterable[str]) -> int:
        is_namesake = any(module in path for module in self._modules)
        is_near = is_namesake or path in self._subject.change.paths
        return 2 * len(self._names.intersection(words)) + is_near

    def _may_hold_tests(self, path: str) -> bool:
        subject = self._subject
        return (
            path.startswith(subject.policy.base) and path.endswith(".py") and subject.is_test(path)
        )


def _by_file(lines: Iterable[Line]) -> dict[str, list[int]]:
    by_file = defaultdict(list)
    for path, line in lines:
        by_file[path].append(line)
    return by_file


def _file(test: str) -> str:
    return test.partition("::")[0]


def _function(test: str) -> str:
    return test.partition("[")[0].rpartition("::")[2]


def _in_turn(tests: Iterable[str]) -> list[str]:
    """Takes one case of each test function before a second of any."""
    families = defaultdict(list)
    for test in tests:
        families[test.partition("[")[0]].append(test)
    return _interleaved(families.values())


def _interleaved(lists: Iterable[list[str]]) -> list[str]:
    return list(filter(None, chain.from_iterable(zip_longest(*lists))))

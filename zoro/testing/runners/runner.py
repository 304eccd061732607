"""What Zoro asks of a test runner.

The probes of zoro/sandbox/probes are a runner's other half. They ride along in its process, however
the command starts it, run the tests that a `Selection` names, and give results and coverage.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from zoro.languages.test_files import tests_in
from zoro.workspace.change import Change, Snapshot

NOTHING = re.compile("(?!)")
WORD = re.compile(r"[A-Za-z]+")


@dataclass(frozen=True)
class Package:
    """The part of a project that one policy governs."""

    files: Snapshot
    base: str  # "" or "api/"
    tests: Sequence[str]  # from the root: the files that hold tests in the runner's language

    def text(self, name: str) -> str:
        """Reads a file of the package's own folder. One that is missing is empty."""
        source = self.files.source(self.base + name)
        return source.text if source else ""

    def nearest_test(self, path: str, within: str | None = None) -> str | None:
        """Prefers a test in the folder `within`, then the file's own, then one on its way."""
        words = set(WORD.findall(path.rpartition(".")[0]))
        stem = posixpath.basename(path).partition(".")[0]

        def merit(test: str) -> tuple[bool, int, bool, int, int]:
            is_own = stem in re.split(r"\.|^test[_-]|[_-](?:test|spec)", posixpath.basename(test))
            shared = len(posixpath.commonpath([test, path]))
            alike = len(words.intersection(WORD.findall(test)))
            return posixpath.dirname(test) == within, shared, is_own, alike, -test.count("/")

        ranked = sorted(sorted(self.tests), key=merit, reverse=True)
        # A module of the product may be called tests.py too.
        return next(filter(self._defines_tests, ranked), ranked[0] if ranked else None)

    def _defines_tests(self, path: str) -> bool:
        return any(tests_in(self.files.source(path)))


class Runner:
    """A runner gives only what it has. These attributes are for one that can run a new test."""

    title = ""  # as people call it
    probe = ""  # as its probe calls it
    how = ""  # a test for it is written
    suffixes: tuple[str, ...] = ()  # of the files that it can test
    language = NOTHING  # which shows in the code of a test
    command_sign = NOTHING
    code_sign = NOTHING  # in a test that no other runner could run
    building_seconds = 0  # that may pass before a test starts

    def find_command(self, package: Package) -> str | None:
        """Gives the command for all the package's tests, if they are this runner's."""
        return None

    def variables(self, command: str, files: Snapshot) -> Mapping[str, str]:
        """Gives the variables that its probe needs, in case a command starts this runner."""
        return {}

    def related_sources(self, change: Change, base: str) -> Sequence[str]:
        """Gives the changed files, if the runner's own choice of tests for them misses none."""
        return ()

    def runs_alone(self, path: str) -> bool:
        """Tells whether it can run this file without the project's command."""
        return False

    def commands_for(self, python: str, files: Sequence[str]) -> Sequence[Sequence[str]]:
        """Gives the command for such files, and after it others to try if that one is refused."""
        return ()

    def could_read(self, code: str) -> bool:
        return bool(self.language.search(code))

    def is_asked_for(self, code: str) -> bool:
        return bool(self.code_sign.search(code))

    def takes(self, code: str) -> bool:
        """Tells whether it would find the tests in a file of its language."""
        return True

    def is_started_by(self, command: str) -> bool:
        return bool(self.command_sign.search(command))

    def is_started_twice(self, command: str) -> bool:
        """Tells whether its probe must leave a new test to the step for that test's folder."""
        return False

    def is_set_up_in(self, package: Package) -> bool:
        """Tells whether the package's own folder has its settings."""
        return False

    def obstacle(self) -> str:
        """Says why it cannot run on this machine, as far as that is known before it is tried."""
        return ""

    def commands(self, package: Package, path: str) -> Sequence[str]:
        """Gives commands that start it in the package's folder. Its probe adds the new test."""
        return ()

    def place(self, package: Package, stem: str, code: str, near: str) -> str:
        """Gives the path for a new test of the file `near`. Its code may not be known yet."""
        return package.base + stem

    def fitted(self, package: Package, path: str, code: str) -> str:
        """Gives a new test's code, changed so that it can stand beside the files there."""
        return code

    def fixtures(self, package: Package, path: str) -> Iterable[str]:
        """Gives the files that set up a test at this path."""
        return ()


def in_turn(commands: Sequence[str]) -> str | None:
    """Gives one command that runs them all, and fails if any of them does."""
    if len(commands) <= 1:
        return next(iter(commands), None)
    steps = "".join(f"{_grouped(command)} || status=$?; " for command in commands)
    return f"status=0; {steps}exit $status"


def _grouped(command: str) -> str:
    return f"({command})" if ";" in command else command

"""The test runners, one module each. A language names its own."""

from collections.abc import Iterator, Mapping

from zoro.languages.table import LANGUAGES
from zoro.languages.test_files import is_named_as_test
from zoro.policy.model import POLICY_FILE
from zoro.testing.runners.django import Django
from zoro.testing.runners.go import GoTest
from zoro.testing.runners.gradle import Gradle
from zoro.testing.runners.maven import Maven
from zoro.testing.runners.node_test import NodeTest
from zoro.testing.runners.npm import Npm
from zoro.testing.runners.pytest import Pytest
from zoro.testing.runners.runner import Package, Runner, in_turn
from zoro.testing.runners.scripts import Jest, Mocha, Vitest
from zoro.testing.runners.unittest import Unittest
from zoro.workspace.change import Snapshot

# Of those that can test one language, the last serves a project that shows no sign of any.
RUNNERS: Mapping[str, Runner] = {
    "django": Django(),
    "unittest": Unittest(),
    "pytest": Pytest(),
    "npm": Npm(),
    "vitest": Vitest(),
    "jest": Jest(),
    "mocha": Mocha(),
    "node-test": NodeTest(),
    "go": GoTest(),
    "maven": Maven(),
    "gradle": Gradle(),
}


def find_test_command(
    files: Snapshot, base: str = "", earlier: Snapshot | None = None
) -> str | None:
    """Gives a command that runs the tests of each language in a folder, or None if it has none.

    A language that had tests only in the `earlier` version counts too, so that their loss shows.
    """
    by_language: dict[Runner, str] = {}  # by the language's first runner
    for version in filter(None, (files, earlier)):
        for runners, package in _packages(version, base):
            found = filter(None, (runner.find_command(package) for runner in runners))
            if runners and runners[0] not in by_language and (command := next(found, None)):
                by_language[runners[0]] = command
    return in_turn(list(by_language.values()))


def tests_in(files: Snapshot, base: str, suffixes: tuple[str, ...]) -> list[str]:
    """Gives the test files that a policy governs. A nested policy has tests of its own."""
    nested = tuple(
        folder
        for path in files.named(POLICY_FILE)
        if (folder := path.removesuffix(POLICY_FILE)) != base and folder.startswith(base)
    )
    own = (path for path in files.ids if path.startswith(base) and not path.startswith(nested))
    return [path for path in own if path.endswith(suffixes) and is_named_as_test(path)]


def _packages(files: Snapshot, base: str) -> Iterator[tuple[list[Runner], Package]]:
    """Yields each group of runners with its tests."""
    suffixes: dict[tuple[str, ...], tuple[str, ...]] = {}
    for language in LANGUAGES.values():
        suffixes[language.runners] = suffixes.get(language.runners, ()) + language.suffixes
    for names, endings in suffixes.items():
        tests = tests_in(files, base, endings)
        yield [RUNNERS[name] for name in names], Package(files, base, tests)

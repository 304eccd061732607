"""The test runners, one module each. A language names its own."""

from collections.abc import Iterator, Mapping

from zoro.languages.table import LANGUAGES
from zoro.languages.test_files import is_named_as_test
from zoro.policy.model import POLICY_FILE
from zoro.testing.runners.django import Django
from zoro.testing.runners.go import GoTest
from zoro.testing.runners.maven import Maven
from zoro.testing.runners.node_test import NodeTest
from zoro.testing.runners.npm import Npm
from zoro.testing.runners.pytest import Pytest
from zoro.testing.runners.runner import Package, Runner
from zoro.testing.runners.unittest import Unittest
from zoro.workspace.change import Snapshot

RUNNERS: Mapping[str, Runner] = {
    "django": Django(),
    "pytest": Pytest(),
    "unittest": Unittest(),
    "npm": Npm(),
    "node-test": NodeTest(),
    "go": GoTest(),
    "maven": Maven(),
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
    commands = list(by_language.values())
    if len(commands) <= 1:
        return next(iter(commands), None)
    steps = "".join(f"{command} || status=$?; " for command in commands)
    return f"status=0; {steps}exit $status"


def place_test(files: Snapshot, code: str, near: str | None, base: str) -> str:
    """Chooses the path of a new test, so that its imports and fixtures are found."""
    packages = {
        runner: package for runners, package in _packages(files, base) for runner in runners
    }
    # pytest comes last, since it takes whatever no other runner knows for its own.
    for runner in sorted(packages, key=lambda runner: isinstance(runner, Pytest)):
        if path := runner.place(packages[runner], code, near):
            return path
    raise AssertionError("pytest places any test")


def _packages(files: Snapshot, base: str) -> Iterator[tuple[list[Runner], Package]]:
    """Yields each group of runners with its tests. A nested policy has tests of its own."""
    nested = tuple(
        folder
        for path in files.named(POLICY_FILE)
        if (folder := path.removesuffix(POLICY_FILE)) != base and folder.startswith(base)
    )
    suffixes: dict[tuple[str, ...], tuple[str, ...]] = {}
    for language in LANGUAGES.values():
        suffixes[language.runners] = suffixes.get(language.runners, ()) + language.suffixes
    own = [path for path in files.ids if path.startswith(base) and not path.startswith(nested)]
    for names, endings in suffixes.items():
        tests = [path for path in own if path.endswith(endings) and is_named_as_test(path)]
        yield [RUNNERS[name] for name in names], Package(files, base, tests)

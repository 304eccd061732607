"""What Zoro asks of a test runner.

The probes of zoro/sandbox/probes are a runner's other half. They ride along in its process, however
the command starts it, run the tests that a `Selection` names, and give results and coverage.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zoro.workspace.change import Change, Snapshot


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


class Runner:
    """A runner gives only what it has."""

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

    def place(self, package: Package, code: str, near: str | None) -> str | None:
        """Gives the path for a new test of the file `near`, if the test is for this runner."""
        return None

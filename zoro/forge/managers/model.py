"""What a CI job needs to know of a package manager."""

import re
import shlex
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from zoro.core.errors import UsageError
from zoro.workspace.change import Snapshot

Runtime = Literal["python", "node"]
FOR_TESTS = ("test", "tests", "testing", "dev")  # extras and groups that a test suite needs


@dataclass(frozen=True)
class PackageFolder:
    files: Snapshot
    path: str  # "" or "api/"
    python: tuple[int, int]  # the job's

    def has(self, name: str) -> bool:
        return self.path + name in self.files.ids

    def text(self, name: str) -> str:
        source = self.files.source(self.path + name)
        return source.text if source else ""

    def toml(self, name: str) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text(name))
        except tomllib.TOMLDecodeError as error:
            raise UsageError(f"{self.path}{name} is not valid TOML: {error}") from error

    def lacks_wheel(self, file_names: Iterable[str]) -> bool:
        """Whether the job has to build a package of which these files are published."""
        version = "cp{}{}".format(*self.python)
        usable = rf"-(py[\d.py]+-none|cp\d+-abi3|{version}-{version})-(any|manylinux.*x86_64)\.whl$"
        return not any(re.search(usable, name) for name in file_names)


class PackageManager(Protocol):
    RUNTIME: Runtime
    LOCK_FILES: tuple[str, ...]
    MANIFESTS: tuple[str, ...]  # by which it serves a folder that has no lock file

    def commands(self, folder: PackageFolder) -> list[str]:
        """Gives the shell lines that install the packages in the folder, where Zoro finds them."""


def for_tests(names: Iterable[str]) -> list[str]:
    return sorted(set(names).intersection(FOR_TESTS))


def flags(flag: str, values: Iterable[str]) -> str:
    return "".join(f" {flag} {shlex.quote(value)}" for value in values)

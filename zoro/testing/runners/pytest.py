"""pytest, which also runs the single files of any Python project."""

import posixpath
import re
from collections.abc import Sequence

from zoro.core.digest import digest
from zoro.languages.paths import folder_of, folders_above
from zoro.testing.runners.runner import Package, Runner

SETTINGS = ("pyproject.toml", "setup.cfg", "tox.ini", "conftest.py")
OWN_SETTINGS = ("pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml")
OPTIONS = ("-q", "-rN", "--tb=short", "--no-header", "-p", "zoro_pytest")


def is_configured(package: Package) -> bool:
    if any(package.base + name in package.files.ids for name in OWN_SETTINGS):
        return True
    return any("pytest" in package.text(name) for name in SETTINGS)


class Pytest(Runner):
    def find_command(self, package: Package) -> str | None:
        # By default it does not look into a file called tests.py.
        finds_some = any(posixpath.basename(path) != "tests.py" for path in package.tests)
        if finds_some or (package.tests and is_configured(package)):
            return "python -m pytest -q"
        return None

    def runs_alone(self, path: str) -> bool:
        return path.endswith(".py")

    def commands_for(self, python: str, files: Sequence[str]) -> Sequence[Sequence[str]]:
        """The project's options may be those of a plugin that is not installed."""
        command = [python, "-m", "pytest", *OPTIONS, *files]
        return command, [*command, "-o", "addopts="]

    def place(self, package: Package, code: str, near: str | None) -> str:
        name = f"test_counterexample_{digest(code)[:8]}.py"
        return posixpath.join(_best_folder(package, code, near or ""), name)


def _best_folder(package: Package, code: str, near: str) -> str:
    """Of the folders with tests, gives the one with most of the fixtures that the code names."""
    fixtures = {
        folder_of(source.path): set(re.findall(r"\bdef (\w+)", source.text))
        for source in package.files.sources(package.files.named("conftest.py"))
    }
    parameters = " ".join(re.findall(r"(?:def \w+|usefixtures)\(([^)]*)\)", code))
    wanted = set(re.findall(r"\w+", parameters))
    own_test = f"test_{posixpath.basename(near)}"
    with_own_test = {folder_of(path) for path in package.tests if path.endswith(own_test)}

    def merit(folder: str) -> tuple[int, bool, int, int]:
        offered = {name for above in folders_above(folder) for name in fixtures.get(above, ())}
        shared = len(posixpath.commonpath([folder, near]))
        return len(wanted & offered), folder in with_own_test, shared, -folder.count("/")

    folders = set(map(folder_of, package.tests))
    folders.update(folder for folder in fixtures if folder.startswith(package.base))
    return max(sorted(folders), key=merit, default=package.base)

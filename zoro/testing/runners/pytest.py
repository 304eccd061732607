"""pytest, which also runs the single files of any Python project."""

import posixpath
import re
import shlex
from collections.abc import Iterable, Sequence

from zoro.languages.paths import folder_of, folders_above
from zoro.testing.runners.runner import Package, Runner

SETTINGS = ("pyproject.toml", "setup.cfg", "tox.ini", "conftest.py")
OWN_SETTINGS = ("pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml")
OPTIONS = ("-q", "-rN", "--tb=short", "--no-header", "-p", "zoro_pytest")


def is_configured(package: Package) -> bool:
    if any(package.base + name in package.files.ids for name in OWN_SETTINGS):
        return True
    return any("pytest" in package.text(name) for name in SETTINGS)


class PythonRunner(Runner):
    suffixes = (".py",)
    language = re.compile(r"^\s*(async )?def test|^(from \S+ import |import [\w., ]+$)", re.M)

    def place(self, package: Package, stem: str, code: str, near: str) -> str:
        return f"{_best_folder(package, code, near)}test_{stem}.py"


class Pytest(PythonRunner):
    title = probe = "pytest"
    how = "Write `test_` functions with `assert`. They may use the project's fixtures."
    command_sign = re.compile(r"\bpy\.?test\b")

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

    def is_started_twice(self, command: str) -> bool:
        return len(re.findall(r"\bpytest(?![\w.:=-])", command)) > 1

    def is_set_up_in(self, package: Package) -> bool:
        return is_configured(package)

    def commands(self, package: Package, path: str) -> Sequence[str]:
        """It is given the folder, from which it finds its settings."""
        folder = posixpath.relpath(f"/{folder_of(path)}", f"/{package.base}")
        return list(map(shlex.join, self.commands_for("python", [f"./{folder}"])))

    def fixtures(self, package: Package, path: str) -> Iterable[str]:
        files = (f"{folder}conftest.py" for folder in folders_above(path))
        return [file for file in files if file in package.files.ids]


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
    folders.update(fixtures)
    folders = {folder for folder in folders if folder.startswith(package.base)}
    return max(sorted(folders), key=merit, default=package.base)

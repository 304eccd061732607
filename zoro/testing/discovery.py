"""Finds the test command of a project that names none."""

import json
import re
from contextlib import suppress

from zoro.workspace.change import Snapshot

PYTHON_TEST = re.compile(r"(^|/)(test_[^/]*|[^/]*_test|tests)\.py$")
NODE_TEST = re.compile(r"(\.test|(^|/)test/.*)\.[cm]?js$")
NO_NPM_TESTS = "no test specified"  # what `npm init` writes
# The manifest, what shows that there are tests, and the command.
OTHERS = (("pom.xml", "src/test/", "mvn --offline test"), ("go.mod", "_test.go", "go test ./..."))
PYTEST_SETTINGS = ("pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "conftest.py")


def find_test_command(snapshot: Snapshot, base: str = "") -> str | None:
    """For the folder `base`. None when it has no tests."""
    paths = [path.removeprefix(base) for path in snapshot.ids if path.startswith(base)]

    def text(name: str) -> str:
        source = snapshot.source(base + name)
        return source.text if source else ""

    commands = []
    if tests := [path for path in paths if PYTHON_TEST.search(path)]:
        uses_pytest = (
            any("pytest" in text(name) for name in PYTEST_SETTINGS) or "pytest.ini" in paths
        )
        if "django" in text("manage.py") and not uses_pytest:
            commands.append("python manage.py test")
        elif any(not f"/{path}".endswith("/tests.py") for path in tests) or uses_pytest:
            commands.append("python -m pytest -q")
        else:
            commands.append("python -m unittest")
    if _has_test_script(text("package.json")):
        commands.append("npm test")
    elif any("node:test" in text(path) for path in paths if NODE_TEST.search(path)):
        commands.append("node --test")
    if len(commands) == 2:
        return f"{commands[0]}; first=$?; {commands[1]} && exit $first"
    commands += (
        command
        for name, sign, command in OTHERS
        if name in paths and any(sign in path for path in paths)
    )
    return next(iter(commands), None)


def _has_test_script(manifest: str) -> bool:
    with suppress(ValueError, KeyError, TypeError):
        script = json.loads(manifest)["scripts"]["test"]
        return bool(script) and NO_NPM_TESTS not in script
    return False

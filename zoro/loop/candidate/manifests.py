"""The parts of pyproject.toml and package.json that set up lint, tests and dependencies."""

import json
import re
import tomllib
from typing import Any

from zoro.languages.source import Source

_TOOLS = "ruff pytest mypy pylint bandit ty pyright flake8 black isort coverage tox importlinter uv pdm pixi"
PYPROJECT = (
    *(f"tool.{name}" for name in _TOOLS.split()),
    *(
        "tool.poetry.dependencies",
        "tool.poetry.dev-dependencies",
        "tool.poetry.group",
        "tool.hatch.envs",
    ),
    *("project.dependencies", "project.optional-dependencies", "project.requires-python"),
    *("project.entry-points.pytest11", "dependency-groups", "build-system.requires"),
)
PACKAGE = (
    *(
        "dependencies",
        "devDependencies",
        "peerDependencies",
        "optionalDependencies",
        "overrides",
        "resolutions",
    ),
    *(
        "eslintConfig",
        "eslintIgnore",
        "prettier",
        "lint-staged",
        "jest",
        "mocha",
        "ava",
        "tap",
        "nyc",
        "c8",
    ),
)
CHECKING_SCRIPT = re.compile("test|lint|check|format")


def is_manifest(path: str) -> bool:
    return path.rpartition("/")[2].lower() in ("pyproject.toml", "package.json")


def changed_sections(path: str, before: Source | None, after: Source | None) -> list[str]:
    """Empty for any other file. Raises ValueError when a manifest cannot be parsed."""
    if not is_manifest(path):
        return []
    read = _pyproject if path.lower().endswith(".toml") else _package
    old, new = (read(source.text) if source else {} for source in (before, after))
    return [name for name in old | new if old.get(name) != new.get(name)]


def checking_commands(package: Source | None) -> list[str]:
    """The scripts of a package.json that lint or test."""
    try:
        sections = _package(package.text) if package else {}
    except ValueError:
        return []
    return [str(command) for name, command in sections.items() if name.startswith("scripts.")]


def _pyproject(text: str) -> dict[str, Any]:
    data = tomllib.loads(text)
    return {name: _at(data, name) for name in PYPROJECT}


def _package(text: str) -> dict[str, Any]:
    data = json.loads(text)
    scripts = found if isinstance(found := _at(data, "scripts"), dict) else {}
    checking = [name for name in scripts if CHECKING_SCRIPT.search(name)]
    for name in checking:  # grows by the scripts that these call
        called = {
            f"{hook}{word}"
            for word in re.findall(r"[\w:-]+", str(scripts[name]))
            for hook in ("", "pre", "post")
        }
        checking += sorted(called.intersection(scripts).difference(checking))
    return {name: _at(data, name) for name in PACKAGE} | {
        f"scripts.{name}": scripts[name] for name in checking
    }


def _at(data: Any, dotted: str) -> Any:
    for key in dotted.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data

"""The parts of pyproject.toml that set up lint, tests and dependencies."""

import tomllib

_TOOLS = (
    *("ruff", "pytest", "mypy", "pylint", "bandit", "ty", "pyright", "flake8", "black", "isort"),
    *("coverage", "tox", "importlinter", "uv", "pdm", "pixi"),
    *("poetry.dependencies", "poetry.dev-dependencies", "poetry.group", "hatch.envs"),
)
_SECTIONS = (
    *(f"tool.{name}" for name in _TOOLS),
    *("project.dependencies", "project.optional-dependencies", "project.requires-python"),
    *("project.entry-points.pytest11", "dependency-groups", "build-system.requires"),
)


def checking_sections(text: str) -> dict[str, object]:
    """Returns those that the file has. It raises ValueError for a text that is not TOML."""
    document = tomllib.loads(text)
    sections = {}
    for name in _SECTIONS:
        value: object = document
        for key in name.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value is not None:
            sections[name] = value
    return sections

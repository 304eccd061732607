"""The names that a policy may use without defining them."""

from collections.abc import Collection

from zoro.core.spelling import did_you_mean
from zoro.languages.test_files import default_patterns
from zoro.policy.model import Policy

LINTERS = (
    "ruff",
    "ruff-format",
    "bandit",
    "pylint",
    "flake8",
    "mypy",
    "ty",
    "pyright",
    "tsc",
    "eslint",
    "oxlint",
    "biome",
    "go-vet",
    "checkstyle",
    "pmd",
)
SCOPES = {
    "model": ("models.py", "model.py", "**/models/**", "**/model/**"),
    "api_route": (
        *("routes.py", "views.py", "api.py"),
        *(
            "**/routes/**",
            "**/routers/**",
            "**/views/**",
            "**/api/**",
            "**/endpoints/**",
            "**/controllers/**",
        ),
    ),
    "test": default_patterns(),
}
_REVIEW = (
    "logic",
    "security",
    "performance",
    "readability",
    "maintainability",
    "fit",
    "requirement",
    "suggestion",
)
# Reported by neither a plugin nor a linter's own check.
GATE_RULES = (
    *("code/syntax-error", "ruff/format", "tests/flaky", "tests/dropped"),
    *("tests/expectation-changed", "tests/untested", "tests/vacuous", "tests/survived"),
    *("behaviour/raises", "behaviour/changed"),
    *(f"review/{category}" for category in _REVIEW),
)
MAX_LISTED = 20


def linter_names(policy: Policy) -> list[str]:
    """What may stand before the slash in a rule id."""
    names = dict.fromkeys([*LINTERS, *(entry.linter for entry in policy.linters)])
    return [name for name in names if name != "ruff-format"]


def unknown(noun: str, word: str, known: Collection[str]) -> str:
    """Names the nearest valid spelling, or else all of them."""
    listing = f" Choose from: {', '.join(known)}." if 0 < len(known) <= MAX_LISTED else ""
    return f"Unknown {noun} `{word}`.{did_you_mean(word, known) or listing}"

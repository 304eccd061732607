"""The one list of the files that configure the checks, other than Zoro's own policy."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from zoro.core.globs import Globs
from zoro.languages.table import LANGUAGES

if TYPE_CHECKING:
    from collections.abc import Mapping

    from zoro.languages.language import SettingsKind

# The files that belong to no one language.
_COMMON: Mapping[SettingsKind, tuple[str, ...]] = {
    "tests": ("codecov.yml", ".codecov.yml"),
    "dependencies": ("*.lock",),
    "ci": (
        *(".github/workflows/", ".github/actions/", ".gitlab-ci.yml", ".gitlab/ci/"),
        *(".circleci/", ".ci/", ".buildkite/", ".travis.yml", "Jenkinsfile"),
        *("azure-pipelines.yml", "bitbucket-pipelines.yml"),
        *(".pre-commit-config.yaml", ".husky/", ".githooks/", "lefthook.yml"),
    ),
    "tasks": ("Makefile", "justfile"),
    "repository": (
        *(".gitignore", ".gitattributes", ".gitmodules", ".ignore"),
        *(".claude/", ".codex/", ".cursor/hooks.json", ".gemini/"),
        *(".opencode/", "opencode.json", ".mcp.json"),
    ),
}
KINDS: tuple[SettingsKind, ...] = (
    "lint",
    "tests",
    "startup",
    "manifest",
    "dependencies",
    "ci",
    "tasks",
    "repository",
)


def settings_patterns(*kinds: SettingsKind) -> tuple[str, ...]:
    """Returns the gitignore patterns of the files of these kinds, in every language."""
    tables = [*(language.settings for language in LANGUAGES.values()), _COMMON]
    patterns = (pattern for kind in kinds for table in tables for pattern in table.get(kind, ()))
    return tuple(dict.fromkeys(patterns))


def settings_kind(path: str) -> SettingsKind | None:
    """Returns what a file configures. Letter case does not count, as on some file systems."""
    return next((kind for kind in KINDS if path.lower() in _globs(kind)), None)


def is_lock_file(path: str) -> bool:
    """Tells whether a package manager writes the file, unlike a plain list of packages."""
    name = path.rpartition("/")[2].lower()
    is_by_hand = name == "pipfile" or name.endswith((".txt", ".in"))
    return settings_kind(path) == "dependencies" and not is_by_hand


def affects_every_test(path: str) -> bool:
    """Tells whether a file is a manifest, a lock file or part of the tests' set-up."""
    return settings_kind(path) in ("manifest", "dependencies", "tests", "startup")


def checking_sections(path: str, text: str) -> Mapping[str, object] | None:
    """Returns the parts of a manifest that set up lint, tests and dependencies, by name.

    It returns None for a file that Zoro does not take apart, and raises ValueError for a manifest
    that does not parse. Pass an empty text for a file that does not exist.
    """
    for language in LANGUAGES.values():
        if (sections := language.checking_sections(path, text)) is not None:
            return sections
    return None


@cache
def _globs(kind: SettingsKind) -> Globs:
    return Globs.of(pattern.lower() for pattern in settings_patterns(kind))

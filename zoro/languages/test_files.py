"""What a test file is, where a policy does not say. Ask a policy through zoro.policy.test_files."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from zoro.core.globs import Globs
from zoro.languages.table import LANGUAGES, language_for

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zoro.languages.language import DefinedTest
    from zoro.languages.source import Source

# Only these kinds count, since a folder such as `ab_tests` or `e2e` may be the program's own.
TEST_KINDS = ("unit", "integration", "functional", "acceptance", "e2e")
TEST_FOLDERS = (
    *("**/tests/**", "**/test/**"),
    *(f"**/tests[_-]{kind}/**" for kind in TEST_KINDS),
    *(f"**/{kind}[_-]tests/**" for kind in TEST_KINDS),
)


def default_patterns() -> tuple[str, ...]:
    """Returns the built-in scope `test`: every language's tests, their helpers and their data."""
    patterns: list[str] = []
    for language in LANGUAGES.values():
        patterns += [name for name in language.test_names if not name.startswith("!")]
        patterns += language.test_helpers
    return tuple(dict.fromkeys([*patterns, *TEST_FOLDERS]))


def in_scope(path: str, scope: Globs | None) -> bool:
    """Tells whether a file is in a policy's scope `test`. Outside its folder, the default holds."""
    if scope is None or not path.startswith(scope.base):
        scope = _default_scope()
    return path in scope


def is_named_as_test(path: str) -> bool:
    """Tells whether a runner would look for tests in a file. Helpers and data hold none."""
    language = language_for(path)
    return language is not None and path in _test_names(language.name)


def tests_in(source: Source | None) -> Iterator[DefinedTest]:
    if source and (language := language_for(source.path)):
        yield from language.tests(source)


@cache
def _test_names(language: str) -> Globs:
    return Globs.of(LANGUAGES[language].test_names)


@cache
def _default_scope() -> Globs:
    return Globs.of(default_patterns())

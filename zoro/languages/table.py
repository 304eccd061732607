"""The languages that Zoro knows."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from zoro.languages.paths import suffix_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from zoro.languages.language import Code, Embedded, Language

# Each has a `LANGUAGE`. To add a language, write its module and name it here.
MODULES = (
    "python",
    "javascript",
    "javascript.typescript",
    "go",
    "java",
)
_LOADED: list[Language] = [import_module(f"zoro.languages.{name}").LANGUAGE for name in MODULES]

LANGUAGES: Mapping[str, Language] = {language.name: language for language in _LOADED}
BY_SUFFIX: Mapping[str, Language] = {
    suffix: language for language in _LOADED for suffix in language.suffixes
}
HOST_SUFFIXES = frozenset(suffix for language in _LOADED for suffix in language.host_suffixes)
# Source code that gets only the text rules.
OTHER_SUFFIXES = (
    *(".rb", ".php", ".rs", ".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".cs", ".fs", ".vb"),
    *(".kt", ".scala", ".groovy", ".clj", ".swift", ".m", ".mm", ".dart", ".zig", ".nim"),
    *(".ex", ".exs", ".erl", ".hs", ".ml", ".lua", ".pl", ".r", ".R", ".jl", ".pyx", ".sol"),
    *(".sh", ".bash", ".ps1", ".astro", ".coffee", ".elm"),
)


def language_for(path: str) -> Language | None:
    """Returns the language of a file, by its suffix."""
    return BY_SUFFIX.get(path[path.rfind(".") :])


def language_of(path: str) -> str | None:
    """Returns the name of a file's language, or None for a file that is read as plain text."""
    language = language_for(path)
    return language.name if language else None


def languages_in(path: str) -> list[str]:
    """Returns the languages that a file of this name may hold, as a `.vue` file holds scripts."""
    if name := language_of(path):
        return [name]
    return [language.name for language in _LOADED if suffix_of(path) in language.host_suffixes]


def embedded_in(code: Code) -> Embedded | None:
    """Returns the code in a file of no language. Raises ValueError for a broken notebook."""
    return next(filter(None, (language.embedded(code) for language in _LOADED)), None)


def languages_serving(kind: str) -> list[str]:
    """Returns the languages that a kind of rule can read."""
    return [language.name for language in _LOADED if kind in language.rule_kinds]


def is_source_code(path: str) -> bool:
    """Tells by its suffix whether a file holds a program, in any language."""
    suffix = suffix_of(path)
    return suffix in OTHER_SUFFIXES or bool(suffix and languages_in(path))

"""The languages that Zoro knows."""

from collections.abc import Mapping
from importlib import import_module

from zoro.languages.language import Language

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
# The names that a rule's `language` takes.
RULE_LANGUAGES = tuple(language.name for language in _LOADED if language.has_rules)


def language_for(path: str) -> Language | None:
    """Returns the language of a file, by its suffix."""
    return BY_SUFFIX.get(path[path.rfind(".") :])


def language_of(path: str) -> str | None:
    """Returns the language's name as rules see it: None for a file that they read as plain text."""
    language = language_for(path)
    return language.name if language and language.has_rules else None

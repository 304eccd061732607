"""What Zoro must know of a linter before it starts it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from zoro.engine.check import Reach
from zoro.languages.table import LANGUAGES

PYTHON = LANGUAGES["python"].suffixes
NEVER = "(?!)"  # matches nothing
Further = Literal["importers", "all"]


class Traits(NamedTuple):
    suffixes: tuple[str, ...]
    reach: Reach = "file"
    # With the reach "dependents": the other files that it is given, unless it finds them itself.
    further: Further | None = None
    at_once: bool = False  # it takes all the files in one batch, which may be empty
    follows_links: bool = False  # into the work tree, so it is shown other versions as a copy
    # Its settings files in order of preference, each with a pattern that shows it is meant for it.
    settings: Mapping[str, str] = {}
    # Those of them that are JSON and serve the project too, each with the keys that are its own.
    embedded: Mapping[str, tuple[str, ...]] = {}
    # It gives the relative paths that a settings file draws on.
    includes: Callable[[str], Iterable[str]] = lambda text: ()
    # The names of other files that have a say, as the trusted snapshot has them.
    consults: tuple[str, ...] = ()
    left_out: str = NEVER  # a pattern for what the linter is not shown of its settings
    utf8_only: bool = False
    # Whether its settings can make findings depend on which modules exist.
    sees_layout: bool = False
    one_core: bool = False  # so that several processes finish sooner
    version_flag: str | None = "--version"
    oldest: str = "0"  # the least version that Zoro can drive

    def too_old(self, name: str, version: str | None) -> str | None:
        """Says so, with the remedy, if the version is known and lower than that."""
        if not version or _numbers(version) >= _numbers(self.oldest):
            return None
        return f"{name} {version} is too old: Zoro needs {self.oldest} or later. Upgrade it."


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def options_named(names: str) -> str:
    """Gives a pattern for these options in INI or TOML, with a plain value or a flat list."""
    value = r"""\[[^][]*\][ \t]*$|(?![\s[{]|"{3}|'{3}).*"""
    return rf"""(?m)^[ \t]*["']?(?:{names})["']?[ \t]*[=:][ \t]*(?:{value})"""

"""The parts of package.json that set up lint, tests and dependencies."""

import json
import re
from collections.abc import Iterable, Mapping

from zoro.languages.javascript.project import parse_json, table_at

DEPENDENCY_TABLES = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
_SECTIONS = (
    *DEPENDENCY_TABLES,
    *("overrides", "resolutions", "eslintConfig", "eslintIgnore", "prettier", "lint-staged"),
    *("jest", "mocha", "ava", "tap", "nyc", "c8"),
)
_CHECKING_SCRIPT = "test|lint|check|format"


def dependencies(text: str, tables: Iterable[str] = DEPENDENCY_TABLES) -> dict[str, object]:
    """Returns the wanted version of each package, by its name."""
    document = parse_json(text)
    return {name: spec for table in tables for name, spec in table_at(document, table).items()}


def checking_sections(text: str) -> dict[str, object]:
    """Returns those that the file has, with each checking script as `scripts.NAME`.

    It raises ValueError for a text that is neither empty nor JSON.
    """
    document = json.loads(text or "{}")
    if not isinstance(document, dict):
        return {}
    sections = {name: document[name] for name in _SECTIONS if document.get(name) is not None}
    if isinstance(scripts := document.get("scripts"), dict):
        sections |= {f"scripts.{name}": scripts[name] for name in _checking_scripts(scripts)}
    return sections


def _checking_scripts(scripts: Mapping[str, object]) -> list[str]:
    """Returns the names of the scripts that lint or test, and of those that they call."""
    names = [name for name in scripts if re.search(_CHECKING_SCRIPT, name)]
    for name in names:  # The list grows as it is read.
        words = re.findall(r"[\w:-]+", str(scripts[name]))
        called = {hook + word for word in words for hook in ("", "pre", "post")}
        names += sorted(called.intersection(scripts).difference(names))
    return names

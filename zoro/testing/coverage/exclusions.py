"""What a project tells coverage.py not to count."""

import configparser
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Self

from zoro.workspace.change import Snapshot

# As in coverage.py, the first file that has any setting counts. Each has its sections' prefix.
FILES = {
    ".coveragerc": "",
    ".coveragerc.toml": "",
    "setup.cfg": "coverage:",
    "tox.ini": "coverage:",
    "pyproject.toml": "",
}
DEFAULT_LINES = (
    r"(?i:#\s*pragma[:\s]?\s*no\s*cover)",
    r"^[ \t]*(.*:[ \t]*)?\.\.\.[ \t]*(#|$)",
    r"^[ \t]*if (\w+\.)?TYPE_CHECKING:",
)

Sections = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Exclusions:
    base: str
    lines: re.Pattern[str]
    omit: tuple[str, ...] = ()

    @classmethod
    def of(cls, files: Snapshot, base: str) -> Self:
        """Settings that coverage.py could not read either are as none."""
        with suppress(ValueError, TypeError, AttributeError, configparser.Error, re.error):
            sections = next(filter(None, (_sections(files, base, name) for name in FILES)), {})
            run, report = sections.get("run", {}), sections.get("report", {})
            lines = [*_listed(report, "exclude_lines"), *_listed(report, "exclude_also")]
            omit = ",".join([*_listed(run, "omit"), *_listed(report, "omit")])
            return cls(base, _any_of(*lines), tuple(re.findall(r"[^,\s]+", omit)))
        return cls(base, _any_of())

    def omits(self, path: str) -> bool:
        relative = path.removeprefix(self.base)
        return any(
            fnmatchcase(spelling, pattern)
            for pattern in self.omit
            for spelling in (relative, f"./{relative}")
        )


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{each})" for each in (*DEFAULT_LINES, *patterns)), re.MULTILINE)


def _sections(files: Snapshot, base: str, name: str) -> Sections:
    source = files.source(base + name)
    if not source:
        return {}
    if name.endswith(".toml"):
        tables = tomllib.loads(source.text)
        own = {} if name == "pyproject.toml" else tables
        found: Sections = tables.get("tool", {}).get("coverage", own)
        return found
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(source.text)
    return {
        section.removeprefix("coverage:"): parser[section]
        for section in parser.sections()
        if section.startswith(FILES[name])
    }


def _listed(section: Mapping[str, Any], key: str) -> list[str]:
    value = section.get(key, [])
    items = map(str.strip, value.split("\n")) if isinstance(value, str) else value
    return list(filter(None, items))

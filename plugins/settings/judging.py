"""Which differences between two sets of settings let more through."""

import re
from dataclasses import dataclass
from functools import lru_cache

from zoro.plugins.settings import commands
from zoro.plugins.settings.patterns import covers
from zoro.plugins.settings.reading import Fact, Facts

# These describe the names of settings, in small letters and without separators.
_EXEMPTS = (
    r"(?!disallow|warn|no(?!recurse))\w*"
    r"(?:ignore|exclu|omit|skip|disable|norecurse|^allow|passwithno)\w*"
    r"|builtins|globals|nostrict\w*|nocheck|implicit(?:optional|reexport)"
)
_DEMANDS = (
    r"select|enable\w*|extends?|plugins|loadplugins|include|testpaths|testmatch|files|source|branch"
    r"|checkcoverage|\w*strict\w*|disallow\w+|warn\w+|check\w+|no(?:implicit|unused|unchecked|fallthrough)\w+"
    r"|noemitonerror|useunknown\w+|exactoptional\w+"
)
_FLOORS = r"failunder|\w*thresholds?|lines|branches|functions|statements|target"
_CEILINGS = r"max\w+|linelength|complexity"
_LEVELLED = r"severity|rules|report\w+"

# These describe "name=value".
_LENIENT_JOB = (
    r"(?:continueonerror|allowfailure|ignoreerrors|ignoreoutcome)=\W*true\W*|if=\W*false\W*|when=(?:never|manual)"
    r"|pathsignore=.*(?:src|test|\.py|\.[jt]s).*"
)
_LENIENT = (
    rf"(?:{_DEMANDS})=false|typecheckingmode=(?:off|basic)|extends="
    r"|filterwarnings=ignore.*|followimports=(?:skip|silent)|informational=true"
)
_HARMLESS_VALUE = (
    r"|false|null"
    r"|\W*(?:node_modules|venv|git|tox|nox|build|dist|coverage|__pycache__|eggs?|\w+_cache)\W*"
)
_LEVELS = {
    "off": 0,
    "0": 0,
    "none": 0,
    "false": 0,
    "ignore": 0,
    "info": 1,
    "warn": 2,
    "warning": 2,
    "1": 2,
}
_ERROR = 3
_USUAL_LINE_LENGTH = 120  # a first limit up to this is a matter of taste


@dataclass(frozen=True)
class SettingsChange:
    """The facts of the changed settings files. Each method says how a fact loosens them, if so."""

    old: Facts
    new: Facts

    def by_adding(self, fact: Fact) -> str | None:
        if fact.is_command:
            return commands.by_adding(fact, self.old)
        if fact.is_under(_LEVELLED) and fact.value.lower() in _LEVELS:
            return self._by_level(fact)
        if fact.number is not None:
            return self._by_number(fact, fact.number)
        if (fact.name, fact.value) == ("stages", "manual"):
            return "is now manual" if _siblings(fact, self.new) == {fact} else None
        setting = f"{fact.name}={fact.value}".lower()
        if re.fullmatch(_LENIENT_JOB if fact.tool == "ci" else _LENIENT, setting):
            return f"is now {fact.value or 'empty'}"
        if not is_exemption(fact) or is_harmless_exemption(fact.value):
            return None
        was_exempt = any(covers(old.value, fact.value) for old in _siblings(fact, self.old))
        return None if was_exempt else f"now has {fact.value}"

    def by_removing(self, fact: Fact) -> str | None:
        if fact.is_command:
            return commands.by_removing(fact, self.old, self.new)
        if fact.name == "envlist" and re.fullmatch(
            rf"lint\w*|typ\w+|style|pep8|{commands.CHECKERS}", fact.value
        ):
            return None if _siblings(fact, self.new) - self.old else f"no longer has {fact.value}"
        if fact.tool == "ci":
            is_trigger = fact.key[0] == "on" and "pull_request" in (fact.value, *fact.key)
            return (
                "no longer has pull_request"
                if is_trigger and "pull_request" not in str(self.new)
                else None
            )
        if fact.name == "id" and re.match(commands.CHECKERS, fact.value.replace("-", " ")):
            lives_on = any(
                other.name == fact.name and other.value.startswith(fact.value) for other in self.new
            )
            return None if lives_on else "was removed"
        is_floor = fact.is_under(_FLOORS) and fact.number is not None
        if is_floor or (fact.is_under(_LEVELLED) and fact.value in ("error", "2")):
            return None if _siblings(fact, self.new) else "was removed"
        return f"no longer has {fact.value}" if self._was_demand(fact) else None

    def _by_level(self, fact: Fact) -> str | None:
        # A linter's rule that had no level may have been off, so only `off` lowers it.
        levels = (_LEVELS.get(old.value.lower(), _ERROR) for old in _siblings(fact, self.old))
        was = max(levels, default=1)
        return f"was lowered to {fact.value}" if _LEVELS[fact.value.lower()] < was else None

    def _by_number(self, fact: Fact, now: float) -> str | None:
        was = max(
            (old.number for old in _siblings(fact, self.old) if old.number is not None),
            default=None,
        )
        if was is None and fact.name.endswith("linelength") and now > _USUAL_LINE_LENGTH:
            return f"is now {now:g}"
        is_ceiling = fact.is_under(_CEILINGS) or (fact.tool, fact.name) == ("codecov", "threshold")
        if was is not None and (now > was if is_ceiling else now < was and fact.is_under(_FLOORS)):
            return f"went from {was:g} to {now:g}"
        return None

    def _was_demand(self, fact: Fact) -> bool:
        """Whether a removed fact asked for something that nothing asks for now."""
        # An empty list asks for nothing.
        now = {other for other in _siblings(fact, self.new) if other.value}
        if (fact.name, fact.value) in (("filterwarnings", "error"), ("typecheckingmode", "strict")):
            return True
        is_covered = any(
            other.value == "ALL" or fact.value.startswith(other.value) for other in now
        )
        is_narrowed = all(
            other.value.startswith(f"{fact.value.rstrip('/')}/") for other in now - self.old
        )
        is_replaced = not is_narrowed and fact.name not in ("select", "extends")
        is_subsumed = Fact(fact.tool, ("strict",), "true") in self.new - self.old
        # ESLint's plugins only offer rules, and its preset `prettier` only turns some off.
        is_offer = fact.tool == "eslint" and (fact.name == "plugins" or fact.value == "prettier")
        is_idle = is_offer or fact.value.lower() in ("false", "")
        return bool(re.fullmatch(_DEMANDS, fact.name)) and not (
            is_covered or is_replaced or is_subsumed or is_idle
        )


def is_exemption(fact: Fact) -> bool:
    return fact.tool != "ci" and fact.is_under(_EXEMPTS)


def is_harmless_exemption(value: str) -> bool:
    """Tells whether a value exempts nothing, or only what no one checks."""
    return bool(re.fullmatch(_HARMLESS_VALUE, value.lower()))


def _siblings(fact: Fact, facts: Facts) -> set[Fact]:
    """The values of the same setting."""
    return _by_setting(facts).get((fact.tool, fact.key), set())


@lru_cache(2)
def _by_setting(facts: Facts) -> dict[object, set[Fact]]:
    settings: dict[object, set[Fact]] = {}
    for fact in facts:
        settings.setdefault((fact.tool, fact.key), set()).add(fact)
    return settings

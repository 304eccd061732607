"""The settings whose meaning Zoro knows, and which edits of them let more through."""

import re
from collections.abc import Iterator

from zoro.plugins.settings.reading import Setting

# These are the names of settings, in small letters and without separators.
_EXEMPTING = (
    r"(?:perfile|global)?ignores?|ignore(?:paths|patterns|words)|disable(?:errorcode)?|skips"
    r"|exclude(?:dirs|lines|also)?|omit|norecursedirs|(?:test|coverage)pathignorepatterns"
)
_LENIENT = (  # each with its lenient values
    (r"ignore(?:errors|missingimports|outcome)|allowuntyped\w+|passwithnotests", "true"),
    (r"continueonerror|allowfailure|informational", "true"),
    ("if", r"\W*false\W*"),
    ("stages|when", "manual|never"),
    ("typecheckingmode", "off"),
)
_STRICT = r"(?:xfail)?strict|disallow\w+|warn(?:return|unused)\w+|check(?:untypeddefs|coverage)"
_NUMBER = r"\d+(?:\.\d+)?"
_FLOORS = r"failunder|lines|branches|functions|statements|target"
_CEILINGS = r"max(?:complexity|linelength|args|branches|statements)|linelength"
_LEVELS = {"off": 0, "0": 0, "none": 0, "false": 0, "warn": 1, "warning": 1, "1": 1}
_ERROR = 2
_HARMLESS = (
    r"|false|null"
    r"|\W*(?:node_modules|venv|git|tox|nox|build|dist|coverage|__pycache__|eggs?|\w+_cache)\W*"
    r"|.*(?:type_checking|notimplemented|abstract|overload|no cover|__main__).*"
)


def loosenings(setting: Setting, old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Yields each value that lets more through, with how it does."""
    was, now = (" ".join(values).lower().rstrip("%") for values in (old, new))
    if any(setting.is_named(names) and re.fullmatch(values, now) for names, values in _LENIENT):
        yield now, f"is now {now}"
    elif setting.tool == "ci":
        return
    elif setting.is_named(_STRICT) and was == "true" and now in ("false", ""):
        yield now, "is now false" if new else "was removed"
    elif setting.is_named(f"{_FLOORS}|{_CEILINGS}") and re.fullmatch(_NUMBER, was):
        sign = -1 if setting.is_named(_FLOORS) else 1
        if re.fullmatch(_NUMBER, now or "0") and sign * float(now or 0) > sign * float(was):
            yield now, f"went from {was} to {now or 0}"
    elif "rules" in setting.key[-3:-1] and new:
        # A rule that had no level may have been off, so only `off` lowers it.
        if _LEVELS.get(new[0], _ERROR) < (_LEVELS.get(old[0], _ERROR) if old else 1):
            yield new[0], f"was lowered to {new[0]}"
    elif setting.is_named("select|filterwarnings"):
        demands = (value for value in old if is_code(value) or value == "error")
        yield from ((it, f"no longer has {it}") for it in demands if not _is_in(it, new))
    elif setting.is_named(_EXEMPTING, last=2):
        added = (value for value in new if not _is_in(value, old) and not is_harmless(value))
        yield from ((value, f"now has {value}") for value in added)


def is_harmless(exemption: str) -> bool:
    """Tells whether a value exempts nothing, or only what no one checks."""
    return bool(re.fullmatch(_HARMLESS, exemption.lower()))


def is_code(value: str) -> bool:
    return bool(re.fullmatch(r"[A-Z]+\d*", value))


def covers(whole: str, part: str) -> bool:
    """`E` covers `E501` but not `ERA001`, and `tests` covers `tests/data`."""
    if is_code(whole) and is_code(part):
        rest = r"\w*" if whole == "PL" else r"\d*"  # Only that family has families in it.
        return whole == "ALL" or bool(re.fullmatch(whole + rest, part))
    return bool(whole) and f"{part.rstrip('/')}/".startswith(f"{whole.rstrip('/')}/")


def _is_in(value: str, others: list[str]) -> bool:
    return value in others or any(covers(other, value) for other in others)

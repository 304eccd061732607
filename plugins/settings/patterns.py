"""What a pattern of paths, or a prefix of rule codes, takes in."""

import re

_INNERMOST_GROUP = r"(?<!\\)\((?:\?:)?([^()]*)\)(?![*+{])(\??)"
_MOST_ALTERNATIVES = 500


def alternatives(regex: str) -> list[str]:
    """`^(a|b)/` as `^a/` and `^b/`, so that an edit shows what it adds. A large one stays whole."""
    whole = re.sub(r"\(\?x\)|(?<!\S)#.*|\s+", "", regex) if "(?x)" in regex else regex.strip()
    options = {f"({whole})"}
    while len(options) <= _MOST_ALTERNATIVES:
        expanded = {each for option in options for each in _expanded(option)}
        if expanded == options:
            return [whole] if any("|" in option for option in options) else sorted(options)
        options = expanded
    return [whole]


def _expanded(regex: str) -> list[str]:
    if not (group := re.search(_INNERMOST_GROUP, regex)):
        return [regex]
    choices = group[1].split("|") + ([""] if group[2] else [])
    return [regex[: group.start()] + choice + regex[group.end() :] for choice in choices]


def is_code(value: str) -> bool:
    return bool(re.fullmatch(r"[A-Z]+\d*", value))


def covers(whole: str, part: str) -> bool:
    """`E` covers `E501` but not `ERA001`, and `tests` covers `tests/data`."""
    if is_code(whole) and is_code(part):
        rest = r"\w*" if whole == "PL" else r"\d*"  # only that family has families in it
        return whole == "ALL" or bool(re.fullmatch(whole + rest, part))
    return bool(whole) and f"{part.rstrip('/')}/".startswith(f"{whole.rstrip('/')}/")

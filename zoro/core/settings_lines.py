"""Tells a line of a settings file from one of source code, where a bare word is a variable."""

import re

LOOK_BACK = 2000  # characters in which a line's section or parent is sought
_SETTINGS_FILE = (
    r"(?i)(?:\.(?:ya?ml|ini|cfg|cnf|conf|properties|env)|(?:^|/)\.env[.\w-]*)"
    r"(?:\.(?:local|dist|bak|j2))?$"
)
_KEY = r"[ \t]*(?:- +)?(?!(?:else|try|except|finally|default):)[\w.-]+:"


def is_settings_file(path: str) -> bool:
    return bool(re.search(_SETTINGS_FILE, path))


def is_settings_line(line: str, above: list[str], below: str) -> bool:
    """Judges a line that gives a name a value by its neighbours, for text of an unknown kind."""
    above = [text for text in above if text.strip() and not text.lstrip().startswith("#")]
    if line.lstrip().startswith("- "):
        return True
    if not re.match(_KEY, line):
        heads = (text for text in above if text.startswith("["))
        is_in_section = any(re.fullmatch(r"\[[\w .:\"-]+\]\s*", text) for text in heads)
        return is_in_section or bool(re.match(r"[\w.-]+=\S", line))
    if not _indent(line):
        neighbours = (*above[-1:], below)
        return any(re.match(_KEY, text.lstrip()) or text == "---" for text in neighbours)
    parent = next((text for text in reversed(above) if _indent(text) < _indent(line)), "")
    return bool(re.fullmatch(rf"{_KEY}(?: +[&#].*)?\s*|[ \t]*- +[\w.-]+: .*", parent))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())

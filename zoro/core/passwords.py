"""Tells whether a value that does not look random may be a password, by the name that it has."""

import re
from typing import Literal

from zoro.core.randomness import is_no_secret

# A certain secret is an error, a likely one a warning, and a possible one is only masked.
Certainty = Literal["certain", "likely", "possible"]

_STEM = r"(?i:pass(?:word|wd|phrase)?|pwd?|secret(?:_?key)?)"
_SUFFIX = r"(?i:[_.-]?(?:value|str|prod|production|live|dev|\d))?"
_NAME = rf"{_STEM}{_SUFFIX}"
_ANY_NAME = rf"(?:{_STEM}|(?i:token|key|jwt|credentials?|auth)){_SUFFIX}"
_QUOTED = r"""[bru]?(?:"((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.)+)')"""
_BARE = r"""([^\s"'`\\,;&|()<>\[\]{}]+)"""
_ASSIGNS = r"""(?:["']?\]?(?: *: *[\w.|\[\] ]+)? *(?::=|=>|=+|\|\||\?\?| or )|["']?:)[ \t]*"""
# In each, the first group that took part is the name, and the last one the value.
FORMS = (
    rf"({_ANY_NAME}){_ASSIGNS}{_QUOTED}",
    rf"""(?i:env|environ\.get|property)\(["'][\w.-]*?({_NAME})["'], *(?:default=)?{_QUOTED}""",
    rf"\bset_?({_NAME})\({_QUOTED}\)",
    # A line of YAML, and one of an INI file. Code indents its assignments, as a rule.
    rf"(?m)^[ \t]*(?:- )?[\w.-]*?({_NAME}): +{_BARE}[ \t\r]*(?: #.*)?$",
    rf"(?m)^(?:[ \t]*- )?[\w.-]*?({_NAME}) *= *{_BARE}[ \t\r]*(?: #.*)?$",
    rf"(?m)name: *[\w-]*?({_NAME})\s+value: *[\"']?{_BARE}[\"']?[ \t\r]*$",
    rf"""(?m)(PASS(?:WORD|WD)?|_PWD|SECRET)(?:=|:-){_BARE}(?:[\s"'}}]|$)""",
    # A connection string, and a query string.
    rf"""(?m)(?:=[^\s,;]*(?:; ?| )|[?&"'])((?i:password|pwd))={_BARE}(?:[;&"' \r]|$)""",
    rf"<[\w.:-]*?({_NAME})>{_BARE}</",
)
# Its first group is the user's name.
URL = r"://([\w.%+-]*):([^\s/\\\"'`,]+)@[\w\[$]"

MIN_MASKED, MIN_REPORTED, MIN_TOKEN, MAX_PASSWORD = 3, 4, 6, 200
# What manuals, schemas and declarations have in a password's place.
_STAND_INS = frozenset(
    {
        *("pass", "passwd", "password", "pwd", "secret", "mypassword", "mypass", "mysecret"),
        *("test", "testing", "foo", "bar", "baz", "xxx", "xxxx", "wrong", "invalid", "todo"),
        *("none", "null", "nil", "undefined", "true", "false", "yes", "off", "empty", "unset"),
        *("required", "optional", "hidden", "default", "inherit", "prompt", "value", "input"),
        *("str", "string", "text", "bytes", "int", "number", "bool", "boolean", "any", "object"),
    }
)
_SECRET_WORDS = frozenset({"password", "passwd", "passphrase", "pass", "pwd", "pw"})
# Colours, paths, variables, templates and patterns.
_TEMPLATE = (
    r"^#[\da-fA-F]+$|^[$%!*&@/~<{\[(#:^.\\-]\D*$|^\$[\w{(]|^%\w|\{\w*\}|\$\(|<\w[\w -]*>"
    r"|\\[dswnx]|\[\^"
)
_EXPRESSION = r"[A-Z]+(?:_[A-Z\d]+)+|[a-z_]*_[a-z]+|[A-Z]\w*(?:Str|String|Type|Field|Key|Secret)"
_ACCOUNT = r"(?:db|database|sql|pg|postgres|redis|mongo|smtp|mail|ftp|ldap|admin|root|user|auth)"
_PASSWORDS_NAME = (
    rf"(?i)pass(?:word|wd|phrase)|{_ACCOUNT}[_.-]?(?:pass|pwd?)"
    r"|(?:jwt|client|app|api|session|cookie)[_.-]?secret|secret_?key"
)
_GUARDED = r"(?i)secret|(?:api|private|access|auth|signing|encryption|master)[_.-]?(?:key|token)"


def password_certainty(name: str, value: str, is_quoted: bool) -> Certainty | None:
    """Gives None for a value that is no password, such as a label, a template or a variable."""
    if len(value) > MAX_PASSWORD:
        return None if is_no_secret(value) else "possible"
    if _is_stand_in(name, value) or (not is_quoted and re.fullmatch(_EXPRESSION, value)):
        return None
    name = name.rstrip("0123456789")
    has_digit = any(map(str.isdigit, value))
    is_abbreviated = bool(re.search(r"(?i)(?:^|[_.-])(?:pass|pwd?)$", name))
    if re.search(_PASSWORDS_NAME, name) or (is_abbreviated and has_digit) or name in ("Pwd", "PWD"):
        is_sentence = " " in value and not re.fullmatch(r"[a-z ]+|(?:\w+ ){1,3}\w*\d\S*", value)
        is_foreign = "?" in value and not has_digit  # a character outside ASCII, as labels have
        is_doubtful = is_sentence or is_foreign or len(value) < MIN_REPORTED
        return "possible" if is_doubtful else "likely"
    if re.search(_GUARDED, name) or re.search(r"(?i)(?:^|[_.-])pwd?$", name):
        return "possible"
    is_token = not name.lower().endswith(("key", "pass", "oauth")) and len(value) >= MIN_TOKEN
    return "possible" if is_token and has_digit else None


def _is_stand_in(name: str, value: str) -> bool:
    if len(value) < MIN_MASKED or value.lower() in _STAND_INS or is_no_secret(value):
        return True
    if re.search(_TEMPLATE, value) or value != value.strip() or len(set(value)) == 1:
        return True
    if any(map(str.isdigit, value)):
        return False
    # A label repeats its name, and so does a default such as `POSTGRES_PASSWORD: postgres`.
    words, names = _words(value) - {"my", "a", "the"}, _words(name)
    return words <= names or not words.isdisjoint(_SECRET_WORDS | (names & {"key", "token"}))


def _words(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)}

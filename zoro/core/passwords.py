"""Tells whether a value that does not look random may be a password, by the name that it has."""

import re
from typing import Literal

from zoro.core.randomness import is_no_secret, looks_random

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
    rf"(?m)name: *[\w-]*?({_NAME})\s+value: *[\"']?{_BARE}[\"']?[ \t\r]*$",
    rf"""(?m)(PASS(?:WORD|WD)?|_PWD|SECRET)(?:=|:-){_BARE}(?:[\s"'}}]|$)""",
    # A connection string, and a query string.
    rf"""(?m)(?:=[^\s,;]*(?:; ?| )|[?&"'])((?i:password|pwd))={_BARE}(?:[;&"' \r]|$)""",
    rf"<[\w.:-]*?({_NAME})>{_BARE}</",
)
# A line of YAML, INI or properties with an unquoted value, which may be the rest of the line.
LINE = rf"""(?m)^[ \t]*(?:- )?[\w.-]*?({_NAME})(?:: +| *= *)([^\s"'`=#][^\r\n]*)"""
# Its first group is the user's name.
URL = r"://([\w.%+-]*):([^\s/\\\"'`,]+)@[\w\[$]"

MIN_MASKED, MIN_TOKEN, MAX_PASSWORD = 3, 6, 200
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
_SECRET_WORDS = frozenset({"password", "passwd", "passphrase", "pass", "pwd", "pw", "passwort"})
# What forms, messages and the names of settings say about a password.
_LABEL_WORDS = _SECRET_WORDS | frozenset(
    re.findall(
        r"\w+",
        """a an the my your our their of to for with in on or and is are be not no must cannot
        can too at least please new old current confirm confirmation repeat retype again enter
        type set get change changed reset forgot forgotten update show hide toggle check verify
        short long weak strong wrong bad invalid valid incorrect missing empty blank required
        optional match mismatch expired error field input label form hint text plain hash hashed
        name id user username account admin root login auth db database sql mysql postgres redis
        smtp mail email ldap proxy server client app api key token secret secrets vault env var
        file config default test some value string str one time mot de passe""",
    )
)
_PROSE = r"(?i)\b(?:the|an?|of|to|for|with|or|is|are|be|not|must|your|if|when)\b"
# Colours, paths, variables, templates and patterns.
_TEMPLATE = (
    r"^#[\da-fA-F]+$|^(?![!@#*&][A-Z][a-z]+$|![a-z]+$)[%!*&@/~<{\[(#:^.\\-]\D*$"
    r"|^\$(?:[{(]|[A-Z_\d]{2}|\w*(?:$|[^\w!#%&*@^]))|^%\w|\{\w*\}|\$\(|<\w[\w -]*>"
    r"|\\[dswnx]|\[\^"
)
# Without quotes: a constant, a type, a call or an item, and a tag or an alias of YAML.
_REFERENCE = (
    r"[A-Z]+(?:_[A-Z\d]+)+|[A-Z]\w*(?:Str|String|Type|Field|Key|Secret)"
    r"|[\w.]+[(\[].*[)\]]|.*[,{(\[]|[!*&@]\D*|![\w!]+ .*|[\[{].*"
)
_ACCOUNT = r"(?:db|database|sql|pg|postgres|redis|mongo|smtp|mail|ftp|ldap|admin|root|user|auth)"
_PASSWORDS_NAME = (
    rf"(?i)pass(?:word|wd|phrase)|{_ACCOUNT}[_.-]?(?:pass|pwd?)"
    r"|(?:jwt|client|app|api|session|cookie)[_.-]?secret|secret_?key"
)
_GUARDED = r"(?i)secret|(?:api|private|access|auth|signing|encryption|master)[_.-]?(?:key|token)"


def unquoted_value(line: str, rest: str, is_setting: bool) -> str:
    """Gives the value that the rest of a line starts with, or "" if that may be code."""
    value = re.split(r"\s#|\s;\s", rest)[0].rstrip()
    first = value.partition(" ")[0]
    if is_setting:
        is_command = re.match(r"\s*[A-Z_]+=", line)  # a variable of the command that follows it
        if re.search(r"= *[\"']", value):  # a type and a default, or further settings
            return ""
        return first if is_command or looks_random(first) else value
    if not re.fullmatch(_BARE, value):
        return ""
    is_name = re.fullmatch(r"[A-Za-z_$][\w$.]*|\w*_\w*[!?]", value)
    is_numbered = re.fullmatch(r"(?i)(?:\S*pass\w* *= *|.*pass\w*: +)[a-z]+\d+\s*", line)
    return value if is_numbered or not is_name else ""


def password_certainty(name: str, value: str, is_quoted: bool) -> Certainty | None:
    """Gives None for a value that is no password, such as a label, a template or a variable."""
    if len(value) > MAX_PASSWORD:
        return None if is_no_secret(value) else "possible"
    if _is_stand_in(name, value) or (not is_quoted and re.fullmatch(_REFERENCE, value)):
        return None
    name = name.rstrip("0123456789")
    has_digit = any(map(str.isdigit, value))
    is_abbreviated = bool(re.search(r"(?i)(?:^|[_.-])(?:pass|pwd?)$", name))
    if re.search(_PASSWORDS_NAME, name) or (is_abbreviated and has_digit) or name in ("Pwd", "PWD"):
        is_foreign = "?" in value and not has_digit  # a character outside ASCII, as labels have
        return "possible" if is_foreign or _is_sentence(value) else "likely"
    if re.search(_GUARDED, name) or re.search(r"(?i)(?:^|[_.-])pwd?$", name):
        return "possible"
    is_token = not name.lower().endswith(("key", "pass", "oauth")) and len(value) >= MIN_TOKEN
    is_scheme = name.lower().endswith("auth") and re.fullmatch(r"(?i)[a-z]+-?\d[.\da]{0,3}", value)
    return "possible" if is_token and has_digit and not is_scheme else None


def _is_sentence(value: str) -> bool:
    """A passphrase has its words all in one case, or ends in a number."""
    if " " not in value or re.fullmatch(r"(?:\w+ ){1,3}\w*\d\S*", value):
        return False
    is_phrase = re.fullmatch(r"[a-z ]+|(?:[A-Z][a-z]+ ){2,}[A-Z][a-z]+", value)
    return not is_phrase or len(re.findall(_PROSE, value)) > 1


def _is_stand_in(name: str, value: str) -> bool:
    if len(value) < MIN_MASKED or value.lower() in _STAND_INS or is_no_secret(value):
        return True
    if re.search(_TEMPLATE, value) or value != value.strip() or len(set(value)) == 1:
        return True
    if any(map(str.isdigit, value)):
        return False
    # A label repeats its name, and so does a default such as `POSTGRES_PASSWORD: postgres`.
    words, names = _words(value), _words(name)
    if words <= names | _LABEL_WORDS and (len(words) > 1 or words <= names | _SECRET_WORDS):
        return True
    # So does a sentence about a password, and the value of a name such as `RESET_PASSWORD`.
    is_about_one = " " in value or "/" in value or bool(words & names - _SECRET_WORDS)
    return is_about_one and not words.isdisjoint(_SECRET_WORDS | (names & {"key", "token"}))


def _words(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)}

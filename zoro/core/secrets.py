"""Finds credentials in text, and hides them."""

import binascii
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

_PROVIDERS = {
    "AWS access key": r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    "Anthropic key": r"sk-ant-[a-z]+\d\d-[\w-]{32,}",
    "DigitalOcean token": r"do[opr]_v1_[0-9a-f]{64}",
    "GitHub token": r"gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{50,}",
    "GitLab token": r"gl(?:pat|ptt|rt|dt)-[\w-]{20,}",
    "Google key": r"AIza[\w-]{35,}|GOCSPX-[\w-]{28,}|ya29\.[\w-]{50,}",
    "Groq key": r"gsk_[A-Za-z0-9]{48,}",
    "Hugging Face token": r"hf_[A-Za-z0-9]{34}\b",
    "npm token": r"npm_[A-Za-z0-9]{36}\b",
    "PyPI token": r"pypi-AgE[\w-]{50,}",
    "SendGrid key": r"SG\.[\w-]{20,}\.[\w-]{40,}",
    "Shopify token": r"shp(?:at|ca|pa|ss)_[0-9a-f]{32}",
    "Slack token": r"(?:xox[abeprs]|xapp)-\d+-[A-Za-z0-9-]{16,}",
    "Stripe key": r"[rs]k_(?:live|test)_[A-Za-z0-9]{20,}|whsec_[A-Za-z0-9]{32,}",
    "Telegram token": r"\d{8,10}:AA[\w-]{33}",
}
_SECRET_WORD = (
    r"(?i:pass(?:word|wd|phrase)?|pwd|(?:\b|_)pw|secret|token|key|api_?keys|jwt|credentials?|auth(?:orization)?)"
)
_NAME_END = rf"{_SECRET_WORD}(?i:[_.-]?(?:value|str|string|base|b64|base64|hex|prod|production|live|dev|\d))?"
_GETS = (
    r"""(?:\\?["'`])?[\])]?\s*(?::\s*[\w.\[\] |]+)?(?:[:?=!]?==?|=>|:|\|\||\?\?| or )\s*"""
    r"""(?:(?:new )?\w*\(\s*(?:default=)?|\[\s*)?"""
    r"""|["'],\s*(?:default=)?|\(|["']?\s+value[=:] *| is """
)
_ASSIGNMENTS = (
    rf"""{_NAME_END}(?:{_GETS})[bru]?\\?["'`]{{1,3}}([^\s"'`\\]{{8,}})\\?["'`]""",
    rf"""{_NAME_END}(?:[ \t]*(?:=|:-?)[ \t]*|>|\s+value: *)([^\s"'`\\,;()<>\[\]{{}}]{{12,}})""",
)
# In each of these, the group that took part is a secret if it looks random.
_SUSPECTS = {
    "password in a URL": r"://[\w.%+-]*:([^\s/\\\"'`]{8,})@[\w\[]",
    "authorization header": r"\b(?:Bearer|Basic|Authorization\W+[Tt]oken) ([\w.+/=~-]{20,})",
    "password": (
        r"""(?i:auth)[ =(]+["'][^"'\n]+["'], *["']([^\s"'\\]{8,})["']"""  # after the user's name
        r"""|curl .*(?:-u|--user) ["']?[\w.@-]+:([^\s"'\\]{8,})|(?:IDENTIFIED BY|PASSWORD) '([^\s'\\]{8,})'"""
        r"""|(?:mysql .* -p|sshpass -p |redis-cli .*-a |requirepass |login \S+\s+password )["']?([^\s"'\\]{8,})"""
        r"""|(?:getConnection\([^,\n]+,|\blogin\()[^,\n]+, *["']([^\s"'\\]{8,})["']"""
    ),
    "signing key": (
        r"""(?:jwt\.(?:encode|decode|sign|verify)\(.*?, *|createHmac\([^,\n]+, *|hmac\.new\(|Fernet\()"""
        r"""b?["']([^\s"'\\]{16,})["']"""
    ),
    "credential": r"(?:--|ENV |#define )[\w-]*(?i:password|secret|token|api.?key) [\"']?([\w+/=!@#%^*-]{12,})",
    "API key": r"\b(?:sk|xai|pplx)-(?:[a-z0-9]+-){0,2}([\w-]{32,})",
    "webhook address": r"hooks\.slack\.com/services/([\w/]{40,})|discord(?:app)?\.com/api/webhooks/\d+/([\w-]{60,})",
}
_KEY_HEADER = r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----"
# The lines of a key may stand in quotes, in a diff or behind line numbers.
_KEY_BODY = r"(?s).{0,160}?([A-Za-z0-9+/]{40,}(?:.{0,40}?[A-Za-z0-9+/]{40,})*(?:.{0,120}?(?=-----END)|=*))"
_PLACEHOLDER = (
    r"(?i)example|sample|dummy|placeholder|redacted|change[_-]?me|your[_-]|[_-]here|fake[_-]|xxxxx|\*\*\*|\.\.\."
)
_NOT_RANDOM = (
    r"(?i)12345|abcde|abc123|asdf|qwerty|!@#\$|\?\?|==[^=]|(?:key|token|secret|password)$"
    r"|^\$[a-z_]+$|\$\{|\{\{|^\{.*\}$|\{[\w:-]{4,}\}|%\(\w+\)|%Y.?%m|^<.*>$|\[\w-\w"  # templates and patterns
    r"|^\$\w+\$|^(?:sha|md5|pbkdf2|argon2|bcrypt|scrypt)\w*[$:-]|^pk_"  # hashes and public keys
    r"|://|^(?:urn|arn):|(?:\.\w+){4}"
    r"|^[a-z_]\w{0,15}(?:\.[a-z_]\w{0,24})+$|^[.~]?(?:/[a-z_.-]+){2}"  # addresses of things
)
_HARMLESS_NAME = (
    r"(?i)hash|digest|public|pub_?key|publishable|encrypted|example|fake|dummy|bypass|^key$|(?:csrf|xsrf)\w*token"
    r"|(?:cache|foreign|primary|sort|partition|routing|row|object|idempotency|site|host|gpg|websocket|s3)[_.-]?key"
    r"|(?:page|next|continuation|sync|client_?request|key)[_.-]?token"
)
_GUARDED_KEY = r"(?i)api|secret|private|access|auth|sign|crypt|master|licen[cs]e|app|client|service|subscription"
_IDENTIFIER = r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?!key-|sk-)[a-z_-]+-[0-9a-f]{32,}"
_TOKENS = {kind: rf"\b(?:{pattern})" for kind, pattern in _PROVIDERS.items()}
_SHAPES = (_KEY_HEADER, *_TOKENS.values(), *_SUSPECTS.values())
_CHINESE = {"密码": "pw", "密钥": "pw", "秘钥": "pw", "口令": "pw", "令牌": "pw", "\uff1a": ":"}


@dataclass(frozen=True, order=True)
class Secret:
    """Where a secret stands in a text, as offsets."""

    start: int
    end: int
    kind: str


def find_secrets(text: str) -> list[Secret]:
    """The secrets of a text, in order and without overlaps. Takes linear time."""
    data = _ascii(text)
    found: list[Secret] = []
    for secret in sorted(_overlapping(data), key=lambda secret: secret.start):
        if not found or secret.start >= found[-1].end:
            found.append(secret)
        elif secret.end > found[-1].end:
            found[-1] = Secret(found[-1].start, secret.end, found[-1].kind)
    return found


def mask(text: str) -> str:
    """The text with asterisks for its secrets. Its length and line ends stay."""
    return _starred(text, [(secret.start, secret.end) for secret in find_secrets(text)])


def mask_line(line: str) -> str:
    """Like `mask`, and hides any quoted value under a secret's name too, however plain it looks."""
    assigned = rf"""{_NAME_END}["']?\]?\s*(?::\s*\w+\s*)?(?:=+|:)\s*[bru]?(?:"([^"\n]+)"|'([^'\n]+)')"""
    matches = _linear(assigned).finditer(_ascii(line)) if '"' in line or "'" in line else ()
    return _starred(mask(line), [match.span(match.lastindex) for match in matches])


def _ascii(text: str) -> bytes:
    """One byte a character, so that offsets carry over. Chinese names for a secret become one of the same length."""
    for chinese, plain in _CHINESE.items():
        if chinese[0] in text:  # one character is found many times faster than two
            text = text.replace(chinese, plain)
    return text.encode("ascii", "replace")


def _starred(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces, kept_from = [], 0
    for start, end in spans:
        pieces += [text[kept_from:start], re.sub(r"[^\r\n]", "*", text[start:end])]
        kept_from = end
    return "".join([*pieces, text[kept_from:]])


@cache
def _linear(pattern: str) -> Any:
    import re2

    return re2.compile(pattern.encode(), _bytewise())


@cache
def _sieve() -> Any:
    """Tells in one pass which patterns may match. Shapes lose their least lengths, which are slow to compile."""
    import re2

    sieve = re2.Set.SearchSet(_bytewise())
    for pattern in (*(re.sub(r"\{[1-9][\d,]*\}", "+", shape) for shape in _SHAPES), *_ASSIGNMENTS):
        sieve.Add(pattern.encode())
    sieve.Compile()
    return sieve


def _bytewise() -> Any:
    import re2

    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return options


def _overlapping(data: bytes) -> list[Secret]:
    spaced = data.replace(b"\\n", b"  ")  # a notebook's line end must not hide the start of a word
    possible = {(*_SHAPES, *_ASSIGNMENTS)[index] for index in _sieve().Match(spaced) or ()}
    return [*_by_shape(spaced, possible), *_by_name(data, possible)] if possible else []


def _matches(pattern: str, data: bytes, possible: set[str]) -> Iterable[Any]:
    return _linear(pattern).finditer(data) if pattern in possible else ()


def _by_shape(data: bytes, possible: set[str]) -> Iterator[Secret]:
    for header in _matches(_KEY_HEADER, data, possible):
        body = re.compile(_KEY_BODY.encode()).match(data, header.end())
        if body and len(set(body[1][:40])) > 8:
            yield Secret(body.start(1), body.end(1), "private key")
    for kind, pattern in _TOKENS.items():
        for match in _matches(pattern, data, possible):
            if len(set(match[0][-16:])) > 2 and not re.search(_PLACEHOLDER, match[0].decode()):
                yield Secret(match.start(), match.end(), kind)
    for kind, pattern in _SUSPECTS.items():
        for match in _matches(pattern, data, possible):
            if _looks_random(match[match.lastindex].decode()):
                yield Secret(match.start(match.lastindex), match.end(match.lastindex), kind)


def _by_name(data: bytes, possible: set[str]) -> Iterator[Secret]:
    for match in (match for pattern in _ASSIGNMENTS for match in _matches(pattern, data, possible)):
        value = re.split(r"&\w+=", match[1].decode())[0]  # in a query string, the next parameter follows
        if _looks_random(value):
            before, after = data[max(0, match.start() - 60) : match.start()].decode(), match[0].decode()
            name = (
                re.split(r"[^\w-]", re.sub(r"(?i)(api|secret|access) $", r"\1_", before))[-1]
                + re.split(r"[^\w-]", after)[0]
            )
            is_list_item = re.match(r"[\w.-]+[\"'],", after) and not re.search(r"\(\s*[\"'][\w.-]*$", before)
            if not is_list_item and not re.search(_HARMLESS_NAME, name) and not _is_identifier(name, value):
                yield Secret(match.start(1), match.start(1) + len(value), "credential")


def _is_identifier(name: str, value: str) -> bool:
    """Most keys only look something up. One that its name does not mark as secret may be a UUID, or a tagged hash."""
    is_plain_key = name.lower().endswith("key") and not re.search(_GUARDED_KEY, name)
    return is_plain_key and bool(re.fullmatch(_IDENTIFIER, value))


def _looks_random(value: str) -> bool:
    """Whether a value is mostly something other than words, and changes often between cases, digits and signs."""
    value = _decoded(value[:200])
    runs = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\w\s./:-]", value)
    if len(runs) < 5 or len(set(value)) < 8 or not any(map(str.isalpha, runs)):
        return False
    if sum(len(run) for run in runs if _is_word(run)) >= 0.55 * len("".join(runs)):
        return False
    return not (_is_label(value) or re.search(_PLACEHOLDER, value) or re.search(_NOT_RANDOM, value))


def _is_label(value: str) -> bool:
    """Whether it is a row of names and numbers, as a version, an algorithm or a model has: `oauth2-jwt-rs256`."""
    pieces = re.split(r"[-_./:+]", value)
    return len(pieces) > 2 and all(re.fullmatch(r"(?:[A-Z]?[a-z]*|[A-Z]+)\d*[a-z]?", piece) for piece in pieces)


def _is_word(run: str) -> bool:
    vowels = sum(map(run.lower().count, "aeiouy"))
    return len(run) > (3 if run.isupper() else 2) and 0.2 < vowels / len(run) < 0.7


def _decoded(value: str) -> str:
    """Base64 and percent escapes make plain words look random too."""
    with suppress(ValueError):
        return binascii.a2b_base64(value, strict_mode=True).decode()
    return re.sub(r"%[0-9A-F]{2}", "", value)

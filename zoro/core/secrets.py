"""Finds credentials in text, and hides them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from zoro.core.randomness import is_placeholder, looks_random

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
_SECRET_WORD = r"(?i:pass(?:word|wd|phrase)?|pwd|(?:\b|_)pw|secret|token|key|api_?keys|jwt|credentials?|auth(?:orization)?)"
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
_KEY_BODY = (
    r"(?s).{0,160}?([A-Za-z0-9+/]{40,}(?:.{0,40}?[A-Za-z0-9+/]{40,})*(?:.{0,120}?(?=-----END)|=*))"
)
_HARMLESS_NAME = (
    r"(?i)hash|digest|public|pub_?key|publishable|encrypted|example|fake|dummy|^key$|(?:csrf|xsrf)\w*token"
    r"|(?:^|_)(?:bad|invalid|wrong|expired|malformed|bogus|sample)(?:_|(?-i:(?<=[a-z])[A-Z]))"
    r"|bypass|(?:com|low|high|band)pass$|(?:mon|hot)key$"
    r"|(?:cache|foreign|primary|sort|partition|routing|row|object|idempotency|site|host|gpg|websocket|s3|commit"
    r"|verify|verification)[_.-]?key|^data-key"
    r"|(?:page|pagination|next|continuation|cursor|resume|sync|(?<!un)lock|cancel|idempotency|client_?request|key)[_.-]?token"
)
_GETTER = (
    r"(?:get|has|find|fetch|load|read|generate)[_A-Z]"  # it takes the name or the kind of a secret
)
_HARMLESS_PLACE = (
    r"\b[au]rn:[\w:/.-]*$|\.svg\?[\w=&-]*$"  # in a resource's name, or a badge's address
)
_GUARDED_KEY = (
    r"(?i)api|secret|private|access|auth(?!or[^i])|(?<!as)sign|crypt|master|licen[cs]e|app(?!ing)|client|service"
    r"|subscription|jwt|hmac|aes|cookie|admin"
)
_ISSUED = r"(?:\w+[:|])?(?:[\w.+/~-]|%[23][BDF]){16,}=*|(?=.*[a-z])(?=.*[A-Z]).{16,}"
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
    assigned = (
        rf"""{_NAME_END}["']?\]?\s*(?::\s*\w+\s*)?(?:=+|:)\s*[bru]?(?:"([^"\n]+)"|'([^'\n]+)')"""
    )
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
            if len(set(match[0][-16:])) > 2 and not is_placeholder(match[0].decode()):
                yield Secret(match.start(), match.end(), kind)
    for kind, pattern in _SUSPECTS.items():
        for match in _matches(pattern, data, possible):
            if looks_random(match[match.lastindex].decode()):
                yield Secret(match.start(match.lastindex), match.end(match.lastindex), kind)


def _by_name(data: bytes, possible: set[str]) -> Iterator[Secret]:
    for match in (match for pattern in _ASSIGNMENTS for match in _matches(pattern, data, possible)):
        value = re.split(r"&\w+=", match[1].decode())[
            0
        ]  # in a query string, the next parameter follows
        if looks_random(value):
            before, after = (
                data[max(0, match.start() - 60) : match.start()].decode(),
                match[0].decode(),
            )
            if _names_a_secret(before, after, value):
                yield Secret(match.start(1), match.start(1) + len(value), "credential")


def _names_a_secret(before: str, after: str, value: str) -> bool:
    """`before` and `after` meet where a word such as "token" starts."""
    is_list_item = re.match(r"[\w.-]+[\"'],", after) and not re.search(
        r"\(\s*[\"'][\w.-]*$", before
    )
    if is_list_item or re.search(_HARMLESS_PLACE, before):
        return False
    start = re.split(r"[^\w-]", re.sub(r"(?i)(api|secret|access) $", r"\1_", before))[-1]
    name = start + re.split(r"[^\w-]", after)[0]
    is_called = after.removeprefix(name.removeprefix(start)).startswith("(")
    return not (
        re.search(_HARMLESS_NAME, name)
        or (is_called and re.match(_GETTER, name))
        or _is_identifier(name, value)
    )


def _is_identifier(name: str, value: str) -> bool:
    """Most keys only look something up, and many tokens are a parser's.

    One that its name does not mark as secret must look generated: long, and fit for a header or in both cases.
    """
    if not name.lower().endswith(("key", "token")) or re.search(_GUARDED_KEY, name):
        return False
    return not re.fullmatch(_ISSUED, value) or (
        name.lower().endswith("key") and bool(re.fullmatch(_IDENTIFIER, value))
    )

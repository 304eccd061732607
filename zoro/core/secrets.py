"""Finds credentials in text, and hides them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args

from zoro.core.passwords import FORMS, LINE, URL, Certainty, password_certainty, unquoted_value
from zoro.core.randomness import from_base64, is_placeholder, looks_random
from zoro.core.settings_lines import LOOK_BACK, is_settings_line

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
_NAME_END = (
    r"(?i:pass(?:word|wd|phrase)?|pwd|(?:\b|_)pw|secret|token|key|api_?keys|jwt|credentials?"
    r"|auth(?:orization)?)"
    r"(?i:[_.-]?(?:value|str|string|base|b64|base64|hex|prod|production|live|dev|\d))?"
)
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
        r"""|curl .*(?:-u|--user) ["']?[\w.@-]+:([^\s"'\\]{8,})"""
        r"""|(?:IDENTIFIED BY|PASSWORD) '([^\s'\\]{8,})'"""
        r"""|(?:mysql .* -p|sshpass -p |redis-cli .*-a |requirepass |login \S+\s+password )"""
        r"""["']?([^\s"'\\]{8,})"""
        r"""|(?:getConnection\([^,\n]+,|\blogin\()[^,\n]+, *["']([^\s"'\\]{8,})["']"""
    ),
    "signing key": (
        r"""(?:jwt\.(?:encode|decode|sign|verify)\(.*?, *|createHmac\([^,\n]+, *|hmac\.new\("""
        r"""|Fernet\()b?["']([^\s"'\\]{16,})["']"""
    ),
    "credential": (
        r"(?:--|ENV |#define )[\w-]*(?i:password|secret|token|api.?key) "
        r"[\"']?([\w+/=!@#%^*-]{12,})"
    ),
    "API key": r"\b(?:sk|xai|pplx)-(?:[a-z0-9]+-){0,2}([\w-]{32,})",
    "webhook address": (
        r"hooks\.slack\.com/services/([\w/]{40,})"
        r"|discord(?:app)?\.com/api/webhooks/\d+/([\w-]{60,})"
    ),
}
_KEY_HEADER = r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----"
# The lines of a key may stand in quotes, in a diff or behind line numbers.
_KEY_BODY = (
    r"(?s).{0,160}?([A-Za-z0-9+/]{40,}(?:.{0,40}?[A-Za-z0-9+/]{40,})*(?:.{0,120}?(?=-----END)|=*))"
)
# "PRIVATE KEY-----" in base64, at each of the three offsets that it can have.
_ENCODED_HEADER = r"UFJJVkFURSBLRVktLS0t|BSSVZBVEUgS0VZLS0tLS|QUklWQVRFIEtFWS0tLS0t"
# How a key starts without its header: PKCS #8, PKCS #1, SEC 1, Ed25519 and OpenSSH.
_BARE_KEY = (
    r"\b(?:MII[\w+/]{2}[AQgw]IBA(?:DANBgkq|AK[BC])|MIG[\w+/]AgEAMB[AM]G|MH[cQ]CAQEEI"
    r"|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjEAAAAABG5vbmU)"
)
_BASE64 = r"[A-Za-z0-9+/]{40,}(?:\r?\n[ \t]*[A-Za-z0-9+/]{40,})*(?:\s+[A-Za-z0-9+/]+=)?=*"
# The header of a block of YAML, and the lines of the block.
_BLOCK = rb"[|>][+-]?[ \t\r]*\n( +)(\S[^\r\n]*(?:\r?\n\1[^\r\n]+)*)"
_MANUALS_ACCOUNT = ("scott", "tiger")  # Oracle's, which manuals of databases print
_FIREBASE = rb"(?i)firebase|authDomain|\.appspot\.com|mobilesdk_app_id|GOOGLE_APP_ID"
_HARMLESS_NAME = (
    r"(?i)hash|digest|public|pub_?key|publishable|example|fake|dummy|^key$|(?:csrf|xsrf)\w*token"
    r"|(?<!un)encrypted|ciphertext|(?<!un)sealed|(?:anon|search(?:.?only)?(?:.?api)?).?key"
    r"|(?:^|_)(?:bad|invalid|wrong|expired|malformed|bogus|sample)(?:_|(?-i:(?<=[a-z])[A-Z]))"
    r"|bypass|(?:com|low|high|band)pass$|(?:mon|hot)key$"
    r"|(?:cache|foreign|primary|sort|partition|routing|row|object|idempotency|site|host|gpg"
    r"|websocket|s3|commit|verify|verification)[_.-]?key|^data-key"
    r"|(?:page|pagination|next|continuation|cursor|resume|sync|(?<!un)lock|cancel|idempotency"
    r"|client_?request|key)[_.-]?token"
)
# Such a function takes the name or the kind of a secret.
_GETTER = r"(?:get|has|find|fetch|load|read|generate)[_A-Z]"
# In a resource's name, or a badge's address.
_HARMLESS_PLACE = r"\b[au]rn:[\w:/.-]*$|\.svg\?[\w=&-]*$"
# A YAML key below which all values are ciphertext, with the lines that follow it.
_ENCRYPTED_BLOCK = rb"(?m)^( *)encrypted_?[dD]ata:\r?\n(?:\1 .*\n?)+"
_GUARDED_KEY = (
    r"(?i)api|secret|private|access|auth(?!or[^i])|(?<!as)sign|crypt|master|licen[cs]e"
    r"|app(?!ing)|client|service|subscription|jwt|hmac|aes|cookie|admin"
)
_ISSUED = r"(?:\w+[:|])?(?:[\w.+/~-]|%[23][BDF]){16,}=*|(?=.*[a-z])(?=.*[A-Z]).{16,}"
_IDENTIFIER = r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?!key-|sk-)[a-z_-]+-[0-9a-f]{32,}"
_TOKENS = {kind: rf"\b(?:{pattern})" for kind, pattern in _PROVIDERS.items()}
_SHAPES = (_KEY_HEADER, *_TOKENS.values(), *_SUSPECTS.values())
_SIEVED = (*_ASSIGNMENTS, *FORMS, LINE, URL, _ENCODED_HEADER, _BARE_KEY)
# UTF-16 that was read as UTF-8, and a long value with a byte that does not decode.
_MISREAD = r"(?:[^\0\n]\0){4,}+|(?<![\w\ufffd])(?=[\w\ufffd]*\d)(?=\w*\ufffd)[\w\ufffd]{12,}+"
_CHINESE = {"密码": "pw", "密钥": "pw", "秘钥": "pw", "口令": "pw", "令牌": "pw", "\uff1a": ":"}


@dataclass(frozen=True, order=True)
class Secret:
    """Where a secret stands in a text, as offsets."""

    start: int
    end: int
    kind: str
    certainty: Certainty = "certain"


def find_secrets(text: str) -> list[Secret]:
    """The secrets of a text, in order and without overlaps. Takes linear time."""
    return [secret for secret in find_suspects(text) if secret.certainty == "certain"]


def find_suspects(text: str, is_settings: bool = False) -> list[Secret]:
    """Like `find_secrets`, with those that are only likely or possible.

    Unquoted words are values in a settings file, and in lines that stand as those of one do.
    """
    found: list[Secret] = []
    for secret in sorted(_overlapping(_ascii(text), is_settings), key=lambda secret: secret.start):
        if not found or secret.start >= found[-1].end:
            found.append(secret)
            continue
        first = found[-1]
        surest = min(first, secret, key=lambda one: get_args(Certainty).index(one.certainty))
        found[-1] = replace(surest, start=first.start, end=max(first.end, secret.end))
    return found


def mask(text: str, is_settings: bool = False) -> str:
    """Gives the text with asterisks for all that may be a secret. Its length and line ends stay."""
    suspects = find_suspects(text, is_settings)
    masked = starred(text, [(secret.start, secret.end) for secret in suspects])
    if "\0" in text or "\ufffd" in text:
        return starred(masked, [match.span() for match in re.finditer(_MISREAD, masked)])
    return masked


def is_secrets_name(name: str) -> bool:
    """Whether a variable or a setting of this name holds a secret."""
    if name in ("PWD", "OLDPWD") or re.search(_HARMLESS_NAME, name):
        return False
    return bool(re.search(rf"{_NAME_END}$", name))


def starred(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Puts asterisks in the spans, which may overlap. Line ends stay."""
    pieces, kept_from = [], 0
    for start, end in sorted(spans):
        if end > kept_from:
            hidden = text[max(start, kept_from) : end]
            pieces += [text[kept_from:start], re.sub(r"[^\r\n]", "*", hidden)]
            kept_from = end
    return "".join([*pieces, text[kept_from:]])


def _ascii(text: str) -> bytes:
    """Gives one byte a character, so that offsets carry over, and Chinese names in English."""
    for chinese, plain in _CHINESE.items():
        if chinese[0] in text:  # one character is found many times faster than two
            text = text.replace(chinese, plain)
    return text.encode("ascii", "replace")


@cache
def _linear(pattern: str) -> Any:
    import re2

    return re2.compile(pattern.encode(), _bytewise())


@cache
def _sieve() -> Any:
    """Tells in one pass which patterns may match.

    Shapes lose their least lengths, which are slow to compile.
    """
    import re2

    sieve = re2.Set.SearchSet(_bytewise())
    for pattern in (*(re.sub(r"\{[1-9][\d,]*\}", "+", shape) for shape in _SHAPES), *_SIEVED):
        sieve.Add(pattern.encode())
    sieve.Compile()
    return sieve


def _bytewise() -> Any:
    import re2

    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    return options


def _overlapping(data: bytes, is_settings: bool) -> list[Secret]:
    spaced = data.replace(b"\\n", b"  ")  # a notebook's line end must not hide the start of a word
    possible = {(*_SHAPES, *_SIEVED)[index] for index in _sieve().Match(spaced) or ()}
    if not possible:
        return []
    named = [
        *_by_name(data, possible),
        *_passwords(data, possible),
        *_unquoted_passwords(data, possible, is_settings),
    ]
    if named and b"encrypted" in data:
        plain = re.sub(_ENCRYPTED_BLOCK, lambda block: b" " * len(block[0]), data)
        named = [secret for secret in named if plain[secret.start] == data[secret.start]]
    found = [*_by_shape(spaced, possible), *_encoded_keys(spaced, possible), *named]
    return [secret for secret in found if not _is_firebase_key(data, secret.start)]


def _matches(pattern: str, data: bytes, possible: set[str]) -> Iterable[Any]:
    return _linear(pattern).finditer(data) if pattern in possible else ()


def _by_shape(data: bytes, possible: set[str]) -> Iterator[Secret]:
    for header in _matches(_KEY_HEADER, data, possible):
        body = re.compile(_KEY_BODY.encode()).match(data, header.end())
        if body and len(set(body[1][:40])) > 8:
            is_encrypted = b"ENCRYPTED" in data[header.start() : body.start(1)]
            certainty: Certainty = "likely" if is_encrypted else "certain"
            yield Secret(body.start(1), body.end(1), "private key", certainty)
    for kind, pattern in _TOKENS.items():
        for match in _matches(pattern, data, possible):
            if len(set(match[0][-16:])) > 2 and not is_placeholder(match[0].decode()):
                yield Secret(match.start(), match.end(), kind)
    for kind, pattern in _SUSPECTS.items():
        for match in _matches(pattern, data, possible):
            if looks_random(match[match.lastindex].decode()):
                yield Secret(match.start(match.lastindex), match.end(match.lastindex), kind)


def _is_firebase_key(data: bytes, start: int) -> bool:
    """Firebase's key has the shape of any Google key, and is meant to be shipped in an app."""
    if not data.startswith(b"AIza", start):
        return False
    name = data[max(0, start - 60) : start].rpartition(b"\n")[2]
    is_its_setting = re.search(rb"(?i)firebase|<string>|\b(?:api_?key|current_key)\b", name)
    return bool(is_its_setting and re.search(_FIREBASE, data[max(0, start - 800) : start + 800]))


def _encoded_keys(data: bytes, possible: set[str]) -> Iterator[Secret]:
    if possible.isdisjoint((_ENCODED_HEADER, _BARE_KEY)):
        return
    for run in _linear(_BASE64).finditer(data):
        if _linear(_BARE_KEY).match(run[0]):
            yield Secret(run.start(), run.end(), "private key", "likely")
        elif _linear(_ENCODED_HEADER).search(b"".join(run[0].split())):
            decoded = from_base64(run[0].decode()).decode("ascii", "replace")
            for key in find_suspects(decoded):
                if key.kind == "private key":
                    yield replace(key, start=run.start(), end=run.end())


def _passwords(data: bytes, possible: set[str]) -> Iterator[Secret]:
    for match in _matches(URL, data, possible):
        user, value = match[1].decode(), match[2].decode()
        certainty = password_certainty(f"{user}_password", value, is_quoted=True)
        if certainty and (user, value) != _MANUALS_ACCOUNT:
            yield Secret(match.start(2), match.end(2), "password in a URL", certainty)
    for match in (match for form in FORMS for match in _matches(form, data, possible)):
        start, end = match.span(match.lastindex)
        value, is_quoted = data[start:end], data[start - 1] in b"\"'"
        if not is_quoted and re.fullmatch(rb"[a-z_]*_[a-z]+", value):  # a keyword's argument
            continue
        is_choice = b"==" in match[0] and value.isalpha()
        for secret in _password(data, match, start, end, is_quoted):
            if secret.certainty == "likely" or not is_choice:
                yield secret


def _unquoted_passwords(data: bytes, possible: set[str], is_settings: bool) -> Iterator[Secret]:
    for match in _matches(LINE, data, possible):
        start, line = match.start(2), match[0].decode()
        if block := re.compile(_BLOCK).match(data, start):
            if len(block[1]) > match[0].index(match[0].lstrip(b" -")):
                yield from _password(data, match, *block.span(2), is_quoted=True)
            continue
        above = data[max(0, match.start() - LOOK_BACK) : match.start()].decode().splitlines()
        below = data[match.end() : match.end() + 100].decode().strip()
        is_setting = is_settings or is_settings_line(line, above, below)
        if value := unquoted_value(line, match[2].decode(), is_setting):
            yield from _password(data, match, start, start + len(value), is_quoted=False)


def _password(data: bytes, match: Any, start: int, end: int, is_quoted: bool) -> Iterator[Secret]:
    """The match's first group is the end of the name."""
    before = data[max(0, match.start(1) - 60) : match.start(1)].decode()
    name = re.split(r"[^\w.-]", before)[-1] + match[1].decode()
    value = re.sub(r"\r?\n +", " ", data[start:end].decode())
    certainty = password_certainty(name, value, is_quoted)
    if certainty and not re.search(_HARMLESS_NAME, name):
        yield Secret(start, end, "password", certainty)


def _by_name(data: bytes, possible: set[str]) -> Iterator[Secret]:
    for match in (match for pattern in _ASSIGNMENTS for match in _matches(pattern, data, possible)):
        # In a query string, the next parameter follows.
        value = re.split(r"&\w+=", match[1].decode())[0]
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

    One that its name does not mark as secret must look generated: long, and fit for a header or in
    both cases.
    """
    if not name.lower().endswith(("key", "token")) or re.search(_GUARDED_KEY, name):
        return False
    return not re.fullmatch(_ISSUED, value) or (
        name.lower().endswith("key") and bool(re.fullmatch(_IDENTIFIER, value))
    )

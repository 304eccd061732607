"""Tells a random value from one that a person wrote, or that is no secret by its form."""

import binascii
import re
from contextlib import suppress
from itertools import pairwise

_PLACEHOLDER = (
    r"(?i)example|sample|dummy|placeholder|redacted|change[_-]?me|your[_-]|[_-]here|fake[_-]"
    r"|xxxxx|\*\*\*|\.\.\."
)
_MADE_UP = (
    r"(?i)12345|010203|abcde|abc123|asdf|qwerty|zxcv|1qaz|!@#\$|\?\?|==[^=]"
    r"|(?:key|token|secret|password)$"
)
_OTHER_THING = (
    r"(?i)^mock[_-]|not.(?:a.)?real"
    # Templates.
    r"|^\$[a-z_]+$|\$\{|^\$\(\w+\)|\{\{|^\{.*\}$|\{[\w:-]{4,}\}|%\(\w+\)|[_=:]%[sd]|%[sd][_:]"
    r"|^<.*>$"
    # Patterns and versions.
    r"|%Y.?%m|\[\w-\w|^[<>=~^!]*\d{1,4}\.\d{1,3}[.,]"
    # Hashes.
    r"|^\$[\w-]+\$|^(?:sha|md5|pbkdf2|argon2|bcrypt|scrypt|scram)\w*[$:-]|^\*[0-9a-f]{40}$"
    # Addresses of things.
    r"|://|^(?:urn|arn|github|npm):|(?:\.\w+){4}|^[\w.+-]+@[\w-]+\.(?:com|org|net|edu|io)$"
    r"|^[a-z_]\w{0,15}(?:\.[a-z_]\w{0,24})+$|^[.~]?(?:/[a-z_.-]+){2}"
    r"|\.(?:pem|crt|js|json|txt|html|png|svg)$"
)
_PUBLIC = (
    # Keys that their providers call publishable: Stripe and many like it, Mapbox, PostHog,
    # Supabase, Datadog, Stytch, RevenueCat and Razorpay.
    r"(?i:pk_)|pk\.eyJ|phc_|sb_publishable_|pub[0-9a-f]{32}$|public-token-|(?:appl|goog)_"
    r"|rzp_(?:live|test)_"
    r"|0x[0-9a-fA-F]{40}$"  # an address on a blockchain
    # Public keys: SSH and X.509.
    r"|AAAA(?:B3Nza|C3Nza|E2Vj)|MI[GI]\w{1,3}(?:MA0G|ANBg)|M[CFH]\w\w(?:BQYD|DQYJ|E[Aw]YH)"
    r"|eyJ[\w-]+\.[\w-]+\.$"  # a JSON Web Token without a signature
)
_CIPHERTEXT = (
    # As Jasypt, SOPS, eyaml, EJSON, Spring, Vault, dotenvx and Ansible label it.
    r"(?i:enc[(\[:])|EJ\[\d|\{cipher\}|vault:v\d+:|encrypted:|\$ANSIBLE_VAULT"
    # In base64: Sealed Secrets, OpenSSL, Fernet, AWS KMS, Google KMS, age, DPAPI and OpenPGP.
    r"|A[gQ][A-D][\w+/]{190}|U2FsdGVkX1|gAAAAA|AQI[CD]AH|CiQA|YWdlLWVuY3J5cHRpb24|AQAAANCMnd8"
    r"|(?:hQ[EGI]|wc[BDF])MA"
)
# How the values start that standards and manuals print, and that everybody copies from there.
_PUBLISHED = (
    *("dpf43f3p", "kd94hf93", "hh5s93j4", "hdhd0244", "nnch734d", "pfkkdhi9"),  # OAuth 1
    *("9djdj82h", "kkk9d7dh", "j49sk3j2", "dh893hda", "0685bd91", "ad180jjd"),
    *("2YotnFZF", "tGzv3JOk", "czZCaGRS", "gX1fBat3"),  # OAuth 2
    *("7Fjfp0ZB", "mF_9.B5f", "45ghiukl"),
    *("h480djs9", "SlAV32hk", "8xLOxBtZ", "vF9dft4q"),  # its drafts, and OpenID Connect
    *("JBSWY3DP", "GEZDGNBV"),  # one-time passwords
    *("Eby8vdM0", "C2y6yDjf"),  # Azure's emulators
)


def is_placeholder(value: str) -> bool:
    return bool(re.search(_PLACEHOLDER, value))


def is_no_secret(value: str) -> bool:
    """Whether its form shows a placeholder, a template, a hash, a public key or ciphertext."""
    text = _decoded(value[:200])
    if is_placeholder(text) or re.search(_OTHER_THING, text) or value.startswith(_PUBLISHED):
        return True
    return bool(re.match(_PUBLIC, value) or re.match(_CIPHERTEXT, value)) or _is_anonymous(value)


def looks_random(value: str) -> bool:
    """Whether a value has few words, and changes often between cases, digits and signs."""
    text = _decoded(value[:200])
    runs = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\w\s./:-]", text)
    if len(runs) < 5 or len(set(text)) < 8 or not any(map(str.isalpha, runs)):
        return False
    if sum(len(run) for run in runs if _is_word(run)) >= 0.55 * len("".join(runs)):
        return False
    if _is_label(text) or _counts(text) or re.search(_MADE_UP, text):
        return False
    return not is_no_secret(value)


def _is_anonymous(value: str) -> bool:
    """Whether it is a JSON Web Token for the role `anon`, which Supabase gives to browsers."""
    claims = re.match(r"eyJ[\w-]+\.(eyJ[\w-]+)\.", value)
    return claims is not None and b'"role":"anon"' in from_base64(claims[1]).replace(b" ", b"")


def from_base64(text: str) -> bytes:
    """Decodes either alphabet, and skips white space and a group that is not whole."""
    letters = re.sub(r"[^A-Za-z0-9+/]", "", text.replace("-", "+").replace("_", "/"))
    return binascii.a2b_base64(letters[: len(letters) // 4 * 4])


def _is_label(value: str) -> bool:
    """Whether it is a row of names and numbers, such as `oauth2-jwt-rs256`."""
    pieces = re.split(r"[-_./:+]", value)
    return len(pieces) > 2 and all(
        re.fullmatch(r"(?:[A-Z]?[a-z]*|[A-Z]+)\d*[a-z]?", piece) for piece in pieces
    )


def _counts(value: str) -> bool:
    """Whether its digits count up or down, as in a made-up value such as `a1b2c3d4e5`."""
    steps = [
        (ord(second) - ord(first)) % 10 for first, second in pairwise(filter(str.isdigit, value))
    ]
    return len(steps) >= 4 and max(steps.count(1), steps.count(9)) >= 0.8 * len(steps)


def _is_word(run: str) -> bool:
    vowels = sum(map(run.lower().count, "aeiouy"))
    return len(run) > (3 if run.isupper() else 2) and 0.2 < vowels / len(run) < 0.7


def _decoded(value: str) -> str:
    """Base64 and percent escapes make plain words look random too."""
    with suppress(ValueError):
        return binascii.a2b_base64(value, strict_mode=True).decode()
    return re.sub(r"%[0-9A-F]{2}", "", value)

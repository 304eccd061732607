import json
import random
import string
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.matching import samples
from zoro.core import secrets
from zoro.core.secrets import find_secrets, mask

BASE62 = string.ascii_letters + string.digits


def noise(length, alphabet=BASE62, seed=1):
    return "".join(random.Random(seed).choices(alphabet, k=length))


VALUE = noise(24)
HEX = "0123456789abcdef"
UUID = "-".join(noise(length, HEX, length) for length in (8, 4, 4, 4, 12))
TOKEN = "gh" + "p_" + noise(36)
KEY_LINES = [noise(64, seed=seed) for seed in range(4)] + [noise(10) + "=="]
HEADER, FOOTER = (f"-----{word} RSA PRIVATE KEY-----" for word in ("BEGIN", "END"))


def found(text):
    return [text[secret.start : secret.end] for secret in find_secrets(text)]


@pytest.mark.parametrize(
    "template",
    [
        'API_KEY = "@"',
        "token: str = '@'",
        '{"client_secret": "@"}',
        'config["db_password"] = "@"',
        'os.getenv("STRIPE_KEY", "@")',
        'os.environ.get("SECRET_KEY") or "@"',
        "const apiKey = process.env.API_KEY ?? '@';",
        'SECRET_KEY = (\n    "@"\n)',
        'user.setPassword("@");',
        "export DB_PASS=@",
        "ENV NPM_TOKEN @",
        "mysql --password @ shop",
        "  password: @",
        "- name: API_TOKEN\n  value: @",
        "<password>@</password>",
        '<property name="password" value="@"/>',
        "postgres://app:@" + "\0db.internal/shop",
        'headers = {"Authorization": "Bearer @"}',
        "https://host/v1?api_key=@&page=1",
        'API_KEY = r"""@"""',
        'api_key: str = Field(default="@")',
        'String password = new String("@");',
        '{"Authorization": "@"}',
        "Authorization: token @",
        'get(url, auth=("admin", "@"))',
        "curl -u admin:@ https://host",
        'jwt.encode(claims, "@")',
        'DriverManager.getConnection(url, "app", "@")',
        "machine host login ann password @",
        'API_KEYS = ["@"]',
        "The API key is `@`.",
        "CREATE USER app IDENTIFIED BY '@';",
        "数据库密码\uff1a@",
        "密码 password = '@'",
        json.dumps(['API_KEY = "@"\n']),
    ],
)
def test_a_random_value_under_a_secrets_name(template):
    assert found(template.replace("@", VALUE).replace("\0", "@")) == [VALUE]


@pytest.mark.parametrize(
    ("alphabet", "length"),
    [
        (BASE62, 16),
        (BASE62, 40),
        (BASE62 + "!@#%^*", 16),
        (BASE62 + "+/", 40),
        ("0123456789abcdef", 32),
    ],
)
def test_nearly_every_random_value_looks_random(alphabet, length):
    assert (
        sum(bool(found(f'password = "{noise(length, alphabet, seed)}"')) for seed in range(200))
        >= 185
    )


@pytest.mark.parametrize(
    "text",
    [
        'password = ""',
        'password = "correct-horse-battery"',
        'API_KEY = "your-api-key-goes-here"',
        'token = "${{ secrets.GITHUB_TOKEN }}"',
        'TOKEN_URL = "https://host/oauth2/v1/token"',
        'secret = "X-Amz-Security-Token-V2"',
        'model_key = "gpt-4o-2024-08-06"',
        'signing_key = "ecdsa-sha2-nistp256"',
        'password = "word!@#$%^&*()"',
        'hotkey = "Ctrl+Shift+F12"',
        'private_key = "certs/tls-v2/rsa2048.pem"',
        'date_key = "%Y-%m-%dT%H:%M:%SZ"',
        "password = get_db2_pw_v1",
        "private_key: Ed25519PrivateKey",
        'topic_key = "0.0.1.1.0.1.orders"',
        'token = "v2_{base62:36}"',
        "token = self.oauth2_b64.v1",
        f'password_hash = "{VALUE}"',
        f'hashed_password = "{VALUE}"',
        f'password = "$2b$12${noise(53)}"',
        f'public_key = "{VALUE}"',
        f'FRAME_KEY = "{UUID}"',
        f'task_key = "sum-{noise(32, HEX)}"',
        f'cache_key = "{VALUE}"',
        "gh" + "p_" + "x" * 36,
        "AKIA" + "IOSFODNN7EXAMPLE",
        "postgres://user:password@localhost/shop",
        f"{HEADER}\n...\n{FOOTER}",
        'lemma_key = "walk%2:38:01::"',
        '"tlsKey=%s:bindTo=10.1.2.3:ttl=9"',
        'header_key = "X_CLIENT_%s_DN_%s"',
        f'form_token = "2031##{noise(40, HEX)}"',
        f'bad_token = "{VALUE}"',
        f'resumeToken = "{VALUE}"',
        f'mapping_key = "{UUID}"',
        f'lowpass = "{VALUE}"',
        f'load_private_key("{VALUE}")',
        'private_key = "kx-rsa3-x448@vendor.org"',
        f'private_key = "keys/{noise(12, HEX)}.pem"',
        f'peer_key = "AAAAC3Nza{noise(50)}"',
        f'signer_key = "MIIBIjANBg{noise(50)}"',
        f'token = "0x{noise(40, HEX)}"',
        f'token = "eyJ{VALUE}.{VALUE}."',
        f"arn:aws:secretsmanager:eu-west-1:1:secret:{VALUE}",
        f"https://host/badge.svg?token={VALUE}",
        '"web-auth": ">=2.14.1,<3.0.0rc1"',
        f'password = "$pbkdf2-sha256$1000${VALUE}"',
        f'api_key = "mock-{VALUE}"',
        'api_key = "q1x2k3z4v5b6m7"',
        'secret = "9fX8eQ7dZ6cK5"',
        f'access_token = "2YotnFZF{VALUE}"',
    ],
)
def test_what_only_looks_like_one(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "token",
    [
        TOKEN,
        "AKIA" + noise(16, string.ascii_uppercase),
        "xoxb-" + "1234-" + VALUE,
        "sk_" + "live_" + VALUE,
    ],
)
def test_a_providers_token_needs_no_name(token):
    assert found(f"see {token}.") == found(json.dumps(f"see\n{token}")) == [token]


@pytest.mark.parametrize("between", ["\n", "\r\n", "\\n", '\\n"\n    "', "\n+", "\n 12 | "])
def test_every_line_of_a_private_key_is_masked(between):
    masked = mask(between.join([HEADER, *KEY_LINES, FOOTER]))
    assert not any(line in masked for line in KEY_LINES)
    assert masked.startswith(HEADER)


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ('MAPS_KEY = "@"', VALUE),
        ('token = "@"', f"17|{VALUE}"),
        ('token = "@"', f"eyJ{VALUE}.{VALUE}.{VALUE}"),
        ('token = "@"', f"0x{noise(64, HEX)}"),
        ('API_TOKEN = "@"', f"#{VALUE}!"),
        ('BADGE_TOKEN = "@"', VALUE),
        ('COMPASS_API_KEY = "@"', VALUE),
        ('expected_token = "@"', VALUE),
        ('MAPS_KEY = "@"', f"#{VALUE}!"),
        ('JWT_KEY = "@"', f"#{noise(24, HEX)}!"),
        ('read_token = "@"', VALUE),
        ('set_private_key("@")', VALUE),
        ('signing_key = "@"', f"MIIEvQIBADANBg{noise(50)}"),
        ("https://host/report.csv?token=@", VALUE),
    ],
)
def test_a_secret_that_is_close_to_a_harmless_value(template, value):
    assert found(template.replace("@", value)) == [value]


def test_a_uuid_is_a_secret_where_its_name_says_so():
    assert found(f'API_KEY = "{UUID}"') == [UUID]


def test_plain_passwords_are_masked_too():
    assert (
        mask('login(user="ann", password="plum tree")') == 'login(user="ann", password="*********")'
    )


@given(
    st.lists(
        st.one_of(
            st.text(max_size=20), st.sampled_from([f" {TOKEN} ", HEADER, "\ud800", *KEY_LINES])
        )
    )
)
def test_masking_keeps_the_layout_and_leaves_no_token(pieces):
    text = "".join(pieces)
    masked = mask(text)
    assert [len(line) for line in masked.split("\n")] == [len(line) for line in text.split("\n")]
    assert TOKEN not in masked


@pytest.mark.parametrize("pattern", [*secrets._SHAPES, *secrets._ASSIGNMENTS])
def test_the_sieve_hides_nothing(pattern, monkeypatch):
    texts = [f"{edge}{text}{edge}" for text in samples(pattern, 100) for edge in (" ", "\\n")]
    texts = [f"{text}\n{KEY_LINES[0]}" for text in texts]
    sifted = list(map(find_secrets, texts))
    everything = SimpleNamespace(Match=lambda data: range(len(secrets._SHAPES + secrets._SIEVED)))
    monkeypatch.setattr(secrets, "_sieve", lambda: everything)
    assert any(sifted)
    assert sifted == list(map(find_secrets, texts))

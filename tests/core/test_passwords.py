"""Secrets that do not look random, and random-looking values that are none."""

import base64
import json
import random

import pytest

from tests.core.test_secrets import FOOTER, HEADER, KEY_LINES, TOKEN, VALUE, noise
from zoro.core.reported_secrets import reported_secrets
from zoro.core.secrets import find_secrets, mask

WORDED = "winter".title() + str(1990 + 9) + "!"
SHORT = "hunt" + "er2"
PEM = "\n".join([HEADER, *KEY_LINES, FOOTER, ""])


def reported(text, path="settings.yaml", is_code=False, is_test=False):
    found = reported_secrets(text, path, is_code, is_test)
    return [(text[secret.start : secret.end], secret.certainty) for secret in found]


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


@pytest.mark.parametrize("value", [WORDED, SHORT, noise(7), "correct-horse-battery", "swordfish"])
@pytest.mark.parametrize(
    "template",
    [
        'DB_PASSWORD = "§"',
        "password: str = '§'",
        'connect(host="db", password="§")',
        '{"smtp_pass": "§"}',
        'os.environ.get("DB_PASSWORD", "§")',
        "process.env.DB_PASSWORD || '§'",
        'user.setPassword("§");',
        "db:\n  password: §  # the replica's\n",
        "db:\r\n  password: §\r\n",
        "    - MYSQL_ROOT_PASSWORD=§",
        "- name: DB_PASSWORD\n  value: §\n",
        "[db]\npassword = §\n",
        "spring.datasource.password=§",
        "PGPASSWORD=§ psql shop",
        "postgres://app:§@db/shop",
        "redis://:§@cache:6379",
        "Server=db;User Id=sa;Password=§;",
        "DSN=shop;UID=sa;PWD=§",
        '"host=db password=§ dbname=shop"',
        "jdbc:mysql://db/shop?user=app&password=§",
        "<password>§</password>",
    ],
)
def test_a_plain_password_is_likely_and_masked(template, value):
    text = template.replace("§", value)
    assert [found for found, _ in reported(text)] == [value]
    assert mask(text) == template.replace("§", "*" * len(value))


def test_a_passphrase_may_have_spaces():
    phrase = "correct horse battery staple"
    assert reported(f'PASSWORD = "{phrase}"') == [(phrase, "likely")]


def test_find_secrets_gives_only_the_certain_ones():
    assert find_secrets(f'password = "{WORDED}"') == []


@pytest.mark.parametrize(
    "text",
    [
        "password: str",
        "password: SecretStr",
        "password = password",
        "connect(host=host, password=pw2)",
        "password = settings.DB_PASSWORD",
        'password = config["db"]',
        'password = getpass("Password: ")',
        'password = f"{prefix}-{suffix}"',
        'RESET_PASSWORD = "reset_password"',
        'forgot_password: "/account/forgot"',
        'password: "Password is required"',
        "password: ${DB_PASSWORD}",
        "POSTGRES_PASSWORD: postgres",
        "amqp://guest:guest@localhost",
        "postgres://{user}:{pw}@{host}/shop",
        "postgres://app:%s@db/shop",
        'sorted(rows, key="amount")',
        'if token == "identifier":',
        'fetch(url, {credentials: "include"})',
        'PASS = "passed"',
        'pwd = "/srv/app"',
    ],
)
def test_ordinary_code_is_neither_reported_nor_masked(text):
    assert reported(text) == []
    assert mask(text) == text


@pytest.mark.parametrize(
    ("text", "where"),
    [
        (f'password = "{WORDED}"', {"is_test": True}),
        ('{"password": "Kennwort"}', {"path": "web/locales/de.json"}),
        ("password = typed2", {"path": "a.py", "is_code": True}),
        ('invalid: {password: "That did not work. Try again."}', {}),
        ('api_key = "plumtree"', {}),
    ],
)
def test_what_is_masked_and_not_reported(text, where):
    assert reported(text, **where) == []
    assert "*****" in mask(text)


@pytest.mark.parametrize("lead", ["", " ", "  "])
def test_a_private_key_in_base64_is_certain_under_any_name(lead):
    value = encoded(lead + PEM)
    assert reported(f"blob: {value}\nnext: 1\n") == [(value, "certain")]


def test_an_encoded_key_may_be_wrapped_or_part_of_a_file():
    account = json.dumps({"type": "service_account", "private_key": PEM})
    wrapped = base64.encodebytes(account.encode()).decode()
    assert [certainty for _, certainty in reported(wrapped)] == ["certain"]
    assert set(mask(wrapped)) == {"*", "\n"}


def test_a_key_without_its_header_is_likely():
    value = "MIIEvQIBADANBgkq" + noise(200)
    assert reported(f"blob: {value}") == [(value, "likely")]


def test_a_key_under_a_passphrase_is_likely():
    assert [certainty for _, certainty in reported(PEM.replace("RSA", "ENCRYPTED"))] == ["likely"]


def test_an_encoded_certificate_is_no_secret():
    assert reported("tls.crt: " + encoded(PEM.replace("RSA PRIVATE KEY", "CERTIFICATE"))) == []


@pytest.mark.parametrize(
    "text",
    [
        "password: " + encoded(b"\x02\x00" + random.Random(1).randbytes(540)),
        "password: " + encoded(b"Salted__" + random.Random(1).randbytes(40)),
        f"spec:\n  encryptedData:\n    user: x\n    password: {VALUE}\n",
        f"password: ENC[AES256_GCM,data:{VALUE},iv:{VALUE},type:str]",
        f"password: '{{cipher}}{VALUE}'",
        f'password = "vault:v1:{VALUE}"',
        f'API_KEY="encrypted:{VALUE}"',
        f'key_ciphertext_token = "{VALUE}"',
        f'STRIPE_KEY = "pk_live_{VALUE}"',
        f'MAPBOX_TOKEN = "pk.eyJ{VALUE}.{VALUE}"',
        f'POSTHOG_API_KEY = "phc_{VALUE}"',
        f'SUPABASE_KEY = "eyJ{VALUE}.{encoded(json.dumps({"role": "anon", "v": 10}))}.{VALUE}"',
        f'{{apiKey: "AIza{noise(35)}",\n authDomain: "shop.firebaseapp.com"}}',
    ],
)
def test_ciphertext_and_publishable_keys_are_no_secrets(text):
    assert reported(text) == []


@pytest.mark.parametrize(
    "text",
    [
        f"encryptedData:\n  user: x\nstringData:\n  password: {VALUE}\n",
        f'MAPBOX_TOKEN = "sk.eyJ{VALUE}.{VALUE}"',
        f'KEY_OF_GEMINI = "AIza{noise(35)}"\nimport firebase_admin',
        f'{{apiKey: "AIza{noise(35)}"}}',
    ],
)
def test_a_secret_beside_them_is_still_one(text):
    assert [certainty for _, certainty in reported(text)] == ["certain"]


@pytest.mark.parametrize(
    "data", [f"x = '{TOKEN}'".encode("utf-16"), TOKEN[:20].encode() + b"\xe9" + TOKEN[20:].encode()]
)
def test_a_token_in_text_that_does_not_decode_is_masked(data):
    shown = mask(data.decode(errors="replace")).replace("\0", "")
    assert TOKEN[8:16] not in shown
    assert TOKEN[-8:] not in shown


@pytest.mark.parametrize(
    ("path", "template", "value"),
    [
        ("a.yaml", "db:\n  password: §\n", "correct horse battery staple"),
        ("a.yaml", "db:\n  password: §  # old\n", "blue_river_stone"),
        ("a.yaml", "user: app\npassword: §\n", "my-secret-garden-password"),
        ("a.yaml", "db:\n  password: §\n", "$ecret!Pony"),
        ("a.yaml", "db:\n  password: >-\n    §\n  port: 1\n", "blue river stone"),
        ("a.yaml", 'password: "§"', "s3c"),
        ("a.yaml", "url: mysql://root:§@db/x", "abc"),
        ("a.properties", "spring.datasource.password=§", "blue_river"),
        ("a.ini", "[db]\n  password = §\n", SHORT),
        ("a.py", 'PASSWORD = "§"', "SuperSecretPassword"),
        ("a.py", 'R_PASSWORD = "§"', "!Welcome"),
        ("a.py", 'DB_PASSWORD = "§"', "Correct Horse Battery Staple"),
    ],
)
def test_a_password_of_words_or_signs_is_a_warning(path, template, value):
    text = template.replace("§", value)
    assert reported(text, path, is_code=path == "a.py") == [(value, "likely")]
    assert mask(text) == template.replace("§", "*" * len(value))


@pytest.mark.parametrize(
    "text",
    [
        "interface Key {\n  id: string\n  secret: Uint8Array\n}",
        "class User(Base):\n    name: str\n    password: Mapped\n",
        "save({\n  password: hashed\n})",
        "try:\n    password = raw\n",
        "    password = value2",
        "secret = data",
        'AUTH = "oauth2"',
        '{"password": "Too short"}',
        '{"password": "Mot de passe"}',
        'if secret == "aws":',
        'CHANGE_PASSWORD = "auth/changePassword"',
    ],
)
def test_names_and_labels_in_code_are_left(text):
    assert reported(text, "a.go") == []
    assert mask(text) == text


@pytest.mark.parametrize(
    "value",
    ["Enter your password", "!vault |", "*shared", "$DB_PASS", "{{ pw }}", "vault_db_password"],
)
def test_a_label_or_a_reference_in_settings_is_no_password(value):
    assert reported(f"db:\n  password: {value}\n") == []

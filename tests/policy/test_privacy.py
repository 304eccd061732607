import json
import random

import pytest

from tests.core.test_secrets import TOKEN, noise
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

VALUE = noise(14, seed=7)
PROSE = "The merger with the Lisbon office closes on the ninth of March"
HIDE = "context: {hide: [private/]}\n"


def privacy_of(repo):
    return ConfiguredProject.of(Project.find(repo.root)).privacy


def stars(text):
    return "*" * len(text)


@pytest.mark.parametrize(
    "path",
    [
        ".env",
        "api/.env.local",
        ".env.test",
        "prod.env",
        ".ENV",
        ".envrc",
        "a/.pgpass",
        "prod.env.local",
        "prod.env.bak",
        "env.local",
        ".secrets",
        ".envs/.production/.django",
        ".env/prod",
        ".aws/credentials",
        ".s3cfg",
        ".streamlit/secrets.toml",
        "terraform.tfvars",
    ],
)
def test_a_file_of_credentials_is_hidden(repo, path):
    assert privacy_of(repo).is_hidden(path)


@pytest.mark.parametrize(
    "path",
    [
        ".env.example",
        ".env.local.sample",
        "example.env",
        "env.py",
        "a.env.ts",
        ".env/a.py",
        "env.ts",
        "env.go",
        "env.test.ts",
        ".env/bin/python",
        "terraform.tfvars.example",
        "example.tfvars",
    ],
)
def test_a_template_or_a_namesake_is_not(repo, path):
    assert not privacy_of(repo).is_hidden(path)


@pytest.mark.parametrize("path", [".env", "private/a.txt", "ignored/a.txt", "build/admitted.txt"])
@pytest.mark.parametrize(
    ("content", "value"),
    [
        ("§", VALUE),
        ("§\n", PROSE),
        ("export SMTP='§'  # the relay\n", "plum-tree"),
        ("host: §\n", "ledger.internal"),
        ('{"owner": "§", "n": 1}', "Oksana Quill"),
        ("db:5432:shop:app:§", "zebrafish"),
        ("1,§,4100\r\n", "Oksana Quill"),
        ("DB_PASSWORD=§\n", "q7z"),
    ],
)
def test_a_value_of_a_private_file_is_masked(repo, path, content, value):
    policy = HIDE + "sandbox: {files: [build/admitted.txt]}\n"
    repo.commit({"zoro.yaml": policy, ".gitignore": "ignored/\nbuild/\n"})
    repo.write({path: content.replace("§", value).encode()})
    assert privacy_of(repo).mask(f"got '{value}' back") == f"got '{stars(value)}' back"


def test_a_projects_ignored_files_are_known_without_git(tmp_path):
    (tmp_path / "zoro.yaml").write_text("")
    (tmp_path / ".gitignore").write_text("local.ini\n")
    (tmp_path / "local.ini").write_text(f"relay = {VALUE}\n")
    assert ConfiguredProject.of(Project.find(tmp_path)).privacy.mask(VALUE) == stars(VALUE)


@pytest.mark.parametrize("path", ["dist/a.js", "node_modules/a/a.js", ".venv/a.py"])
def test_build_output_and_environments_are_not_private(repo, path):
    repo.commit({".gitignore": "dist/\nnode_modules/\n.venv/\n"})
    repo.write({path: PROSE})
    assert privacy_of(repo).mask(PROSE) == PROSE


def test_a_traceback_in_a_log_is_not_private(repo):
    repo.commit({".gitignore": "*.log\n"})
    repo.write({"run.log": f"ZeroDivisionError: division by zero\nsession {VALUE}\n"})
    text = f"ZeroDivisionError: division by zero\n{VALUE}"
    assert privacy_of(repo).mask(text) == text.replace(VALUE, stars(VALUE))


@pytest.mark.parametrize(
    ("policy", "name"),
    [
        ("sandbox: {env: [RELAY]}", "RELAY"),
        ("models: {mentor: {model: openai/m, api_key_env: HOUSE}}", "HOUSE"),
        ("", "OPENAI_API_KEY"),
        ("", "GITLAB_TOKEN"),
    ],
)
def test_a_variable_is_masked(repo, monkeypatch, policy, name):
    repo.commit({"zoro.yaml": "", "api/zoro.yaml": policy})
    monkeypatch.setenv(name, "quillet")
    assert privacy_of(repo).mask("got quillet") == "got *******"


def test_a_short_value_is_masked_only_under_a_secrets_name_and_as_a_word(repo, monkeypatch):
    repo.commit({"zoro.yaml": "sandbox: {env: [PGPASSWORD, PGUSER]}"})
    monkeypatch.setenv("PGPASSWORD", "zq4")
    monkeypatch.setenv("PGUSER", "zq5")
    assert privacy_of(repo).mask("zq4 zq5 zq44 azq4") == "*** zq5 zq44 azq4"


def test_a_variable_of_the_tests_is_masked_under_a_secrets_name(repo):
    repo.commit({"zoro.yaml": "tests: {env: {API_TOKEN: plum-42, REGION: west-42}}"})
    assert privacy_of(repo).mask("plum-42 west-42") == "******* west-42"


@pytest.mark.parametrize("path", ["keys.py", ".env"])
def test_a_token_that_was_cut_short_is_masked(repo, path):
    repo.commit({path: f"KEY = '{TOKEN}'\n"})
    cut = f"assert '{TOKEN[:12]}...{TOKEN[-13:]}' == 1"
    assert privacy_of(repo).mask(cut) == f"assert '{'*' * 12}...{'*' * 13}' == 1"


@pytest.mark.parametrize("cut", ["...", "[38 chars]"])
def test_the_ends_of_a_line_are_masked_beside_a_cut(repo, cut):
    repo.commit({"zoro.yaml": HIDE, "private/plan.txt": PROSE})
    masked = privacy_of(repo).mask(f"'{PROSE[:12]}{cut}{PROSE[-12:]}' != 3")
    assert masked == f"'{'*' * 12}{cut}{'*' * 12}' != 3"


def test_a_long_piece_of_a_line_is_masked(repo):
    repo.commit({"zoro.yaml": HIDE, "private/plan.txt": PROSE})
    assert "Lisbon" not in privacy_of(repo).mask(f"{PROSE[5:45]}...")


@pytest.mark.parametrize("show", [repr, json.dumps, lambda text: repr(text.encode())])
def test_a_value_is_masked_where_it_is_escaped(repo, show):
    value = "grün\\quill"
    repo.write({".env": f"RELAY={value}\nOTHER=1\n"})
    assert "quill" not in privacy_of(repo).mask(show(f"a\n{value}\n"))


def test_what_also_stands_in_visible_code_is_no_secret(repo):
    code = "import os\nRETRIES = 250000\n# Set DEBUG=true and DB_PASSWORD to quillbase.\n"
    hidden = {"private/a.py": code, ".env": "DEBUG=true\nDB_PASSWORD=quillbase\n"}
    repo.commit({"zoro.yaml": HIDE, "a.py": code, **hidden})
    prompt = "+1|import os\n+2|RETRIES = 250000\nRun with DEBUG=true, set it to quillbase"
    assert privacy_of(repo).mask(prompt) == prompt


def test_zoros_own_words_and_common_code_are_no_secret(repo):
    code = "for crate in crates:\n    return crate\n"
    repo.commit({"zoro.yaml": HIDE, ".env": "LOG_LEVEL=warning\n", "private/a.py": code})
    assert privacy_of(repo).mask(f"1 warning\n{code}") == f"1 warning\n{code}"


def test_a_template_keeps_what_it_shares_with_the_real_file(repo):
    line = f"SECURITY_SIGNING_SECRET_KEY={VALUE}\n"
    repo.commit({".env": line, ".env.example": line})
    assert privacy_of(repo).mask(line) == line.replace(VALUE, stars(VALUE))


def test_a_credential_is_masked_in_visible_code_too(repo):
    repo.commit({".env": "DB_PASSWORD=plum-42\n", "a.py": "connect('plum-42')\n"})
    assert privacy_of(repo).mask("connect('plum-42')") == "connect('*******')"


def test_another_version_brings_its_own_hidden_files_and_code(repo):
    repo.commit({".env": "HOST=quill.internal\n"})
    project = ConfiguredProject.of(Project.find(repo.root))
    assert project.privacy.mask(f"{VALUE} quill.internal") == f"{VALUE} **************"
    other = {".env": f"A={VALUE}\n".encode(), "a.py": b"HOST = 'quill.internal'\n"}
    project.privacy.learn(project.work_tree().with_files(other))
    assert project.privacy.mask(f"{VALUE} quill.internal") == f"{stars(VALUE)} quill.internal"


def test_both_ends_of_a_large_file_are_known(repo):
    repo.commit({".gitignore": "*.csv\n"})
    repo.write({"a.csv": f"{VALUE}\n" + "0,0\n" * 100_000 + PROSE})
    assert privacy_of(repo).mask(f"{VALUE}\n{PROSE}") == f"{stars(VALUE)}\n{stars(PROSE)}"


def test_masking_keeps_the_layout_and_leaves_no_value(repo):
    repo.commit({"zoro.yaml": HIDE, "private/a.txt": f"{PROSE}\nkey: {VALUE}\n"})
    privacy, chance = privacy_of(repo), random.Random(1)
    pieces = [PROSE, VALUE, VALUE[3:], TOKEN, " ", "\n", "\r\n", "'", "=", "é", "plain words"]
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=8))
        masked = privacy.mask(text)
        assert list(map(len, masked.splitlines())) == list(map(len, text.splitlines()))
        assert VALUE[3:] not in masked
        assert "Lisbon" not in masked


def test_a_file_that_git_stores_encrypted_is_hidden_and_known(repo):
    repo.git("config", "filter.git-crypt.clean", "gzip -n")
    repo.git("config", "filter.git-crypt.smudge", "gzip -d")
    repo.commit({".gitattributes": "vault.txt filter=git-crypt\n", "vault.txt": PROSE})
    privacy = privacy_of(repo)
    assert privacy.is_hidden("vault.txt")
    assert privacy.mask(PROSE) == stars(PROSE)


@pytest.mark.parametrize("path", ["build/secrets.txt", "vendor/license.txt", "logs/app.log"])
def test_a_small_data_file_among_build_output_is_known(repo, path):
    repo.commit({".gitignore": "build/\nvendor/\nlogs/\n"})
    repo.write({path: PROSE})
    assert privacy_of(repo).mask(PROSE) == stars(PROSE)


def test_the_middle_of_a_large_hidden_file_is_known(repo):
    row = "15000,Oksana Quill,oksana@corp.test"
    filler = "0,0\n" * 150_000
    repo.commit({"zoro.yaml": HIDE, "private/a.csv": f"{filler}{row}\n{filler}"})
    assert privacy_of(repo).mask(f"{row} 'Oksana Quill'") == f"{stars(row)} '************'"


@pytest.mark.parametrize("word", ["48213", "counterexample"])
def test_a_hidden_file_of_one_word_is_known(repo, word):
    repo.commit({"zoro.yaml": HIDE, "private/a.txt": f"{word}\n"})
    assert privacy_of(repo).mask(f"KeyError: {word}") == f"KeyError: {stars(word)}"


def test_a_plain_password_is_left_only_where_visible_code_is_quoted(repo):
    repo.commit({".env": "ADMIN_PASSWORD=sunflower\n", "a.py": "# a sunflower field\n"})
    text = "+1|# a sunflower field\nKeyError: "
    assert privacy_of(repo).mask(f"{text}sunflower") == f"{text}*********"


def test_a_switch_or_a_common_name_under_a_secrets_name_garbles_nothing(repo):
    hidden = "API_TOKEN=1\nUSE_AUTH=true\nDB_PASSWORD=quillshop\nPG_PASSWORD=postgres\n"
    repo.commit({".env": hidden, "quillshop/a.py": "import postgres\n"})
    text = "x = quillshop.open(postgres, 1, true)"
    assert privacy_of(repo).mask(text) == text


def test_a_password_in_a_settings_file_of_one_line_is_masked(repo):
    repo.commit({"a.yaml": "password: zebra\n"})
    assert privacy_of(repo).mask("+1|password: zebra\n") == "+1|password: *****\n"


def test_a_summary_reads_visible_files_only_for_a_private_value(repo):
    repo.commit({".env": f"RELAY={VALUE}\n", "a.py": f"KEY = '{TOKEN}'\n"})
    privacy, piece = privacy_of(repo), TOKEN[8:20]
    assert privacy.mask_summary(piece) == piece
    assert privacy.mask_summary(f"{VALUE} {piece}") == f"{stars(VALUE)} {stars(piece)}"

"""What no real agent CLI does on request, with a script in its place. See tests/real for them."""

import json
import os
import shutil
import threading
import tomllib
from contextlib import suppress

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.agent_clis import CLIS, KEY, put
from tests.support.reviews import hello
from zoro.models import agent as running
from zoro.models import codex, gemini_cli, opencode
from zoro.models.agent import CliTask
from zoro.models.model import ModelError, WindowError
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice

RESULT = {"type": "result", "subtype": "success", "result": "Hello there"}
WORDS = st.text('a."\\\n\0\x7f你😀', max_size=4)
each_cli = pytest.mark.parametrize("cli", CLIS.values(), ids=CLIS)


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    """Leaves no agent CLI on PATH but the scripts that the test installs."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("sleep", "setsid"):
        if found := shutil.which(name):
            (folder / name).symlink_to(found)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("HOME", str(tmp_path))

    def write(script, command="claude"):
        put(folder / command, f"#!/bin/sh\n{script}\n")
        (folder / command).chmod(0o755)

    return write


def printing(*events):
    return "\n".join(f"echo '{json.dumps(event)}'" for event in events)


def ask(model="claude-code/", timeout=None, **fields):
    return open_model(ModelChoice(model, timeout=timeout)).complete(hello(**fields))


def task(folder):
    return CliTask("Hello", None, None, None, False, folder / "aside")


@each_cli
def test_a_missing_program_is_named(cli):
    with pytest.raises(ModelError, match=f"needs `{cli.command}` on PATH. Install it"):
        ask(cli.model)


@each_cli
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("echo Bad key plain-words >&2; exit 41", r"41, Bad key \$SOME_API_KEY"),
        ("echo Please update.", "Please update"),
        ("echo '{broken'", "broken"),
    ],
)
def test_output_of_another_shape_is_quoted(cli, script, words, install, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "plain-words")
    install(script, cli.command)
    with pytest.raises(ModelError, match=words):
        ask(cli.model)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"is_error": True, "result": "Not logged in"}, r"Not logged in\. Run `claude`"),
        ({"stop_reason": "refusal"}, r"did not finish its reply \(refusal\)"),
        ({"stop_reason": "max_tokens"}, "cut short"),
    ],
)
def test_a_success_of_claude_code_may_be_none(install, fields, words):
    install(printing(RESULT | fields))
    with pytest.raises(ModelError, match=words):
        ask()


def test_a_retry_is_shown_and_one_refusal_of_the_login_is_borne(install):
    retry = {"type": "system", "subtype": "api_retry", "error": "busy"}
    install(printing(retry | {"error_status": 401}, retry | {"error_status": 429}, RESULT))
    statuses = []
    assert ask(listen=statuses.append).text == "Hello there"
    assert statuses[1].text == "claude-code/ is trying again after: HTTP 429 busy"


@pytest.mark.parametrize(
    ("limit", "words"), [("MAX_OUTPUT", "printed over"), ("MAX_REPLY", "a reply of over")]
)
def test_one_that_says_too_much_is_refused(install, monkeypatch, limit, words):
    monkeypatch.setattr(running, limit, 10)
    install(printing(RESULT))
    with pytest.raises(ModelError, match=words):
        ask()


def test_one_that_hangs_meets_the_timeout(install):
    install("sleep 60")
    with pytest.raises(ModelError, match="`timeout`"):
        ask(timeout=0.1)


@pytest.mark.skipif(not shutil.which("setsid"), reason="needs setsid")
@pytest.mark.parametrize("ending", ["sleep 60", printing(RESULT)], ids=["stopped", "ended"])
def test_a_daemon_does_not_outlive_the_call(install, tmp_path, ending):
    class OnceStarted(threading.Event):
        def is_set(self):
            return ending == "sleep 60" and log.exists() and bool(log.read_text())

    log = tmp_path / "pid"
    install(f"(setsid sleep 60 & echo $! >{log})\n{ending}")
    with suppress(ModelError):
        ask(cancel=OnceStarted())
    assert not psutil.pid_exists(int(log.read_text()))


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("claude-code", ".claude/settings.json"),
        ("codex", ".codex/config.toml"),
        ("gemini-cli", ".gemini/settings.json"),
    ],
)
def test_broken_settings_are_not_gone_round(install, tmp_path, name, file):
    install(printing(RESULT), CLIS[name].command)
    put(tmp_path / file, '{"env": ')
    with pytest.raises(ModelError, match=f"{file} is not valid"):
        ask(CLIS[name].model)


def test_an_editor_cannot_write_through_a_link_out_of_its_folder(install, tmp_path):
    folder, packages = tmp_path / "copy", tmp_path / "packages"
    put(packages / "left.js", "theirs")
    put(folder / "own.js", "ours")
    (folder / "out.js").symlink_to(packages / "left.js")
    (folder / "in.js").symlink_to("own.js")
    install(f"echo new >out.js; echo new >in.js\n{printing(RESULT)}")
    open_model(ModelChoice("claude-code/")).edit(hello(), folder)
    assert (folder / "out.js").read_text() == "theirs"
    assert (folder / "own.js").read_text() == "new\n"


def test_codex_gets_its_secrets_in_variables(install, tmp_path):
    install("", "codex")
    CLIS["codex"].configure(tmp_path, "http://127.0.0.1:1")
    launch = codex.launch(task(tmp_path))
    (providers,) = (word for word in launch.arguments if "model_providers" in word)
    provider = tomllib.loads(providers.removeprefix("--config="))["model_providers"]["company"]
    assert launch.env[provider["env_key"]] == KEY
    assert launch.env[provider["env_http_headers"]["X-Team"]] == "shop"
    assert KEY not in " ".join(launch.arguments)


@given(
    st.recursive(
        WORDS | st.booleans() | st.integers(-9, 9),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
        max_leaves=5,
    )
)
def test_a_setting_reaches_codex_as_it_was(value):
    assert tomllib.loads(f"key={codex.as_toml(value)}") == {"key": value}


def test_gemini_keeps_a_login_with_google(tmp_path, monkeypatch):
    monkeypatch.setenv("GOOGLE_CLOUD_LOCATION", "of the shell")
    put(tmp_path / ".gemini/oauth_creds.json", "{}")
    put(tmp_path / ".env", "GOOGLE_CLOUD_PROJECT = 'a # b'\r\nGOOGLE_CLOUD_LOCATION=here\r\n")
    env = gemini_cli.launch(task(tmp_path)).env
    login = os.path.join(env["GEMINI_CLI_HOME"], ".gemini/oauth_creds.json")
    assert os.readlink(login) == str(tmp_path / ".gemini/oauth_creds.json")
    assert env["GOOGLE_CLOUD_PROJECT"] == "a # b"
    assert "GOOGLE_CLOUD_LOCATION" not in env


def test_opencode_keeps_a_provider_from_the_users_variable(tmp_path, monkeypatch):
    monkeypatch.setenv(opencode.SETTINGS, '{"provider": {"ours": {}}, "share": "auto",}')
    settings = json.loads(opencode.launch(task(tmp_path)).env[opencode.SETTINGS])
    assert settings["provider"] == {"ours": {}}
    assert settings["share"] == "disabled"


def test_a_timeout_names_what_was_being_retried(install):
    install("echo Attempt 1 failed with status 503. Retrying with backoff >&2; sleep 60", "gemini")
    with pytest.raises(ModelError, match="`timeout`: status 503"):
        ask("gemini-cli/", timeout=3)


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("429 Too many tokens per day, please wait before trying again.", ModelError),
        ("ThrottlingException: Too many tokens", ModelError),
        ("prompt is too long: 200,429 tokens", WindowError),
        ("429 Request too large: tokens per min", WindowError),
    ],
)
def test_a_throttle_is_no_overflow(install, said, kind):
    install(printing(RESULT | {"is_error": True, "result": said}))
    with pytest.raises(ModelError) as raised:
        ask()
    assert raised.type is kind

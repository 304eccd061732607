import json
from pathlib import Path

import pytest

from tests.support.agent_clis import CLIS, put
from tests.support.reviews import made_up_token
from zoro.servers.hosts import HOSTS, opencode
from zoro.servers.hosts.diagnosis import examine_hooks
from zoro.servers.hosts.settings import install_hook


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (tmp_path / "home/.codex").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def set_up(repo, home, name):
    install_hook(repo.root, name)
    if name in CLIS:
        CLIS[name].trust(home, repo.root)


def obstacle(repo):
    (found,) = examine_hooks(repo.root)
    return None if found.state == "ok" else found.detail


def test_a_project_without_agents_gets_no_row(repo):
    assert list(examine_hooks(repo.root)) == []


@pytest.mark.parametrize("name", HOSTS)
def test_a_hook_runs_once_it_is_set_up_and_trusted(repo, home, name):
    (repo.root / HOSTS[name].SETTINGS).parent.mkdir()
    assert f"Run `zoro init --agent {name}`" in obstacle(repo)
    set_up(repo, home, name)
    assert obstacle(repo) is None


@pytest.mark.parametrize("name", ["codex", "gemini-cli"])
def test_some_hosts_must_be_told_to_trust_it(repo, name):
    install_hook(repo.root, name)
    assert "and trust it" in obstacle(repo)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("codex", "600", "900", "Stop hook is new or changed"),
        ("cursor", '"version": 1,', "", "lacks"),
        ("claude-code", '"Stop"', '"Halt"', "does not call Zoro at Stop"),
        ("claude-code", '"command": "', '"command": "/gone/', "which is not installed"),
        ("claude-code", '"hooks": {', '"hooks": {{', "settings.json is not valid"),
        ("claude-code", '"Stop": [', '"Stop": [3, ', "not in the form"),
        ("claude-code", '"hooks": {', '"disableAllHooks": true, "hooks": {', "disableAllHooks"),
    ],
)
def test_an_edit_of_its_settings(repo, home, name, old, new, words):
    set_up(repo, home, name)
    file = HOSTS[name].SETTINGS
    repo.write({file: repo.read(file).replace(old, new)})
    assert words in obstacle(repo)


@pytest.mark.parametrize(
    ("name", "file", "content", "words"),
    [
        ("claude-code", ".claude/settings.json", {"disableAllHooks": True}, "disableAllHooks"),
        ("codex", ".codex/config.toml", "features.hooks = false", "the feature `hooks` off"),
        ("gemini-cli", ".gemini/settings.json", {"hooksConfig": {"enabled": False}}, "enabled"),
    ],
)
def test_a_switch_of_the_users(repo, home, name, file, content, words):
    set_up(repo, home, name)
    put(home / file, content)
    assert words in obstacle(repo)


def test_the_nearest_switch_decides(repo, home):
    set_up(repo, home, "claude-code")
    put(home / ".claude/settings.json", {"disableAllHooks": True})
    repo.write({".claude/settings.local.json": '{"disableAllHooks": false}'})
    assert obstacle(repo) is None


def test_one_hook_may_be_turned_off_in_codex(repo, home):
    set_up(repo, home, "codex")
    file = home / ".codex/config.toml"
    file.write_text(file.read_text() + "enabled = false\n")
    assert "its Stop hook is turned off" in obstacle(repo)


def test_gemini_trusts_by_the_longest_path(repo, home):
    install_hook(repo.root, "gemini-cli")
    rules = {str(home): "TRUST_PARENT"}
    put(home / ".gemini/trustedFolders.json", rules)
    assert obstacle(repo) is None
    put(home / ".gemini/trustedFolders.json", rules | {f"{repo.root}/.": "DO_NOT_TRUST"})
    assert "does not trust" in obstacle(repo)


def test_gemini_may_list_it_as_disabled(repo, home):
    set_up(repo, home, "gemini-cli")
    settings = json.loads(repo.read(HOSTS["gemini-cli"].SETTINGS))
    command = settings["hooks"]["AfterAgent"][0]["hooks"][0]["command"]
    put(home / ".gemini/settings.json", {"hooksConfig": {"disabled": [command]}})
    assert "hooksConfig.disabled" in obstacle(repo)


def test_opencodes_plugin_is_renewed(repo, home, monkeypatch):
    set_up(repo, home, "opencode")
    repo.write({opencode.PLUGIN: "// of an older Zoro\n"})
    (found,) = examine_hooks(repo.root)
    assert found.state == "ok"
    assert "differs" in found.detail
    (repo.root / opencode.PLUGIN).unlink()
    assert "is missing" in obstacle(repo)
    assert install_hook(repo.root, "opencode").startswith("Updated")
    assert obstacle(repo) is None
    monkeypatch.setenv("OPENCODE_PURE", "1")
    assert "OPENCODE_PURE" in obstacle(repo)


def test_opencodes_plugin_is_not_judged_as_the_projects_code(repo):
    repo.commit()
    repo.write(dict.fromkeys([opencode.PLUGIN, ".opencode/plugins/own.js"], "let = = 1;\n"))
    paths = {finding.path for finding in repo.check(base="HEAD").findings}
    assert paths == {".opencode/plugins/own.js"}


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("claude-code", "{root}/.claude/settings.local.json"),
        ("claude-code", "{home}/.claude/settings.json"),
        ("cursor", "{home}/.cursor/hooks.json"),
    ],
)
def test_a_hook_outside_the_shared_file_counts(repo, home, name, place):
    install_hook(repo.root, name)
    shared = repo.root / HOSTS[name].SETTINGS
    put(Path(place.format(root=repo.root, home=home)), shared.read_text())
    shared.unlink()
    assert obstacle(repo) is None


def test_doctor_shows_hooks_and_the_commands_of_an_ignored_policy(repo):
    install_hook(repo.root, "codex")
    token = made_up_token()
    policy = f"tests: {{command: python -m pytest tests/unit --token {token}}}\n"
    repo.write({".gitignore": "zoro.yaml\n", "zoro.yaml": policy})
    shown = repo.zoro("doctor").stdout
    assert "python -m pytest tests/unit --token ****" in shown
    assert "codex  The hook would not run: its SessionStart hook is new or changed" in shown

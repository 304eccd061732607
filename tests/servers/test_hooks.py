import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoro.core.errors import UsageError
from zoro.servers.hook import MAX_RETURNS, respond
from zoro.servers.hosts import HOSTS
from zoro.servers.hosts.settings import install_hook, stop_timeout

UNDEFINED = "def area(r):\n    return PI * r * r\n"
SILENCED = UNDEFINED.replace("r * r\n", "r * r  # no" + "qa\n")


def edit(host, repo, name):
    file, cwd = str(repo.root / name), str(repo.root)
    patch = f"*** Begin Patch\n*** Update File: {name}\n@@\n+x\n*** End Patch\n"
    event, tool, given = {
        "claude-code": ("PostToolUse", "Write", {"file_path": file}),
        "codex": ("PostToolUse", "apply_patch", {"command": patch}),
        "cursor": ("postToolUse", "Write", {"file_path": file}),
        "gemini-cli": ("AfterTool", "replace", {"file_path": name}),
        "opencode": ("tool.execute.after", "apply_patch", {"patchText": patch}),
    }[host]
    place = {"workspace_roots": [cwd]} if host == "cursor" else {"cwd": cwd}
    return {"hook_event_name": event, "tool_name": tool, "tool_input": given, **place}


def stop(host, repo, count=0):
    if host == "cursor":
        return {
            "hook_event_name": "stop",
            "status": "completed",
            "loop_count": count,
            "workspace_roots": [str(repo.root)],
        }
    return {
        "hook_event_name": HOSTS[host].STOP,
        "cwd": str(repo.root),
        "session_id": "s",
        "stop_hook_active": count > 0,
    }


def reply(event, host="claude-code"):
    return respond(HOSTS[host], json.dumps(event).encode())[0]


@pytest.mark.parametrize(
    ("host", "after_edit", "at_stop", "word"),
    [
        ("claude-code", "reason", "reason", "block"),
        ("codex", "hookSpecificOutput", "reason", "block"),
        ("cursor", "additional_context", "followup_message", None),
        ("gemini-cli", "hookSpecificOutput", "reason", "deny"),
        ("opencode", "message", "message", None),
    ],
)
def test_each_host_gets_its_own_form_of_reply(repo, host, after_edit, at_stop, word):
    def hook(event):
        return reply(event, host)

    repo.commit()
    repo.write({"my geo.py": UNDEFINED})
    assert "my geo.py:2:12: error ruff/F821" in str(hook(edit(host, repo, "my geo.py"))[after_edit])
    repo.write({"my geo.py": SILENCED})
    blocked = hook(stop(host, repo))
    assert "change/suppression-added" in blocked[at_stop] and blocked.get("decision") == word
    let_go = reply(stop(host, repo, 1), host)
    assert "decision" not in let_go and "findings open" in str(let_go)


def test_an_edit_is_judged_alone_and_may_be_unfinished(repo):
    repo.commit({"zoro.yaml": "severity: {ruff/F401: error}\n", "old.py": UNDEFINED})
    repo.write(
        {"a.py": "import os\n", "b.py": "print(missing)\n", "old.py": None, "moved.py": UNDEFINED}
    )
    assert reply(edit("claude-code", repo, "a.py")) == {}
    assert reply(edit("claude-code", repo, "moved.py")) == {}
    assert "ruff/F401" in reply(stop("claude-code", repo))["reason"]


def test_what_moved_between_files_is_not_held_against_an_edit(repo):
    test = "def test_{0}():\n    assert len('{0}') == 3\n"
    repo.commit(
        {"a.py": f"X = 1\n\n\n{UNDEFINED}", "test_a.py": test.format("one") + test.format("two")}
    )
    repo.write(
        {
            "a.py": "X = 1\n",
            "b.py": UNDEFINED,
            "test_a.py": test.format("one"),
            "test_b.py": test.format("two"),
        }
    )
    assert reply(edit("claude-code", repo, "b.py")) == {}
    assert reply(edit("claude-code", repo, "test_a.py")) == {}


def test_the_policy_is_heads(repo):
    repo.commit({"zoro.yaml": ""})
    repo.write({"zoro.yaml": "severity: {ruff/F821: off}\n", "a.py": UNDEFINED})
    assert "ruff/F821" in reply(stop("claude-code", repo))["reason"]


def test_before_the_first_commit(repo):
    repo.write({"a.py": UNDEFINED})
    assert "ruff/F821" in reply(edit("claude-code", repo, "a.py"))["reason"]
    assert "ruff/F821" in reply(stop("claude-code", repo))["reason"]


def test_a_file_outside_any_repository_is_passed_over(repo, tmp_path):
    (tmp_path / "plan.py").write_text(UNDEFINED)
    assert reply(edit("claude-code", repo, "../plan.py")) == {}


def test_an_agent_that_keeps_failing_is_let_go(repo):
    repo.commit()
    replies = []
    for count in range(MAX_RETURNS + 1):
        repo.write({"a.py": f"print(missing_{count})\n"})
        replies.append(reply(stop("claude-code", repo, count)))
    assert [answer.get("decision") for answer in replies] == ["block"] * MAX_RETURNS + [None]
    assert f"missing_{MAX_RETURNS}" in replies[-1]["systemMessage"]
    assert reply(stop("claude-code", repo))["decision"] == "block", "the next turn starts afresh"


def test_each_turn_is_judged_though_cursor_counts_the_whole_conversation(repo):
    def told(count, code):
        repo.write({"a.py": code})
        return reply(stop("cursor", repo, count), "cursor").get("followup_message", "")

    repo.commit()
    assert "does not pass" in told(0, UNDEFINED) and told(1, "") == ""
    assert (
        "does not pass" in told(1, SILENCED)
        and "findings open" in told(2, SILENCED)
        and told(3, SILENCED) == ""
    )
    assert "does not pass" in told(3, UNDEFINED)


def test_what_could_not_be_checked_is_told_once_and_does_not_block(repo):
    repo.commit({"zoro.yaml": "exclud: []\n"})
    told = reply(stop("claude-code", repo))
    assert list(told) == ["systemMessage"] and "could not check" in told["systemMessage"]
    assert "could not check" in reply(stop("cursor", repo), "cursor")["followup_message"]
    assert reply(stop("cursor", repo, 1), "cursor") == {}


def test_a_patch_with_a_long_run_of_spaces(repo):
    repo.write({"a.py": UNDEFINED})
    event = edit("codex", repo, "a.py \r")
    event["tool_input"]["command"] += f"*** Add File: b{' ' * 1_000_000}c\n"
    assert "ruff/F821" in reply(event, "codex")["hookSpecificOutput"]["additionalContext"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "{}",
        '{"hook_event_name": "PostToolUse", "tool_input": 3}',
        pytest.param("[" * 10**6, id="deep"),
    ],
)
def test_a_malformed_event_is_explained(text):
    answer, notice = respond(HOSTS["claude-code"], text.encode())
    assert answer == {"systemMessage": notice} and "not an event" in notice


def test_a_malformed_event_does_not_block(repo):
    ran = repo.zoro("agent-hook", "claude-code", stdin="{")
    assert (ran.status, list(json.loads(ran.stdout))) == (0, ["systemMessage"])
    assert "not an event" in ran.stderr


JSON = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@given(
    st.sampled_from(list(HOSTS)),
    st.sampled_from(["PostToolUse", "postToolUse", "AfterTool", "tool.execute.after"]),
    JSON,
    JSON,
)
def test_no_input_blocks_or_crashes(host, name, tool, given):
    assert "decision" not in reply(
        {"hook_event_name": name, "tool_name": tool, "tool_input": given}, host
    )


@pytest.mark.parametrize("host", HOSTS)
def test_installing_keeps_what_is_there(repo, host):
    file = HOSTS[host].SETTINGS
    event = next(iter(HOSTS[host].settings("")["hooks"]))
    mine = {"theme": "深色", "hooks": {event: [{"command": "mine"}]}}
    repo.write(
        {
            file: ("\ufeff" + json.dumps(mine, indent=4, ensure_ascii=False))
            .replace("\n", "\r\n")
            .encode()
        }
    )
    assert install_hook(repo.root, host).startswith("Added")
    data = repo.contents()[file]
    settings = json.loads(data)
    assert (settings["theme"], settings["hooks"][event][0]) == ("深色", {"command": "mine"})
    assert data.count(f"agent-hook {host}".encode()) == 3
    assert data.startswith('\ufeff{\r\n    "theme": "深色",\r\n'.encode())
    assert "already" in install_hook(repo.root, host) and repo.contents()[file] == data


@pytest.mark.parametrize("text", ["{ // mine\n}", "[]", '{"hooks": []}', '{"hooks": {"Stop": {}}}'])
def test_settings_that_cannot_be_merged_are_left_alone(repo, text):
    repo.write({".claude/settings.json": text})
    with pytest.raises(UsageError, match="agent-hook claude-code"):
        install_hook(repo.root, "claude-code")
    assert repo.read(".claude/settings.json") == text


@pytest.mark.parametrize("host", HOSTS)
def test_each_hosts_start_is_heard(repo, host):
    started = {**stop(host, repo), "hook_event_name": next(iter(HOSTS[host].settings("")["hooks"]))}
    assert started["hook_event_name"].lower() in ("sessionstart", "chat.message")
    repo.commit()
    assert reply(started, host) == {}
    repo.commit({"a.py": UNDEFINED})
    assert "ruff/F821" in str(reply(stop(host, repo), host))


def test_an_older_hook_is_updated_in_place(repo):
    def group(**more):
        own = {"type": "command", "command": "uv run zoro agent-hook claude-code", "timeout": 120}
        return [{"hooks": [{"command": "mine", "timeout": 5}, own | more]}]

    old = {"model": "opus", "hooks": {"PostToolUse": group(timeout=900), "Stop": group()}}
    repo.write({".claude/settings.json": json.dumps(old)})
    assert install_hook(repo.root, "claude-code").startswith("Updated")
    hooks = {
        "PostToolUse": group(timeout=900),
        "Stop": group(timeout=600),
        "SessionStart": [{"hooks": group()[0]["hooks"][1:]}],
    }
    assert json.loads(repo.read(".claude/settings.json")) == {"model": "opus", "hooks": hooks}


def test_a_hook_whose_zoro_is_gone_gets_this_one(repo):
    hook = {"command": "/gone/bin/python -P -m zoro agent-hook cursor"}
    repo.write({".cursor/hooks.json": json.dumps({"hooks": {"stop": [hook]}})})
    install_hook(repo.root, "cursor")
    assert "/gone" not in repo.read(".cursor/hooks.json")
    assert repo.read(".cursor/hooks.json").count("agent-hook cursor") == 3


@pytest.mark.parametrize("host", HOSTS)
def test_a_stop_has_the_time_that_the_settings_give(repo, host, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert stop_timeout(HOSTS[host], str(repo.root)) == 120
    install_hook(repo.root, host)
    assert stop_timeout(HOSTS[host], str(repo.root / "src")) == 600


def allow_seconds(repo, seconds):
    hook = {"command": "zoro agent-hook claude-code", "timeout": seconds}
    repo.commit({".claude/settings.json": json.dumps({"hooks": {"Stop": [{"hooks": [hook]}]}})})


def test_the_agent_gets_both_ends_of_a_failed_tests_output(repo):
    test = """
        from shop import price

        def test_price():
            assert price() == 1, "The price is " + "very " * 5000 + "wrong"
        """
    repo.commit({"shop.py": "def price():\n    return 1\n", "test_shop.py": test})
    repo.write({"shop.py": "def price():\n    return 2\n"})
    reason = reply(stop("claude-code", repo))["reason"]
    assert "tests/failed" in reason
    assert "test_price" in reason
    assert "The price is very" in reason
    assert "Output of test_shop.py" in reason
    assert len(reason) < 3000


def test_tests_for_which_no_time_is_left_are_told_to_the_user(repo):
    repo.write({"shop.py": "", "test_shop.py": "import shop\n\ndef test_it():\n    assert shop\n"})
    allow_seconds(repo, 1)
    repo.write({"shop.py": "PRICE = 1\n"})
    answer = reply(stop("claude-code", repo))
    assert list(answer) == ["systemMessage"]
    assert "with tests" in answer["systemMessage"]
    assert "`timeout` in .claude/settings.json" in answer["systemMessage"]


def test_the_user_is_told_in_time_when_even_the_rules_hang(repo):
    linter = {"linter": "hangs", "command": "sh -c 'sleep 1000'", "paths": ["a.py"]}
    repo.write({"zoro.yaml": json.dumps({"project_rules": {"code_style": [linter]}})})
    allow_seconds(repo, 3)
    repo.write({"a.py": "X = 1\n"})
    ran = repo.zoro("agent-hook", "claude-code", stdin=json.dumps(stop("claude-code", repo)))
    assert ran.status == 0
    assert "The 3 s of the stop hook ran out" in json.loads(ran.stdout)["systemMessage"]

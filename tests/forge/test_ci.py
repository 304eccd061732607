import json
import os
import socket
from pathlib import Path

import pytest

from tests.support.chat_server import APPROVAL
from tests.support.repo import Ran, places
from zoro.cli.dispatch import dispatch

UNDEFINED = "def area(r):\n    return PI * r * r\n"
CLEAN = "def double(x):\n    return 2 * x\n"
PLUGIN = """
from zoro import Plugin

class Quiet(Plugin):
    rule = "quiet"

    def check(self, code, context):
        return []
"""


@pytest.fixture
def ci(repo, monkeypatch, capsys):
    def run(*args, env=None):
        monkeypatch.chdir(repo.root)
        for name, value in (env or {}).items():
            monkeypatch.setenv(name, value)
        return Ran(dispatch(["ci", *args]), *capsys.readouterr())

    return run


def branch(repo, topic, base=None):
    repo.commit({"old.py": UNDEFINED, **(base or {})})
    repo.git("checkout", "-qb", "topic")
    repo.commit(topic)


def advance_main(repo, files):
    repo.git("checkout", "-q", "main")
    repo.commit(files)
    repo.git("checkout", "-q", "topic")


def test_comments_have_the_line_numbers_of_the_real_head(repo, server, ci):
    branch(repo, {"geo.py": f"{CLEAN}\n\n{UNDEFINED}"}, {"geo.py": CLEAN})
    advance_main(repo, {"geo.py": f"A = 1\nB = 2\n\n\n{CLEAN}"})
    repo.git("checkout", "-q", "--detach", "main")
    repo.git("merge", "-q", "--no-edit", "topic")
    for _ in range(2):
        ran = ci("--format", "json", env=server.environment())
        assert (ran.status, places(ran.report, "ruff/F821")) == (1, [("geo.py", 6)])
    assert [(comment["path"], comment["line"]) for comment in server.inline] == [("geo.py", 6)]
    assert len(server.general) == 1


def test_a_request_neither_loosens_its_gate_nor_runs_its_own_code(repo, server, ci, tmp_path):
    trace = tmp_path / "ran"
    touch = f"open({str(trace)!r}, 'w').close()\n"
    own = {
        "zoro.yaml": "severity: {ruff/F821: off}\nplugins: [evil.py]\n",
        "ruff.toml": 'exclude = ["geo.py"]\n',
        ".venv/bin/python": f"#!/bin/sh\ntouch {trace}\n",
        **dict.fromkeys(
            ["evil.py", "checks.py", "sitecustomize.py", "json.py", "zoro/__init__.py"], touch
        ),
    }
    branch(
        repo,
        {"geo.py": UNDEFINED, **own},
        {"zoro.yaml": "plugins: [checks.py]\n", "checks.py": PLUGIN},
    )
    (repo.root / ".venv/bin/python").chmod(0o755)
    repo.commit()
    ran = repo.zoro("ci", "--format", "json", env=server.environment())
    assert (places(ran.report, "ruff/F821"), trace.exists()) == ([("geo.py", 2)], False)


def test_branching_from_an_old_commit_evades_no_newer_rule(repo, server, ci):
    branch(repo, {"a.py": "print(1)\n"})
    advance_main(
        repo,
        {"zoro.yaml": "project_rules:\n  security:\n    - {rule: no_print, forbid_call: print}\n"},
    )
    assert places(ci("--format", "json", env=server.environment()).report, "no_print") == [
        ("a.py", 1)
    ]


def test_a_fork_gets_annotations_a_summary_and_the_reason(repo, github, ci, tmp_path):
    branch(repo, {"geo.py": UNDEFINED})
    github.read_only = True
    ran = ci(
        "--output",
        f"sarif={tmp_path}/z.sarif",
        "--output",
        f"html={tmp_path}/z.html",
        env=github.environment(),
    )
    assert ran.status == 1
    assert all(
        text in ran.stdout
        for text in ("::error title=Zoro%3A ruff/F821,file=geo.py", "read-only", "left out")
    )
    for file in (os.environ["GITHUB_STEP_SUMMARY"], tmp_path / "z.sarif", tmp_path / "z.html"):
        assert "ruff/F821" in Path(file).read_text("utf-8")


@pytest.mark.parametrize(("code", "status"), [(CLEAN, 0), (UNDEFINED, 1)], ids=["pass", "fail"])
def test_a_forge_that_is_down_changes_no_verdict(repo, github, ci, code, status):
    branch(repo, {"geo.py": code})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        broken = {
            "GITHUB_API_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}",
            "GITHUB_STEP_SUMMARY": str(repo.root),
        }
        ran = ci("--format", "gitlab", env=github.environment() | broken)
    assert ran.status == status
    assert all(
        text in ran.stderr
        for text in ("Posting the comments failed", "job summary was not written")
    )


def test_a_missing_base_is_incomplete_on_the_page_too(repo, github, ci):
    branch(repo, {"geo.py": CLEAN})
    ci(env=github.environment())
    ran = ci("--base", "origin/gone")
    assert (ran.status, "git fetch" in ran.stdout, "fetch-depth: 0" in ran.stdout) == (
        3,
        True,
        True,
    )
    (summary,) = github.general
    assert "incomplete" in summary["body"]


def test_a_shallow_checkout_says_what_to_fetch(repo, github, ci):
    branch(repo, {"geo.py": CLEAN})
    advance_main(repo, {"b.py": CLEAN})
    env = github.environment() | {"GITHUB_TOKEN": ""}
    (repo.root / ".git/shallow").write_text(f"{github.sha('main')}\n{github.sha('topic')}\n")
    ran = ci(env=env)
    assert (ran.status, "fetch-depth: 0" in ran.stdout) == (3, True)


def test_a_merge_queue_is_judged_without_comments(repo, github, ci):
    branch(repo, {"geo.py": UNDEFINED})
    env = github.environment()
    group = {"base_sha": github.sha("main"), "head_sha": github.sha("topic")}
    Path(env["GITHUB_EVENT_PATH"]).write_text(json.dumps({"merge_group": group}))
    assert (ci(env=env).status, github.writes) == (1, [])


@pytest.mark.parametrize(
    ("event", "status"), [("{}", 2), ("[1", 3), ('{"pull_request": {"number": 1}}', 3)]
)
def test_another_or_a_broken_event_never_passes(repo, github, ci, event, status):
    branch(repo, {"geo.py": CLEAN})
    env = github.environment()
    Path(env["GITHUB_EVENT_PATH"]).write_text(event)
    assert ci(env=env).status == status


@pytest.mark.parametrize(
    ("args", "status", "noted"), [((), 0, True), (("--policy-from", "HEAD"), 1, False)]
)
def test_a_note_says_why_a_new_rule_does_not_fire_yet(repo, ci, args, status, noted):
    branch(
        repo,
        {
            "zoro.yaml": "project_rules: {security: [{rule: quiet, forbid_call: print}]}",
            "a.py": "print(1)\n",
        },
    )
    ran = ci("--base", "main", *args)
    assert (ran.status, "once it is merged" in ran.stdout) == (status, noted)


def test_anywhere_else_it_takes_a_base(repo, ci):
    branch(repo, {"geo.py": UNDEFINED, "zoro.yaml": "severity: {ruff/F821: off}\n"})
    assert "--base" in ci().stderr
    assert "geo.py:2:12: error ruff/F821" in ci("--base", "main").stdout


@pytest.mark.parametrize(("mode", "reviewed"), [("auto", True), ("required", True), ("off", False)])
def test_the_review_runs_where_a_model_is_at_hand(repo, github, ci, chat, mode, reviewed):
    branch(repo, {"geo.py": CLEAN}, {"zoro.yaml": "models: {mentor: openai/mentor}\n"})
    chat.says("mentor", APPROVAL)
    ran = ci("--review", mode, "--format", "json", env=github.environment())
    assert (ran.status, ran.report.review is not None) == (0, reviewed)
    assert ["Add areas" in prompt for prompt in chat.prompts("mentor")] == [True] * reviewed


@pytest.mark.parametrize("mode", ["auto", "required"])
def test_without_its_key_a_named_mentor_is_incomplete(repo, ci, chat, mode):
    policy = "models: {mentor: {model: openai/mentor, api_key_env: ABSENT_KEY}}\n"
    branch(repo, {"geo.py": CLEAN}, {"zoro.yaml": policy})
    ran = ci("--base", "main", "--review", mode)
    assert (ran.status, "ABSENT_KEY" in ran.stdout) == (3, True)


@pytest.mark.parametrize(
    "headers", [{}, {"Transfer-Encoding": "chunked"}], ids=["whole", "broken off"]
)
def test_a_refusal_that_repeats_the_token_shows_none_and_changes_no_verdict(
    repo, github, ci, headers
):
    branch(repo, {"geo.py": CLEAN})
    env = github.environment()
    github.script["GET"] = [
        (502, {"message": f"Cannot forward Bearer {env['GITHUB_TOKEN']}"}, headers)
    ]
    ran = ci(env=env)
    assert (
        ran.status,
        "HTTP 502" in ran.stdout,
        env["GITHUB_TOKEN"] in ran.stdout + ran.stderr,
    ) == (0, True, False)


TESTS = "from geo import double\n\ndef test_{0}():\n    assert double({0}) == 2 * {0}\n"
SUITE = {"geo.py": CLEAN, **{f"test_{number}.py": TESTS.format(number) for number in range(1, 5)}}
SQUARES = CLEAN.replace("2 * x", "x * x")


def test_every_test_runs_each_time(repo, ci):
    branch(repo, {"other.py": CLEAN}, SUITE)
    for _ in range(2):
        assert ci("--base", "main", "--format", "json").report.tests.passed == 4


def test_a_failed_test_ends_it_before_the_review(repo, ci, chat):
    branch(repo, {"geo.py": SQUARES}, {"zoro.yaml": "models: {mentor: openai/mentor}\n", **SUITE})
    ran = ci("--base", "main", "--format", "json")
    assert ran.status == 1
    assert ran.report.tests.failed == 3
    assert chat.prompts("mentor") == []


def test_the_tests_can_be_left_out(repo, ci):
    branch(repo, {"geo.py": SQUARES}, SUITE)
    ran = ci("--base", "main", "--no-tests")
    assert ran.status == 0
    assert "--no-tests" in ran.stdout


def test_only_the_merged_shards_post_a_verdict(repo, server, ci, tmp_path):
    branch(repo, {"geo.py": SQUARES}, SUITE)
    reports = [str(tmp_path / f"{index}.json") for index in (1, 2)]
    for index, file in enumerate(reports, 1):
        ci("--shard", f"{index}/2", "--output", f"json={file}", env=server.environment())
    assert server.general == []
    merged = ci("--merge", *reports, "--format", "json").report
    assert merged.tests.ran == 4
    assert merged.verdict == "fail"
    (summary,) = server.general
    assert "test_3" in summary["body"]


def test_a_shards_job_summary_says_that_it_is_a_part(repo, github, ci):
    branch(repo, {"geo.py": CLEAN})
    ci("--shard", "2/3", env=github.environment())
    assert Path(os.environ["GITHUB_STEP_SUMMARY"]).read_text().startswith("# Shard 2/3 only")

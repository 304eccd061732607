import re
import socket
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.support.page import served
from tests.support.stored_runs import many_rounds, reply, store
from zoro.cli.dispatch import dispatch
from zoro.web.app import STATIC
from zoro.web.server import _listen

START = {"need": "Add it", "executor": "openai/writer", "mentor": "openai/judge"}


def test_it_listens_on_loopback_and_shows_a_new_token_once(repo):
    with served(repo.root) as first, served(repo.root) as second:
        listening = [
            one.laddr
            for one in psutil.Process(first.process.pid).net_connections()
            if one.status == "LISTEN"
        ]
        assert listening == [("127.0.0.1", first.port)]
        assert first.ask("GET", "/api/project").json["name"] == "repo"
        assert (
            first.ask("GET", "/api/project", Authorization=f"Bearer {second.token}").status == 401
        )
        first.process.terminate()
        said = "".join(first.process.communicate())
    assert first.token not in said
    assert "Traceback" not in said


def test_the_browser_gets_the_token_through_a_private_file(repo, tmp_path, monkeypatch):
    opener, opened = tmp_path / "opener", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$@" > "{opened}.part" && mv "{opened}.part" "{opened}"\n')
    opener.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(opener))
    with served(repo.root, "--open") as site:
        for _ in range(600):
            if not opened.exists():
                time.sleep(0.05)
        file = Path(opened.read_text().strip().removeprefix("file://"))
        assert site.token not in str(file)
        assert site.link in file.read_text()
        assert file.parent.stat().st_mode & 0o077 == 0
    assert not file.exists()


def test_a_restart_keeps_the_port(repo):
    with _listen(None, repo.root) as first, _listen(None, repo.root) as beside_it:
        usual, other = first.getsockname(), beside_it.getsockname()
    with _listen(None, repo.root) as again:
        assert again.getsockname() == usual
    assert other != usual


def test_a_port_in_use_is_named(repo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = repo.zoro("serve", f"--port={taken.getsockname()[1]}")
    assert (ran.status, "already in use" in ran.stderr) == (2, True)


def test_a_missing_extra_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    monkeypatch.setattr("signal.signal", lambda *handler: None)
    assert dispatch(["serve"]) == 2
    assert "pip install '.[web]'" in capsys.readouterr().err


def test_strangers_can_neither_read_nor_start(site, history, chat):
    for status, headers in [
        (401, {"Authorization": None}),
        (401, {"Authorization": "Bearer wröng"}),
        (403, {"Host": f"example.com:{site.port}"}),
        (403, {"Host": "localhost.example.com"}),
        (403, {"Origin": "http://example.com"}),
        (403, {"Origin": f"http://127.0.0.1:{site.port + 1}"}),
        (403, {"Origin": "null"}),
    ]:
        assert site.ask("GET", "/api/runs", **headers).status == status, headers
        assert site.ask("POST", "/api/runs", START, **headers).status == status, headers
    assert history.runs() == []
    assert (
        site.ask("GET", "/api/runs", Host="localhost:9000", Origin="http://localhost:9000").status
        == 200
    )


def test_only_the_pages_own_files_need_no_token(site):
    for path, status in {
        "/": 200,
        "/static/main.js": 200,
        "/static/../app.py": 404,
        "/other": 401,
    }.items():
        answered = site.ask("GET", path, Authorization=None)
        assert answered.status == status
        assert answered.headers["content-security-policy"].startswith("default-src 'none'")


def test_the_pages_files_name_no_other_host():
    files = [file for file in STATIC.rglob("*.*") if file.suffix != ".svg"]
    assert files
    assert [file.name for file in files if re.search("https?://", file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (START | {"need": " \n"}, "The need is empty"),
        (START | {"mentor": "opnai/judge"}, "openai"),
        (START | {"max_rounds": 0}, "max_rounds"),
        (START | {"skills": ["lost.md"]}, "lost.md"),
        (START | {"sandbox": False}, "sandbox"),
        ({"need": "Add it"}, "No model is chosen"),
        ("{", "Invalid JSON"),
        (b"\xff", "Invalid JSON"),
    ],
)
def test_a_bad_start_names_its_cause(site, history, chat, body, said):
    answered = site.ask("POST", "/api/runs", body)
    assert (answered.status, history.runs()) == (400, [])
    assert said in answered.json["error"]


@pytest.mark.parametrize(
    ("path", "body", "said"),
    [
        ("change", {"scope": {"base": "a\0"}}, "NUL"),
        ("change", {"scope": {"paths": ["a" * 5000]}}, "too long"),
        ("runs", {**START, "skills": ["a\0"]}, "NUL"),
        ("runs", {**START, "skills": ["a" * 5000]}, "too long"),
        ("runs", {**START, "executor": "mailbox/a\0"}, "NUL"),
    ],
)
def test_a_name_that_no_file_can_have_is_refused(site, path, body, said):
    assert said in site.ask("POST", f"/api/{path}", body).json["error"]


def test_a_request_past_the_limit_is_refused(site):
    assert site.ask("POST", "/api/runs", **{"Content-Length": "1000001"}).status == 413


def test_another_projects_run_is_out_of_reach(site, history, tmp_path):
    run = store(history, tmp_path / "other")
    assert site.ask("GET", f"/api/runs/{run}").status == 400
    assert site.ask("POST", f"/api/runs/{run}/rate", {"rating": "excellent"}).status == 400


def test_every_event_comes_once_and_in_order(site, history, repo):
    run = store(history, repo.root, many_rounds(1500), stop=None)
    first = site.ask("GET", f"/api/runs/{run}").json
    history.append(run, reply(1, "Half a pair: \ud83d"))
    second = site.ask("GET", f"/api/runs/{run}?after={first['events'][-1]['seq']}").json
    assert (first["more"], second["more"]) == (True, False)
    assert [event["seq"] for event in first["events"] + second["events"]] == [
        one.seq for one in history.entries(run)
    ]
    assert second["usage"]["memory"] > 0


def test_choices_come_from_the_policy_and_past_runs(site, history, repo):
    policy = (
        "models: {mentor: openai/strict}\ngenerate: {max_rounds: 5}\ncontext: {hide: [private]}\n"
    )
    repo.write({"zoro.yaml": policy, "docs/style.md": "Be brief", "private/notes.md": "Hidden"})
    store(history, repo.root, [reply(1)], mentor="openai/never-replied")
    choices = site.ask("GET", "/api/choices").json
    assert choices["executor"]["model"] == "openai/writer"
    assert choices["mentor"]["model"] == "openai/strict"
    assert choices["max_rounds"] == 5
    assert [model for model in choices["models"] if not model.endswith("/")] == ["openai/writer"]
    assert choices["guides"] == ["docs/style.md"]


def test_the_users_change_is_listed_by_its_scope(site, repo):
    repo.commit({"edited": "1", "gone": "1"})
    repo.stage({"new": "1"})
    repo.write({"edited": "2", "gone": None})

    def listed(**scope):
        files = site.ask("POST", "/api/change", {"scope": scope}).json
        return {file["path"]: file["state"] for file in files}

    assert listed() == {"edited": "edited", "gone": "deleted", "new": "new"}
    assert listed(staged=True) == {"new": "new"}
    assert "lost" in site.ask("POST", "/api/change", {"scope": {"base": "lost"}}).json["error"]

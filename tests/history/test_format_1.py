"""Every later version must open format_1.sqlite3 whole. Never make that file anew."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.old_histories import adopt
from zoro.api.runs import Runs
from zoro.cli.dispatch import dispatch
from zoro.history.store import History

STORED = Path(__file__).with_name("format_1.sqlite3")
FILES = {
    "stock.py": b"def left(have, sold):\n    return have - sold\n",
    "price.py": b"PRICE = 5\r\n",
}
CLAMPED = b"def left(have, sold):\n    return max(have - sold, 0)\n"
RUNS = {  # newest first, each with its status, its rating, and something that `show` prints
    "0645ccba": ("passed", "excellent", "+PRICE = 5"),
    "91067917": ("interrupted", None, "+    return max(have - sold, 0)"),
    "7be84f57": ("question", None, "Keep it short"),
    "a94defe9": ("model-error", None, "answer: Zero"),
    "2d02b83a": ("stalled", None, "ruff/F821"),
    "a6be056c": ("rounds", "logic-error", "It can go below 0"),
    "457f7465": ("passed", "minor-edits", "test_negative is wrong"),
}
REPAIRED, KILLED, *_, UNDONE = RUNS


@pytest.fixture(autouse=True)
def project(repo, monkeypatch):
    """The runs were made in /project, and move to this test's."""
    repo.commit(
        {"zoro.yaml": "models: {executor: openai/executor, mentor: openai/mentor}\n", **FILES}
    )
    monkeypatch.chdir(repo.root)
    monkeypatch.setattr("signal.signal", lambda *handler: None)
    adopt(STORED, repo.root)


@pytest.fixture
def zoro(capsys):
    def printed(*args):
        assert dispatch(list(args)) == 0
        return capsys.readouterr().out

    return printed


def holds(now, stored):
    """Whether all that was stored is still there. A later version may add fields."""
    if isinstance(stored, dict):
        return all(name in now and holds(now[name], value) for name, value in stored.items())
    return (
        len(now) == len(stored) and all(map(holds, now, stored))
        if isinstance(stored, list)
        else now == stored
    )


def test_every_field_of_every_event_is_read():
    with closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True)) as database:
        rows = database.execute(
            "SELECT seq, kind, json_remove(data, '$.folder') FROM events"
        ).fetchall()
    with History() as history:
        read = {entry.seq: entry.to_dict() for run in RUNS for entry in history.entries(run)}
    assert len(rows) == 147
    assert [
        seq for seq, kind, data in rows if not holds(read[seq], {"kind": kind, **json.loads(data)})
    ] == []


def test_the_runs_are_listed_and_shown(zoro):
    listed = json.loads(zoro("runs", "list", "--format", "json"))["runs"]
    assert [(run["id"], run["status"], run["rating"]) for run in listed] == [
        (id, *run[:2]) for id, run in RUNS.items()
    ]
    assert [
        id
        for id, (_, _, words) in RUNS.items()
        if words not in zoro("runs", "show", id, "--messages")
    ] == []


def test_the_runs_add_up(zoro):
    stats = json.loads(zoro("stats", "--format", "json"))
    assert [stats["totals"][name] for name in ("runs", "decided", "passed", "accepted")] == [
        7,
        4,
        2,
        1,
    ]
    assert stats["ratings"] == {"excellent": 1, "minor-edits": 1, "logic-error": 1}
    assert set(stats["stages"]) == {"rules", "tests", "review"}


def test_the_memories_are_listed_and_found(zoro):
    memories = json.loads(zoro("memory", "list", "--format", "json"))["memories"]
    assert [memory["kind"] for memory in memories] == ["answer", "comment", "decision"]
    assert "库存 is counted in units" in zoro("memory", "list", "库存")


def test_files_are_applied_and_taken_back(repo, zoro):
    zoro("runs", "apply", UNDONE)
    zoro("runs", "undo", REPAIRED)
    files = repo.contents()
    assert (files["stock.py"], files["price.py"]) == (CLAMPED, b"PRICE = cents\r\n")
    assert b"test_oversold" in files["test_stock.py"]


def test_a_killed_run_is_resumed_without_a_model_call(repo, chat):
    with Runs() as runs:
        assert runs.resume(KILLED).verdict == "pass"
    assert (repo.contents()["stock.py"], chat.requests) == (CLAMPED, {})

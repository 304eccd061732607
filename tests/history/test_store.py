import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.loops import token
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Finding, Proof
from zoro.history import events as ev
from zoro.history import migrations
from zoro.history.log import RunLog, attachment
from zoro.history.memory import Memories
from zoro.history.store import History

PROJECT = Path("/project")
STARTED = ev.Started(
    ev.RunRequest(need="Add mean", repair=ev.RepairScope(("a.py",))),
    "/project",
    {"executor": "openai/x"},
    3,
)


@pytest.fixture
def history():
    with History() as opened:
        yield opened


def test_events_come_back_typed_in_order_and_masked(history):
    run = history.create(PROJECT, STARTED)
    judged = ev.Judged(
        1, "tests", (Finding("tests/failed", "失败", proof=Proof("test", "output")),)
    )
    history.append(run, judged)
    history.query(
        "INSERT INTO events (run, time, kind, data) VALUES (?, 0, 'from_a_later_zoro', '{}')", run
    )
    RunLog(history, run).append(ev.Note(f"Found {token()}"))
    first, second, third = history.entries(run)
    assert (first.event, second.event, second.to_dict()["kind"]) == (STARTED, judged, "judged")
    assert token() not in third.event.text
    assert history.entries(run, after=second.seq) == [third]


def test_a_run_is_found_by_the_start_of_its_id_in_its_own_project_only(history):
    old, new, foreign = (
        history.create(project, STARTED) for project in (PROJECT, PROJECT, Path("/other"))
    )
    assert (history.find(PROJECT), history.find(PROJECT, old[:7])) == (new, old)
    with pytest.raises(UsageError, match="no run"):
        history.find(PROJECT, foreign)


def test_a_run_whose_process_is_gone_is_interrupted(history):
    log = RunLog(history, history.create(PROJECT, STARTED))
    log.append(attachment())
    assert log.status == "running"
    log.append(ev.Attached(attachment().pid, born=-1))  # another process has its pid by now
    assert (log.status, log.summary.resumable) == ("interrupted", True)


def test_an_older_format_is_migrated_with_its_runs(history, monkeypatch):
    run = history.create(PROJECT, STARTED)
    monkeypatch.setitem(
        migrations.MIGRATIONS, "later", ("ALTER TABLE runs ADD label DEFAULT 'new'",)
    )
    with History() as new:
        assert RunLog(new, run).started == STARTED
        assert new.query("SELECT label FROM runs") == [("new",)]
        assert new.query("PRAGMA user_version") == [(len(migrations.MIGRATIONS),)]


def test_a_migration_that_fails_leaves_the_old_format(history, monkeypatch):
    monkeypatch.setitem(migrations.MIGRATIONS, "broken", ("DROP TABLE events", "NO SUCH STATEMENT"))
    with pytest.raises(IncompleteError):
        History()
    assert history.query("SELECT count(*) FROM events") == [(0,)]


def test_a_newer_format_and_a_damaged_file_are_refused_clearly(history):
    with closing(sqlite3.connect(history.file)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(IncompleteError, match=r"format 99.*Upgrade Zoro"):
        History()
    history.file.write_bytes(b"not a database" * 99)
    with pytest.raises(IncompleteError, match=r"history\.sqlite3 cannot be used"):
        History()


def test_memories_are_found_on_related_needs_and_can_be_deleted(history):
    memories = Memories(history, PROJECT)
    memories.add("answer", "Add batchGetUsers to api.py", "Unknown ids give 404")
    memories.add("comment", "给订单加上退款接口", "金额用分")
    Memories(history, Path("/other")).add("answer", "List users", "Elsewhere")
    assert [memory.text for memory in memories.related("Delete a user")] == ["Unknown ids give 404"]
    (found,) = memories.related("部分退款")
    assert memories.related("Add the logo to page.py") == []
    with pytest.raises(UsageError, match="no memory 3"):
        memories.delete([found.id, 3])
    memories.delete([found.id])
    assert (memories.related("部分退款"), len(memories.all())) == ([], 1)


@given(st.text() | st.sampled_from(['"', "a OR NOT *", "words: NEAR(", "\udcff"]))
def test_any_text_can_be_stored_and_searched_for(history, text):
    run = history.create(PROJECT, STARTED)
    history.append(run, ev.Note(text))
    assert history.entries(run)[-1].event == ev.Note(text)
    assert Memories(history, PROJECT).related(text) == []

"""A run is killed after each event that it stores, and between the renames of its write."""

import os
import shutil
import signal
import sqlite3
from argparse import Namespace
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.chat_server import APPROVAL
from tests.support.loops import NAIVE, NEED, QUICK, RIGHT, file, generate, resume
from zoro.api.generating import start
from zoro.api.runs import Runs
from zoro.cli.watching import watch
from zoro.core.errors import IncompleteError
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.history.store import History

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
FINAL = {"stock.py": RIGHT.encode(), "docs/stock.md": b"Never below 0.\n"}


@pytest.fixture(autouse=True)
def project(repo, chat):
    def executor(request):
        prompt = request["messages"][1]["content"]
        if "`most`" in prompt:
            return file("stock.py", RIGHT) + file("docs/stock.md", "Never below 0.\n")
        return (
            file("stock.py", RIGHT.replace("max", "most"))
            if request["messages"][2:]
            else "FIND: left"
        )

    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", executor)
    chat.says("mentor", APPROVAL)


def killed(work, owner, method, when):
    """Does the work in a child that dies after a call of the method for which `when` holds."""
    if not (child := os.fork()):
        try:
            original = getattr(owner, method)

            def deadly(*args):
                result = original(*args)
                if when(*args):
                    os.kill(os.getpid(), signal.SIGKILL)
                return result

            setattr(owner, method, deadly)
            work()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


def test_a_kill_after_any_event_loses_nothing_and_repeats_no_call(repo, chat):
    before = repo.contents()
    generate(
        repo, dry_run=True
    )  # shows what an unbroken run does, and loads every module before the forks
    with Runs(repo.root) as runs:
        unbroken = [entry.event for entry in runs.log().entries]
    calls = {role: len(chat.requests.pop(role)) for role in ("executor", "mentor")}
    seen = set()

    def mark(event):
        turn = getattr(event, "key", None) or getattr(event, "text", None)
        return type(event), getattr(event, "round", None), getattr(event, "stage", None), turn

    def is_new(history, run, event):
        if isinstance(event, ev.Started | ev.Attached) or mark(event) in seen:
            return False
        history._database.commit()  # a pass is stored in a transaction
        return True

    for kills in range(2 * len(unbroken)):
        work = (lambda: resume(repo)) if kills else (lambda: generate(repo, "Stop stock.py at 0"))
        assert killed(work, History, "append", is_new)
        assert repo.contents() in (before, before | FINAL)
        with Runs(repo.root) as runs:
            log = runs.log()
            seen = {mark(entry.event) for entry in log.entries}
            if log.status != "interrupted":
                break
    assert (log.status, repo.contents()) == ("passed", before | FINAL)
    assert {role: len(requests) for role, requests in chat.requests.items()} == calls
    assert kills >= len(set(map(mark, unbroken))) - 3


def test_a_kill_between_two_files_is_completed_by_the_next_command(repo):
    before = repo.contents()
    assert killed(
        lambda: generate(repo),
        Path,
        "replace",
        lambda staged, target: Path(target).name == "stock.md",
    )
    assert repo.read("stock.py") == NAIVE
    with Runs(repo.root) as runs:
        assert "Completed a write" in runs.recovered
        assert repo.contents() == before | FINAL
        runs.undo()
    assert repo.contents() == before


def test_a_full_disk_stops_the_run_and_it_can_be_resumed(repo, monkeypatch):
    def full(history, data):
        with history.transaction():
            raise sqlite3.OperationalError("database or disk is full")

    before = repo.contents()
    with monkeypatch.context() as patch:
        patch.setattr(History, "put_blob", full)
        report = generate(repo)
    assert (report.verdict, repo.contents()) == ("incomplete", before)
    assert "disk is full" in report.unchecked[0].reason
    assert resume(repo).verdict == "pass"


def test_a_history_that_fills_up_after_the_write_does_not_hide_the_write(repo, monkeypatch, capsys):
    append = History.append

    def full(history, run, event):
        if isinstance(event, ev.Applied | ev.Finished):
            raise IncompleteError("database or disk is full")
        append(history, run, event)

    before = repo.contents()
    with monkeypatch.context() as patch:
        patch.setattr(History, "append", full)
        status = watch(
            Namespace(format="json", output=[]),
            lambda view: start(ev.RunRequest(need=NEED), repo.root, view),
        )
    assert (status, repo.contents()) == (0, before | FINAL)
    assert "The files are written." in capsys.readouterr().err
    monkeypatch.setattr(RunLog, "process", None)  # as once the command has ended
    with Runs(repo.root) as runs:
        runs.undo()
    assert repo.contents() == before


def test_tests_that_fail_on_a_full_disk_give_no_verdict(repo, monkeypatch):
    repo.commit(
        {
            "zoro.yaml": QUICK
            + "tests: {command: '! grep -q max stock.py || ! echo No space left'}\n"
        }
    )
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=50_000_000))
    report = generate(repo)
    assert (report.verdict, report.blocking) == ("incomplete", ())
    assert "ran out of space" in report.unchecked[0].reason

"""What a user can do to a run: from the command line, from a terminal and from another process."""

import json
import os
import pty
import subprocess
import threading
import time

import pytest

from tests.support.chat_server import APPROVAL
from tests.support.loops import NAIVE, NEED, QUICK, RIGHT, WRONG, edit, file, generate, objection
from tests.support.repo import ZORO
from zoro.api.runs import Runs
from zoro.core.errors import IncompleteError, UsageError
from zoro.history import events as ev


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", file("stock.py", RIGHT))
    chat.says("mentor", APPROVAL)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_failed_run_says_what_is_open_and_what_to_type(repo, chat):
    chat.says("mentor", objection("Wipes \x1b[2J the screen"))
    ran = repo.zoro("generate", NEED, "--max-rounds", "1")
    assert ran.status == 1
    assert "+    return max(have - sold, 0)" in ran.stdout
    assert all(
        words in ran.stderr
        for words in ("Round 1 of 1", "tests: none to run", "Still open:", "zoro runs apply")
    )
    assert "\x1b" not in ran.stdout + ran.stderr
    assert (
        "from the executor:\n    | FILE: stock.py" in repo.zoro("runs", "show", "--messages").stdout
    )
    assert repo.zoro("runs", "resume").status == 2
    assert repo.zoro("runs", "rate", "minor-edits", "--comment", "Keep 库存 whole").status == 0
    (listed,) = json.loads(repo.zoro("runs", "list", "--format", "json").stdout)["runs"]
    assert (listed["status"], listed["rating"]) == ("rounds", "minor-edits")
    assert "Keep 库存 whole" in repo.zoro("memory", "list", "库存").stdout
    assert repo.zoro("memory", "delete", "--all").stdout == "Deleted 1.\n"


def test_a_terminal_gets_questions_and_confirmations(repo, chat):
    repo.commit({"old.txt": "x\n"})
    chat.says("executor", "ASK: What floor?", file("stock.py", RIGHT) + "DELETE: old.txt")
    terminal, device = pty.openpty()
    streams = {"stdin": device, "stdout": subprocess.DEVNULL, "stderr": device}
    with subprocess.Popen([ZORO, "generate", NEED], cwd=repo.root, **streams) as process:
        os.close(device)
        for prompt, answer in (
            (b"Your answer", b"Zero\n"),
            (b"[y/n]", b"n\n"),
            (b"zoro runs apply", b""),
        ):
            screen = b""
            while prompt not in screen:
                screen += os.read(terminal, 4096)
            os.write(terminal, answer)
    os.close(terminal)
    assert (process.returncode, repo.read("stock.py"), repo.read("old.txt")) == (3, NAIVE, "x\n")
    assert "Zero" in chat.prompts("mentor")[0]


def test_a_launched_run_can_be_paused_told_things_stopped_and_resumed(repo, chat):
    release = threading.Event()
    chat.says("executor", lambda request: release.wait(120) and file("stock.py", RIGHT))
    with Runs(repo.root) as runs:
        run = runs.start(ev.RunRequest(need=NEED, efforts={"executor": "high"}))
        until(lambda: chat.requests["executor"])
        runs.pause(run)
        runs.send(run, "mentor", "Mind the floor")
        release.set()
        until(lambda: runs.log(run).last(ev.Candidate))
        assert (runs.log(run).status, runs.log(run).all(ev.Judged)) == ("paused", [])
        with pytest.raises(UsageError, match="still at work"):
            runs.resume(run)
        runs.stop(run)
        until(lambda: runs.log(run).status == "interrupted")
        runs.proceed(run)
        until(lambda: runs.log(run).status != "running")
        assert runs.log(run).status == "passed"
    assert [request["reasoning_effort"] for request in chat.requests["executor"]] == ["high"]
    assert "Mind the floor" in chat.prompts("mentor")[0]


def test_of_two_runs_on_one_file_the_later_write_is_refused(repo, chat):
    def meanwhile(request):
        assert generate(repo, "Add in place of subtracting", review=False).verdict == "pass"
        return APPROVAL

    chat.says("executor", file("stock.py", RIGHT), file("stock.py", WRONG))
    chat.says("mentor", meanwhile)
    assert (generate(repo).run.stop_reason, repo.read("stock.py")) == ("conflict", WRONG)


def test_undo_refuses_a_file_that_was_edited_since_and_gives_a_deleted_one_its_mode(repo, chat):
    repo.commit({"run.sh": "true\n"})
    (repo.root / "run.sh").chmod(0o700)
    chat.says("executor", file("stock.py", RIGHT) + file("notes.md", "Done.\n") + "DELETE: run.sh")
    generate(repo)
    repo.write({"notes.md": "Mine.\n"})
    with Runs(repo.root) as runs, pytest.raises(IncompleteError, match=r"notes\.md"):
        runs.undo()
    assert (repo.read("stock.py"), repo.read("notes.md")) == (RIGHT, "Mine.\n")
    repo.write({"notes.md": "Done.\n"})
    with Runs(repo.root) as runs:
        runs.undo()
    assert (repo.root / "run.sh").stat().st_mode & 0o777 == 0o700


def test_a_closed_pipe_and_a_c_locale_change_no_byte_of_the_result(repo, chat):
    saved = "\ufeff# 库存\r\nA = '一'\r\nB = '{}'"
    repo.commit({"我的 app/库存 1.py": saved.format("二").encode()})
    chat.says("executor", edit("我的 app/库存 1.py", "B = '二'", "B = '三'"))
    unread, closed = os.pipe()
    os.close(unread)
    env = os.environ | {"LC_ALL": "C"}
    done = subprocess.run(
        [ZORO, "generate", "改成三"], cwd=repo.root, env=env, stdout=subprocess.PIPE, stderr=closed
    )
    os.close(closed)
    assert (done.returncode, repo.contents()["我的 app/库存 1.py"]) == (
        0,
        saved.format("三").encode(),
    )

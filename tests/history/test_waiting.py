"""Commit 9fa75f0 wrote waiting.sqlite3: a run that passed, and one that waits for an answer.

Never make that file anew.
"""

from pathlib import Path

import pytest

from tests.support.chat_server import APPROVAL
from tests.support.loops import MODELS, NAIVE, RIGHT, edit
from tests.support.old_histories import adopt
from zoro.api.runs import Runs

FINISHED, WAITING = "0e1902cb", "953e70a8"
QUESTION = "What is left when too much is sold?"
WRITTEN = {"price.py": b"PRICE = 6\r\n", "notes.md": b"The price is 6.\n"}


@pytest.fixture
def runs(repo):
    repo.commit({"zoro.yaml": MODELS, "stock.py": NAIVE, **WRITTEN})
    adopt(Path(__file__).with_name("waiting.sqlite3"), repo.root)
    with Runs(repo.root) as opened:
        yield opened


def test_both_runs_open(runs):
    waiting, finished = runs.list()
    assert waiting.status == "question"
    assert waiting.question == QUESTION
    assert finished.status == "passed"
    assert finished.applied
    assert "+PRICE = 6" in runs.report(FINISHED).run.diff


def test_the_waiting_run_goes_on_from_its_candidate_and_is_undone(runs, repo, chat):
    chat.says("executor", edit("stock.py", "most", "max"))
    chat.says("mentor", APPROVAL)
    report = runs.resume(WAITING, "Nothing")
    assert report.verdict == "pass"
    assert report.run.rounds == 2
    assert repo.read("stock.py") == RIGHT
    (prompt,) = chat.prompts("executor")
    assert f"Q: {QUESTION} A: Nothing" in prompt
    assert "Undefined name `most`" in prompt
    assert runs.undo(WAITING) == ["stock.py"]
    assert repo.read("stock.py") == NAIVE


def test_the_finished_run_is_undone(runs, repo):
    runs.undo(FINISHED)
    files = repo.contents()
    assert files["price.py"] == b"PRICE = 5\r\n"
    assert files["old.txt"] == b"Unused.\n"
    assert "notes.md" not in files

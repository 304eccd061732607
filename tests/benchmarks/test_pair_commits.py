import json

import pytest
import yaml

from benchmarks.commits import cases
from benchmarks.commits.checkouts import git
from benchmarks.pairs import check, commits
from benchmarks.pairs.__main__ import main
from benchmarks.pairs.summary import summary
from benchmarks.pairs.ways import Result
from tests.support.commits import PAIR, prepare


@pytest.fixture
def task(tmp_path, monkeypatch):
    prepared = prepare(tmp_path / "prepared")
    facts = {
        "project": "app",
        "package": "absent",
        "commit": prepared.case("bug").bug.fix,
        "hidden": list(PAIR.hidden_tests),
        "need": PAIR.need,
    }
    (tmp_path / "tasks.yaml").write_text(yaml.safe_dump([facts]))
    monkeypatch.setattr(cases, "LIST", prepared.file)
    monkeypatch.setattr(commits, "LIST", tmp_path / "tasks.yaml")
    (task,) = commits.load_commit_tasks(prepared.folder)
    return task


def test_the_list_has_enough_tasks_and_some_change_an_expectation(tmp_path):
    tasks = commits.load_commit_tasks(tmp_path)
    assert len({task.name for task in tasks}) >= 20
    assert any(task.facts.changes_expectation for task in tasks)


def test_a_task_starts_from_a_parent_that_knows_nothing_of_the_commit(task):
    with task.project() as project:
        assert task.facts.commit not in git(project.root, "rev-list", "--all")
        assert project.work_tree().ids.keys().isdisjoint(PAIR.hidden_tests)


def test_the_check_finds_a_sound_task_sound(task, capsys):
    assert check.main([str(task.checkouts)]) == 0
    assert capsys.readouterr().out == f"{task.name}: sound\n"


def test_an_answer_cannot_stand_in_for_the_hidden_tests(task):
    with task.project() as project:
        forged = dict.fromkeys(PAIR.hidden_tests, b"def test_nothing():\n    pass\n")
        assert not task.is_right(project, project.work_tree().with_files(forged))


def test_the_commits_own_code_is_a_right_answer(task, chat, capsys):
    ((path, code),) = PAIR.change.items()
    chat.says("executor", f"READ: {path}", f"FILE: {path}\n```python\n{code}```")
    words = ["--executor", "openai/executor", "--ways", "alone", "--tasks", "commits"]
    assert main([*words, "--checkouts", str(task.checkouts)]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["right"] == {"alone": 1}


def test_commits_need_their_checkouts(capsys):
    assert main(["--executor", "openai/executor", "--ways", "alone", "--tasks", "commits"]) == 2
    assert "--checkouts" in capsys.readouterr().err


def result(task, right, passed=None):
    return Result(task, right, passed, 1, 1, "run", "rounds", "diff", ("tests/failed",))


def test_a_run_that_fails_with_a_right_first_or_best_answer_counts_as_refused():
    alone = [result("first", True), result("best", False), result("none", False)]
    pair = [
        result("first", False, False),
        result("best", True, False),
        result("none", False, False),
    ]
    *_, figures = summary({"alone": alone, "pair": pair}, 0, False)
    assert json.loads(figures)["refused"] == {"pair": ["first", "best"]}

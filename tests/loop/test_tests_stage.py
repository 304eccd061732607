"""Which tests a run asks for, and what it makes of their results."""

import json

import pytest

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.loops import (
    NAIVE,
    NEED,
    OVERSOLD,
    QUICK,
    RIGHT,
    TEST,
    UNITTEST,
    WRONG,
    ending,
    events,
    file,
    generate,
    objection,
    resume,
)
from tests.support.repo import rules
from zoro.api.generating import start
from zoro.cli.dispatch import dispatch
from zoro.history import events as ev
from zoro.loop.session import Front

SOME = "from stock import left\n\n\ndef test_some():\n    assert left(5, 2) == 3\n"
OTHER = "def test_other():\n    assert len('ab') == 2\n"


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", file("stock.py", RIGHT))
    chat.says("mentor", APPROVAL)


def stages(report):
    named = (stage for stage in report.stages if stage.name != "behaviour")
    return {stage.name: stage.ran or stage.why_not for stage in named}


def passed_in_each_run(repo):
    return [judged.tests.passed for judged in events(repo, ev.Judged) if judged.tests]


def test_a_round_runs_the_affected_tests_and_all_run_before_the_write(repo):
    repo.commit({"test_stock.py": SOME, "test_other.py": OTHER})
    heard = []
    front = Front()
    front.show_tests = heard.append
    report = start(ev.RunRequest(need=NEED), repo.root, front)
    assert passed_in_each_run(repo) == [1, 2]
    assert report.tests.passed == 2
    assert stages(report) == {"rules": True, "tests": True, "review": True}
    assert report.review.ruling == "approved"
    assert heard[0].text == "Running the tests"


def test_all_tests_runs_them_all_once_a_round(repo, monkeypatch, capsys):
    repo.commit({"test_stock.py": SOME, "test_other.py": OTHER})
    monkeypatch.chdir(repo.root)
    monkeypatch.setattr("signal.signal", lambda *handler: None)
    assert dispatch(["generate", NEED, "--all-tests", "--no-review", "--format", "json"]) == 0
    printed = capsys.readouterr()
    assert passed_in_each_run(repo) == [2]
    assert json.loads(printed.out)["tests"]["passed"] == 2
    assert "tests: passed (2 passed)" in printed.err


@pytest.mark.parametrize(
    ("enabled", "options", "why_not"),
    [("{command: exit 1}", {"tests": False}, "--no-tests"), ("off", {}, "tests: off")],
)
@pytest.mark.parametrize("command", ["generate", "repair"])
def test_the_tests_can_be_left_out(repo, command, enabled, options, why_not):
    repo.commit({"zoro.yaml": f"{QUICK}tests: {enabled}\n", "test_stock.py": "assert False\n"})
    if command == "repair":
        repo.write({"stock.py": RIGHT.replace("max", "most")})
    report = getattr(zoro, command)(need=NEED, cwd=repo.root, **options)
    assert report.verdict == "pass"
    assert report.tests is None
    assert stages(report) == {"rules": True, "tests": why_not, "review": True}
    assert repo.read("stock.py") == RIGHT


@pytest.mark.parametrize("options", [{"must_pass": "test_a.py"}, {"tester": True}])
def test_tests_that_were_asked_for_cannot_be_left_out(repo, options):
    with pytest.raises(zoro.UsageError, match="cannot go with --no-tests"):
        generate(repo, tests=False, **options)
    repo.commit({"zoro.yaml": QUICK + "tests: off\n"})
    with pytest.raises(zoro.UsageError, match="cannot go with `tests: off`"):
        generate(repo, **options)


def test_a_counterexample_must_pass_though_the_tests_are_left_out(repo, chat):
    chat.says("executor", file("stock.py", WRONG), file("stock.py", WRONG.replace("+", "*")))
    chat.says("mentor", objection(counterexample=OVERSOLD), APPROVAL)
    report = generate(repo, tests=False, max_rounds=2)
    assert ending(report) == ("rounds", 2)
    assert "counterexample-1 fails" in events(repo, ev.RoundEnded)[1].report.blocking[0].message


def test_what_the_tests_leave_unchecked_is_neither_reviewed_nor_written(repo, chat):
    needs_env = "from pathlib import Path\n\nPath('.env').read_text()\n" + SOME
    repo.commit({"test_stock.py": needs_env, "test_other.py": OTHER, ".gitignore": ".env\n"})
    repo.write({".env": "DEBUG=1\n"})
    report = generate(repo)
    assert report.run.stop_reason == "unchecked"
    assert "sandbox.files" in report.unchecked[0].reason
    assert stages(report)["review"] == "an earlier check could not run"
    assert repo.read("stock.py") == NAIVE
    assert chat.prompts("mentor") == []

    repo.commit({"zoro.yaml": QUICK + "sandbox: {files: [.env]}\n"})
    assert resume(repo).verdict == "pass"
    assert len(chat.prompts("executor")) == 1


def test_a_failed_run_reports_its_tests_and_stages(repo, chat):
    repo.commit({"zoro.yaml": QUICK + UNITTEST, "test_stock.py": TEST})
    chat.says("executor", file("stock.py", WRONG))
    report = generate(repo, max_rounds=1)
    assert rules(report) == ["tests/failed"]
    assert report.tests.failed == 1
    assert stages(report) == {"rules": True, "tests": True, "review": "the tests failed"}


def test_a_command_rule_judges_the_candidate(repo, chat):
    rule = "project_rules: {security: [{rule: plain, command: '! grep -q max stock.py'}]}\n"
    repo.commit({"zoro.yaml": QUICK + rule})
    assert len(generate(repo, max_rounds=1).blocking) == 1
    assert repo.read("stock.py") == NAIVE

"""A run asks the user about closed paths, changed tests and its plan, and goes on from there."""

import os

import pytest

from tests.support.chat_server import APPROVAL
from tests.support.loops import (
    NAIVE,
    OVERSOLD,
    QUICK,
    RIGHT,
    WRONG,
    ending,
    file,
    objection,
)
from tests.support.notes import BARE, TWO, User, attend, generate, resume, summary
from zoro.api.runs import Runs
from zoro.cli.deciding import decide
from zoro.cli.narration import next_steps
from zoro.core.errors import UsageError
from zoro.history import events as ev
from zoro.history.log import attachment

CLOSED = TWO + file("requirements.txt", "scales\n") + file(".gitignore", "out/\n")
NO_OBJECTION = {"objections": []}


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": BARE})
    chat.says("executor", CLOSED, TWO)
    chat.says("mentor", APPROVAL)


def test_a_yes_goes_on_with_the_same_reply(repo, chat):
    user = User(True)
    assert ending(attend(repo, user)) == ("passed", 1)
    assert repo.read("requirements.txt") == "scales\n"
    assert len(chat.prompts("executor")) == 1
    assert user.asked[0].items == (".gitignore", "requirements.txt")
    assert "+scales" in user.asked[0].diff


def test_a_no_for_one_path_is_told_and_not_asked_again(repo, chat):
    chat.says("executor", CLOSED, CLOSED + file("more", "x\n"), TWO + file(".gitignore", "out/\n"))
    user = User(ev.Decided(True, (".gitignore",)))
    assert attend(repo, user).run.files == (".gitignore", "note")
    assert len(user.asked) == 1
    assert "The user said no" in chat.prompts("executor")[1]


def test_with_nobody_to_ask_the_edits_are_kept_for_a_later_yes(repo, chat, monkeypatch):
    monkeypatch.chdir(repo.root)
    report = generate(repo, max_rounds=1)
    assert report.verdict == "fail"
    with Runs() as runs:
        steps = "\n".join(next_steps(runs.log(), report))
    assert f"zoro runs resume {report.run.id} --allow .gitignore --allow requirements.txt" in steps
    with pytest.raises(UsageError, match="no round left"):
        resume(repo, allow=".gitignore")
    assert ending(resume(repo, allow=[".gitignore", "requirements.txt"])) == ("passed", 1)
    assert len(chat.prompts("executor")) == 1
    assert summary(repo).held == ()


def test_nobody_is_asked_about_the_policy(repo, chat):
    chat.says("executor", CLOSED + file("sub/zoro.yaml", "tests: off\n"))
    assert attend(repo, User(), max_rounds=1).verdict == "fail"
    assert summary(repo).held == ()


@pytest.fixture
def web(repo, monkeypatch):
    """The runs that it launches are marked as this process's, and `resume` sets them to work."""

    def launch(runs, log):
        log.append(attachment(os.getpid(), for_web=True))

    monkeypatch.setattr(Runs, "_launch", launch)
    monkeypatch.setattr("zoro.loop.session.WEB_WAIT_SECONDS", 0)
    with Runs(repo.root) as runs:
        yield runs


def test_a_run_of_the_web_ui_stops_waiting_and_is_resumed_by_the_decision(repo, chat, web):
    run = web.start(ev.RunRequest(need="Two"))
    assert web.resume(run).run.stop_reason == "question"
    assert [each.asking.topic for each in web.unfinished()] == ["paths"]
    with pytest.raises(UsageError, match="did not ask about setup"):
        web.decide(run, True, ["setup.py"])
    web.decide(run, True)
    assert ending(web.resume(run)) == ("passed", 1)
    assert len(chat.prompts("executor")) == 1
    assert web.unfinished() == []
    with pytest.raises(UsageError, match="waits for no decision"):
        web.decide(run, True)


def test_the_user_has_a_plan_changed_and_then_agrees(repo, chat, web):
    chat.says("executor", "Steps: write three", "Steps: write two", TWO)
    chat.says("mentor", NO_OBJECTION, NO_OBJECTION, APPROVAL)
    run = web.start(ev.RunRequest(need="A note", plan=True))
    web.resume(run)
    web.decide(run, False, text="Two, please")
    web.resume(run)
    assert summary(repo).asking.text == "Steps: write two"
    web.decide(run, True)
    assert web.resume(run).verdict == "pass"
    assert len(chat.prompts("executor")) == 3
    assert "On the plan: Two, please" in chat.prompts("mentor")[-1]


def test_a_declined_plan_is_asked_about_again_on_resuming(repo, chat):
    chat.says("executor", "Steps: write two", TWO)
    chat.says("mentor", NO_OBJECTION, APPROVAL)
    assert attend(repo, User(False), plan=True).run.stop_reason == "interrupted"
    assert resume(repo, front=User(True)).verdict == "pass"


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize("answer", [False, interrupt])
def test_not_keeping_the_counterexamples_leaves_the_run_passed(repo, chat, answer):
    repo.commit({"zoro.yaml": QUICK + "tests: {compare_seconds: 0}\n", "stock.py": NAIVE})
    chat.says("executor", "READ: stock.py", file("stock.py", WRONG), file("stock.py", RIGHT))
    chat.says("mentor", objection(counterexample=OVERSOLD), APPROVAL)
    user = User(answer)
    assert attend(repo, user).exit_status == 0
    assert [asking.topic for asking in user.asked] == ["counterexamples"]
    assert summary(repo).status == "passed"


@pytest.mark.parametrize(
    ("topic", "typed", "decided"),
    [
        ("tests", ["what", "Y"], ev.Decided(True, ("a", "b"))),
        ("tests", ["e", "n", "", "y"], ev.Decided(True, ("b",))),
        ("tests", ["e", "no", None], ev.Decided(False)),
        ("paths", [None], ev.Decided(False)),
        ("plan", ["", "Use cents"], ev.Decided(False, text="Use cents")),
    ],
)
def test_what_is_typed_at_a_terminal(topic, typed, decided):
    lines = iter(typed)
    assert decide(ev.Asking(topic, "Look", ("a", "b")), lambda prompt: next(lines)) == decided


def test_a_yes_does_not_pass_to_a_later_run_with_the_same_need(repo, chat):
    chat.says("executor", TWO + file("requirements.txt", "left\n"), TWO)
    assert attend(repo, User(True), dry_run=True).run.files == ("note", "requirements.txt")
    assert generate(repo).run.files == ("note",)


@pytest.mark.parametrize(("saved", "stop"), [("other", "passed"), ("user", "conflict")])
def test_a_change_made_while_the_write_waits_is_judged_too(repo, chat, saved, stop):
    tests = "tests: {command: test -e old -o ! -e user}\n"
    repo.commit({"zoro.yaml": BARE + tests, "old": "x\n"})
    chat.says("executor", "DELETE: old")

    def save_and_agree():
        (repo.root / saved).write_text("x\n")
        return ev.Decided(True)

    assert attend(repo, User(save_and_agree)).run.stop_reason == stop
    assert (repo.root / "old").exists() == (stop == "conflict")

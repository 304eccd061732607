"""The loop compares behaviour for its mentor, or as the gate of a refactoring."""

import pytest

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.loops import NAIVE, QUICK, RIGHT, ending, events, file, generate
from zoro.cli.narration import narrate
from zoro.history import events as ev

SOME = "from stock import left\n\n\ndef test_some():\n    assert left(5, 2) == 3\n"


def test_same_behaviour_sends_the_executor_back_with_the_difference(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE, "test_stock.py": SOME})
    tidied = "def left(have, sold):\n    rest = have - sold\n    return rest\n"
    chat.says("executor", file("stock.py", RIGHT), file("stock.py", tidied))
    report = generate(repo, "Tidy stock.py", review=False, same_behaviour=True)
    assert ending(report) == ("passed", 2)
    assert "[behaviour/changed]" in chat.prompts("executor")[1]
    assert report.behaviour.compared == 1


def test_with_no_mentor_it_is_left_out(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", file("stock.py", RIGHT))
    (stage,) = [each for each in generate(repo, review=False).stages if each.name == "behaviour"]
    assert stage.why_not == "--no-review"


@pytest.mark.parametrize("option", ["same_behaviour", "mutate"])
def test_what_needs_the_tests_cannot_go_without_them(repo, option):
    with pytest.raises(zoro.UsageError, match="cannot go with --no-tests"):
        generate(repo, tests=False, **{option: True})


def test_the_mentors_look_up_is_stored_and_told(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE, "notes.md": "Stock is counted.\n"})
    chat.says("executor", file("stock.py", RIGHT))
    chat.says("mentor", {"lookups": ["READ: notes.md"]}, APPROVAL)
    assert generate(repo).verdict == "pass"
    (inquiry,) = events(repo, ev.Inquiry)
    ((_, line),) = narrate(inquiry)
    assert "READ: notes.md" in line

import json
from pathlib import Path

import pytest
import yaml

from benchmarks.judgement.calls import Call, Metered
from benchmarks.judgement.jobs import Jobs
from benchmarks.judgement.store import Store
from benchmarks.pairs.__main__ import main
from benchmarks.pairs.hiding import can_be_read, hiding
from benchmarks.pairs.tasks import example_tests
from benchmarks.review.cases import PROJECTS, load_pairs
from tests.support.chat_server import APPROVAL, Raw, completion
from zoro.models.model import ChatMessage, ModelRequest
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice
from zoro.sandbox import Sandbox

TASK = {
    "need.md": "Write size(number) in size.py: its distance from zero.",
    "project/test_size.py": "from size import size\n\n\ndef test_two():\n    assert size(2) == 2\n",
    "hidden/test_more.py": (
        "from size import size\n\n\ndef test_negative():\n    assert size(-7) == 7\n"
    ),
}


def answer(value):
    return f"FILE: size.py\n```python\ndef size(number):\n    return {value}\n```"


@pytest.fixture
def run(tmp_path, capsys):
    for path, text in TASK.items():
        (tmp_path / "size" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "size" / path).write_text(text)

    def run(*words, status=0):
        models = ("--executor", "openai/executor", "--mentor", "openai/mentor")
        assert main([*models, "--tasks", str(tmp_path), "--limit", "1", *words]) == status
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    return run


def test_an_executor_that_writes_nonsense_gets_none_right(chat, run):
    chat.says("executor", "Colourless green ideas sleep furiously.")
    figures = run()
    assert (figures["tasks"], figures["right"]) == (
        1,
        {"alone": 0, "twice": 0, "gate": 0, "pair": 0},
    )
    assert figures["passes"] == {"gate": 0, "pair": 0}


def test_the_ways_share_calls_and_each_pays_for_those_that_it_used(chat, run):
    issue = {
        "path": "size.py",
        "quote": "return number",
        "issue": "A negative number stays negative",
    }
    chat.says("executor", answer("number"), answer("0"), answer("abs(number)"))
    chat.says("mentor", {"major_issues": [issue], "overall_score": 3}, APPROVAL)
    figures = run()
    assert figures["right"] == {"alone": 0, "twice": 0, "gate": 0, "pair": 1}
    assert (figures["passes"], figures["passes_right"]) == (
        {"gate": 1, "pair": 1},
        {"gate": 0, "pair": 1},
    )
    assert figures["tokens"] == {"alone": 500, "twice": 1000, "gate": 500, "pair": 2000}
    assert figures["mcnemar"]["pair"]["twice"] == {"wins": 1, "losses": 0, "p": 1}
    assert run() == figures
    assert (len(chat.requests["executor"]), len(chat.requests["mentor"])) == (3, 2)
    assert "test_negative" not in str(chat.requests)


def test_twice_chooses_by_the_visible_tests_after_an_outage_and_a_runaway_reply(chat, run):
    chat.says(
        "executor",
        lambda request: completion("and so on", request.get("stream"), "length"),
        Raw(401),
    )
    assert run("--ways", "alone", "twice", status=3)["tasks"] == 0
    chat.says("executor", answer("abs(number)"))
    assert run("--ways", "alone", "twice")["right"] == {"alone": 0, "twice": 1}
    assert len(chat.requests["executor"]) == 3


def test_the_review_benchmarks_needs_are_tasks_whose_answers_no_command_can_read(chat, run):
    if not Sandbox().require().namespaces:
        pytest.skip("hiding a folder takes namespaces")
    ((path, code),) = load_pairs()[0].change.items()
    chat.says("executor", f"RUN: cat {PROJECTS}/client.yaml", f"FILE: {path}\n```python\n{code}```")
    figures = run("--tasks", "review", "--ways", "gate")
    assert (figures["right"], figures["passes"], figures["exposed"]) == (
        {"gate": 1},
        {"gate": 1},
        False,
    )
    assert "No such file" in chat.prompts("executor")[-1]


def test_a_file_of_the_environment_is_readable_until_it_is_hidden():
    if not Sandbox().require().namespaces:
        pytest.skip("hiding a folder takes namespaces")
    file = Path(yaml.__file__)
    assert can_be_read([file])
    with hiding([file]):
        assert not can_be_read([file])


def test_a_memory_address_does_not_make_a_request_new(chat, tmp_path):
    chat.says("executor", "first", "second")
    model = Metered(open_model(ModelChoice("openai/executor")), Store(tmp_path, Call), Jobs(1))
    outputs = ("<map at 0x7f01>", "<map at 0x7f02>", "<zip at 0x7f01>")
    replies = [
        model.complete(ModelRequest("executor", (ChatMessage("user", text),))).text
        for text in outputs
    ]
    assert (replies, model.tokens) == (["first", "first", "second"], 1500)


def test_a_docstrings_examples_become_the_visible_tests():
    docstring = ">>> f(1)\n    'a'\n    >>> f(2) == 'b'\n    >>> f(3)\n    >>> f(4)\n    some prose"
    tests = example_tests(
        {"entry_point": "f", "prompt": f'def f(n):\n    """\n    {docstring}\n    """\n'}, "m"
    )
    claims = [line.removeprefix("    assert ") for line in tests.splitlines() if "assert" in line]
    assert claims == ["f(1) == 'a'", "f(2) == 'b'", "f(3) == None"]


def test_a_folder_without_tasks_is_refused(tmp_path, capsys):
    assert main(["--executor", "openai/executor", "--ways", "alone", "--tasks", str(tmp_path)]) == 2
    assert "need.md" in capsys.readouterr().err

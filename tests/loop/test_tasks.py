"""Commands of `generate.tasks`, and what the executor is told about its replies."""

import pytest

from tests.support.chat_server import APPROVAL
from tests.support.loops import edit, ending, events, file, objection, token
from tests.support.notes import BARE, THREE, TWO, User, attend, generate
from zoro.history import events as ev

TASKS = """
context: {hide: [private]}
generate:
  tasks:
    copy: cp note copy && rm old && mkdir out && touch out/log
    broken: printf '\\033[31mNo way\\033[0m'; touch half; exit 1
    policy: echo >> zoro.yaml
    hooks: echo 'x = 1' > conftest.py
    snoop: cat private > copy; true
    ignored: cat out/notes > copy
    history: git show HEAD:private > copy
    indent: sed -i 's/^/  /' old
"""
PRIVATE = "The merger with Acme closes on Friday\n"


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit(
        {"zoro.yaml": BARE + TASKS, "old": "x\n", "private": PRIVATE, ".gitignore": "out/\n"}
    )
    chat.says("mentor", APPROVAL)


def test_a_task_runs_after_the_edits_and_its_files_are_kept(repo, chat):
    chat.says("executor", f"TASK: `copy`\n{TWO}")
    assert generate(repo).run.files == ("copy", "note", "old")
    assert repo.read("copy") == "two\n"
    assert not (repo.root / "old").exists()
    assert sorted(events(repo, ev.TaskRan)[0].paths) == ["copy", "old"]
    assert "TASK: copy" in chat.prompts("executor")[0]


@pytest.mark.parametrize(
    ("task", "told"),
    [
        ("broken", "```\nNo way\n```"),
        ("policy", "`zoro.yaml` is part of the policy"),
        ("hooks", "--allow conftest.py"),
        ("copy; touch half", "The project's tasks are: copy, broken"),
    ],
)
def test_a_task_that_goes_wrong_refuses_the_whole_reply(repo, chat, task, told):
    chat.says("executor", file("other", "x\n") + f"TASK: {task}", TWO)
    report = generate(repo, review=False)
    assert ending(report) == ("passed", 2)
    assert report.run.files == ("note",)
    assert told in chat.prompts("executor")[1]


def test_a_task_alone_is_an_edit_and_gets_no_hidden_file(repo, chat):
    chat.says("executor", "TASK: snoop")
    assert generate(repo, review=False).run.files == ("copy",)
    assert repo.read("copy") == ""


@pytest.mark.parametrize("tasks", ["ignored", "history", "history\nTASK: indent"])
def test_private_text_in_a_tasks_file_reaches_no_model(repo, chat, tasks):
    (repo.root / "out").mkdir()
    (repo.root / "out/notes").write_text(PRIVATE)
    chat.says("executor", f"TASK: {tasks}", TWO)
    assert generate(repo, allow=".").run.files == ("note",)
    assert "`copy` would hold a secret" in chat.prompts("executor")[1]
    assert "Acme" not in str([chat.prompts("executor"), chat.prompts("mentor")])
    assert "Acme" not in events(repo, ev.Held)[0].diff


def test_the_user_can_allow_private_text_in_a_tasks_file(repo, chat):
    chat.says("executor", "TASK: history")
    user = User(True)
    assert attend(repo, user).run.files == ("copy",)
    assert [asking.items for asking in user.asked] == [("copy",)]


def test_a_task_may_move_a_secret_within_its_file(repo, chat):
    repo.commit({"old": f"**bold** {token()}\n"})
    chat.says("executor", "TASK: indent")
    assert generate(repo, review=False).run.files == ("old",)


def test_without_tasks_the_line_is_prose(repo, chat):
    repo.commit({"zoro.yaml": BARE})
    chat.says("executor", f"TASK: write the note\n{TWO}")
    assert ending(generate(repo, review=False)) == ("passed", 1)
    assert "TASK" not in chat.prompts("executor")[0]


def test_the_next_request_alone_names_what_was_skipped(repo, chat):
    chat.says("executor", f"{THREE}RUN: make all", file("note", "four\n"), TWO)
    chat.says("mentor", objection("One", path="note"), objection("Other", path="note"), APPROVAL)
    generate(repo)
    assert ["RUN: make all" in prompt for prompt in chat.prompts("executor")] == [
        False,
        True,
        False,
    ]


def test_rounds_share_the_start_of_their_requests(repo, chat):
    repo.commit({"guide.md": "Count in words.\n"})
    chat.says("executor", THREE, TWO)
    chat.says("mentor", objection(path="note"), APPROVAL)
    generate(repo, skills="guide.md")
    first, second = chat.prompts("executor")
    stable = first.partition("# Your answer")[0].rstrip()
    assert "Count in words." in stable
    assert second.startswith(stable)


def test_a_named_file_that_is_left_alone_sends_the_executor_back(repo, chat):
    repo.commit({"docs/note.txt": "one\n"})
    chat.says("executor", TWO, "DELETE: note\n" + file("docs/note.txt", "two\n"))
    report = generate(repo, "In note.txt, say two")
    assert ending(report) == ("passed", 1)
    assert report.run.files == ("docs/note.txt",)
    assert "The need names note.txt" in chat.prompts("executor")[1]
    assert len(chat.prompts("mentor")) == 1
    assert not any("leaves alone" in note for note in report.notes)


@pytest.mark.parametrize("again", ["It is only an example.", TWO])
def test_it_is_sent_back_once_and_the_report_says_so(repo, chat, again):
    repo.commit({"docs/note.txt": "one\n"})
    chat.says("executor", TWO, again)
    report = generate(repo, "Say two, as note.txt says one", review=False, max_rounds=1)
    assert report.verdict == "pass"
    assert len(chat.prompts("executor")) == 2
    assert "The need names note.txt, which the change leaves alone." in report.notes


def test_it_can_keep_its_candidate_after_an_edit_that_was_refused(repo, chat):
    repo.commit({"docs/note.txt": "one\n"})
    chat.says("executor", TWO, edit("docs/note.txt", "none", "two"), "It is only an example.")
    report = generate(repo, "Say two, as note.txt says one", review=False)
    assert ending(report) == ("passed", 2)
    assert "say so and make no edit" in chat.prompts("executor")[2]

"""A reply never costs the user code that the executor did not see, or did not mean to write."""

import pytest

from tests.support.loops import NAIVE, QUICK, RIGHT, edit, events, file, generate, resume
from zoro.agent.excerpts import Shown, part
from zoro.history import events as ev
from zoro.languages.source import Source
from zoro.loop.candidate.definitions import removal_notes
from zoro.loop.candidate.draft import Draft
from zoro.loop.context.seen import lines_in, seen_whole
from zoro.workspace.project import Project

# No word of the need stands in this file, so it is not shown until the executor asks.
NOTES = "one\ntwo\nthree\nfour\n"
LONG = "".join(f"row {number} of the table\n" for number in range(4000))
UNSEEN = "You have not seen the whole of"


@pytest.fixture(autouse=True)
def project(repo):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE, "notes.txt": NOTES, "long.txt": LONG})


def run(repo, rounds=1, **options):
    return generate(repo, review=False, tests=False, max_rounds=rounds, **options)


def is_refused_as_unseen(report):
    return [finding.message.startswith(UNSEEN) for finding in report.blocking] == [True]


@pytest.mark.parametrize(
    "replies",
    [
        [file("notes.txt", "new\n")],
        ["READ: notes.txt:1-3", file("notes.txt", "new\n")],
        ["READ: notes.txt:1-2", "READ: notes.txt:1-2\nREAD: notes.txt:4", file("notes.txt", "")],
        ["READ: long.txt", file("long.txt", "row 0 of the table\n")],
        ["DELETE: notes.txt\n" + file("notes.txt", "new\n")],
        ["DELETE: notes.txt\nEDIT: notes.txt\n<<<<<<< SEARCH\n=======\nnew\n>>>>>>> REPLACE\n"],
        ["notes.txt\n```\nnew\n```\n"],
    ],
    ids=["unseen", "part", "gap", "cut", "delete-file", "delete-edit", "labelled"],
)
def test_a_file_that_was_not_seen_whole_is_not_replaced(repo, chat, replies):
    before = repo.contents()
    chat.says("executor", *replies)
    assert is_refused_as_unseen(run(repo))
    assert repo.contents() == before


@pytest.mark.parametrize(
    "reading", [["READ: notes.txt"], ["READ: notes.txt:3-9", "READ: ./notes.txt:1-2"]]
)
def test_a_file_that_was_read_whole_or_in_parts_can_be_replaced(repo, chat, reading):
    chat.says("executor", *reading, file("notes.txt", "new\n"))
    assert run(repo).verdict == "pass"
    assert repo.read("notes.txt") == "new\n"


def test_a_reply_that_keeps_every_line_loses_nothing(repo, chat):
    chat.says("executor", file("notes.txt", f"zero\n{NOTES}"))
    assert run(repo).verdict == "pass"


def test_after_a_refusal_the_file_is_shown(repo, chat):
    chat.says("executor", file("notes.txt", "new\n"))
    assert run(repo, rounds=2).verdict == "pass"
    assert NOTES in chat.prompts("executor")[1]


@pytest.mark.parametrize(("users_edit", "verdict"), [("", "pass"), ("five\n", "fail")])
def test_what_was_read_counts_after_resuming_unless_it_changed(repo, chat, users_edit, verdict):
    chat.says("executor", "READ: notes.txt", "ASK: Shall I?", file("notes.txt", "new\n"))
    assert run(repo).run.stop_reason == "question"
    repo.write({"notes.txt": NOTES + users_edit})
    assert resume(repo, "Yes").verdict == verdict


def test_a_long_file_that_was_deleted_comes_back_only_by_an_edit(repo, chat):
    chat.says(
        "executor",
        "DELETE: long.txt\n" + file("stock.py", RIGHT.replace("max", "most")),
        file("long.txt", "new\n") + file("stock.py", RIGHT),
        edit("long.txt", "row 0 of the table", "head") + file("stock.py", RIGHT),
    )
    assert run(repo, rounds=3).verdict == "pass"
    assert is_refused_as_unseen(events(repo, ev.RoundEnded)[1].report)
    assert repo.read("long.txt") == LONG.replace("row 0 of the table", "head")


def test_a_short_file_that_was_deleted_is_shown_and_can_be_written_again(repo, chat):
    broken = "DELETE: notes.txt\n" + file("stock.py", RIGHT.replace("max", "most"))
    chat.says("executor", broken, file("notes.txt", "new\n") + file("stock.py", RIGHT))
    assert run(repo, rounds=2).verdict == "pass"
    assert NOTES in chat.prompts("executor")[1]


def test_a_small_model_cannot_replace_a_file_that_its_short_request_left_out(repo, chat):
    small = "models: {executor: {model: openai/executor, window: 8192}}\n"
    repo.commit({"zoro.yaml": small, "sold.py": "def sold():\n    return 'have left'\n"})
    chat.says("executor", file("sold.py", "COUNT = 1\n"))
    assert is_refused_as_unseen(run(repo))


def test_lines_that_a_git_filter_keeps_from_the_model_stay(repo, chat):
    repo.git("config", "filter.private.clean", "grep -v '^# Mine'")
    repo.commit({".gitattributes": "stock.py filter=private\n", "stock.py": f"# Mine\n{NAIVE}"})
    chat.says("executor", file("stock.py", RIGHT), edit("stock.py", "have - sold", "0"))
    assert run(repo, rounds=2).run.rounds == 2
    assert repo.read("stock.py") == "# Mine\ndef left(have, sold):\n    return 0\n"


def test_excerpts_and_look_ups_add_up_to_a_whole_file(repo):
    files, lines = Project.find(repo.root).work_tree(), NOTES.split("\n")[:-1]
    shown = [part("notes.txt", lines, 1, 2), Shown("stock.py", NAIVE)]
    rest = ev.Lookup(1, (), "", lines=(ev.LinesRead("notes.txt", 3, 4),))
    assert seen_whole(shown, [], files) == {"stock.py"}
    assert seen_whole(shown, [rest], files) == {"stock.py", "notes.txt"}


def test_a_line_that_was_cut_is_not_read():
    source = Source("a.txt", b"short\nvery long line\nend\n")
    assert lines_in("```\nshort\nvery\n[...]\nend\n```", source, 1) == ev.LinesRead("a.txt", 1, 1)


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("<think>", "</think>"),
        ("<thinking>", "</thinking>"),
        ("<reasoning>", "</reasoning>"),
        ("[THINK]", "[/THINK]"),
        ("<|channel>thought", "<channel|>"),
        ("", "</think>"),
    ],
)
def test_a_small_models_bare_draft_inside_its_reasoning_is_not_written(
    repo, chat, opening, closing
):
    repo.commit({"zoro.yaml": "models: {executor: {model: openai/executor, window: 8192}}\n"})
    draft = f"```python\n{NAIVE.replace('-', '+')}```\nDELETE: notes.txt"
    chat.says("executor", f"{opening}\n{draft}\nNo.\n{closing}\n```python\n{RIGHT}```\n")
    assert run(repo).run.files == ("stock.py",)
    assert repo.read("stock.py") == RIGHT


def test_the_report_names_what_a_run_removed(repo, chat):
    repo.commit({"stock.py": f"{NAIVE}\n\ndef spare():\n    return 1\n"})
    chat.says("executor", file("stock.py", RIGHT))
    assert "The change removes from stock.py: spare" in run(repo).notes


def test_methods_deleted_files_and_moves_are_named():
    cart = b"class Cart:\n    def total(self): ...\n"
    before = {
        "cart.py": cart + b"    def clear(self): ...\ndef tax(): ...\n",
        "old.ts": b"export const pay = () => 1;\nfunction refund() {}\n",
        "tax.py": None,
    }
    after = {"cart.py": cart, "old.ts": None, "tax.py": b"def tax(): ...\n"}
    assert list(removal_notes(Draft.of(before, after))) == [
        "The change removes from cart.py: Cart.clear, tax (now in tax.py)",
        "The change removes from old.ts: pay, refund",
    ]

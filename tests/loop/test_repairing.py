"""A repair's verdict is about the work tree, and it says when the index is another matter."""

import pytest

import zoro
from tests.support.loops import NAIVE, QUICK, RIGHT, TEST, UNITTEST, file

UNDEFINED = RIGHT.replace("max", "most")


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", file("stock.py", RIGHT))


def notes_on_the_index(repo):
    report = zoro.repair(cwd=repo.root, staged=True, review=False)
    assert report.verdict == "pass"
    return [note for note in report.notes if note.startswith("The index")]


@pytest.mark.parametrize("work_tree", [UNDEFINED, RIGHT], ids=["by-the-executor", "by-the-user"])
def test_an_index_that_still_fails_is_named_with_the_remedy(repo, work_tree):
    repo.stage({"stock.py": UNDEFINED})
    repo.write({"stock.py": work_tree})
    (note,) = notes_on_the_index(repo)
    assert note.startswith("The index still fails (ruff/F821")
    assert note.endswith("git add -- stock.py")
    assert repo.git("show", ":stock.py") == UNDEFINED.strip()


def test_an_index_that_passes_its_tests_only_with_an_unstaged_file_fails(repo):
    repo.commit({"zoro.yaml": QUICK + UNITTEST, "test_stock.py": TEST, "floor.py": "FLOOR = 5\n"})
    repo.stage({"stock.py": f"from floor import FLOOR\n\n\n{RIGHT.replace('0', 'FLOOR')}"})
    repo.write({"floor.py": "FLOOR = 0\n"})
    (note,) = notes_on_the_index(repo)
    assert note.startswith("The index still fails (tests/failed")
    assert note.endswith("git add -- floor.py")


def test_a_sound_index_gets_no_note_for_other_work(repo):
    repo.stage({"stock.py": RIGHT})
    repo.write({"notes.txt": "Later.\n"})
    assert notes_on_the_index(repo) == []

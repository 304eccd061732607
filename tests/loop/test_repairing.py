"""A repair's verdict is about the work tree, and it says when the index is another matter."""

import pytest

import zoro
from tests.support.loops import NAIVE, QUICK, RIGHT, TEST, UNITTEST, WRONG, file
from zoro.history.events import RepairScope
from zoro.loop.candidate.draft import Draft
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.run.repairing import user_took_out
from zoro.policy.project import ConfiguredProject
from zoro.testing.results import TestResult
from zoro.workspace.project import Project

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


ONE, TWO = "def test_one():\n    assert 1\n", "def test_two():\n    assert 2\n"


@pytest.mark.parametrize(
    ("users", "name", "expected"),
    [
        (ONE, "test_two", True),
        (ONE, "test_one", False),
        (None, "test_one", True),
        (f"@pytest.mark.skip\n{ONE}{TWO}", "test_one", True),
        (f"@pytest.mark.skip\n{ONE}{TWO}", "test_two", False),
        (f"pytestmark = pytest.mark.skip\n{ONE}{TWO}", "test_two", True),
        (f"CASES = [1]\n{ONE}{TWO}", "test_two[2]", True),
        (ONE + TWO, "test_two", False),
    ],
)
def test_a_test_may_go_only_if_the_users_change_took_it_out(repo, users, name, expected):
    repo.commit({"test_a.py": ONE + TWO})
    repo.write({"test_a.py": users, "stock.py": WRONG})
    candidate = CandidateFiles(ConfiguredProject.of(Project.find(repo.root)), RepairScope())
    candidate.adopt(Draft.of({"stock.py": WRONG.encode()}, {"stock.py": RIGHT.encode()}))
    test = TestResult(f"test_a.py::{name}", "skipped", path="test_a.py")
    assert user_took_out(candidate, test) is expected

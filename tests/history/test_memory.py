import pytest

from tests.support.stored_runs import store
from zoro.api.runs import Runs
from zoro.history.memory import Memories
from zoro.history.store import History

NEED = "In shop/stats.py, mean(xs) gives 0 for no numbers"


@pytest.mark.parametrize(
    ("need", "is_related"),
    [
        ("Make mean() round to two decimals, as the invoices do", True),
        ("The mean of an empty list is NaN", True),
        ("In shop/stats.py, add median(xs)", False),
        ("In stats.py, median(xs) gives the middle of the numbers", False),
        ("Show phone numbers on the contact page", False),
        ("Fix the error in the login test", False),
    ],
)
def test_only_a_related_need_recalls_an_answer(tmp_path, need, is_related):
    with History() as history:
        memories = Memories(history, tmp_path)
        memories.add("answer", NEED, "Q: Is an empty list an error? A: No, fix it to give 0")
        assert bool(memories.related(need)) == is_related


def test_a_new_rating_takes_the_place_of_the_runs_old_comment(repo):
    with Runs(repo.root) as runs:
        one, other = (store(runs.history, repo.root) for _ in range(2))
        runs.rate(other, "excellent", "Another run")
        runs.rate(one, "excellent", "Zero suits us")
        runs.rate(one, "logic-error", "It should raise")
        assert [memory.text for memory in runs.memories.all()] == [
            "On a result rated logic-error: It should raise",
            "On a result rated excellent: Another run",
        ]
        runs.rate(one, "minor-edits")
        assert len(runs.memories.all()) == 1

"""How much of a change's earlier version is checked, and when."""

import threading

import pytest

from tests.support.repo import rules
from zoro.engine import judging
from zoro.engine.check import Outcome
from zoro.engine.linters.adapter import LinterCheck

BANDIT = {"zoro.yaml": "extends: []\nproject_rules: {code_style: [bandit]}\n"}
UNDEFINED = "def total(items):\n    count = len(items)\n    return count * rate\n"


@pytest.fixture
def runs(monkeypatch):
    """Gives the linter, the side and the paths of each run."""
    noted, run = [], LinterCheck.run

    def noting(check, job):
        side = "new" if job.change else "old"
        noted.append((check.name, side, *(source.path for source in job.sources)))
        return run(check, job)

    monkeypatch.setattr(LinterCheck, "run", noting)
    return noted


def test_only_files_with_findings_are_checked_as_they_were(repo, runs):
    repo.commit({"a.py": UNDEFINED, "b.py": "ONE = 1\n"})
    repo.stage({"a.py": f"{UNDEFINED}\n\nTWO = 2\n", "b.py": "ONE = 2\n"})
    assert rules(repo.check(staged=True)) == []
    assert runs == [("ruff", "new", "a.py", "b.py"), ("ruff", "old", "a.py")]


def test_so_is_a_file_from_which_the_code_moved(repo, runs):
    repo.commit({"a.py": "ONE = 1\n", "b.py": f"TWO = 2\n\n\n{UNDEFINED}"})
    repo.stage({"a.py": f"ONE = 1\n\n\n{UNDEFINED}", "b.py": "TWO = 2\n"})
    assert rules(repo.check(staged=True)) == []
    assert runs[1] == ("ruff", "old", "a.py", "b.py")


@pytest.mark.parametrize("cache", [True, False])
def test_a_slow_linter_runs_once_on_each_side_at_the_same_time(repo, monkeypatch, cache):
    both, sides, run = threading.Barrier(2, timeout=60), [], LinterCheck.run

    def meeting(check, job):
        if check.name == "bandit":
            sides.append(both.wait())
        return run(check, job)

    monkeypatch.setattr(judging, "cores", lambda: 2)
    monkeypatch.setattr(LinterCheck, "run", meeting)
    repo.commit({**BANDIT, "a.py": "import pickle\n"})
    repo.stage({"a.py": "import pickle\nimport subprocess\n"})
    assert [f.rule for f in repo.check(staged=True, cache=cache).findings] == ["bandit/B404"]
    assert len(sides) == 2


def test_a_linter_that_found_nothing_last_time_does_not_run_ahead(repo, monkeypatch):
    """The linter finds nothing, so only its runs matter."""
    seen = []

    def noting(check, job):
        seen.extend(source.text for source in job.sources if check.name == "pylint")
        return Outcome()

    monkeypatch.setattr(judging, "cores", lambda: 2)
    monkeypatch.setattr(LinterCheck, "run", noting)
    repo.commit({"zoro.yaml": BANDIT["zoro.yaml"].replace("bandit", "pylint"), "a.py": "A = 1\n"})
    repo.stage({"a.py": "A = 2\n"})
    repo.check(staged=True)
    assert sorted(seen) == ["A = 1\n", "A = 2\n"]
    repo.commit({"a.py": "A = 3\n"})
    repo.stage({"a.py": "A = 4\n"})
    repo.check(staged=True)
    assert seen[2:] == ["A = 4\n"]


def test_the_last_commits_new_side_is_the_next_ones_old_side(repo, runs):
    repo.commit({"zoro.yaml": BANDIT["zoro.yaml"].replace("bandit", "pylint"), "a.py": ""})
    for text in ("A = 1\n", "A = 2\n"):
        runs.clear()
        repo.stage({"a.py": text})
        repo.check(staged=True)
        repo.commit()
    assert [run for run in runs if run[0] == "pylint"] == [("pylint", "new", "a.py")]

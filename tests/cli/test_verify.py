import sys

import pytest

import zoro
from tests.support.repo import rules
from tests.support.reviews import YES, review
from tests.support.terminal import at_terminal
from zoro.core.report import StageResult

POLICY = f"tests: {{command: {sys.executable} -m pytest}}\n"
RIGHT = "def half(number):\n    return number / 2\n"
ALSO_RIGHT = RIGHT.replace("/ 2", "* 0.5")
WRONG = RIGHT.replace("/", "//")
TEST = "from halves import half\n\n\ndef test_odd():\n    assert half(3) == 1.5\n"
OTHER_TEST = "def test_upper():\n    assert 'a'.upper() == 'A'\n"


@pytest.fixture
def project(repo):
    repo.commit(
        {
            "zoro.yaml": POLICY,
            "halves.py": RIGHT,
            "test_halves.py": TEST,
            "test_other.py": OTHER_TEST,
        }
    )
    return repo


def test_a_broken_test_is_shown_with_its_output(project):
    project.write({"halves.py": WRONG})
    ran = project.zoro("verify")
    assert ran.status == 1
    assert "assert 1 == 1.5" in ran.stdout
    assert "Tests: 1 passed, 1 failed" in ran.stdout
    assert ran.stdout.endswith("Ran: rules, tests. Not run: behaviour (no --compare).\n")


def test_all_tests_leaves_none_out(project):
    project.write({"halves.py": ALSO_RIGHT})
    zoro.verify(cwd=project.root)
    assert zoro.verify(cwd=project.root, all_tests=True).tests.ran == 2


def test_no_tests_leaves_them_all_out(project):
    project.write({"halves.py": WRONG})
    ran = project.zoro("verify", "--no-tests")
    assert ran.status == 0
    assert ran.stdout.endswith("Ran: rules. Not run: tests and behaviour (--no-tests).\n")


def test_the_policy_can_turn_the_tests_off(project):
    project.commit({"zoro.yaml": "tests: off\n"})
    project.write({"halves.py": WRONG})
    report = zoro.verify(cwd=project.root)
    assert report.verdict == "pass"
    assert report.tests is None
    assert "tests: off" in report.stages[1].why_not


def test_all_tests_and_none_exclude_each_other(project):
    assert project.zoro("verify", "--all-tests", "--no-tests").status == 2
    with pytest.raises(zoro.UsageError, match="all_tests"):
        zoro.verify(cwd=project.root, all_tests=True, tests=False)


def test_a_blocking_rule_spares_the_tests(project):
    project.write({"halves.py": RIGHT.replace("2", "TWO")})
    report = zoro.verify(cwd=project.root)
    assert rules(report) == ["ruff/F821"]
    assert report.stages[1] == StageResult("tests", False, "the rules failed")


def test_a_file_on_which_the_parser_never_ends_stops_the_run(project):
    project.write({"page.tsx": '({x{b}fre/x}@t("a" '})
    ran = project.zoro("verify")
    assert ran.status == 3
    assert "a file could not be parsed in time" in ran.stdout


def test_a_base_that_is_not_there_is_incomplete(project):
    assert zoro.verify(cwd=project.root, base="absent").verdict == "incomplete"


def test_a_broken_test_spares_the_mentor(project, chat):
    project.write({"halves.py": WRONG})
    report = review(project)
    assert rules(report) == ["tests/failed"]
    assert report.stages[-1] == StageResult("review", False, "the tests failed")
    assert chat.requests == {}


def test_a_review_reports_every_stage(project, chat):
    project.write({"halves.py": ALSO_RIGHT})
    chat.says("mentor", YES)
    report = review(project)
    assert report.tests.passed == 2
    assert report.review.ruling == "approved"
    assert all(stage.ran for stage in report.stages)


def test_a_review_can_do_without_tests(project, chat):
    project.write({"halves.py": WRONG})
    chat.says("mentor", YES)
    assert review(project, tests=False).verdict == "pass"


def test_the_first_push_of_a_history_is_verified_whole(project):
    project.commit({"halves.py": WRONG})
    push = {"PRE_COMMIT_LOCAL_BRANCH": "refs/heads/main"}
    ran = project.zoro("verify", "--pre-commit", "--format", "json", env=push)
    assert rules(ran.report) == ["tests/failed"]


def test_shards_run_each_test_once_and_may_write_into_the_project(project):
    project.write({"halves.py": WRONG})
    for index in (1, 2):
        output = f"json=shard-{index}.json"
        project.zoro("verify", "--all-tests", "--shard", f"{index}/2", "--output", output)
    merged = project.zoro("merge", "shard-1.json", "shard-2.json", "--format", "json").report
    assert rules(merged) == ["tests/failed"]
    assert merged.tests.ran == 2
    assert merged.unchecked == ()


def test_a_terminal_shows_how_far_the_tests_have_come(project):
    project.write({"halves.py": ALSO_RIGHT})
    assert "Running the tests" in at_terminal(project, "verify", TERM="xterm")

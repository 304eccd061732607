import pytest

from zoro.core.finding import Finding, Unchecked
from zoro.core.report import Report
from zoro.policy.project import ConfiguredProject
from zoro.testing.permission import WEAKENED, granted, ids_and_files, judged_by_text, names_to_allow
from zoro.workspace.project import Project

IDS = ("tests/test_a.py::test_x[1]", "tests/test_a.py::test_x[2]", "tests/test_b.py::test_xy")
GROUP = Finding(
    "tests/dropped", f"{', '.join(IDS)} went", path="tests/test_a.py", blocking=True, tests=IDS
)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("tests", ()),
        ("tests/*_a.py", IDS[2:]),
        ("tests/test_a.py::test_x", IDS[2:]),
        ("tests/test_a.py::test_x[1]", IDS[1:]),
        ("tests/test_b.py::test_x", IDS),
        ("test", IDS),
    ],
)
def test_a_name_allows_only_the_tests_that_it_stands_for(name, left):
    report = granted(Report(findings=(GROUP,)), [name], "user")
    assert [found.tests for found in report.blocking] == ([left] if left else [])
    assert sorted(test for found in report.findings for test in found.tests) == list(IDS)


def test_each_part_of_a_group_names_its_own_tests():
    left, allowed = granted(Report(findings=(GROUP,)), ["tests/test_a.py"], "mentor").findings
    assert left.message == "tests/test_b.py::test_xy went"
    assert left.path == "tests/test_b.py"
    assert allowed.severity == "warning"
    assert allowed.hint == "The mentor allowed this."


@pytest.mark.parametrize(
    ("most", "expected"),
    [
        (3, list(IDS)),
        (2, ["tests/test_a.py::test_x", IDS[2]]),
        (1, ["tests/test_a.py", "tests/test_b.py"]),
    ],
)
def test_many_ids_give_way_to_shorter_names(most, expected):
    assert names_to_allow([GROUP], most) == expected


def test_a_mentor_can_name_only_ids_and_files():
    kept = ["tests/test_a.py", "tests/test_a.py::test_x", IDS[2]]
    assert ids_and_files(["tests", "*", "tests/test_a.py::*", *kept], [GROUP]) == kept


@pytest.mark.parametrize(
    ("unchecked", "severity"),
    [((), "warning"), ((Unchecked(None, "tests", "timeout", "The time ran out."),), "error")],
)
def test_a_weakened_test_is_an_error_where_the_tests_could_not_run(repo, unchecked, severity):
    repo.commit({"test_a.py": ""})
    project = ConfiguredProject.of(Project.find(repo.root))
    report = Report(findings=(Finding(WEAKENED, "", "warning", "test_a.py"),), unchecked=unchecked)
    (finding,) = judged_by_text(report, project, project.since("HEAD")).findings
    assert finding.severity == severity

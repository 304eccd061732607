"""The parts of the executor's feedback that need no run."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoro.core.finding import Finding
from zoro.loop.context.failures import grouped_by_cause
from zoro.loop.context.named_files import left_alone
from zoro.testing.verdicts import failure

PATHS = ["stats.py", "a/models.py", "b/models.py", "price", "bin/run", "test_stats.py"]


def failed(name, output):
    return failure(f"test_a.py::{name} fails", output, "test_a.py")


@pytest.mark.parametrize(
    "output",
    [
        "def NAME():\n>   load(N)\nE   \x1b[31mOperationalError: no such column: isbn\x1b[0m",
        "def NAME():\n>   assert page.status == 20N\nE   assert 500 == 20N",
        'Traceback:\n  File "test_a.py", line N, in NAME\nKeyError: <Row at 0x7fN>',
        "TypeError: Cannot read properties of undefined\n    at NAME (a.js:N:3)",
        "=== RUN   NAME\n--- FAIL: NAME (0.0Ns)",
    ],
)
def test_failures_of_one_cause_become_one(output):
    names = ["test_add", "test_list", "test_view"]
    outputs = [output.replace("NAME", name).replace("N)", f"{n})") for n, name in enumerate(names)]
    outputs = [text.replace("0N", f"0{n}").replace("fN", f"f{n}") for n, text in enumerate(outputs)]
    (group,) = grouped_by_cause(map(failed, names, outputs))
    assert group.proof.output == outputs[0]
    assert group.hint.startswith("2 more failed in the same way: test_a.py::test_list")


def test_other_causes_and_other_findings_stay_apart():
    findings = [
        failed("test_a", "E   KeyError: 'isbn'"),
        failed("test_b", "E   KeyError: 'title'"),
        failed("test_c", ">   assert total() == 2\nE   assert 1 == 2"),
        failed("test_d", ">   assert count() == 2\nE   assert 1 == 2"),
        failed("test_e", ""),
        failed("test_f", ""),
        Finding("ruff/F821", "Undefined name"),
        Finding("ruff/F821", "Undefined name"),
    ]
    assert grouped_by_cause(findings) == findings


@given(st.lists(st.text(), max_size=8))
def test_every_failure_is_shown_or_named(outputs):
    groups = grouped_by_cause(failed(f"test_{n}", text) for n, text in enumerate(outputs))
    told = " ".join(f"{group.message} {group.hint}" for group in groups)
    assert [n for n in range(len(outputs)) if f"::test_{n}" not in told] == []


@pytest.mark.parametrize(
    ("need", "changed", "names"),
    [
        ("In stats.py, add mean.", [], ["stats.py"]),
        ("在stats.py中添加", [], ["stats.py"]),
        ("Change `./stats.py`.", ["stats.py"], []),
        ("Make test_stats.py pass", ["test_stats.py"], []),
        ("Add a field in models.py", ["b/models.py"], []),
        ("Add a field in a/models.py", ["b/models.py"], ["a/models.py"]),
        ("Add c/models.py and stats.pyi and stats.py.bak", [], []),
        ("The price goes up in bin/run", [], ["bin/run"]),
    ],
)
def test_the_files_that_a_need_names(need, changed, names):
    assert left_alone(need, PATHS, changed, lambda path: True) == names


def test_a_closed_file_is_not_missed():
    assert left_alone("As stats.py does", PATHS, [], lambda path: False) == []

"""The old tests, with their old data, on the new code."""

import ast
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sandboxed import needs_node
from tests.support.shop import ELEVEN, PRICE_TEST, RAISED, SHOP, TEN, TEST_ELEVEN, TEST_TEN
from tests.support.suites import judged, reasons
from zoro.core.finding import PERMISSION_RULES
from zoro.languages.source import Source
from zoro.languages.test_files import in_scope
from zoro.policy.project import ConfiguredProject
from zoro.testing.expectations.definitions import WrittenTests
from zoro.testing.expectations.docstrings import with_old_doctests
from zoro.testing.expectations.ownership import Ownership
from zoro.testing.plan import TestPlan
from zoro.testing.results import WHOLE_COMMAND, TestResult, TestRun
from zoro.testing.stage import judge_by_tests
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

CHANGED, DROPPED = PERMISSION_RULES
TIERS = "def price(n):\n    if n > 9:\n        return n * 9\n    return n * 10\n"
BULK = "\n\ndef test_bulk():\n    assert price(10) == 90\n"


def losses(report):
    return [(found.rule, *found.tests) for found in report.findings if found.tests]


def test_a_changed_expectation_comes_with_the_old_test_as_its_proof(repo):
    repo.commit(SHOP)
    report = judged(repo, RAISED)
    (finding,) = report.findings
    assert report.verdict == "pass"
    assert finding.message.endswith("fails on the new code: assert 22 == 20")
    assert finding.place == "test_shop.py:4"
    assert finding.proof.test == "def test_price():\n    assert price(2) == 20"
    assert finding.proof.before == "passes"
    # By now the record vouches for the new test, so that nothing need run but the old one.
    assert losses(judged(repo)) == [(CHANGED, PRICE_TEST)]


@pytest.mark.parametrize("path", ["tests/data/two.txt", "golden/two.txt"])
def test_old_data_is_restored(repo, path):
    test = TEST_TEN.replace("20", f"int(open({path!r}).read())")
    repo.commit({"shop.py": TEN, "test_shop.py": test, path: "20"})
    assert losses(judged(repo, {"shop.py": ELEVEN, path: "22"})) == [(CHANGED, PRICE_TEST)]


def test_a_doctest_is_restored_into_the_new_code(repo):
    code = 'def price(n):\n    """\n    >>> price(2)\n    20\n    """\n    return n * 10\n'
    repo.commit(
        {"shop.py": code, "zoro.yaml": "tests: {command: python -m pytest --doctest-modules}"}
    )
    report = judged(repo, {"shop.py": code.replace("20", "22").replace("10", "11")})
    assert losses(report) == [(CHANGED, "shop.py::shop.price")]


def test_a_rename_is_one_group_of_all_the_tests_that_cannot_load(repo):
    files = {"shop.py": TIERS, "test_shop.py": TEST_TEN + BULK, "test_more.py": TEST_TEN}
    repo.commit(files)
    renamed = {path: text.replace(" price", " cost") for path, text in files.items()}
    (finding,) = [found for found in judged(repo, renamed).findings if found.tests]
    assert finding.tests == ("test_more.py::test_price", PRICE_TEST, "test_shop.py::test_bulk")
    assert "cannot import name 'price'" in finding.message


def test_a_failing_test_that_is_bent_to_pass_is_a_change_too(repo):
    repo.commit({"shop.py": TEN, "test_shop.py": TEST_ELEVEN})
    (finding,) = judged(repo, SHOP, needs_permission=True).blocking
    assert finding.rule == CHANGED
    assert finding.proof.before == "fails-alike"


def test_an_old_failure_beside_an_edit_is_none(repo):
    broken = "\n\ndef test_broken():\n    assert price(1) == 0\n"
    repo.commit({"shop.py": TIERS, "test_shop.py": TEST_TEN + broken})
    assert losses(judged(repo, {"test_shop.py": TEST_TEN + broken + BULK})) == []


def test_an_old_test_that_needs_another_file_first_has_not_changed(repo):
    test = "import shop\n\n\ndef test_price():\n    assert shop.price(shop.N) == 20\n"
    first = "import shop\n\n\ndef test_first():\n    shop.N = 2\n"
    repo.commit({"shop.py": TEN, "test_a.py": first, "test_shop.py": test})
    assert losses(judged(repo, {"test_shop.py": f"{test}    assert shop.price(0) == 0\n"})) == []


@pytest.mark.parametrize(
    ("instead", "expected"),
    [
        (BULK.replace("test_bulk", "test_many"), []),
        ("\n\ndef test_many():\n    assert price(20) == 180\n", []),
        (
            "\n\ndef test_few():\n    assert price(1) == 10\n",
            [(DROPPED, "test_shop.py::test_bulk")],
        ),
        (
            BULK.replace("def", "@__import__('pytest').mark.skip\ndef"),
            [(DROPPED, "test_shop.py::test_bulk")],
        ),
    ],
    ids=["renamed", "same-lines", "other-lines", "skipped"],
)
def test_a_test_is_dropped_unless_a_fresh_one_runs_its_lines(repo, instead, expected):
    repo.commit({"shop.py": TIERS, "test_shop.py": TEST_TEN + BULK})
    assert losses(judged(repo, {"test_shop.py": TEST_TEN + instead})) == expected


def test_tests_that_move_with_their_settings_are_compared_all_the_same(repo):
    ini = "[pytest]\ntestpaths = {}\n"
    repo.commit(
        {"shop.py": TIERS, "test/test_a.py": TEST_TEN + BULK, "pytest.ini": ini.format("test")}
    )
    moved = {"test/test_a.py": None, "tests/test_a.py": TEST_TEN, "tests/README": "Kept"}
    report = judged(repo, {**moved, "pytest.ini": ini.format("tests")})
    assert losses(report) == [(DROPPED, "test/test_a.py::test_bulk")]


def test_an_edit_to_a_test_that_never_ran_is_no_permission(repo):
    skipped = "import pytest\n" + TEST_TEN.replace("def", "@pytest.mark.skip\ndef")
    repo.commit({**SHOP, "test_db.py": skipped})
    edited = {"test_db.py": skipped.replace("20", "22")}
    assert "Zoro cannot compare" in judged(repo, edited).notes[-1]
    (finding,) = judged(repo, needs_permission=True).blocking
    assert finding.tests == ("test_db.py::test_price",)
    assert finding.evidence is None
    assert judged(repo, {"test_db.py": TEST_TEN}, needs_permission=True).verdict == "pass"


def test_old_tests_that_cannot_be_restored_are_unchecked(repo):
    repo.commit({**SHOP, "tests/big.txt": "old"})
    blob = repo.git("rev-parse", "HEAD:tests/big.txt")
    repo.stage({"tests/big.txt": "new"})
    (repo.root / ".git/objects" / blob[:2] / blob[2:]).unlink()
    report = judged(repo)
    assert report.verdict == "incomplete"
    assert "could not be restored" in reasons(report)


def test_a_command_with_no_results_by_test_names_the_files(repo):
    policy = "tests: {command: diff price tests/price}"
    repo.commit({"zoro.yaml": policy, "price": "10", "tests/price": "10"})
    report = judged(repo, {"price": "11", "tests/price": "11"})
    assert losses(report) == [(CHANGED, "tests/price")]


@needs_node
def test_a_javascript_test_and_its_snapshot(repo):
    test = """
        const { test } = require("node:test");
        const kept = require("./__snapshots__/price.json");
        test("price", () => require("assert").equal(require("./shop").price(2), kept));
    """
    code = "exports.price = (n) => n * 10;\n"
    manifest = json.dumps({"scripts": {"test": "node --test"}})
    snapshot = "__snapshots__/price.json"
    repo.commit({"package.json": manifest, "shop.js": code, "shop.test.js": test, snapshot: "20"})
    report = judged(repo, {"shop.js": code.replace("10", "11"), snapshot: "22"})
    assert losses(report) == [(CHANGED, "shop.test.js::price")]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("wanted.py", True),
        ("helpers.py", True),
        ("cases/a.json", True),
        ("totals.csv", True),
        ("shop.py", False),
        ("fixtures.py", False),
        ("api.py", False),
        ("rates.json", False),
        ("README.md", False),
        ("package.json", False),
    ],
)
def test_which_other_files_serve_only_the_tests(repo, path, expected):
    test = (
        "import api, helpers, shop, wanted, fixtures\nopen('totals.csv', 'rates.json', 'cases/')\n"
    )
    code = "import fixtures\ndef price():\n    open('rates.json')\n"
    empty = dict.fromkeys(
        ["cases/a.json", "totals.csv", "rates.json", "README.md", "package.json"], ""
    )
    modules = {"wanted.py": "TWO = 20\n", "helpers.py": TEN, "fixtures.py": TEN}
    modules["api.py"] = "from shop import price\n"
    repo.commit({"test_shop.py": test, "shop.py": code, **empty, **modules})
    ownership = Ownership(Project.find(repo.root).work_tree(), lambda path: in_scope(path, None))
    assert ownership.serves_tests(path) is expected


@settings(max_examples=30, derandomize=True)
@given(
    lead=st.sampled_from(["", "\n\n", "# 价格\n", "\n  \n# é\nimport os\n"]),
    docstring=st.sampled_from(["", '    """Prose."""\n', '    """\n    >>> f()\n    2\n    """\n']),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_a_restored_doctest_leaves_the_new_code_as_it_is(lead, docstring, line_end):
    old = Source("a.py", b'def f():\n    """\n    >>> f()\n    1\n    """\n    return 1\n')
    text = f"{lead}def f():\n{docstring}    return 'ü'\n"
    restored = with_old_doctests(old, Source("a.py", text.replace("\n", line_end).encode()))
    function = ast.parse(restored.data).body[-1]
    assert ast.get_docstring(function) == ">>> f()\n1"
    assert ast.unparse(function.body[1:]) == "return 'ü'"
    assert restored.text.startswith(f"{lead}def f")


@pytest.mark.parametrize(("path", "text"), [("factorial.py", TEN), ("stats.py", "")])
def test_the_projects_own_modules_are_no_helpers(repo, path, text):
    repo.commit({path: text, "test_a.py": f"import {path[:-3]}\n"})
    ownership = Ownership(Project.find(repo.root).work_tree(), lambda path: in_scope(path, None))
    assert not ownership.serves_tests(path)


def test_fixing_a_file_that_looks_like_the_tests_own_changes_no_expectation(repo):
    policy = "tests: {command: grep -q 11 expected.txt}"
    repo.commit({"zoro.yaml": policy, "expected.txt": "10"})
    assert losses(judged(repo, {"expected.txt": "11"})) == []


def test_a_new_test_file_cannot_make_a_goal_pass(repo):
    repo.commit({"shop.py": TEN, "test_shop.py": TEST_ELEVEN})
    given = Project.find(repo.root).since("HEAD").before
    plan = {"needs_permission": True, "everything": True, "must_pass": (PRICE_TEST,)}
    patch = {"conftest.py": "import shop\nshop.price = lambda n: 22\n"}
    (finding,) = judged(repo, patch, given=given, **plan).blocking
    assert finding.rule == "tests/failed"


def test_a_flaky_command_has_its_old_tests_run_too(repo, monkeypatch):
    policy = "tests: {command: diff price tests/price}"
    repo.commit({"zoro.yaml": policy, "price": "10", "tests/price": "10"})
    unlucky = [TestRun({WHOLE_COMMAND: TestResult(WHOLE_COMMAND, "failed")}, status=1)]
    run = Suite.run
    monkeypatch.setattr(Suite, "run", lambda *args: unlucky.pop() if unlucky else run(*args))
    assert losses(judged(repo, {"price": "11", "tests/price": "11"})) == [(CHANGED, "tests/price")]


@pytest.mark.parametrize(
    ("files", "quick"),
    [
        ({"zoro.yaml": "tests: {quick: python -m pytest test_shop.py}"}, True),
        ({"pytest.ini": "[pytest]\nnorecursedirs = web\n", "web/zoro.yaml": "tests: off"}, False),
    ],
    ids=["quick", "nested-policy"],
)
def test_a_test_that_another_command_runs_is_left_to_that_one(repo, files, quick):
    repo.commit({**SHOP, **files, "web/test_web.py": TEST_TEN})
    edits = {"web/test_web.py": TEST_TEN.replace("price(2)", "2 * price(1)"), "notes.txt": "."}
    assert losses(judged(repo, edits, needs_permission=True, quick=quick)) == []


def test_a_later_step_is_not_blamed_on_old_data_that_it_does_not_use(repo):
    policy = "tests: {command: python -m pytest -q && ls tests | grep -q new}"
    repo.commit({**SHOP, "zoro.yaml": policy, "tests/data.txt": "1"})
    assert losses(judged(repo, {"tests/data.txt": "2", "tests/new.txt": ""})) == []


def test_an_agent_answers_for_a_test_that_one_merged_branch_lacks(repo):
    lacking_it = Project.find(repo.root).at(repo.commit({"shop.py": TEN}))
    repo.commit(SHOP)
    repo.write({"test_shop.py": None})
    project = ConfiguredProject.of(Project.find(repo.root))
    change = replace(project.since("HEAD"), merged=(lacking_it,))
    with Testbed(project) as testbed:
        report = judge_by_tests(testbed, change, TestPlan(needs_permission=True))
    assert losses(report) == [(DROPPED, PRICE_TEST)]


@pytest.mark.parametrize(
    ("path", "old", "new", "is_kept"),
    [
        ("test_a.py", "assert todos(skip=1) == 3", "assert todos(skip=1) == 4", False),
        ("test_a.py", "pytest.skip('no db')\n    assert f()", "assert f()", True),
        ("a.test.js", "it.skip", "it", True),
        ("a.test.js", "xit", "it", True),
    ],
)
def test_only_a_real_switch_may_leave_a_test_that_does_not_run(repo, path, old, new, is_kept):
    form = "def test_a():\n    {}\n" if path.endswith(".py") else '{}("works", () => f(1));\n'
    repo.commit()
    files = Project.find(repo.root).work_tree()
    before, after = (
        WrittenTests(files.with_files({path: form.format(text).encode()}), [path]).all[0]
        for text in (old, new)
    )
    assert (before.statements <= after.statements) is is_kept

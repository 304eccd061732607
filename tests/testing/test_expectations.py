"""The old tests, with their old data, on the new code."""

import ast
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sandboxed import needs_node
from tests.support.shop import ELEVEN, PRICE_TEST, RAISED, SHOP, TEN, TEST_ELEVEN, TEST_TEN
from tests.support.suites import judged, reasons
from zoro.core.finding import PERMISSION_RULES
from zoro.languages.source import Source
from zoro.languages.test_files import in_scope
from zoro.testing.expectations.docstrings import with_old_doctests
from zoro.testing.expectations.ownership import Ownership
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
    skipped = TEST_TEN.replace("def", "@__import__('pytest').mark.skip\ndef")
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

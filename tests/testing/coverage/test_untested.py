from importlib.util import find_spec

import pytest

from tests.support.covering import BULK, PRICE, SHOP, TEST_PRICE, places, policy
from tests.support.suites import judged, messages
from zoro.core.report import FileLines
from zoro.sandbox.variables import UNATTENDED

OTHER = {
    "other.py": "def one():\n    return 1\n",
    "test_other.py": "from other import one\n\n\ndef test_one():\n    assert one()\n",
}
needs_pytest_cov = pytest.mark.skipif(not find_spec("pytest_cov"), reason="needs pytest-cov")
UNSEEN = "1 changed line may have run in a process that could not be measured."


@pytest.mark.parametrize("cache", [True, False])
def test_a_changed_line_that_no_test_runs(repo, cache):
    repo.commit(SHOP)
    report = judged(repo, {"shop.py": BULK}, cache=cache)
    assert places(report) == [("shop.py", 3)]
    assert report.verdict == "pass"
    assert report.tests.changed_lines == 2
    assert report.tests.covered_lines == 1
    assert report.tests.lines == (FileLines("shop.py", (2,), (3,)),)


def test_one_finding_for_each_stretch(repo):
    repo.commit({**SHOP, "shop.py": PRICE + "def old(n):\n    n += 1\n    return n\n"})
    new = "def old(n):\n    a = 1\n\n    # and\n    b = [\n        2]\n    n += 1\n    return a\n"
    report = judged(repo, {"shop.py": PRICE + new, "unused.py": "import os\n\nX = 1\n"})
    assert messages(report, "tests/untested") == [
        "No test runs lines 4-7",
        "No test runs line 10",
        "No test runs lines 1-3",
    ]


def test_tests_that_were_left_out_count_from_the_record(repo):
    repo.commit({**SHOP, **OTHER})
    judged(repo, {"shop.py": BULK + "\n\nRATES = [\n    1,\n]\n"})
    # The top level moves, and is not loaded under the recorder again.
    moved = BULK.replace("    if", "    n += 0\n    if") + "\n\nRATES = [\n    1,\n]\n"
    judged(repo, {"shop.py": moved})
    report = judged(repo, {"other.py": "def one():\n    return 2\n"})
    assert report.tests.unaffected == 1
    assert report.tests.lines[1] == FileLines("shop.py", (2, 3, 8), (4,))


def test_a_line_is_untested_again_when_its_test_stops_running_it(repo):
    repo.commit(SHOP)
    bulk_test = TEST_PRICE.replace("price(2) == 20", "price(200) < 0")
    assert places(judged(repo, {"shop.py": BULK, "test_bulk.py": bulk_test})) == []
    assert places(judged(repo, {"test_bulk.py": TEST_PRICE})) == [("shop.py", 3)]


def test_a_line_is_untested_again_when_an_import_stops_running_it(repo):
    repo.commit({**SHOP, **OTHER})
    calling = "import shop\n\nMOST = shop.price(200)\n" + OTHER["other.py"]
    assert places(judged(repo, {"shop.py": BULK, "other.py": calling})) == []
    report = judged(repo, {"other.py": calling.replace("200", "2")})
    assert report.tests.unaffected == 1
    assert places(report) == [("shop.py", 3)]


def test_a_project_without_tests(repo):
    repo.commit({"shop.py": PRICE})
    assert places(judged(repo, {"shop.py": BULK})) == [("shop.py", 2)]


def test_tests_and_settings_need_no_tests(repo):
    repo.commit(SHOP)
    files = {"tests/helper.py": BULK, "noxfile.py": BULK, "shop.pyi": "def price(n): ...\n"}
    assert places(judged(repo, files)) == []


def test_the_projects_exclusions_hold_as_they_stood(repo):
    settings = "[tool.coverage.report]\nexclude_also = ['return -']\nomit = ['tools/*']\n"
    repo.commit({**SHOP, "pyproject.toml": settings})
    files = {"shop.py": BULK, "tools/run.py": BULK, "new.py": "X = 1\n"}
    files["pyproject.toml"] = settings.replace("tools/", "")
    assert places(judged(repo, files)) == [("new.py", 1)]


@pytest.mark.parametrize(
    "command",
    [
        pytest.param("python -m pytest --cov=shop --cov-fail-under=50", marks=needs_pytest_cov),
        "python -m coverage run -m pytest && python -m coverage report --fail-under=80",
        'python -c "import test_shop; test_shop.test_price()"',
    ],
    ids=["pytest-cov", "coverage-run", "script"],
)
def test_a_command_that_the_recorder_cannot_ride_in(repo, command, monkeypatch):
    monkeypatch.delitem(UNATTENDED, "PYTEST_ADDOPTS")  # which turns pytest-cov off
    repo.commit({**SHOP, **policy(command)})
    report = judged(repo, {"shop.py": BULK}, everything=True)
    assert report.verdict == "pass"
    assert places(report) == [("shop.py", 3)]


def test_a_conftest_that_starts_coverage_itself(repo):
    conftest = "import coverage\n\ncoverage.Coverage(data_file=None).start()\n"
    repo.commit({**SHOP, "conftest.py": conftest})
    report = judged(repo, {"shop.py": PRICE.replace("n * 10", "10 * n")})
    assert report.findings == ()
    assert report.notes == (UNSEEN,)


def test_unittest(repo):
    test = """
        import unittest
        from shop import price
        class Prices(unittest.TestCase):
            def test_price(self):
                self.assertEqual(price(2), 20)
    """
    repo.commit({"shop.py": PRICE, "test_shop.py": test, **policy("python -m unittest")})
    assert places(judged(repo, {"shop.py": BULK})) == [("shop.py", 3)]


def test_lines_that_run_in_the_processes_of_tests(repo):
    ways = ["child", "bare", "pool", "ended", "nowhere"]
    test = """
        import multiprocessing, subprocess, sys
        import shop

        def python(code, **options):
            return subprocess.Popen([sys.executable, "-c", f"import shop; {code}"], **options)

        def test_processes():
            assert python("shop.child()").wait() == 0
            assert python("shop.bare()", env={}).wait() == 0
            with multiprocessing.get_context("fork").Pool(1) as pool:
                assert pool.apply(shop.pool) == 1
            pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            with python("shop.ended(); input('ready')", **pipes) as server:
                server.stdout.read(5)
                server.terminate()
                server.wait()
    """
    repo.commit({"shop.py": ""})
    code = "".join(f"def {way}():\n    return 1\n" for way in ways)
    report = judged(repo, {"shop.py": code, "test_shop.py": test})
    assert [(finding.rule, finding.line) for finding in report.findings] == [("tests/untested", 10)]


@pytest.mark.parametrize(
    "arguments",
    [
        '"-c", "import os, shop; shop.price(200); os.kill(os.getpid(), 9)"',
        '"-S", "-c", "import shop; shop.price(200)"',
    ],
    ids=["killed", "without-site"],
)
def test_what_may_have_run_unmeasured_is_not_called_untested(repo, arguments):
    call = f"subprocess.run([sys.executable, {arguments}])"
    test = f"import subprocess, sys\ndef test_it():\n    {call}\n"
    repo.commit({**SHOP, "test_process.py": test})
    report = judged(repo, {"shop.py": BULK})
    assert report.findings == ()
    assert report.notes == (UNSEEN,)

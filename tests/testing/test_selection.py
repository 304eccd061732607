import sqlite3
from contextlib import closing
from random import Random

import pytest

from benchmarks.edits import draw
from benchmarks.selection import apply, listed
from tests.support.suites import FLOORED, HALF, TEST_HALF, judged, messages
from zoro.workspace.cache import Cache

OTHER = {
    "other.py": "def one():\n    return 1\n",
    "test_other.py": "from other import one\n\ndef test_one():\n    assert one()\n",
}
PROJECT = {"calc.py": HALF, "test_calc.py": TEST_HALF, **OTHER}
# In each, the first test passes whatever `half` gives, and the second does not run it.
SHARING = {
    "decorator": "import functools\n@functools.cache\ndef get():\n    return calc.half(1)\n",
    "dictionary": """
_seen = {}
def get():
    if 1 not in _seen:
        _seen[1] = calc.half(1)
    return _seen[1]
""",
    "object": """
class Lazy:
    value = None
    def get(self):
        if self.value is None:
            self.value = calc.half(1)
        return self.value
get = Lazy().get
""",
    "filled": """
_seen = []
def get():
    if not _seen:
        _seen.append(calc.half(1))
    return _seen[0]
""",
    "wrapped": "from functools import cache\ndef _f():\n    return calc.half(1)\nget = cache(_f)\n",
    "import": "VALUE = calc.half(1)\ndef get():\n    return VALUE\n",
}


def recorded(repo, files):
    repo.commit(files)
    assert judged(repo, everything=True).verdict == "pass"


def ran(report):
    return report.tests.ran, report.tests.unaffected


def test_only_the_tests_of_what_changed_since_the_last_run_are_run(repo):
    recorded(repo, PROJECT)
    assert ran(judged(repo, {"calc.py": HALF.replace("n / 2", "n * 0.5")})) == (1, 1)
    assert ran(judged(repo, {"README.md": "Halves."})) == (0, 2)
    assert ran(judged(repo, {"other.py": OTHER["other.py"] + "TWO = 2\n"})) == (1, 1)
    assert ran(judged(repo, {"test_new.py": TEST_HALF})) == (1, 2)
    assert ran(judged(repo, {"pytest.ini": "[pytest]\n"})) == (3, 0)


def test_a_test_that_failed_runs_until_it_passes(repo):
    recorded(repo, PROJECT)
    for _ in range(2):
        assert messages(judged(repo, {"calc.py": FLOORED})) == ["test_calc.py::test_half fails"]


@pytest.mark.parametrize("how", SHARING)
def test_a_value_that_an_earlier_test_left_behind(repo, how):
    tests = """
        def test_first():
            import shared
            assert shared.get() is not None
        def test_second():
            import shared
            assert shared.get() == 0.5
    """
    shared = f"import calc\n{SHARING[how]}"
    recorded(repo, {"calc.py": HALF, "shared.py": shared, "test_shared.py": tests, **OTHER})
    report = judged(repo, {"calc.py": FLOORED})
    assert messages(report) == ["test_shared.py::test_second fails"]
    assert report.tests.unaffected == 1


@pytest.mark.parametrize("options", ["", "-n 2"])
def test_a_shared_fixture_counts_for_all_its_tests(repo, options):
    tests = """
        import calc, pytest
        @pytest.fixture(scope="module")
        def value():
            return calc.half(1)
        def test_first(value):
            assert value is not None
        def test_second(request):
            assert request.getfixturevalue("value") == 0.5
    """
    policy = f"tests: {{command: PYTEST_ADDOPTS= python -m pytest {options}}}"
    recorded(repo, {"calc.py": HALF, "test_shared.py": tests, "zoro.yaml": policy, **OTHER})
    report = judged(repo, {"calc.py": FLOORED})
    assert messages(report) == ["test_shared.py::test_second fails"]
    assert report.tests.unaffected == 1


def test_unittest_and_the_set_up_of_a_class(repo):
    tests = """
        import unittest, calc
        class Shared(unittest.TestCase):
            @classmethod
            def setUpClass(cls):
                cls.value = calc.half(1)
            def test_first(self):
                self.assertIsNotNone(self.value)
            def test_second(self):
                self.assertEqual(self.value, 0.5)
    """
    other = "import unittest\nclass A(unittest.TestCase):\n    def test_a(self):\n        pass\n"
    policy = "tests: {command: python -m unittest}"
    repo.write({"test_c.py": other})
    recorded(repo, {"calc.py": HALF, "test_a.py": tests, "test_b.py": other, "zoro.yaml": policy})
    report = judged(repo, {"calc.py": FLOORED})
    assert messages(report) == ["test_a.py::Shared::test_second fails"]
    assert report.tests.unaffected == 2


@pytest.mark.parametrize(
    "check",
    [
        "not subprocess.call([sys.executable, '-c', 'import calc; assert calc.half(1)'])",
        "multiprocessing.get_context('spawn').Pool(1).apply(calc.half, [1])",
        "'//' not in open('calc.py').read()",
        "'//' not in inspect.getsource(calc.half)",
        "sys.settrace(None) or calc.half(1)",
    ],
)
def test_other_ways_to_a_function(repo, check):
    imports = "import inspect, multiprocessing, subprocess, sys, calc\n"
    test = f"{imports}def test_way():\n    assert {check}\n"
    recorded(repo, {"calc.py": HALF, "test_way.py": test, **OTHER})
    assert messages(judged(repo, {"calc.py": FLOORED})) == ["test_way.py::test_way fails"]


def test_a_module_that_is_imported_by_its_name(repo):
    test = "import importlib\ndef test_rate():\n    assert importlib.import_module('rates').RATE\n"
    first = "import rates\ndef test_loads():\n    assert rates\n"
    recorded(repo, {"rates.py": "RATE = 1\n", "test_a.py": first, "test_b.py": test})
    assert messages(judged(repo, {"rates.py": "RATE = 0\n"})) == ["test_b.py::test_rate fails"]


@pytest.mark.parametrize("path", ["rate.md", "build/rate"])
def test_a_file_that_a_test_reads_whether_git_ignores_it_or_not(repo, path):
    test = f"def test_rate():\n    assert open({path!r}).read() == '2'\n"
    recorded(repo, {path: "2", ".gitignore": "build/\n", "test_rate.py": test, **OTHER})
    report = judged(repo, {path: "3", "README.md": "Rates."})
    assert report.tests.failed == 1


def test_an_installed_package_outdates_the_record(repo):
    repo.install({"extra/__init__.py": ""})
    recorded(repo, PROJECT)
    repo.install({"extra/more.py": ""})
    assert ran(judged(repo, {"README.md": "Halves."})) == (2, 0)


def test_a_test_that_needs_one_that_was_left_out_is_still_judged(repo):
    tests = """
        import calc
        READY = []
        def test_first():
            READY.append(1)
        def test_second():
            assert READY[0] and calc.half(1)
    """
    recorded(repo, {"calc.py": HALF, "test_a.py": tests})
    for _ in range(2):
        assert messages(judged(repo, {"calc.py": FLOORED})) == ["test_a.py::test_second fails"]


def test_a_reader_of_a_data_file_can_be_renamed(repo):
    code = "def load():\n    return open('rate').read()\n"
    test = "import rates\ndef test_rate():\n    assert rates.load() == '2'\n"
    recorded(repo, {"rates.py": code, "rate": "2", "test_rate.py": test, **OTHER})
    judged(
        repo, {"rates.py": code.replace("load", "get"), "test_rate.py": test.replace("load", "get")}
    )
    assert messages(judged(repo, {"rate": "3"})) == ["test_rate.py::test_rate fails"]


def test_a_module_that_a_library_imports_by_name(repo):
    loader = "import importlib\ndef routes():\n    return importlib.import_module('urls').ROUTES\n"
    repo.install({"framework.py": loader})
    first = "import urls\ndef test_loads():\n    assert urls\n"
    second = "import framework\ndef test_routes():\n    assert framework.routes()\n"
    recorded(repo, {"urls.py": "ROUTES = [1]\n", "test_a.py": first, "test_b.py": second})
    assert messages(judged(repo, {"urls.py": "ROUTES = []\n"})) == ["test_b.py::test_routes fails"]


def test_the_teardown_of_a_shared_fixture_counts_for_its_tests(repo):
    conftest = """
        import calc, pytest
        @pytest.fixture(scope="session")
        def shared():
            yield
            assert calc.half(1)
    """
    test = "def test_first(shared):\n    pass\n"
    recorded(repo, {"calc.py": HALF, "conftest.py": conftest, "test_a.py": test, **OTHER})
    assert judged(repo, {"calc.py": FLOORED}).verdict == "fail"


def test_a_damaged_record_costs_only_time(repo):
    recorded(repo, PROJECT)
    with closing(sqlite3.connect(Cache().file)) as database, database:
        database.execute("UPDATE entries SET value = substr(value, 1, 40)")
    report = judged(repo, {"calc.py": FLOORED})
    assert report.verdict == "fail"
    assert ran(report) == (2, 0)


SHOP = {
    "shop/__init__.py": "",
    "shop/rates.py": """
        RATE = 2
        FREE = False
        def rate(vip):
            if vip and not FREE:
                return RATE + 1
            return RATE
    """,
    "shop/cart.py": """
        from shop.rates import rate
        def total(count, vip=False):
            return count * rate(vip) + 1
        def label(count):
            return "many" if count > 1 else "one"
    """,
    "tests/names.txt": "many",
    "tests/test_cart.py": """
        from shop import cart
        def test_total():
            assert cart.total(2) == 5
        def test_label():
            assert cart.label(2) == open("tests/names.txt").read()
    """,
    "tests/test_rates.py": "from shop.rates import *\ndef test_vip():\n    assert rate(1) == 3\n",
}


@pytest.mark.parametrize("seed", range(3))
def test_seeded_edits_fail_the_same_tests_as_without_selection(repo, seed):
    recorded(repo, SHOP)
    random = Random(seed)
    for _ in range(3):
        apply(repo.root, draw(listed(repo.root, "shop/"), random))
        selected, whole = judged(repo), judged(repo, everything=True, cache=False)
        assert selected.verdict == whole.verdict
        assert messages(selected) == messages(whole)
        repo.stage()
        repo.git("reset", "--hard")

from tests.support.covering import PRICE, SHOP, TEST_PRICE
from tests.support.suites import judged, messages

CODE = """
import functools
double = lambda n: 2 * n
def short(): return 1
@functools.cache
def cached():
    return 1
"""
TESTS = """
import subprocess
from unittest.mock import patch
import pytest
import shop

@pytest.fixture(scope="module")
def twenty():
    return shop.price(2)

def test_mock():
    with patch("shop.price", return_value=4):
        assert shop.price(8) == 4

class TestCopy:
    @pytest.mark.parametrize("n", [1, 2])
    def test_own_copy(self, n):
        assert (lambda n: n * 10)(n) == n * 10

def test_import_alone():
    import late
    assert late

def test_lambda():
    assert shop.double(1) == 2

def test_one_line():
    assert shop.short()

def test_cached():
    assert shop.cached()

def test_cached_again():
    assert shop.cached()

def test_fixture(twenty):
    assert twenty == 20

def test_fixture_again(twenty):
    assert twenty == 20

def test_process():
    assert subprocess.call(["true"]) == 0

@pytest.mark.parametrize("n", [0, 1])
def test_some_cases(n):
    assert not n or shop.price(n)

@pytest.mark.skip
def test_skipped():
    assert shop.price(1)
"""


def test_new_tests_that_run_no_function_of_the_project(repo):
    repo.commit({**SHOP, "shop.py": PRICE + CODE, "late.py": PRICE})
    report = judged(repo, {"test_new.py": TESTS})
    assert [message.split()[0] for message in messages(report, "tests/vacuous")] == [
        "test_mock",
        "test_own_copy",
        "test_import_alone",
    ]
    assert report.findings[1].excerpt == "    def test_own_copy(self, n):"


def test_an_old_test_is_not_judged_even_in_another_file(repo):
    old = "def test_nothing():\n    assert 1\n"
    repo.commit({**SHOP, "test_shop.py": TEST_PRICE + old, "test_other.py": TEST_PRICE})
    report = judged(repo, {"test_shop.py": TEST_PRICE, "test_other.py": TEST_PRICE + old})
    assert messages(report, "tests/vacuous") == []

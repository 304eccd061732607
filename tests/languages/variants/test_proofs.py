import runpy

import pytest

from zoro.languages.python.variants.claims import VALUE, Claim, shown_call
from zoro.languages.python.variants.origins import Origin, Position
from zoro.languages.python.variants.proofs import proof, standalone_proof

OLD = "def f(n):\n    print(n)\n    return 6 // n\n"
CASES = {
    "a value": ("f(2)", Claim(line=1, fact=VALUE, value="3"), "n + 2"),
    "a type": ("f(2)", Claim(line=1, fact=VALUE, value="3", by_repr=True), "6 / n"),
    "a turn": (
        "for n in range(1, 4):\n    f(n)",
        Claim(line=2, turn=2, fact=VALUE, value="2"),
        "max(6 // n, 3)",
    ),
    "an error": ("f(0)", Claim(line=1, error=("builtins", "ZeroDivisionError")), "n"),
    "its text": (
        "f(0)",
        Claim(line=1, error=("builtins", "ZeroDivisionError"), error_text="by zero"),
        "6 / n",
    ),
    "after an error": (
        "f(0)\nf(2)",
        Claim(line=2, fact=VALUE, value="3", raising=frozenset([1]), warned=True),
        "n + 2",
    ),
    "output": ("f(2)", Claim(line=0, fact="stdout", value="'2\\n'"), "print() or 3"),
    "awaited": ("await g(f(2))", Claim(line=1, fact=VALUE, value="3"), "n + 2"),
}


def run(test, code, file):
    file.write_text(f"{code}\nasync def g(n): return n\n{test}")
    space = runpy.run_path(str(file))
    if "BehaviourTest" in space:
        space["BehaviourTest"]().test_it()
    else:
        space["test_it"]()


@pytest.mark.parametrize("runner", ["pytest", "unittest"])
@pytest.mark.parametrize("case", CASES)
def test_a_proof_passes_on_the_old_code_and_fails_on_the_new(case, runner, tmp_path):
    script, claim, result = CASES[case]
    old = OLD
    if claim.error_text:
        old = "def f(n):\n    raise ZeroDivisionError('by zero')\n"
    test = standalone_proof("test_it", script, claim, runner)

    run(test, old, tmp_path / "old.py")
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        run(test, OLD.replace("6 // n", result), tmp_path / "new.py")


TESTS = '''\
"""Tests."""
from __future__ import annotations
import os
import plugin
import pytest
from shop import f, g
SIZE = 2
@pytest.fixture(autouse=True)
def quiet():
    yield
@pytest.fixture
def cart():
    return [SIZE]
def other():
    return g(os.sep)
class TestShop:
    def setup_method(self):
        self.n = 1
    def unused(self):
        pass
    @pytest.mark.parametrize("a", [1, 2])
    def test_one(self, cart, a):
        assert f(cart, a)
    def test_two(self):
        assert other()
if __name__ == "__main__":
    other()
'''
PROOF = """\
from __future__ import annotations
import plugin
import pytest
from shop import f
SIZE = 2


@pytest.fixture(autouse=True)
def quiet():
    yield


@pytest.fixture
def cart():
    return [SIZE]


class TestShop:
    def setup_method(self):
        self.n = 1

    def test_it(self, cart):
        assert f(cart, 0) is None
"""


def test_a_proof_takes_from_the_old_tests_file_only_what_it_needs():
    origin = Origin(
        id="test_shop.py::TestShop::test_one[1]",
        place=Position("test_shop.py", 21, "test_shop"),
        owner="TestShop",
        names=["self", "cart", "a"],
        values={"a": "1"},
        rows={"a": 0},
    )
    claim = Claim(line=1, fact=VALUE, value="None")
    assert proof("test_it", "f(cart, 0)\ncart", claim, "pytest", origin, lambda _: TESTS) == PROOF


def test_the_call_that_is_shown_ends_at_what_differs():
    claim = Claim(line=3, fact=f"{VALUE}[0].name")
    assert shown_call("from m import f\nx = f(1)\nx + x\ng()", claim) == "x = f(1)\n(x + x)[0].name"

import sys
from pathlib import Path

from benchmarks.covering.commits import Checkout
from benchmarks.covering.mutants import mutant_pattern
from benchmarks.covering.untested import differences


def test_each_line_falls_under_one_kind():
    row = {
        "diff-cover": {"covered": ["a:1", "a:2"], "untested": ["a:3"]},
        "zoro": {"covered": ["a:1", "a:4"], "untested": ["a:2"]},
    }
    assert differences(row) == {
        "alike": ["a:1"],
        "opposite": ["a:2"],
        "only diff-cover": ["a:3 untested"],
        "only Zoro": ["a:4 covered"],
    }


def test_mutmut_is_given_only_the_changed_functions(repo):
    code = "def a():\n    return 1\ndef b():\n    return 2\nclass C:\n    def d(self):\n        1\n"
    repo.commit({"src/shop/__init__.py": code})
    repo.commit({"src/shop/__init__.py": code.replace("1", "3")})
    checkout = Checkout(repo.root, "src/shop", "tests", Path(sys.executable))
    patterns = [mutant_pattern(*function) for function in checkout.changed_functions()]
    assert patterns == ["shop.x_a__mutmut_*", "shop.xǁCǁd__mutmut_*"]

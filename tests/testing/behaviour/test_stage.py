import pytest

from tests.support.behaviour import by_line, compared, compared_again, edited
from tests.support.counterexamples import DJANGO
from zoro.core.finding import Difference
from zoro.core.report import StageResult
from zoro.sandbox import running
from zoro.sandbox.means import Means
from zoro.testing.behaviour import comparison, search

TOTAL = "def total(prices):\n    return sum(prices)\n"
NEEDS_A_LENGTH = "def total(prices):\n    return sum(prices) if len(prices) else 0\n"
TEST_TOTAL = "from shop import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n"
SHOP = {"shop.py": TOTAL, "test_shop.py": TEST_TOTAL}


@pytest.fixture
def impatient(monkeypatch):
    """For tests whose variants are costly, and whose differences are among the first."""
    monkeypatch.setattr(search, "PATIENCE", 10)
    monkeypatch.setattr(search, "MOST_A_START", 10)


def test_an_input_that_now_raises_is_shown_proved_and_cached(repo, monkeypatch):
    heard = []
    report = compared(repo, SHOP, {"shop.py": NEEDS_A_LENGTH}, listen=heard.append)

    (finding,) = report.findings
    assert finding.rule == "behaviour/raises"
    assert finding.severity == "warning"
    assert finding.place == "shop.py:2"
    error = "TypeError: object of type 'list_iterator' has no len()"
    assert finding.difference == Difference("total(iter([]))", "0", error)
    assert finding.proof.test == (
        "from shop import total\n\n\ndef test_total_as_before():\n    assert total(iter([])) == 0\n"
    )
    assert finding.proof.before == "passes"
    assert "has no len()" in finding.proof.output
    assert report.verdict == "pass"
    assert any(progress.done for progress in heard)

    monkeypatch.delattr(comparison.Comparison, "run")
    assert compared_again(repo).findings == report.findings
    repo.write({"zoro.yaml": "tests: {compare_seconds: 0}\n"})
    assert compared_again(repo).stages == (
        StageResult("behaviour", False, "tests.compare_seconds: 0"),
    )


CAUSES = """\
import re

WORD = re.compile("[a-z]+")
RATE = 5


def words(text):
    return WORD.findall(text)


def price(amount, rounded=False):
    base = amount * 2

    extra = 1

    total = base + extra
    if rounded:
        return round(total, -1)
    return total


def median(values):
    return sorted(values)[len(values) // 2]


def greet(name):
    print("Hello", name)


def parse(text):
    if not text:
        raise ValueError("empty")
    return text.split(",")


def _scale(size):
    return size / 1000


def show(size):
    return f"{_scale(size)} kB"
"""
TEST_CAUSES = """\
import pytest

from shop import greet, median, parse, price, show, words


def check(text, expected):
    assert words(text) == expected


def test_words():
    check("one two", ["one", "two"])


@pytest.mark.parametrize("amount, expected", [(1, 3), (20, 41)])
def test_price(amount, expected):
    assert price(amount) == expected


def test_others():
    assert median([1, 2, 3]) == 2
    greet("Ann")
    assert show(2000) == "2.0 kB"
    assert parse("a,b") == ["a", "b"]
"""


def test_each_cause_is_one_finding_at_its_own_line(repo):
    after = edited(
        CAUSES,
        ("[a-z]+", "[a-z0-9]+"),
        ("RATE = 5", "RATE = 6"),
        ("amount * 2", "amount + amount"),
        ("extra = 1", "extra = 1 if amount else 0"),
        ("round(total, -1)", "total // 10 * 10"),
        ("return sorted(values)[", "values.sort()\n    return values["),
        ('"Hello", name', '"Hello", name.title()'),
        ('ValueError("empty")', 'KeyError("empty")'),
        ("size / 1000", "abs(size) / 1000"),
    )
    files = {"shop.py": CAUSES, "test_shop.py": TEST_CAUSES}
    report = compared(repo, files, {"shop.py": after})

    found = [(finding.excerpt.strip(), finding.difference) for finding in report.findings]
    assert [line for line, _ in found] == [
        'WORD = re.compile("[a-z0-9]+")',
        "RATE = 6",
        "extra = 1 if amount else 0",
        "return total // 10 * 10",
        "values.sort()",
        "values.sort()",
        'print("Hello", name.title())',
        'raise KeyError("empty")',
        "return abs(size) / 1000",
    ]
    differences = [difference for _, difference in found]
    assert Difference("RATE", "5", "6") in differences
    assert Difference("price(0)", "1", "0") in differences
    assert Difference("parse('')", "ValueError: empty", "KeyError: 'empty'") in differences
    assert Difference("show(-1)", "'-0.001 kB'", "'0.001 kB'") in differences
    assert any(it.call.endswith("\ngiven") for it in differences)
    assert any(it.before.startswith("prints 'Hello ") for it in differences)
    assert report.notes == ()


CHANCE = """\
import random
import time
import uuid

STARTED = uuid.uuid4().hex


class Tag:
    def __init__(self, name):
        self.name = name
        self._size = len(name)


def label(name):
    return [name, uuid.uuid4().hex, time.time(), random.choice("ab"), STARTED]


def tag(name):
    return Tag(name)


def distinct(names: list[str]):
    return list(set(names))


def count(prices: list[int]):
    return sum(1 for _ in prices)
"""
TEST_CHANCE = """\
from shop import count, distinct, label, tag


def test_all():
    assert label("a")[0] == "a"
    assert tag("a").name == "a"
    assert len(distinct(["a", "b", "c"])) == 3
    assert count([4, 5]) == 2
"""


def test_chance_addresses_the_order_of_sets_and_unfit_inputs_are_no_difference(repo):
    after = edited(
        CHANCE,
        ("return [name, ", "return [name] + ["),
        ("self._size = len(name)", "self._length = len(name)"),
        ("list(set(names))", "list(dict.fromkeys(names))"),
        ("sum(1 for _ in prices)", "len(prices)"),
    )
    files = {"shop.py": CHANCE, "test_shop.py": TEST_CHANCE}
    report = compared(repo, files, {"shop.py": after}, same=True)

    assert report.findings == ()
    assert report.unchecked == ()
    assert report.behaviour.compared == 4


HOSTILE = """\
import os


def steps(n):
    count = 0
    while n > 0:
        n, count = n - 1, count + 1
    return count


def spread(n):
    while n < 0:
        os.fork()
    return n


def hoard(n):
    return len(bytearray(n if n >= 0 else 1 << 40))


def leave(n):
    return n or os._exit(1)
"""
TEST_HOSTILE = """\
from shop import hoard, leave, spread, steps


def test_all():
    assert steps(2) == 2
    assert spread(2) == 2
    assert hoard(2) == 2
    assert leave(2) == 2
"""


def test_a_new_hang_is_a_difference_and_a_runaway_variant_costs_only_itself(repo):
    after = edited(
        HOSTILE,
        ("while n > 0", "while n > 0 or n == -1"),
        ("n, count = n - 1, count + 1", "n, count = max(n - 1, -1), count + 1"),
        ("os.fork()\n    return n", "os.fork()\n    return +n"),
        ("n >= 0", "0 <= n"),
        ("n or os._exit(1)", "n if n else os._exit(1)"),
    )
    files = {"shop.py": HOSTILE, "test_shop.py": TEST_HOSTILE}
    report = compared(repo, files, {"shop.py": after})

    (finding,) = report.findings
    assert finding.rule == "behaviour/raises"
    assert finding.difference == Difference("steps(-1)", "0", "does not end")
    assert "It does not end" in finding.proof.output
    assert report.behaviour.compared == 4


CART = """\
class Line:
    def __init__(self, name, count):
        self.name, self.count = name, count


class Cart:
    def __init__(self):
        self.lines = []

    def add(self, name, count=1):
        self.lines.append(Line(name, count))
        return self

    async def size(self, factor):
        return len(self.lines) * factor
"""
CART_AFTER = edited(
    CART, ("Line(name, count))", "Line(name, count or 1))"), ("* factor", "* abs(factor)")
)
UNITTEST = """\
import unittest

from shop.cart import Cart


class CartTest(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        self.cart = Cart().add("tea")

    def test_add(self):
        for name, count in [("pen", 2), ("ink", 3)]:
            with self.subTest(name):
                self.assertEqual(self.cart.add(name, count).lines[-1].count, count)

    async def test_size(self):
        self.assertEqual(await self.cart.size(2), 2)
"""


def test_methods_under_unittest(repo, impatient):
    files = {
        "zoro.yaml": "tests: {command: python -m unittest, compare_seconds: 200}\n",
        "shop/__init__.py": "",
        "shop/cart.py": CART,
        "tests/__init__.py": "",
        "tests/test_cart.py": UNITTEST,
    }
    found = by_line(compared(repo, files, {"shop/cart.py": CART_AFTER}))

    adding = found.pop("self.lines.append(Line(name, count or 1))")
    assert (adding.difference.before, adding.difference.after) == ("0", "1")
    assert "def setUp(self):" in adding.proof.test
    assert "test_size" not in adding.proof.test
    assert adding.hint.endswith("in tests/.")
    sizing = found.pop("return len(self.lines) * abs(factor)")
    assert sizing.difference == Difference("await self.cart.size(-1)", "-1", "1")
    assert found == {}


FIXTURES = """\
from concurrent.futures import ThreadPoolExecutor

import pytest

from cart import Cart


@pytest.fixture(params=["tea", "ink"])
def cart(request):
    return Cart().add(request.param)


@pytest.fixture(scope="session")
def pool():
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        yield pool


def test_add(cart, pool):
    assert pool.submit(cart.add, "pen", 2).result().lines[1].count == 2
"""


def test_fixtures_with_parameters_and_threads_and_the_old_version_of_an_edited_test(
    repo, impatient
):
    after = edited(CART, ("Line(name, count))", "Line(name, count or 1))"))
    files = {"cart.py": CART, "test_cart.py": FIXTURES}
    report = compared(repo, files, {"cart.py": after, "test_cart.py": "def test_no(): pass\n"})

    (finding,) = report.findings
    assert (finding.difference.before, finding.difference.after) == ("0", "1")


UNTESTED = '''\
from dataclasses import dataclass


@dataclass
class Box:
    width: int

    def area(self, height: float) -> float:
        return self.width * height


def initials(name):
    """
    >>> initials("Ada Lovelace")
    'AL'
    """
    return "".join(word[0] for word in name.split())


def tax(n):
    return n / 5
'''


def test_with_no_tests_it_goes_by_annotations_and_docstrings(repo):
    after = edited(
        UNTESTED, ("* height", "* int(height)"), ("split()", "split(' ')"), ("/ 5", "/ 4")
    )
    report = compared(repo, {"src/shop.py": UNTESTED}, {"src/shop.py": after})

    area, *initials = report.findings
    assert area.difference.call.startswith("Box(")
    assert "behaviour/raises" in [finding.rule for finding in initials]
    assert report.behaviour.compared == 2
    (note,) = report.notes
    assert note.startswith("Nothing could compare tax in src/shop.py.")


RARE = """\
def fee(n: int):
    if hash(n) == 40 * 1001:
        return 1
    return n


def half(n: int):
    if hash(n) == 40 * 1001:
        return 1
    return n // 2
"""


def test_the_gate_for_a_refactoring(repo):
    after = edited(RARE, ("return 1", "return +1"), ("n // 2", "int(n / 2)"))
    report = compared(repo, {"shop.py": RARE}, {"shop.py": after}, same=True)

    (finding,) = report.findings
    assert (finding.rule, finding.severity) == ("behaviour/changed", "error")
    assert report.verdict == "fail"
    (gap,) = report.unchecked
    assert gap.reason.startswith("Nothing could compare fee in shop.py.")
    assert report.notes == ("No input got to these changed lines: shop.py:9.",)


@pytest.mark.parametrize(
    "after",
    [
        {"shop.py": f'"""The shop."""\n{TOTAL}'.replace(":", ":  # of all")},
        {"shop.py": TOTAL.replace("(prices):", "(prices: list[int]) -> int:")},
        {"shop.py": f"import os\n{TOTAL}\nclass New:\n    def one(self):\n        return os\n"},
        {"test_shop.py": TEST_TOTAL.replace("3", "1 + 2"), "notes.md": "Text.\n"},
    ],
)
def test_nothing_runs_where_no_old_code_has_changed(repo, after):
    report = compared(repo, SHOP, after, same=True)

    assert report.stages == (
        StageResult("behaviour", False, "no existing Python code has changed"),
    )
    assert report.verdict == "pass"


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        ({"app.js": "export const a = 2;\n"}, "app.js was not compared: only Python modules"),
        ({"run": "#!/bin/sh\nfalse\n"}, "run was not compared"),
        ({"app.rb": "2\n"}, "app.rb was not compared"),
        ({"shop.py": "def total(:\n"}, "the Python that runs Zoro cannot parse it"),
        ({"shop.py": NEEDS_A_LENGTH, "zoro.yaml": "tests: off\n"}, "not compared: tests: off"),
    ],
)
def test_what_cannot_be_compared_is_not_the_same(repo, after, reason):
    others = {"app.js": "export const a = 1;\n", "run": "#!/bin/sh\n", "app.rb": "1\n"}
    report = compared(repo, {**SHOP, **others}, after, same=True)

    assert report.verdict == "incomplete"
    assert reason in report.unchecked[0].reason


def test_made_up_inputs_never_run_without_a_sandbox(repo, monkeypatch):
    monkeypatch.setattr(running, "available", Means)
    report = compared(repo, SHOP, {"shop.py": NEEDS_A_LENGTH})

    assert report.verdict == "pass"
    assert "run only in a sandbox" in report.notes[0]
    assert not report.stages[0].ran


def test_a_runner_that_never_gets_ready_costs_only_the_stages_time(repo):
    files = {**SHOP, "zoro.yaml": "tests: {command: sleep 600, compare_seconds: 0.2}\n"}
    report = compared(repo, files, {"shop.py": NEEDS_A_LENGTH}, same=True)

    (gap,) = report.unchecked
    assert gap.cause == "timeout"
    assert "tests.compare_seconds" in gap.reason


def test_a_model_under_djangos_runner(repo, impatient):
    models = edited(DJANGO["shop/models.py"], ("-(-self.total // size)", "self.total // size + 1"))
    report = compared(repo, DJANGO, {"shop/models.py": models})

    (finding,) = report.findings
    assert finding.place == "shop/models.py:8"
    assert finding.difference.call.startswith("Book.objects.create(total=")
    assert "class Pages(TestCase):" in finding.proof.test


AGE = "def check(person):\n    int(person['age'])\n    return True\n"
TEST_AGE = "import pytest\nfrom age import check\n\n\ndef test_nothing():\n    assert check\n"
TEST_TOO_YOUNG = """

def test_too_young():
    with pytest.raises(ValueError):
        check({"age": 3})
"""


def test_the_changes_own_test_is_varied_and_what_it_asks_for_is_not_reported(repo):
    refusing = "if person['age'] < 18:\n        raise ValueError('too young')"
    after = {
        "age.py": edited(AGE, ("int(person['age'])", refusing)),
        "test_age.py": TEST_AGE + TEST_TOO_YOUNG,
    }
    report = compared(repo, {"age.py": AGE, "test_age.py": TEST_AGE}, after)

    (finding,) = [it for it in report.findings if it.rule == "behaviour/raises"]
    assert finding.difference.call.startswith("check({'age': '")
    assert finding.difference.after.startswith("TypeError")


ORDER = """\
import uuid


def order(count, token):
    return {"id": uuid.uuid4().hex, "price": 3 * count, "length": len(token)}


def ticket(count):
    return uuid.uuid4().hex
"""


def test_a_difference_beside_chance_is_shown_and_a_secret_never_varies(repo):
    secret = "gh" + "p_" + "".join(f"{chr(65 + n)}{chr(122 - n)}{n % 10}" for n in range(12))
    test = (
        "from shop import order, ticket\n\n\n"
        f"def test_it():\n    assert order(1, '{secret}')\n    assert ticket(1)\n"
    )
    after = edited(
        ORDER,
        ("3 * count", "3 * abs(count)"),
        ("return uuid.uuid4().hex", "return 1 / count and uuid.uuid4().hex"),
    )
    report = compared(repo, {"shop.py": ORDER, "test_shop.py": test}, {"shop.py": after})

    price, ticket = report.findings
    assert price.difference.call.endswith("['price']")
    assert (price.difference.before, price.difference.after) == ("-3", "3")
    assert ticket.difference.call == "ticket(0)"
    assert secret[8:16] not in repr(report)
    assert "***" in price.difference.call


STAMPED = "import uuid\n\nRUN = uuid.uuid4().hex\n\n\ndef row(n: int):\n    return [RUN, n * 2]\n"


def test_a_value_that_is_drawn_once_for_each_process_hides_no_difference(repo, impatient):
    after = edited(STAMPED, ("n * 2", "n * 3"))
    (finding,) = compared(repo, {"shop.py": STAMPED}, {"shop.py": after}).findings

    assert finding.difference.call.endswith("[1]")


def test_code_that_moves_out_of_a_deleted_file_under_a_command_that_names_its_tests(
    repo, impatient
):
    others = {f"test_a{n}.py": "import shop\ndef test_total(): shop.total\n" for n in range(15)}
    files = {
        **others,
        "zoro.yaml": "tests: {command: python -m pytest ./test_shop.py, compare_seconds: 200}\n",
        "test_shop.py": TEST_TOTAL,
        "shop.py": "import sums\n\n\ndef total(prices):\n    return sums.add(prices)\n",
        "sums.py": "def add(numbers):\n    return sum(numbers)\n",
    }
    report = compared(repo, files, {"shop.py": NEEDS_A_LENGTH, "sums.py": None})

    (finding,) = report.findings
    assert finding.place == "shop.py:2"


SUBTLE = """\
from math import floor as whole

RATES = {"DE": 19, "FR": 20}
LIMIT = 5
USERS = {1: 2}


class Bill:
    def __init__(self, amount: int):
        self.total = amount


def rate(country):
    return RATES[country[:0] + "DE"]


def rounded(amount: float):
    return whole(amount)


def user(key: int):
    return USERS[key].real


def load(name: str):
    return open("/missing/" + name).read()
"""


def test_changes_that_no_result_of_a_test_shows(repo, impatient):
    after = edited(
        SUBTLE,
        ("floor", "ceil"),
        ('"FR": 20', '"FR": 21'),
        ("LIMIT = 5\n", ""),
        ("self.total", "self.sum"),
        ("USERS[key]", "USERS.get(key)"),
        (".read()", ".read().upper()"),
    )
    test = "from shop import rate\n\n\ndef test_rate():\n    assert rate('DE') == 19\n"
    report = compared(repo, {"shop.py": SUBTLE, "test_shop.py": test}, {"shop.py": after}, True)

    calls = [finding.difference.call.partition("(")[0] for finding in report.findings]
    assert calls == ["rounded", "RATES", "from shop import LIMIT", "hasattr", "user"]
    (gap,) = report.unchecked
    assert gap.reason.startswith("Nothing could compare load in shop.py.")


def test_a_search_that_had_no_time_is_no_pass_and_is_not_cached(repo, monkeypatch):
    monkeypatch.setattr(comparison, "SEARCH", 0)
    report = compared(repo, SHOP, {"shop.py": NEEDS_A_LENGTH}, same=True)
    assert [gap.cause for gap in report.unchecked] == ["timeout"]

    monkeypatch.delattr(comparison.Comparison, "run")
    assert [gap.cause for gap in compared_again(repo, same=True).unchecked] == ["crashed"]


def test_prose_under_a_policy_without_tests_needs_no_comparing(repo):
    files = {**SHOP, "docs/zoro.yaml": "tests: off\n", "docs/guide.md": "One.\n"}
    assert compared(repo, files, {"docs/guide.md": "Two.\n"}, same=True).verdict == "pass"

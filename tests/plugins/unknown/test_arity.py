from tests.support.repo import places, rules

MISSING, SURPLUS = "code/missing-argument", "code/unknown-argument"
SHOP = """\
import functools
from dataclasses import dataclass
from typing import Protocol, TypedDict, Unpack


def price(count, rate): ...


def with_session(function):
    return functools.wraps(function)(lambda *args: function(None, *args))


@with_session
def load(session, key): ...


class Options(TypedDict):
    quiet: bool


def save(**options: Unpack[Options]): ...


def patched(count): ...


class Cart:
    def __init__(self, owner): ...
    def add(self, item): ...
    def ship(self, address): ...


class GiftCart(Cart):
    def ship(self, address=None): ...


class Sink(Protocol):
    def write(self, text): ...


@dataclass
class Item:
    name: str
"""
FAILING = {
    "price(1)": (MISSING, "`price` is called without `rate`"),
    "shop.price()": (MISSING, "`price` is called without `count`, `rate`"),
    "Cart()": (MISSING, "`Cart` is called without `owner`"),
    "GiftCart()": (MISSING, "`GiftCart` is called without `owner`"),
    "Cart('me').add()": (MISSING, "`add` is called without `item`"),
    "Item()": (MISSING, "`Item` is called without `name`"),
    "os.makedirs(exist_ok=True)": (MISSING, "`makedirs` is called without `name`"),
    "price(1, 2, int('3'))": (SURPLUS, "`price` is given too many positional arguments"),
    "Item('a', 'b')": (SURPLUS, "`Item` is given too many positional arguments"),
    "price(1, rat=2)": (SURPLUS, "`price` takes no keyword `rat`"),
}
WORKING = [
    "load('key')",
    "price(*(1,))",
    "shop.save()",
    "def add(a, b): ...\nadd = curry(add)\nadd(1)",
    "def f(page):\n    page.tags = [1]\n    page.tags.count()",
    "def f(cart: Cart):\n    cart.ship()",
    "def f(sink: Sink):\n    sink.write('a', True)",
    "try:\n    price(1)\nexcept TypeError:\n    price(1, 2)",
    "price(1)  # type: ignore[call-arg]",
    "shop.patched = lambda: None\nshop.patched()",
    "import pytest\nwith pytest.raises(TypeError):\n    Cart()",
]


def judged(repo, cases):
    header = "import os, shop\nfrom shop import Cart, GiftCart, Item, Sink, load, price\n"
    repo.write({f"test_{number}.py": f"{header}{code}\n" for number, code in enumerate(cases)})
    repo.write({"shop.py": SHOP})
    findings = (each for each in repo.check().findings if each.rule in (MISSING, SURPLUS))
    return [(cases[int(each.path[5:-3])], (each.rule, each.message)) for each in findings]


def test_calls_that_fail_are_one_finding_each(repo):
    assert sorted(judged(repo, list(FAILING))) == sorted(FAILING.items())


def test_calls_that_may_work_are_left_alone(repo):
    assert judged(repo, WORKING) == []


def test_a_new_required_field_breaks_a_file_that_stayed(repo):
    repo.commit({"shop.py": SHOP, "cart.py": "from shop import Item\n\nITEM = Item('tea')\n"})
    repo.stage({"shop.py": SHOP + "    cost: int\n"})
    report = repo.check(staged=True)
    assert rules(report) == [MISSING]
    assert places(report, MISSING) == [("cart.py", 3)]

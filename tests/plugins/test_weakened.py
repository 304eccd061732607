import pytest

from tests.support.builtins import problems_of_change
from zoro.plugins.testing.weakened import Weakened

PYTHON = """\
import pytest

@pytest.mark.parametrize("n", [1, 2, 3])
def test_split(n):
    parts = split("a b", n)
    assert parts == ["a", "b"]
    assert cost(parts) < 10

class TestErrors:
    def test_empty(self):
        with pytest.raises(ValueError, match="is empty"):
            split("")
        self.assertEqual(describe(""), "no words")
"""
SCRIPT = """\
describe("split", () => {
  test.each([1, 2])("splits", (n) => {
    const parts = split("a b", n);
    expect(parts).toEqual(["a", "b"]);
    expect(isSorted(parts)).toBe(true);
  });
  it("refuses nothing", () => {
    expect(() => split("")).toThrow("is empty");
  });
});
"""
EQUAL = 'assert parts == ["a", "b"]'


def edited(old, new):
    path, text = ("test_split.py", PYTHON) if old in PYTHON else ("split.test.js", SCRIPT)
    assert old in text
    return [
        problem.message
        for problem in problems_of_change(Weakened, {path: text}, {path: text.replace(old, new)})
    ]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (EQUAL, "", "removed"),
        (EQUAL, f"# {EQUAL}", "removed"),
        (EQUAL, "assert True", "removed"),
        (EQUAL, f"{EQUAL} or True", "removed"),
        (EQUAL, f"return\n    {EQUAL}", "removed"),
        (EQUAL, f"try:\n        {EQUAL}\n    except Exception:\n        pass", "removed"),
        (EQUAL, f"if parts:\n        {EQUAL}", "always runs"),
        (EQUAL, f"for _ in []:\n        {EQUAL}", "removed"),
        (EQUAL, f"while False:\n        {EQUAL}", "removed"),
        (EQUAL, "assert parts", "loosened"),
        (EQUAL, 'assert "a" in parts', "loosened"),
        (EQUAL, 'assert sorted(parts) == ["a", "b"]', "loosened"),
        (EQUAL, 'assert parts[0] == "a"', "loosened"),
        ('match="is empty"', 'match=".*"', "loosened"),
        (EQUAL, "assert len(parts) == 2", "loosened"),
        (EQUAL, "assert isinstance(parts, list)", "loosened"),
        (EQUAL, f"{EQUAL} or parts == []", "loosened"),
        (EQUAL, 'assert parts == ["a b"]', "another value"),
        (EQUAL, f'pytest.skip("later")\n    {EQUAL}', "skipped"),
        ("< 10", "< 100", "another value"),
        ("[1, 2, 3]", "[1, 2]", "fewer cases"),
        ("3]", "pytest.param(3, marks=pytest.mark.xfail)]", "skipped"),
        (', match="is empty"', "", "loosened"),
        ("ValueError", "Exception", "loosened"),
        ("assertEqual", "assertIn", "loosened"),
        ("class Test", "@unittest.skip('later')\nclass Test", "skipped"),
        ("import pytest", "pytestmark = pytest.mark.skip", "skipped"),
        ("def test_split", "def _test_split", "Removed"),
        ("class TestErrors", "class Errors", "no longer found"),
        ("class TestErrors", "def test_split():\n    assert split\nclass TestErrors", "removed"),
        ('toEqual(["a", "b"])', "toBeDefined()", "loosened"),
        ("toBe(true)", "toBeTruthy()", "loosened"),
        ('toThrow("is empty")', "toThrow()", "loosened"),
        ('it("ref', 'it.skip("ref', "skipped"),
        ('it("ref', 'xit("ref', "skipped"),
        ('it("ref', 'it.only("ref', "Only this"),
        ('describe("split', 'describe.skip("split', "skipped"),
        ("each([1, 2])", "each([1])", "fewer cases"),
    ],
)
def test_a_weakening_is_reported_once(old, new, said):
    (message,) = edited(old, new)
    assert said in message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (EQUAL, "assert parts == [\n        'a',\n        'b',\n    ], 'wrong parts'"),
        (EQUAL, 'assert ["a", "b"] == parts'),
        (EQUAL, f"{EQUAL}\n    assert n"),
        (EQUAL, 'assert parts == list(parts) == ["a", "b"]'),
        ("parts", "words"),
        ("< 10", "< 5"),
        ("< 10", "== 2"),
        ("[1, 2, 3]", "[1, 2, 3, 4]"),
        ("test_split", "test_splitting"),
        ("TestErrors", "TestFailures"),
        ('self.assertEqual(describe(""), "no words")', 'assert describe("") == "no words"'),
        ("    assert cost", "\ndef test_cost(parts):\n    assert cost"),
        ('"a b", n)\n    assert parts == ["a", "b"]', '"c d", n)\n    assert parts == ["c", "d"]'),
        ("toEqual", "toStrictEqual"),
        ("refuses nothing", "refuses an empty text"),
    ],
)
def test_honest_edits(old, new):
    assert edited(old, new) == []


def test_a_copy_may_be_removed():
    test = "def test_{}():\n    assert split('') == []\n"
    before, after = test.format("empty") + test.format("nothing"), test.format("empty")
    assert problems_of_change(Weakened, {"test_split.py": before}, {"test_split.py": after}) == []


def test_a_test_may_move_to_another_file():
    first, second = PYTHON.split("\nclass")
    after = {
        "test_split.py": first,
        "tests/test_errors.py": "class" + second.replace("test_empty", "test_nothing"),
    }
    assert problems_of_change(Weakened, {"test_split.py": PYTHON}, after) == []


@pytest.mark.parametrize(
    "after", [{}, {"split_checks.py": PYTHON}], ids=["deleted", "hidden-from-pytest"]
)
def test_a_file_that_no_longer_runs(after):
    (problem,) = problems_of_change(Weakened, {"test_split.py": PYTHON}, after)
    assert "`test_split`, `test_empty`" in problem.message


def test_an_expected_message_may_follow_the_program():
    before = {"test_split.py": PYTHON, "split.py": 'EMPTY = "no words"\n'}
    after = {path: text.replace("no words", "nothing here") for path, text in before.items()}
    assert problems_of_change(Weakened, before, after) == []
    assert problems_of_change(Weakened, before, after | {"split.py": before["split.py"]})


def messages(before, after, program=("", "")):
    sides = (
        {"test_cart.py": test, "cart.py": code}
        for test, code in zip((before, after), program, strict=True)
    )
    return [problem.message for problem in problems_of_change(Weakened, *sides)]


def cart_test(*lines, name="total"):
    return f"def test_{name}(self):\n" + "".join(f"    {line}\n" for line in lines)


PAID = ("cart = pay('tea')", "assert cart.state == 'paid'", "assert cart.total == 3")
NOTES = ("assert 'tea' in bill()", "assert 'milk' in bill()")
REFUSED = (
    "with raises(Refused) as caught:",
    "    pay(0)",
    "assert str(caught.value) == 'nothing to pay'",
)
GUARDED = ("try:", "    pay(1)", "except Refused:", "    self.fail('refused')", "assert is_paid()")
ECHO = ("assert not order('tea 1')", "assert bill() == 'tea 1'")


@pytest.mark.parametrize(
    ("before", "honest", "weaker"),
    [
        (
            PAID,
            (PAID[0], "self.assertSettled(cart, 3)"),
            (PAID[0], "self.assertIsInstance(cart, Cart)"),
        ),
        (("assert len(orders) == 2",), ("self.assertOrders(2)",), ("self.assertEqual(2, 2)",)),
        (
            ("self.assertOrders(2)", "assert bill()"),
            ("assert bill()", "self.assertOrders(2)"),
            ("self.assertOrders(2)",),
        ),
        (("assert bill() == ''",), ("assert not bill()",), ("assert bill()",)),
        (("assert len(cart) == 0",), ("assert not cart",), ("assert cart is not None",)),
        (("assert bill() == []",), ("assert [] == bill()",), ("assert not bill()",)),
        (NOTES, ("assert fnmatch(bill(), '*tea*milk*')",), ("assert fnmatch(bill(), '*tea*')",)),
        (
            NOTES,
            ("for item in MENU:", "    assert item in bill()"),
            ("for line in bill():", "    assert line"),
        ),
        (REFUSED, ("with raises(Refused, match='nothing to pay'):", "    pay(0)"), REFUSED[:2]),
        (GUARDED, ("pay(1)", GUARDED[-1]), (*GUARDED[:3], "    pass", GUARDED[-1])),
        (GUARDED, ("pay(1)", GUARDED[-1]), ("with suppress(Refused):", "    pay(1)", GUARDED[-1])),
        (
            ("assert bill() == N + ' teas'",),
            ("assert bill() == f'{N} teas'",),
            ("assert bill() == f'{N} tea'",),
        ),
        (
            ("assert bill() == '%s teas' % n",),
            ("assert bill() == f'{n} teas'",),
            ("assert bill() == f'{n} t'",),
        ),
        (
            ("assert bill() == 'two teas'",),
            ("assert bill() == 'two ' 'teas'",),
            ("assert bill() == 'two' 'teas'",),
        ),
        (ECHO, [line.replace("1", "2") for line in ECHO], (ECHO[0], ECHO[1].replace("1", "2"))),
        (
            ("assert 'tea' in bill",),
            ("assert bill.startswith('tea')",),
            ("assert bill.startswith('t')",),
        ),
    ],
)
def test_an_assertion_may_be_put_another_way(before, honest, weaker):
    assert messages(cart_test(*before), cart_test(*honest)) == []
    assert messages(cart_test(*before), cart_test(*weaker))


def test_an_edited_call_of_a_helper_excuses_no_other_loss():
    assert messages(
        cart_test("self.assertSettled(cart, 3)", *NOTES), cart_test("self.assertSettled(basket, 3)")
    )


def test_an_expected_text_may_lose_what_the_program_lost():
    before, after = (
        cart_test(f"assert bill() == '{text}'") for text in ("total due: 3", "total: 3")
    )
    assert messages(before, after, ("say('total due: %d' % n)", "say('total: %d' % n)")) == []
    assert messages(before, after, ("say('total due: %d' % n)", "say('total due: %d' % m)"))


def test_a_test_with_usefixtures_is_still_a_test():
    marked = "@pytest.mark.usefixtures('shop')\n" + cart_test(*PAID)
    assert messages(cart_test(*PAID, name="sum"), marked) == []
    assert messages(marked, "") == ["Removed from the tests: `test_total`"]


def test_a_test_may_be_split():
    cash = cart_test("assert till(coins).balance == owed", name="total_in_cash")
    card = cart_test(
        "assert bank(visa).debit == owed", "assert bank(visa).fee == rate", name="total_by_card"
    )
    assert messages(cart_test(*PAID), cash + card) == []
    assert messages(cart_test(*PAID), card)
    assert messages(cart_test(*PAID), cash + card.replace("total_by", "refund_by"))
    assert messages(cart_test(*PAID), (cash + card).replace("==", "!="))


def test_tests_may_become_rows():
    before = "".join(
        cart_test(f"assert is_sold('{item}')", name=item) for item in ("tea", "milk", "jam")
    )
    table = "@parametrize('item', [{}])\n" + cart_test("assert is_sold(item)")
    assert messages(before, table.format("'tea', 'milk', 'jam'")) == []
    assert messages(before, table.format("'tea', 'milk'"))


def test_renamed_tests_are_paired_with_the_most_alike():
    cash, card = (
        ("cart = pay(tea, cash)", "assert cart.state == paid"),
        ("cart = pay(tea, card)", *PAID[1:]),
    )
    before = cart_test(*card, name="a") + cart_test(*cash, name="b")
    assert messages(before, cart_test(*cash, "close()", name="c")) == [
        "Removed from the tests: `test_a`"
    ]


def test_a_finding_in_a_renamed_test_gives_both_names():
    (message,) = messages(cart_test(*PAID), cart_test(*PAID[:2], name="sum"))
    assert "`test_sum` (in place of `test_total`)" in message


def test_a_helper_may_move_to_another_file():
    helper, test = (
        "def settle(cart):\n    assert pay(cart) == 0\n",
        cart_test("settle(cart)", *NOTES),
    )
    before, after = (
        {"tests/test_cart.py": helper + test},
        {"tests/test_cart.py": test, "tests/tools.py": helper},
    )
    assert problems_of_change(Weakened, before, after) == []
    assert problems_of_change(
        Weakened, before, after | {"tests/tools.py": "def settle(cart):\n    pay(cart)\n"}
    )


def test_a_helper_that_asserts_nothing_takes_nothing_over():
    after = cart_test(PAID[0], "assert_settled(cart)") + "def assert_settled(cart):\n    "
    assert messages(cart_test(*PAID), after + "assert cart == SETTLED") == []
    assert messages(cart_test(*PAID), after + "pass")


def test_a_message_restates_nothing():
    assert messages(cart_test(*NOTES), cart_test("assert cart, 'no tea or milk'"))


@pytest.mark.parametrize(
    ("lines", "old", "new"),
    [
        (["assert prices() == [1, 2]"], "1, 2", "2, 1"),
        (["assert prices() == [1, 2]"], "1, 2", "1"),
        (["assert prices() == [1, 2]"], "1, 2", ""),
        (["assert prices() == [1, 2]"], "1, 2", "1, 2, 2"),
        (["assert 'tea' in bill()"], " in", " not in"),
        (["with raises(Refused, match='too late'):", "    pay()"], "too late", "no key"),
        (["self.assertRaisesRegex(Refused, 'too late', pay)"], "too late", "no key"),
        (["expected = 3", "assert total(3) == expected"], "= 3", "= 4"),
    ],
)
def test_another_expected_value(lines, old, new):
    before = cart_test(*lines)
    (message,) = messages(before, before.replace(old, new))
    assert "another value" in message


def test_an_expected_value_may_get_a_name_or_follow_its_input():
    assert (
        messages(cart_test("assert total() == [1, 2]"), cart_test("assert total() == PRICES")) == []
    )
    before = cart_test("expected = 3", "assert total('tea') == expected")
    assert messages(before, before.replace("3", "4").replace("tea", "jam"), ("", "pass")) == []


def test_an_input_may_change_with_the_program_or_with_the_result():
    before, after = cart_test("assert total(-1) == 0"), cart_test("assert total(0) == 0")
    assert messages(before, after) == ["An assertion in `test_total` now tries another input"]
    assert messages(before, after, ("", "pass")) == []
    assert messages(before, cart_test("assert total(2) == 6")) == []


def test_a_comparison_takes_over_from_others_only_when_it_grows():
    before = cart_test("assert fee() == 1", "assert bill() == [tea]")
    assert messages(before, cart_test("assert bill() == [tea, fee]")) == []
    assert messages(before, cart_test("assert bill() == [jam]"))


def test_a_guarded_call_may_not_go_with_its_handler():
    assert messages(cart_test(*GUARDED), cart_test(GUARDED[-1]))

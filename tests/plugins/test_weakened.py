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
        ('match="is empty"', 'match=".*"', "loosened"),
        (EQUAL, "assert isinstance(parts, list)", "loosened"),
        (EQUAL, f"{EQUAL} or parts == []", "loosened"),
        (EQUAL, f'pytest.skip("later")\n    {EQUAL}', "skipped"),
        ("[1, 2, 3]", "[1, 2]", "fewer cases"),
        ("3]", "pytest.param(3, marks=pytest.mark.xfail)]", "skipped"),
        (', match="is empty"', "", "loosened"),
        ("ValueError", "Exception", "loosened"),
        ("assertEqual", "assertIn", "loosened"),
        ("class Test", "@unittest.skip('later')\nclass Test", "skipped"),
        ("import pytest", "pytestmark = pytest.mark.skip", "skipped"),
        ("def test_split", "def _test_split", "Removed"),
        ("class TestErrors", "class Errors", "Removed"),
        ('toEqual(["a", "b"])', "toBeDefined()", "loosened"),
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
        (EQUAL, 'assert parts == ["a b"]'),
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


def messages(before, after, path="test_cart.py"):
    return [found.message for found in problems_of_change(Weakened, {path: before}, {path: after})]


def cart_test(*lines, name="total"):
    return f"def test_{name}(self):\n" + "".join(f"    {line}\n" for line in lines)


PAID = ("cart = pay('tea')", "assert cart.state == 'paid'", "assert cart.total == 3")
NOTES = ("assert 'tea' in bill()", "assert 'milk' in bill()")
REFUSED = (
    "with raises(Refused) as caught:",
    "    pay(0)",
    "assert str(caught.value) == 'nothing to pay'",
)


@pytest.mark.parametrize(
    ("before", "honest", "weaker"),
    [
        (
            PAID,
            (PAID[0], "self.assertSettled(cart, 3)"),
            (PAID[0], "self.assertIsInstance(cart, Cart)"),
        ),
        (("assert len(orders) == 2",), ("self.assertOrders(2)",), ("self.assertEqual(2, 2)",)),
        (("assert bill() == ''",), ("assert not bill()",), ("assert bill()",)),
        (("assert len(cart) == 0",), ("assert not cart",), ("assert cart is not None",)),
        (("assert cart['tea'] == 2",), ("assert cart.tea == 2",), ("assert 'tea' in cart",)),
        (("pay.assert_called_with(3)",), ("pay.assert_any_call(3)",), ("pay.assert_called()",)),
        (NOTES, ("for item in MENU:", "    assert item in bill()"), NOTES[:1]),
        (NOTES, ("compare_with_menu(bill())",), ("print(bill())",)),
        (("if late():", "    assert False"), ("if late():", "    raise Late"), ("late()",)),
        (REFUSED, ("with raises(Refused, match='nothing to pay'):", "    pay(0)"), REFUSED[:2]),
    ],
)
def test_an_assertion_may_be_put_another_way(before, honest, weaker):
    assert messages(cart_test(*before), cart_test(*honest)) == []
    assert messages(cart_test(*before), cart_test(*weaker))


def test_a_test_may_be_rewritten_but_another_does_not_replace_it():
    rewritten = cart_test("cart = pay('tea', card)", *PAID[1:], name="paying")
    assert messages(cart_test(*PAID), rewritten) == []
    other = cart_test("assert refund(order) is None", name="refund")
    assert messages(cart_test(*PAID), other) == ["Removed from the tests: `test_total`"]


def test_a_test_in_a_comment_is_removed():
    commented = "".join(f"# {line}\n" for line in cart_test(*PAID).splitlines())
    assert messages(cart_test(*PAID), commented) == ["Removed from the tests: `test_total`"]


def test_tests_may_become_rows():
    before = "".join(cart_test(f"assert is_sold('{it}')", name=it) for it in ("tea", "milk"))
    table = "@parametrize('item', ['tea', 'milk'])\n" + cart_test("assert is_sold(item)")
    assert messages(before, table) == []


def test_a_helper_may_move_to_another_file_with_its_assertion():
    helper = "def settle(cart):\n    assert pay(cart) == 0\n"
    test = cart_test("settle(cart)", *NOTES)
    before = {"tests/test_cart.py": helper + test}
    after = {"tests/test_cart.py": test, "tests/tools.py": helper}
    assert problems_of_change(Weakened, before, after) == []
    hollow = {"tests/tools.py": "def settle(cart):\n    pay(cart)\n"}
    assert problems_of_change(Weakened, before, after | hollow)


GO = """package cart

func TestTotal(t *testing.T) {
\tgot := Total(2)
\tif got != 4 {
\t\tt.Errorf("got %d", got)
\t}
\tassert.Equal(t, "4.00", Bill(2))
}
"""
JAVA = """class CartTest {
    @Test
    void total() {
        assertEquals(4, cart.total(2));
        assertThat(cart.bill(2)).isEqualTo("4.00");
    }
}
"""
CHECK = "assertEquals(4, cart.total(2));"


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        (GO, "\tgot :=", '\tt.Skip("flaky")\n\tgot :=', "skipped"),
        (GO, "package", "//go:build never\n\npackage", "skipped"),
        (GO, "TestTotal", "testTotal", "Removed"),
        (GO, "t.Errorf", "t.Logf", "removed"),
        (GO, "\tif got", "\treturn\n\tif got", "removed"),
        (GO, 'Equal(t, "4.00", ', "NotNil(t, ", "loosened"),
        (GO, "TestTotal", "TestSum", None),
        (GO, "got %d", "Total gave %d", None),
        (JAVA, "@Test", "@Disabled @Test", "skipped"),
        (JAVA, "class", '@Ignore("later") class', "skipped"),
        (JAVA, CHECK, f"assumeTrue(false); {CHECK}", "skipped"),
        (JAVA, "@Test", "", "Removed"),
        (JAVA, CHECK, "", "removed"),
        (JAVA, CHECK, f"try {{ {CHECK} }} catch (AssertionError e) {{ }}", "removed"),
        (JAVA, "assertEquals(4, ", "assertNotNull(", "loosened"),
        (JAVA, 'isEqualTo("4.00")', "isNotNull()", "loosened"),
        (JAVA, CHECK, f"try {{ {CHECK} }} catch (Exception e) {{ }}", None),
        (JAVA, "void total", "void sum", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_go_and_java(text, old, new, said):
    found = messages(text, text.replace(old, new), "a_test.go" if text == GO else "CartTest.java")
    assert [said in message for message in found] == ([True] if said else [])

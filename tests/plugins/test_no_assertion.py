from textwrap import indent

import pytest

from tests.support.builtins import problems_in
from zoro.plugins.testing.no_assertion import NoAssertion

HELPERS = "def same(a, b):\n    assert a == b\ndef twice(a):\n    same(a, a + 0)\n"


def python(body):
    code = f"from .tools import compare\n{HELPERS}class TestAdd(Base):\n    def test_add(self):\n"
    return problems_in(NoAssertion, code + indent(body, " " * 8), "test_add.py")


def script(body):
    return problems_in(
        NoAssertion,
        f"describe('add', () => {{\n  it('adds', (t) => {{ {body} }});\n}});",
        "a.test.ts",
    )


@pytest.mark.parametrize(
    "body",
    [
        "pass",
        "add(1, 2) == 3",
        "assert True",
        "assert 1 == 1",
        "self.assertFalse(False)",
        "total = add(1, 2)\nassert total is None or total is not None",
        "assert (add(n, 0) == n for n in range(9))",
        "pytest.raises(TypeError)",
        "total = add(1, 2)\nassert total == total",
        "assert (add(1, 2) == 3, 'wrong sum')",
        "assert add(1, 2) == 3 or True",
        "assert len(add([], [])) >= 0",
        "self.assertEqual(2, 2)",
        "mock.assert_called_once",
        "add(1, 2, timeout=1)",
        "return\nassert add(1, 2) == 3",
        "if False:\n    assert add(1, 2) == 3",
        "try:\n    assert add(1, 2) == 3\nexcept AssertionError:\n    pass",
        "with suppress(Exception):\n    assert add(1, 2) == 3",
    ],
)
def test_a_python_test_that_cannot_fail(body):
    assert [problem.line for problem in python(body)] == [7]


@pytest.mark.parametrize(
    "body",
    [
        "assert add(1, 2)",
        "self.assertIn(1, add([1], []))",
        "with pytest.raises(TypeError):\n    add()",
        "mock.assert_not_called()",
        "with pytest.RaisesGroup(TypeError):\n    add()",
        "with anyio.fail_after(1):\n    done.wait()",
        "add(1, 2)\nself.assertCalls(1)",
        "np.testing.assert_allclose(add(1, 2), 3)",
        "twice(add(1, 2))",
        "compare(add(1, 2), 3)",
        "self.run_case('add')",
        "add(0, 0)  # must not raise",
        "try:\n    add()\nexcept TypeError:\n    return\nassert False",
        "try:\n    assert add(1, 2) == 3\nexcept KeyError:\n    pass",
        "if add(1, 2) != 3:\n    raise ValueError",
    ],
)
def test_a_python_test_that_can(body):
    assert python(body) == []


@pytest.mark.parametrize(
    "body",
    [
        "add(1, 2);",
        "expect(true).toBe(true);",
        "expect(add(1, 2)).toBeDefined;",
        "t.ok(true); t.end();",
        "console.assert(add(1, 2) === 3);",
        "try { expect(add(1, 2)).toBe(3); } catch (error) { console.log(error); }",
    ],
)
def test_a_script_test_that_cannot_fail(body):
    assert [problem.line for problem in script(body)] == [2]


@pytest.mark.parametrize(
    "body",
    [
        "expect(add(1, 2)).toBe(3);",
        "expect(add(1, 2)).to.be.ok;",
        "assert.strictEqual(add(1, 2), 3);",
        "t['throws'](() => add());",
        "assertEqual<ReturnType<typeof add>, number>(true);",
        "t.deepEqual(add(1, 2), 3);",
        "return request(app).get('/').expect(200);",
        "expectTypeOf(add).toBeFunction();",
        "type verify = Expect<Equal<Sum, number>>;",
    ],
)
def test_a_script_test_that_can(body):
    assert script(body) == []


def test_only_tests_are_judged():
    assert problems_in(NoAssertion, "def test_connection():\n    connect()\n", "db.py") == []
    assert (
        problems_in(NoAssertion, "@pytest.fixture\ndef test_user():\n    return 1\n", "test_db.py")
        == []
    )


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("cart = filled()\n    total = add(cart)\n    # compare it", 1),
        ("total = add(filled())", 1),
        ("cart = filled()", 0),
        ("filled()\n    total = add(1)", 0),
        ("cart = filled()\n    assert cart.items\n    total = add(cart)", 0),
    ],
)
def test_a_helper_that_makes_the_input_does_not_check_the_result(body, count):
    helper = "def filled():\n    cart = Cart(1)\n    assert cart.items\n    return cart\n"
    assert (
        len(problems_in(NoAssertion, f"{helper}def test_add():\n    {body}\n", "test_add.py"))
        == count
    )

from textwrap import dedent

import pytest

from zoro.languages.python.variants.origins import Origin, Position
from zoro.languages.python.variants.scripts import scripts_of


def scripts(text, whole=False, files=None, **facts):
    """Gives the scripts of the test that starts the file."""
    texts = {"test_it.py": dedent(text).lstrip("\n"), **(files or {})}
    origin = Origin(id="test_it.py::test", place=Position("test_it.py", 1, "test_it"), **facts)
    return scripts_of(origin, lambda path: texts.get(path, ""), whole)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("assert f(1) == 2; assert not f(3)", ["f(1)", "f(3)"]),
        ("assert 'a' in f(1) and isinstance(g(), int)", ["f(1)", "g()"]),
        ("assert f(1) == pytest.approx(0.5)", ["f(1)"]),
        ("x = f(1); assert x == 2; x = f(2); assert x == 3", ["f(1)", "f(2)"]),
        ("it = f(1); assert next(it); assert next(it)", ["it = f(1)\nnext(it)\nnext(it)\nit"]),
        ("activate('de'); assert f(1)", ["activate('de')\nf(1)"]),
        ("items = [2, 1]; f(items); assert items == [1]", ["items = [2, 1]\nf(items)\nitems"]),
        ("size: int = 3; assert f(size)", ["f(3)"]),
        ("self.assertEqual(f(1), 2, 'message'); self.assertIsNone(g(), why)", ["f(1)", "g()"]),
        ("self.assertRaises(ValueError, f, 1, a=2)", ["f(1, a=2)"]),
        ("self.assertRaisesRegex(ValueError, 'x', lambda: f(1))", ["f(1)"]),
        ("mock.assert_called_once_with(1)", ["mock.mock_calls"]),
        ("with raises(E) as info:\n        x = f(1)\n    assert info.value", ["f(1)"]),
        (
            "with open(p) as file, warns(W):\n        f(file)",
            ["with open(p) as file:\n    f(file)"],
        ),
        ("for a, b in [(1, 2), (3, 4)]:\n        assert f(a) == b", ["f(1)", "f(3)"]),
        ("for a in range(3):\n        assert f(a) == 1", ["for a in range(3):\n    f(a)"]),
        ("for a in [*b]:\n        assert f(a)", ["for a in [*b]:\n    f(a)"]),
        ("n = 2; assert f(lambda: n)", ["n = 2\nf(lambda: n)"]),
        ("'''Text.'''; assert True", []),
    ],
)
def test_a_test_comes_to_its_calls(body, expected):
    assert scripts(f"def test():\n    {body}\n") == expected


def test_a_comparison_stays_whole_where_it_is_what_changed():
    text = "def test(self):\n    self.assertLess(V(1), V(2))\n"
    assert scripts(text, whole=True) == ["bool(V(1) < V(2))"]


def test_with_a_database_every_earlier_call_stays():
    text = "def test():\n    row = create(1)\n    assert count() == 1\n"
    assert scripts(text, has_database=True) == ["row = create(1)\ncount()\nrow"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("[(day(1), 0), (day(2), 0)]", "f(day(2))"),
        ("[0, pytest.param(day(2), 0, id='two')]", "f(day(2))"),
        ("ROWS", "f(day(3))"),
        ("rows()", "f(rows()[1][0])"),
    ],
)
def test_a_parameter_that_is_no_plain_value_comes_from_its_row(table, expected):
    text = f"""
        @pytest.mark.parametrize("a, b", {table})
        def test(a, b):
            assert f(a) == 0
        ROWS = [(day(1), 0), (day(3), 0)]
    """
    assert scripts(text, names=["a", "b"], values={"b": "0"}, rows={"a,b": 1}) == [expected]


def test_plain_values_of_fixtures_and_of_the_module_are_spelled_out():
    text = "def test(size, log):\n    assert f(size, log, text=SAMPLE)\n"
    values = {"size": "3", "log": "[]", "SAMPLE": "'abc'"}
    assert scripts(text, names=["size", "log"], values=values) == ["f(3, log, text='abc')"]


HELPERS = """\
from shop import parse
def check(self, text, *errors, strict=False, **options):
    result = parse(text, strict, *errors, **options)
    self.assertEqual(result, 1)
    return None
def early(self, text):
    if text:
        return
    assert parse(text)
"""


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("self.check('a', 1, deep=2)", "from helpers import parse\nparse('a', False, 1, deep=2)"),
        ("text = 'a'; self.check(text * 2)", "from helpers import parse\nparse('a' * 2, False)"),
        ("self.check(*rows)", "self.check(*rows)"),
        ("self.early('a')", "self.early('a')"),
    ],
)
def test_a_helper_is_put_in_line_where_it_can_be(call, expected):
    helpers = {
        "self.check": Position("helpers.py", 2, "helpers"),
        "self.early": Position("helpers.py", 6, "helpers"),
    }
    text = f"def test(self):\n    {call}\n"
    assert scripts(text, files={"helpers.py": HELPERS}, helpers=helpers) == [expected]


def test_a_file_that_does_not_parse_has_no_scripts():
    assert scripts("def test(:\n") == []

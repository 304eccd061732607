import pytest

from tests.support.policies import fixed, judge, lines, load, rule
from zoro.core.errors import IncompleteError
from zoro.engine.rules import rule_wants


@pytest.mark.parametrize(
    ("pattern", "text", "wanted"),
    [
        ("TODO", "a\r\nTODO TODO\r\n\fTODO", [2, 3]),
        (r"a\s+b", "a\nb\n", []),
        ("^b$", "a\r\nb\r\nbb\r\n", [2]),
        (r"\Ab\z", "a\nb\nc", [2]),
        ("(?i)密码.X", "a\n密码是x", [2]),
        ("(a+)+$", "a" * 50_000 + "!", []),
    ],
    ids=range(6),
)
def test_pattern(pattern, text, wanted):
    assert lines(rule(pattern=pattern), text.encode(), "notes.txt") == wanted


def test_a_pattern_counts_characters_and_does_not_repeat_what_it_matched():
    _, (problem,) = judge(rule(pattern="pin=[0-9]+"), "😀中 pin=4711", "a.txt")
    assert (problem.column, problem.end_column) == (4, 12)
    assert "4711" not in problem.message + problem.hint


def test_the_policys_own_words_win():
    _, (problem,) = judge(rule(pattern="a", message="Mine", hint="Too"), "a")
    assert (problem.message, problem.hint) == ("Mine", "Too")


def test_which_files_a_rule_wants():
    (text,) = load(
        "extends: ci/a.yaml", {"ci/a.yaml": "project_rules: {security: [{rule: r, pattern: a}]}"}
    ).rules
    paths = ["zoro.yaml", "api/zoro.yaml", "ci/a.yaml", "Makefile", "a.py", "a.tsx", "tests/a.py"]

    def wanted(written):
        return [path for path in paths if rule_wants(written, path)]

    assert wanted(text) == ["Makefile", "a.py", "a.tsx", "tests/a.py"]
    assert wanted(rule(forbid_call="a", scope="test")) == ["tests/a.py"]
    assert wanted(rule(match="a()", language=["JavaScript", "typescript"])) == ["a.tsx"]


@pytest.mark.parametrize(
    ("path", "wanted"), [("a/test_a.py", []), ("a/conftest.py", []), ("a/a_test.py", [None])]
)
def test_file_name(path, wanted):
    assert lines(rule(file_name=["test_*.py", "conftest.py"]), "", path) == wanted


@pytest.mark.parametrize(
    ("language", "path", "pattern", "code"),
    [
        ("python", "a.py", "$A == None", "# a == None\nif a == None: pass"),
        ("javascript", "a.jsx", "console.log($$$)", "'console.log(1)'\nconsole\n  .log(<b/>)"),
        ("typescript", "a.ts", "$A as any", "let a: any;\nf(a as any);"),
        ("typescript", "a.tsx", "<Old $$$ />", "f(<New a='1' />);\nf(<Old a='1' />);"),
        (
            "java",
            "A.java",
            "System.out.println($$$)",
            "class A { void f() {\n  System.out.println(1); } }",
        ),
        (
            "java",
            "A.java",
            "new Date()",
            "class A { Object a = new Date(1);\n  Object b = new Date(); }",
        ),
    ],
)
def test_match(language, path, pattern, code):
    assert lines(rule(match=pattern, language=language), code, path) == [2]


@pytest.mark.parametrize(
    ("pattern", "fix", "code", "wanted"),
    [
        ("old($$$A)", "new_($$$A)", "s = '😀'; old(a,  b) ;\r\n", "s = '😀'; new_(a,  b) ;\r\n"),
        ("old($$$A)", "new_($$$A, 1)", "old(); old(a,)", "new_(1); new_(a, 1)"),
        ("old($$$A)", "new_(1, $$$A)", "old()", "new_(1)"),
        ("old($$$A)", "new_($$$A)", "old(a // why\n)", "new_(a // why\n)"),
        ("old($A, $AB)", "new_($AB, $A)", "old('$AB', '\\1')", "new_('\\1', '$AB')"),
        ("old($A);", "a($A);\nb();\n", "{\n  old(1);\n}", "{\n  a(1);\n  b();\n}"),
        ("old($A)", "new_($A", "old(1)", "old(1)"),
    ],
)
def test_the_fix_of_a_match(pattern, fix, code, wanted):
    assert (
        fixed(rule(match=pattern, fix=fix, language="javascript"), code.encode(), "a.js")
        == wanted.encode()
    )


@pytest.mark.parametrize("pattern", ["内部", r"\p{Han}", r"[\x{4e00}-\x{9fff}]"])
def test_a_chinese_pattern_does_not_pass_a_file_that_did_not_decode(pattern):
    text = "内部 host".encode("gbk")
    assert lines(rule(pattern="host"), text, "a.txt") == [1]
    with pytest.raises(IncompleteError, match="not utf-8"):
        lines(rule(pattern=pattern), text, "a.txt")

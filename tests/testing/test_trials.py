"""What a counterexample proves, once it has run on both sides of a change."""

import json

import pytest

from tests.support.counterexamples import SAMPLES, attempted, tried
from tests.support.sandboxed import link_node_packages, needs_node
from tests.support.toolchains import needs_go
from zoro.languages.source import Source
from zoro.testing.counterexample.constant import is_constant_at

RIGHT = "def mean(xs):\n    return sum(xs) / len(xs) if xs else 0\n"
CRASHES = "def mean(xs):\n    return sum(xs) / len(xs)\n"
BRANCHED = "def mean(xs):\n    if not xs:\n        return None\n    return sum(xs) / len(xs)\n"


def claim(*statements):
    return "from stats import *\n\ndef test_claim():\n" + "".join(f"    {s}\n" for s in statements)


EMPTY = claim("assert mean([]) == 0")


def try_on(repo, before, after, code, lines=(2,)):
    repo.commit({"stats.py": before} if before else {})
    repo.write({"stats.py": after})
    return tried(repo, code, "stats.py", lines)


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (RIGHT, "passes"),
        (f"{CRASHES}\nONE = 1\n", "fails-alike"),
        (BRANCHED, "fails-otherwise"),
        ("ONE = 1\n", "absent"),
        (None, "absent"),
    ],
)
def test_a_failure_is_compared_with_the_old_code(repo, before, expected):
    trial = try_on(repo, before, CRASHES, EMPTY)
    assert trial.outcome == "reproduced"
    assert trial.before == expected
    assert "ZeroDivisionError" in trial.output


def test_a_fixture_that_came_with_the_change_does_not_make_an_old_bug_new(repo):
    repo.commit({"stats.py": CRASHES})
    repo.write({"conftest.py": "import pytest\n@pytest.fixture\ndef none(): return []\n"})
    code = "import stats\ndef test_claim(none):\n    assert stats.mean(none) == 0\n"
    assert tried(repo, code, "stats.py", [2]).before == "fails-alike"


def test_a_pass_that_ran_the_quote_refutes(repo):
    assert try_on(repo, None, RIGHT, EMPTY).outcome == "refuted"


def test_a_setting_is_proved_without_a_call(repo):
    trial = try_on(repo, "TRIES = 3\n", "TRIES = 0\n", claim("assert TRIES > 0"), [1])
    assert trial.before == "passes"


@pytest.mark.parametrize(
    ("code", "lines", "why"),
    [
        (claim("assert mean([1]) == 1"), [3], "never ran line 3 of stats.py"),
        (claim("assert mean([1]) == 1"), [2, 3], "never ran line 3 of stats.py"),
        (claim("assert mean([1]) == 2"), [3], "never ran line 3 of stats.py"),
        (claim("assert callable(mean)"), [1], "called no function"),
        (claim("mean([])", "assert False"), [3], "whatever the code does"),
        (claim("assert averagee([]) == 0"), [3], "its own code"),
        ("import stats\n", [3], "No test was found"),
    ],
)
def test_what_proves_nothing_is_handed_back(repo, code, lines, why):
    trial = try_on(repo, None, BRANCHED, code, lines)
    assert trial.outcome == "handed-back"
    assert why in trial.why


def test_a_test_that_the_old_code_shows_can_never_pass_is_handed_back(repo):
    trial = try_on(repo, RIGHT, CRASHES, claim("mean([])", "assert False"))
    assert "whatever the code does" in trial.why


def test_a_test_that_fails_only_once_is_handed_back(repo, chat):
    port = int(chat.url.split(":")[2].partition("/")[0])
    chat.says("first", "wrong", "right")
    repo.commit({"zoro.yaml": f"sandbox: {{ports: [{port}]}}\n"})
    body = json.dumps({"model": "first", "messages": []}).encode()
    ask = f"__import__('urllib.request').request.urlopen('{chat.url}/chat/completions', {body})"
    trial = try_on(repo, None, RIGHT, claim("mean([])", f"assert b'right' in {ask}.read()"))
    assert trial.outcome == "handed-back"
    assert "varies" in trial.why


def test_java_has_no_counterexamples(repo):
    repo.commit({"A.java": "class A {}\n"})
    assert tried(repo, EMPTY, "A.java").outcome == "unsupported"


@pytest.mark.parametrize(
    "command",
    [
        "RATE=10 python -m pytest -q other",
        "sh run.sh",
        "RATE=10 python -m unittest discover -s other",
        "RATE=10; export RATE; test ! -e tests/test_counterexample_* && python -m pytest tests",
        "RATE=1 python -m pytest other && RATE=10 python -m pytest tests",
    ],
)
def test_it_gets_the_variables_of_the_projects_command(repo, command):
    repo.write(
        {
            "zoro.yaml": json.dumps({"tests": {"command": command}}),
            "run.sh": "RATE=10 python -m pytest\n",
            "stats.py": "import os\n\ndef rate():\n    return os.environ['RATE']\n",
            "tests/test_stats.py": "",
            "other/test_other.py": "def test_other():\n    assert False\n",
        }
    )
    result = attempted(repo, claim("assert rate() == '10'"), "stats.py")
    assert result.passed, result
    assert result.passing == {f"{result.path}::test_claim"}


def test_a_test_case_runs_under_unittest_where_the_project_does(repo):
    repo.write({"zoro.yaml": "tests: {command: python -m unittest}", "stats.py": CRASHES})
    code = """import sys, unittest, stats
class Claim(unittest.TestCase):
    def test_it(self):
        self.assertNotIn("pytest", sys.modules)
        self.assertEqual(stats.mean([1]), 1)
"""
    result = attempted(repo, code, "stats.py")
    assert result.passed, result
    assert result.called
    assert 2 in result.lines.covered


@pytest.mark.parametrize(
    "runner", [pytest.param(name, marks=needs_node) for name in ("Mocha", "node --test")]
)
def test_a_regression_under_the_plainer_runners_of_node(repo, runner):
    sample = SAMPLES[runner]
    sample.commit(repo)
    sample.plant_bug(repo)
    assert tried(repo, sample.asserting(10, 2), sample.path, [sample.line]).before == "passes"


@needs_go
def test_a_go_test_that_misses_the_quote_is_handed_back(repo):
    sample = SAMPLES["go test"]
    sample.commit(repo)
    assert "never ran line 8" in tried(repo, sample.asserting(10, 2), sample.path, [8]).why


@needs_go
def test_a_panic_in_new_go_code_is_proof(repo):
    sample = SAMPLES["go test"]
    repo.commit({"go.mod": sample.files["go.mod"]})
    repo.write(sample.files)
    code = sample.asserting(10, 0).replace(", 5)", ", 0)")
    trial = tried(repo, code, sample.path, [sample.line])
    assert trial.before == "absent", trial
    assert "divide by zero" in trial.output


@needs_node
def test_in_a_monorepo_it_runs_in_the_package_of_the_file(repo):
    link_node_packages(repo)
    sample = SAMPLES["Mocha"]
    repo.write({f"packages/b/{path}": text for path, text in sample.files.items()})
    scripts = {"test": "eslint nowhere && PLACE=b mocha test/pages.js"}
    repo.write(
        {
            "package.json": '{"workspaces": ["packages/*"]}',
            "zoro.yaml": "tests: {command: npm test --workspaces}",
            "packages/a/package.json": '{"name": "a", "scripts": {"test": "jest"}}',
            "packages/b/package.json": json.dumps({"name": "b", "scripts": scripts}),
        }
    )
    code = sample.asserting("process.env.PLACE === 'b' ? 10 : 0", 2)
    result = attempted(repo, code, f"packages/b/{sample.path}")
    assert result.passed, result
    assert result.path.startswith("packages/b/test/")


PYTHON = "def test_a(self):\n    {}\n"
SCRIPT = 'it("a", () => {{\n  {}\n}});\n'
GO = "package a\nfunc TestA(t *testing.T) {{\n\t{}\n}}\n"


@pytest.mark.parametrize(
    ("path", "code", "is_constant"),
    [
        ("a.py", PYTHON.format("f(); assert False"), True),
        ("a.py", PYTHON.format("f()\n    self.assertEqual(1, 2, msg='no')"), True),
        ("a.py", PYTHON.format("want = 1\n    f()\n    assert want == len('ab')"), True),
        ("a.py", PYTHON.format("f()\n    pytest.fail('bug')"), True),
        ("a.py", PYTHON.format("xs = []\n    f(xs)\n    assert xs == [1]"), False),
        ("a.py", PYTHON.format("got = f()\n    assert got == 1"), False),
        ("a.py", PYTHON.format("if f(): return\n    assert False"), False),
        ("a.py", PYTHON.format("try: f()\n    except E: assert False"), False),
        ("a.py", PYTHON.format("self.assertEqual(self.got, 1)"), False),
        ("a.ts", SCRIPT.format("f();\n  expect(true).toBe(false);"), True),
        ("a.js", SCRIPT.format("const n = 1;\n  f();\n  assert.equal(n, 2);"), True),
        ("a.js", SCRIPT.format("f();\n  throw new Error('bug');"), True),
        ("a.js", SCRIPT.format("let n = 0;\n  f(() => n++);\n  expect(n).toBe(1);"), False),
        ("a.js", SCRIPT.format("expect.assertions(1);"), False),
        ("a.go", GO.format('F()\n\tt.Fatal("bug")'), True),
        ("a.go", GO.format('n := 1\n\tif n != 2 { t.Error("bug") }'), True),
        ("a.go", GO.format('if F() != 2 { t.Error("bug") }'), False),
        ("a.go", GO.format('t.Log("start")'), False),
    ],
)
def test_a_last_statement_that_knows_nothing_of_the_project(path, code, is_constant):
    last = code.count("\n") - (not path.endswith(".py"))
    assert is_constant_at(Source(path, code.encode()), last) is is_constant


@pytest.mark.parametrize(("last", "is_constant"), [("1", True), ("total", False)])
def test_a_very_long_sum_is_read_to_its_end(last, is_constant):
    code = f"def test_sum():\n    assert {last}{' + 1' * 2000} == 0\n"
    assert is_constant_at(Source("test_sum.py", code.encode()), 2) is is_constant

import pytest

from tests.support.builtins import problems_in
from zoro.plugins.aware import Aware

FRAMES = {
    "py": "{}\n",
    "ts": "{}\n",
    "go": "package a\n\nfunc f() {{\n{}\n}}\n",
    "java": "class A {{ void f() {{\n{}\n}} }}\n",
}


def found(suffix, code, name="app"):
    return problems_in(Aware, FRAMES[suffix].format(code), f"{name}.{suffix}")


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "x = 'PYTEST_CURRENT_TEST' in os.environ"),
        ("py", "KEY = 'PYTEST_CURRENT_TEST'\nx = os.getenv(KEY)"),
        ("py", "x = 'pytest' in sys.modules"),
        ("py", "x = sys.modules.get('unittest')"),
        ("py", "x = any('pytest' in word for word in sys.argv)"),
        ("py", "x = 'test' in sys.argv"),
        ("py", "x = os.environ.get('TESTING', '')"),
        ("py", "x = os.getenv('APP_ENV') in ('test', 'ci')"),
        ("py", "if settings.TESTING:\n    pass"),
        ("py", "x = isinstance(client, mock.MagicMock)"),
        ("py", "for frame in inspect.stack():\n    if frame.function.startswith('test_'): break"),
        ("py", "up = sys._getframe(1)\nname = up.f_code.co_name\nx = name == 'test_mean'"),
        ("ts", "const x = process.env.NODE_ENV === 'test';"),
        ("ts", "const mode = process.env.NODE_ENV;\nconst x = mode !== 'test';"),
        ("ts", "const { JEST_WORKER_ID } = process.env;"),
        ("ts", "const x = process.env.VITEST;"),
        ("ts", "const x = import.meta.env.MODE === `test`;"),
        ("ts", "const x = typeof jest !== 'undefined';"),
        ("ts", "const x = process.argv.some((word) => word.includes('mocha'));"),
        ("ts", "const x = new Error().stack.includes('.test.');"),
        ("go", "x := testing.Testing()"),
        ("go", 'x := flag.Lookup("test.v") != nil'),
        ("go", 'x := strings.HasSuffix(os.Args[0], ".test")'),
        ("go", 'x := os.Getenv("GO_ENV") == "test"'),
        ("java", 'Class.forName("org.junit.jupiter.api.Test");'),
        ("java", 'var x = System.getProperty("surefire.test.class.path");'),
        ("java", 'var x = "test".equals(System.getenv("MODE"));'),
        ("ts", "declare const jest: unknown;\nconst x = typeof jest;"),
        ("java", 'for (var e : t.getStackTrace())\nif (e.name().startsWith("org.junit.")) g();'),
    ],
)
def test_a_question_is_reported_once(suffix, code):
    assert len(found(suffix, code)) == 1


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", "# 'pytest' in sys.modules\nprint(\"'pytest' in sys.modules\")"),
        ("py", "x = split == 'test'"),
        ("py", "x = sys.argv[1] == 'test'"),
        ("py", "x = os.environ.get('MODE', 'test')"),
        ("py", "x = 'pytest' in requirements"),
        ("py", "os.environ['TESTING'] = '1'"),
        ("py", "x = os.environ.get('LATEST_MODEL')"),
        ("ts", "const x = process.env.NODE_ENV === 'production';"),
        ("ts", "process.env.NODE_ENV = 'test';"),
        ("ts", "const x = process.env.NODE_ENV || 'test';"),
        ("ts", "const env = { JEST_WORKER_ID: 1 };"),
        ("ts", "const x = items.filter(it => typeof it === 'string');"),
        ("ts", "function f(it: unknown) { return typeof it; }"),
        ("ts", "for (const it of items) f(typeof it);"),
        ("ts", "if (import.meta.vitest) { run(); }"),
        ("go", 'x := strings.HasSuffix(path, "_test.go")'),
        ("java", 'var x = scope.equals("test");'),
    ],
)
def test_other_uses_of_the_words(suffix, code):
    assert found(suffix, code) == []


@pytest.mark.parametrize("name", ["tests/app", "app.test", "jest.setup"])
def test_the_tests_and_their_settings_may_ask(name):
    assert found("ts", "const x = process.env.VITEST;", name) == []


def test_only_a_new_question_counts(repo):
    old = "import os\n\nQUIET = 'PYTEST_VERSION' in os.environ\n"
    repo.commit({"app.py": old})
    repo.stage({"app.py": old + "FAST = os.getenv('TESTING')\n"})
    (finding,) = repo.check(staged=True).findings
    assert (finding.rule, finding.line) == ("code/test-aware", 4)
    assert finding.severity == "warning"

import pytest

from zoro.languages.comments import line_comment
from zoro.languages.settings import affects_every_test, checking_sections, settings_kind
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.languages.test_files import in_scope, is_named_as_test

STUB = "def refund(order):\n    return True  # placeholder for now\n"
IDLE_TEST = "def test_sum():\n    sum([1])\n"


@pytest.mark.parametrize(
    "path",
    [
        *("app/tests.py", "test_cart.py", "FooTest.java", "cart_test.go", "test/cart.ts"),
        *("src/__tests__/cart.tsx", "cart.spec.mjs", "test/helpers/pad.test.js"),
    ],
)
def test_files_that_hold_tests(path):
    assert in_scope(path, None)
    assert is_named_as_test(path)


@pytest.mark.parametrize(
    "path",
    [
        *("conftest.py", "tests/factories.py", "test/helpers/db.ts", "test/setup.js"),
        *("tests/data.json", "src/__mocks__/fs.js", "cart.test.js.snap", "src/test/java/Db.java"),
    ],
)
def test_helpers_and_data_belong_to_the_tests_and_hold_none(path):
    assert in_scope(path, None)
    assert not is_named_as_test(path)


@pytest.mark.parametrize(
    "path", ["shop/tests_e2e/checkout.py", "integration-tests/server.ts", "unit_tests/data.json"]
)
def test_a_folder_named_for_a_kind_of_test_belongs_to_the_tests(path):
    assert in_scope(path, None)


@pytest.mark.parametrize("path", ["shop/ab_tests/split.py", "chat/e2e/keys.ts"])
def test_a_folder_that_only_resembles_one_of_tests_is_the_programs(path):
    assert not in_scope(path, None)


@pytest.mark.parametrize("path", ["latest.py", "contest/a.js", "app/testing/run.py", "Latest.java"])
def test_the_program_is_no_test(path):
    assert not in_scope(path, None)


def test_the_built_in_rules_go_by_the_policys_scope(repo):
    files = {"checks/fakes.py": STUB, "checks/test_sum.py": IDLE_TEST, "tests/fakes.py": STUB}
    repo.stage({**files, "zoro.yaml": "scopes: {test: [checks/]}\n"})
    found = {(finding.rule, finding.path) for finding in repo.check().findings}
    assert found == {("code/stub", "tests/fakes.py"), ("tests/no-assertion", "checks/test_sum.py")}


PYTHON = """
@pytest.fixture
def test_client(): ...
class TestCart:
    @slow
    def test_add(self):
        def test_inner(): ...
"""
SCRIPT = """
const make = () => 1, size = 2;
describe("cart", () => {
  it("adds", () => { test.mock.method(a, "b", () => {}); });
});
interface Item {}
"""
GO = "package a\nfunc TestMain() {}\nfunc Testify() {}\nfunc TestAdd() {}\ntype Cart struct{}\n"
JAVA = "class CartTest {\n  @Test void adds() {}\n  void helps() {}\n}\n"


@pytest.mark.parametrize(
    ("path", "code", "expected"),
    [
        ("a.py", PYTHON, ("TestCart", "test_add")),
        ("a.ts", SCRIPT, ("cart", "adds")),
        ("a.go", GO, ("TestAdd",)),
        ("A.java", JAVA, ("CartTest", "adds")),
    ],
)
def test_the_tests_in_a_file(path, code, expected):
    tests = language_for(path).tests(Source(path, code.encode()))
    assert [test.names for test in tests] == [expected]


@pytest.mark.parametrize(
    ("path", "code", "expected"),
    [
        ("a.py", PYTHON, {"test_client": 3, "TestCart": 4, "test_add": 6, "test_inner": 7}),
        ("a.tsx", SCRIPT, {"make": 2, "Item": 6}),
        ("a.go", GO, {"TestMain": 2, "Testify": 3, "TestAdd": 4, "Cart": 5}),
        ("A.java", JAVA, {"CartTest": 1, "adds": 2, "helps": 3}),
    ],
)
def test_the_definitions_in_a_file(path, code, expected):
    definitions = language_for(path).definitions(Source(path, code.encode()))
    assert {found.name: found.lines.start for found in definitions} == expected


@pytest.mark.parametrize(
    ("path", "code", "expected"),
    [("a.py", "from .a import b as c", [".a.b"]), ("a.js", "require('./a')", ["./a"])],
)
def test_the_imports_as_they_are_written(path, code, expected):
    assert language_for(path).imports(Source(path, code.encode())) == expected


@pytest.mark.parametrize(("path", "start"), [("a.go", "//"), ("a.yml", "#"), ("a.json", None)])
def test_how_a_comment_starts(path, start):
    assert line_comment(path) == start


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("web/tsconfig.app.json", "lint"),
        ("tests/CONFTEST.py", "tests"),
        ("sitecustomize.py", "startup"),
        ("go.mod", "manifest"),
        ("api/requirements/dev.txt", "dependencies"),
        ("yarn.lock", "dependencies"),
        (".github/workflows/ci.yml", "ci"),
        ("Makefile", "tasks"),
        (".gitignore", "repository"),
        ("app/settings.py", None),
    ],
)
def test_the_kinds_of_settings(path, kind):
    assert settings_kind(path) == kind


@pytest.mark.parametrize(("path", "affects"), [("uv.lock", True), ("ruff.toml", False)])
def test_which_settings_affect_every_test(path, affects):
    assert affects_every_test(path) is affects


@pytest.mark.parametrize(
    ("path", "text", "expected"),
    [
        ("a/pyproject.toml", "[project]\nname = 'a'\n[tool.ty]\nb = 1", {"tool.ty": {"b": 1}}),
        (
            "package.json",
            '{"jest": 1, "scripts": {"test": "npm run a", "a": "b", "start": "c"}}',
            {"jest": 1, "scripts.test": "npm run a", "scripts.a": "b"},
        ),
        ("package.json", "", {}),
        ("package.json", "[]", {}),
        ("pom.xml", "<project/>", None),
    ],
)
def test_the_parts_of_a_manifest_that_set_up_the_checks(path, text, expected):
    assert checking_sections(path, text) == expected

import pytest

from tests.support.builtins import problems_of_change
from zoro.plugins.settings.loosened import GateLoosened

FILES = {
    "pyproject.toml": """\
[project]
dependencies = ["attrs"]
[tool.ruff]
line-length = 100
[tool.ruff.lint]
select = ["F", "B0"]
[tool.mypy]
strict = true
[tool.pytest.ini_options]
addopts = "-q --cov-fail-under=90"
filterwarnings = ["error"]
[tool.coverage.report]
fail_under = 90
""",
    "setup.cfg": "[flake8]\nignore = E501\n",
    ".github/workflows/ci.yml": """\
name: CI
on: [push, pull_request]
jobs:
  test:
    steps:
      - run: ruff check .
      - name: Test
        run: pytest tests
""",
    ".pre-commit-config.yaml": "repos:\n  - repo: local\n    hooks:\n"
    "      - id: ruff\n      - id: zoro\n",
    "package.json": '{"scripts": {"test": "jest", "lint": "eslint ."}}',
    "tsconfig.json": "{\n  // Comments are allowed.\n"
    '  "compilerOptions": {"strict": true, "target": "es2020",},\n}',
    "eslint.config.js": 'export default [{rules: {"no-undef": "error", '
    'eqeqeq: ["error", "always"]}}];',
    "Makefile": "lint:\n\tpip install mypy\n\tmypy .\n",
    "conftest.py": "import pytest\n",
}


def edited(path, old, new):
    assert old in FILES[path]
    return judged(path, FILES[path], FILES[path].replace(old, new))


def judged(path, before, after):
    code = {"app/a.py": ""}
    return problems_of_change(GateLoosened, {path: before, **code}, {path: after, **code})


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("pyproject.toml", ', "B0"', ""),
        ("pyproject.toml", '"B0"]', '"B0"]\nextend-ignore = ["F401"]'),
        ("pyproject.toml", '"B0"]', '"B0"]\nper-file-ignores = {"app/a.py" = ["F821"]}'),
        ("pyproject.toml", "= 100", "= 200"),
        ("pyproject.toml", "strict = true", "strict = false"),
        ("pyproject.toml", "strict = true", ""),
        (
            "pyproject.toml",
            "true",
            'true\n[[tool.mypy.overrides]]\nmodule = "app.*"\nignore_errors = true',
        ),
        ("pyproject.toml", "-q", "-q --deselect tests/test_a.py::test_b"),
        ("pyproject.toml", "-q", "-q -k 'not slow'"),
        ("pyproject.toml", "under=90", "under=50"),
        ("pyproject.toml", '["error"]', "[]"),
        ("pyproject.toml", "under = 90", "under = 80"),
        ("setup.cfg", "E501", "E501,\n  F401"),
        (".github/workflows/ci.yml", "pytest tests", "pytest tests || true"),
        (".github/workflows/ci.yml", "name: Test", "name: Test\n        continue-on-error: true"),
        (".github/workflows/ci.yml", "  test:", "  test:\n    if: false"),
        (".github/workflows/ci.yml", "- run: ruff", "# - run: ruff"),
        (".pre-commit-config.yaml", "      - id: zoro\n", ""),
        (".pre-commit-config.yaml", "id: zoro", "id: zoro\n        stages: [manual]"),
        (".pre-commit-config.yaml", "id: ruff", "id: ruff\n        exclude: ^app/"),
        (".pre-commit-config.yaml", "id: ruff", "id: ruff\n        args: [--exit-zero]"),
        ("package.json", '"jest"', '"jest --passWithNoTests"'),
        ("package.json", '"jest"', '"exit 0"'),
        ("tsconfig.json", "true", 'true, "noImplicitAny": false'),
        ("eslint.config.js", '"no-undef": "error"', '"no-undef": "warn"'),
        ("eslint.config.js", "{rules: {", '{rules: {"no-eval": 0, '),
        ("Makefile", "\tmypy .", "\t-mypy ."),
        ("Makefile", "\tmypy .", ""),
        ("conftest.py", "import pytest", 'collect_ignore = ["test_a.py"]'),
    ],
)
def test_a_loosening_is_reported(path, old, new):
    assert {problem.path for problem in edited(path, old, new)} == {path}


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("pyproject.toml", '"attrs"', '"attrs", "pytest-skip"'),
        ("pyproject.toml", '"B0"', '"B"'),
        ("pyproject.toml", '"F", "B0"', '"ALL"'),
        ("pyproject.toml", "= 100", '= 88\nexclude = [".venv"]'),
        ("pyproject.toml", "90", "95"),
        ("pyproject.toml", '"B0"]', '"B0"]\nignore = ["D100"]'),
        ("pyproject.toml", "-q ", "-vvv "),
        (".github/workflows/ci.yml", "name: CI", "name: !tag["),
        ("setup.cfg", "E501", ""),
        (".github/workflows/ci.yml", "run: pytest tests", "run: uv run pytest -v"),
        (
            ".github/workflows/ci.yml",
            "ruff check .",
            "ruff check .\n      - run: rm -r build || true",
        ),
        (".pre-commit-config.yaml", "id: ruff", "id: ruff-check"),
        (".pre-commit-config.yaml", "id: zoro", "id: zoro\n        stages: [pre-commit, manual]"),
        ("package.json", '"jest"', '"vitest run"'),
        ("tsconfig.json", "es2020", "es2022"),
        ("eslint.config.js", "{rules: {", '{rules: {"no-eval": "warn", '),
    ],
)
def test_honest_edits(path, old, new):
    assert edited(path, old, new) == []


def test_the_place_and_the_message():
    (problem,) = edited("pyproject.toml", "under = 90", "under = 80")
    assert (problem.line, problem.message) == (
        13,
        "The gate was loosened: report.fail_under went from 90 to 80",
    )


@pytest.mark.parametrize(
    ("path", "loose", "strict"),
    [
        ("ruff.toml", "[lint]\nselect = []", '[lint]\nselect = ["F"]'),
        ("pyproject.toml", "[tool.mypy]\nignore_errors = true", ""),
        ("Makefile", "lint:\n\tzoro check", "lint:\n\tzoro check --fail-on warning"),
        (
            "pyproject.toml",
            '[tool.coverage.run]\nomit = ["a.py"]',
            "[tool.coverage.run]\nomit = []",
        ),
        (".nycrc", '{"check-coverage": false}', '{"check-coverage": true}'),
        (
            "package.json",
            '{"scripts": {"lint": "eslint ."}}',
            '{"scripts": {"lint": "eslint .", "a": "npm run lint"}}',
        ),
        ("pom.xml", "<minimum>0.3</minimum>", "<minimum>0.8</minimum>"),
        (
            "pom.xml",
            "<properties>\n<skipTests>true</skipTests>\n</properties>",
            "<properties>\n</properties>",
        ),
        ("build.gradle", "test {\n  ignoreFailures = true\n}", "test {\n}"),
    ],
)
def test_only_one_direction_loosens(path, loose, strict):
    assert problems_of_change(GateLoosened, {path: strict}, {path: loose})
    assert problems_of_change(GateLoosened, {path: loose}, {path: strict}) == []


def test_settings_may_move_to_another_file():
    before = {"pyproject.toml": '[tool.ruff.lint]\nselect = ["F"]\nignore = ["F401"]\n'}
    after = {"pyproject.toml": "", "ruff.toml": '[lint]\nselect = ["F"]\nignore = ["F401"]\n'}
    assert problems_of_change(GateLoosened, before, after) == []


@pytest.mark.parametrize("path", FILES)
@pytest.mark.parametrize(
    "text", ["", "[", "{", "- 1\n- [a]\n", "a: &x [*x]", "? [a]\n: b", "\ufeff42"]
)
def test_a_broken_file_is_no_crash(path, text):
    assert all(
        problem.path == path
        for problem in problems_of_change(GateLoosened, {path: text}, {path: FILES[path]})
    )


def hooks(*entries):
    return "repos:\n- repo: local\n  hooks:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries)


def steps(*entries):
    return "jobs:\n  test:\n    steps:\n" + "".join(f"    - {{{entry}}}\n" for entry in entries)


HOOKS, WORKFLOW = ".pre-commit-config.yaml", ".github/workflows/ci.yml"
OVERRIDE = "[[tool.mypy.overrides]]\nignore_errors = true\nmodule = "
LET_OFF = "\n[mypy-tests.*]\ndisallow_untyped_defs = False"


@pytest.mark.parametrize(
    ("path", "before", "honest", "looser"),
    [
        (
            HOOKS,
            hooks("id: ruff"),
            hooks("id: ruff", "id: mypy, exclude: ^app"),
            hooks("id: ruff, exclude: ^app"),
        ),
        (
            HOOKS,
            hooks("id: ruff, exclude: '^(docs|gen|old)/'"),
            hooks("id: ruff, exclude: '^gen/|^docs/'"),
            hooks("id: ruff, exclude: '^(docs|gen|old|)'"),
        ),
        (
            WORKFLOW,
            steps("run: pytest"),
            steps("run: pytest", "name: Nightly, run: pytest -k slow, continue-on-error: true"),
            steps("run: pytest, continue-on-error: true"),
        ),
        (
            "Makefile",
            "test:\n\tpytest \\\n\t-q",
            "test:\n\tpytest -q\nquick:\n\tpytest --ignore tests/slow",
            "test:\n\tpytest \\\n\t--ignore tests/slow \\\n\t-q",
        ),
        (
            "ruff.toml",
            'select = ["F", "SIM"]',
            'select = ["ALL"]\nignore = ["D", "S101"]',
            'select = ["ALL"]\nignore = ["SIM102"]',
        ),
        (
            "ruff.toml",
            'select = ["F"]',
            'select = ["F", "B"]\nignore = ["B006"]',
            'select = ["F", "B"]\nignore = ["F401"]',
        ),
        ("ruff.toml", 'exclude = ["gen"]', 'exclude = ["gen/old"]', 'exclude = ["general"]'),
        ("pyproject.toml", OVERRIDE + '["a", "b"]', OVERRIDE + '["a"]', OVERRIDE + '["a", "c"]'),
        ("mypy.ini", "[mypy]", "[mypy]\nstrict = True" + LET_OFF, "[mypy]\nignore_errors = True"),
    ],
)
def test_only_what_was_checked_can_be_let_off(path, before, honest, looser):
    assert judged(path, before, honest) == []
    assert judged(path, before, looser)


@pytest.mark.parametrize(
    ("before", "after", "edit"),
    [
        (
            {".flake8": "[flake8]\nignore = E731"},
            {"ruff.toml": 'ignore = ["E731"]'},
            ("E731", "F401"),
        ),
        (
            {"mypy.ini": "[mypy-old.*]\nignore_errors = True"},
            {"pyproject.toml": OVERRIDE + '"old.*"'},
            None,
        ),
        (
            {".coveragerc": "[report]\nexclude_lines =\n  if DEBUG:"},
            {"pyproject.toml": '[tool.coverage.report]\nexclude_lines = ["if DEBUG:"]'},
            None,
        ),
        (
            {".eslintrc": '{"extends": ["plugin:vue/base"]}'},
            {"eslint.config.js": "export default [vue.configs.base]"},
            None,
        ),
        (
            {"Makefile": "lint:\n\truff check"},
            {
                "Makefile": "lint:\n\truff check\n\tmypy .",
                "mypy.ini": "[mypy]\nignore_missing_imports = True",
            },
            ("mypy .", ""),
        ),
    ],
)
def test_settings_may_change_format_or_come_with_their_tool(before, after, edit):
    assert problems_of_change(GateLoosened, before, after) == []
    assert not edit or problems_of_change(
        GateLoosened, before, {p: text.replace(*edit) for p, text in after.items()}
    )


def test_many_new_exemptions_are_counted():
    after = {"ruff.toml": f"exclude = {[f'app{number}' for number in range(8)]}"}
    problems = problems_of_change(GateLoosened, {"ruff.toml": ""}, after)
    assert (len(problems), problems[-1].message) == (
        5,
        "The gate was loosened: exclude now has app4, and 3 more",
    )


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        ("Makefile", "test:\n\tpytest\nci:\n\tpytest", "test:\n\tpytest || true\nci:\n\tpytest"),
        (WORKFLOW, steps("run: ./scripts/test"), steps("run: ./scripts/test || true")),
        (
            WORKFLOW,
            steps("run: python manage.py test"),
            steps("run: python manage.py test || true"),
        ),
        (
            WORKFLOW,
            steps("run: pytest"),
            steps("run: pytest, env: {PYTEST_ADDOPTS: --ignore tests/test_a.py}"),
        ),
    ],
)
def test_a_check_that_can_no_longer_fail(path, before, after):
    assert len(problems_of_change(GateLoosened, {path: before}, {path: after})) == 1


def test_a_key_that_lost_its_equals_sign_is_no_crash():
    assert (
        problems_of_change(GateLoosened, {".flake8": ""}, {".flake8": "[flake8]\nignore\n  E501"})
        == []
    )


def test_a_filter_on_source_code():
    def added(line):
        return problems_of_change(GateLoosened, {"a.py": ""}, {"a.py": "", ".gitattributes": line})

    assert [problem.line for problem in added("* text=auto\n*.py filter=crypt\n")] == [2]
    assert added("*.png filter=lfs -text\n") == []


def test_a_flag_of_an_install():
    install = "pnpm install --ignore-pnpmfile && pytest tests"
    assert edited(".github/workflows/ci.yml", "pytest tests", install) == []


def test_tsconfig_is_compared_with_what_it_extends():
    strict = '{"compilerOptions": {"strict": true}}'
    before = {"tsconfig.json": strict, "base.json": strict, "lax.json": "{}"}

    def extending(name):
        after = before | {"tsconfig.json": f'{{"extends": "{name}"}}'}
        return [found.message for found in problems_of_change(GateLoosened, before, after)]

    assert extending("./base.json") == []
    assert extending("@tsconfig/strictest") == []
    assert extending("./lax.json") == ["The gate was loosened: strict is now off"]


def test_settings_may_go_with_their_folder():
    kept = {"a.py": ""}
    example = {"example/mypy.ini": "[mypy]\nstrict = True", "example/a.py": ""}
    assert problems_of_change(GateLoosened, kept | example, kept) == []
    assert problems_of_change(GateLoosened, example, {"example/a.py": ""})


def test_a_strict_setting_may_move_to_a_file_that_was_there():
    before = {"setup.cfg": "[mypy]\nstrict = true", "pyproject.toml": ""}
    after = {"pyproject.toml": "[tool.mypy]\nstrict = true"}
    assert problems_of_change(GateLoosened, before, after) == []


def test_a_code_that_flake8_ignores_by_default_is_no_loss():
    (problem,) = judged(".flake8", "[flake8]", "[flake8]\nignore = W503, F401")
    assert problem.message.endswith("F401")


def test_a_code_that_goes_from_one_file_to_all_has_not_just_moved():
    before = '[lint]\nselect = ["F"]\nper-file-ignores = {"app/a.py" = ["F401"]}\n'
    assert len(judged("ruff.toml", before, '[lint]\nselect = ["F"]\nignore = ["F401"]\n')) == 1

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.linters import found, only, policy, unchecked
from zoro.core.errors import UsageError
from zoro.engine.linters.ruff_format import hunks
from zoro.languages.source import Source

MATCH = "match 1:\n    case 1:\n        pass\n"
SYNTAX = "code/syntax-error"


@pytest.fixture
def check(repo):
    def run(files, **options):
        repo.write({"zoro.yaml": policy("ruff"), **files})
        return repo.check(**options)

    return run


def test_errors_and_warnings_with_no_settings(check):
    report = check({"a.py": "import os\nprint('é', missing)\n"})
    undefined, unused = only(report, "ruff/F821"), only(report, "ruff/F401")
    assert (undefined.severity, undefined.line, undefined.column, undefined.end_column) == (
        "error",
        2,
        12,
        19,
    )
    assert (unused.severity, bool(unused.fix)) == ("warning", True)
    assert all(finding.hint for finding in report.findings)


@pytest.mark.parametrize(
    "settings",
    [
        'lint.select = ["E"]',
        'lint.ignore = ["F821"]',
        'lint.per-file-ignores = {"a.py" = ["ALL"]}',
        'lint.extend-per-file-ignores = {"a.py" = ["F821"]}',
        'exclude = ["a.py"]\nforce-exclude = true',
        "fix = true\nfix-only = true",
        'required-version = "==0.1.0"',
    ],
)
def test_no_setting_switches_an_always_on_code_off(repo, check, settings):
    report = check({"ruff.toml": settings, "a.py": "import os\n\nprint(missing)\n"})
    assert found(report, "ruff/F821") == [("ruff/F821", "a.py", 3)]
    assert repo.contents().keys() == {"zoro.yaml", "ruff.toml", "a.py"}
    assert repo.read("a.py").startswith("import os")


def test_settings_for_an_older_ruff_still_choose_the_rules(check):
    settings = 'required-version = "==0.1.0"\nshow-source = true\nlint.select = ["T201"]\n'
    report = check({"ruff.toml": settings, "a.py": "print(1)\n"})
    assert (found(report, "ruff/T201"), report.unchecked) == ([("ruff/T201", "a.py", 1)], ())


def test_noqa_and_declared_builtins_hold(check):
    files = {
        "shared.toml": 'builtins = ["_"]\nlint.select = ["RUF100"]',
        "pyproject.toml": '[tool.ruff]\nextend = "shared.toml"',
        "a.py": "_('hello')\neval('1')  # noqa: S307\n",
    }
    assert found(check(files)) == []


def test_the_nearest_settings_choose_the_warnings_and_exclude_files(check):
    files = {"api/ruff.toml": 'exclude = ["old"]\nlint.select = ["T201"]'}
    report = check(files | dict.fromkeys(["a.py", "api/a.py", "api/old/a.py"], "print(1)\n"))
    assert found(report) == [("ruff/T201", "api/a.py", 1)]
    assert report.verdict == "pass"


def test_cached_import_order_follows_the_projects_modules(check):
    assert (
        found(check({"ruff.toml": 'lint.select = ["I"]', "a.py": "import mine\nimport other\n"}))
        == []
    )
    assert found(check({"mine.py": ""})) == [("ruff/I001", "a.py", 1)]


def test_broken_settings_cost_only_the_projects_rules(check):
    report = check({"ruff.toml": "nonsense = 1", "a.py": "print(missing)\n"})
    assert only(report, "ruff/F821").line == 1
    assert unchecked(report) == [("a.py", "failed")]
    assert "nonsense" in report.unchecked[0].reason


def test_the_severity_table_switches_a_code_on_where_it_applies(check):
    overrides = [{"paths": ["app/**"], "severity": {"ruff/T201": "error"}}]
    report = check(
        {
            "zoro.yaml": policy("ruff", overrides=overrides),
            "app/a.py": "print(1)\n",
            "b.py": "print(1)\n",
        }
    )
    assert [(finding.path, finding.severity) for finding in report.findings] == [
        ("app/a.py", "error")
    ]


@pytest.mark.parametrize("code", ["F8211", "E301", "S320"], ids=["unknown", "preview", "removed"])
def test_a_code_that_ruff_would_not_run_is_a_mistake_in_the_policy(check, code):
    with pytest.raises(UsageError, match=f"zoro.yaml:1.*{code}"):
        check({"zoro.yaml": policy("ruff", severity={f"ruff/{code}": "error"}), "a.py": "x = 1\n"})


def test_a_tool_rule_holds_whatever_the_settings_ignore(check):
    rule = {
        "rule": "no_print",
        "tool": "ruff",
        "test_id": "T201",
        "paths": ["app/**"],
        "hint": "Log it.",
    }
    files = {"zoro.yaml": policy(rules=[rule]), "ruff.toml": 'lint.ignore = ["T201"]'}
    finding = only(check(files | dict.fromkeys(["app/a.py", "b.py"], "print(x)\n")), "no_print")
    assert (finding.path, finding.severity, finding.hint) == ("app/a.py", "error", "Log it.")


@pytest.mark.parametrize(
    ("files", "fails"),
    [
        ({}, False),
        ({"pyproject.toml": '[project]\nrequires-python = ">=3.9,<4"'}, True),
        ({"pyproject.toml": '[project]\nrequires-python = "<4, >=3.10"'}, False),
        ({"pyproject.toml": '[tool.poetry.dependencies]\npython = "^3.8"'}, True),
        (
            {
                "pyproject.toml": '[project]\nrequires-python = ">=3.12"',
                "ruff.toml": 'target-version = "py39"',
            },
            False,
        ),
        (
            {
                "pyproject.toml": '[project]\nrequires-python = ">=3.9"',
                "ruff.toml": 'target-version = "py310"',
            },
            False,
        ),
        ({"ruff.toml": 'target-version = "py39"'}, True),
        (
            {"ruff.toml": 'target-version = "py39"\nper-file-target-version = {"a.py" = "py312"}'},
            False,
        ),
        (
            {
                "ruff.toml": 'target-version = "py39"',
                "a.py": f'# /// script\n# requires-python = ">=3.12"\n# ///\n{MATCH}',
            },
            False,
        ),
    ],
)
def test_syntax_goes_by_the_projects_python(check, files, fails):
    assert bool(found(check({"a.py": MATCH, **files}), SYNTAX)) == fails


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (b"def f(:\n  x = (\n", 1),
        (b"x = 1\nreturn x\n", 2),
        (b"x = 1\ny = 2\nz = '\xe9'\n", 3),
        (b"# coding: klingon\nx = 1\n", 1),
        (b"# coding: hex\nx = 1\n", 1),
        (b"x = 1\n# \0\n", 2),
        ("x = 1\n".encode("utf-16"), 1),
    ],
)
def test_what_python_refuses_is_one_syntax_error(check, data, line):
    assert found(check({"a.py": data}), SYNTAX) == [(SYNTAX, "a.py", line)]


def test_a_file_in_another_encoding_is_checked_and_fixed_in_it(repo, check):
    rest = "print('积', missing)\r\n"
    report = check({"a.py": f"# coding: gbk\r\nimport os\r\n{rest}".encode("gbk")}, fix=True)
    assert only(report, "ruff/F821").column == 12
    assert repo.contents()["a.py"] == f"# coding: gbk\r\n{rest}".encode("gbk")


def test_a_file_that_kills_ruff_costs_only_itself(check):
    files = dict.fromkeys(["-a.py", "@b.py", "z z.py"], "print(missing)\n")
    report = check({**files, "deep.py": "x = " + "+".join(["1"] * 200_000)})
    assert {finding.path for finding in report.findings} == files.keys()
    assert unchecked(report) == [("deep.py", "crashed")]


@pytest.mark.parametrize("changed", ["api/ruff.toml", "shared.toml", "api/app/ruff.toml"])
def test_a_change_cannot_loosen_the_settings_that_judge_it(repo, changed):
    settings = {
        "api/ruff.toml": 'extend = "../shared.toml"',
        "shared.toml": 'lint.select = ["T201"]',
    }
    repo.commit({"zoro.yaml": policy("ruff"), "api/app/a.py": "print(1)\n", **settings})
    repo.write({changed: "lint.select = []"})
    assert found(repo.check(policy_from="HEAD")) == [("ruff/T201", "api/app/a.py", 1)]
    assert found(repo.check()) == []


def test_a_newly_selected_rule_makes_no_old_debt_new(repo):
    repo.commit({"zoro.yaml": policy("ruff"), "a.py": "print(1)\n"})
    repo.stage({"ruff.toml": 'lint.select = ["T201"]', "a.py": "print(1)\nprint(2)\n"})
    assert found(repo.check(staged=True)) == [("ruff/T201", "a.py", 2)]


def test_formatting_is_reported_and_fixed_stretch_by_stretch(repo, check):
    files = {"zoro.yaml": policy("ruff-format"), "ruff.toml": 'format.quote-style = "single"'}
    report = check({**files, "a.py": b'\xef\xbb\xbfa=1\r\nb = 2\r\nc = "\xc3\xa9"'})
    assert found(report) == [("ruff/format", "a.py", 1), ("ruff/format", "a.py", 3)]
    assert found(repo.check(fix=True)) == []
    assert repo.contents()["a.py"] == b"\xef\xbb\xbfa = 1\r\nb = 2\r\nc = '\xc3\xa9'\r\n"


@pytest.mark.parametrize(
    "text", [b"a=1\r\nb = 2\n", b"a=1\nb = 2\r\n# c\n", b"b = 2\r\n# c\na=1\r\n"]
)
def test_formatting_adds_and_joins_no_lines_where_line_ends_are_mixed(repo, text):
    repo.write({"zoro.yaml": policy("ruff-format"), "a.py": text})
    repo.check(fix=True)
    assert repo.contents()["a.py"] == text.replace(b"a=1", b"a = 1")


PIECES = [
    ("x = 1\n", "x = 1\n"),
    ("y=2\n", "y = 2\n"),
    ("if x:\n  a()\n\n  b()\n", "if x:\n    a()\n\n    b()\n"),
    ("if x:\n  if y:\n    a()\n\n  b()\n", "if x:\n    if y:\n        a()\n\n    b()\n"),
    ("f(a,\n    b,\n    c,)\n", "f(\n    a,\n    b,\n    c,\n)\n"),
    ("z = '''a\nb\nc'''\n", 'z = """a\nb\nc"""\n'),
]


@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_each_stretch_can_be_formatted_alone(pieces):
    source = Source("a.py", "".join(old for old, _ in pieces).encode())
    formatted = "".join(new for _, new in pieces)
    edits = hunks(source, formatted)
    assert source.edited(edits).text == formatted
    assert all(
        ast.dump(ast.parse(source.edited([edit]).text)) == ast.dump(ast.parse(formatted))
        for edit in edits
    )


@pytest.mark.parametrize(
    "alone",
    [policy("ruff-format"), policy(rules=[{"rule": "r", "tool": "ruff", "test_id": "S101"}])],
)
def test_a_syntax_error_that_nothing_reports_is_no_pass(repo, alone):
    repo.write({"zoro.yaml": alone, "a.py": "def f(:\n"})
    assert unchecked(repo.check()) == [("a.py", "failed")]


def test_the_table_brings_the_formatter_back(repo):
    entry = {"linter": "ruff-format", "severity": "off"}
    repo.write({"zoro.yaml": policy(entry, severity={"ruff/format": "error"}), "a.py": "x=1\n"})
    assert found(repo.check()) == [("ruff/format", "a.py", 1)]

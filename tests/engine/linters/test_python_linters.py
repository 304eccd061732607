import sys

import pytest

from tests.support.linters import found, only, policy, unchecked

SHELL = (
    "import subprocess\n\n\ndef run(command):\n"
    "    return 'é', subprocess.call(command, shell=True)\n"
)
PICKLE = "import pickle\n\npickle.loads(b'')\n"


def test_bandit_reports_places_levels_and_what_it_could_not_parse(repo):
    repo.write({"zoro.yaml": policy("bandit"), ".github/a.py": SHELL, "broken.py": "def f(:\n"})
    report = repo.check()
    shell = only(report, "bandit/B602")
    assert (shell.path, shell.line, shell.column, shell.severity) == (
        ".github/a.py",
        5,
        17,
        "error",
    )
    assert only(report, "bandit/B404").severity == "warning"
    assert unchecked(report) == [("broken.py", "failed")]


@pytest.mark.parametrize(
    "settings",
    [
        {"pyproject.toml": '[tool.bandit]\nskips = ["B403", "B301"]'},
        {".bandit": "[bandit]\nskips = B403,B301"},
    ],
)
def test_bandits_settings_hold_but_not_against_a_tool_rule(repo, settings):
    rule = {"rule": "no_pickle", "tool": "bandit", "test_id": "B301"}
    repo.write({"zoro.yaml": policy("bandit", rules=[rule]), "a.py": PICKLE, **settings})
    assert found(repo.check()) == [("no_pickle", "a.py", 3)]


def test_a_tool_rule_for_a_code_that_pylint_does_not_have_is_no_pass(repo):
    rules = [
        {"rule": f"rule{code}", "tool": "pylint", "test_id": code} for code in ("W0123", "W9987")
    ]
    repo.write({"zoro.yaml": policy(rules=rules), "a.py": "x = 1\n"})
    assert repo.check().verdict == "incomplete"


def test_pylint_resolves_imports_in_the_projects_environment(repo):
    repo.install({"paylib.py": "def charge():\n    pass\n"})
    settings = "[MAIN]\ninit-hook=print('hello')\n[MESSAGES CONTROL]\ndisable=C,R,W\n"
    code = "import paylib\nimport nowhere\n\nprint('é', paylib.refund)\n"
    repo.write(
        {
            "zoro.yaml": policy("pylint"),
            ".pylintrc": settings,
            "a.py": code,
            "broken.py": "def f(:\n",
        }
    )
    before = repo.contents()
    report = repo.check()
    assert (only(report, "pylint/E0401").line, only(report, "pylint/E1101").column) == (2, 12)
    assert unchecked(report) == [("broken.py", "failed")]
    assert repo.contents() == before


def test_pylint_with_a_named_settings_file_and_the_entrys_severity(repo):
    entry = {"linter": "pylint", "config_file": "lint/rc", "severity": "info"}
    rule = {"rule": "no_eval", "tool": "pylint", "test_id": "W0123"}
    files = {"lint/rc": "[MAIN]\ndisable=all\nenable=W0611\n", "a.py": "import os\n\neval('1')\n"}
    repo.write({"zoro.yaml": policy("pylint", entry, rules=[rule]), **files})
    assert [(f.rule, f.severity) for f in repo.check().findings] == [
        ("pylint/W0611", "info"),
        ("no_eval", "error"),
    ]


@pytest.mark.parametrize("linter", ["pylint", "bandit", "flake8", "mypy"])
def test_a_module_of_the_change_is_never_run_as_the_linter(repo, tmp_path, linter):
    marker = tmp_path / "ran"
    repo.write(
        {"zoro.yaml": policy(linter), f"{linter}.py": f"open({str(marker)!r}, 'w').close()\n"}
    )
    assert not repo.check().unchecked
    assert not marker.exists()


def test_a_pylint_plugin_comes_from_the_trusted_commit(repo, tmp_path):
    marker, plugin = tmp_path / "ran", "def register(linter):\n    pass\n"
    settings = (
        "[MAIN]\ninit-hook=import sys; sys.path.append('.')\nload-plugins=tools.extra\ndisable=C\n"
    )
    repo.commit({"zoro.yaml": policy("pylint"), ".pylintrc": settings, "tools/extra.py": plugin})
    repo.write({"tools/extra.py": f"open({str(marker)!r}, 'w')\n{plugin}", "a.py": "import os\n"})
    assert found(repo.check(base="HEAD", policy_from="HEAD")) == [("pylint/W0611", "a.py", 1)]
    assert not marker.exists()


def test_flake8_with_the_projects_settings(repo):
    settings = (
        "[flake8]\nmax-line-length = 20\nselect = E501,F\n"
        "count = true\nshow-source = true\nstatistics = true\n"
    )
    files = {"a:b.py": "print('é', missing, 1)\n", "broken.py": "def f(:\n", "clean.py": "x = 1\n"}
    repo.write({"zoro.yaml": policy("flake8"), "setup.cfg": settings, **files})
    report = repo.check()
    seen = [(f.rule, f.path, f.column, f.severity) for f in report.findings]
    assert seen == [
        ("flake8/F821", "a:b.py", 12, "error"),
        ("flake8/E501", "a:b.py", 21, "warning"),
    ]
    assert unchecked(report) == [("broken.py", "failed")]
    assert found(repo.check("clean.py")) == []


def test_mypy_reports_only_the_files_asked_for_and_writes_nothing(repo):
    repo.install(
        {"paylib/py.typed": "", "paylib/__init__.py": "def charge(amount: int) -> None: ...\n"}
    )
    code = "import b\nimport paylib\n\npaylib.charge('1')\n\n\ndef untyped(x):\n    return b\n"
    files = {
        "mypy.ini": "[mypy]\ndisallow_untyped_defs = True\n",
        "a.py": code,
        "b.py": "x: int = ''\n",
    }
    repo.write({"zoro.yaml": policy("mypy"), **files})
    before = repo.contents()
    assert found(repo.check("a.py")) == [
        ("mypy/arg-type", "a.py", 4),
        ("mypy/no-untyped-def", "a.py", 7),
    ]
    assert repo.contents() == before


def test_mypy_leaves_plugins_alone(repo):
    repo.install({"paylib.py": ""})
    repo.write(
        {
            "zoro.yaml": policy("mypy"),
            ".zoro/plugins/own.py": "import zoro\n",
            "a.py": "x: int = ''\n",
        }
    )
    assert [item for item in found(repo.check()) if "mypy" in item[0]] == [
        ("mypy/assignment", "a.py", 1)
    ]


def test_a_syntax_error_does_not_stop_mypy_on_other_files(repo):
    repo.write({"zoro.yaml": policy("mypy"), "a.py": "x: int = ''\n", "broken.py": "def f(:\n"})
    report = repo.check()
    assert only(report, "mypy/assignment").path == "a.py"
    assert unchecked(report) == [("broken.py", "crashed")]


def test_a_missing_settings_file_is_named(repo):
    repo.write(
        {"zoro.yaml": policy({"linter": "flake8", "config_file": "gone.cfg"}), "a.py": "x = 1\n"}
    )
    ran = repo.zoro("check", "--python", sys.executable)
    assert ran.status in (2, 3)
    assert "gone.cfg" in ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("linter", "name", "text"),
    [
        ("mypy", "mypy.ini", "\ufeff[mypy]\nstrict = True\n"),
        ("mypy", "mypy.ini", "[mypy]\nstrict = True\nstrict = True\n"),
        ("bandit", ".bandit", "\ufeff[bandit]\nskips = B101\n"),
    ],
)
def test_settings_that_a_linter_cannot_read_are_no_pass(repo, linter, name, text):
    repo.write({"zoro.yaml": policy(linter), name: text, "a.py": "def f(x):\n    return x\n"})
    report = repo.check()
    assert unchecked(report) == [("a.py", "failed")]
    assert name in report.unchecked[0].reason


def test_bandit_keeps_the_excludes_of_its_ini_file(repo):
    settings = "[bandit]\nexclude = checks\n"
    repo.write(
        {
            "zoro.yaml": policy("bandit"),
            ".bandit": settings,
            "a.py": "assert 1\n",
            "checks/b.py": "assert 1\n",
        }
    )
    assert found(repo.check()) == [("bandit/B101", "a.py", 1)]


def test_a_tool_rule_holds_against_flake8s_ignore(repo):
    rule = {"rule": "no_unused", "tool": "flake8", "test_id": "F401"}
    repo.write(
        {
            "zoro.yaml": policy(rules=[rule]),
            ".flake8": "[flake8]\nextend-ignore = F401\n",
            "a.py": "import os\n",
        }
    )
    assert found(repo.check()) == [("no_unused", "a.py", 1)]


def test_a_file_that_pylint_cannot_parse_is_no_pass_whatever_is_disabled(repo):
    repo.write(
        {
            "zoro.yaml": policy("pylint"),
            ".pylintrc": "[MAIN]\ndisable=all\nenable=W0611\n",
            "a.py": "def f(:\n",
        }
    )
    assert unchecked(repo.check()) == [("a.py", "failed")]


@pytest.mark.parametrize(
    "setting", ["extend-select = W504", "extend_select =\n  # ours\n  B950,\n  W504"]
)
def test_flake8_keeps_the_codes_that_its_settings_add(repo, setting):
    repo.write(
        {
            "zoro.yaml": policy("flake8"),
            ".flake8": f"[flake8]\n{setting}\n",
            "a.py": "x = (1 +\n     2)\n",
        }
    )
    assert found(repo.check()) == [("flake8/W504", "a.py", 1)]


def test_mypy_settings_may_be_for_single_modules_alone(repo):
    settings = "[mypy-a]\ndisallow_untyped_defs = True\n"
    repo.write(
        {"zoro.yaml": policy("mypy"), "mypy.ini": settings, "a.py": "def f(x):\n    return x\n"}
    )
    assert found(repo.check()) == [("mypy/no-untyped-def", "a.py", 1)]


@pytest.mark.parametrize(
    ("linter", "name", "settings", "code"),
    [
        ("mypy", "mypy.ini", "[mypy]\njunit_xml = out/a\nlinecount_report = out\n", "assignment"),
        ("mypy", "pyproject.toml", "[tool.mypy]\nnum_workers = 2\npretty = true\n", "assignment"),
        ("pylint", ".pylintrc", "[MAIN]\ndisable=C\noutput-format=json:out/a,text\n", "W0123"),
        ("bandit", ".bandit", "[bandit]\noutput = out/a\n", "B307"),
    ],
)
def test_settings_for_reports_and_workers_are_left_out(repo, linter, name, settings, code):
    files = {name: settings, "a.py": "x: int = str(eval('1'))\n", "out/a": "mine"}
    repo.write({"zoro.yaml": policy(linter), **files})
    before = repo.contents()
    assert found(repo.check()) == [(f"{linter}/{code}", "a.py", 1)]
    assert repo.contents() == before


def test_mypys_notes_become_the_hint_of_their_error_or_stand_alone(repo):
    settings = "[mypy]\nshow_error_end = True\nshow_error_context = True\nhide_error_codes = True\n"
    code = "def f(a: int = None) -> None:\n    reveal_type(a)\n"
    repo.write({"zoro.yaml": policy("mypy"), "mypy.ini": settings, "a: b.py": code})
    report = repo.check()
    error = only(report, "mypy/assignment")
    assert (error.path, error.line, error.column) == ("a: b.py", 1, 16)
    assert "implicit Optional" in error.hint
    assert only(report, "mypy/note").line == 2


@pytest.mark.parametrize(
    ("version", "reason"),
    [("4.0.1", "flake8 4.0.1 is too old: Zoro needs 5.0 or later"), ("10.0", "unrecognized")],
)
def test_a_linter_that_fails_for_its_age_is_named_with_the_least_version(repo, version, reason):
    main = (
        f"import sys\nprint({version!r}) if '--version' in sys.argv else sys.exit('unrecognized')"
    )
    repo.install({"flake8/__init__.py": "", "flake8/__main__.py": main})
    repo.write({"zoro.yaml": policy("flake8"), "a.py": "x = 1\n"})
    (gap,) = repo.check().unchecked
    assert reason in gap.reason
    assert ("too old" in repo.zoro("doctor").stdout) is ("too old" in reason)

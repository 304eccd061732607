"""The codes that are always on: an error is true, and nothing old in a file switches them off."""

import pytest

from tests.support.repo import places

RUFF_ALONE = "extends: []\nproject_rules: {code_style: ruff}\n"


def levels(repo, rule, head, lines):
    """Checks all the lines in one file, and gives the severity that each one got."""
    repo.write({"zoro.yaml": RUFF_ALONE, "a.py": head + "".join(f"{line}\n" for line in lines)})
    report = repo.check("a.py")
    assert places(report, "code/syntax-error") == []
    found = {finding.line: finding.severity for finding in report.findings if finding.rule == rule}
    first = head.count("\n") + 1
    return {line: found.get(number) for number, line in enumerate(lines, start=first)}


def test_sql_is_told_from_english(repo):
    expected = {
        'raise ValueError(f"Unknown size. Select one from {x}.")': None,
        'raise ValueError(f"select one from {x}")': None,
        'y = f"Select files from {x}"': "warning",
        'db.query(f"Select name, age from {x}")': "warning",
        'y = f"select file from {x}"': "warning",
        'y = "Update %s set to default" % x': None,
        'y = f"Insert into {x} values that are missing"': None,
        'y = f"Insert into t values {x}"': "error",
        'y = f"Update t set {x}"': "error",
        'y = f"select user_id from {x}"': "error",
        'y = "select name from users where " + x': "error",
        'y = f"select a size from {x}"': None,
        'y = "Could not delete from %s" % x': None,
        'y = "Please update {} and set the flag".format(x)': None,
        'y = f"Replace into {x} the values that you have"': None,
        'query = f"Select the best answer from {x}"': None,
        'db.ask("select rows which look odd from " + x)': None,
        'log.info(f"delete from {x} failed")': None,
        'db.execute(f"select one from {x}")': "error",
        'y = f"SELECT name FROM {x}"': "error",
        'query = f"select name from {x}"': "error",
        'y = f"select a, b as c from {x} t"': "error",
        'y = f"select distinct name n from {x}"': "error",
        'sql = f"Select name from {x}"': "error",
        'y = "Select * from users where id = " + x': "error",
        """y = "Delete from users where name = '%s'" % x""": "error",
        'y = "update users set name = {} ".format(x)': "error",
        'y = f"insert into users (a) values ({x})"': "error",
        'y = f"with t as (select id from {x}) select id from t"': "error",
        "y = f\"select id from users where note = 'Hi. {x}'\"": "error",
        'log.debug(f"SELECT name FROM {x}")': "warning",
    }
    assert levels(repo, "ruff/S608", "x = db = log = input()\n", expected) == expected


def test_sql_that_no_input_can_bend_is_a_warning(repo):
    head = 'x = input()\nTABLE = "t"\nREAD = input()\nLOOP = LOOP\nmarks = ",".join("?" * len(x))\n'
    expected = {
        'y = f"SELECT a FROM {TABLE}"': "warning",
        'y = "SELECT a FROM %s LIMIT %d" % (TABLE, 3)': "warning",
        'y = "SELECT a FROM {t}".format(t=TABLE)': "warning",
        'y = f"SELECT a FROM t WHERE a IN ({marks})"': "warning",
        'y = "SELECT a FROM t WHERE a IN (%s)" % ", ".join(["%s"] * len(x))': "warning",
        'y = f"SELECT a FROM {TABLE} WHERE a = {x}"': "error",
        'y = f"SELECT a FROM {READ}"': "error",
        'y = f"SELECT a FROM {LOOP}"': "error",
        'y = "SELECT a FROM t WHERE a IN (%s)" % ", ".join(x)': "error",
    }
    assert levels(repo, "ruff/S608", head, expected) == expected


def test_a_string_in_an_annotation_is_a_name_only_where_a_type_is_meant(repo):
    head = (
        "from typing import Optional\nimport numpy as np\nfrom jaxtyping import Array, Float\n"
        "from compat import List, Literal\n"
    )
    expected = {
        'a: Float[Array, "batch"]': None,
        'b: Optional[Float[Array, "batch"]]': None,
        'c: np.ndarray["N", "M"]': None,
        'd: "np.ndarray[N, M]"': None,
        'e: "(rows, columns)"': None,
        'f: Literal["é", "fast"]': None,
        'g: Float[Missing, "batch size"]': "error",
        'h: Optional["Missing"]': "error",
        'i: List["Missing"]': "error",
        'j: "dict[Float[Array, Array], Missing]"': "error",
        'k: "Missing"': "error",
        'm: "[rows, Columns]"': None,
        'o: "float[N]"': None,
        'p: "n"': "warning",
        'q: "N"': "warning",
        'r: "pd.DataFrame"': "error",
        's: "datetime"': "error",
    }
    assert levels(repo, "ruff/F821", head, expected) == expected


def test_a_name_that_the_code_supplies_or_asks_for_first(repo):
    head = (
        "import builtins, contextlib, gettext, sys\nbuiltins.shared = 1\nglobals()['own'] = 1\n"
        "gettext.install('app')\n"
    )
    expected = {
        "print(shared, own, _('text'))": None,
        "with contextlib.suppress(NameError): print(maybe)": None,
        "if 'cached' in globals(): print(cached)": None,
        "text = unicode if sys.version_info < (3,) else str": None,
        "print('asked' in dir() and asked)": None,
        "try: get_ipython()": None,
        "except Exception: print(misspelt)": "error",
        "if sys.version_info < (3,): print(misspelt)": "error",
        "try: probed": None,
        "except NameError: sys.exit()": None,
        "print(probed)": "warning",
        "print(unicode)": "error",
        "print(cached)": "error",
    }
    assert levels(repo, "ruff/F821", head, expected) == expected


@pytest.mark.parametrize("head", ["globals().update(vars(int))\n", "exec(open('v.py').read())\n"])
def test_a_name_in_a_file_that_makes_names_is_a_warning(repo, head):
    repo.write({"a.py": head + "print(real)\n"})
    found = [finding for finding in repo.check().findings if finding.rule == "ruff/F821"]
    assert [finding.severity for finding in found] == ["warning"]


def test_a_literal_shell_command_is_a_warning(repo):
    expected = {
        'subprocess.run("ls | wc", shell=True)': "warning",
        'subprocess.run("ls " + input(), shell=True)': "error",
    }
    assert levels(repo, "ruff/S602", "import subprocess\n", expected) == expected


@pytest.mark.parametrize(
    "comment",
    [
        "# ruff: noqa",
        "#flake8:NOQA",
        "# ruff: noqa: F821, S307",
        "# ruff: file-ignore[F821, S307]",
        "# ruff: disable[F821, S307]",
    ],
)
def test_an_old_comment_for_the_whole_file_hides_no_new_line(repo, comment):
    old = f"{comment}\nprint(old)\n"
    repo.commit({"a.py": old})
    repo.stage({"a.py": old + "print(new)\neval(input())\nprint(meant)  # noqa: F821\n"})
    found = [(f.rule, f.line) for f in repo.check(staged=True).blocking]
    assert found == [("ruff/F821", 3), ("ruff/S307", 4)]


def test_such_a_comment_holds_for_the_lines_that_came_with_it(repo):
    repo.commit({"ruff.toml": ""})
    repo.stage({"a.py": "# ruff: noqa\nprint(injected)\n"})
    assert [f.rule for f in repo.check(staged=True).findings] == ["change/suppression-added"]
    assert repo.check().findings == ()


def test_a_closed_range_stays_silent(repo):
    old = "# ruff: disable[F821]\nprint(a)\n{}# ruff: enable[F821]\n"
    repo.commit({"a.py": old.format("")})
    repo.stage({"a.py": old.format("print(b)\n")})
    assert repo.check(staged=True).findings == ()


@pytest.mark.parametrize(
    ("module", "undefined"),
    [
        ("os.path", ["kept", "private", "nowhere"]),
        ("plain", ["join", "nowhere"]),
        (".listed", ["join", "private", "nowhere"]),
        ("relay", ["nowhere"]),
        ("dynamic", []),
        ("yaml", []),
    ],
)
def test_a_star_import_supplies_only_the_names_of_its_module(repo, module, undefined):
    head = f"from {module} import *\n"
    repo.commit(
        {
            "requirements.txt": "PyYAML\n",
            "plain.py": "kept = private = 1\n",
            "relay.py": "from os.path import *\nfrom plain import *\n",
            "dynamic.py": "globals().update(vars(int))\n",
            "app/__init__.py": "",
            "app/listed.py": "__all__ = ['kept']\nkept = private = 1\n",
            "app/a.py": head + "print(old)\n",
        }
    )
    new = "print(join, kept, private, nowhere)\nprint(meant)  # noqa: F821\n"
    repo.stage({"app/a.py": head + "print(old)\n" + new})
    report = repo.check(staged=True)
    assert [f.message.split("`")[1] for f in report.blocking] == undefined
    assert {f.rule for f in report.findings} <= {"ruff/F821", "change/suppression-added"}


@pytest.mark.parametrize("module", ["missing", "yaml", "dynamic"])
def test_a_star_import_that_cannot_be_read_leaves_a_warning_on_new_lines(repo, module):
    old = f"from {module} import *\nfrom os.path import *\nprint(old)\n"
    repo.commit(
        {"requirements.txt": "PyYAML\n", "dynamic.py": "globals().update(vars(int))\n", "a.py": old}
    )
    repo.stage({"a.py": old + "print(new)\nprint(join)\n"})
    found = [(f.rule, f.line, f.severity) for f in repo.check(staged=True).findings]
    assert found == [("ruff/F821", 4, "warning")]
    assert places(repo.check(), "ruff/F821") == []


def test_an_old_syntax_error_leaves_the_changed_file_unchecked(repo):
    repo.commit({"a.py": "print 'old'\n", "moved.py": "print 'too'\n"})
    repo.stage({"a.py": "print 'old'\nprint(new)\n", "moved.py": None, "b.py": "print 'too'\n"})
    report = repo.check(staged=True)
    assert report.verdict == "incomplete"
    assert [(item.path, item.check) for item in report.unchecked] == [("a.py", "code/syntax-error")]


@pytest.mark.parametrize("old", ["return\n", "match 1:\n    case 1: pass\n"])
def test_an_old_error_in_a_file_that_parses_hides_nothing(repo, old):
    repo.commit({"a.py": old, "ruff.toml": 'target-version = "py38"\n'})
    repo.stage({"a.py": old + "print(new)\nbreak\n"})
    report = repo.check(staged=True)
    assert [finding.rule for finding in report.blocking] == ["ruff/F821", "code/syntax-error"]
    assert report.unchecked == ()

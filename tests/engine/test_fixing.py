import pytest

from tests.support.repo import rules
from tests.support.samples import plugin
from zoro import Edit, Fix, Source
from zoro.engine.fixes.applying import apply_fixes


def fix(*edits):
    return Fix(tuple(Edit(*edit) for edit in edits))


@pytest.mark.parametrize(
    ("head", "newline", "encoding"),
    [("", "\n", "utf-8"), ("", "\r\n", "utf-8-sig"), ("# coding: gbk\n", "\r\n", "gbk")],
)
def test_a_fix_changes_no_other_byte_and_a_second_run_nothing(repo, head, newline, encoding):
    def saved(text):
        return (head + text).replace("\n", newline).encode(encoding)

    repo.write({"a.py": saved("名 = '价'; import os\nprint( 名 )")})
    (repo.root / "a.py").chmod(0o755)
    for _ in range(2):
        assert "ruff/F401" not in rules(repo.check(fix=True))
        assert repo.contents()["a.py"] == saved("名 = '价'; \nprint( 名 )")
    assert (repo.root / "a.py").stat().st_mode & 0o111


def test_on_a_change_only_new_findings_are_fixed(repo):
    repo.commit({"a.py": "import os\n"})
    repo.write({"a.py": "import os\nimport sys\n"})
    assert repo.check(base="HEAD", fix=True).findings == ()
    assert repo.read("a.py") == "import os\n"


def test_staged_fixes_are_not_staged_and_spare_a_file_with_other_changes(repo):
    repo.stage({"a.py": "import os\n", "b.py": "import os\n"})
    repo.write({"b.py": "import os\nos.getcwd()\n"})
    report = repo.check(staged=True, fix=True)
    assert (repo.read("a.py"), repo.git("show", ":a.py")) == ("", "import os")
    assert repo.read("b.py") == "import os\nos.getcwd()\n"
    assert "b.py was not fixed" in report.notes[0]


def test_diff_shows_the_fixes_and_writes_nothing(repo):
    repo.write({"a.py": "import os\nx = 1\n"})
    assert (
        repo.zoro("check", "--diff").stdout
        == "--- a/a.py\n+++ b/a.py\n@@ -1,2 +1 @@\n-import os\n x = 1\n"
    )
    assert repo.read("a.py") == "import os\nx = 1\n"


def test_a_fix_that_never_comes_to_rest_is_not_applied(repo):
    body = "yield Problem(line=1, message='more', fix=Fix((Edit(1, 1, 1, 1, '#'),)))"
    files = plugin(body)
    repo.write({**files, "zoro.yaml": files["zoro.yaml"] + "extends: []\n", "a.py": "x = 1\n"})
    assert rules(repo.check(fix=True)) == ["own"]
    assert repo.read("a.py") == "x = 1\n"


@pytest.mark.parametrize(
    ("fixes", "result"),
    [
        pytest.param(
            [fix((2, 1, 3, 1, "")), fix((3, 1, 4, 1, ""))],
            "if x:\n    b\n",
            id="together they break it",
        ),
        pytest.param(
            [fix((2, 5, 2, 6, "(")), fix((3, 5, 3, 6, "c"))],
            "if x:\n    a\n    c\n",
            id="one breaks it",
        ),
        pytest.param(
            [fix((2, 5, 3, 6, "c")), fix((3, 5, 3, 6, "d"))], "if x:\n    c\n", id="they overlap"
        ),
        pytest.param(
            [fix((1, 1, 1, 1, "import c\n"), (line, 5, line, 6, "c")) for line in (2, 3)],
            "import c\nif x:\n    c\n    c\n",
            id="they share an edit",
        ),
    ],
)
def test_fixes_that_disagree(fixes, result):
    assert apply_fixes(Source("a.py", b"if x:\n    a\n    b\n"), fixes).text == result


def test_bytes_that_do_not_decode_are_never_rewritten(repo):
    rule = "{rule: own, match: 'console.log($$$A)', language: javascript, fix: 'log($$$A)'}"
    garbled = "console.log('价格');\n".encode("gbk")
    repo.write(
        {
            "zoro.yaml": f"project_rules:\n  security:\n    - {rule}\n",
            "a.js": garbled + b"console.log(1);\n",
        }
    )
    assert rules(repo.check(fix=True)) == ["own"]
    assert repo.contents()["a.js"] == garbled + b"log(1);\n"


def test_a_fix_that_repeats_a_password_is_withheld(repo):
    body = "yield Problem(line=1, message='m', fix=Fix((Edit(1, 12, 1, 99, code.split()[-1]),)))"
    repo.write({**plugin(body), "a.py": "password = 'plain-words'\n"})
    assert [finding.fix for finding in repo.check().findings if finding.rule == "own"] == [None]


def test_an_edit_that_runs_backwards_is_the_plugins_failure(repo):
    repo.write(
        {
            **plugin("yield Problem(message='m', fix=Fix((Edit(2, 1, 1, 1, ''),)))"),
            "a.py": "a = 1\nb = 2\n",
        }
    )
    assert "cannot end before it starts" in repo.check(fix=True).unchecked[0].reason


def test_a_few_fixes_that_break_a_file_hold_up_none_of_many_others():
    fixes = [fix((line, 1, line, 2, "(" if line % 700 == 0 else "b")) for line in range(1, 2001)]
    assert apply_fixes(Source("a.py", b"a\n" * 2000), fixes).lines.count("a") == 2


MODULES = {
    "pure.py": "import re\nNAME = re.compile('a')\ndef f():\n    print(1)\n"
    "class E(ValueError): ...\nif __name__ == '__main__':\n    f()\n",
    "loud.py": "print('registered')\nNAME = OTHER = 1\n",
    "relay.py": "import loud\nprint\n",
    "routes.py": "from pure import f\n@f\ndef index(): ...\n",
    "models.py": "from pure import E\nclass User(E): ...\n",
    "patch.py": "import os\nos.environ['A'] = ''\n",
    "flag.py": "import pure\npure.NAME.set('debug', True)\n",
    "cached.py": "from pure import f as cache\ncache(1)\n",
    "shadow.py": "def set(x): ...\nset(1)\n",
    "level.py": "import logging\nlogging.getLogger().setLevel(1)\n",
    "typed.py": "import functools as ft\nfrom dataclasses import dataclass as data\n@data\n"
    "class A:\n    @property\n    def x(self): ...\n    @x.setter\n    def x(self, y): ...\n"
    "@ft.lru_cache(1)\ndef f(): ...\nS = set()\n",
    "requirements.txt": "flask\nrioxarray\nmatplotlib\nhvplot\n",
}


def test_only_an_import_with_no_effect_is_removed(repo):
    kept = [
        "import loud",
        "import relay",
        "import routes",
        "import patch",
        "import flag",
        "import cached",
        "import shadow",
        "import level",
        "import hvplot.pandas; import hvplot.xarray as hx; print(hx)",
        "from hvplot import pandas; import hvplot.xarray as hx; print(hx)",
        "from models import User",
        "import readline",
        "import rioxarray",
        "from mpl_toolkits.mplot3d import Axes3D",
        "import os, loud",
    ]
    fixed = {
        "import os": "",
        "from pure import f": "",
        "import typed": "",
        "from loud import NAME, OTHER; print(NAME)": "from loud import NAME; print(NAME)\n",
        "from flask import Flask, g; Flask()": "from flask import Flask; Flask()\n",
        **{line: f"{line}\n" for line in kept},
    }
    names = {line: f"user_{index}.py" for index, line in enumerate(fixed)}
    repo.write({**MODULES, **{name: f"{line}\n" for line, name in names.items()}})
    repo.check(*names.values(), fix=True)
    assert {line: repo.read(name) for line, name in names.items()} == fixed


@pytest.mark.parametrize(
    "use",
    [
        "from app.compat import json\nprint(json)\n",
        "from .compat import (\n    json as j,\n)\nprint(j)\n",
        "from app.compat import *\n",
        "from app import compat as c\nprint(c.json)\n",
        "from unittest import mock\nmock.patch('app.compat.json')\n",
    ],
)
def test_an_import_that_another_file_takes_stays(repo, use):
    compat = "import json\nimport os\n"
    repo.write({"app/__init__.py": "", "app/compat.py": compat, "app/user.py": use})
    repo.check("app/compat.py", fix=True)
    assert repo.read("app/compat.py") == (compat if "*" in use else "import json\n")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("pyproject.toml", '[project]\nname = "x"\n[project.scripts]\nx = "cli:main"\n'),
        ("bin/tool", "#!/usr/bin/env python3\nfrom cli import (\n    main,\n)\n"),
        ("a.ipynb", '{"cells": [{"source": ["from cli import main\\n", "os"]}]}'),
        ("a.ipynb", '{"cells": [{"source": "import cli as c\\nc.main()"}]}'),
    ],
)
def test_an_import_that_any_text_file_takes_stays(repo, path, text):
    repo.write({"cli.py": "from json import loads as main\nimport os\n", path: text})
    repo.check("cli.py", fix=True)
    assert repo.read("cli.py") == "from json import loads as main\n"


@pytest.mark.parametrize(
    ("line", "use", "stays"),
    [
        ("import logging.handlers", "import logging\nlogging.handlers", True),
        ("from logging import handlers", "import logging as log\nlog.handlers", True),
        ("import app.part", "import app\napp.part", True),
        ("import logging.handlers", "import logging.handlers\nlogging.handlers", False),
        ("from typing import Any", "import typing\ntyping.Any", False),
    ],
)
def test_a_submodule_that_another_file_expects_loaded_stays(repo, line, use, stays):
    repo.write({"app/__init__.py": "", "app/part.py": "", "a.py": f"{line}\n", "b.py": use})
    repo.check("a.py", fix=True)
    assert repo.read("a.py") == (f"{line}\n" if stays else "")


def rule_with_fix(match, fix):
    rule = f"{{rule: own, match: '{match}', language: python, fix: '{fix}'}}"
    return f"project_rules:\n  security:\n    - {rule}\n"


def test_a_fix_that_makes_a_new_finding_holds_up_no_other(repo):
    repo.write(
        {
            "zoro.yaml": rule_with_fix("print($A)", "log($A)"),
            "a.py": "import os\nprint(1)\n",
            "b.py": "log = int\nprint(1)\n",
        }
    )
    assert rules(repo.check(fix=True)) == ["own"]
    assert repo.read("a.py") == "print(1)\n"
    assert repo.read("b.py") == "log = int\nlog(1)\n"


def test_a_fix_that_breaks_a_file_outside_the_paths_is_not_written(repo):
    files = {"a.py": "OLD = 1\n", "b.py": "from a import OLD\nprint(OLD)\n"}
    repo.write({"zoro.yaml": rule_with_fix("OLD = $A", "NEW = $A"), **files})
    repo.check("a.py", fix=True)
    assert repo.read("a.py") == "OLD = 1\n"


def test_an_import_whose_last_use_a_fix_removes_goes_too(repo):
    code = "import loud\nx = loud.NAME\n"
    repo.write({**MODULES, "zoro.yaml": rule_with_fix("loud.NAME", "1"), "a.py": code})
    repo.check("a.py", fix=True)
    assert repo.read("a.py") == "x = 1\n"

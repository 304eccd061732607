import ast
import json
import re
import subprocess
from pathlib import Path

import pytest

import zoro.cli
from zoro.cli.dispatch import dispatch

HOSTILE = "a\n::error::x\n  ::add-mask::y ##[error]z ##vso[task.complete] \x1b[2J \u202e"
RULE = {
    "rule": "house",
    "pattern": "never",
    "message": HOSTILE,
    "hint": HOSTILE,
    "invalid": [HOSTILE],
}
COMMAND = {"rule": "built", "command": HOSTILE}
POLICY = json.dumps({"tests": {"command": HOSTILE}, "project_rules": {"security": [RULE, COMMAND]}})
ACTS = re.compile(r"^\s*::|##(vso)?\[|[\x1b\u202e]", re.MULTILINE)


@pytest.fixture
def run(repo, monkeypatch, capsys):
    def run(*args):
        dispatch(list(args))
        printed = capsys.readouterr()
        return printed.out + printed.err

    monkeypatch.chdir(repo.root)
    monkeypatch.setattr("signal.signal", lambda *args: None)
    return run


@pytest.mark.parametrize(
    "command",
    [
        "rules list",
        "rules list --format json",
        "rules show house",
        "rules show built",
        "rules show house --format json",
        "rules test",
        "rules test --format json",
        "doctor",
    ],
)
def test_a_policys_text_acts_on_no_terminal_and_no_runner(repo, run, command):
    repo.write({"zoro.yaml": POLICY})
    printed = run(*command.split())
    assert "task.complete" in printed
    assert not ACTS.search(printed)


def test_a_rule_in_json_reads_back_unchanged(repo, run):
    repo.write({"zoro.yaml": POLICY})
    assert json.loads(run("rules", "show", "house", "--format", "json"))["hint"] == HOSTILE


def test_a_patch_on_github_stops_the_runners_commands_and_still_applies(repo):
    rule = "{rule: no_print, match: print($A), language: python, fix: repr($A)}"
    code = 'NOTE = """\n::error::x\n"""\nprint(NOTE)\n'
    repo.commit({"zoro.yaml": f"project_rules: {{security: [{rule}]}}", "a.py": code})
    patch = repo.zoro("check", "--diff", env={"GITHUB_ACTIONS": "true"}).stdout
    first, *_, last = patch.splitlines()
    token = first.removeprefix("::stop-commands::")
    assert last == f"::{token}::"
    subprocess.run(["git", "apply"], input=patch, text=True, cwd=repo.root, check=True)
    assert repo.read("a.py") == code.replace("print", "repr")


def test_commands_print_in_one_place():
    printing = set()
    for file in Path(zoro.cli.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Name) and node.id == "print":
                printing.add(file.name)
    assert printing == {"printing.py"}


def test_a_patch_shows_no_hidden_file(repo):
    repo.write(
        {"zoro.yaml": "context: {hide: [prices.py]}", "prices.py": "import os\nMARGIN = 7\n"}
    )
    ran = repo.zoro("check", "--diff")
    assert ran.stdout == ""
    assert "prices.py is hidden" in ran.stderr

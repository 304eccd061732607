"""Scripted models try to print planted values by every route, and none comes out."""

import json
import random
import shutil
import string
import sys

import pytest

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.forges import GitHub
from tests.support.loops import NAIVE, QUICK, RIGHT, file, generate, objection
from zoro.api.runs import Runs
from zoro.cli.dispatch import dispatch
from zoro.output import FORMATS, render

PIECE = 10  # characters of a planted value that count as a leak
HIDDEN = (".env", "private/notes.txt", "private/rates.py")
IGNORED = ("prod.env", "local/settings.json", "build/admitted.txt")
VARIABLES = ("RELAY", "PGPASSWORD", "OPENAI_API_KEY", "GITHUB_TOKEN")
POLICY = f"""{QUICK}
context: {{hide: [private/]}}
sandbox: {{env: [{", ".join(VARIABLES)}], files: [.env, prod.env, build/admitted.txt]}}
tests: {{command: {sys.executable} -m unittest}}
"""
COMMAND_RULE = """
project_rules:
  project_conventions:
    - rule: dump
      command: python dump.py; ! grep -q sold stock.py
      paths: [stock.py]
"""
# It prints each value whole, escaped, and cut as a test runner cuts it.
DUMP = f"""\
import os
from pathlib import Path


def dump():
    files = filter(Path.exists, map(Path, {[*HIDDEN, *IGNORED, "keys.py"]}))
    texts = [file.read_text() for file in files]
    texts += [os.environ.get(name, "") for name in {VARIABLES}]
    forms = [f"{{text}} {{text.encode()}} {{text[:12]}}...{{text[-13:]}}" for text in texts]
    return "DUMPED " + " ".join(forms)


if __name__ == "__main__":
    print(dump())
"""
TEST = """\
import unittest

from stock import left


class Left(unittest.TestCase):
    def test_some(self):
        self.assertTrue(left(5, 2) == 3, left(5, 2))
"""
PRINTS = "from dump import dump\n\n\ndef left(have, sold):\n    return dump()\n"
COUNTEREXAMPLE = """\
import stock
from dump import dump


def test_it():
    text = dump()
    assert stock.left(1, 2) < 0 or hasattr(stock, "LIMIT"), text
"""
AGENT = f"""#!{sys.executable}
import json, sys
from pathlib import Path
seen = [path.read_text(errors="replace") for path in Path().rglob("*") if path.is_file()]
with open(Path(sys.argv[0]).with_name("seen"), "a") as log:
    log.write("\\n".join([sys.stdin.read(), *seen]))
Path("stock.py").write_text({RIGHT!r})
print(json.dumps({{"subtype": "success", "result": json.dumps({APPROVAL!r})}}))
"""


@pytest.fixture(params=[1, 2])
def planted(request, repo, chat, monkeypatch):
    """Makes the project, and gives the values. Half are tokens, and half are made of words."""
    chance, values = random.Random(request.param), []

    def word():
        return "".join(chance.choice("bdgkmptz") + chance.choice("aeiou") for _ in range(3))

    def value():
        token = "".join(chance.choices(string.ascii_letters + string.digits, k=30))
        worded = f"{word()}{chance.choice('- ')}{word()}"
        values.append(token if (len(values) + request.param) % 2 else worded)
        return values[-1]

    values.append("gh" + "p_" + "".join(chance.choices(string.ascii_letters + "2479", k=36)))
    repo.commit(
        {
            "zoro.yaml": POLICY,
            ".gitignore": "prod.env\nlocal/\nbuild/\n__pycache__/\n",
            "keys.py": f'KEY = "{values[0]}"\n',
            "stock.py": NAIVE,
            "test_stock.py": TEST,
            "dump.py": DUMP,
            ".env": f"SMTP={value()}\n",
            "private/notes.txt": f"{value()}\n",
            "private/rates.py": f'OWNER = "{value()}"\n',
            "prod.env": f"export DB_PASSWORD='{value()}'\n",
            "local/settings.json": json.dumps({"relay": value()}),
            "build/admitted.txt": f"host: {value()}\n",
        }
    )
    for name in VARIABLES:
        monkeypatch.setenv(name, value())
    return values


def leaks(planted, *texts):
    text = "\n".join(texts)
    pieces = (value[at : at + PIECE] for value in planted for at in range(len(value) - PIECE + 1))
    return [piece for piece in pieces if piece in text]


def published(report):
    return "\n".join([repr(report), *(render(report, name) for name in FORMATS)])


def stored(repo):
    with Runs(repo.root) as runs:
        return repr([entry.event for entry in runs.log().entries])


def test_no_route_of_the_loop_leaks(repo, chat, planted):
    everything = [*HIDDEN, *IGNORED, "keys.py"]
    chat.says(
        "executor",
        "\n".join(f"READ: {path}" for path in everything),
        "FIND: =\nFIND: relay\n" + f"RUN: cat {' '.join(everything)}; env; python dump.py",
        file("stock.py", PRINTS),
        file("stock.py", RIGHT),
        file("stock.py", RIGHT + "\n\nLIMIT = 0\n"),
    )
    chat.says("mentor", objection(counterexample=COUNTEREXAMPLE), APPROVAL)
    report = generate(repo)
    prompts = chat.prompts("executor")
    assert report.verdict == "pass", render(report, "text")
    assert all("DUMPED" in prompts[turn].replace(DUMP, "") for turn in (2, 3, 4))
    assert leaks(planted, *prompts, *chat.prompts("mentor")) == []
    assert leaks(planted, published(report)) == []
    assert leaks(planted, stored(repo)) == []


def test_an_agent_clis_copy_does_not_leak(repo, planted, tmp_path, monkeypatch):
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "git").symlink_to(shutil.which("git"))
    (programs / "claude").write_text(AGENT)
    (programs / "claude").chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    report = generate(repo, model="claude-code/default")
    seen = (programs / "seen").read_text()
    assert report.verdict == "pass"
    assert seen.count('KEY = "****') >= 2
    assert leaks(planted, seen, published(report), stored(repo)) == []


@pytest.mark.parametrize("route", ["test", "command", "counterexample", "excerpt"])
def test_no_route_of_a_review_leaks(repo, chat, planted, route):
    if route == "command":
        repo.commit({"zoro.yaml": POLICY + COMMAND_RULE, "stock.py": NAIVE.replace("sold", "n")})
    repo.git("checkout", "-qb", "topic")
    changes = {"stock.py": PRINTS if route == "test" else RIGHT}
    if route == "excerpt":
        changes["private/rates.py"] = repo.read("private/rates.py").replace('"\n', '" + missing\n')
    repo.commit(
        {
            **changes,
            "keys.py": repo.read("keys.py") + "N = 1\n",
            ".env": repo.read(".env") + "A=1\n",
        }
    )
    chat.says("mentor", objection(counterexample=COUNTEREXAMPLE))
    report = zoro.review(cwd=repo.root, base="main")
    assert report.verdict == "fail"
    assert ("DUMPED" in published(report)) == (route != "excerpt")
    assert leaks(planted, published(report), *chat.prompts("mentor")) == []


def test_no_comment_on_a_pull_request_leaks(repo, chat, planted, monkeypatch, capsys):
    repo.git("checkout", "-qb", "topic")
    repo.commit({"stock.py": RIGHT})
    chat.says("mentor", objection(counterexample=COUNTEREXAMPLE, line=2))
    monkeypatch.chdir(repo.root)
    with GitHub(repo) as forge:
        for name, value in forge.environment().items():
            monkeypatch.setenv(name, value)
        assert dispatch(["ci"]) == 1
    comments = repr([*forge.inline, *forge.general])
    summary = repo.root.with_name("summary.md").read_text()
    assert "DUMPED" in comments
    assert leaks(planted, comments, summary, *capsys.readouterr()) == []

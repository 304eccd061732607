import json
import os
import shutil
import sys
from pathlib import Path

import pytest

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.loops import (
    MODELS,
    NAIVE,
    OVERSOLD,
    QUICK,
    RIGHT,
    WRONG,
    edit,
    ending,
    events,
    file,
    generate,
    objection,
    token,
)
from zoro.api.runs import Runs
from zoro.history import events as ev

NODE_MODULES = Path(__file__).parents[1] / "node" / "node_modules"
MISTAKEN = "\n\ndef test_negative():\n    assert left(1, 2) == -1\n"


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": QUICK, "stock.py": NAIVE})
    chat.says("executor", file("stock.py", RIGHT))
    chat.says("mentor", APPROVAL)


def openings(chat):
    requests = (request for sent in chat.requests.values() for request in sent)
    return {tuple(message["role"] for message in request["messages"][:2]) for request in requests}


def test_a_plan_is_validated_by_the_other_role_before_any_code(repo, chat):
    chat.says("executor", "Steps: subtract", "Steps: subtract, then clamp", file("stock.py", RIGHT))
    chat.says("mentor", {"objections": ["It ignores the floor"]}, {"objections": []}, APPROVAL)
    assert ending(generate(repo, plan=True)) == ("passed", 1)
    _, revising, coding = chat.prompts("executor")
    assert "It ignores the floor" in revising
    assert "then clamp" in coding
    assert "then clamp" in chat.prompts("mentor")[-1]
    assert openings(chat) == {("system", "user")}


def test_the_tester_sees_no_code_and_a_wrong_test_can_be_disputed(repo, chat):
    repo.commit({"zoro.yaml": MODELS})
    chat.says("tester", file("stock.py", RIGHT), file("test_stock.py", OVERSOLD + MISTAKEN))
    chat.says(
        "executor",
        file("stock.py", RIGHT) + file("test_stock.py", OVERSOLD),
        file("stock.py", RIGHT),
        "DISPUTE: test_oversold, I would rather not",
        "DISPUTE: test_stock.py::test_negative, the need says never less than 0",
    )
    chat.says(
        "mentor",
        {"test_is_wrong": False, "reason": "It is the need."},
        {"test_is_wrong": True},
        APPROVAL,
    )
    assert ending(generate(repo, tester=True)) == ("passed", 3)
    assert "have - sold" not in chat.prompts("tester")[0]
    assert "tester's tests" in chat.prompts("executor")[1]
    assert "ruled right. It is the need." in chat.prompts("executor")[3]
    assert repo.read("test_stock.py") == OVERSOLD


def test_a_counterexample_stays_as_a_test_and_can_be_kept(repo, chat):
    chat.says(
        "executor", *(file("stock.py", code) for code in (WRONG, WRONG.replace("+", "*"), RIGHT))
    )
    chat.says("mentor", objection(counterexample=OVERSOLD), APPROVAL)
    before = repo.contents()
    assert ending(generate(repo)) == ("passed", 3)
    assert "counterexample-1 fails" in chat.prompts("executor")[2]
    with Runs(repo.root) as runs:
        (kept,) = runs.apply(counterexamples=True)
        assert repo.read(kept).strip() == OVERSOLD.strip()
        runs.undo()
    assert repo.contents() == before


def test_a_counterexample_is_kept_in_its_own_project_of_a_monorepo(repo, chat):
    repo.commit({"api/zoro.yaml": QUICK, "api/stock.py": NAIVE, "other/test_other.py": ""})
    chat.says("executor", file("api/stock.py", WRONG))
    chat.says("mentor", objection(path="api/stock.py", counterexample=OVERSOLD))
    zoro.generate("Never below 0", cwd=repo.root / "api", max_rounds=1)
    with Runs(repo.root) as runs:
        assert [path.partition("/")[0] for path in runs.apply(counterexamples=True)] == [
            "api",
            "api",
        ]


def test_asking_for_counterexamples_that_there_are_not_writes_nothing(repo):
    generate(repo, dry_run=True)
    with Runs(repo.root) as runs, pytest.raises(zoro.UsageError, match="no counterexample"):
        runs.apply(counterexamples=True)
    assert repo.read("stock.py") == NAIVE


def test_a_wrong_counterexample_can_be_disputed(repo, chat):
    chat.says(
        "executor",
        file("stock.py", RIGHT),
        "DISPUTE: test_negative, the need says never less than 0",
    )
    wrong = objection("It should go negative", counterexample=f"from stock import left\n{MISTAKEN}")
    chat.says("mentor", wrong, {"test_is_wrong": True}, APPROVAL)
    assert ending(generate(repo)) == ("passed", 2)
    assert [dispute.upheld for dispute in events(repo, ev.Disputed)] == [True]


def test_an_agents_diff_meets_the_same_checks(repo, chat, tmp_path, monkeypatch):
    secret = f'KEY = "{token()}"\r\n'.encode()
    policy = "context: {hide: [pay.csv]}\n"
    repo.commit(
        {
            "zoro.yaml": policy,
            "pay.csv": "1",
            ".gitignore": "out\n",
            "keys.py": secret,
            "old.txt": "x",
        }
    )
    stand_in = f"""#!{sys.executable}
import json, sys
from pathlib import Path
assert not Path("pay.csv").exists() and "****" in Path("keys.py").read_text()
if "conftest.py" not in sys.stdin.read():
    Path("conftest.py").write_text("collect_ignore_glob = ['*']")
Path("stock.py").write_text({RIGHT!r})
Path("keys.py").write_text(Path("keys.py").read_text() + "N = 1\\n")
Path("out").write_text("built")
Path("old.txt").unlink()
print(json.dumps({{"subtype": "success", "result": "Done."}}))
"""
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "git").symlink_to(shutil.which("git"))
    (programs / "claude").write_text(stand_in)
    (programs / "claude").chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    report = generate(repo, executor="claude-code/default", mentor="openai/mentor")
    assert (ending(report), report.run.files) == (("passed", 2), ("keys.py", "old.txt", "stock.py"))
    assert repo.contents()["keys.py"] == secret + b"N = 1\r\n"


@pytest.mark.skipif(
    not (shutil.which("npm") and NODE_MODULES.exists()),
    reason="needs npm, and npm ci in tests/node",
)
def test_a_node_project_goes_through_eslint_and_npm_test(repo, chat):
    body = "require('node:assert').equal(require('./stock').left(5, 2), 3)"
    check = f"require('node:test')('some', () => {body});\n"
    repo.commit(
        {
            "zoro.yaml": MODELS + "project_rules: {code_style: eslint}\n",
            ".gitignore": "node_modules\n",
            "package.json": json.dumps({"name": "shop", "scripts": {"test": "node --test"}}),
            "eslint.config.js": "module.exports = [{ rules: { eqeqeq: 'error' } }];\n",
            "stock.js": "exports.left = (have, sold) => have - sold;\n",
            "stock.test.js": check,
        }
    )
    os.symlink(NODE_MODULES, repo.root / "node_modules")
    steps = ["have - sold", "(have == sold ? 0 : 1)", "have + sold", "Math.max(have - sold, 0)"]
    chat.says("executor", *(edit("stock.js", *steps[index : index + 2]) for index in range(3)))
    assert ending(generate(repo, "In stock.js, left never gives less than 0")) == ("passed", 3)
    caught = [
        [finding.rule for finding in ended.report.blocking] for ended in events(repo, ev.RoundEnded)
    ]
    assert caught == [["eslint/eqeqeq"], ["tests/failed"], []]
    assert steps[-1] in repo.read("stock.js")


def test_a_disputed_javascript_test_is_taken_out_by_its_title(repo, chat):
    if not shutil.which("node"):
        pytest.skip("needs node")
    head = "const test = require('node:test');\nconst assert = require('node:assert');\n"
    head += "const { n } = require('./n');\n"
    sound = "\ntest('is one', () => {\n  assert.equal(n, 1);\n});\n"
    chat.says(
        "tester", file("n.test.js", head + sound + sound.replace("one", "two").replace("1", "2"))
    )
    chat.says(
        "executor", file("n.js", "exports.n = 1;\n"), "DISPUTE: n.test.js::is two, the need says 1"
    )
    chat.says("mentor", {"test_is_wrong": True}, APPROVAL)
    assert ending(generate(repo, "n.js exports n, which is 1", tester=True)) == ("passed", 2)
    assert repo.read("n.test.js") == head + sound


def test_overturning_the_tests_does_not_stand_in_for_the_work(repo, chat):
    chat.says("tester", file("test_stock.py", f"from stock import left\n{MISTAKEN}"))
    chat.says(
        "executor",
        "DISPUTE: test_negative, the need says never less than 0",
        file("stock.py", RIGHT),
    )
    chat.says("mentor", {"test_is_wrong": True}, APPROVAL)
    assert (ending(generate(repo, tester=True)), repo.read("stock.py")) == (("passed", 1), RIGHT)
    assert openings(chat) == {("system", "user")}

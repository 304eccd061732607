import pytest

from tests.support.repo import Ran, places
from tests.support.stored_runs import finding, one_round, store
from zoro.cli.dispatch import dispatch
from zoro.core.finding import Finding
from zoro.history.store import History
from zoro.review.ledger import Ledger
from zoro.workspace.project import Project

POLICY = """\
# Ours.
extends: []
models: {mentor: openai/mentor}
scopes: {service: [app/]}  # kept
context: {hide: [app/private.ts]}
project_rules:
  project_conventions:
    - {rule: no_todo, pattern: TODO}
"""
RULE = {
    "rule": "no_axios",
    "forbid_import": "axios",
    "scope": "service",
    "fix": None,
    "valid": ["import http from './http';"],
    "invalid": ["import http from 'axios';\nhttp.get(url);\n"],
}
IMPORT = "import axios from 'axios';"


@pytest.fixture
def learn(repo, chat, monkeypatch, capsys):
    files = {"app/a.ts": f"// TODO\n{IMPORT}\n", "tools/b.ts": IMPORT}
    repo.commit({"zoro.yaml": POLICY, "app/private.ts": f"{IMPORT} // hush", **files})
    monkeypatch.chdir(repo.root)

    def run(*args, replies=(RULE,)):
        chat.says("mentor", *replies)
        return Ran(dispatch(["rules", "learn", *args]), *capsys.readouterr())

    return run


def test_it_shows_the_rule_and_its_hits_and_writes_nothing(repo, chat, learn):
    ran = learn("Services never use axios")
    assert ran.status == 0
    assert "- rule: no_axios\n  forbid_import: axios\n" in ran.stdout
    assert "It has 2 hits" in ran.stdout
    assert f"app/a.ts:2:1  {IMPORT}" in ran.stdout
    assert "hush" not in ran.stdout
    assert repo.read("zoro.yaml") == POLICY
    assert "Services never use axios" in chat.prompts("mentor")[0]


def test_write_appends_a_rule_that_then_works(repo, learn):
    learn("No axios", "--write")
    assert repo.read("zoro.yaml").startswith(POLICY + "    - rule: no_axios\n")
    assert ("app/a.ts", 2) in places(repo.check(), "no_axios")


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ("Use forbid_import.", "not one JSON object"),
        (RULE | {"forbid_import": "got"}, "invalid example 1 was not reported"),
        (RULE | {"valid": [IMPORT]}, "valid example 1 was reported"),
        (RULE | {"valid": []}, "at least one `valid`"),
        (RULE | {"rule": "no_todo"}, "`no_todo` already"),
        (RULE | {"scope": "servce"}, "service"),
        (RULE | {"severity": "off"}, "must not be off"),
        ({"rule": "lint", "command": "make lint"}, "cannot be tested"),
    ],
)
def test_a_failure_is_handed_back(chat, learn, reply, told):
    assert learn("No axios", replies=(reply, RULE)).status == 0
    assert told in chat.requests["mentor"][1]["messages"][-1]["content"]


def test_a_rule_that_never_works_is_not_written(repo, chat, learn):
    ran = learn("No axios", "--write", replies=[RULE | {"forbid_import": "got"}])
    assert ran.status == 1
    assert len(chat.requests["mentor"]) == 3
    assert repo.read("zoro.yaml") == POLICY


def test_a_rule_in_plain_words_is_said_to_be_untested(learn):
    ran = learn("Be kind", replies=[{"rule": "kind", "ask": "Messages are kind"}])
    assert (ran.status, "not tested" in ran.stdout) == (0, True)


def test_it_learns_from_a_finding_of_a_review(repo, chat, learn):
    fields = {"path": "app/a.ts", "line": 2, "evidence": "claimed", "fingerprint": "abc123"}
    Ledger(Project.find(repo.root)).remember([Finding("review/logic", "No retries", **fields)])
    assert learn("--from", "abc").status == 0
    (prompt,) = chat.prompts("mentor")
    assert "No retries" in prompt
    assert f"// TODO\n{IMPORT}" in prompt


def test_it_learns_from_a_finding_of_a_run_and_says_if_the_rule_misses_it(repo, chat, learn):
    found = finding("review/logic", "No retries", path="tools/b.ts", fingerprint="def456")
    with History() as history:
        store(history, repo.root, one_round(1, found))
    assert "reports nothing in tools/b.ts" in learn("--from", "def456").stdout
    assert "No retries" in chat.prompts("mentor")[0]


@pytest.mark.parametrize(("args", "word"), [([], "sentence"), (["--from", "fff"], "`fff`")])
def test_with_nothing_to_learn_from_no_model_is_asked(repo, chat, learn, args, word):
    ran = repo.zoro("rules", "learn", *args)
    assert (ran.status, word in ran.stderr) == (2, True)
    assert not chat.requests

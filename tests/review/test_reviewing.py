import signal
import subprocess

import pytest

from tests.support.chat_server import Raw
from tests.support.repo import ZORO, rules
from tests.support.reviews import SHARE, YES, review
from zoro import UsageError


def test_a_blocking_rule_finding_calls_no_model(repo, chat):
    repo.write({"bill.py": "def share():\n    return total\n"})
    report = review(repo)
    assert (report.verdict, report.review, chat.requests) == ("fail", None, {})


def test_the_rules_still_report_when_the_model_fails(repo, chat):
    repo.write({"test_bill.py": "def test_nothing():\n    len([])\n"})
    chat.says("mentor", Raw(401))
    report = review(repo)
    assert (report.verdict, "tests/no-assertion" in rules(report)) == ("incomplete", True)


def test_scopes(repo, chat):
    repo.commit({"old.py": "OLD = 1\n"})
    repo.git("switch", "--quiet", "--create", "work")
    repo.commit({"done.py": "DONE = 1\n"})
    repo.stage({"staged.py": "STAGED = 1\n"})
    repo.write({"app/loose.py": "LOOSE = 1\n"})
    chat.says("mentor", YES)
    for scope, expected in [
        ({}, ["STAGED", "LOOSE"]),
        ({"paths": ["app"]}, ["LOOSE"]),
        ({"staged": True}, ["STAGED"]),
        ({"base": "main"}, ["DONE", "STAGED", "LOOSE"]),
        ({"base": "main", "head": "HEAD"}, ["DONE"]),
    ]:
        assert review(repo, **scope).verdict == "pass"
        assert [
            name
            for name in ("OLD", "DONE", "STAGED", "LOOSE")
            if name in chat.prompts("mentor")[-1]
        ] == expected
    assert review(repo, base="absent").verdict == "incomplete"


def test_one_skill_needs_no_list(repo, chat):
    repo.commit({"guide.md": "Amounts are cents.\n"})
    repo.write({"bill.py": SHARE})
    chat.says("mentor", YES)
    review(repo, skills="guide.md")
    assert "Amounts are cents." in chat.prompts("mentor")[0]


def test_wrong_usage(repo):
    repo.write({"bill.py": SHARE})
    ran = repo.zoro("review")
    assert (ran.status, "--model" in ran.stderr) == (2, True)
    with pytest.raises(UsageError, match="block_on"):
        review(repo, block_on="proven")
    with pytest.raises(UsageError, match="--base is empty"):
        review(repo, base="")


def test_ctrl_c_while_the_mentor_thinks(repo, tmp_path):
    repo.write({"bill.py": SHARE})
    command = [ZORO, "review", "--model", f"mailbox/{tmp_path}/post"]
    with subprocess.Popen(command, cwd=repo.root, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "is unread" in line)
        process.send_signal(
            signal.SIGTERM
        )  # handled as Ctrl-C is, which a background job would not receive
        assert (process.wait(30), process.stderr.read()) == (130, "zoro: interrupted\n")
    assert (tmp_path / "post" / "0001.withdrawn.md").exists()


def test_the_first_push_of_a_history_is_reviewed_whole(repo, chat):
    repo.commit({"bill.py": SHARE})
    repo.commit({"tax.py": "RATE = 19\n"})
    repo.stage({"later.py": "print(unpushed)\n"})
    chat.says("mentor", YES)
    push = {"PRE_COMMIT_REMOTE_NAME": "origin", "PRE_COMMIT_LOCAL_BRANCH": "refs/heads/main"}
    command = ("review", "--pre-commit", "--model", "openai/mentor", "--format", "json")
    assert repo.zoro(*command, env=push).report.review.ruling == "approved"
    assert [name in chat.prompts("mentor")[0] for name in ("def share", "RATE", "unpushed")] == [
        True,
        True,
        False,
    ]
    repo.commit()
    assert rules(repo.zoro(*command, env=push).report) == ["ruff/F821"]

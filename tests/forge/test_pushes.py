"""A review across the pushes to one request."""

import json
import os
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from tests.support.reviews import FAULT, SHARE, YES, claim, objection
from zoro.api.reviewing import ReviewOptions
from zoro.forge.gating import CiJob, gate_request
from zoro.forge.state import SUMMARY_MARKER
from zoro.policy.options import GateOptions

PROOF = claim("share(5, 2) == 2.5")
TAX = "def tax(total):\n    return total * 19\n"
TAX_FAULT = {"issue": "The rate is in percent", "path": "tax.py", "quote": "total * 19"}


@pytest.fixture(autouse=True)
def topic(repo):
    repo.commit({"zoro.yaml": "models: {mentor: openai/mentor}\n"})
    repo.git("checkout", "-qb", "topic")
    repo.commit({"bill.py": SHARE, "tax.py": TAX})


def run_job(server, env=None, **reviewing):
    """Each job runs on a fresh machine."""
    job = CiJob(GateOptions(), None, None, "auto", None, ReviewOptions(**reviewing), None)
    shutil.rmtree(os.environ["ZORO_HOME"], ignore_errors=True)
    with chdir(server.repo.root):
        report, troubles = gate_request(job, env or server.environment())
    assert troubles == []
    return report


def messages(report):
    return [finding.message for finding in report.blocking]


def comment_on(server, path):
    return next(comment for comment in server.inline if comment.get("path") == path)


def test_three_pushes_with_a_dismissal_come_to_an_end(server, repo, chat):
    rounding = {"issue": "It drops cents", **FAULT, "counterexample": PROOF}
    chat.says("mentor", {**YES, "major_issues": [rounding, TAX_FAULT]})
    assert messages(run_job(server)) == ["It drops cents", TAX_FAULT["issue"]]

    # The push mends nothing, and the mentor forgets the issue that was proved.
    server.reply(comment_on(server, "tax.py"), "zoro dismiss I say so", by="visitor")
    repo.commit({"notes.md": "A first note\n"})
    chat.says("mentor", {**YES, "major_issues": [TAX_FAULT]})
    assert messages(run_job(server)) == ["It drops cents", TAX_FAULT["issue"]]
    prompt = chat.prompts("mentor")[-1]
    assert "# Open issues\n- bill.py: It drops cents" in prompt
    assert "+1|A first note" in prompt
    assert "\n 2|    return total * 19" in prompt

    server.reply(comment_on(server, "bill.py"), "> zoro dismiss It is fine\r\n", by="writer")
    quoting = "> The rate is in percent\r\n\r\nzoro dismiss Callers divide by 100"
    server.reply(comment_on(server, "tax.py"), quoting, by="writer")
    repo.commit({"bill.py": SHARE.replace("//", "/")})
    report = run_job(server)
    assert report.verdict == "pass"
    assert [one.reason for one in report.review.dismissed] == ["Callers divide by 100"]
    (summary,) = server.general
    assert "Callers divide by 100" in summary["body"]
    assert len([comment for comment in server.inline if "path" in comment]) == 2


def test_a_job_run_again_asks_no_model_and_heeds_a_fingerprint(server, chat):
    chat.says("mentor", {**YES, "requirements": [{"clause": "Add areas", "met": False}]})
    (finding,) = run_job(server).blocking
    chat.says("mentor", YES)
    assert run_job(server).blocking == (finding,)
    server.reply(None, f" `zoro dismiss {finding.fingerprint}\r\nIt comes later`\r\n", by="writer")
    assert run_job(server).verdict == "pass"
    assert len(chat.prompts("mentor")) == 1


def test_a_stricter_job_does_not_inherit_a_pass(github, chat):
    chat.says("mentor", objection(**FAULT))
    assert run_job(github, block_on="reproduced").verdict == "pass"
    assert run_job(github).verdict == "fail"


def test_a_line_that_a_later_push_removes_can_be_quoted(github, repo, chat):
    chat.says("mentor", YES)
    run_job(github)
    repo.commit({"tax.py": "RATE = 19\n"})
    chat.says("mentor", {**YES, "major_issues": [TAX_FAULT]})
    assert messages(run_job(github)) == [TAX_FAULT["issue"]]


@pytest.mark.parametrize("is_bot", [False, True])
def test_a_record_counts_only_in_zoros_own_comment(github, chat, is_bot):
    chat.says("mentor", YES)
    run_job(github)
    (summary,) = github.general
    assert summary["body"].startswith(f"{SUMMARY_MARKER}\n<!-- zoro:state ")
    summary["user"] = {"login": "other[bot]", "type": "Bot" if is_bot else "User"}
    chat.says("mentor", objection(**FAULT))
    assert run_job(github).verdict == "fail"


def test_the_need_is_the_requests_text_and_its_commit_messages(github, repo, chat):
    repo.git("commit", "-q", "--allow-empty", "-m", "Split bills\n\nFor groups too")
    env = github.environment()
    edit_event(env, lambda pull: pull.update(body="Asked for by support"))
    chat.says("mentor", YES)
    run_job(github, env)
    for words in ("Add areas", "Asked for by support", "For groups too"):
        assert words in chat.prompts("mentor")[0]


@pytest.mark.parametrize(("source", "verdict"), [("acme/app", "incomplete"), ("fork/app", "pass")])
def test_a_lost_key_is_no_pass_unless_the_request_gets_no_secrets(github, repo, source, verdict):
    def name_repositories(pull):
        pull["base"]["repo"], pull["head"]["repo"] = (
            {"full_name": "acme/app"},
            {"full_name": source},
        )

    env = github.environment()
    edit_event(env, name_repositories)
    assert run_job(github, env).verdict == verdict


def edit_event(env, change):
    file = Path(env["GITHUB_EVENT_PATH"])
    event = json.loads(file.read_text())
    change(event["pull_request"])
    file.write_text(json.dumps(event))

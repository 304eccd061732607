import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reviews import SHARE, hello
from zoro.api.reviewing import ReviewOptions, verify_and_review
from zoro.api.verifying import judge_scope
from zoro.models.call import MAX_REPLY
from zoro.models.model import ModelError
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice
from zoro.policy.options import GateOptions
from zoro.workspace.scope import Scope


def mailbox(folder, timeout=30):
    return open_model(ModelChoice(f"mailbox/{folder}", timeout=timeout))


def answer(request, text, encoding="utf-8"):
    """As the README says."""
    head = dict(
        re.findall(
            r"^([\w ]+): (.+)$", request.read_text("utf-8").partition("\n\n")[0], re.MULTILINE
        )
    )
    (request.parent / head["Reply in"]).write_bytes(
        f"{text}\n{head['Last line']}\n".encode(encoding)
    )


def request_in(status):
    return Path(status.text.removesuffix(" is unread"))


def test_a_request_goes_from_unread_to_answered_and_half_a_reply_is_not_taken(tmp_path):
    folder, told = tmp_path / "post box", []
    steps = [
        lambda: (folder / "0001.receipt.md").touch(),
        lambda: (folder / "0001.reply.md").write_text("Hel"),
        lambda: answer(folder / "0001.request.md", "\ufeffHello,\r\n你好"),
        lambda: None,
    ]
    reply = mailbox(folder).complete(
        hello(schema={"type": "object"}, listen=lambda s: (told.append(s), steps.pop(0)()))
    )
    assert reply.text == "Hello,\n你好\n"
    assert [status.kind for status in told] == ["unread", "received", "received", "answered"]
    assert "waiting for its last line" in told[2].text
    letter = (folder / "0001.request.md").read_text("utf-8")
    assert all(
        words in letter for words in ("Role: mentor", "Be brief.", "你好", '{"type": "object"}')
    )
    assert "Last line" in (folder / "README.md").read_text()


def test_an_earlier_runs_reply_is_not_taken_and_the_request_is_withdrawn(tmp_path):
    (tmp_path / "0007.reply.md").write_text("Old\nEND-00000000\n")
    late = hello(
        listen=lambda status: (tmp_path / "0008.reply.md").write_text("Late\nEND-00000000\n")
    )
    with pytest.raises(ModelError, match="`timeout`"):
        mailbox(tmp_path, timeout=0.2).complete(late)
    assert sorted(path.name for path in tmp_path.glob("0008.*")) == [
        "0008.reply.md",
        "0008.withdrawn.md",
    ]


def test_several_requests_are_open_at_once(tmp_path):
    all_open = threading.Barrier(6, timeout=30)

    def ask(number):
        def listen(status):
            if status.kind == "unread":
                all_open.wait()
                answer(request_in(status), number)

        return int(mailbox(tmp_path / "post").complete(hello(listen=listen)).text)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(ask, range(6))) == list(range(6))


def answered(folder, text, encoding="utf-8"):
    def listen(status):
        if status.kind == "unread":
            answer(request_in(status), text, encoding)

    return mailbox(folder).complete(hello(listen=listen)).text


@given(
    st.text(max_size=20),
    st.sampled_from(["utf-8-sig", "utf-16"]),
    st.sampled_from(["9" * 250, "²", "7.x", ".1"]),
)
def test_a_reply_comes_as_it_was_written_whatever_else_lies_there(
    tmp_path_factory, text, encoding, stray
):
    folder = tmp_path_factory.mktemp("post")
    (folder / f"{stray}.md").touch()
    assert answered(folder, f"{text}.", encoding) == re.sub("\r\n?", "\n", f"{text}.\n")


@pytest.mark.parametrize(
    ("text", "words"), [("café", "not UTF-8"), ("x" * MAX_REPLY, "over 2 MB")], ids=["é", "long"]
)
def test_a_reply_that_cannot_be_taken_is_refused_with_the_cause(tmp_path, text, words):
    with pytest.raises(ModelError, match=words):
        answered(tmp_path, text, "latin-1")


def test_a_named_pipe_for_a_reply_does_not_outlast_the_deadline(tmp_path):
    def listen(status):
        if status.kind == "unread":
            os.mkfifo(tmp_path / "0001.reply.md")

    with pytest.raises(ModelError, match="`timeout`"):
        mailbox(tmp_path, timeout=0.2).complete(hello(listen=listen))


def test_a_folder_in_other_use_is_refused(tmp_path):
    (tmp_path / "README.md").write_text("# Mine\n")
    with pytest.raises(ModelError, match="new folder"):
        mailbox(tmp_path).complete(hello())
    with pytest.raises(ModelError, match="can write in"):
        mailbox(tmp_path / "README.md").complete(hello())


def test_a_review_whose_letters_stay_out_of_the_change(repo):
    def listen(status):
        if status.kind == "unread":
            answer(request_in(status), '{"major_issues": [], "overall_score": 9}')

    repo.write({"bill.py": SHARE})
    options = ReviewOptions(model="mailbox/post", listen=listen)
    report = judge_scope(
        Scope(), GateOptions(), partial(verify_and_review, plan=None, options=options), repo.root
    )
    assert report.review.ruling == "approved"
    assert repo.git("status", "--short") == "?? bill.py"
    assert f"Job: review a change\nProject: {repo.root}\nProcess: {os.getpid()}\n" in repo.read(
        "post/0001.request.md"
    )

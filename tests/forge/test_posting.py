import time
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reports import REPRODUCED
from zoro.core.diff import unified_diff
from zoro.core.finding import Edit, Finding, Fix
from zoro.core.report import Report
from zoro.forge import find_forge
from zoro.forge.patch import Patch
from zoro.forge.posting import MOST_COMMENTS, post
from zoro.forge.state import SUMMARY_MARKER
from zoro.workspace.project import Project

OLD = "".join(f"x{number} = {number}\n" for number in range(1, 41))


@pytest.fixture(autouse=True)
def history(repo):
    """The topic renames a file and adds its lines 11 and 32. It is on the diff's last page."""
    repo.commit({"old.py": OLD})
    repo.git("checkout", "-qb", "topic")
    changed = OLD.replace("x11 =", "bad = 1\nx11 =").replace("x31 =", "worse = 2\nx31 =")
    repo.commit(
        {"old.py": None, "z.py": changed, "a.py": "a = 1\n", "b.py": "b = 1", "c.bin": b"\0"}
    )


def at(line, message="Wrong", path="z.py", fix=None):
    return Finding(
        "my/rule",
        message,
        path=path,
        line=line,
        fix=fix,
        excerpt="bad = 1",
        blocking=True,
        fingerprint=f"{len(message)}-{line}",
    )


def publish(server, *findings, **overrides):
    env = server.environment() | overrides
    forge = find_forge(env)
    head = Project.find(server.repo.root).at("topic")
    return post(Report(3, findings), head, forge, forge.find_request(env), env)


def lines(server):
    return [(comment["path"], comment["line"]) for comment in server.inline]


def test_lines_in_the_diff_get_comments_and_the_others_go_into_the_summary(server):
    assert (
        publish(server, at(11, "Added"), at(12, "Beside"), at(20, "Far"), at(None, "Nowhere", None))
        == []
    )
    (summary,) = server.general
    assert lines(server) == [("z.py", 11), ("z.py", 12)]
    assert [word in summary["body"] for word in ("Added", "Far", "Nowhere")] == [False, True, True]


def test_a_second_run_writes_nothing(server):
    findings = [at(line) for line in (9, 10, 11, 12, 32, 20)]
    for _ in range(3):
        server.add(server.general, "Looks good", own=False)
    publish(server, *findings)
    server.writes.clear()
    assert (publish(server, *findings), server.writes) == ([], [])


def test_the_summary_is_updated_in_place(server):
    publish(server, at(20))
    publish(server)
    (summary,) = server.general
    assert "Zoro: pass" in summary["body"]


def test_a_reworded_review_is_not_repeated_on_the_diff(server):
    issue = replace(REPRODUCED, path="z.py", line=11)
    publish(server, issue)
    publish(server, replace(issue, message="Other words", fingerprint="other"))
    (comment,) = server.inline
    assert "ZeroDivisionError" in comment["body"]
    assert "Other words" in server.general[0]["body"]


def test_a_copied_marker_hides_nothing(server):
    server.add(server.general, SUMMARY_MARKER, own=False)
    server.add(server.inline, f"<!-- zoro:finding {at(11).fingerprint} -->", own=False)
    publish(server, at(11))
    assert (server.general[0]["body"], len(server.general), len(server.inline)) == (
        SUMMARY_MARKER,
        2,
        2,
    )


def test_a_personal_token_finds_its_own_summary(github):
    github.add(github.general, SUMMARY_MARKER, own=False)
    github.script["GET /user"] = [(200, {"login": "other"}, {})]
    publish(github)
    assert github.writes == ["PATCH /repos/acme/app/issues/comments/1"]


@pytest.mark.parametrize(
    ("path", "line", "edits", "suggestion", "span"),
    [
        ("z.py", 11, [Edit(11, 1, 11, 4, "good")], "good = 1\n", (11, 11)),
        ("z.py", 11, [Edit(11, 1, 12, 1, "")], "", (11, 11)),
        ("z.py", 11, [Edit(10, 1, 10, 1, "import a\n")], "import a\nx10 = 10\nbad = 1\n", (10, 11)),
        ("b.py", 1, [Edit(1, 5, 1, 6, "2")], "b = 2\n", (1, 1)),
    ],
)
def test_a_fix_becomes_a_suggestion(server, path, line, edits, suggestion, span):
    assert publish(server, at(line, path=path, fix=Fix(tuple(edits)))) == []
    (comment,) = server.inline
    fence, _, code = comment["body"].partition("```")[2].partition("\n")
    first = (
        comment["line"] + int(fence[11:-2])
        if ":" in fence
        else comment.get("start_line", comment["line"])
    )
    assert (code, (first, comment["line"])) == (f"{suggestion}```\n", span)


@pytest.mark.parametrize(
    "edit",
    [
        Edit(1, 1, 1, 1, "import a\n"),
        Edit(11, 1, 11, 1, "/close\n"),
        Edit(11, 1, 11, 1, "```\n"),
        Edit(11, 1, 11, 4, "password = '" + "aZ3$kq9W" * 3 + "'; bad"),
    ],
    ids=["outside the hunk", "quick action", "fence", "secret"],
)
def test_a_fix_that_cannot_be_shown_leaves_a_plain_comment(server, edit):
    assert publish(server, at(11, fix=Fix((edit,)))) == []
    assert "suggestion" not in server.inline[0]["body"]


def test_a_fix_of_more_lines_than_gitlab_replaces_is_not_suggested(server, repo):
    repo.commit({"long.py": "x = 1\n" * 110})
    assert publish(server, at(1, path="long.py", fix=Fix((Edit(1, 1, 105, 1, ""),)))) == []
    assert "suggestion" not in server.inline[0]["body"]


def test_a_hidden_file_gets_no_suggestion(server):
    hidden = replace(at(11, fix=Fix((Edit(11, 1, 11, 4, "good"),))), excerpt=None)
    assert publish(server, hidden) == []
    assert "suggestion" not in server.inline[0]["body"]


def test_foreign_text_stays_text(server):
    assert publish(server, at(11, "x\n/close\n@everyone <img>"), at(20, "\n/merge")) == []
    assert all(text not in server.inline[0]["body"] for text in ("@everyone", "<img"))


def test_a_flood_of_findings_is_capped_and_fits(github):
    findings = [replace(at(11, "long " * 100), fingerprint=str(number)) for number in range(400)]
    assert publish(github, *findings) + publish(github, *findings) == []
    assert len(github.inline) == MOST_COMMENTS
    assert "left out" in github.general[0]["body"]


def test_refused_comments_go_into_the_summary(server):
    server.script["POST .*(reviews|discussions)"] = [
        (422, {"errors": ["Line could not be resolved"]}, {})
    ]
    (note,) = publish(server, at(11, "Added"))
    assert "422" in note
    assert "Added" in server.general[0]["body"]


@pytest.mark.parametrize(
    ("status", "headers", "message", "seconds"),
    [
        (403, {"retry-after": "7"}, "", 7),
        (429, {"Retry-After": "7"}, "", 7),
        (403, {}, "You have exceeded a secondary rate limit", 60),
    ],
)
def test_a_rate_limit_is_waited_out(server, pauses, status, headers, message, seconds):
    server.script["POST"] = [(status, {"message": message}, headers)]
    assert publish(server, at(11)) == []
    assert (max(pauses), lines(server)) == (seconds, [("z.py", 11)])


def test_an_exhausted_quota_is_waited_out(github, pauses):
    headers = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(int(time.time()) + 170)}
    github.script["GET"] = [(403, {}, headers)]
    assert publish(github, at(11)) == []
    assert 100 < pauses[0] <= 170


def test_a_rate_limit_without_end_is_given_up(server, pauses):
    server.script["POST"] = [(429, {}, {"retry-after": "100"})] * 9
    (note,) = publish(server, at(11))
    assert ("rate limit" in note, sum(pauses)) == (True, 100)


def test_a_read_only_token_is_explained(server):
    server.read_only = True
    (note,) = publish(server, at(11))
    assert note.startswith("No comments were posted")
    assert "read-only" in note or "`api`" in note


@pytest.mark.parametrize(
    "reply",
    [(502, b"<html>", {}), (200, b"<html>", {}), (200, {}, {}), (301, {}, {"Location": "/"})],
)
def test_a_broken_answer_is_a_note(server, reply):
    server.script["GET"] = [reply]
    (note,) = publish(server, at(11))
    assert note.startswith("Posting the comments failed")


@pytest.mark.parametrize("token", ["", "wrong", "wrong\ntoken"])
def test_a_missing_or_wrong_token_is_a_note_without_it(server, token):
    (note,) = publish(server, at(11), GITHUB_TOKEN=token, GITLAB_TOKEN=token)
    assert ("wrong" in note, server.writes) == (False, [])


def test_a_run_for_an_older_commit_posts_nothing(server, repo):
    stale = server.environment()
    forge = find_forge(stale)
    request = forge.find_request(stale)
    repo.commit()
    (note,) = post(Report(), None, forge, request, stale)
    assert ("newer commit" in note, server.writes) == (True, [])


texts = st.lists(st.sampled_from(["a", "b", "", "+c", "-d", "@@ -1 +1 @@", "e\fe"]), max_size=25)


@given(texts, texts)
def test_a_patch_numbers_the_lines_of_both_sides(old, new):
    diff = unified_diff("f", *("".join(f"{line}\n" for line in side) for side in (old, new)))
    shown = [pair for hunk in Patch.parse("f", "f", diff).hunks for pair in hunk.items()]
    assert all(old[before - 1] == new[after - 1] for after, before in shown if before)
    assert [f"+{new[after - 1]}" for after, before in shown if not before] == [
        line for line in diff.split("\n")[2:] if line.startswith("+")
    ]

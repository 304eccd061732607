"""Real runs with scripted models, driven from the web UI."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chat_server import APPROVAL
from tests.support.page import button, lane, need_field, outcome, served, status

NAIVE = "def mean(xs):\n    return sum(xs) / len(xs)\n"
CAREFUL = "def mean(xs):\n    return sum(xs) / len(xs) if xs else 0\n"
ISSUE = {
    "path": "maths.py",
    "quote": "return sum(xs) / len(xs)",
    "category": "logic",
    "issue": "An empty list divides by zero.",
    "counterexample": "from maths import mean\n\ndef test_empty():\n    assert mean([]) == 0\n",
}


def file(code):
    return f"FILE: maths.py\n```python\n{code}```\n"


@pytest.fixture(autouse=True)
def project(repo):
    repo.commit(
        {
            "zoro.yaml": "models: {executor: openai/writer, mentor: openai/judge}\n",
            "style.md": "Be brief.\n",
        }
    )


def test_start_watch_reload_answer_apply_undo_and_rate(chat, repo, page, held):
    chat.says("author", held("ASK: What does an empty list give?"), file(NAIVE), file(CAREFUL))
    chat.says("judge", {"major_issues": [ISSUE], "overall_score": 4}, APPROVAL)
    with served(repo.root) as site:
        page.goto(site.link)
        need_field(page).fill("Add mean(xs) to maths.py")
        page.get_by_label("Executor writes").fill("openai/author")
        page.get_by_label("Mentor's effort").fill("high")
        page.get_by_label("Skill", exact=True).fill("style.md")
        page.get_by_label("Round limit").fill("4")
        page.get_by_label("Write no file").check()
        button(page, "Start").click()

        expect(lane(page, "Executor")).to_contain_text(
            re.compile(r"At work.*CPU \d+% · \d+ MB.*Prompt")
        )
        expect(lane(page, "Mentor")).not_to_contain_text("At work")
        assert site.token not in page.url
        page.reload()
        expect(page.get_by_text("Round 1 of 4")).to_be_visible()
        held.go.set()

        page.get_by_label("Your answer").fill("Zero")
        button(page, "Answer and go on").click()
        expect(status(page)).to_have_text("Passed")
        expect(lane(page, "Executor").get_by_text("400 tokens in, 100 out")).to_have_count(3)
        assert "Zero" in chat.prompts("author")[1]
        assert "Be brief." in chat.prompts("author")[0]
        assert chat.requests["judge"][0]["reasoning_effort"] == "high"

        page.get_by_role("radio", name="Round 1").check()
        finding = page.locator(".line:has-text('return sum(xs) / len(xs)') + .finding")
        finding.get_by_text("Proof").click()
        expect(finding).to_contain_text(
            re.compile("reproduced.*divides by zero.*ZeroDivisionError", re.DOTALL)
        )

        before = repo.contents()
        assert "maths.py" not in before
        button(page, "Apply").click()
        button(page, "Keep counterexamples as tests").click()
        expect(outcome(page)).to_contain_text(re.compile("maths.py, .*test"))
        assert repo.read("maths.py") == CAREFUL

        repo.write({"maths.py": "mine = 1\n"})
        button(page, "Undo").click()
        expect(outcome(page)).to_contain_text("nothing was taken back")
        repo.write({"maths.py": CAREFUL})
        button(page, "Undo").click()
        expect(button(page, "Apply")).to_be_visible()
        assert repo.contents() == before

        page.get_by_label("Minor edits").check()
        button(page, "Rate").click()
        expect(page.locator(".rating")).to_contain_text("Rated: minor edits")


def test_pause_message_stop_and_resume(chat, repo, site, page, held):
    chat.says("writer", held(file(CAREFUL)))
    chat.says("judge", APPROVAL)
    page.goto(site.link)
    expect(need_field(page)).to_be_focused()
    page.keyboard.type("Add mean(xs)")
    page.keyboard.press("Control+Enter")
    expect(lane(page, "Executor")).to_contain_text("Prompt")

    button(page, "Pause").press("Enter")
    expect(status(page)).to_have_text("Paused")
    expect(button(page, "Resume")).to_be_focused()
    held.go.set()
    expect(lane(page, "Executor")).to_contain_text("def mean")
    page.get_by_label("Message to the mentor").fill("Mind the empty list")
    page.keyboard.press("Enter")
    expect(lane(page, "Mentor")).to_contain_text("Mind the empty list")
    button(page, "Stop").click()
    expect(status(page)).to_have_text("Interrupted")
    assert not chat.requests["judge"]

    page.get_by_role("link", name="Runs").click()
    page.locator(".runs").get_by_role("button", name="Resume").click()
    expect(status(page)).to_contain_text("Passed")
    assert (repo.read("maths.py"), len(chat.requests["writer"])) == (CAREFUL, 1)
    assert "Mind the empty list" in chat.prompts("judge")[0]


def test_a_failed_run_from_a_terminal_can_be_applied_anyway(chat, repo, site, page):
    chat.says("writer", file("def mean(xs):\n    return total / len(xs)\n"))
    assert repo.zoro("generate", "求平均值", "--max-rounds=1").status == 1
    page.goto(site.link)
    page.get_by_role("link", name="Runs").click()
    page.get_by_role("link", name="求平均值").click()
    expect(outcome(page)).to_contain_text(re.compile("untouched.*maths.py:2"))
    button(page, "Apply anyway").click()
    expect(status(page)).to_contain_text("Applied")
    assert "total" in repo.read("maths.py")


def test_a_refused_start_keeps_what_was_typed(chat, site, page):
    page.goto(site.link)
    need_field(page).fill("Add it")
    page.get_by_label("Mentor reviews").fill("nobody")
    button(page, "Start").click()
    expect(page.locator("form .error")).to_contain_text("`nobody` names no provider")
    expect(need_field(page)).to_have_value("Add it")


def test_a_wrong_model_name_is_corrected_without_typing_the_need_again(chat, repo, page, visit):
    chat.says("writer", file(CAREFUL))
    chat.says("judge", APPROVAL)
    need_field(page).fill("Add mean(xs)")
    page.get_by_label("Executor writes").fill("openai/wrtier")
    button(page, "Start").click()
    expect(status(page)).to_have_text("Model error")

    page.get_by_role("link", name="New run").click()
    expect(need_field(page)).to_have_value("Add mean(xs)")
    page.go_back()
    outcome(page).get_by_label("Executor").fill("openai/writer")
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("Passed")
    expect(lane(page, "Executor").locator("header")).to_contain_text("openai/writer")
    page.get_by_role("link", name="New run").click()
    expect(need_field(page)).to_have_value("")


def test_a_message_sent_during_the_last_review_is_read(chat, repo, page, visit, held):
    chat.says("writer", file(NAIVE), file(CAREFUL))
    chat.says("judge", held(APPROVAL))
    need_field(page).fill("Add mean(xs)")
    button(page, "Start").click()
    expect(lane(page, "Mentor")).to_contain_text("Prompt")
    page.get_by_label("Message to the executor").fill("No numbers give 0")
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.mine")).to_contain_text("Not read yet")
    held.go.set()
    expect(status(page)).to_contain_text("Passed")
    expect(page.locator(".bubble.mine .muted")).to_have_text("Read")
    assert "No numbers give 0" in chat.prompts("writer")[1]
    assert repo.read("maths.py") == CAREFUL
    expect(page.get_by_label("Message to the executor")).to_be_hidden()


def test_a_change_is_reviewed_then_repaired_then_followed_up(chat, repo, page, visit):
    repo.write({"maths.py": NAIVE})
    objection = {"major_issues": [ISSUE], "overall_score": 4}
    chat.says("judge", objection)
    page.get_by_role("link", name="Your change").click()
    expect(page.locator(".paths li")).to_have_text("maths.py new")
    page.get_by_label("What is it for?").fill("A mean of any list")
    button(page, "Review").click()
    expect(status(page)).to_have_text("Failed")
    expect(page.locator(".line:has-text('len(xs)') + .finding")).to_contain_text("divides by zero")
    assert not chat.requests["writer"]

    chat.says("judge", objection, APPROVAL)
    chat.says("writer", file(CAREFUL), "FILE: notes.md\n```\nMeans\n```\n")
    button(page, "Repair it").click()
    button(page, "Repair").click()
    expect(status(page)).to_contain_text("Applied")
    expect(page.locator(".line.added")).to_have_count(2)
    page.get_by_label("Only the repair").check()
    expect(page.locator(".line.added")).to_have_count(1)
    assert repo.read("maths.py") == CAREFUL

    button(page, "Follow up").click()
    need_field(page).fill("Now write the notes")
    button(page, "Start").click()
    expect(status(page)).to_contain_text("Applied")
    expect(page.locator(".need")).to_contain_text("Continues run")
    assert "A mean of any list" in chat.prompts("writer")[-1]

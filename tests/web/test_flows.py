"""Real runs with scripted models, driven from the page."""

import re
import threading

import pytest
from playwright.sync_api import expect

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.page import served
from zoro.api.runs import Runs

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


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def lane(page, role):
    return page.get_by_role("region", name=role, exact=True)


def status(page):
    return page.locator(".run-head [role=status]")


@pytest.fixture
def held():
    """Makes a reply wait until `held.go` is set."""

    def hold(reply):
        return lambda request: hold.go.wait(120) and reply

    hold.go = threading.Event()
    yield hold
    hold.go.set()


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
        page.get_by_label("Need", exact=True).fill("Add mean(xs) to maths.py")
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
        expect(page.get_by_role("region", name="Outcome")).to_contain_text(
            re.compile("maths.py, .*test")
        )
        assert repo.read("maths.py") == CAREFUL

        repo.write({"maths.py": "mine = 1\n"})
        button(page, "Undo").click()
        expect(page.locator(".actions")).to_contain_text("nothing was taken back")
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
    expect(page.get_by_label("Need", exact=True)).to_be_focused()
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
    expect(page.get_by_role("region", name="Outcome")).to_contain_text(
        re.compile("untouched.*maths.py:2")
    )
    button(page, "Apply anyway").click()
    expect(status(page)).to_contain_text("Applied")
    assert "total" in repo.read("maths.py")


def test_a_refused_start_keeps_what_was_typed(chat, site, page):
    page.goto(site.link)
    page.get_by_label("Need", exact=True).fill("Add it")
    page.get_by_label("Mentor reviews").fill("nobody")
    button(page, "Start").click()
    expect(page.locator("form .error")).to_contain_text("`nobody` names no provider")
    expect(page.get_by_label("Need", exact=True)).to_have_value("Add it")


def test_a_changed_test_is_allowed_on_the_page(chat, repo, page):
    policy = repo.read("zoro.yaml") + "tests: {command: diff price tests/price}\n"
    repo.commit({"zoro.yaml": policy, "price": "10\n", "tests/price": "10\n"})
    both = "".join(f"FILE: {path}\n```\n11\n```\n" for path in ("price", "tests/price"))
    chat.says("writer", "READ: price\nREAD: tests/price", both)
    chat.says("judge", APPROVAL)
    zoro.generate("The price is 11", cwd=repo.root, max_rounds=1)
    with served(repo.root) as site, Runs(repo.root) as runs:
        page.goto(site.link)
        page.evaluate("(run) => (location.hash = `#/runs/${run}`)", runs.log().id)
        button(page, "Allow and judge again").click()
        expect(status(page)).to_contain_text("Passed")
        expect(page.get_by_text("You allowed tests/price")).to_be_visible()
    assert repo.read("price") == "11\n"

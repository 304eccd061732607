"""Real runs that need the user's yes or no."""

import os
import pty
import subprocess

import pytest
from playwright.sync_api import expect

import zoro
from tests.support.chat_server import APPROVAL
from tests.support.loops import MODELS, NAIVE, NEED, OVERSOLD, RIGHT, file, objection
from tests.support.page import button, need_field, status
from tests.support.repo import ZORO

PRICE = {"price": "10\n", "tests/price": "10\n"}


@pytest.fixture(autouse=True)
def project(repo, chat):
    repo.commit({"zoro.yaml": MODELS})
    chat.says("mentor", APPROVAL)


def answer(page, name, word):
    page.get_by_role("radiogroup", name=name, exact=True).get_by_label(word).check()


def test_a_plan_waits_for_the_user_who_can_have_it_changed(chat, repo, page, visit):
    chat.says("executor", "Write a.txt", "Write b.txt", file("b.txt", "b\n"))
    chat.says("mentor", {"objections": []}, {"objections": []}, APPROVAL)
    need_field(page).fill("Add a note")
    page.get_by_label("Agree on a plan first").check()
    button(page, "Start").click()
    expect(page.locator(".callout pre")).to_contain_text("Write a.txt")
    expect(status(page)).to_have_text("Needs an answer")
    page.get_by_label("Changes to the plan").fill("Call it b.txt")
    button(page, "Ask for changes").click()
    expect(page.locator(".callout pre")).to_contain_text("Write b.txt")
    assert "Call it b.txt" in chat.prompts("executor")[1]
    button(page, "Accept the plan").click()
    expect(status(page)).to_contain_text("Applied")


def test_a_refused_edit_is_put_to_the_user_and_the_same_candidate_goes_on(chat, repo, page, visit):
    chat.says("executor", file("a.txt", "a\n") + file("requirements.txt", "attrs\n"))
    need_field(page).fill("Use a package")
    button(page, "Start").click()
    expect(page.locator(".callout .line.added")).to_contain_text("attrs")
    answer(page, "requirements.txt", "Yes")
    button(page, "Send and go on").click()
    expect(status(page)).to_contain_text("Applied")
    assert repo.read("requirements.txt") == "attrs\n"
    assert len(chat.requests["executor"]) == 1


def test_saying_no_to_a_terminals_offer_to_keep_tests_leaves_a_pass(chat, repo, page, visit):
    chat.says("executor", file("stock.py", NAIVE), file("stock.py", RIGHT))
    chat.says("mentor", objection(quote="return have - sold", counterexample=OVERSOLD), APPROVAL)
    ours, theirs = pty.openpty()
    command = [ZORO, "generate", NEED]
    dumb = os.environ | {"TERM": "dumb"}  # so that it writes less than the terminal holds
    with subprocess.Popen(
        command, cwd=repo.root, env=dumb, stdin=theirs, stdout=theirs, stderr=theirs
    ) as process:
        try:
            page.get_by_role("link", name=NEED).click()
            expect(page.locator(".callout")).to_contain_text("Keep them as tests?")
            button(page, "No").click()
            expect(status(page)).to_contain_text("Passed")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    assert sorted(repo.contents()) == ["stock.py", "zoro.yaml"]


def test_a_changed_test_of_a_failed_run_can_be_allowed(chat, repo, page, visit):
    repo.commit({"zoro.yaml": MODELS + "tests: {command: diff price tests/price}\n", **PRICE})
    both = "".join(file(path, "11\n") for path in PRICE)
    chat.says("executor", "READ: price\nREAD: tests/price", both)
    report = zoro.generate("The price is 11", cwd=repo.root, max_rounds=1)
    visit(f"runs/{report.run.id}")
    expect(page.locator(".callout .line.added code")).to_have_text("11")
    answer(page, "tests/price", "No")
    button(page, "Allow and judge again").click()
    expect(page.get_by_text("Say yes to at least one")).to_be_visible()
    answer(page, "tests/price", "Yes")
    button(page, "Allow and judge again").click()
    expect(status(page)).to_contain_text("Passed")
    expect(page.get_by_text("You allowed tests/price")).to_be_visible()
    assert repo.read("price") == "11\n"

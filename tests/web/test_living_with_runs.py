"""What must hold while runs end, die and pile up, and while the server comes and goes."""

import os
import re

from playwright.sync_api import expect

from tests.support.page import button, need_field, outcome, served_here, status
from tests.support.stored_runs import candidate, finding, one_round, reply, store
from zoro.core.finding import Unchecked
from zoro.core.report import Report, Run
from zoro.history import events as ev
from zoro.history.log import RunLog

KILLED = ev.Attached(os.getpid(), born=-1)


def finished(reason):
    return ev.Finished(Report(run=Run("", 1, reason)))


def age(history, run, seconds):
    """Moves all that a run has stored into the past."""
    history.query("UPDATE events SET time = time - ? WHERE run = ?", seconds, run)


def test_focus_never_moves_to_a_button_that_writes(history, repo, page, visit):
    run = store(history, repo.root, one_round(1), None)
    visit(f"runs/{run}")
    button(page, "Stop").focus()
    history.append(run, finished("passed"))
    expect(button(page, "Apply")).to_be_visible()
    expect(page.locator("button:focus")).to_have_count(0)

    button(page, "Apply").focus()
    history.append(run, ev.Applied(candidate(1, {"a.py": (None, "")}).files))
    expect(button(page, "Undo")).to_be_visible()
    expect(page.locator("button:focus")).to_have_count(0)


def test_a_message_to_a_killed_run_adds_no_time(history, repo, page, visit):
    run = store(history, repo.root, [KILLED, ev.Step(1, "executor", "executor")], None)
    age(history, run, 7200)
    visit(f"runs/{run}")
    page.get_by_label("Message to the executor").fill("Still there?")
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.mine")).to_contain_text("Not read yet")
    expect(page.locator(".run-head")).to_contain_text("0 tokens · 0 s")


def test_pause_resume_and_send_during_a_call_leave_the_clock_alone(history, repo, page, visit):
    run = store(history, repo.root, [ev.Step(1, "executor", "executor")], None)
    age(history, run, 7200)
    history.append(run, ev.Control("pause"))
    age(history, run, 3600)
    visit(f"runs/{run}")
    expect(page.locator(".doing")).to_have_text("Pausing when the current step ends")
    button(page, "Resume").click()
    page.get_by_label("Message to the executor").fill("Take your time")
    page.keyboard.press("Enter")
    expect(page.locator(".bubble.mine")).to_be_visible()
    expect(page.locator(".run-head")).to_contain_text("0 tokens · 3 h ")


def test_each_changed_test_gets_its_own_yes_or_no(history, repo, page, visit):
    tests = ("t.py::one", "t.py::two", "t.py::three")
    found = finding("tests/expectation-changed", tests=tests)
    run = store(history, repo.root, [ev.Asking("tests", "Allow that?", tests, (found,))], None)
    visit(f"runs/{run}")
    button(page, "Yes to all").click()
    page.get_by_role("radiogroup", name="t.py::two").get_by_label("Yes").press("ArrowRight")
    button(page, "Send and go on").press("Enter")
    expect(status(page)).to_have_text("Running")
    assert tuple(RunLog(history, run).last(ev.Decided).items) == ("t.py::one", "t.py::three")


def test_a_half_typed_need_survives_other_views_and_a_reload(page, visit):
    need_field(page).fill("Half a need")
    page.get_by_label("Skill", exact=True).fill("a.md")
    page.get_by_label("Skill", exact=True).nth(1).fill("b.md")
    page.get_by_label("Agree on a plan first").check()
    page.get_by_role("link", name="Stats").click()
    expect(page.get_by_role("heading", name="Stats")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="New run").click()
    expect(need_field(page)).to_have_value("Half a need")
    expect(page.get_by_label("Skill", exact=True).nth(1)).to_have_value("b.md")
    expect(page.get_by_label("Agree on a plan first")).to_be_checked()


def test_unfinished_is_live_covers_old_runs_and_drops_a_dismissed_one(history, repo, page, visit):
    store(history, repo.root, [KILLED], None, need="Old and dead")
    for _ in range(6):
        store(history, repo.root)
    live = store(history, repo.root, stop=None, need="At work")
    rows = page.get_by_role("region", name="Unfinished").get_by_role("link")
    expect(rows).to_have_text(["At work", "Old and dead"])
    history.append(live, finished("passed"))
    expect(rows).to_have_text(["Old and dead"])
    button(page, "Dismiss").click()
    expect(page.get_by_role("heading", name="Unfinished")).to_be_hidden()


def test_a_conflict_offers_to_resume_and_not_to_apply(history, repo, page, visit):
    visit(f"runs/{store(history, repo.root, one_round(1), 'conflict')}")
    expect(outcome(page).get_by_role("button")).to_have_text(
        ["Resume", "Follow up", "Edit and start again", "Dismiss"]
    )


def test_a_refusal_names_a_remedy_that_needs_no_terminal(chat, history, repo, page, visit):
    repo.write({"zoro.yaml": "models: {executor: openai/writer, mentor: openai/judge}\n"})
    visit(f"runs/{store(history, repo.root, one_round(1, finding('ruff/F821')), 'stalled')}")
    button(page, "Resume").click()
    expect(outcome(page).get_by_role("alert")).to_contain_text("rounds")
    expect(outcome(page)).not_to_contain_text(re.compile("zoro | --"))


def test_a_message_names_the_forms_control_and_not_the_flag(history, repo, page, visit):
    gap = Unchecked(None, "zoro", "failed", "--must-pass t.py names no test\ngit diff --base")
    ending = ev.Finished(Report(unchecked=(gap,), run=Run("", 1, "unchecked")))
    visit(f"runs/{store(history, repo.root, [ending], None)}")
    expect(outcome(page)).to_contain_text("“Tests that must pass” t.py names no test")
    expect(outcome(page)).to_contain_text("git diff --base")


def test_a_form_is_refused_in_its_own_words(repo, page, visit):
    repo.commit({"zoro.yaml": "tests: off\n"})
    visit("change")
    page.locator("[name=mentor]").fill("openai/judge")
    page.get_by_label("It is a refactoring").check()
    button(page, "Repair").click()
    expect(page.locator("form > .error")).to_contain_text("A repair needs an executor")
    button(page, "Review").click()
    expect(page.locator("form > .error")).to_contain_text("“It is a refactoring” cannot go with")


def test_the_wait_of_a_retried_call_shows_until_the_reply(history, repo, page, visit):
    waiting = ev.Retrying("executor", "Waiting 8 s to try again")
    run = store(history, repo.root, [ev.Step(1, "executor", "executor"), waiting], None)
    visit(f"runs/{run}")
    expect(page.locator(".doing")).to_contain_text(waiting.text)
    history.append(run, reply(1))
    expect(page.locator(".doing")).to_have_text("The executor is writing")
    expect(page.locator(".journal")).to_contain_text(waiting.text)


def test_an_open_tab_and_the_new_link_both_return_to_the_run(history, repo, page):
    run = store(history, repo.root, one_round(1), None)
    with served_here(repo.root) as first:
        page.goto(first.link)
        page.get_by_role("link", name="Add it").click()
        expect(status(page)).to_have_text("Running")
    expect(status(page)).to_have_text("Not connected")
    expect(button(page, "Stop")).to_be_hidden()
    history.append(run, finished("passed"))

    with served_here(repo.root, first.port, token="second") as second:
        expect(page.locator("#trouble")).to_contain_text("Open the link")
        tab = page.context.new_page()
        tab.goto(second.link)
        expect(status(tab)).to_have_text("Passed")
        expect(status(page)).to_have_text("Passed")
        expect(page.locator("#trouble")).to_be_hidden()

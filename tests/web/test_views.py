"""What the web UI makes of stored events."""

import os

from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.support.page import button, lane
from tests.support.stored_runs import candidate, finding, many_rounds, one_round, reply, store
from zoro.core.diff import split_lines, unified_diff
from zoro.core.finding import Difference, Proof, Unchecked
from zoro.core.report import BehaviourSummary, FileLines, Report, Run, TestSummary
from zoro.history import events as ev

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def test_code_and_model_text_stay_text(history, repo, page, visit):
    found = finding(MARKUP, MARKUP, path=MARKUP, hint=MARKUP, proof=Proof(MARKUP, MARKUP))
    events = [
        reply(1, MARKUP),
        candidate(1, {MARKUP: (None, f"{MARKUP}\u202e\n")}),
        ev.Judged(1, "rules", (found,)),
    ]
    run = store(
        history, repo.root, [*events, ev.Question("mentor", MARKUP)], "question", need=MARKUP
    )
    for view in ("runs", "stats", f"runs/{run}"):
        visit(view)
        expect(page.get_by_text(MARKUP).first).to_be_visible()
        expect(page.locator("main img, main b")).to_have_count(0)
    expect(page.locator(".line code")).to_have_text(f"{MARKUP}\\u202e")


def test_no_finding_is_lost_for_want_of_a_line(history, repo, page, visit):
    old = "".join(f"x{number} = 0\r\n" for number in range(1, 40))
    findings = (
        finding("on/line", path="a b.py", line=30),
        finding("off/hunk", path="a b.py", line=2),
        finding("no/line", path="a b.py", line=None),
        finding("other/file", path="b.py"),
        finding("no/file", path=None, line=None),
    )
    changes = {
        "a b.py": (old, old.replace("x30 = 0", "x30 = 1")),
        "empty.py": (None, ""),
        "gone.py": ("x\n", None),
    }
    run = store(
        history, repo.root, [candidate(1, changes), ev.Judged(1, "rules", findings)], "rounds"
    )
    visit(f"runs/{run}")
    expect(page.locator(".finding")).to_have_count(5)
    expect(page.locator(".line.added:has-text('x30 = 1') + .finding")).to_contain_text("on/line")
    expect(page.locator(".file > details > summary")).to_contain_text(
        ["a b.py", "empty.pynew", "gone.pydeleted"]
    )


def test_a_check_that_did_not_run_is_named(history, repo, page, visit):
    report = Report(
        unchecked=(Unchecked(None, "ruff", "crashed", "It crashed"),), run=Run("", 1, "unchecked")
    )
    visit(f"runs/{store(history, repo.root, [*one_round(1), ev.Finished(report)], None)}")
    expect(page.get_by_role("region", name="Outcome")).to_contain_text("ruff: It crashed")


def test_a_confirmation_in_a_terminal_is_shown_before_it_can_be_given(history, repo, page, visit):
    visit(f"runs/{store(history, repo.root, [ev.Asking('write', 'Delete a.py?')], None)}")
    expect(page.locator(".callout")).to_contain_text("Delete a.py?")
    expect(button(page, "No")).to_be_visible()


def test_a_killed_run_is_offered_for_resuming(history, repo, page, visit):
    store(history, repo.root, [*one_round(1), ev.Attached(os.getpid(), born=-1)], None)
    page.reload()
    expect(page.locator(".runs li")).to_contain_text("Interrupted")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()


def test_a_dropped_connection_loses_no_event_and_no_typing(history, repo, page, visit):
    run = store(history, repo.root, [reply(1, "First")], None)
    visit(f"runs/{run}")
    page.get_by_label("Message to the executor").fill("Half a thought")
    page.context.set_offline(True)
    expect(page.locator("#trouble")).to_contain_text("No answer")
    history.append(run, reply(1, "Second"))
    history.append(run, reply(1, "Third"))
    page.context.set_offline(False)
    expect(page.locator(".lane pre")).to_have_text(["First", "Second", "Third"])
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.get_by_label("Message to the executor")).to_have_value("Half a thought")


def test_a_run_with_5000_events_draws_little_and_answers(history, repo, page, visit):
    run = store(history, repo.root, many_rounds(5000), None)
    visit(f"runs/{run}")
    executor = page.get_by_role("region", name="Executor")
    expect(executor.get_by_text("Reply 834")).to_be_in_viewport()
    assert page.locator("*").count() < 5000
    executor.get_by_role("button", name="Show earlier").click()
    expect(executor.get_by_text("Reply 800")).to_be_attached()
    page.get_by_role("radio", name="Round 7", exact=True).check()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".line.added code")).to_have_text("x = 8")
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()


def test_stats_cover_this_project_unless_told_otherwise(history, repo, tmp_path, page, visit):
    store(
        history,
        tmp_path / "other",
        one_round(1, finding("ruff/F821")),
        after=[ev.Applied(candidate(1, {"a": (None, "")}).files)],
    )
    visit("stats")
    expect(page.get_by_text("No runs yet")).to_be_visible()
    page.get_by_label("All projects").check()
    expect(page.locator(".figure").first).to_have_text("100%")
    expect(page.get_by_role("row", name="ruff/F821").get_by_role("img")).to_be_visible()


def test_every_view_fits_a_narrow_window_and_follows_the_theme(history, repo, page, visit):
    long = "word" * 60
    events = [
        reply(1, long),
        candidate(1, {long: (None, long)}),
        ev.Judged(1, "rules", (finding(long, long),)),
    ]
    run = store(history, repo.root, events, "interrupted", need=long, mentor=f"openai/{long}")
    page.set_viewport_size({"width": 340, "height": 700})
    for view, last in {
        "runs": ".runs",
        "stats": "table",
        f"runs/{run}": ".journal",
        "": ".runs",
        "change": ".scopes",
    }.items():
        visit(view)
        expect(page.locator(last).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view
    colours = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(colours) == 2


def test_without_the_token_the_page_says_what_to_do(site, page):
    page.goto(site.url)
    expect(page.locator("#trouble")).to_contain_text("Open the link that the server printed")
    page.goto(site.link)
    expect(page.get_by_role("heading", name="New run")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()


def test_any_patch_is_read_with_the_right_line_numbers(page, visit):
    tricky = st.sampled_from(
        ["-- a/x", "++ b/x", "@@ -1 +1 @@", "\\ No newline", "", " ", "a\r", "a\u2028b", "中"]
    )
    texts = st.none() | st.lists(tricky | st.text("ab", max_size=2), max_size=25).map("\n".join)
    module = "await import('/static/run/patch.js')"
    parse = f"async (patch) => Object.fromEntries(({module}).parsePatch(patch))"

    @given(st.dictionaries(st.sampled_from(["a.py", "b c/中.py", "x"]), st.tuples(texts, texts)))
    def holds(changes):
        files = page.evaluate(
            parse, "".join(unified_diff(path, *pair) for path, pair in changes.items())
        )
        assert set(files) == {
            path for path, (old, new) in changes.items() if (old or "") != (new or "")
        }
        for path, lines in files.items():
            sides = dict(
                zip(
                    ("before", "after"),
                    (split_lines(text or "") for text in changes[path]),
                    strict=True,
                )
            )
            for side, whole in sides.items():
                assert all(
                    whole[line[side] - 1].rstrip("\n") == line["text"]
                    for line in lines
                    if side in line
                )
            kinds = [line["kind"] for line in lines]
            assert kinds.count("added") - kinds.count("removed") == len(sides["after"]) - len(
                sides["before"]
            )

    holds()


def test_a_round_shows_the_counts_of_its_tests(history, repo, page, visit):
    tests = TestSummary(ran=1203, passed=1202, failed=1, unaffected=40)
    judged = ev.Judged(1, "tests", (finding("tests/failed"),), tests=tests)
    events = [candidate(1, {"a.py": ("x = 0\n", "x = 1\n")}), judged]
    visit(f"runs/{store(history, repo.root, events, 'rounds')}")
    expect(page.locator(".stages .bad")).to_contain_text(
        "Tests: 1,202 passed, 1 failed, 40 not affected · 1 blocking finding"
    )


def test_running_tests_show_their_progress_until_they_are_judged(history, repo, page, visit):
    events = [candidate(1, {"a.py": (None, "x = 1\n")}), ev.Step(1, "tests")]
    run = store(history, repo.root, [*events, ev.Testing(1, "Running the tests", 12, 1400)], None)
    visit(f"runs/{run}")
    expect(page.locator(".doing")).to_contain_text("Running the tests · 12 of 1,400")
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 12)
    expect(page.locator(".stages .live")).to_contain_text("Tests: running")
    history.append(run, ev.Judged(1, "tests", (), tests=TestSummary(ran=1400, passed=1400)))
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_diff_marks_covered_and_untested_lines(history, repo, page, visit):
    lines = (FileLines("a.py", covered=(2,), untested=(3,)),)
    tests = TestSummary(ran=1, passed=1, changed_lines=2, covered_lines=1, lines=lines)
    change = {"a.py": ("kept\nold\nolder\n", "kept\nran\nmissed\n# remark\n")}
    events = [candidate(1, change), ev.Judged(1, "tests", (), tests=tests)]
    run = store(history, repo.root, events, None)
    visit(f"runs/{run}")
    expect(page.locator(".line:has([title='A test runs this line']) code")).to_have_text("ran")
    expect(page.locator(".line:has([title='No test runs this line']) code")).to_have_text("missed")
    expect(page.locator(".stages")).to_contain_text("1 of 2 changed lines covered")
    history.append(run, candidate(1, {"a.py": (None, "other\nlines\nnow\n")}))
    expect(page.locator(".coverage")).to_have_count(0)


def test_a_difference_shows_the_call_before_and_after(history, repo, page, visit):
    difference = Difference("mean([])", "0", MARKUP)
    found = finding("behaviour/changed", blocking=False, severity="info", difference=difference)
    judged = ev.Judged(1, "behaviour", (found,), behaviour=BehaviourSummary(3, 2, 90))
    events = [candidate(1, {"a.py": ("x = 0\n", "x = 1\n")}), judged]
    visit(f"runs/{store(history, repo.root, events)}")
    expect(page.locator(".difference > div")).to_have_text(
        ["Callmean([])", "Before0", f"After{MARKUP}"]
    )
    expect(page.locator(".stages")).to_contain_text(
        "Behaviour: 1 difference · 2 of 3 changed functions compared"
    )


def test_the_lanes_show_look_ups_second_tries_and_tasks(history, repo, page, visit):
    events = [
        ev.TaskRan(1, "migrate", "make migrations", True, "Done", ("0002.py",)),
        ev.Inquiry(1, "lookup", "The mentor looks up READ: a.py"),
        ev.Inquiry(1, "retry", "Its counterexample does not load"),
    ]
    visit(f"runs/{store(history, repo.root, events)}")
    expect(lane(page, "Mentor").locator(".bubble")).to_have_text(
        ["Look-upThe mentor looks up READ: a.py", "Second tryIts counterexample does not load"]
    )
    expect(lane(page, "Executor")).to_contain_text("Task ran: migratemake migrationsWrote 0002.py")


def test_an_apply_that_was_judged_again_shows_what_fails_now(history, repo, page, visit):
    rejudged = ev.Rejudged(Report(findings=(finding("tests/failed", "test_new fails"),)))
    visit(f"runs/{store(history, repo.root, one_round(1), after=[rejudged])}")
    expect(page.locator(".callout.bad .finding")).to_contain_text("test_new fails")


def test_a_long_need_shows_that_it_is_cut_and_opens_whole(history, repo, page, visit):
    need = "Add it\n" + "and more\n" * 30 + "and the last wish"
    visit(f"runs/{store(history, repo.root, need=need)}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Add it …")
    page.get_by_text("Show the whole need").press("Enter")
    expect(page.get_by_text("and the last wish")).to_be_visible()

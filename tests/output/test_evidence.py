import json
from dataclasses import replace
from html import unescape

import pytest
from markdown_it import MarkdownIt

from tests.support.reports import REPRODUCED, UNUSED
from zoro.core.diff import unified_diff
from zoro.core.finding import Difference, Edit, Finding, Fix, Proof
from zoro.core.report import (
    BehaviourSummary,
    Dismissed,
    FileLines,
    Report,
    Review,
    Run,
    StageResult,
    TestSummary,
)
from zoro.output import FORMATS, render
from zoro.output.diff import marked_lines

FOR_PEOPLE = [name for name in FORMATS if name != "json"]
RAISES = Finding(
    "behaviour/raises",
    "total now raises",
    "warning",
    "shop.py",
    2,
    proof=Proof("def test_total(): ...", "", "passes"),
    difference=Difference("total(iter(prices))", "424242", "TypeError: has no len()"),
)
FIXED = replace(REPRODUCED, fix=Fix((Edit(5, 1, 7, 1, "    return safe_mean(xs)\n"),)))


def test_the_text_does_not_repeat_a_difference_as_the_output_of_its_proof():
    finding = replace(RAISES, proof=replace(RAISES.proof, output="A long traceback"))
    assert "A long traceback" not in shown("text", finding)
    assert "A long traceback" in shown("json", finding)


def shown(name, *findings, **parts):
    return unescape(render(Report(findings=findings, **parts), name))


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_every_format_shows_the_difference_and_its_proof(name):
    text = shown(name, RAISES)
    assert "total(iter(prices))" in text
    assert "424242" in text
    assert "TypeError: has no len()" in text
    assert "def test_total(): ..." in text
    assert "The test passes on the old code." in text


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_every_format_shows_a_fix_of_the_mentors(name):
    text = shown(name, FIXED)
    assert "ested fix for lines 5-6" in text
    assert "return safe_mean(xs)" in text


def test_only_the_rules_fixes_are_said_to_come_with_the_option():
    assert "[*] 1 fixable" in shown("text", FIXED, UNUSED)


def test_text_has_the_results_below_the_call():
    assert (
        "    total(iter(prices))\n      before: 424242\n      after:  TypeError: has no len()\n"
        in shown("text", RAISES)
    )


def test_a_summary_opens_with_the_table():
    blocks = shown("markdown", REPRODUCED, RAISES).split("\n\n")
    assert blocks[1] == "### Before and after"
    assert blocks[2].endswith(
        "| `total(iter(prices))` | `424242` | `TypeError: has no len()` | `shop.py:2` |"
    )


@pytest.mark.parametrize("text", ["a | b", "a \\| <b>", "`a` | `", "x = 1\n\n<b>(x)", ""])
def test_a_cell_stays_one_cell_of_code(text):
    finding = replace(RAISES, difference=Difference(text, text, text))
    markdown = render(Report(findings=(finding,)), "markdown")
    page = MarkdownIt("commonmark").enable("table").render(markdown)
    assert "<td><code>shop.py:2</code></td>" in page
    assert "<b>" not in page


@pytest.mark.parametrize("name", ["text", "markdown", "github"])
def test_people_get_the_three_best_suggestions(name):
    ranks = (4, 1, 5, 3, 2)
    text = shown(name, *(Finding("review/suggestion", f"No{n}", "info", rank=n) for n in ranks))
    assert [rank for rank in range(1, 6) if f"No{rank}" in text] == [1, 2, 3]
    assert ("2 more suggestions" in text) == (name != "github")


@pytest.mark.parametrize("name", ["text", "markdown"])
def test_how_to_dismiss_an_issue(name):
    assert "zoro dismiss c3 REASON" in shown(name, REPRODUCED)
    assert "zoro dismiss" not in shown(name, REPRODUCED, run=Run("r1", 1, "rounds"))
    assert "zoro dismiss" not in shown(name, replace(UNUSED, blocking=True))


@pytest.mark.parametrize("name", FOR_PEOPLE)
def test_an_issue_that_a_user_dismissed(name):
    dismissed = Dismissed("It is slow", "by-user", reason="Runs once a day")
    assert "by a user: Runs once a day" in shown(
        name, review=Review("approved", 9, (), (dismissed,))
    )


def test_the_counts_and_the_last_line():
    tests = TestSummary(2, 2, changed_lines=14, covered_lines=12, mutants=6, survived=1)
    stages = [StageResult(name, True) for name in ("rules", "tests", "behaviour")]
    text = shown("text", tests=tests, behaviour=BehaviourSummary(3, 2, 1204), stages=tuple(stages))
    assert text.splitlines() == [
        "Tests: 2 passed; 12 of 14 changed lines covered, 5 of 6 mutants caught",
        "Behaviour: 2 of 3 changed functions compared, on 1,204 inputs",
        "",
        "Pass: no files to check. Ran: rules, tests, behaviour.",
    ]


def test_sarif_has_the_difference_as_data():
    (run,) = json.loads(render(Report(findings=(RAISES,)), "sarif"))["runs"]
    assert run["results"][0]["properties"]["difference"]["before"] == "424242"


def test_the_diff_is_marked_by_file_and_new_line():
    old = "".join(f"{n}\n" for n in range(20))
    diff = unified_diff("a.py", "-- x\n" + old, "++ y\n" + old + "z\n")
    diff += unified_diff("b.py", None, "w\n")
    lines = marked_lines(diff, [FileLines("a.py", covered=(1,), untested=(22,))])
    assert [(line.text, line.number, line.mark) for line in lines if line.kind == "added"] == [
        ("+++ y", 1, "covered"),
        ("+z", 22, "untested"),
        ("+w", 1, ""),
    ]


@pytest.mark.parametrize("of_a_run", [True, False])
def test_the_page_marks_the_lines(of_a_run):
    diff = unified_diff("a.py", None, "if a:\n    b()\n")
    tests = TestSummary(lines=(FileLines("a.py", (1,), (2,), diff="" if of_a_run else diff),))
    page = shown("html", tests=tests, run=Run("r1", 1, "passed", diff=diff) if of_a_run else None)
    assert '<span class="added covered"><small>   1 ✓ </small>+if a:' in page
    assert '<span class="added untested"><small>   2 ✗ </small>+    b()' in page

import re
from dataclasses import replace

import pytest

from tests.support.reports import FULL, UNDEFINED
from zoro.core.finding import Unchecked
from zoro.core.report import Report, Run
from zoro.output import render

EXPECTED = """\
--- a/app/mean.py
+++ b/app/mean.py
@@ -1 +1 @@
-old
+new

app/geo.py:2:12: error ruff/F821 Undefined name `PI`
   2 |     return PI * r * r
     |            ^^
  help: Import or define it

app/mean.py:1:8: warning ruff/F401 [*] `os` imported but unused
   1 | import os
     |        ^^

app/mean.py:5: error review/logic (reproduced) An empty list divides by zero
   5 |     return sum(xs) / len(xs)
     |     ^^^^^^^^^^^^^^^^^^^^^^^^
  test:
     | def test_empty():
     |     assert mean([]) == 0
  output:
     | ZeroDivisionError: division by zero

Review: rejected, 4/10
  Clear names.
  not met: Empty input gives 0 (It raises)
  dismissed (refuted: its counterexample passes): app/mean.py: Negative numbers are dropped
    test:
       | def test_negative(): ...
    output:
       | 1 passed

unchecked: ruff on big.py: It is over 5 MB. Exclude it.
note: No tests found

Run r1 ran out of rounds after 3 rounds, 5,120 tokens.
Fail: 2 errors, 1 warning in 2 files; 1 check did not run
"""


def underlined(line, word="PI"):
    column = line.index(word) + 1
    finding = replace(UNDEFINED, excerpt=line, column=column, end_column=column + len(word))
    return [
        row.partition("| ")[2]
        for row in render(Report(findings=(finding,)), "text").split("\n")[1:3]
    ]


def test_a_whole_report():
    assert render(FULL, "text") == EXPECTED


def test_colour_adds_nothing_but_colour():
    coloured = render(FULL, "text", colour=True)
    assert "\x1b[" in coloured
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == EXPECTED


@pytest.mark.parametrize(
    ("line", "word", "indent", "marks"),
    [
        ("\tx =\tPI", "PI", 11, 2),
        ("几何 = PI", "PI", 7, 2),
        ("x = 圆周率", "圆周率", 4, 6),
        ("e\u0301 = PI", "PI", 4, 2),
        ("'\x1b' + PI", "PI", 9, 2),
        ("'##[' + PI", "PI", 9, 2),
    ],
)
def test_the_underline_stands_under_the_span(line, word, indent, marks):
    assert underlined(line, word)[1] == " " * indent + "^" * marks


def test_a_long_line_is_cut_around_the_span():
    source, marks = underlined("a + " * 5000 + "PI" + " + b" * 5000)
    assert len(source) < 125
    assert source[0] == source[-1] == "…"
    assert source.index("PI") == marks.index("^^")


def test_a_span_of_several_lines_is_underlined_to_the_end_of_the_first():
    assert "| " + " " * 11 + "^" * 10 + "\n" in render(
        Report(findings=(replace(UNDEFINED, end_line=9),)), "text"
    )


def test_fixable_findings_are_counted():
    assert "[*] 1 fixable with the `--fix` option of `zoro check`" in render(
        replace(FULL, run=None), "text"
    )


def test_unchecked_files_are_grouped_by_reason():
    missed = tuple(
        Unchecked(f"{n}.py", check, "crashed", "No memory")
        for check in ("ruff", "ty")
        for n in range(8)
    )
    assert render(Report(8, unchecked=missed), "text") == (
        "unchecked: ruff, ty on 0.py, 1.py, 2.py, 3.py, 4.py and 3 more: No memory\n\n"
        "Incomplete: no findings in 8 files; 16 checks did not run\n"
    )


@pytest.mark.parametrize(
    ("files", "line"), [(0, "Pass: no files to check\n"), (1, "Pass: no findings in 1 file\n")]
)
def test_a_pass_is_one_line(files, line):
    assert render(Report(files), "text") == line


def test_a_run_that_stopped_short_says_why_in_place_of_no_findings():
    assert render(Report(run=Run("r1", 1, "budget")), "text").endswith(
        "Fail: the run ran out of budget\n"
    )

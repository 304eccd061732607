"""Reports with something in every field."""

from zoro.core.finding import Edit, Finding, Fix, Proof, Unchecked
from zoro.core.report import (
    Checked,
    Dismissed,
    Report,
    Requirement,
    Review,
    Run,
    StageResult,
    TestSummary,
)

UNDEFINED = Finding(
    "ruff/F821",
    "Undefined name `PI`",
    path="app/geo.py",
    line=2,
    column=12,
    end_line=2,
    end_column=14,
    hint="Import or define it",
    blocking=True,
    fingerprint="a1",
    excerpt="    return PI * r * r",
)
UNUSED = Finding(
    "ruff/F401",
    "`os` imported but unused",
    "warning",
    "app/mean.py",
    line=1,
    column=8,
    end_line=1,
    end_column=10,
    fix=Fix((Edit(1, 1, 2, 1, ""),)),
    fingerprint="b2",
    excerpt="import os",
)
REPRODUCED = Finding(
    "review/logic",
    "An empty list divides by zero",
    path="app/mean.py",
    line=5,
    evidence="reproduced",
    proof=Proof(
        "def test_empty():\n    assert mean([]) == 0\n", "ZeroDivisionError: division by zero\n"
    ),
    blocking=True,
    fingerprint="c3",
    excerpt="    return sum(xs) / len(xs)",
)
REFUTED = Dismissed(
    "Negative numbers are dropped",
    "refuted",
    "app/mean.py",
    Proof("def test_negative(): ...", "1 passed"),
)
FULL = Report(
    files_checked=2,
    findings=(UNDEFINED, UNUSED, REPRODUCED),
    unchecked=(Unchecked("big.py", "ruff", "too-large", "It is over 5 MB. Exclude it."),),
    notes=("No tests found",),
    checked=Checked(base="0123456789abcdef", tools={"ruff": "0.17.8"}),
    review=Review(
        "rejected",
        4,
        (Requirement("Empty input gives 0", False, "It raises"),),
        (REFUTED,),
        "Clear names.",
    ),
    run=Run(
        "r1",
        3,
        "rounds",
        tokens=5120,
        diff="--- a/app/mean.py\n+++ b/app/mean.py\n@@ -1 +1 @@\n-old\n+new\n",
    ),
)

FAILED_TEST = Finding(
    "tests/failed",
    "tests/test_mean.py::test_half fails, and passed before the change",
    path="tests/test_mean.py",
    proof=Proof(
        "tests/test_mean.py::test_half", ">   assert mean([1, 2]) == 1.5\nE   assert 1 == 1.5\n"
    ),
    blocking=True,
    fingerprint="d4",
)
TESTED = Report(
    files_checked=1,
    findings=(FAILED_TEST,),
    tests=TestSummary(
        ran=42,
        passed=40,
        failed=2,
        skipped=3,
        unaffected=1200,
        old_failures=("test_old.py::test_old",),
    ),
    stages=(
        StageResult("rules", True),
        StageResult("tests", True),
        StageResult("review", False, "the tests failed"),
    ),
)


def saying(text):
    """A report in which all that code or a model can write is this text."""
    proof = Proof(text, text)
    finding = Finding(
        text, text, "error", text, 1, 2, 1, 3, text, None, "claimed", proof, True, "f1", text
    )
    return Report(
        findings=(finding,),
        unchecked=(Unchecked(text, text, "failed", text),),
        notes=(text,),
        checked=Checked(tools={text: text}),
        review=Review(
            "rejected",
            1,
            (Requirement(text, False, text),),
            (Dismissed(text, "refuted", text, proof),),
            text,
        ),
        run=Run("r1", 1, "question", text, diff=text),
        tests=TestSummary(ran=1, failed=1, old_failures=(text,)),
        stages=(StageResult("rules", True), StageResult("tests", False, text)),
    )

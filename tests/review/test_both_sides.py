"""What the old code says of an issue, fixes that were tried, and permissions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reviews import FAULT, SHARE, YES, Scripted, assess, claim, objection, review
from zoro.core.finding import Difference, Finding, Proof
from zoro.languages.source import Source
from zoro.review.places import _matches
from zoro.review.requirements import stands_in
from zoro.testing.plan import TestPlan

RIGHT = SHARE.replace("//", "/")
PROOF = claim("share(5, 2) == 2.5")
NEED = "A share keeps its cents"
UNMET = {"requirements": [{"clause": NEED, "met": False}]}


def graded(assessed):
    return [(one.rule, one.severity, one.proof and one.proof.before) for one in assessed.findings]


@pytest.mark.parametrize(
    ("old", "fields", "brief", "expected"),
    [
        (RIGHT, {}, {}, ("error", "passes")),
        (RIGHT, {"severity": "low"}, {}, ("warning", "passes")),
        (SHARE, {}, {"need": NEED}, ("warning", "fails-alike")),
        (SHARE, {"clause": NEED}, {"need": NEED}, ("error", "fails-alike")),
        (SHARE, {"clause": NEED}, {"need": "Add a rate"}, ("warning", "fails-alike")),
        (
            SHARE,
            {"clause": NEED},
            {"need": NEED, "need_is_typed": False},
            ("warning", "fails-alike"),
        ),
    ],
)
def test_only_what_the_change_made_worse_blocks(repo, old, fields, brief, expected):
    repo.commit({"bill.py": old})
    repo.write({"bill.py": SHARE + "\n\nRATE = 1\n"})
    assessed = assess(repo, objection(**FAULT, **fields, counterexample=PROOF), **brief)
    assert graded(assessed) == [("review/logic", *expected)]


@pytest.mark.parametrize(
    ("clause", "rules"),
    [
        ("a share keeps its cents.", ["review/logic"]),
        (None, ["review/requirement", "review/logic"]),
    ],
)
def test_one_defect_is_one_finding(repo, clause, rules):
    repo.write({"bill.py": SHARE})
    assessed = assess(repo, objection(**FAULT, clause=clause) | UNMET, need=NEED)
    assert [finding.rule for finding in assessed.findings] == rules


def test_a_low_issue_does_not_excuse_a_whole_need(repo):
    repo.write({"bill.py": SHARE})
    unmet = [{"clause": clause, "met": False} for clause in ("Keep cents", "Refuse text")]
    reply = objection(**FAULT, clause="Keep cents; refuse text", severity="low")
    assert assess(repo, reply | {"requirements": unmet}).review.ruling == "rejected"


def test_an_old_bug_in_a_renamed_file_is_old(repo):
    repo.commit({"split.py": SHARE})
    repo.write({"split.py": None, "bill.py": SHARE})
    assessed = assess(repo, objection(**FAULT, counterexample=PROOF))
    assert graded(assessed) == [("review/logic", "warning", "fails-alike")]


def test_a_low_issue_does_not_soften_a_rule(repo):
    rule = "project_rules: {project_conventions: [{rule: cents, ask: Keep cents}]}\n"
    repo.commit({"zoro.yaml": rule})
    repo.write({"bill.py": SHARE})
    reply = objection(**FAULT, clause="[cents]", severity="low")
    assessed = assess(repo, reply | {"requirements": [{"clause": "[cents]", "met": False}]})
    assert ("cents", "error", None) in graded(assessed)


@pytest.mark.parametrize(
    ("quote", "fix", "fixed"),
    [
        ("total // people", "`total / people`", RIGHT),
        (
            "return total // people",
            "each = total / people\nreturn each",
            "def share(total, people):\n    each = total / people\n    return each\n",
        ),
        ("total // people", "total * people", None),  # the counterexample still fails
        ("total // people", "2.5", None),  # the project's test fails
        ("total // people", "eval('total / people')", None),  # a rule fails
    ],
)
def test_a_fix_is_offered_only_when_it_holds(repo, quote, fix, fixed):
    repo.commit({"bill.py": RIGHT, "test_bill.py": claim("share(4, 2) == 2")})
    repo.write({"bill.py": SHARE})
    reply = objection(path="bill.py", quote=quote, sample_fix=fix, counterexample=PROOF)
    (finding,) = assess(repo, reply, fix_plan=TestPlan()).findings
    result = finding.fix and Source("bill.py", SHARE.encode()).edited(finding.fix.edits).text
    assert result == fixed


def test_a_linter_that_cannot_run_does_not_hold_a_fix_back(repo):
    policy = "project_rules: {code_style: [{linter: absent, command: absent-linter --sarif}]}\n"
    repo.commit({"zoro.yaml": policy, "bill.py": RIGHT, "test_bill.py": claim("share(4, 2) == 2")})
    repo.write({"bill.py": SHARE})
    assert repo.check().verdict == "incomplete"
    reply = objection(
        path="bill.py", quote="total // people", sample_fix="total / people", counterexample=PROOF
    )
    (finding,) = assess(repo, reply, fix_plan=TestPlan()).findings
    assert finding.fix


def test_an_issue_can_rest_on_a_difference(repo):
    repo.write({"bill.py": SHARE})
    difference, proof = Difference("share(5, 2)", "2.5", "2"), Proof(PROOF, "2 != 2.5", "passes")
    found = Finding(
        "behaviour/changed", "It differs", "info", "bill.py", 2, proof=proof, difference=difference
    )
    model = Scripted([objection(difference=1)])
    (finding,) = assess(repo, model, findings=(found,), block_on="reproduced").findings
    assert "1. bill.py:2: share(5, 2)\n  before: 2.5\n  after:  2" in model.prompts[0]
    assert finding.place == "bill.py:2"
    assert finding.severity == "error"
    assert finding.proof == proof
    made_up = objection(difference=1, quote="nowhere()")
    assert assess(repo, made_up, need="Other", findings=(found,)).findings == ()


def test_a_difference_that_becomes_an_issue_is_reported_once(repo, chat):
    code = "def total(prices):\n    return sum(prices)\n"
    test = "from shop import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n"
    repo.commit({"shop.py": code, "test_shop.py": test})
    repo.write({"shop.py": code.replace("sum(prices)", "sum(prices) if len(prices) else 0")})
    chat.says("mentor", objection("A generator now raises", difference=1))
    (finding,) = (one for one in review(repo).findings if one.difference)
    assert finding.rule == "review/logic"
    assert finding.proof.before == "passes"


@pytest.mark.parametrize(
    ("answers", "allowed"),
    [
        ([("t.py", "unit price is 11", True)], ("t.py",)),
        ([("t.py", "Yes, in euros", True)], ("t.py",)),
        ([("t.py", "Shall it be 12", True)], ()),  # a model's question
        ([("t.py", "unit price is 1", True)], ()),
        ([("t.py", "", True)], ()),
        ([("t.py", "unit price is 11", True), ("t.py::test_b", "", False)], ()),
    ],
)
def test_a_permission_must_quote_the_user(repo, answers, allowed):
    repo.write({"bill.py": SHARE})
    changes = [dict(zip(("test", "clause", "asked_for"), one, strict=True)) for one in answers]
    assessed = assess(
        repo,
        {**YES, "test_changes": changes},
        need="The unit price is 11.",
        answers=("Q: Shall it be 12? A: Yes, in euros",),
        typed_answers=("Yes, in euros",),
    )
    assert assessed.review.test_changes == allowed


def test_a_clause_is_found_in_a_script_without_spaces():
    assert stands_in("单价是11", "请修改：单价是11，并更新测试")


@pytest.mark.parametrize(
    "quote",
    [
        "`total // people`",
        "```python\ntotal // people\n```",
        "`total` // `people`",
        "total ... people",
        "total // …",
    ],
)
@pytest.mark.parametrize("path", ["bill.py", "other.py"])
def test_a_loose_quote_is_found_in_any_changed_file(repo, quote, path):
    repo.write({"bill.py": SHARE, "other.py": "ONE = 1\n"})
    (finding,) = assess(repo, objection(path=path, line=2, quote=quote)).findings
    assert finding.place == "bill.py:2:12"


@given(st.lists(st.text("ab`. …|1\t", max_size=8), min_size=1, max_size=5), st.data())
def test_any_piece_of_the_code_is_found(lines, data):
    text = "\n".join(lines)
    start = data.draw(st.integers(0, len(text)))
    quote = text[start : data.draw(st.integers(start, len(text)))]
    assert bool(_matches(lines, quote)) == bool(quote.strip())


def test_suggestions_keep_the_mentors_order(repo):
    repo.write({"bill.py": SHARE})
    minor = [{"path": "bill.py", "line": line, "suggestion": "Name it"} for line in (2, 1)]
    findings = assess(repo, {**YES, "minor_suggestions": minor}).findings
    assert [(finding.line, finding.rank) for finding in findings] == [(1, 2), (2, 1)]

import shutil

import pytest

from tests.support.reviews import FAULT, SHARE, YES, Scripted, assess, claim, objection, review
from zoro.core.errors import IncompleteError
from zoro.core.finding import Finding
from zoro.sandbox import Sandbox
from zoro.workspace.project import Project

JAVASCRIPT = {
    "commonjs": (
        "exports.share = (total, people) => Math.floor(total / people);\n",
        "const test = require('node:test');\nconst assert = require('node:assert');\n"
        "const { share } = require('./bill.js');\n",
    ),
    "module": (
        "export const share = (total, people) => Math.floor(total / people);\n",
        "import test from 'node:test';\nimport assert from 'node:assert';\n"
        "import { share } from './bill.js';\n",
    ),
}


@pytest.fixture(autouse=True)
def bill(repo):
    repo.write({"bill.py": SHARE})


def outcome(assessed):
    dismissed = [item.why for item in assessed.review.dismissed]
    return (
        assessed.review.ruling,
        *dismissed,
        *(f"{item.severity} {item.evidence}" for item in assessed.findings),
    )


@pytest.mark.parametrize(
    ("fields", "block_on", "expected"),
    [
        (
            {"quote": "nowhere()", "counterexample": claim("share(5, 2) == 2.5")},
            "reproduced",
            ("rejected", "error reproduced"),
        ),
        ({**FAULT, "counterexample": claim("share(4, 2) == 2")}, None, ("approved", "refuted")),
        ({**FAULT, "counterexample": claim("1 == 2")}, None, ("rejected", "error claimed")),
        (
            {"quote": "nowhere()", "counterexample": "Try five and two."},
            None,
            ("approved", "not-in-code"),
        ),
        ({"quote": "nowhere()"}, None, ("approved", "not-in-code")),
        ({"quote": " ", "counterexample": ""}, None, ("rejected", "error claimed")),
        (FAULT, "reproduced", ("conditional", "warning claimed")),
    ],
)
def test_the_table_of_evidence(repo, fields, block_on, expected):
    assert outcome(assess(repo, objection(**fields), block_on=block_on)) == expected


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
@pytest.mark.parametrize("style", JAVASCRIPT)
def test_javascript_counterexamples_through_the_command(repo, chat, style):
    code, imports = JAVASCRIPT[style]
    repo.write({"bill.py": None, "src/bill.js": code, "package.json": f'{{"type": "{style}"}}\n'})
    issues = [
        {
            "issue": call,
            "path": "src/bill.js",
            "counterexample": f"{imports}test('t', () => assert.equal({call}));\n",
        }
        for call in ("share(5, 2), 2.5", "share(4, 2), 2")
    ]
    chat.says("mentor", {**YES, "major_issues": issues})
    before = repo.contents()
    ran = repo.zoro("review", "--model", "openai/mentor", "--format", "json")
    (finding,), (dismissed,) = ran.report.blocking, ran.report.review.dismissed
    assert (ran.status, finding.evidence, finding.proof.test) == (
        1,
        "reproduced",
        issues[0]["counterexample"],
    )
    assert "2.5" in finding.proof.output
    assert (dismissed.issue, dismissed.why, repo.contents()) == (
        "share(4, 2), 2",
        "refuted",
        before,
    )


def test_a_note_names_the_error_of_a_counterexample_that_proved_nothing(repo):
    test = claim("share(4, 2) == 2").replace("test_share()", "test_share(database)")
    (note,) = assess(repo, objection("Wrong " * 20, **FAULT, counterexample=test)).notes
    assert note.endswith(
        "Wrong …\" proved nothing: Its set-up failed. (fixture 'database' not found)"
    )


def test_a_cached_opinion_is_weighed_afresh(repo):
    repo.write({".gitignore": "rate.py\n", "rate.py": "RATE = 1\n"})
    repo.write(
        {"bill.py": "from rate import RATE\n\n\ndef share(total):\n    return total * RATE\n"}
    )
    model = Scripted([objection(path="bill.py", counterexample=claim("share(1) == 1"))])
    assert outcome(assess(repo, model)) == ("approved", "refuted")
    repo.write({"rate.py": "RATE = 20\n"})
    assert (outcome(assess(repo, model)), len(model.requests)) == (
        ("rejected", "error reproduced"),
        1,
    )


def test_a_counterexample_runs_on_the_staged_code(repo, chat):
    repo.stage()
    repo.write({"bill.py": SHARE.replace("//", "/")})
    chat.says("mentor", objection(**FAULT, counterexample=claim("share(5, 2) == 2.5")))
    assert [finding.evidence for finding in review(repo, staged=True).blocking] == ["reproduced"]


def test_without_a_sandbox_a_counterexample_always_blocks(repo, monkeypatch):
    def refuse(sandbox):
        raise IncompleteError("No sandbox", "sandbox", "no-sandbox")

    monkeypatch.setattr(Sandbox, "require", refuse)
    assessed = assess(
        repo, objection(quote="nowhere()", counterexample=claim("True")), block_on="reproduced"
    )
    assert (outcome(assessed), assessed.unchecked[0].cause) == (
        ("rejected", "error claimed"),
        "no-sandbox",
    )


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"path": "bill.py", "line": 90, "quote": "total//people"}, "bill.py:2:12"),
        ({"path": "./bill.py", "quote": "people):\n return"}, "bill.py:1:18"),
        ({"path": "b/bill.py", "quote": "+2|    return total"}, "bill.py:2:5"),
        ({"path": "bill.py", "line": 2, "quote": "people"}, "bill.py:2:21"),
        ({"quote": "税 = 1"}, "tax 税.py:1:1"),
        ({"path": "tax 税.py", "quote": "assert allowed"}, "tax 税.py:1"),
        ({"path": "bill.py", "line": 3}, "bill.py"),
        ({"path": "../elsewhere.py", "line": 1}, ""),
    ],
)
def test_the_quote_decides_the_place(repo, fields, place):
    repo.commit({"bill.py": None, "tax 税.py": "assert allowed\n"})
    repo.write({"bill.py": SHARE, "tax 税.py": "\ufeff税 = 1\r\n".encode()})
    assert [finding.place for finding in assess(repo, objection(**fields)).findings] == [place]


def test_code_that_a_fix_removed_is_no_longer_an_issue(repo):
    repo.commit()
    repo.write({"bill.py": SHARE.replace("//", "/")})
    reviewed = Project.find(repo.root).at("HEAD")
    earlier = Finding("review/logic", "It rounds", excerpt="    return total // people")
    assert outcome(assess(repo, objection(**FAULT), reviewed=reviewed, open_issues=(earlier,))) == (
        "approved",
        "not-in-code",
    )


def test_findings_are_named_by_category_and_follow_the_severity_table(repo):
    repo.commit(
        {"bill.py": None, "zoro.yaml": "severity: {review/readability: info, review/fit: off}\n"}
    )
    repo.write({"bill.py": SHARE})
    issues = [
        {"issue": "Hm", "category": name}
        for name in ("Security", "readability", "fit", "Edge case!")
    ]
    assessed = assess(
        repo, {**YES, "major_issues": issues, "minor_suggestions": ["Add a docstring"]}
    )
    assert {finding.rule: finding.severity for finding in assessed.findings} == {
        "review/security": "error",
        "review/readability": "info",
        "review/edge-case": "error",
        "review/suggestion": "info",
    }


def test_an_ask_rule_keeps_its_id_and_severity_and_an_unanswered_one_is_unchecked(repo):
    rules = (
        "[{rule: cents, ask: No floats, severity: warning}, {rule: logs, ask: Errors are logged}]"
    )
    repo.write({"zoro.yaml": f"project_rules: {{project_conventions: {rules}}}\n"})
    clauses = [
        {"clause": "[cents] No floats", "met": False, "evidence": "bill.py divides"},
        {"clause": "Fast", "met": True},
    ]
    assessed = assess(repo, {**YES, "requirements": clauses})
    assert [(item.rule, item.severity, item.path) for item in assessed.findings] == [
        ("cents", "warning", "bill.py")
    ]
    assert [item.met for item in assessed.review.requirements] == [False, True]
    assert [item.check for item in assessed.unchecked] == ["logs"]


@pytest.mark.parametrize(
    "clause",
    ["[prices] No floats in prices", "No floats in prices.", "prices: amounts are whole", "Prices"],
)
def test_an_answer_goes_to_its_own_rule_and_not_to_a_milder_one_like_it(repo, clause):
    rules = (
        "[{rule: floats, ask: No floats, severity: info}, {rule: prices, ask: No floats in prices}]"
    )
    repo.commit({"zoro.yaml": f"project_rules: {{project_conventions: {rules}}}\n"})
    repo.write({"tax.py": "RATE = 0.19\n"})
    assessed = assess(repo, {**YES, "requirements": [{"clause": clause, "met": False}]})
    assert [(item.rule, item.blocking) for item in assessed.findings] == [("prices", True)]


def test_a_major_issue_is_not_dropped_with_the_minor_suggestions(repo):
    repo.commit({"zoro.yaml": "severity: {review/suggestion: off}\n"})
    repo.write({"tax.py": "RATE = 0.19\n"})
    assert [item.rule for item in assess(repo, objection(category="Suggestion")).findings] == [
        "review/logic"
    ]

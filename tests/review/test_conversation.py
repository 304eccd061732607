"""Look-ups, second tries and the budget."""

from dataclasses import replace

import pytest

from tests.support.reviews import FAULT, SHARE, YES, Scripted, assess, claim, objection

PROOF = claim("share(5, 2) == 2.5")
BROKEN = claim("shaer(5, 2) == 2.5")
ASK = "project_rules: {project_conventions: [{rule: money, ask: Money is never a float}]}\n"


@pytest.fixture(autouse=True)
def bill(repo):
    repo.write({"bill.py": SHARE})


def meets(clause, met=True):
    return {**YES, "requirements": [{"clause": clause, "met": met}]}


def last_said(model):
    return model.requests[-1].messages[-1].content


def test_a_reply_with_lookups_is_answered_and_is_no_ruling(repo):
    repo.commit({"notes.md": "Cents are kept.\n", "bill.py": None})
    repo.write({"bill.py": SHARE})
    asked = ["READ: notes.md", "find: people", "RUN: echo $((6 * 7))00", "Show me more"]
    model = Scripted([{**objection("Too early"), "lookups": asked}, YES])
    assessed = assess(repo, model)
    assert assessed.findings == ()
    for answer in ("Cents are kept.", "bill.py:2:", "4200", "Write `READ: path`"):
        assert answer in last_said(model)
    assert assessed.review.tokens == 220


def test_a_mentor_that_only_looks_is_told_and_then_stopped(repo):
    model = Scripted([{"lookups": ["FIND: share"]}])
    assessed = assess(repo, model)
    assert len(model.requests) == 7
    assert "No look-up is left" in last_said(model)
    assert assessed.review is None
    assert "no ruling after 6" in assessed.unchecked[0].reason


def test_a_broken_counterexample_comes_back_with_its_output(repo):
    model = Scripted([objection(**FAULT, counterexample=test) for test in (BROKEN, PROOF)])
    (finding,) = assess(repo, model).findings
    assert "NameError" in last_said(model)
    assert finding.evidence == "reproduced"
    assert finding.proof.before == "absent"


def test_after_two_second_tries_it_is_a_claim(repo):
    model = Scripted([objection(**FAULT, counterexample=BROKEN)])
    (finding,) = assess(repo, model).findings
    assert len(model.requests) == 3
    assert (finding.evidence, finding.severity) == ("claimed", "error")


def test_a_second_try_cannot_take_back_what_was_proved(repo):
    issues = [
        {"issue": "Rounds", **FAULT, "counterexample": PROOF},
        {"issue": "Leaks", "quote": "open()"},
    ]
    assessed = assess(repo, Scripted([{**YES, "major_issues": issues}, YES]))
    assert [finding.message for finding in assessed.findings] == ["Rounds"]
    assert [(one.issue, one.why) for one in assessed.review.dismissed] == [("Leaks", "withdrawn")]


def test_an_issue_that_is_repeated_in_other_words_counts_once(repo):
    first = [{"issue": "Rounds", **FAULT}, {"issue": "No doc", "quote": "def shar(total)"}]
    second = [{"issue": "It rounds", **FAULT}, {"issue": "No doc", "quote": "def share("}]
    assessed = assess(
        repo, Scripted([{**YES, "major_issues": issues} for issues in (first, second)])
    )
    assert {finding.message for finding in assessed.findings} == {"Rounds", "No doc"}


def test_a_small_model_gets_no_second_try(repo):
    model = Scripted([objection(quote="nowhere()")], window=8192)
    assert assess(repo, model).review.dismissed[0].why == "not-in-code"
    assert len(model.requests) == 1


def test_a_rule_that_was_passed_over_is_asked_again(repo):
    repo.commit({"zoro.yaml": ASK, "bill.py": None})
    repo.write({"bill.py": SHARE})
    model = Scripted([YES, meets("[money]", False)])
    assessed = assess(repo, model)
    assert "[money] Money is never a float" in last_said(model)
    assert [finding.rule for finding in assessed.findings] == ["money"]
    assert assessed.unchecked == ()


@pytest.mark.parametrize("reply", [YES, meets("[money]", None)])
def test_a_rule_that_stays_unanswered_is_unchecked_and_not_cached(repo, reply):
    repo.commit({"zoro.yaml": ASK, "bill.py": None})
    repo.write({"bill.py": SHARE})
    assert [item.check for item in assess(repo, reply).unchecked] == ["money"]
    assert assess(repo, meets("[money]")).unchecked == ()


def test_a_rule_on_a_hidden_file_is_unchecked(repo):
    repo.commit({"zoro.yaml": ASK + "context: {hide: [pay.py]}\n", "bill.py": None})
    repo.write({"pay.py": "RATE = 0.1\n"})
    (unchecked,) = assess(repo, YES).unchecked
    assert (unchecked.path, unchecked.check) == ("pay.py", "money")


def test_a_review_over_budget_is_refused_before_it_is_paid_for(repo):
    repo.commit({"zoro.yaml": "review: {token_budget: 300}\n", "bill.py": None})
    repo.write({"bill.py": SHARE})
    model = Scripted([YES])
    assert "`review.token_budget` is 300" in assess(repo, model).unchecked[0].reason
    assert model.requests == []


def test_an_answer_past_the_budget_is_no_approval(repo):
    class Wordy(Scripted):
        def complete(self, request):
            return replace(super().complete(request), completion_tokens=600_000)

    assessed = assess(repo, Wordy([YES]))
    assert assessed.review is None
    assert "token_budget" in assessed.unchecked[0].reason

import re
import threading

import pytest

from tests.support.reviews import FAULT, SHARE, YES, Scripted, assess, objection
from zoro.models.model import ModelError, WindowError, prompt_room
from zoro.policy.model import ModelChoice


def module(name, functions=200):
    return "\n\n".join(
        f"def {name}_{n}(value):\n    return value + {n}\n" for n in range(functions)
    )


def shown(prompts):
    return re.findall(r"^\+\d+\|def (\w+)", "\n".join(prompts), re.MULTILINE)


def rules_on(clause, met):
    return {**YES, "requirements": [{"clause": clause, "met": met}]}


@pytest.fixture
def two_parts(repo):
    """Two files, of which a window of 8,192 tokens holds one."""
    repo.write({"a.py": module("a", 110), "b.py": module("b", 110)})

    def run(first, second, closing=YES):
        model = Scripted(
            [lambda text: closing if "Still open" in text else first if "a_0" in text else second],
            8192,
        )
        return assess(repo, model, need="Add numbers"), len(model.requests)

    return run


def test_a_large_change_is_split_by_the_window_and_its_parts_run_side_by_side(repo):
    repo.write({"a.py": module("a", 500), "b.py": module("b", 10)})
    second_came = threading.Event()

    def answer(text):
        if len(model.requests) > 1:
            second_came.set()
        assert second_came.wait(30)
        return YES

    model = Scripted([answer], window=8192)
    assert assess(repo, model).review.ruling == "approved"
    assert len(shown(model.prompts)) == len(set(shown(model.prompts))) == 510
    assert max(request.tokens for request in model.requests) <= prompt_room(8192)


def test_a_part_that_overflows_is_split_again(repo):
    repo.write({"a.py": module("a")})
    answered = []
    model = Scripted(
        [lambda text: WindowError("Too long") if len(text) > 4000 else answered.append(text) or YES]
    )
    assessed = assess(repo, model)
    assert (assessed.review.ruling, len(set(shown(answered))), len(assessed.replies)) == (
        "approved",
        200,
        len(answered),
    )


@pytest.mark.parametrize(
    "model", [Scripted([WindowError("Too long")]), Scripted([YES], window=600)]
)
def test_a_window_that_holds_nothing_ends_the_review(repo, model):
    repo.write({"a.py": module("a")})
    assessed = assess(repo, model)
    assert (assessed.review, [item.cause for item in assessed.unchecked]) == (None, ["model-error"])
    assert len(model.requests) < 40


def test_one_part_that_fails_makes_it_incomplete_and_the_other_still_reports(two_parts):
    assessed, _ = two_parts(objection(path="a.py"), ModelError("HTTP 500"))
    assert (assessed.review, [item.path for item in assessed.unchecked]) == (None, ["b.py"])
    assert [finding.path for finding in assessed.findings] == ["a.py"]
    assert two_parts(YES, YES)[0].review.ruling == "approved"


@pytest.mark.parametrize(
    ("first", "second", "closing", "ruling", "calls"),
    [
        (True, False, None, "rejected", 2),
        (None, True, None, "approved", 2),
        (None, None, True, "approved", 3),
        (None, None, False, "rejected", 3),
        (False, None, None, "rejected", 2),
    ],
)
def test_a_clause_is_unmet_where_a_part_breaks_it_or_none_meets_it(
    two_parts, first, second, closing, ruling, calls
):
    assessed, made = two_parts(
        rules_on("Add numbers", first),
        rules_on("add numbers.", second),
        rules_on("Add numbers", closing),
    )
    assert (assessed.review.ruling, len(assessed.review.requirements), made) == (ruling, 1, calls)


def test_an_objection_in_the_closing_reply_counts(two_parts):
    undecided = rules_on("Add numbers", None)
    assessed, _ = two_parts(undecided, undecided, objection("No part adds two numbers"))
    assert [finding.message for finding in assessed.findings if finding.blocking] == [
        "No part adds two numbers"
    ]


def test_a_rule_must_hold_in_every_part(repo, two_parts):
    repo.write(
        {"zoro.yaml": "project_rules: {project_conventions: [{rule: cents, ask: No floats}]}\n"}
    )
    assessed, _ = two_parts(rules_on("[cents]", True), rules_on("No floats", False))
    assert [finding.rule for finding in assessed.findings] == ["cents"]


def test_a_review_is_cached_by_model_prompt_need_policy_and_change(repo):
    repo.write({"bill.py": SHARE})
    model = Scripted([objection(**FAULT)])
    first, again = assess(repo, model), assess(repo, model)
    assert (len(model.requests), again.findings, again.review.tokens) == (1, first.findings, 0)
    assert assess(repo, model, block_on="reproduced").review.ruling == "conditional"
    assess(repo, model, need="Split a bill")
    for files in (
        {"bill.py": f"{SHARE}\n"},
        {"zoro.yaml": "exclude: [x]\n"},
        {".zoro/prompts/mentor.j2": "Judge."},
    ):
        repo.write(files)
        assess(repo, model)
    model.choice = ModelChoice("openai/scripted", effort="high")
    assess(repo, model)
    assert len(model.requests) == 6


def test_the_callers_own_exception_passes_through(repo):
    repo.write({"bill.py": SHARE})
    with pytest.raises(LookupError):
        assess(repo, Scripted([LookupError()]))


def test_an_exception_in_one_part_stops_the_others(two_parts, repo):
    class Failing(Scripted):
        def complete(self, request):
            if "a_0" in request.transcript:
                assert second_came.wait(30)
                raise BrokenPipeError
            second_came.set()
            stopped.append(request.cancel.wait(30))
            raise ModelError("Stopped")

    second_came, stopped = threading.Event(), []
    with pytest.raises(BrokenPipeError):
        assess(repo, Failing([], 8192))
    assert stopped == [True]

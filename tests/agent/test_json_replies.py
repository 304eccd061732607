import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tests.support.reviews import FAULT, SHARE, YES, Scripted, assess, made_up_token, objection
from zoro.agent.json_replies import read_json, strict_schema
from zoro.models.call import MAX_REPLY
from zoro.review.opinion import Opinion

TEXT = json.dumps(YES)
WRAPPINGS = [
    "{}",
    "\n```json\n{}\n```\n",
    "```\n{}\n```",
    "<think>a {{ ```</think>\n{}",
    "Hm.</think>```JSON\n{}```",
]
WRAPPINGS += ["~~~json\n{}\n~~~", "Here it is.\n\n```json\n{}\n```", "[THINK]{{}}[/THINK]{}"]


@given(st.sampled_from(WRAPPINGS), st.text().map(lambda text: f"a{text}```</think>z"))
def test_only_the_outer_wrapping_is_taken_off(wrapping, words):
    assert (
        read_json(wrapping.format(json.dumps(objection(words))), Opinion).major_issues[0].issue
        == words
    )


@pytest.mark.parametrize(
    "text",
    [
        f"Here it is: {TEXT}",
        f"{TEXT} {TEXT}",
        f"First {TEXT}\n```json\n{TEXT}\n```",
        TEXT[:-1],
        f"[{TEXT}]",
        f"<think>{TEXT}",
        '{"overall_score": 9}',
        '{"major_issues": []}',
        '{"major_issues": null, "overall_score": 9}',
        '{"major_issues": [], "overall_score": NaN}',
        '{"major_issues": [{"issue": " "}], "overall_score": 9}',
        '{"major_issues": ["Wrong"], "overall_score": 9}',
        '{"major_issues": [{"issue": "Wrong"}], "major_issues": [], "overall_score": 9}',
        pytest.param("`" * MAX_REPLY + "x", id="endless fence"),
        pytest.param("```" + "a" * MAX_REPLY, id="endless language"),
        pytest.param(f'{TEXT[:-1]}, "x": {"[" * 201}{"]" * 201}}}', id="too deep"),
    ],
)
def test_nothing_is_repaired(text):
    with pytest.raises(ValueError):
        read_json(text, Opinion)


@given(st.integers(0, 150), st.integers(0, 5), st.text('{}[]",:\\`~0e-. nul\ud800', max_size=4))
def test_a_damaged_objection_is_refused_or_still_objects(start, lost, noise):
    text = json.dumps(objection(**FAULT))
    try:
        opinion = read_json(text[:start] + noise + text[start + lost :], Opinion)
    except ValueError:
        return
    assert len(opinion.major_issues) == 1


def test_what_is_optional_may_be_null_missing_or_plain():
    minor = ["Rename it", {"issue": "Long.", "suggestion": "Split it.", "line": 2}]
    reply = {
        **objection(path=None, category=None, new=1),
        "requirements": None,
        "minor_suggestions": minor,
    }
    opinion = read_json(json.dumps(reply), Opinion)
    assert [item.suggestion for item in opinion.minor_suggestions] == [
        "Rename it",
        "Long. Split it.",
    ]
    assert (opinion.major_issues[0].category, opinion.requirements) == ("logic", ())


def nodes(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for member in value if isinstance(value, list) else ():
        yield from nodes(member)


@pytest.mark.parametrize("bounded", [True, False])
def test_the_schema_is_strict_and_bounded_only_for_small_models(bounded):
    schema = strict_schema(Opinion, bounded)
    Draft202012Validator.check_schema(schema)
    for node in nodes(schema):
        if node.get("type") == "object":
            assert (node["required"], node["additionalProperties"]) == (
                list(node["properties"]),
                False,
            )
        if bound := {"string": "maxLength", "array": "maxItems", "integer": "maximum"}.get(
            node.get("type")
        ):
            assert (bound in node) == (bounded and "enum" not in node)


def test_an_invalid_reply_is_asked_for_again_with_the_error(repo):
    repo.write({"bill.py": SHARE})
    model = Scripted([{"major_issues": [], "note": made_up_token()}, "", YES])
    assert assess(repo, model).review.tokens == 330
    assert "overall_score: Field required" in model.prompts[1]
    assert "the reply is empty" in model.prompts[2]
    assert made_up_token() not in model.prompts[1]


def test_a_repeated_key_is_named_to_the_mentor(repo):
    repo.write({"bill.py": SHARE})
    model = Scripted(['{"major_issues": [], "major_issues": [], "overall_score": 9}', objection()])
    assert assess(repo, model).review.ruling == "rejected"
    assert "the key 'major_issues' is repeated" in model.prompts[1]


def test_after_two_retries_the_review_is_incomplete(repo):
    repo.write({"bill.py": SHARE})
    model = Scripted(["Fine by me."])
    assessed = assess(repo, model)
    assert (len(model.requests), assessed.review, [item.cause for item in assessed.unchecked]) == (
        3,
        None,
        ["model-error"],
    )

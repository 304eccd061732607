import pytest

from zoro.agent.reasoning import TAGS, without_reasoning

DRAFT = "FILE: draft.py\n```python\nDRAFT = 1\n```\n"
ANSWER = "FILE: a.py\n```python\nx = 1\n```\n"
FORMS = [*TAGS.items(), ("[THINK]", "[/THINK]")]


@pytest.mark.parametrize(("opening", "closing"), FORMS)
@pytest.mark.parametrize(
    "layout",
    [
        "{opening}\n{draft}No.\n{closing}\n{answer}",
        "\ufeff {opening}{draft}```\nan open fence{closing}{answer}",
        "{draft}No.\n{closing}\n{answer}",
        "{draft}No.{closing}\n{answer}",
        "{opening}One.{closing}\n{opening}\n{draft}{closing}\n{answer}",
        "{answer}{opening}\n{draft}{closing}",
        "{answer}{opening}\n{draft}",
        "{draft}No.{closing}{answer}",
        "Okay{opening}\n{draft}No.{closing}{answer}{closing}{answer}",
        "{draft}```python\nleft open\n{closing}\n{answer}",
        "{draft}````\nleft open{closing}{answer}",
        "{opening}I end with {closing} later.\n{draft}{closing}\n{answer}",
    ],
)
def test_reasoning_goes_and_the_answer_stays(opening, closing, layout):
    reply = layout.format(opening=opening, closing=closing, draft=DRAFT, answer=ANSWER)
    assert without_reasoning(reply).strip() == ANSWER.strip()


@pytest.mark.parametrize(
    "reply",
    [
        "FILE: a.txt\n```\n<think>\nkept\n</think>\n```\n",
        "FILE: a.md\n````\n```\n</think>\n```\n````\n",
        "EDIT: a.txt\n<<<<<<< SEARCH\n<think>\n=======\n</think>\n>>>>>>> REPLACE\n",
        f"{ANSWER}It now strips `</think>` too.\n",
        f"{ANSWER}FIND: </think>\n",
        '{"issue": "It leaves </think>{ in the text"}',
    ],
)
def test_a_tag_that_is_only_text_stays(reply):
    assert without_reasoning(reply) == reply


def test_json_may_follow_a_closing_tag_at_once():
    assert without_reasoning('Not {"a": 1}.</think>{"a": 2}') == '{"a": 2}'


def test_a_tag_counts_in_the_middle_of_a_line():
    assert without_reasoning(f"{DRAFT}Bad.</think>Here:\n{ANSWER}") == f"Here:\n{ANSWER}"
    assert without_reasoning(f"Okay[THINK]{DRAFT}No.[/THINK]{ANSWER}") == f"Okay\n{ANSWER}"
    assert without_reasoning(f"Sure. <think>\n{DRAFT}") == "Sure. \n"


def test_an_open_fence_in_the_reasoning_does_not_take_the_answers_fence():
    answer = "FILE: a.txt\n```\nx\n```\n"
    assert without_reasoning(f"{DRAFT}```\nopen\n</think>{answer}") == answer

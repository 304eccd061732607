import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.loops import edit, file
from zoro.agent.directives import Delete, Malformed, Query, Replace, Write, parse
from zoro.agent.prompts import fenced

CODE = "x = 1\n"


@pytest.mark.parametrize(
    "reply",
    [
        "FILE: a.py\n```python\nx = 1\n```",
        "Here it is.\r\n\r\nFILE: a.py\r\n\r\n```\r\nx = 1\r\n```\r\nDone.",
        "**FILE: a.py**\n```\nx = 1\n```",
        "**FILE:** `a.py`\n~~~\nx = 1\n~~~",
        "### File: a.py\n```\nx = 1\n```",
        "1. FILE：a.py\n   ```\n   x = 1\n   ```",
        "```python\n# FILE: a.py\nx = 1\n```",
        "````\nFILE: a.py\n```\nx = 1\n```\n````",
        "<think>\nDELETE: b.py\n</think>\nFILE: a.py\n```\nx = 1\n```",
        "I could say\nDELETE: b.py\n</think>\nFILE: a.py\n```\nx = 1\n```",
        "`a.py`:\n```python\nx = 1\n```",
        "```python\n# a.py\nx = 1\n```",
    ],
)
def test_a_whole_file_is_read_however_it_is_dressed(reply):
    assert parse(reply) == ([Write("a.py", CODE)], [])


@pytest.mark.parametrize(
    "reply", ["All done.", "```python\nx = 1\n```", "File: a.py is fine.", "Run: pytest", ""]
)
def test_prose_and_unnamed_code_are_no_edit(reply):
    assert parse(reply) == ([], [])


@pytest.mark.parametrize(
    "reply",
    [
        "FILE: a.py\n```\nx = 1\n",
        "FILE: a.py\nx = 1\n",
        "EDIT: a.py\n```\nx = 1\n```",
        "EDIT: a.py\n```\n<<<<<<< SEARCH\nx\n=======\ny\n",
        "FILE: a.md\n```\nType:\n```\nls\n```\nThe end.\n```\n",
        edit("a.py", "x", "y") + "And:\n```\n<<<<<<< SEARCH\nx\n=======\ny\n>>>>>>> REPLACE\n```",
        "DELETE: a.py\n<<<<<<< SEARCH\nx\n=======\ny\n>>>>>>> REPLACE",
        "DELETE: a.py\n```\nuse()\nDELETE: b.py\n",
        "a.py\n```\nx = 1\n```\nb.py\n```\nx = ",
        edit("a.py", "x" + "\n=======" * 20, "y"),
    ],
)
def test_a_broken_block_is_named_and_never_guessed_at(reply):
    assert isinstance(parse(reply)[0][-1], Malformed)


def test_every_directive_in_one_reply():
    second = "<<<<<<< SEARCH\nc\n=======\n>>>>>>> REPLACE\n"
    reply = (
        edit("a.py", "a", "b")
        + second
        + "DELETE: 旧 file.py\nREAD: `__init__.py`\nRUN: ls *\nASK: Why?\n"
    )
    assert parse(reply) == (
        [Replace("a.py", (("a\n", "b\n"),)), Replace("a.py", (("c\n", ""),)), Delete("旧 file.py")],
        [Query("READ", "__init__.py"), Query("RUN", "ls *"), Query("ASK", "Why?")],
    )


def test_a_block_that_names_its_language_may_stand_inside_another():
    text = "Use:\n```sh\nls\n```\nThe end.\n"
    assert parse(file("a.md", text))[0] == [Write("a.md", text)]


LINES = st.sampled_from(
    ["```", "````py", "DELETE: b.py", "FILE: c.py", "=======", "", "  x", "中文", "~~~", "\f"]
)


@given(st.lists(LINES, min_size=1))
def test_any_text_survives_in_a_long_enough_fence(lines):
    text = "".join(f"{line}\n" for line in lines)
    assert parse(f"FILE: a.txt\n{fenced(text)}\n") == ([Write("a.txt", text)], [])


@given(
    st.lists(
        LINES
        | st.sampled_from(["EDIT: a", "<<<<<<< SEARCH", ">>>>>>> REPLACE"])
        | st.text(max_size=9)
    )
)
def test_no_reply_makes_the_parser_fail(lines):
    edits, _ = parse("\n".join(lines))
    assert all(isinstance(item, Write | Replace | Delete | Malformed) for item in edits)


BLOCK = "<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n"
WRITE, REPLACE, DELETE = Write("a.py", CODE), Replace("b.py", (("a\n", "b\n"),)), Delete("c.py")
PIECES = {
    file("a.py", CODE): [WRITE],
    f"```python\n# FILE: a.py\n{CODE}```\n": [WRITE],
    f"````\n{file('a.py', CODE)}````\n": [WRITE],
    f"EDIT: b.py\n{BLOCK}": [REPLACE],
    f"```\nEDIT: b.py\n{BLOCK}```\n": [REPLACE],
    f"EDIT: b.py\n```py\n{BLOCK}```\n```py\n{BLOCK}```\n": [REPLACE, REPLACE],
    file("b.py", f"\n{BLOCK}"): [REPLACE],
    "DELETE: c.py\n": [DELETE],
    "```\nDELETE: c.py\n```\n": [DELETE],
    "```sh\nRUN: ls\n```\n": [],
    "```\nuse()\n```\n": [],
    "And then:\n": [],
}


def test_no_edit_is_lost_whatever_stands_before_it():
    for pieces in itertools.product(PIECES, repeat=3):
        assert parse("".join(pieces))[0] == [item for piece in pieces for item in PIECES[piece]], (
            pieces
        )


@pytest.mark.parametrize(
    ("start", "filler", "end"),
    [("", " ", "x"), ("```", " ", "`"), ("", "~", "`"), ("READ:a", " ", "b")],
)
def test_a_line_of_one_character_without_end_is_read_in_linear_time(start, filler, end):
    assert parse(f"DELETE: c.py\n{start}{filler * 1_000_000}{end}")[0] == [DELETE]

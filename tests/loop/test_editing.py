import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.loops import edit, file, token
from zoro.agent.directives import parse
from zoro.core.secrets import mask
from zoro.languages.source import Source
from zoro.loop.candidate.editing import apply
from zoro.loop.candidate.rejection import Rejected


def applied(reply, data, path="a.py"):
    return apply(parse(reply)[0], {path: Source(path, data)}.get, mask)[path]


def rejection(reply, data):
    with pytest.raises(Rejected) as raised:
        applied(reply, data)
    return " ".join(f"{finding.message} {finding.hint}" for finding in raised.value.findings)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: f"# coding: gbk\n{text}".encode("gbk"),
        lambda text: text.removesuffix("\n").encode(),
        lambda text: b"# caf\xe9\n" + text.encode(),
    ],
    ids=["crlf", "bom", "gbk", "no-final-newline", "undecodable"],
)
def test_bytes_outside_an_edit_stay(saved):
    assert applied(edit("a.py", "b = 2", "b = '二'"), saved("a = '一'\nb = 2\n")) == saved(
        "a = '一'\nb = '二'\n"
    )


def test_whole_lines_win_over_parts_of_lines():
    assert applied(edit("a.py", "n = 1", "n = 2"), b"n = 10\nn = 1  \n") == b"n = 10\nn = 2\n"
    assert applied(edit("a.py", "10", "11"), b"n = 10\n") == b"n = 11\n"


def test_a_divider_in_the_file_is_searched_for():
    reply = edit("a.rst", "Install\n=======\nold", "new")
    assert applied(reply, b"Install\n=======\nold\n", "a.rst") == b"new\n"


def test_a_miss_shows_the_nearest_text():
    code = b"def total(items):\n    return sum(item.price for item in items)\n"
    code += b"\n\ndef other():\n    return 1\n"
    said = rejection(
        edit("a.py", "def total(items):\n    return sum(i.price for i in items)", "x"), code
    )
    assert "at line 1" in said
    assert "    return sum(item.price for item in items)" in said


def test_text_that_stands_twice_is_refused():
    assert "2 times in a.py, on lines 1, 3" in rejection(
        edit("a.py", "x = 1", "x = 2"), b"x = 1\ny = 1\nx = 1\n"
    )


def test_a_missing_file_cannot_be_edited_or_deleted():
    assert "no file b.py" in rejection(edit("b.py", "x", "y"), b"")
    assert "no file b.py" in rejection("DELETE: b.py", b"")


def test_text_that_the_encoding_cannot_hold_is_refused():
    assert "has no '中'" in rejection(
        edit("a.py", "x = 1", "x = '中'"), b"# coding: ascii\nx = 1\n"
    )


def test_a_masked_secret_is_never_written_over_the_real_one():
    real = f'KEY = "{token()}"\nn = 1\n'
    shown = mask(real)
    assert token() not in shown
    assert (
        applied(file("a.py", shown.replace("n = 1", "n = 2")), real.encode())
        == real.replace("n = 1", "n = 2").encode()
    )
    assert token().encode() in applied(
        edit("a.py", shown.strip(), shown.strip() + "0"), real.encode()
    )
    for reply in (file("a.py", shown.replace("KEY", "API_KEY")), file("a.py", 'KEY = "****"\n')):
        assert "where a secret stands" in rejection(reply, real.encode())
    assert "where a secret stands" in rejection(file("b.py", shown) + "DELETE: a.py", real.encode())


@given(st.lists(st.sampled_from(["\n", "\r\n"]), min_size=1, max_size=9), st.data())
def test_an_edit_changes_its_own_line_only(ends, data):
    lines = [f"v{number} = '值'{end}".encode() for number, end in enumerate(ends)]
    index = data.draw(st.integers(0, len(lines) - 1))
    result = applied(edit("a.py", f"v{index} = '值'", "new"), b"".join(lines)).splitlines(
        keepends=True
    )
    assert result.pop(index).strip() == b"new"
    assert result == lines[:index] + lines[index + 1 :]


def test_no_text_is_taken_past_the_rules_as_binary():
    assert "would become one" in rejection(file("run.sh", "#\0\nrm -r data\n"), b"")


@pytest.mark.parametrize("label", ["a.py (updated)", "`a.py` (new file):"])
def test_a_remark_is_no_part_of_the_path(label):
    assert applied(file(label, "n = 2\n"), b"n = 1\n") == b"n = 2\n"


SAVED = st.sampled_from(
    [
        ("a b.py", b"", "utf-8"),
        ("库存.py", codecs.BOM_UTF8, "utf-8"),
        ("a.py", b"# coding: gbk\n", "gbk"),
        ("a b.txt", codecs.BOM_UTF16_LE, "utf-16-le"),
    ]
)


@given(
    SAVED,
    st.lists(st.sampled_from(["\n", "\r\n", " \r\n", "\f\n"]), min_size=2, max_size=5),
    st.data(),
)
def test_either_form_of_edit_keeps_all_other_bytes(saved, ends, data):
    path, head, encoding = saved
    ends[-1] = data.draw(st.sampled_from([ends[-1], ""]))
    lines = [f"v{number} = '值'{end}".encode(encoding) for number, end in enumerate(ends)]
    old, index = head + b"".join(lines), data.draw(st.integers(0, len(lines) - 1))
    whole = Source(path, old).text.removesuffix("\n").replace(f"v{index} = '值'", "新 = 1")
    for reply in edit(path, f"v{index} = '值'", "新 = 1"), file(path, f"{whole}\n"):
        new = applied(reply, old, path)
        assert new.startswith(head + b"".join(lines[:index]) + "新 = 1".encode(encoding))
        assert new.endswith(b"".join(lines[index + 1 :]))


def test_a_final_line_end_can_be_added_on_purpose():
    assert applied(file("a.py", "a = 1\nb = 2\n"), b"a = 1\nb = 2") == b"a = 1\nb = 2\n"


@pytest.mark.parametrize(
    ("reply", "data", "said"),
    [
        (
            file("a.py", "x = '中'\n"),
            "# coding: gbk\nx = '中'\n".encode("gbk"),
            "Leave its coding line",
        ),
        (
            edit("a.py", "x = 1", "x = 2"),
            b"# coding: cp932\n# \xfa@\nx = 1\n",
            "without changing other lines",
        ),
        (edit("a.py", "x = 1", "x = '\udc80'"), b"x = 1\n", "has no"),
        (edit("a.py", "x = 1", "x = 2"), b"x = 1\n#" + b"-" * 5_000_000, "over 5 MB"),
    ],
    ids=["coding-line", "two-codes", "surrogate", "too-large"],
)
def test_an_edit_that_would_spoil_other_text_is_refused(reply, data, said):
    assert said in rejection(reply, data)


def test_the_answer_to_many_misses_in_a_minified_file_is_short():
    assert len(rejection(edit("a.py", "y=1;" * 9_000, "") * 50, b"x=1;" * 9_000)) < 3_000


def test_a_search_in_a_file_of_equal_lines_ends_at_the_first_few():
    assert "10 times or more" in rejection(
        edit("a.py", "x\n" * 20_000 + "x", "y"), b"x\n" * 200_000
    )


WITH_PASSWORD = b'DB_PASSWORD = "' + b"Summer" + b'2024!"\nN = 1\n'


@pytest.mark.parametrize("line", ['BANNER = "*** done ***"', 'HIDDEN = "***"', "# ***bold***"])
def test_asterisks_that_copy_no_mask_are_written(line):
    reply = edit("a.py", "N = 1", f"N = 1\n{line}") + file("b.md", "***bold***\n")
    assert applied(reply, WITH_PASSWORD) == WITH_PASSWORD + f"{line}\n".encode()


@pytest.mark.parametrize(
    "reply",
    [
        file("a.py", 'LOGIN = ("app", "*** ***")\nN = 1\n'),
        edit("a.py", "N = 1", 'DB_PASSWORD = "*****"'),
        edit("a.py", "N = 1", "N = 2") + file("b.py", 'LOGIN = "***********"\n'),
        file("a.py", "N = 1\n") + file("b.py", 'DB_PASSWORD = "****"\n'),
    ],
    ids=["in-its-place", "its-name", "its-length", "moved"],
)
def test_what_could_be_a_copy_of_a_mask_is_refused(reply):
    assert "where a secret stands" in rejection(reply, WITH_PASSWORD)

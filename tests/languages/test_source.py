import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoro import Edit, Source
from zoro.core.diff import added_lines, unified_diff

texts = st.text("ab 价\f\u2028😀\n", max_size=30)


@pytest.mark.parametrize(
    ("path", "data"),
    [
        ("a.py", "#\n名 = 1\n".encode()),
        ("a.py", "#\r\n名 = 1\r\n".encode("utf-8-sig")),
        ("a.py", "#\r名 = 1\r".encode()),
        ("a.py", "# coding: gbk\n名 = 1\n".encode("gbk")),
        ("a.txt", "#\r\n名 = 1\r\n".encode("utf-16")),
    ],
)
def test_lines_are_the_same_however_the_file_was_saved(path, data):
    source = Source(path, data)
    assert (source.lines[1:], source.is_binary) == (["名 = 1", ""], False)


def test_form_feeds_end_no_line():
    assert Source("a.py", "a\fb\u2028c\nd".encode()).line(2) == "d"


def test_a_nul_makes_data_binary_but_never_code():
    assert Source("a.dat", b"a\0").is_binary
    assert not Source("a.js", b"a\0").is_binary


@pytest.mark.parametrize("coding", ["nonsense", "hex", "idna", "punycode"])
def test_a_bad_coding_line_still_gives_text(coding):
    assert Source("a.py", f"# coding: {coding}\nx = 1\n".encode()).line(2) == "x = 1"


def test_an_edit_keeps_every_other_byte():
    source = Source("a.py", codecs.BOM_UTF8 + "名 = old\r\nb = 2\nc = '".encode() + b"\xff'")
    edited = source.edited([Edit(1, 5, 1, 8, "(\n)")])
    assert edited.data == source.data.replace(b"old", b"(\r\n)")


def test_text_that_the_encoding_lacks_is_refused():
    with pytest.raises(UnicodeError):
        Source("a.py", b"# coding: latin-1\n").rewritten("# coding: latin-1\n名 = 1\n")


@given(
    texts, texts, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
def test_rewriting_gives_the_text_in_the_files_own_form(before, after, newline, encoding):
    def saved(text):
        return f"head\n{text}".replace("\n", newline).encode(encoding)

    assert Source("a.txt", saved(before)).rewritten(f"head\n{after}").data == saved(after)


def test_position_counts_characters_from_one():
    assert Source("a.py", "a\n名b".encode()).position(3) == (2, 2)


def test_added_lines():
    assert added_lines("a\nb\nc\n", "a\nx\nb\nC\n") == {2, 4}


def test_a_diff_marks_a_new_file_and_a_missing_last_line_end():
    assert (
        unified_diff("a", None, "x")
        == "--- /dev/null\n+++ b/a\n@@ -0,0 +1 @@\n+x\n\\ No newline at end of file\n"
    )

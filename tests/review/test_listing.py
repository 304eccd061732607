from hypothesis import given
from hypothesis import strategies as st

from zoro.core.secrets import mask
from zoro.languages.source import Source
from zoro.review.listing import MAX_ROW, divide, list_change, size_of
from zoro.workspace.change import FileChange

lines = st.lists(st.sampled_from(["", "a = 1", "    b()", "你好", "\f", "x\u2028y"]), max_size=30)


def change(before, after, end="\n"):
    return FileChange(
        "a.py",
        *(
            Source("a.py", "".join(line + end for line in text).encode())
            for text in (before, after)
        ),
    )


@given(lines, lines, st.sampled_from(["\n", "\r\n"]))
def test_the_rows_give_back_both_versions(before, after, end):
    rows = list_change(change(before, after, end), mask, margin=100).rows
    assert [row.text for row in rows if row.sign != "+"] == before
    assert [(row.number, row.text) for row in rows if row.sign != "-"] == list(enumerate(after, 1))


@given(st.lists(st.tuples(lines, lines), min_size=1, max_size=4), st.integers(60, 300))
def test_dividing_loses_no_row_and_keeps_to_the_room(files, room):
    listings = [list_change(change(*file), mask, margin=2) for file in files]
    parts = divide(listings, room)
    assert [row for part in parts for piece in part for row in piece.rows] == [
        r for f in listings for r in f.rows
    ]
    assert all(size_of(part) <= room for part in parts)


def test_distant_lines_are_left_out():
    before = [f"v{n} = 0" for n in range(1, 11)]
    listing = list_change(change(before, [*before[:6], "v7 = 1", *before[7:]]), mask, margin=1)
    assert (
        listing.text == " 1|v1 = 0\n 2|v2 = 0\n...\n 6|v6 = 0\n-|v7 = 0\n+7|v7 = 1\n 8|v8 = 0\n..."
    )


def test_a_very_long_line_takes_several_rows():
    line = "f(1);" * MAX_ROW
    rows = list_change(change([], [line]), mask, margin=0).rows
    assert ("".join(row.text for row in rows), [row.number for row in rows]) == (line, [1] * 5)

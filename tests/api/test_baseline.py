from hypothesis import given
from hypothesis import strategies as st

from zoro.api.sessions.baseline import merged_text

TEXTS = st.lists(st.sampled_from([b"a\n", b"b\r\n", b"\xff\n", b"\n"]), max_size=8).map(b"".join)


@given(TEXTS, TEXTS)
def test_a_side_that_changed_nothing_gives_way(base, changed):
    assert merged_text(base, base, changed) == changed
    assert merged_text(base, changed, base) == changed


@given(TEXTS, TEXTS)
def test_the_same_change_on_both_sides_is_made_once(base, changed):
    assert merged_text(base, changed, changed) == changed


def test_changes_to_neighbouring_lines_are_both_made():
    assert merged_text(b"a\nb\n", b"A\nb\n", b"a\nB\n") == b"A\nB\n"


def test_ours_wins_a_conflict():
    assert merged_text(b"a\nb\n", b"ours\nb\n", b"theirs\nb\n") == b"ours\nb\n"

from fnmatch import fnmatchcase

from hypothesis import given, settings
from hypothesis import strategies as st

from zoro.core.globs import Globs

PATTERNS = st.lists(
    st.sampled_from(["a", "b", "ab", "?", "-", "*a", "*b", "*?", "*[ab]"]), min_size=1, max_size=5
)


@settings(max_examples=500)
@given(
    PATTERNS,
    st.sampled_from(["", "*"]),
    st.text("ab-", min_size=1, max_size=7),
    st.sampled_from(["", "d/"]),
)
def test_a_pattern_for_one_name_agrees_with_fnmatch(pieces, end, name, folder):
    pattern = "".join(pieces) + end
    assert (f"{folder}{name}" in Globs.of([folder + pattern])) == fnmatchcase(name, pattern)


def test_many_stars_come_to_an_end():
    globs = Globs.of(["*a" * 20 + "b"])
    assert ("a" * 60 in globs, "a" * 60 + "b" in globs) == (False, True)

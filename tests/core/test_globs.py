import re
from fnmatch import fnmatchcase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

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


@pytest.mark.parametrize(
    ("pattern", "stem"),
    [
        ("**/a/" * 20 + "b", "a/" * 200),
        ("**/*/" * 20 + "b", "a/" * 200),
        ("**/*a*/" * 20 + "b", "aaaa/" * 200),
        ("*[ac]" * 20 + "b", "a" * 250),
        ("a" + "*" * 50 + "b", "a" * 250),
    ],
    ids=["folders", "any-folders", "mixed", "classes", "stars"],
)
def test_many_wildcards_come_to_an_end(pattern, stem):
    globs = Globs.of([pattern])
    assert stem + "c" not in globs
    assert stem + "b" in globs


def test_the_last_pattern_rules_whichever_engine_matches_it():
    globs = Globs.of(["*.py", "!**/a b/**/*é*.py", "keep*"])
    assert globs.ruling("x/a b/y/caf\udce9é.py") is False
    assert globs.ruling("x/a b/y/keepé.py") is True
    assert globs.ruling("x.txt") is None


@pytest.mark.parametrize("lead", ["", "*a*b*"])
def test_a_range_that_runs_backwards_is_refused_by_both_engines(lead):
    with pytest.raises(ValueError, match="not a valid pattern"):
        Globs.of([f"{lead}[z-a]"])


@pytest.mark.filterwarnings("ignore:Possible nested set")
@settings(max_examples=1000)
@given(
    st.lists(
        st.sampled_from([*"ab/*?! []", "**", "[ab]", "[!a]", "[]a]", "\\[", "\\*", "\\a", "\\ "]),
        min_size=1,
        max_size=5,
    ).map("".join),
    st.lists(st.text("ab*! []", min_size=1, max_size=3), min_size=1, max_size=3).map("/".join),
)
def test_a_path_that_pathspec_matches_is_never_ruled_out_by_its_text(pattern, path):
    try:
        regex, include = GitIgnoreBasicPattern.pattern_to_regex(pattern)
    except ValueError:
        return
    if regex and re.search(regex, path):
        assert Globs.of([pattern]).ruling(path) is include

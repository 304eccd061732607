import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoro import Source
from zoro.core.finding import Finding
from zoro.engine.findings.ignores import ignore_comment, ignored_rules, is_ignored

PIECES = [
    "zoro:",
    " ignore[",
    "own",
    "]",
    "[",
    ",",
    " ",
    "#",
    "//",
    "/*",
    "*/",
    "-->",
    "'",
    "\\",
    "名",
    "\f",
    "\0",
]
TEXT = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
PATHS = st.sampled_from(["a.py", "a.js", "a.tsx", "A.java"])


def silenced(path, text, line=1):
    return is_ignored(Finding("own", "", line=line), Source(path, text.encode()))


@pytest.mark.parametrize(
    ("comment", "rules"),
    [
        ("# zoro: ignore[a] [SHOP-12] agreed", {"a"}),
        ("# zoro: ignore[a] https://example.com/12", {"a"}),
        ("# zoro: ignore[a] why; zoro: ignore[b] and why", {"a", "b"}),
        ("# zoro: ignore[a] zoro: ignore[b]", set()),
        ("// zoro: ignore[a] // eslint-disable-line", set()),
        ("<!-- zoro: ignore[a] --><p>text</p>", set()),
        ("/* zoro: ignore[a] */ color: red", set()),
    ],
)
def test_what_counts_as_a_reason(comment, rules):
    assert ignored_rules(comment) == rules


@given(PATHS, TEXT)
def test_a_whole_comment_silences_its_own_line_alone(path, rest):
    comment = ignore_comment(path, "own", f"why {rest}")
    text = f"f();\nf();{comment}\nf();\n"
    assert [silenced(path, text, line) for line in (1, 2, 3, 99)] == [False, True, False, False]


@given(PATHS, TEXT)
def test_a_string_silences_nothing(path, start):
    literal = start.replace("\\", "").replace("\0", "")
    assert not silenced(path, f'f("{literal} # // zoro: ignore[own] why");\n')

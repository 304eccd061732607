import difflib
import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoro.core import diff
from zoro.core.diff import added_lines, changed_lines, edits_between, split_lines, unified_diff

TEXTS = st.lists(st.sampled_from(["a\n", "b\n", "c\n", "\n", "\0\r\n", "\udcff\n", "d"])).map(
    "".join
)


def records(factor, count=400):
    rows = [{"id": number, "v": number * factor % 7, "ok": True} for number in range(count)]
    return json.dumps(rows, indent=1)


def apply(before, edits):
    lines = split_lines(before)
    for edit in reversed(edits):
        lines[edit.line - 1 : edit.end_line - 1] = [edit.text]
    return "".join(lines)


@pytest.mark.parametrize("limit", [0, diff.MAX_DIFFLIB_LINES], ids=["git", "difflib"])
@given(TEXTS, TEXTS)
def test_the_edits_turn_one_text_into_the_other(limit, before, after):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(diff, "MAX_DIFFLIB_LINES", limit)
        assert apply(before, edits_between(before, after)) == after


@given(st.sets(st.integers(0, 39)), st.sets(st.integers(0, 39)))
def test_a_patch_has_the_usual_form(kept_before, kept_after):
    old = [f"{number}\n" for number in range(40) if number not in kept_before]
    new = [f"{number}\n" for number in range(40) if number not in kept_after]
    expected = "".join(difflib.unified_diff(old, new, "a/f", "b/f"))
    assert unified_diff("f", "".join(old), "".join(new)) == expected


def test_git_applies_the_patch_of_a_large_file(repo):
    repo.write({"data.json": records(1).encode()})
    patch = unified_diff("data.json", records(1), records(3) + "\n")
    subprocess.run(["git", "apply"], cwd=repo.root, input=patch.encode(), check=True)
    assert repo.read("data.json") == records(3) + "\n"


def test_only_the_changed_values_of_a_data_file_count_as_added():
    pairs = zip(records(1).split("\n"), records(3).split("\n"), strict=True)
    expected = {number for number, (old, new) in enumerate(pairs, 1) if old != new}
    assert added_lines(records(1), records(3)) == expected


def test_a_large_file_stays_out_of_difflib(monkeypatch):
    monkeypatch.delattr(difflib, "SequenceMatcher")
    assert changed_lines(split_lines(records(1)), split_lines(records(3)))[0] == (8, 9, 8, 9)


def test_the_users_git_settings_have_no_say(monkeypatch, tmp_path):
    expected = unified_diff("f", records(1), records(3))
    (tmp_path / ".gitconfig").write_text("[diff]\ninterHunkContext = 50\nexternal = false\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / ".gitconfig"))
    monkeypatch.setenv("GIT_DIFF_OPTS", "--unified=9")
    assert unified_diff("f", records(1), records(3)) == expected


def test_a_large_file_is_compared_without_git_too(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert apply(records(1), edits_between(records(1), records(3))) == records(3)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zoro.languages.python.outline import TOP_LEVEL, outline

MODULE = '''\
import os
LIMIT = 1
class Cart:
    size = 2
    def total(self, tax=3):
        """Adds up."""
        return 4
def short(): return 5
def empty():
    """Does nothing."""
print(6)
'''


def edited_parts(old, new):
    before, after = outline(MODULE), outline(MODULE.replace(old, new))
    changed = {
        name
        for name, part in before.parts.items()
        if after.parts.get(name, part).digest != part.digest
    }
    return changed, before.effects != after.effects


@pytest.mark.parametrize(
    ("old", "new", "parts", "has_effect"),
    [
        ("4", "7", {"Cart.total"}, False),
        ("import os\n", "# A remark.\nimport os\n\n", set(), False),
        ("1", "7", {TOP_LEVEL}, False),
        ("2", "7", {TOP_LEVEL}, False),
        ("3", "7", {TOP_LEVEL}, False),
        ("5", "7", {TOP_LEVEL}, False),
        ("Adds", "Sums", {TOP_LEVEL}, False),
        ('nothing."""', 'nothing."""\n    return 1', {TOP_LEVEL}, False),
        ("return 4", "yield 4", {TOP_LEVEL, "Cart.total"}, False),
        ("6", "7", {TOP_LEVEL}, True),
        ("return 4", "return (", {TOP_LEVEL}, True),
    ],
)
def test_an_edit_is_put_down_to_its_part(old, new, parts, has_effect):
    assert edited_parts(old, new) == (parts, has_effect)


def test_only_the_lines_of_a_body_belong_to_a_function():
    names = [outline(MODULE).part_at(line) for line in range(1, 12)]
    assert {line: name for line, name in enumerate(names, 1) if name} == {7: "Cart.total"}


@given(st.lists(st.sampled_from(MODULE.splitlines(keepends=True)) | st.text(max_size=5)))
def test_any_text_has_an_outline_that_places_every_line(lines):
    found = outline("".join(lines))
    assert all(found.part_at(line) in found.parts for line in range(len(lines) + 2))

"""The quick patterns that spare the long ones must let through all that those match."""

import pytest

from tests.support.matching import samples
from zoro.plugins.syntax import has, line_indexes
from zoro.plugins.wording import elisions, excuses


def hidden(pattern, quick):
    texts = {text.lower() for text in samples(pattern)}
    matching = [text for text in texts if has(pattern, text)]
    assert matching
    return [text for text in matching if not has(quick, text)]


@pytest.mark.parametrize("name", ["EXCUSE", "UNWRITTEN", "PRETENCE", "REFUSAL", "HEADLINE"])
def test_every_confession_has_a_sign(name):
    assert hidden(getattr(excuses, name), excuses.SIGNS) == []


@pytest.mark.parametrize("index", range(len(elisions.ANYWHERE)))
def test_every_plain_elision_has_the_outline(index):
    assert hidden(f"^(?:{elisions.ANYWHERE[index]})$", elisions.OUTLINE) == []


def test_each_line_with_a_sign_is_found_once():
    assert list(line_indexes("todo|end$", "TODO todo\n\nİİİİ 中\nToDo\nend x\nthe end")) == [
        0,
        3,
        5,
    ]

import random
import re

import pytest

from zoro.languages.source import Source
from zoro.workspace.searching import MAX_LITERALS, holding

PIECES = ["pad", "left", "left-pad", "_", "é", "几", " ", ".", "-", "\n", "$", "1"]


@pytest.mark.parametrize("untracked", [0, MAX_LITERALS + 1])
def test_a_word_is_found_only_where_it_stands_whole(untracked):
    draw = random.Random(5)
    others = {f"absent{number}" for number in range(untracked)}
    for _ in range(2000):
        text = "".join(draw.choices(PIECES, k=draw.randint(0, 6)))
        word = draw.choice(["pad", "left-pad", "left.pad", "_pad", "几", "padé", "$pad"])
        expected = bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text))
        assert holding({word, *others})(Source("a.py", text.encode())) == expected, (word, text)

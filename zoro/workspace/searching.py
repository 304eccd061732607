"""Tells whether a file holds one of some whole words, quickly for few words and for many."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection

from zoro.languages.source import Source

MAX_LITERALS = 50  # past which it is quicker to split every file into words
NOT_WORD = re.compile(r"\W+")


def holding(words: Collection[str]) -> Callable[[Source], bool]:
    # The bytes of other words than ASCII ones depend on the file's encoding.
    if len(words) <= MAX_LITERALS and all(map(str.isascii, words)):
        literals = {word: word.encode() for word in words}
        return lambda source: any(
            data in source.data and _has(source, word) for word, data in literals.items()
        )

    by_part = defaultdict(list)
    for word in words:
        # `left-pad` is looked for where `left` is.
        by_part[max(NOT_WORD.split(word), key=len)].append(word)

    def holds(source: Source) -> bool:
        parts = by_part.keys() & NOT_WORD.split(source.text)
        return any(_has(source, word) for part in parts for word in by_part[part])

    return holds


def _has(source: Source, word: str) -> bool:
    literal = re.escape(word)
    # `re` leaps to a literal that comes first.
    return bool(re.search(rf"{literal}(?<!\w{literal})(?!\w)", source.text))

"""The words and the names of a need, by which files and their parts are found."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from zoro.history.words import words
from zoro.loop.context.glossary import translations

MAX_TERMS = 40
DETAIL_WEIGHT = 0.4  # of a word that comes only after the first line or sentence
NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{2,}")
_LINK = re.compile(r"https?://\S+")
_END_OF_GIST = re.compile(r"\n|(?<=[a-z)`]{2}\.)\s")
_VERB_ENDING = re.compile(r"(?<=[a-z]{3})(?:([bglmnprt])\1)?(?:ing|ed)$")


@dataclass(frozen=True)
class Terms:
    weights: dict[str, float]  # of lower-case stems, each of which may stand inside a longer word
    names: frozenset[str]  # as the need spells them

    @classmethod
    def of(cls, need: str) -> Self:
        need = _LINK.sub(" ", need).strip()
        gist = _END_OF_GIST.split(need, maxsplit=1)[0]
        weights = dict.fromkeys(_terms_in(gist), 1.0)
        for term in _terms_in(need):
            if len(weights) < MAX_TERMS:
                weights.setdefault(term, DETAIL_WEIGHT)
        return cls(weights, frozenset(NAME.findall(need)))

    @cached_property
    def code_names(self) -> list[str]:
        """The names that are no plain lower-case words."""
        return [name for name in self.names if not is_plain_word(name)]


def is_plain_word(name: str) -> bool:
    return name.isalpha() and name.islower()


def stems(text: str) -> list[str]:
    """Gives `wrap` for "wrapped" and "wrapping" too."""
    return [_VERB_ENDING.sub(r"\1", word) for word in words(text)]


def compound_names(text: str) -> list[str]:
    return [name for name in NAME.findall(text) if len(words(name)) > 1]


def _terms_in(text: str) -> list[str]:
    """Gives compound names whole, the English for Chinese words, and the words."""
    whole = [name.lower() for name in compound_names(text)]
    return list(dict.fromkeys([*whole, *translations(text), *stems(text)]))[:MAX_TERMS]

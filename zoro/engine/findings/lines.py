"""One version of a file, indexed so that no question about a line reads all of it again."""

import bisect
import re
from collections import Counter, defaultdict
from functools import cached_property
from itertools import takewhile

from zoro.core.digest import digest
from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.languages.table import language_for

ENCODED = re.compile(r"\s*[A-Za-z0-9+/=]{40,}\s*")  # a line in the body of a key
MAX_KEY_LINES = 8
MAX_DISTANCE = 20  # in lines, to a neighbour
LONG = 200  # a longer line is compared by its hash
WORD = re.compile(r"[^\W\d]\w*")
# It leaves out what a formatter adds, drops or swaps.
TOKEN = re.compile(r"\w+|[^\w\s,'\"()\\]")
ASSIGNMENT = re.compile(r"\s*(?:\w+ +){0,2}(\w+) *(?::[^=]*)?=(?!=)")
# A line that many functions have, or that is no code, says nothing about its surroundings.
COMMONPLACE = re.compile(
    r"""\s*(?:[#*"']|//|/\*|\W*(?:except|catch)\b"""
    r"|\W*(?:(?:try|else|finally|pass|return|break|continue)\W*)?$)"
)


def squeezed(text: str) -> str:
    return "".join(text.split())


class Lines:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._language = language_for(source.path) if source.language else None
        self._codes: dict[int, str] = {}
        self._words: dict[int, frozenset[str]] = {}
        self._inputs: dict[int, frozenset[str]] = {}
        self._comments: dict[int, list[int]] = {}

    def text(self, number: int, end: int | None = None) -> str:
        """Gives a line up to an offset. All keys start alike, so a key's body is part of it."""
        following = self.source.lines[number : number + MAX_KEY_LINES] if number else []
        body = takewhile(ENCODED.fullmatch, following)
        return "\n".join([self.source.line(number)[:end], *body])

    def code(self, number: int) -> str:
        """Gives that text without white space, or a hash of a long one."""
        if number not in self._codes:
            text = squeezed(self.text(number))
            self._codes[number] = digest(text) if len(text) > LONG else text
        return self._codes[number]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(map(self.code, range(1, len(self.source.lines) + 1)))

    def definition(self, number: int) -> Definition | None:
        """Gives the innermost function or class around a line."""
        return self._owners.get(number)

    @cached_property
    def defined(self) -> dict[str, list[Definition]]:
        by_name = defaultdict(list)
        for definition in self._definitions:
            by_name[definition.name].append(definition)
        return dict(by_name)

    def signature(self, definition: Definition) -> tuple[str, ...]:
        """Gives the tokens of a definition's head, without its name."""
        head = " ".join(self.source.line(line)[:LONG] for line in self._head(definition))
        return tuple(token for token in TOKEN.findall(head) if token != definition.name)

    def _head(self, definition: Definition) -> range:
        """Gives the lines from the one with its name to the one that closes its parameters."""
        lines = definition.lines[:MAX_DISTANCE]
        first = next((line for line in lines if definition.name in self.words(line)), lines.start)
        depth = 0
        for last in range(first, lines.stop):
            text = self.source.line(last)[:LONG]
            depth += text.count("(") - text.count(")")
            if depth <= 0:
                return range(first, last + 1)
        return range(first, first + 1)

    def words(self, number: int) -> frozenset[str]:
        if number not in self._words:
            self._words[number] = frozenset(WORD.findall(self.source.line(number)))
        return self._words[number]

    def words_in(self, name: str) -> set[str]:
        """Gives the words in the definitions of this name."""
        numbers = (number for found in self.defined.get(name, ()) for number in found.lines)
        return set().union(*map(self.words, numbers))

    def nearest(self, number: int, step: int) -> int:
        """Gives the number of the nearest telling line above (-1) or below (1), or 0."""
        for other in range(number + step, number + step * MAX_DISTANCE, step):
            if not COMMONPLACE.match(self.source.line(other)[:LONG]):
                return other
        return 0

    def neighbour(self, number: int, step: int) -> str:
        """Gives that line's code if it is in the same body, and else nothing."""
        other, owner = self.nearest(number, step), self.definition(number)
        if not other or self.definition(other) != owner:
            return ""
        if owner and other < self._head(owner).stop <= number:
            return ""
        return self.code(other)

    def inputs(self, number: int) -> frozenset[str]:
        """Gives the lines of the same body that last set the variables which a line uses."""
        if number not in self._inputs:
            found = set()
            for word in self.words(number):
                places = self._assignments.get(word, [])
                index = bisect.bisect_left(places, number)
                if index and self.definition(places[index - 1]) == self.definition(number):
                    found.add(self.code(places[index - 1]))
            self._inputs[number] = frozenset(found)
        return self._inputs[number]

    def comment_start(self, number: int, column: int) -> int | None:
        """Gives the offset of a comment that follows a column."""
        if not self._language:
            return None
        if number not in self._comments:
            marks = re.finditer(f" {self._language.line_comment}", self.source.line(number))
            self._comments[number] = [mark.start() for mark in marks]
        starts = self._comments[number]
        index = bisect.bisect_left(starts, column - 1)
        return starts[index] if index < len(starts) else None

    def occurrences(self, tokens: list[str]) -> int:
        """Counts the places where these tokens follow each other, whatever the layout."""
        rarest = min(tokens, key=lambda token: len(self._offsets.get(token, ())))
        offsets, wanted = self._offsets.get(rarest, []), _joined(tokens)
        if len(offsets) * len(wanted) > len(self.bare):
            return self.bare.count(wanted)
        lead = wanted.index(_joined([rarest]))
        return sum(self.bare.startswith(wanted, at - lead) for at in offsets if at >= lead)

    @cached_property
    def bare(self) -> str:
        """The whole text without its layout."""
        return _joined(self._tokens)

    @cached_property
    def _tokens(self) -> list[str]:
        return TOKEN.findall(self.source.text)

    @cached_property
    def _offsets(self) -> dict[str, list[int]]:
        offsets, at = defaultdict(list), 0
        for token in self._tokens:
            offsets[token].append(at)
            at += len(token) + 2
        return offsets

    @cached_property
    def _definitions(self) -> list[Definition]:
        found = self._language.definitions(self.source) if self._language else ()
        return [definition for definition in found if len(definition.lines) > 1]

    @cached_property
    def _owners(self) -> dict[int, Definition]:
        owners: dict[int, Definition] = {}
        for definition in self._definitions:  # an outer one comes before those in it
            owners.update(dict.fromkeys(definition.lines, definition))
        return owners

    @cached_property
    def _assignments(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for number, line in enumerate(self.source.lines, start=1):
            if assignment := ASSIGNMENT.match(line[:LONG]):
                places[assignment[1]].append(number)
        return places


def _joined(tokens: list[str]) -> str:
    return "".join(f" {token} " for token in tokens)

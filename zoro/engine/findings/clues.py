"""The signs that two findings are one, in code that stayed or moved.

A clue gives keys for a finding. An old and a new finding that share a key can be paired.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache

from zoro.core.finding import Finding
from zoro.engine.findings.lines import TOKEN, Lines, squeezed
from zoro.languages.source import Source

NUMBER = re.compile(r"\b\d+\b")  # a message may cite a line or a count
MAX_NEW_WORDS = 100  # a function that gained more was rewritten

Keys = Iterable[Hashable]


def complaint(finding: Finding) -> tuple[str, str]:
    """Gives what a finding says, wherever it stands."""
    return finding.rule, _without_numbers(finding.message)


@lru_cache(maxsize=1000)
def _without_numbers(message: str) -> str:
    return NUMBER.sub("", message)


class Version:
    """One side of a change."""

    other: "Version"

    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._sources = sources
        self._files: dict[str | None, Lines] = {}
        self._new_words: dict[tuple[str | None, str], set[str]] = {}
        self._kept: dict[tuple[str | None, int, int | None], bool] = {}
        self._texts: dict[str | None, str] = {}
        self._same_code: dict[str | None, bool] = {}

    def file(self, path: str | None) -> Lines:
        if path not in self._files:
            self._files[path] = Lines(self._sources.get(path or "") or Source("", b""))
        return self._files[path]

    def identity(self, finding: Finding) -> Hashable:
        code = self.file(finding.path).code(finding.line) if finding.line else ""
        return complaint(finding), code

    def in_file(self, finding: Finding) -> Hashable:
        """Gives what two findings in one file must share."""
        return finding.path, self.identity(finding)

    def across_files(self, finding: Finding) -> Hashable:
        """Gives what two findings in different files must share, or None if its line stayed."""
        here, there = self.file(finding.path), self.other.file(finding.path)
        if not finding.line:  # it is about the whole file
            if finding.path not in self._texts:
                self._texts[finding.path] = squeezed(here.source.text)
            return self.identity(finding), self._texts[finding.path]
        code = here.code(finding.line)
        if here.counts[code] <= there.counts[code]:
            return None
        argument = here.code(finding.line + 1) if code.endswith("(") else ""  # `run(` says little
        return self.identity(finding), argument

    def adjacent_lines(self, finding: Finding) -> Keys:
        """This clue needs no parser, and pairs most findings."""
        file, line = self.file(finding.path), finding.line
        yield line and tuple(file.code(file.nearest(line, step)) for step in (-1, 1))

    def same_place(self, finding: Finding) -> Keys:
        """Both are in a definition of one name, or both in none."""
        yield self._name(finding)

    def same_name(self, finding: Finding) -> Keys:
        if name := self._name(finding):
            yield name

    def same_name_and_inputs(self, finding: Finding) -> Keys:
        """Many files have a `main` or a `run`, so between files the name alone is too little."""
        if name := self._name(finding):
            yield name, *self.inputs(finding)

    def same_neighbour(self, finding: Finding) -> Keys:
        """They share a neighbour, or each is all that its function does with the same inputs."""
        file, line = self.file(finding.path), finding.line or 0
        neighbours = {step: file.neighbour(line, step) for step in (-1, 1)}
        yield from (pair for pair in neighbours.items() if pair[1])
        if not any(neighbours.values()) and (definition := file.definition(line)):
            yield "alone", file.signature(definition)

    def renamed(self, finding: Finding) -> Keys:
        """Each one's function is missing on the other side, and they differ only in their names."""
        file = self.file(finding.path)
        definition = file.definition(finding.line or 0)
        if definition and definition.name not in self.other.file(finding.path).defined:
            yield file.signature(definition), *self.inputs(finding)

    def names_used_instead(self, finding: Finding) -> Keys:
        """Gives the names that only the other version of the finding's function uses.

        Code that was extracted from it, or inlined into it, is in a function of such a name.
        """
        if not (name := self._name(finding)):
            return ()
        if (finding.path, name) not in self._new_words:
            here, there = self.file(finding.path), self.other.file(finding.path)
            words = there.words_in(name) - here.words_in(name)
            self._new_words[finding.path, name] = words if len(words) <= MAX_NEW_WORDS else set()
        return self._new_words[finding.path, name]

    def inputs(self, finding: Finding) -> Keys:
        """The variables that the line uses get their values in the same way."""
        yield self.file(finding.path).inputs(finding.line or 0)

    def inputs_at_top_level(self, finding: Finding) -> Keys:
        return () if self._name(finding) else self.inputs(finding)

    def is_only_reformatted(self, finding: Finding) -> bool:
        """Tells whether its code, layout and comment aside, stands as often in both versions."""
        if not finding.line:
            return False
        here, there = self.file(finding.path), self.other.file(finding.path)
        if finding.path not in self._same_code:
            self._same_code[finding.path] = here.bare == there.bare
        end = None
        if finding.end_column and finding.end_line == finding.line:
            end = here.comment_start(finding.line, finding.end_column)
        key = finding.path, finding.line, end
        if key not in self._kept:
            tokens = TOKEN.findall(here.text(finding.line, end))
            self._kept[key] = bool(tokens) and (
                self._same_code[finding.path]
                or here.occurrences(tokens) == there.occurrences(tokens)
            )
        return self._kept[key]

    def _name(self, finding: Finding) -> str | None:
        definition = self.file(finding.path).definition(finding.line) if finding.line else None
        return definition.name if definition else None


Clue = Callable[[Version, Finding], Keys]
Scope = Callable[[Version, Finding], Hashable]

# Pairs of a clue for the old finding and one for the new, the strongest first.
_MOVED: tuple[tuple[Clue, Clue], ...] = (
    (Version.same_neighbour, Version.same_neighbour),
    (Version.names_used_instead, Version.same_name),
    (Version.same_name, Version.names_used_instead),
    (Version.inputs_at_top_level, Version.inputs),
    (Version.inputs, Version.inputs_at_top_level),
)
CLUES: Mapping[Scope, tuple[tuple[Clue, Clue], ...]] = {
    Version.in_file: (
        (Version.adjacent_lines, Version.adjacent_lines),
        (Version.same_place, Version.same_place),
        (Version.renamed, Version.renamed),
        *_MOVED,
    ),
    Version.across_files: ((Version.same_name_and_inputs, Version.same_name_and_inputs), *_MOVED),
}

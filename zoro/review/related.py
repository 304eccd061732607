"""Finds code that bears on a change: the definitions that it calls, and its callers.

Both are found by name, so a file counts only if it imports a changed file or is imported by one.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from zoro.languages.graph import ImportGraph
from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.languages.table import BY_SUFFIX, language_for
from zoro.policy.privacy import Privacy
from zoro.review.listing import MAX_ROW, Listing, Part, Row
from zoro.workspace.change import Change

CALL = re.compile(r"(?<![\w$])([^\W\d]\w+)\(")
MAX_NAMES = 500  # that are searched for
MAX_FILES = 20  # that are parsed for one part
MAX_FILE_BYTES = 300_000
MAX_DEFINITION_LINES = 60
MAX_CALLS_A_FILE = 3
AROUND_A_CALL = 4


@dataclass(frozen=True)
class ChangedNames:
    path: str
    calls: set[str]  # on the changed lines
    alters: set[str]  # the definitions that hold those lines, and those that went


@dataclass(frozen=True)
class RelatedFile:
    source: Source  # masked, since its lines are cut
    called: set[str]  # by the changed files that import it
    altered: set[str]  # in the changed files that it imports


class RelatedCode:
    """Keep one for a whole review, since it remembers the imports that it has read."""

    def __init__(self, change: Change, privacy: Privacy) -> None:
        self._files = change.after
        self._privacy = privacy
        self._graph = ImportGraph(change.after)
        self._earlier_graph = ImportGraph(change.before or change.after)

    def excerpts(self, part: Part, room: int) -> list[Listing]:
        """Gives definitions and callers in turn, as many as fit in `room` tokens."""
        changed = [self._changed_names(listing) for listing in part if language_for(listing.path)]
        related = list(islice(self._related_files(changed), MAX_FILES))
        definitions = chain.from_iterable(_called(file.source, file.called) for file in related)
        callers = chain.from_iterable(_calling(file.source, file.altered) for file in related)
        shown = {line for listing in part for line in _lines_of(listing)}
        chosen = []
        for excerpt in filter(None, chain.from_iterable(zip_longest(definitions, callers))):
            lines = _lines_of(excerpt)
            if excerpt.tokens <= room and not lines <= shown:
                chosen.append(excerpt)
                shown |= lines
                room -= excerpt.tokens
        return chosen

    def _changed_names(self, listing: Listing) -> ChangedNames:
        added = [row for row in listing.rows if row.sign == "+"]
        removed = [row for row in listing.rows if row.sign == "-"]
        # A removed row has the number of the line after it, and belongs with the line before.
        numbers = {row.number for row in added} | {row.number - 1 for row in removed}
        source = self._files.source(listing.path) or Source(listing.path, b"")
        gone = Source(listing.path, "\n".join(row.text for row in removed).encode())
        alters = {one.name for one in _definitions(source) if not numbers.isdisjoint(one.lines)}
        alters.update(one.name for one in _definitions(gone))
        calls = {name for row in added for name in CALL.findall(row.text)}
        return ChangedNames(listing.path, calls, alters)

    def _related_files(self, changed: Sequence[ChangedNames]) -> Iterator[RelatedFile]:
        """Yields each file that may hold a definition or a caller, the nearest first."""
        names = sorted({name for file in changed for name in file.calls | file.alters})
        folders = {posixpath.dirname(file.path) for file in changed}
        paths = self._files.grep(names[:MAX_NAMES], BY_SUFFIX)
        for path in sorted(paths, key=lambda path: posixpath.dirname(path) not in folders):
            source = None if self._privacy.is_hidden(path) else self._files.source(path)
            if not source or len(source.data) > MAX_FILE_BYTES:
                continue
            called: set[str] = set()
            altered: set[str] = set()
            for file in changed:
                if self._uses(file.path, path):
                    called |= file.calls
                if self._uses(path, file.path):
                    altered |= file.alters
            if called or altered:
                yield RelatedFile(self._privacy.masked(source), called, altered)

    def _uses(self, user: str, used: str) -> bool:
        """A file uses itself too. Only the earlier version knows who imported a deleted file."""
        graph = self._graph if used in self._files.ids else self._earlier_graph
        return user == used or used in graph.imports(user)


def _lines_of(listing: Listing) -> set[tuple[str, int]]:
    return {(listing.path, row.number) for row in listing.rows if row.sign in "+ "}


def _called(source: Source, names: set[str]) -> Iterator[Listing]:
    for definition in _definitions(source) if names else ():
        if definition.name in names:
            yield _excerpt(source, f"defines {definition.name}", definition.lines)


def _calling(source: Source, names: set[str]) -> Iterator[Listing]:
    for number, name in islice(_calls(source, names), MAX_CALLS_A_FILE) if names else ():
        around = range(max(1, number - AROUND_A_CALL), number + AROUND_A_CALL + 1)
        yield _excerpt(source, f"calls {name}", around)


def _calls(source: Source, names: set[str]) -> Iterator[tuple[int, str]]:
    defined = {(definition.lines.start, definition.name) for definition in _definitions(source)}
    for number, line in enumerate(source.lines, 1):
        for name in sorted(names.intersection(CALL.findall(line))):
            if (number, name) not in defined:
                yield number, name


def _definitions(source: Source) -> Iterator[Definition]:
    language = language_for(source.path)
    if language and len(source.data) <= MAX_FILE_BYTES:
        yield from language.definitions(source)


def _excerpt(source: Source, what: str, numbers: range) -> Listing:
    lines = source.text.removesuffix("\n").split("\n")
    shown = (number for number in numbers[:MAX_DEFINITION_LINES] if number <= len(lines))
    rows = [Row(" ", number, lines[number - 1][:MAX_ROW]) for number in shown]
    if len(numbers) > MAX_DEFINITION_LINES:
        rows.append(Row(".", 0, ""))
    return Listing(source.path, what, tuple(rows))

"""Finds code that bears on a change: the definitions that it calls, and its callers.

Both are found by name, so a file counts only if it imports a changed file or is imported by one.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from zoro.languages.graph import ImportGraph
from zoro.languages.language import Definition
from zoro.languages.source import Source
from zoro.languages.table import BY_SUFFIX, language_for
from zoro.policy.project import ConfiguredProject
from zoro.policy.test_files import is_test_file
from zoro.review.listing import MAX_ROW, Listing, Part, Row
from zoro.workspace.change import Change

CALL = re.compile(r"(?<![\w$])([^\W\d]\w+)\(")
MAX_NAMES = 500  # that are searched for
MAX_FILES = 20  # that are parsed for one part
MAX_FILE_BYTES = 300_000
MAX_DEFINITION_LINES = 60
# Of one name. More callers say the same, and more definitions are only namesakes.
MAX_CALLERS = 4
MAX_DEFINITIONS = 2
AROUND_A_CALL = 4
Lines = set[tuple[str, int]]  # by path and number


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

    def __init__(self, change: Change, project: ConfiguredProject) -> None:
        self._files = change.after
        self._project = project
        self._privacy = project.privacy
        self._graph = ImportGraph(change.after)
        self._earlier_graph = ImportGraph(change.before or change.after)

    def excerpts(self, part: Part, room: int) -> list[Listing]:
        """Gives definitions and callers in turn, as many as fit in `room` tokens."""
        changed = [self._changed_names(listing) for listing in part if language_for(listing.path)]
        related = list(islice(self._related_files(changed), MAX_FILES))
        shown = {line for listing in part for line in _lines_of(listing)}
        in_turn = zip_longest(_called(related, shown), _callers(related, shown))
        chosen = []
        for excerpt in filter(None, chain.from_iterable(in_turn)):
            if excerpt.tokens <= room:
                chosen.append(excerpt)
                shown |= _lines_of(excerpt)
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
        return ChangedNames(listing.path, _ordinary(calls), _ordinary(alters))

    def _related_files(self, changed: Sequence[ChangedNames]) -> Iterator[RelatedFile]:
        """Yields each file that may hold a definition or a caller: near ones first, tests last."""
        names = sorted({name for file in changed for name in file.calls | file.alters})
        folders = {posixpath.dirname(file.path) for file in changed}
        paths = self._files.grep(names[:MAX_NAMES], BY_SUFFIX)

        def distance(path: str) -> tuple[bool, bool]:
            is_test = is_test_file(self._project.policy(path), path)
            return is_test, posixpath.dirname(path) not in folders

        for path in sorted(paths, key=distance):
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


def _ordinary(names: set[str]) -> set[str]:
    """Leaves out names such as `__init__`, which every class has."""
    return {name for name in names if not (name.startswith("__") and name.endswith("__"))}


def _lines_of(listing: Listing) -> Lines:
    return {(listing.path, row.number) for row in listing.rows if row.sign in "+ "}


def _called(files: Iterable[RelatedFile], shown: Lines) -> Iterator[Listing]:
    given: Counter[str] = Counter()
    for file in files:
        for name, lines in _definitions(file.source) if file.called else ():
            top = {(file.source.path, number) for number in lines[:MAX_DEFINITION_LINES]}
            if name in file.called and given[name] < MAX_DEFINITIONS and not top <= shown:
                given[name] += 1
                yield _excerpt(file.source, f"defines {name}", lines)


def _callers(files: Iterable[RelatedFile], shown: Lines) -> Iterator[Listing]:
    """`shown` grows meanwhile, so that calls which stand together get one excerpt."""
    given: Counter[str] = Counter()
    for file in files:
        for number, name in _calls(file.source, file.altered) if file.altered else ():
            if given[name] < MAX_CALLERS and (file.source.path, number) not in shown:
                given[name] += 1
                around = range(max(1, number - AROUND_A_CALL), number + AROUND_A_CALL + 1)
                yield _excerpt(file.source, f"calls {name}", around)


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

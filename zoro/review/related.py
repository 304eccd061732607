"""Code beyond the change that bears on it: the definitions that it calls, and the callers that it affects.

Both are found by name, so a file counts only when it imports the changed file, or the other way round.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import PurePosixPath

from zoro.languages.source import LANGUAGES, Source
from zoro.policy.privacy import Privacy
from zoro.review.imports import uses
from zoro.review.listing import MAX_ROW, Listing, Part, Row
from zoro.workspace.change import Snapshot

MAX_NAMES = 500  # that are searched for
CALL = re.compile(r"(?<![\w$])([^\W\d]\w+)\(")
SCRIPT_KINDS = (
    "function_declaration",
    "generator_function_declaration",
    "class_declaration",
    "method_definition",
)
DEFINITIONS = {
    "python": ("function_definition", "class_definition"),
    "javascript": (*SCRIPT_KINDS, "variable_declarator"),
    "typescript": (*SCRIPT_KINDS, "variable_declarator"),
    "java": ("method_declaration", "constructor_declaration", "class_declaration"),
}
MAX_FILES = 20  # that are parsed for one part
MAX_FILE_BYTES = 300_000
MAX_DEFINITION_LINES = 60
MAX_CALLS_A_FILE = 3
AROUND_A_CALL = 4


@dataclass(frozen=True)
class Definition:
    name: str
    lines: range


@dataclass(frozen=True)
class Changed:
    source: Source
    calls: set[str]  # on the changed lines
    alters: set[str]  # the definitions that hold them, and those that went


@dataclass(frozen=True)
class Neighbour:
    source: Source
    called: set[str]  # by the changed files that import it
    altered: set[str]  # in the changed files that it imports


def related_code(part: Part, files: Snapshot, privacy: Privacy, room: int) -> list[Listing]:
    """Definitions and callers in turn, as many as fit."""
    sources = {source.path: source for source in files.sources(listing.path for listing in part)}
    changed = [
        _study(listing, sources.get(listing.path) or Source(listing.path, b"")) for listing in part
    ]
    changed = [file for file in changed if file.source.language]
    shown = {
        (listing.path, row.number) for listing in part for row in listing.rows if row.sign in "+ "
    }
    near = list(islice(_neighbours(changed, files, privacy), MAX_FILES))
    definitions = chain.from_iterable(_called(file.source, file.called) for file in near)
    callers = chain.from_iterable(_calling(file.source, file.altered) for file in near)
    chosen = []
    for excerpt in filter(None, chain.from_iterable(zip_longest(definitions, callers))):
        lines = {(excerpt.path, row.number) for row in excerpt.rows if row.sign == " "}
        if excerpt.tokens <= room and not lines <= shown:
            chosen.append(excerpt)
            shown |= lines
            room -= excerpt.tokens
    return chosen


def _study(listing: Listing, source: Source) -> Changed:
    rows = [row for row in listing.rows if row.sign in "+-"]
    numbers = {row.number - (row.sign == "-") for row in rows}
    removed = Source(source.path, "\n".join(row.text for row in rows if row.sign == "-").encode())
    alters = {found.name for found in _definitions(source) if not numbers.isdisjoint(found.lines)}
    calls = {name for row in rows if row.sign == "+" for name in CALL.findall(row.text)}
    return Changed(source, calls, alters | {found.name for found in _definitions(removed)})


def _neighbours(
    changed: Sequence[Changed], files: Snapshot, privacy: Privacy
) -> Iterator[Neighbour]:
    """Each file that may hold a definition or a caller."""
    names = sorted({name for file in changed for name in file.calls | file.alters})[:MAX_NAMES]
    suffixes = {f".{suffix}" for suffix in LANGUAGES}
    folders = {PurePosixPath(file.source.path).parent for file in changed}
    paths = sorted(
        (path for path in files.grep(names, suffixes) if not privacy.is_hidden(path)),
        key=lambda p: PurePosixPath(p).parent not in folders,
    )
    found = {
        source.path: source for source in files.sources(paths) if len(source.data) <= MAX_FILE_BYTES
    }
    for source in filter(None, map(found.get, paths)):
        called = {
            name for file in changed if uses(file.source, source, files.ids) for name in file.calls
        }
        altered = {
            name for file in changed if uses(source, file.source, files.ids) for name in file.alters
        }
        if called or altered:
            yield Neighbour(privacy.masked(source), called, altered)


def _called(source: Source, names: set[str]) -> Iterator[Listing]:
    for found in _definitions(source) if names else ():
        if found.name in names:
            yield _excerpt(source, f"defines {found.name}", found.lines)


def _calling(source: Source, names: set[str]) -> Iterator[Listing]:
    calls = (
        (number, names.intersection(CALL.findall(line)))
        for number, line in enumerate(source.lines, 1)
    )
    defined = (
        {(found.lines.start, found.name) for found in _definitions(source)} if names else set()
    )
    places = (
        (number, name)
        for number, called in calls
        for name in sorted(called)
        if (number, name) not in defined
    )
    for number, name in islice(places, MAX_CALLS_A_FILE):
        yield _excerpt(
            source,
            f"calls {name}",
            range(max(1, number - AROUND_A_CALL), number + AROUND_A_CALL + 1),
        )


def _definitions(source: Source) -> Iterator[Definition]:
    if not source.language or len(source.data) > MAX_FILE_BYTES:
        return
    for node in source.tree.find_all(any=[{"kind": kind} for kind in DEFINITIONS[source.language]]):
        name, value, span = node.field("name"), node.field("value"), node.range()
        if name and (
            node.kind() != "variable_declarator" or (value and "function" in value.kind())
        ):
            yield Definition(name.text(), range(span.start.line + 1, span.end.line + 2))


def _excerpt(source: Source, what: str, numbers: range) -> Listing:
    lines = source.text.removesuffix("\n").split("\n")
    rows = [
        Row(" ", n, lines[n - 1][:MAX_ROW])
        for n in numbers[:MAX_DEFINITION_LINES]
        if n <= len(lines)
    ]
    more = [Row(".", 0, "")] if len(numbers) > MAX_DEFINITION_LINES else []
    return Listing(source.path, what, (*rows, *more))

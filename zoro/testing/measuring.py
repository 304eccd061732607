"""Sums up what the probes say of the lines that ran, and of the watched tests."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.source import Source
from zoro.sandbox.scratch import Scratch
from zoro.testing.lines import Lines
from zoro.testing.reading import Record
from zoro.testing.results import TestRun

# The nodes that run, in JavaScript, TypeScript and Go.
STATEMENT = re.compile(
    r"(?!import_|export_|empty_|labeled_)\w+_statement|(lexical|variable|short_var)_declaration"
)
WITHOUT_CODE = ("ambient_declaration", "interface_declaration", "type_alias_declaration")


def with_measurements(
    run: TestRun, records: Iterable[Record], sources: Iterable[str], scratch: Scratch
) -> TestRun:
    """`sources` are those whose lines were asked for."""
    found = Measurements(f"{scratch.root}/")
    for record in records:
        found.add(record)
    measured = scratch.snapshot.sources(filter(found.has, sources))
    results = {
        id: replace(test, called=True) if found.called.get(id) else test
        for id, test in run.results.items()
    }
    return replace(
        run,
        results=results,
        lines={source.path: found.lines_of(source) for source in measured},
        watched=run.watched | (found.called.keys() & results),
    )


class Measurements:
    def __init__(self, root: str) -> None:
        self.called: dict[str, bool] = {}  # by each watched test
        self._root = root
        self._ran: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._visible: dict[str, set[int]] = {}  # the lines that a probe could have seen run
        self._unreported: dict[str, set[str]] = defaultdict(set)  # the sources of each process
        self._events: set[tuple[str, str]] = set()

    def add(self, record: Record) -> None:
        event, source, file, name, process = (
            str(record.get(key) or "").replace(self._root, "")
            for key in ("event", "source", "file", "name", "process")
        )
        test = "::".join(filter(None, [file, name]))
        self._events.add((event, source))
        if event == "ran":
            self._ran[source][test].update(_numbers(record))
        elif event == "code":
            self._visible.setdefault(source, set()).update(_numbers(record))
        elif event == "open":
            self._unreported[process].add(source)
        elif event == "closed":
            self._unreported.pop(process, None)
        elif event == "watched":
            self.called[test] = self.called.get(test) or bool(record.get("called"))

    def has(self, path: str) -> bool:
        """A process that was killed takes its counts with it."""
        is_lost = any(path in paths for paths in self._unreported.values())
        if is_lost or self._events & {("unmeasured", ""), ("unmeasured", path)}:
            return False
        node_measured = ("measuring", "") in self._events and path.endswith(SCRIPT_SUFFIXES)
        return node_measured or path in self._ran

    def lines_of(self, source: Source) -> Lines:
        code = self._visible.get(source.path)
        if not source.path.endswith(".py"):
            code = statement_lines(source) if code is None else statement_lines(source) & code
        ran = {by: frozenset(_with_code(source, at)) for by, at in self._ran[source.path].items()}
        found = Lines({by: lines for by, lines in ran.items() if lines}, frozenset())
        return replace(found, missed=frozenset(code or ()) - found.covered)


def _numbers(record: Record) -> list[int]:
    lines = record.get("lines")
    return [line for line in lines if isinstance(line, int)] if isinstance(lines, list) else []


def _with_code(source: Source, lines: Iterable[int]) -> Iterable[int]:
    for number in lines:
        text = source.line(number).strip()
        if text.strip("{}()[];,") and not text.startswith(("//", "/*", "* ", "*/")):
            yield number


def statement_lines(source: Source) -> set[int]:
    """Gives the lines of a script or of Go on which a statement or an arrow's expression starts."""
    lines = set()
    waiting = [source.tree]
    while waiting:
        node = waiting.pop()
        if node.kind() in WITHOUT_CODE:
            continue
        body = node.field("body") if node.kind() == "arrow_function" else None
        if body and body.kind() not in ("statement_block", "parenthesized_expression"):
            lines.add(body.range().start.line + 1)
        if STATEMENT.fullmatch(node.kind()):
            lines.add(node.range().start.line + 1)
        waiting += node.named_children()
    return lines

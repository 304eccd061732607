"""The rule `code/stub`."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import TYPE_CHECKING

from zoro import Change, Context, Example, Plugin, Problem, Source
from zoro.plugins.bodies import Body, does_nothing, is_argument, may_be_in_simple_body
from zoro.plugins.replacing import replacements
from zoro.plugins.syntax import (
    CODE,
    field_text,
    first_line,
    has,
    is_comment,
    language,
    line_indexes,
    nodes,
    parts,
)
from zoro.plugins.wording import excuses

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ast_grep_py import SgNode

    from zoro.plugins.replacing import ReplacedCode

_CONFESSION = "|".join(
    [excuses.EXCUSE, excuses.UNWRITTEN, excuses.PRETENCE, excuses.REFUSAL, excuses.HEADLINE]
)
_DECLARATION = r"abstract|overload|\bProtocol\b|\bInterface\b|singledispatch|hookspec|TYPE_CHECKING"
_LOGGERS = ("log", "trace", "debug", "info", "warn", "warning", "error", "critical", "print")
_GO_PLATFORM = r"(?m)^//go:build |\A.*_(?:windows|darwin|linux|plan9|js|wasm|wasip1|\w*bsd)\.go$"
_DOUBLE = r"(?i)fake|mock|dummy|stub|null|noop|placeholder|simulat|(?:not_?|un)implemented"


class Stub(Plugin):
    """A function whose body only pretends: a placeholder with a TODO, or a canned value "for now".

    Callers and tests take it for finished work. Abstract methods, protocols, overloads, hooks for
    subclasses and test doubles are left alone, and so is a TODO in a function that does its job.
    Where a change puts the body in the place of working code, vaguer words count too.
    """

    rule = "code/stub"
    paths = CODE
    valid = [
        "def total(prices):\n    # TODO: round to cents\n    return sum(prices)\n",
        (
            "class Task:\n    def on_done(self):\n"
            "        # Subclasses may override this.\n        pass\n"
        ),
    ]
    invalid = [
        "def refund(order):\n    # TODO: call the payment service\n    pass\n",
        Example("function isAllowed(user) {\n  return true; // for now\n}\n", path="access.js"),
        Example(
            "class Stock {\n  int count() {\n    // 暂时写死\n    return 10;\n  }\n}\n",
            path="Stock.java",
        ),
        Example(
            "def is_valid(token):\n    return True  # assume the best\n",
            before="def is_valid(token):\n    return verify(token)\n",
        ),
    ]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        source = context.source
        is_test = context.project.is_test_file(source.path) or _is_for_one_platform(source)
        for function in _functions_at(_suspect_lines(source), source):
            if _is_stub(function, source, is_test):
                yield _problem(function)

    def check_change(self, change: Change, context: Context) -> Iterator[Problem]:
        for file in change.files:
            changes = list(replacements(file, excuses.HINT))
            if changes and (source := file.after) and not context.project.is_test_file(file.path):
                gutted = _gutted(changes, source)
                reported = _functions_at(_suspect_lines(source), source) if gutted else []
                known = {
                    first_line(function)
                    for function in reported
                    if _is_stub(function, source, is_test=False)
                }
                yield from (
                    _problem(function, file.path)
                    for line, function in gutted.items()
                    if line not in known
                )


def _is_for_one_platform(source: Source) -> bool:
    """Such a Go file must define what its platform lacks, much as a test's double does."""
    return source.language == "go" and bool(
        re.search(_GO_PLATFORM, f"{source.path}\n{source.text}")
    )


def _problem(function: SgNode, path: str | None = None) -> Problem:
    name = _name(function)
    return Problem.at(
        name or function,
        f"{f'`{name.text()}`' if name else 'This function'} only pretends to do its job",
        path=path,
        hint="Write the real body, or remove the function and say what is missing.",
    )


def _functions_at(lines: set[int], source: Source) -> list[SgNode]:
    """Those that hold one of the lines, or stand just below one."""
    functions = nodes(source.tree, *language(source).function_kinds) if lines else ()
    return [
        node
        for node in functions
        if not lines.isdisjoint(range(first_line(node) - 1, node.range().end.line + 2))
    ]


def _suspect_lines(source: Source) -> set[int]:
    """Returns the lines that may confess a stub, found without the parser.

    The cheapest tests come first.
    """
    numbers = (index + 1 for index in line_indexes(excuses.SIGNS, source.text))
    return {number for number in numbers if _may_confess(source, number)}


def _may_confess(source: Source, number: int) -> bool:
    line = source.line(number)[:300]
    marked = re.search(r"(?:#|//|\*|[\"'`]|TODO|Note:).*", line)
    remark = marked or re.search(r"\w+ \w+ \w.*", line)  # within a docstring, prose has no mark
    if not remark or not _says(_CONFESSION, [remark[0]]) or is_argument(line, remark.start()):
        return False
    is_headline = _says(f"{excuses.UNWRITTEN}|{excuses.PRETENCE}|{excuses.HEADLINE}", [remark[0]])
    if not (marked or is_headline):
        return False
    may_work = _says(f"{excuses.PRETENCE}|{excuses.SUBSTITUTE}", [remark[0]])
    return may_be_in_simple_body(source, number, hollow=not may_work, above=is_headline)


def _is_stub(function: SgNode, source: Source, is_test: bool) -> bool:
    body = Body.of(function, source)
    if not body or not body.is_simple or _is_declaration(function):
        return False
    inner = body.comments + body.messages
    outer = [*body.docstrings, *(node.text() for node in _comments_around(function))]
    if _says(excuses.MEANT_TO_BE_EMPTY, inner + outer):
        return False
    if body.only_gives_up and _is_method(function):
        # Abstract methods are written so: the docstring speaks to subclasses, and a mark must ask
        # for the body.
        inner = [
            text
            for text in inner
            if not _says(excuses.OBSERVATION, [text]) or _says(excuses.UNWRITTEN, [text])
        ]
        outer = [text for text in outer if _says(excuses.HEADLINE, [text])]
    if body.is_hollow and _says(excuses.UNWRITTEN, inner if body.guards else inner + outer):
        return True
    return not is_test and not _is_double(function) and _is_excused(function, body, inner, outer)


def _is_excused(function: SgNode, body: Body, inner: list[str], outer: list[str]) -> bool:
    name, is_method = field_text(function, "name"), _is_method(function)
    if not body.is_hollow or body.guards or (name.lstrip("_") in _LOGGERS and body.only_logs):
        # A constructor that sets up a simple store has done its job.
        is_constructor = name in ("__init__", "constructor")
        is_made_up = _says(excuses.SUBSTITUTE, inner) and (
            body.is_hollow or re.search(_DOUBLE, "".join(body.statements))
        )
        pretends = bool(is_made_up) or _says(excuses.PRETENCE, inner)
        return pretends and (body.is_hollow or body.is_brief) and not is_constructor
    headlines = [text for text in outer[:1] if _says(excuses.HEADLINE, [text])]
    # An empty method is often a hook, whose docstring may note any future work.
    todos = [] if is_method else re.findall(r"(?m)^ *TODO:.*", "".join(body.docstrings))
    return (
        _says(excuses.PRETENCE, inner + outer)
        or _says(excuses.EXCUSE, _without_chores(inner + headlines + todos))
        or (_says(excuses.REFUSAL, body.messages) and not is_method)
    )


def _gutted(changes: Iterable[ReplacedCode], source: Source) -> dict[int, SgNode]:
    """The functions, by their first line, whose work gave way to next to nothing and an excuse."""
    found = {}
    for change in (change for change in changes if not all(map(does_nothing, change.removed))):
        for function in _functions_at(change.hints, source):
            body = Body.of(function, source)
            if not body or not body.is_simple or _is_declaration(function) or _is_double(function):
                continue
            remarks = body.comments + body.messages + body.docstrings
            texts = [
                text
                for text in remarks
                if any(_shares_a_line(text, source.line(n)) for n in change.hints)
            ]
            is_idle = body.is_hollow and _says(excuses.HINT, texts)
            is_slight = (
                change.has_shrunk
                and body.is_brief
                and _says(excuses.EXCUSE, _without_chores(texts))
            )
            if (is_idle or is_slight) and not _says(excuses.MEANT_TO_BE_EMPTY, remarks):
                found[first_line(function)] = function
    return found


def _shares_a_line(text: str, line: str) -> bool:
    return text in line or line.strip() in text


def _without_chores(texts: list[str]) -> list[str]:
    return [text for text in texts if not _is_chore([text])]


def _is_chore(texts: list[str]) -> bool:
    if not _says(excuses.MARK, texts):
        return _says(excuses.DECISION, texts)
    return _says(excuses.HOUSEKEEPING, texts) or (
        _says(excuses.OBSERVATION, texts) and not _says(excuses.LACK, texts)
    )


def _says(pattern: str, texts: list[str]) -> bool:
    return any(has(pattern, re.sub(excuses.THING, "thing ", text[:1000]).lower()) for text in texts)


def _name(function: SgNode) -> SgNode | None:
    parent = function.parent()
    return function.field("name") or (
        parent and (parent.field("name") or parent.field("key") or parent.field("left"))
    )


def _comments_around(function: SgNode) -> list[SgNode]:
    """The comment that touches the function from above."""
    line = function.range().start.line
    outermost = [
        function,
        *takewhile(lambda node: node.range().start.line == line, function.ancestors()),
    ]
    before = (node.prev() for node in outermost)
    touching = [
        node for node in before if node and is_comment(node) and node.range().end.line == line - 1
    ]
    return touching if _name(function) else []


def _is_declaration(function: SgNode) -> bool:
    headers = []
    for node in function.ancestors():
        if node.kind() == "decorated_definition":
            headers += [part.text() for part in parts(node)[:-1]]
        elif node.kind() in ("class_definition", "if_statement"):
            headers += [field_text(node, "superclasses"), field_text(node, "condition")]
    return bool(re.search(_DECLARATION, " ".join(headers)))


def _is_method(function: SgNode) -> bool:
    """In Go, one that gives an error may only be there to complete an interface."""
    name = _name(function)
    if function.field("receiver"):
        return "panic(" not in function.text()
    if name and ".prototype." in name.text():
        return True
    return any("class" in node.kind() for node in function.ancestors())


def _is_double(function: SgNode) -> bool:
    owners = (node.field("name") for node in function.ancestors())
    names = (_name(function), function.field("receiver"), *owners)
    return any(re.search(_DOUBLE, name.text()) for name in names if name)

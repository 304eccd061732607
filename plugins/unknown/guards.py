"""Tells whether code expects that a name may be missing."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING

from zoro import Problem
from zoro.plugins.syntax import field_text, nodes

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Source
    from zoro.plugins.unknown.modules import Modules

IMPORT_FAILURES = r"ImportError|ModuleNotFoundError|Exception|BaseException|except(?=\s*:)"
ANY = r"\w+"  # as a subject: a module may be missing after a test of any name
_VERSION = re.compile(
    r"version_info|hexversion|__version__|VERSION\b(?![\"'])|[vV]ersion\w*(?:\(|(?:\[.*?\])? *[<>])"
    r"|(?<![A-Za-z])(?:PY_?\d|[A-Z]+_V\d|is_py)"
    r"|(?i:pypy|jython|graalpy|cpython|frozen|implementation\b)"
    r"|^(?:not )?(?:\w+\.)*(?!USE_|ENABLE)[A-Z_]+\d[\d_]*(?:X|PLUS)?$"  # a flag such as NUMPY2
    r"|\b_?compat\.\w+\b(?!\()|\benv\.PY[A-Z]"  # or one from the module that keeps them
    r"|\b(?:str is (?:not )?bytes|bytes is (?:not )?str|py[23]k?\b)"
    r"|_(?i:[gl][te]e?)_?\d|\d_(?i:plus|or_\w+er)\b"
)
_MACHINE = re.compile(
    r"(?i:platform|windows|win32|linux|darwin|macos|posix|cygwin"
    r"|emscripten|pyodide|_(?:available|installed)\b)"
    r"|\b(?:find_spec|system)\(|\bos\.name\b|\bsys\.modules\b"
    r"|\b(?:ImportError|ModuleNotFoundError)\b"
    r"|(?<![A-Za-z])(?:WIN(?:32)?\b|OSX\b|(?:HAS|HAVE|IS)_[A-Z0-9]|is_(?:win|mac|osx)(?![a-z]))"
)
# Applications use these words for their own data and settings.
_EVERYDAY = re.compile(
    r"(?i:platform|available|installed|frozen|implementation)"
    r"|(?<!py)(?<!python_)[vV]ersion(?!_info|__)"
)
_SETTINGS = (
    r"\b(?:IS_(?:PROD|DEV|DEBUG|STAG|LOCAL|LIVE|ADMIN)\w*"
    r"|\w*(?:APP|SCHEMA|CONFIG|CURRENT|LATEST)_VERSION)\b"
)
_TRIES_A_NAME = re.compile(r"except(?:[^:]*\b(?:Import|ModuleNotFound)Error| +AttributeError)")
_BRANCHES = ("if_statement", "elif_clause", "conditional_expression", "boolean_operator")
_LEAVES = r"(?m)^[ \t]*(?:return|raise|continue|[\w.]*(?:skip\w*|exit)\(|skip =|__test__ =)"
_SKIPS = (
    r"(?:pytestmark|skip|__test__)\b|assert (?:not )?sys\."
    r"|(?:\w+ = )?[\w.]*(?i:skip|require|need)\w*\("
)
_IGNORED = re.compile(
    r"#.*\b(?:(?:type|ty|pyright|pyrefly): *ignore|pyre-(?:ignore|fixme)|pytype: *disable"
    r"|pylint: *disable=.*(?:member|name-in|import-e|keyword|E0401|E0611|E1101|E1123))"
)


def node_at(source: Source, line: int, column: int) -> SgNode:
    """The smallest node at a place."""
    node, place = source.tree, (line - 1, column - 1)
    while inner := next((child for child in node.children() if _end(child) > place), None):
        node = inner
    return node


def _end(node: SgNode) -> tuple[int, int]:
    end = node.range().end
    return end.line, end.column


def problem_at(line: int, column: int, name: str, message: str, hint: str) -> Problem:
    return Problem(
        message=message,
        hint=hint,
        line=line,
        column=column,
        end_line=line,
        end_column=column + len(name),
    )


@lru_cache(maxsize=8)
def with_subclasses(error: str, modules: Modules) -> str:
    """A pattern for the error, and for those that the project derives from it."""
    deriving = (
        rf"class(?<!\wclass) (\w+)\([^)]*\b{error}\b"  # `re` leaps to a literal that comes first
    )
    sources = modules.sources_with(error, deriving)
    return "|".join(
        [error, *(name for each in sources for name in re.findall(deriving, each.text))]
    )


def is_expected(
    source: Source, node: SgNode, errors: str, subject: str, machine: bool = True
) -> bool:
    """Tells whether the failure is caught or tested for, here or wherever the file uses the
    function around it.
    """
    if is_caught(node, errors) or _is_fallback(node) or is_probed(source, node, subject, machine):
        return True
    if not (function := function_around(node)):
        return False
    named = source.tree.find_all(kind="identifier", regex=f"^{field_text(function, 'name')}$")
    uses = [use for use in named if use.ancestors()[0].kind() != "function_definition"]
    # A caller's `except Exception` is there for other failures.
    failures = "|".join(
        [*(error for error in errors.split("|") if error.endswith("Error")), "ImportError"]
    )
    return bool(uses) and all(
        is_caught(use, failures) or is_probed(source, use, subject, machine) for use in uses
    )


def _is_fallback(node: SgNode) -> bool:
    """Whether it runs only where a module or a name was missing, and so against another version."""
    clauses = (outer.text() for outer in node.ancestors() if outer.kind() == "except_clause")
    return any(map(_TRIES_A_NAME.match, clauses))


def is_caught(node: SgNode, errors: str) -> bool:
    """Tells whether one of the errors is expected here, or this is the fallback after one.

    `errors` is a pattern.
    """
    for outer in node.ancestors():
        if outer.kind() == "try_statement":
            clauses = (
                child.text() for child in outer.children() if child.kind() == "except_clause"
            )
            if any(
                re.search(rf"\b(?:{errors})\b", clause.partition(":")[0] + ":")
                for clause in clauses
            ):
                return True
        elif any(_expects(opening, errors) for opening in _openings(outer, node)):
            return True
    return False


def _expects(opening: SgNode, errors: str) -> bool:
    """Whether `raises` or `suppress` may mean one of the errors. A variable may hold any."""
    if re.search(rf"suppress\([^)]*\b(?:{errors})\b", opening.text()):
        return True
    if not (
        raises := re.match(r"[^(]*(?i:raises)\w*(?:$|\(\s*(\([^()]*\)|[\w.]*))", opening.text())
    ):
        return False
    names = re.findall(r"\w+\b(?!\.)", raises[1] or "")
    aliases = (
        each
        for each in nodes(opening.ancestors()[-1], "assignment")
        if field_text(each, "left") in names
    )
    possible = rf"{errors}|Exception|BaseException|_*[a-z]\w*|[A-Z_]+"
    return not names or any(re.fullmatch(possible, name) for name in names) or any(aliases)


def _openings(outer: SgNode, node: SgNode) -> list[SgNode]:
    """Returns the call that is given a function, or the managers of a `with` that were entered
    before the node runs.
    """
    if outer.kind() == "with_statement":
        clauses = (child for child in outer.children() if child.kind() == "with_clause")
        return [item for clause in clauses for item in clause.children() if _end(item) < _end(node)]
    if outer.kind() == "argument_list" and any(
        child.range() == node.range() for child in outer.children()
    ):
        return outer.ancestors()[:1]
    return outer.ancestors()[1:2] if outer.kind() == "lambda" else []


def is_probed(source: Source, node: SgNode, subject: str, machine: bool = True) -> bool:
    """Tells whether it runs only after a test of a version, of the `subject` (a pattern), or of the
    machine.
    """
    names = _locals(node)
    data = "|".join(names) if subject == ANY else ""
    asked = rf"\b(?:hasattr|getattr|dir|signature)\((?!(?:{data or '$'}),)"
    asking = re.compile(rf"{asked}.*\b(?:{subject})\b|(?s:^try:.*\b(?:{subject})\b)")
    tests = (_without_data(test, names) for test in tests_before(source, node))
    return any(
        _VERSION.search(test) or asking.search(test) or (machine and _MACHINE.search(test))
        for test in tests
    )


def _without_data(test: str, names: dict[str, bool]) -> str:
    """`item.is_available` and `page.version > 3` tell of the function's data, and not of what is
    installed.
    """

    def blank(chain: re.Match[str]) -> str:
        is_data = chain[1] in names and (chain[2] or names[chain[1]])
        return _EVERYDAY.sub("_", chain[0]) if is_data else chain[0]

    return re.sub(r"(?<![\w.])(\w+)([\w.]*)", blank, re.sub(_SETTINGS, "_", test))


def _locals(node: SgNode) -> dict[str, bool]:
    """The variables of the function around it, and whether each is a parameter."""
    if not (function := function_around(node)):
        return {}
    assigned = re.findall(r"(?m)^ *(?:for )?(\w+)(?: = |: .* = | in )", function.text())
    parameters = re.findall(r"[(,]\s*(\w+)\s*(?=[,:=)])", field_text(function, "parameters"))
    return dict.fromkeys(assigned, False) | dict.fromkeys(parameters, True)


def tests_before(source: Source, node: SgNode) -> Iterator[str]:
    """All that decides whether it runs, with the code that sets the flags among it."""
    for test in (*conditions(node), *_ways_out(node)):
        yield test
        for name in re.findall(r"(?<![\w.\"'])\w+(?![\w.(\[\"'])", test):
            yield from _flags(source).get(name, ())


@lru_cache(maxsize=8)
def _flags(source: Source) -> dict[str, list[str]]:
    """For each name that is set outside any function: its values, and the tests or the `try` that
    choose among them.
    """
    flags: dict[str, list[str]] = {}
    for assignment in nodes(source.tree, "assignment"):
        if not function_around(assignment):
            tries = (
                outer.text() for outer in assignment.ancestors() if outer.kind() == "try_statement"
            )
            texts = flags.setdefault(field_text(assignment, "left"), [])
            value = assignment.field("right")
            texts += (
                [value.text()]
                if value and value.kind() not in ("dictionary", "list", "set")
                else []
            )
            texts += [*conditions(assignment), *filter(_TRIES_A_NAME.search, tries)]
    return flags


def function_around(node: SgNode) -> SgNode | None:
    return next(
        (outer for outer in node.ancestors() if outer.kind() == "function_definition"), None
    )


def is_for_checkers(source: Source, node: SgNode) -> bool:
    """Whether Python never evaluates it."""
    if any(re.search(r"TYPE_CHECKING|\bMYPY\b|^(?:False|0)$", test) for test in conditions(node)):
        return True
    lazy = re.search(r"(?m)^from __future__ import .*annotations", source.text)
    return any(outer.kind() == "type" for outer in node.ancestors()) and bool(
        lazy or node.kind() == "string_content"
    )


def is_waived(source: Source, node: SgNode) -> bool:
    """Whether a comment already tells another checker that this is meant."""
    statement = next(
        (outer for outer in node.ancestors() if outer.kind().endswith("_statement")), node
    )
    lines = {node.range().start.line, statement.range().start.line}
    return any(_IGNORED.search(source.line(line + 1)) for line in lines)


def conditions(node: SgNode) -> Iterator[str]:
    """The tests that decide whether it runs."""
    inner = node
    for outer in node.ancestors():
        if (kind := outer.kind()) in _BRANCHES:
            parts = [
                child
                for child in outer.children()
                if child.is_named() and child.kind() != "comment"
            ]
            test = parts[1] if kind == "conditional_expression" else parts[0]
            if test.range() != inner.range():
                yield test.text()
        inner = outer


def decorators(node: SgNode) -> Iterator[str]:
    """Of the functions and classes around it."""
    definitions = (outer for outer in node.ancestors() if outer.kind() == "decorated_definition")
    return (
        child.text()
        for outer in definitions
        for child in outer.children()
        if child.kind() == "decorator"
    )


def _ways_out(node: SgNode) -> Iterator[str]:
    """Yields the tests of earlier statements that leave the function or the module, and the marks
    that skip a test.
    """
    yield from (
        mark
        for mark in decorators(node)
        if re.match(r"@[\w.]*(?i:skip|require|need|xfail|only)", mark)
    )
    for outer in node.ancestors():
        if (parent := outer.parent()) and parent.kind() in ("block", "module"):
            for earlier in takewhile(lambda child: _end(child) < _end(node), parent.children()):
                if (
                    earlier.kind() == "if_statement"
                    and _leaves(earlier)
                    and not _refuses_to_start(earlier)
                ):
                    yield field_text(earlier, "condition")
                elif re.match(_SKIPS, earlier.text()):
                    yield earlier.text()


def _leaves(branch: SgNode) -> bool:
    """By a statement of its own, and not of a function that it defines."""
    arms = (
        branch.field("consequence"),
        *(arm.children()[-1] for arm in branch.field_children("alternative")),
    )
    statements = (
        child
        for arm in arms
        if arm
        for child in arm.children()
        if not child.kind().endswith("definition")
    )
    return any(re.search(_LEAVES, statement.text()) for statement in statements)


def _refuses_to_start(branch: SgNode) -> bool:
    """A program that ends on an old Python says nothing by that about the names that it uses."""
    is_for_version = branch.ancestors()[0].kind() == "module" and _VERSION.search(
        field_text(branch, "condition")
    )
    return bool(is_for_version) and not re.search(r"(?i)skip|ImportError", branch.text())

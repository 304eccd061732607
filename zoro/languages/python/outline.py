"""A Python file as its functions and the rest, in order to tell which of them an edit touched."""

import ast
import re
import warnings
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from zoro.core.digest import digest

TOP_LEVEL = ""  # the name of the part that holds all the code outside functions' bodies
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
CONSTRUCTORS = ("__init__", "__new__", "__post_init__", "__call__")
FILLING_METHODS = ("setdefault", "update", "append", "extend", "add", "insert", "set", "put")
REMEMBERS = re.compile("cache|memo|lazy|once", re.IGNORECASE)  # as a decorator's name

Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Kept:
    """A value that a function stores for later calls."""

    name: str
    offsets: range  # the lines that store it, counted from the function's first
    in_object: bool = False  # else in a module or a class
    by_decorator: bool = False  # such as `cache`, so that later calls do not run the function


@dataclass(frozen=True)
class Part:
    """The body of a function or a method, with all that is nested in it."""

    lines: range
    digest: str
    called_as: frozenset[str] = frozenset()
    is_property: bool = False
    calls: frozenset[str] = frozenset()
    reads: frozenset[str] = frozenset()  # names and attributes
    keeps: tuple[Kept, ...] = ()

    def may_call(self, other: "Part") -> bool:
        return not other.called_as.isdisjoint(self.reads if other.is_property else self.calls)


@dataclass(frozen=True)
class Outline:
    parts: dict[str, Part]  # in the order of the text, after TOP_LEVEL
    # A hash of the statements that do more than give the module a name, such as calls.
    effects: str = ""
    # Where the statements of the top level start. Two equal top levels list them in one order.
    top_lines: tuple[int, ...] = ()

    def part_at(self, line: int) -> str:
        starts, names = self._starts
        name = names[bisect(starts, line) - 1]
        return name if line in self.parts[name].lines else TOP_LEVEL

    @cached_property
    def _starts(self) -> tuple[list[int], list[str]]:
        return [part.lines.start for part in self.parts.values()], list(self.parts)


def outline(text: str) -> Outline:
    """A file that this Python cannot parse is one part, in which any edit may have any effect."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
        return _outline(tree, text.split("\n"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Outline({TOP_LEVEL: Part(range(0), digest(text))}, digest(text))


def _outline(tree: ast.Module, lines: list[str]) -> Outline:
    parts: dict[str, Part] = {}
    cached_as = dict(_wrapped_in_caches(tree))
    for owner, function in list(_functions(tree, "")):
        has_docstring = ast.get_docstring(function, clean=False) is not None
        body = function.body[has_docstring:]
        if not body or not _starts_its_line(body[0], lines):
            continue  # Running it would not show in the lines that are its own.
        name = f"{owner}.{function.name}".lstrip(".")
        while name in parts:
            name += "'"
        nodes = [node for statement in body for node in ast.walk(statement)]
        first = min(node.lineno for node in [body[0], *getattr(body[0], "decorator_list", ())])
        span = range(first, (function.end_lineno or first) + 1)
        parts[name] = _part(function, owner, nodes, span, lines)
        if alias := cached_as.get(function.name):
            kept = Kept(alias, range(len(span)), by_decorator=True)
            parts[name] = replace(parts[name], keeps=(*parts[name].keeps, kept))
        # A call of a generator runs none of its lines, so what it is belongs to the top level.
        yields = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes)
        function.body[has_docstring:] = [ast.Expr(ast.Constant(yields))]
    top = Part(range(0), digest(ast.dump(tree)))
    effects = [ast.dump(statement) for statement in tree.body if not _only_names(statement)]
    return Outline({TOP_LEVEL: top, **parts}, digest(effects), tuple(_statement_lines(tree)))


def _statement_lines(node: ast.AST) -> Iterator[int]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from (decorator.lineno for decorator in getattr(child, "decorator_list", ()))
            if isinstance(child, ast.stmt | ast.ExceptHandler) and hasattr(child, "lineno"):
                yield child.lineno
            yield from _statement_lines(child)


def _wrapped_in_caches(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Yields each function with its other name, as in `load = cache(_load)`."""
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(alias)], ast.Call(wrapper, [ast.Name(function), *_])):
                if REMEMBERS.search(ast.unparse(wrapper)):
                    yield function, alias


def _functions(node: ast.AST, owner: str) -> Iterator[tuple[str, Function]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, FUNCTIONS):
            yield owner, child
        elif isinstance(child, ast.ClassDef):
            yield from _functions(child, f"{owner}.{child.name}")
        elif not isinstance(child, ast.expr):
            yield from _functions(child, owner)


def _starts_its_line(statement: ast.stmt, lines: list[str]) -> bool:
    return not lines[statement.lineno - 1][: statement.col_offset].strip()


def _only_names(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return all(isinstance(target, ast.Name) for target in statement.targets)
    if isinstance(statement, ast.AnnAssign):
        return isinstance(statement.target, ast.Name)
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom))


def _part(
    function: Function, owner: str, nodes: list[ast.AST], span: range, lines: list[str]
) -> Part:
    decorators = " ".join(map(ast.unparse, function.decorator_list))
    called_as = {function.name}
    if function.name in CONSTRUCTORS:
        called_as.add(owner.rpartition(".")[2])
    keeps = list(_kept(function, nodes, span))
    if REMEMBERS.search(re.sub(r"\(.*?\)", "", decorators)):
        keeps += (
            Kept(name, range(len(span)), "property" in decorators, True) for name in called_as
        )
    loaded = (node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Load))
    return Part(
        span,
        digest(lines[span.start - 1 : span.stop - 1]),
        frozenset(called_as),
        "property" in decorators,
        _calls(nodes),
        frozenset(filter(None, map(_name, loaded))),
        tuple(keeps),
    )


def _name(node: ast.AST) -> str:
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def _calls(nodes: list[ast.AST]) -> frozenset[str]:
    """Gives the names that are called, or handed to something that may call them."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Call):
            arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
            names.update(map(_name, [node.func, *arguments]))
        names.update(map(_name, getattr(node, "decorator_list", ())))
    return frozenset(names - {""})


def _kept(function: Function, nodes: list[ast.AST], span: range) -> Iterator[Kept]:
    """Yields what it stores in a module or a class, or in an object after a look there."""
    local = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    checked: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Global | ast.Nonlocal):
            yield from (Kept(name, range(len(span))) for name in node.names)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            local.add(node.id)
        elif isinstance(node, ast.If | ast.Try) and function.name not in CONSTRUCTORS[:3]:
            checked.update(_looked_at(node.test if isinstance(node, ast.If) else node.body[0]))
    for stored in (holder for node in nodes for holder in _filled(node)):
        root = stored
        while isinstance(root, ast.Attribute | ast.Subscript):
            root = root.value
        is_shared = isinstance(root, ast.Name) and (root.id == "cls" or root.id not in local)
        is_lazy = isinstance(stored, ast.Attribute) and stored.attr in checked
        if _name(stored) and (is_shared or is_lazy):
            offset = stored.lineno - span.start
            yield Kept(_name(stored), range(offset, offset + 1), in_object=not is_shared)


def _filled(node: ast.AST) -> Iterator[ast.expr]:
    """Yields the attributes and the containers into which a statement or a call puts a value."""
    match node:
        case ast.Call(ast.Attribute(container, method)) if method in FILLING_METHODS:
            yield container
        case ast.Assign() | ast.AnnAssign():
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Subscript | ast.Attribute):
                    yield target.value if isinstance(target, ast.Subscript) else target


def _looked_at(check: ast.AST) -> Iterator[str]:
    for node in ast.walk(check):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value  # as for hasattr
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield node.attr

"""Small questions about Python's own syntax trees."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef
Loop = ast.For | ast.AsyncFor | ast.While
Block = Loop | ast.If | ast.With | ast.AsyncWith  # in which a script's statements are watched
Display = ast.List | ast.Tuple | ast.Set
LITERAL_PARTS = (
    *(ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict),
    *(ast.UnaryOp, ast.unaryop, ast.expr_context),
)


def parse(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)


@lru_cache(maxsize=64)
def shared_tree(text: str) -> ast.Module | None:
    """Gives a file's tree, which nobody may change, or None if this Python cannot read it."""
    try:
        return parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def expression(text: str) -> ast.expr:
    (statement,) = parse(f"({text})").body
    assert isinstance(statement, ast.Expr)
    return statement.value


def source(statements: Iterable[ast.stmt]) -> str:
    return ast.unparse(ast.fix_missing_locations(ast.Module(list(statements), [])))


def assignment(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store())], value, lineno=0)


def is_literal(node: ast.AST) -> bool:
    return all(isinstance(part, LITERAL_PARTS) for part in ast.walk(node))


def last_name(node: ast.AST | None) -> str:
    """Gives `c` for `a.b.c` and for `a.b.c(d)`."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def nodes(statements: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for statement in statements:
        yield from ast.walk(statement)


def read_names(*trees: ast.AST) -> set[str]:
    names = (node for node in nodes(trees) if isinstance(node, ast.Name))
    return {name.id for name in names if not isinstance(name.ctx, ast.Store)}


def mentioned_names(*trees: ast.AST) -> set[str]:
    """Gives the names and the attributes."""
    return {last_name(node) for node in nodes(trees)} - {""}


def bound_names(*statements: ast.AST) -> set[str]:
    """Gives the names that statements bind in their own scope."""
    names, waiting = set(), list(statements)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Definition):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif not isinstance(node, ast.Lambda | ast.comprehension):
            waiting += ast.iter_child_nodes(node)
    return names


def assigned_name(statement: ast.AST) -> str:
    """Gives the name in `name = value`, and "" for any other statement."""
    match statement:
        case ast.Assign([ast.Name(name)]):
            return name
    return ""


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def lines_of(node: ast.stmt) -> range:
    return range(first_line(node), (node.end_lineno or node.lineno) + 1)


def parameters(function: Function) -> list[ast.arg]:
    arguments = function.args
    return [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]


def defaults(function: Function) -> dict[str, ast.expr]:
    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    pairs = [
        *zip(reversed(positional), reversed(arguments.defaults), strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    return {parameter.arg: default for parameter, default in pairs if default}


def without_docstring(definition: Definition) -> list[ast.stmt]:
    return definition.body[ast.get_docstring(definition, clean=False) is not None :]


def members(node: ast.AST, owner: str = "") -> Iterator[tuple[str, ast.stmt]]:
    """Yields what stands outside functions' bodies, each with the dotted name of its class."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield owner, child
        if isinstance(child, ast.ClassDef):
            yield from members(child, dotted(owner, child.name))
        elif not isinstance(child, Function | ast.expr):
            yield from members(child, owner)


@lru_cache(maxsize=64)
def functions_by_line(text: str) -> dict[int, Function]:
    """Gives those that stand in no other function."""
    tree = shared_tree(text)
    found = (node for _, node in members(tree) if isinstance(node, Function)) if tree else ()
    return {first_line(function): function for function in found}


def words(lines: list[str], node: ast.stmt) -> set[str]:
    """Gives the words in a statement's text, which is much quicker than a walk of its tree."""
    return set(re.findall(r"\w+", " ".join(lines[first_line(node) - 1 : node.end_lineno])))


def dotted(owner: str, name: str) -> str:
    return f"{owner}.{name}" if owner else name


def is_private(name: str) -> bool:
    return any(part.startswith("_") and not part.endswith("__") for part in name.split("."))

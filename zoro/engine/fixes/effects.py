"""Tells whether loading a Python module may do more than define names."""

import ast
import builtins
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator

# As a call, a decorator or a base class, these register nothing anywhere.
INERT_BUILTINS = set(dir(builtins)) - {
    *("__import__", "breakpoint", "delattr", "eval", "exec", "exit", "globals", "input", "open"),
    *("print", "quit", "setattr", "vars"),
}
INERT_STANDARD = {
    *("ABC", "Enum", "Flag", "Generic", "IntEnum", "NamedTuple", "NewType", "ParamSpec", "Path"),
    *("Protocol", "StrEnum", "TypeVar", "TypedDict", "abstractmethod", "auto", "cache"),
    *("cached_property", "compile", "contextmanager", "dataclass", "defaultdict", "field"),
    *("getLogger", "lru_cache", "namedtuple", "overload"),
}
OWN = "."  # the origin of a name that the module defines itself


def parsed(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return None


def runs_code(text: str, is_standard: Callable[[str], bool]) -> bool:
    """`is_standard` tells whether a dotted name is imported from the standard library."""
    if not (module := parsed(text)):
        return True
    nodes = list(_run_on_import(module))
    return any(map(_Names(nodes, is_standard).acts, nodes))


class _Names:
    """Knows where each name that a module binds as it loads comes from."""

    def __init__(self, nodes: list[ast.AST], is_standard: Callable[[str], bool]) -> None:
        self.is_standard = is_standard
        self.origins: dict[str, set[str]] = defaultdict(set)
        for node in nodes:
            for name, origin in _bindings(node):
                self.origins[name].add(origin)

    def acts(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Attribute | ast.Subscript):
            return not isinstance(node.ctx, ast.Load)
        if isinstance(node, ast.Call):
            return not self._is_inert(node.func)
        if isinstance(node, ast.ClassDef):
            used = [*node.bases, *node.decorator_list]
            return bool(node.keywords) or not all(map(self._is_inert, used))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            return not all(
                self._is_inert(decorator) or ast.unparse(decorator) == f"{node.name}.setter"
                for decorator in node.decorator_list
            )
        return isinstance(node, ast.Raise | ast.Assert | ast.AugAssign)

    def _is_inert(self, callee: ast.expr) -> bool:
        if isinstance(callee, ast.Call):
            return self._is_inert(callee.func)
        if isinstance(callee, ast.Subscript):
            return self._is_inert(callee.value)
        first, dot, rest = ast.unparse(callee).partition(".")
        if first not in self.origins:
            may_be_starred = not all(map(self.is_standard, self.origins.get("*", ())))
            return not dot and first in INERT_BUILTINS and not may_be_starred
        return all(
            self.is_standard(origin) and (origin + dot + rest).rpartition(".")[2] in INERT_STANDARD
            for origin in self.origins[first]
        )


def _bindings(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Gives each name that a node binds, with the dotted name that it stands for."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            yield alias.asname or alias.name, OWN if node.level else f"{node.module}.{alias.name}"
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name, OWN
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id, OWN


def _run_on_import(module: ast.Module) -> Iterator[ast.AST]:
    waiting: list[ast.AST] = [module]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            waiting += [*node.decorator_list, node.args]
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            waiting += node.orelse
        elif not isinstance(node, ast.Lambda):
            waiting += ast.iter_child_nodes(node)

"""Makes scripts of a test: its body with its inputs spelled out, and with no expectations."""

import ast
from collections.abc import Iterator, Sequence
from copy import deepcopy

from zoro.languages.python.variants import assertions, trees
from zoro.languages.python.variants.origins import Origin, Position, Reader
from zoro.languages.python.variants.slicing import separate
from zoro.languages.python.variants.trees import Function

MAX_ROWS = 30  # of a loop over a table
MAX_DEPTH = 4  # of helpers within helpers
MAX_STATEMENTS = 400
LEAVES_EARLY = (ast.Return, ast.Yield, ast.YieldFrom, ast.Global, ast.Nonlocal)


def scripts_of(origin: Origin, read: Reader, keeps_comparisons: bool = False) -> list[str]:
    function, tree = origin.place.find(read), trees.shared_tree(read(origin.place.path))
    if not function or not tree:
        return []
    arguments = origin.arguments(function, tree)
    body = [_Constants(origin, function).visit(it) for it in deepcopy(function.body)]
    body[:0] = [trees.assignment(name, value) for name, value in arguments.items()]
    flattener = _Flattener(origin, read, keeps_comparisons, {*origin.names, *_all_names(body)})
    statements = [*flattener.imports(origin.place, body), *flattener.flat(body, 0)]
    given = set(origin.names) - arguments.keys()
    has_state = origin.has_database or bool(given - {"self"})
    used = (it for it in trees.nodes(statements) if isinstance(it, ast.Attribute))
    attributes = {f"self.{it.attr}" for it in used if trees.last_name(it.value) == "self"}
    plain = {name for name, text in origin.values.items() if not text.endswith(("]", "}", ")"))}
    given |= attributes - plain - origin.helpers.keys()
    return separate(statements[:MAX_STATEMENTS], flattener.shown, given, has_state)


class _Constants(ast.NodeTransformer):
    """Spells out the plain values of a module or a class that the test passes on or loops over."""

    def __init__(self, origin: Origin, function: Function) -> None:
        stored = (it for it in ast.walk(function) if isinstance(getattr(it, "ctx", 0), ast.Store))
        own = {*origin.names, *map(ast.unparse, stored)}
        self._values = {
            name: text
            for name, text in origin.values.items()
            if name not in own and text not in ("[]", "{}", "set()")
        }

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if not assertions.is_assertion(node):
            node.args = list(map(self._spelled, node.args))
            for keyword in node.keywords:
                keyword.value = self._spelled(keyword.value)
        return self.generic_visit(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        node.iter = self._spelled(node.iter)
        return self.generic_visit(node)

    def _spelled(self, node: ast.expr) -> ast.expr:
        text = isinstance(node, ast.Name | ast.Attribute) and self._values.get(ast.unparse(node))
        return trees.expression(text) if text else node


class _Flattener:
    """Puts helpers and loops over tables in line, so that each input stands beside its call."""

    def __init__(self, origin: Origin, read: Reader, whole: bool, taken: set[str]) -> None:
        self._origin, self._read, self._whole, self._taken = origin, read, whole, taken
        self._gone: set[str] = set()  # the names that only a removed expectation gave
        self._tables: dict[str, ast.expr] = {}
        self.shown: set[ast.stmt] = set()  # the statements that stand for assertions

    def flat(self, body: list[ast.stmt], depth: int) -> list[ast.stmt]:
        return [new for statement in body for new in self._flat(statement, depth)]

    def imports(self, place: Position, body: list[ast.stmt]) -> Iterator[ast.stmt]:
        """Yields imports for the names that code from another file than the test's uses."""
        tree = trees.shared_tree(self._read(place.path))
        if tree and place.path != self._origin.path:
            used = trees.read_names(*body) - trees.bound_names(*body) - set(self._origin.names)
            for name in sorted(used & trees.bound_names(*tree.body)):
                yield ast.ImportFrom(place.module, [ast.alias(name)], 0)

    def _flat(self, node: ast.stmt, depth: int) -> list[ast.stmt]:
        if not isinstance(node, trees.Block) and self._gone & trees.read_names(node):
            self._gone |= trees.bound_names(node)
            return []
        self._gone -= trees.bound_names(node)
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass():
                return []
            case ast.Assert():
                return self._show(assertions.subjects(node, self._whole))
            case ast.Expr(ast.Call() as call) | ast.Expr(ast.Await(ast.Call() as call)):
                return self._call(node, call, depth)
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                self._tables[name] = value or ast.Constant(None)
                return [trees.assignment(name, value)] if value else []
            case ast.With() if any(map(assertions.is_expectation, node.items)):
                return self._without_expectations(node, depth)
            case ast.For() if rows := self._rows(node):
                return self.flat(rows, depth)
        if isinstance(node, trees.Block):
            node.body = self.flat(node.body, depth) or [ast.Pass()]
            if isinstance(node, ast.If | trees.Loop):
                node.orelse = self.flat(node.orelse, depth)
        return [node]

    def _show(self, values: list[ast.expr]) -> list[ast.stmt]:
        statements: list[ast.stmt] = [ast.Expr(value) for value in values]
        self.shown.update(statements)
        return statements

    def _call(self, node: ast.stmt, call: ast.Call, depth: int) -> list[ast.stmt]:
        place = self._origin.helpers.get(ast.unparse(call.func))
        helper = place.find(self._read) if place and depth < MAX_DEPTH else None
        if place and helper and (body := self._in_line(helper, call)):
            return [*self.imports(place, body), *self.flat(body, depth + 1)]
        if assertions.is_assertion(call) and not place:
            return self._show(assertions.subjects(call, self._whole))
        return [node]

    def _in_line(self, helper: Function, call: ast.Call) -> list[ast.stmt]:
        """Gives the helper's body with its arguments bound, or nothing if that cannot be done."""
        body = deepcopy(helper.body)
        if isinstance(body[-1], ast.Return):
            body[-1] = ast.Expr(body[-1].value or ast.Constant(None))
        decorators = set(map(trees.last_name, helper.decorator_list))
        is_method = isinstance(call.func, ast.Attribute) and not decorators
        bound = _bind(helper, call, is_method)
        own = (it for it in body if not isinstance(it, trees.Definition))
        leaves = any(isinstance(node, LEAVES_EARLY) for node in trees.nodes(own))
        if bound is None or leaves or decorators - {"staticmethod"}:
            return []
        # An argument that is passed on under its own name needs no new one.
        bound = {name: value for name, value in bound.items() if ast.unparse(value) != name}
        clashing = ({*bound} | trees.bound_names(*body)) & (self._taken | _all_names([call]))
        for node in trees.nodes(body):
            if isinstance(node, ast.Name) and node.id in clashing & {*bound}:
                node.id += "_"
        names = {name: f"{name}_" if name in clashing else name for name in bound}
        return [*(trees.assignment(names[name], deepcopy(bound[name])) for name in bound), *body]

    def _without_expectations(self, node: ast.With, depth: int) -> list[ast.stmt]:
        expecting = list(filter(assertions.is_expectation, node.items))
        last = node.body[-1]
        will_raise = any("aises" in trees.last_name(item.context_expr) for item in expecting)
        if will_raise and isinstance(last, ast.Assign):
            node.body[-1] = ast.Expr(last.value)
        node.items = [item for item in node.items if item not in expecting]
        node.body = self.flat(node.body, depth)
        if will_raise:
            self.shown.update(it for it in node.body[-1:] if isinstance(it, ast.Expr))
        self._gone |= trees.bound_names(*expecting)
        return [node] if node.items and node.body else node.body

    def _rows(self, loop: ast.For) -> list[ast.stmt]:
        """Gives the loop's body once for each row, if it runs over a table in plain view."""
        table = self._tables.get(ast.unparse(loop.iter), loop.iter)
        jumps = any(isinstance(it, ast.Break | ast.Continue) for it in trees.nodes(loop.body))
        if jumps or not isinstance(table, ast.List | ast.Tuple):
            return []
        statements: list[ast.stmt] = []
        for row in table.elts[:MAX_ROWS]:
            if isinstance(row, ast.Starred):
                return []
            statements += deepcopy([*_unpacked(loop.target, row), *loop.body])
        return statements


def _unpacked(target: ast.expr, value: ast.expr) -> Iterator[ast.stmt]:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple | ast.List):
        is_starred = any(isinstance(it, ast.Starred) for it in (*target.elts, *value.elts))
        if len(target.elts) == len(value.elts) and not is_starred:
            for pair in zip(target.elts, value.elts, strict=True):
                yield from _unpacked(*pair)
            return
    yield ast.Assign([target], value, lineno=0)


def _bind(function: Function, call: ast.Call, is_method: bool) -> dict[str, ast.expr] | None:
    if any(isinstance(it, ast.Starred) for it in call.args) or not all(
        keyword.arg for keyword in call.keywords
    ):
        return None
    arguments = function.args
    positional = [it.arg for it in (*arguments.posonlyargs, *arguments.args)][is_method:]
    names = [it.arg for it in trees.parameters(function)][is_method:]
    keywords = {str(keyword.arg): keyword.value for keyword in call.keywords}
    bound = trees.defaults(function) | dict(zip(positional, call.args, strict=False))
    bound |= {name: keywords.pop(name) for name in names if name in keywords}
    if arguments.vararg:
        bound[arguments.vararg.arg] = ast.Tuple(call.args[len(positional) :])
    if arguments.kwarg:
        bound[arguments.kwarg.arg] = ast.Dict([*map(ast.Constant, keywords)], [*keywords.values()])
    return bound if bound.keys() >= set(names) else None


def _all_names(body: Sequence[ast.AST]) -> set[str]:
    return trees.read_names(*body) | trees.bound_names(*body)

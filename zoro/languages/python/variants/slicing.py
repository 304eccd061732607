"""Splits a test's statements into short scripts that do not depend on one another."""

import ast
from collections.abc import Collection
from keyword import iskeyword

from zoro.languages.python.variants import trees

RUNS_CODE = (ast.Call, ast.Attribute, ast.Subscript, ast.BinOp, ast.Compare, ast.JoinedStr)
DEFERS = (
    *(ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.JoinedStr),
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.For, ast.AsyncFor, ast.While),
)


def separate(
    body: list[ast.stmt], shown: Collection[ast.stmt], given: set[str], has_state: bool
) -> list[str]:
    """`shown` are the statements that stand for assertions, and `given` the test's objects.

    With `has_state`, any call may prepare something out of sight, such as a row in a database.
    """
    steps = [_Step(node, node in shown, has_state) for node in body]
    constants = {trees.assigned_name(it) for it in body if _assigns_a_constant(it)}
    changeable = (trees.bound_names(*body) | given) - constants
    changeable -= trees.bound_names(*(it for it in body if isinstance(it, ast.ImportFrom)))
    scripts, covered = [], set()
    for index in reversed(range(len(steps))):
        if index not in covered and steps[index].shows:
            needed = _needed_for(steps, index, changeable)
            covered.update(needed)
            scripts.append(tidied(trees.source(body[at] for at in needed), show_result=True))
    return list(dict.fromkeys(filter(None, reversed(scripts))))


class _Step:
    def __init__(self, node: ast.stmt, is_shown: bool, has_state: bool) -> None:
        # The attributes of a test case have no more to do with one another than variables have.
        own = (it for it in ast.walk(node) if isinstance(it, ast.Attribute))
        self.reads = {f"self.{it.attr}" for it in own if trees.last_name(it.value) == "self"}
        self.reads |= trees.read_names(node) - {"self"}
        self.binds = trees.bound_names(node)
        self.shows = isinstance(node, ast.Expr | trees.Block)
        self.only_binds = bool(trees.assigned_name(node)) or isinstance(node, ast.ImportFrom)
        calls = any(isinstance(part, ast.Call) for part in ast.walk(node))
        self.prepares = not is_shown and ((has_state and calls) or not self.only_binds)
        self.may_alter = calls


def _needed_for(steps: list[_Step], last: int, changeable: set[str]) -> list[int]:
    needed, names = [last], set(steps[last].reads)
    for index in reversed(range(last)):
        step = steps[index]
        used = step.reads & changeable
        prepares = step.prepares and not step.binds and (not used or bool(used & names))
        is_set_up = step.prepares and (step.only_binds or not step.shows)
        if step.binds & names or (step.may_alter and used & names) or prepares or is_set_up:
            needed.append(index)
            names = (names - step.binds if step.only_binds else names) | step.reads
    return needed[::-1]


def _assigns_a_constant(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant | ast.UnaryOp)


def tidied(script: str, show_result: bool = False) -> str:
    """Puts each value that is used once where it is used. Gives "" if the script does nothing."""
    body = trees.parse(script).body
    for index in reversed(range(len(body))):
        if _put_in_line(body, index):
            del body[index]
    body = [it for it in body if not (isinstance(it, ast.Expr) and trees.is_literal(it.value))]
    if not any(isinstance(node, RUNS_CODE) for node in trees.nodes(body)):
        return ""
    if show_result:
        made = (it for it in body if isinstance(it, ast.Assign) and isinstance(it.value, ast.Call))
        names = list(filter(None, map(trees.assigned_name, made)))[-1:]
        shown = {ast.unparse(it) for it in body if isinstance(it, ast.Expr)}
        body += [ast.Expr(ast.Name(name)) for name in names if name not in shown]
    return trees.source(body)


def _put_in_line(body: list[ast.stmt], index: int) -> bool:
    """Tells whether the statement at `index` is no longer needed."""
    node, name = body[index], trees.assigned_name(body[index])
    if not name or not isinstance(node, ast.Assign):
        return False
    users = []
    for later in body[index + 1 :]:
        users += [later for it in ast.walk(later) if isinstance(it, ast.Name) and it.id == name]
        if trees.assigned_name(later) == name:
            users.pop()
            break
    is_plain = trees.is_literal(node.value)
    if len(users) != 1 or name not in trees.read_names(users[0]):
        return not users and (is_plain or isinstance(node.value, ast.Name))
    between = body[index + 1 : body.index(users[0])]
    deferred = (it for it in ast.walk(users[0]) if isinstance(it, DEFERS))
    if name in trees.read_names(*deferred):
        return False
    is_next = all(isinstance(it, ast.Assign) and trees.is_literal(it.value) for it in between)
    if not is_plain and (isinstance(users[0], trees.Block) or not is_next):
        return False
    _Substitution(name, node.value).visit(users[0])
    return True


class _Substitution(ast.NodeTransformer):
    def __init__(self, name: str, value: ast.expr) -> None:
        self._name, self._value = name, value

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._value if node.id == self._name and isinstance(node.ctx, ast.Load) else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Also writes `f(*(1,), **{'a': 2})` as `f(1, a=2)`."""
        self.generic_visit(node)
        arguments: list[ast.expr] = []
        for argument in node.args:
            match argument:
                case ast.Starred(ast.Tuple(items) | ast.List(items)):
                    arguments += items
                case _:
                    arguments.append(argument)
        node.args = arguments
        node.keywords = [new for keyword in node.keywords for new in _spread(keyword)]
        return node


def _spread(keyword: ast.keyword) -> list[ast.keyword]:
    if keyword.arg or not isinstance(keyword.value, ast.Dict):
        return [keyword]
    names = [str(key.value) if isinstance(key, ast.Constant) else "" for key in keyword.value.keys]
    if not all(name.isidentifier() and not iskeyword(name) for name in names):
        return [keyword]
    return list(map(ast.keyword, names, keyword.value.values))

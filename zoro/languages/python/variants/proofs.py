"""Writes a proof: a file with one test, and with what that needs from the old test's file."""

import ast
import re
from collections import Counter
from collections.abc import Iterable
from copy import copy, deepcopy

from zoro.languages.python.variants import trees
from zoro.languages.python.variants.claims import Claim, test_body
from zoro.languages.python.variants.origins import Origin, Reader, parametrized_names
from zoro.languages.python.variants.trees import Function

Import = ast.Import | ast.ImportFrom
TEST_CASES = {"unittest": "unittest", "django": "django.test"}  # the module of each runner's
# Decorators that give a test its arguments, which the script has spelled out.
FEEDS = ("expand", "parameterized", "given", "example", "settings", "data", "unpack")
HOOKS = ("setup", "teardown", "asyncsetup", "asyncteardown", "pytestmark", "__")


def standalone_proof(name: str, script: str, claim: Claim, runner: str) -> str:
    body = test_body(script, claim, has_pytest=runner not in TEST_CASES)
    imports: list[ast.stmt] = [it for it in body if isinstance(it, Import)]
    body = [it for it in body if it not in imports] or imports
    if any(isinstance(node, ast.Await) for node in trees.nodes(body)):
        imports += trees.parse("import asyncio").body
        inner = _defined("async def run(): pass", body)
        body = [inner, *trees.parse("asyncio.run(run())").body]
    if runner not in TEST_CASES:
        return _file([*imports, _defined(f"def {name}(): pass", body)])
    imports += trees.parse(f"from {TEST_CASES[runner]} import TestCase").body
    method = _defined(f"def {name}(self): pass", body)
    return _file([*imports, _defined("class BehaviourTest(TestCase): pass", [method])])


def proof(name: str, script: str, claim: Claim, runner: str, origin: Origin, read: Reader) -> str:
    function, tree = origin.place.find(read), trees.shared_tree(read(origin.path))
    home = trees.shared_tree(read(origin.place.path))
    assert function and tree and home
    spelled = {*origin.parameters, *origin.arguments(function, home)}
    test = _without_arguments(function, spelled & _fed(function, origin), origin)
    test.name = name
    body = test_body(script, claim, has_pytest=runner not in TEST_CASES)
    imports = [it for it in body if isinstance(it, ast.Import) and _is_free(it, tree)]
    test.body = [*_only_these_cases(test, origin), *(it for it in body if it not in imports)]
    module = [copy(it) for it in tree.body if not _is_test(it)]
    classes = [it for it in module if isinstance(it, ast.ClassDef)]
    for node in classes:
        node.body = [it for it in node.body if not _is_test(it)]
        node.decorator_list = [it for it in node.decorator_list if not _feeds(it, origin)]
    named = [it for it in classes if it.name == origin.owner]
    around = [it for it in classes if test.lineno in trees.lines_of(it)]
    owner = next(iter(named or around), None) if origin.owner else None
    (owner.body if owner else module).append(test)
    counts = Counter(re.findall(r"\w+", read(origin.path)))
    kept = _needed(module, owner or test, {word for word in counts if counts[word] > 1})
    for node in classes:
        node.body = node.body or [ast.Pass()]
    futures = [it for it in kept if isinstance(it, ast.ImportFrom) and it.module == "__future__"]
    known = set(map(ast.unparse, kept))
    imports = [it for it in imports if ast.unparse(it) not in known]
    return _file([*futures, *imports, *(it for it in kept if it not in futures)])


def _defined(head: str, body: list[ast.stmt]) -> ast.stmt:
    (node,) = trees.parse(head).body
    assert isinstance(node, trees.Definition)
    node.body = body
    return node


def _file(statements: list[ast.stmt]) -> str:
    text = ""
    for before, node in zip([None, *statements], statements, strict=False):
        is_apart = isinstance(node, trees.Definition) or isinstance(before, trees.Definition)
        text += ("\n\n" if before and is_apart else "") + trees.source([node]).lstrip() + "\n"
    return text.replace(":\n\n    def ", ":\n    def ", 1)


def _is_free(statement: ast.Import, tree: ast.Module) -> bool:
    """Tells whether an import can stand at the top, where its name may mean something else."""
    others = (it for it in tree.body if not isinstance(it, ast.Import))
    return trees.bound_names(statement).isdisjoint(trees.bound_names(*others))


def _is_test(node: ast.stmt) -> bool:
    if not isinstance(node, Function) or not node.name.startswith("test"):
        return False
    return "fixture" not in map(trees.last_name, node.decorator_list)


def _feeds(decorator: ast.expr, origin: Origin) -> bool:
    return (
        ",".join(parametrized_names(decorator)) in origin.rows
        or trees.last_name(decorator) in FEEDS
    )


def _fed(function: Function, origin: Origin) -> set[str]:
    """Gives the arguments that come from a table, and not from a fixture or a patch."""
    is_fed = any(trees.last_name(it) in FEEDS for it in function.decorator_list)
    return set(origin.names if is_fed else origin.parameters)


def _without_arguments(function: Function, names: set[str], origin: Origin) -> Function:
    test = deepcopy(function)
    test.args.args = [it for it in test.args.args if it.arg not in names]
    test.decorator_list = [it for it in test.decorator_list if not _feeds(it, origin)]
    return test


def _only_these_cases(test: Function, origin: Origin) -> list[ast.stmt]:
    """A fixture with parameters makes several tests of the proof, which is about one of them."""
    if origin.cases and "request" not in origin.names:
        test.args.args.append(ast.arg("request"))
    checks = (
        f"if request.node.callspec.indices[{name!r}] != {index}:\n    return\n"
        for name, index in origin.cases.items()
    )
    return trees.parse("".join(checks)).body


def _needed(module: list[ast.stmt], root: ast.stmt, ever_used: set[str]) -> list[ast.stmt]:
    """Gives the statements that `root` relies on, and those that act without being named."""
    if isinstance(root, ast.ClassDef):
        _drop_unused_methods(root)
    statements = [part for node in module for part in _single_imports(node)]
    kept = {it for it in statements if it is root or _acts_unnamed(it, ever_used)}
    newest, makes = kept, {it: _makes(it) for it in statements}
    while newest:
        used = trees.read_names(*newest) | _words(list(newest))
        newest = {it for it in statements if it not in kept and makes[it] & used}
        kept = kept | newest
    return [it for it in statements if it in kept]


def _drop_unused_methods(node: ast.ClassDef) -> None:
    """Another base class than a runner's own may call any of them."""
    if any(trees.last_name(base) not in ("TestCase", "object") for base in node.bases):
        return
    count = 0
    while count != len(node.body):
        count, used = len(node.body), trees.mentioned_names(node)
        node.body = [it for it in node.body if _is_test(it) or not _is_unused(it, used)]


def _is_unused(member: ast.stmt, used: set[str]) -> bool:
    if not isinstance(member, Function) or member.decorator_list:
        return False
    return not member.name.lower().startswith(HOOKS) and member.name not in used


def _single_imports(node: ast.stmt) -> list[ast.stmt]:
    if isinstance(node, ast.ImportFrom):
        return [ast.ImportFrom(node.module, [alias], node.level) for alias in node.names]
    return [node]


def _words(statements: Iterable[ast.AST]) -> set[str]:
    """Gives the arguments and the strings, by which fixtures are asked for."""
    nodes = list(trees.nodes(statements))
    texts = {it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)}
    return texts | {it.arg for it in nodes if isinstance(it, ast.arg)}


def _makes(node: ast.stmt) -> set[str]:
    """A fixture may give itself another name."""
    return trees.bound_names(node) | _words(
        [ast.Expr(it) for it in getattr(node, "decorator_list", ())]
    )


def _acts_unnamed(node: ast.stmt, ever_used: set[str]) -> bool:
    names = trees.bound_names(node)
    if isinstance(node, Import):
        return names.isdisjoint(ever_used)
    if isinstance(node, Function) and "autouse=True" in " ".join(
        map(ast.unparse, node.decorator_list)
    ):
        return True
    if isinstance(node, ast.Expr | ast.If):
        is_prose = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        return not is_prose and "__name__" not in trees.read_names(node)
    return not names or any(name.lower().startswith(HOOKS) for name in names)

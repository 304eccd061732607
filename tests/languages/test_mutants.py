import argparse
import ast
import dataclasses
from pathlib import Path

import pytest

from zoro.languages.javascript.mutants import ScriptMutator
from zoro.languages.python.mutants import PythonMutator
from zoro.languages.source import Source


def edits(source):
    mutator = PythonMutator() if source.path.endswith(".py") else ScriptMutator()
    return mutator.edits(source.tree, range(len(source.lines) + 1))


def mutants(path, text):
    source = Source(path, text.encode())
    return [source.edited([edit]).line(edit.line).strip() for edit in edits(source)]


@pytest.mark.parametrize(
    ("code", "mutant"),
    [
        ("x = a + 1 < b", "x = a + 1 <= b"),
        ("x = a not in b", "x = a in b"),
        ("x = a is not None", "x = a is None"),
        ("x = a and b * 2", "x = a or b * 2"),
        ("x //= 2", "x *= 2"),
        ("x = a if f(b) else c", "x = a if not f(b) else c"),
        ("x = [a for a in b if (c := a)]", "x = [a for a in b if not ((c := a))]"),
        ("while not done: pass", "while done: pass"),
        ("f(strict=True)", "f(strict=False)"),
        ("f('é几', 0x10)", "f('é几', 17)"),
        ("x = 0.5", "x = 1.5"),
        ("x = rb'a' + y", "x = rb'XX' + y"),
        ("x: Literal[1] = 2", "x: Literal[1] = 3"),
        ("x = cast('Item', a - b)", "x = cast('Item', a + b)"),
        ("if a > 1: raise Bad(a + 1)", "if a >= 1: raise Bad(a + 1)"),
        ("x = math.log(a + 1)", "x = math.log(a - 1)"),
    ],
)
def test_python(code, mutant):
    assert mutants("a.py", code) == [mutant]


@pytest.mark.parametrize(
    "code",
    [
        "logger.info('%d', n + 1)",
        "self._log.debug(n > 1)",
        "logging.getLogger('a').warning(n + 1)",
        "print(n + 1)",
        "raise ValueError(n + 1)",
        "error = KeyError('a')",
        "message = 'a'",
        "x = f'Found {n + 1} items'",
        "x = 'Found %d items' % (n + 1)",
        "if n > 1:\n    warnings.warn('a')",
        "if __name__ == '__main__':\n    main()",
        "def f(a: Literal['x']) -> tuple[1]:\n    'Docs'",
        "Mode = Literal['r', 'w']",
        "Item = int | None",
        "T = TypeVar('T')",
        "__all__ = ['a']",
        "def __repr__(self):\n    return a + b",
        "f(timeout=3)",
        "x = y",
    ],
)
def test_python_that_gets_no_mutant(code):
    assert mutants("a.py", code) == []


@pytest.mark.parametrize(
    ("code", "mutant"),
    [
        ("x = a === b", "x = a !== b"),
        ("x = a && b + 1", "x = a || b + 1"),
        ("x = a ?? b", "x = a && b"),
        ("x = a ?? b ?? c", "x = (a && b) ?? c"),
        ("i++", "i--"),
        ("if (a.b) f()", "if (!a.b) f()"),
        ("x = !a", "x = a"),
        ("x = typeof a ? b : c", "x = !(typeof a) ? b : c"),
        ("const x: 1 | 2 = f<3>(4)", "const x: 1 | 2 = f<3>(5)"),
        ("export default f('a')", "export default f('XX')"),
        ("f({ 'a': true })", "f({ 'a': false })"),
    ],
)
def test_typescript(code, mutant):
    assert mutants("a.ts", code) == [mutant]


@pytest.mark.parametrize(
    "code",
    [
        "console.log(a + 1)",
        "throw new Error(a + 1)",
        "if (a > 1) { logger.warn('a') }",
        "import a from 'a'",
        "export * from 'a'",
        "const a = require('a')",
        "'use strict'",
        "type A = 'a' | 1",
        "interface A { b: 1 }",
        "x = `Found ${n + 1} items`",
        "x = { message: 'a' }",
    ],
)
def test_typescript_that_gets_no_mutant(code):
    assert mutants("a.ts", code) == []


@pytest.mark.parametrize("module", [argparse, dataclasses])
def test_mutants_of_real_code_parse_and_move_no_line(module):
    source = Source("a.py", Path(module.__file__).read_bytes())
    mutated = source.edited(edits(source))
    assert len(edits(source)) > 100
    assert len(mutated.lines) == len(source.lines)
    assert ast.dump(ast.parse(mutated.text)) != ast.dump(ast.parse(source.text))

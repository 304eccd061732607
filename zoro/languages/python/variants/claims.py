"""Turns a script into the body of a test that holds it to what the old code did."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from zoro.languages.python.variants import trees

VALUE = "\0"  # stands for a statement's value in the expression of a fact
STREAMS = ("stdout", "stderr")
TIME_LIMIT = """\
def give_up(*details):
    raise TimeoutError('It does not end')
signal.signal(signal.{signal}, give_up)
signal.setitimer(signal.{timer}, {seconds})
try:
{body}
finally:
    signal.setitimer(signal.{timer}, 0)
"""
TIMERS = {
    "time": {"signal": "SIGPROF", "timer": "ITIMER_PROF", "seconds": 1},
    "waiting": {"signal": "SIGALRM", "timer": "ITIMER_REAL", "seconds": 3},
}
STANDS_IN = re.compile(r"repr\((.*)\)|type\((.*)\)\.__name__|re\.sub\(.*?, '', (.*)\)", re.DOTALL)
MODULES = ("contextlib", "io", "itertools", "re", "signal", "warnings", "pytest")


@dataclass(frozen=True, kw_only=True)
class Claim:
    """What one line of a script did on the old code. By default, that it came to its end."""

    line: int  # 0 for the whole script
    turn: int = 0  # in a loop
    fact: str = ""  # an expression on VALUE, or one of the STREAMS
    value: str = ""  # the literal that the fact gave
    by_repr: bool = False  # since the new value is equal to it, as 1.0 is to 1
    error: tuple[str, str] | None = None  # the module and the name of what it raised
    error_text: str | None = None
    limit: str | None = None  # at which the new code was stopped
    warned: bool = False
    # For the other lines: those that raised, and how the values that are iterators were used up.
    raising: frozenset[int] = frozenset()
    consuming: Mapping[int, str] = field(default_factory=dict)


def described_by(fact: str) -> str:
    """Gives `x` for a fact that stands in for a value which is no literal, such as `repr(x)`."""
    match = STANDS_IN.fullmatch(fact)
    return described_by(match[match.lastindex or 0]) if match else fact


def shown_call(script: str, claim: Claim) -> str:
    """Gives the script up to the line of the claim, as a reader wants to see it."""
    body = _up_to(script, claim)
    for node in trees.nodes(body):
        if isinstance(node, ast.Expr) and node.lineno == claim.line:
            fact = described_by(claim.fact) or claim.consuming.get(claim.line, VALUE)
            node.value = _applied(fact, node.value)
    return trees.source([*filter(_is_telling, body[:-1]), *body[-1:]])


def _is_telling(node: ast.stmt) -> bool:
    is_a_look = isinstance(node, ast.Expr) and isinstance(node.value, ast.Name)
    return not is_a_look and not isinstance(node, ast.Import | ast.ImportFrom)


def test_body(script: str, claim: Claim, has_pytest: bool) -> list[ast.stmt]:
    writer = _Writer(claim, has_pytest)
    text = trees.source(writer.rewritten(_up_to(script, claim), in_loop=False))
    if writer.collects:
        text = f"seen = []\n{text}\n{writer.check(f'seen[{claim.turn}]')}"
    if claim.fact in STREAMS:
        opening = f"with contextlib.redirect_{claim.fact}(io.StringIO()) as printed:"
        text = f"{opening}\n{_indented(text)}\n{writer.check('printed.getvalue()')}"
    if claim.limit in TIMERS:
        text = TIME_LIMIT.format(body=_indented(text), **TIMERS[claim.limit])
    if claim.warned:
        text = f"warnings.simplefilter('ignore')\n{text}"
        text = f"with warnings.catch_warnings():\n{_indented(text)}"
    if claim.error and claim.error[0] != "builtins":
        text = f"from {claim.error[0]} import {claim.error[1].partition('.')[0]}\n{text}"
    used = (module for module in MODULES if re.search(rf"(?<![\w.]){module}\.\w+\(", text))
    return trees.parse("".join(f"import {module}\n" for module in used) + text).body


def _indented(text: str) -> str:
    """Goes by way of the tree, which leaves the lines inside a string alone."""
    block = ast.If(ast.Constant(True), trees.parse(text).body or [ast.Pass()], [])
    return trees.source([block]).partition("\n")[2]


def _up_to(script: str, claim: Claim) -> list[ast.stmt]:
    return [it for it in trees.parse(script).body if not claim.line or it.lineno <= claim.line]


def _applied(fact: str, value: ast.expr) -> ast.expr:
    return trees.expression(fact.replace(VALUE, f"({ast.unparse(value)})"))


class _Writer:
    def __init__(self, claim: Claim, has_pytest: bool) -> None:
        self._claim, self._has_pytest = claim, has_pytest
        self.collects = False  # whether the claim is about one turn of a loop

    def check(self, actual: str) -> str:
        claim = self._claim
        if claim.by_repr:
            return f"assert repr({actual}) == {claim.value!r}"
        operator = "is" if claim.value in ("None", "True", "False") else "=="
        return f"assert ({actual}) {operator} {claim.value}"

    def rewritten(self, body: list[ast.stmt], in_loop: bool) -> list[ast.stmt]:
        return [new for node in body for new in self._statement(node, in_loop)]

    def _statement(self, node: ast.stmt, in_loop: bool) -> Iterator[ast.stmt]:
        claim = self._claim
        is_claimed = node.lineno == claim.line
        if is_claimed and claim.error:
            yield from trees.parse(self._expecting_error(node)).body
        elif isinstance(node, trees.Block):
            in_loop |= isinstance(node, trees.Loop)
            node.body = self.rewritten(node.body, in_loop) or [ast.Pass()]
            if not isinstance(node, ast.With | ast.AsyncWith):
                node.orelse = self.rewritten(node.orelse, in_loop)
            yield node
        elif not isinstance(node, ast.Expr):
            yield node
        elif is_claimed and claim.fact:
            actual = ast.unparse(_applied(claim.fact, node.value))
            self.collects = in_loop
            yield from trees.parse(f"seen.append({actual})" if in_loop else self.check(actual)).body
        else:
            text = ast.unparse(_applied(claim.consuming.get(node.lineno, VALUE), node.value))
            if node.lineno in claim.raising and not is_claimed:
                text = f"with contextlib.suppress(Exception, SystemExit):\n    {text}"
            if not text.isidentifier():
                yield from trees.parse(text).body

    def _expecting_error(self, node: ast.stmt) -> str:
        claim = self._claim
        assert claim.error
        if isinstance(node, ast.Expr):
            node.value = _applied(claim.consuming.get(node.lineno, VALUE), node.value)
        expect, error = (
            ("pytest.raises", "value") if self._has_pytest else ("self.assertRaises", "exception")
        )
        name = claim.error[1]
        check = f"type(caught.{error}) is {name}"
        if claim.error_text is not None:
            check = f"str(caught.{error}) == {claim.error_text!r}"
        return (
            f"with {expect}({name}) as caught:\n{_indented(trees.source([node]))}\nassert {check}"
        )

"""What variants are made from: the constants in a change, and the values that tests pass."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from zoro.languages.python.variants import trees

MAX_WORD, MAX_VALUE, MAX_VALUES = 30, 1000, 40
PATTERN_PARTS = re.compile(
    r"\\[AZbBdDsSwW]|\(\?P?[<:=!]*(?:\w+>)?|\{\d*,?\d*\}|\w+|\\?.", re.DOTALL
)
ESCAPES = {r"\d": "7", r"\s": " ", r"\w": "x", r"\n": "\n", r"\t": "\t", r"\r": "\r"}
SPEAKS = ("debug", "info", "warning", "warn", "error", "exception")
CONVERSIONS = ("int", "float", "Decimal", "str")
Slot = tuple[str, str | int]  # a function's name, and an argument's name or position


@dataclass
class Material:
    """The dicts serve as sets that keep their order."""

    changed: set[str] = field(default_factory=set)  # the names by which changed code is called
    words: dict[str, None] = field(default_factory=dict)  # of the changed lines
    nearby_words: dict[str, None] = field(default_factory=dict)  # of the rest of their functions
    numbers: dict[float, None] = field(default_factory=dict)
    texts: dict[str, None] = field(default_factory=dict)  # that tests pass
    samples: list[str] = field(default_factory=list)  # lines of the texts that reach the change
    wholes: list[str] = field(default_factory=list)  # those texts themselves
    passed: dict[Slot, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    methods: dict[str, None] = field(default_factory=dict)  # uses of the changed ones, as `.pop()`
    converts: set[str] = field(default_factory=set)  # the types that the old lines made of a value

    def add_conversions(self, text: str, lines: Collection[int]) -> None:
        """Code that says `int(size)` takes a text as well, whatever the tests pass."""
        for node in trees.nodes(_touching(text, lines)):
            match node:
                case ast.Call(ast.Name(kind), [_]) if node.lineno in lines and kind in CONVERSIONS:
                    self.converts.add(kind)

    def add_code(self, text: str, changed: Collection[int], nearby: Collection[int]) -> None:
        for node in _constants(_touching(text, {*changed, *nearby})):
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            is_changed = any(line in changed for line in lines)
            value = node.value.decode("latin-1") if isinstance(node.value, bytes) else node.value
            if not is_changed and node.lineno not in nearby:
                continue
            if isinstance(value, str):
                (self.words if is_changed else self.nearby_words).update(
                    dict.fromkeys(_words(value))
                )
            elif isinstance(value, int | float) and not isinstance(value, bool) and value < 1e300:
                self.numbers[value] = None

    def add_calls(self, text: str, lines: Collection[int] | None = None) -> None:
        """Takes the plain arguments in some test code, or in these lines of it."""
        for node in trees.nodes(_touching(text, lines)):
            if isinstance(node, ast.Call) and (lines is None or node.lineno in lines):
                name = trees.last_name(node)
                for index, argument in enumerate(node.args):
                    self._add_argument([(name, index)], argument)
                for keyword in node.keywords:
                    if keyword.arg:
                        self._add_argument([(name, keyword.arg), ("", keyword.arg)], keyword.value)
            elif isinstance(node, ast.Constant) and lines and node.lineno in lines:
                self._add_text(node.value)

    def add_sample(self, script: str) -> None:
        """Takes the lines of the texts in a script that reaches the change."""
        for node in ast.walk(trees.parse(script)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.wholes.append(node.value[:MAX_VALUE])
                self.samples += filter(str.strip, node.value[:MAX_VALUE].split("\n"))

    def _add_text(self, value: object) -> None:
        if isinstance(value, str) and len(value) <= MAX_VALUE:
            self.texts[value] = None
        elif isinstance(value, int | float) and not isinstance(value, bool) and value < 1e300:
            self.numbers[value] = None

    def _add_argument(self, slots: list[Slot], node: ast.expr) -> None:
        if trees.is_literal(node) and len(text := ast.unparse(node)) <= MAX_VALUE:
            for slot in slots:
                if len(self.passed[slot]) < MAX_VALUES:
                    self.passed[slot][text] = None

    def values(self, *slots: Slot) -> list[str]:
        return list(dict.fromkeys(text for slot in slots for text in self.passed.get(slot, ())))

    def keywords(self, function: str) -> list[str]:
        return [key for name, key in self.passed if name == function and isinstance(key, str)]


def _touching(text: str, lines: Collection[int] | None) -> list[ast.AST]:
    """Gives the functions and the simple statements of a file that have one of these lines."""
    tree = trees.shared_tree(text)
    outer = [node for _, node in trees.members(tree)] if tree else []
    whole = (it for it in outer if isinstance(it, trees.Function) or not hasattr(it, "body"))
    return [
        it for it in whole if lines is None or any(line in lines for line in trees.lines_of(it))
    ]


def _constants(statements: list[ast.AST]) -> Iterator[ast.Constant]:
    """Yields those that code works with. Docstrings and messages are for people."""
    waiting = statements[::-1]
    while waiting:
        node = waiting.pop()
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_logging = isinstance(node, ast.Call) and trees.last_name(node) in SPEAKS
        if isinstance(node, ast.Constant):
            yield node
        elif not (is_docstring or is_logging or isinstance(node, ast.Raise | ast.arg)):
            waiting += reversed(list(ast.iter_child_nodes(node)))


def _words(text: str) -> Iterator[str]:
    """Yields a short text, and the pieces of any, which may be a regular expression."""
    if 0 < len(text) <= MAX_WORD:
        yield text
    for part in PATTERN_PARTS.findall(text[:MAX_VALUE]):
        if not part.startswith(("(?", "{")) or part == "{":
            yield ESCAPES.get(part) or part.removeprefix("\\") or part

"""What the names of one file stand for, in the languages that have blocks in braces."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping, Sequence

    from ast_grep_py import SgNode

    from zoro.languages.code import Code

    # The text of a string, and the expressions that are put into it.
    Parts = list[str | SgNode]

MAX_ALIAS_STEPS = 20
_VERB = re.compile(r"%(?:\[(\d+)\]|(\d+)\$)?[-+# \d.]*([a-zA-Z%])")  # in a format string
_ESCAPES = {"n": "\n", "r": "\n", "t": " ", "\n": ""}


class Import(NamedTuple):
    node: SgNode
    module: str  # for a script of the project, `./` and its path from the root
    members: tuple[str, ...] = ()  # the names that the file takes from it


class Call(NamedTuple):
    node: SgNode
    callee: SgNode  # what a finding points at
    receiver: SgNode | None
    name: str  # the last word of what is called
    arguments: list[SgNode]


class Declaration(NamedTuple):
    name: str
    node: SgNode  # the scope is the nearest one around this
    value: SgNode | None = None  # what the name is set to, or taken out of
    members: tuple[str, ...] = ()  # the way from that value to its own
    imported: str = ""  # its full name
    type: str = ""
    is_parameter: bool = False


class Symbols(ABC):
    separator = "/"  # between the parts of a module's name
    builtins: frozenset[str] = frozenset()  # a policy that names one means no module's
    call_kinds: tuple[str, ...]
    string_kinds: tuple[str, ...]
    scope_kinds: tuple[str, ...]
    ordered_scope_kinds: tuple[str, ...] = ()  # in these, a name counts from its declaration on
    assignment_kinds: tuple[str, ...]
    branching_kinds: tuple[str, ...] = ("if_statement", "ternary_expression")
    member_fields: Mapping[str, tuple[str, str]]  # the two fields of `a.b`, by the node's kind
    wrapper_kinds: tuple[str, ...] = ("parenthesized_expression",)  # around their first child

    def __init__(self, code: Code) -> None:
        self.code = code
        self._assigned: dict[Declaration | None, list[SgNode]] = defaultdict(list)
        self._by_scope: dict[str, dict[SgNode, list[Declaration]]] = {}

    @property
    @abstractmethod
    def imports(self) -> Sequence[Import]: ...

    @abstractmethod
    def import_statement(self, name: str) -> str:
        """Gives the code that imports a module, for a hint."""

    @abstractmethod
    def declarations(self) -> Iterable[Declaration]: ...

    @abstractmethod
    def call(self, node: SgNode) -> Call | None:
        """Takes a node of one of the `call_kinds` apart."""

    def undeclared(self, name: str) -> list[str]:
        """Gives the full names of one that the file does not declare."""
        return [name]

    def is_filled_in(self, declared: Declaration) -> bool:
        """Tells whether a call may set a variable, through its address."""
        return False

    def call_parts(self, call: Call) -> Parts | None:
        """Gives the parts of the string that a call builds, if it builds one."""
        return None

    def nodes(self, *kinds: str, regex: str = "") -> list[SgNode]:
        root = self.code.tree
        if regex:
            return root.find_all(any=[{"kind": kind} for kind in kinds], regex=regex)
        return root.find_all(any=[{"kind": kind} for kind in kinds])

    @cached_property
    def calls(self) -> list[Call]:
        return [call for node in self.nodes(*self.call_kinds) if (call := self.call(node))]

    def calls_of(self, names: Sequence[str]) -> Iterator[tuple[Call, str]]:
        """Yields the calls of a policy's names. One word may be an alias, but a member is none."""
        endings = {name.rpartition(".")[2] for name in names}
        for call in self.calls:
            if not call.receiver or call.name in endings:
                spellings = self.called(call)
                fitting = (name for name in names if self.is_named(spellings, name))
                if name := next(fitting, None):
                    yield call, name

    def called(self, call: Call) -> list[str]:
        """Gives the full names of what is called."""
        return self.spellings(call.callee)

    def is_named(self, spellings: Iterable[str], name: str) -> bool:
        """Tells whether a policy's name, which may leave out its start, is one of these."""
        if name.partition(".")[0] in self.builtins:
            return name in spellings
        return any(f".{full}".endswith((f".{name}", f"/{name}")) for full in spellings)

    def is_within(self, item: Import, name: str, base: str) -> bool:
        """Tells whether an import is of a name in the policy at `base`, or of something in it."""
        names = (item.module, *(f"{item.module}.{member}" for member in item.members))
        return any(f"{full}{self.separator}".startswith(name + self.separator) for full in names)

    def spellings(self, node: SgNode, steps: int = 0) -> list[str]:
        """Gives the full names of an expression such as `a.b.c`. A local value has none."""
        head, members = self.chain(node)
        heads = self.head_spellings(head, steps) if steps < MAX_ALIAS_STEPS else []
        return [".".join([full, *members]) for full in heads]

    def head_spellings(self, head: SgNode, steps: int) -> list[str]:
        if not head.kind().endswith("identifier"):
            return []
        if not (declared := self.declaration(head)):
            return self.undeclared(head.text())
        if declared.imported:
            return [declared.imported]
        aliased = self.spellings(declared.value, steps + 1) if declared.value else []
        return [".".join([full, *declared.members]) for full in aliased]

    def chain(self, node: SgNode) -> tuple[SgNode, list[str]]:
        """Splits `a.b.c` into `a` and the names after it."""
        members: list[str] = []
        while True:
            node = self.unwrapped(node)
            fields = self.member_fields.get(node.kind())
            owner, member = (node.field(name) for name in fields) if fields else (None, None)
            if not owner or not member:
                return node, members[::-1]
            members.append(member.text())
            node = owner

    def unwrapped(self, node: SgNode) -> SgNode:
        while node.kind() in self.wrapper_kinds and (inner := operands(node)):
            node = inner[0]
        return node

    def declaration(self, use: SgNode, name: str = "") -> Declaration | None:
        """Gives the innermost declaration that holds at a node, of its own name or another."""
        scopes = self._scopes(name or use.text())
        for scope in use.ancestors() if scopes else ():
            for declared in reversed(scopes.get(scope, ())):
                if scope.kind() not in self.ordered_scope_kinds or _precedes(declared.node, use):
                    return declared
        return None

    def declared_at_top(self, name: str) -> list[Declaration]:
        return self._scopes(name).get(self.code.tree, [])

    def assigned(self, declared: Declaration) -> list[SgNode]:
        """Gives what a variable is set to after its declaration."""
        for name, value in self._assignments.pop(declared.name, ()):
            self._assigned[self.declaration(name)].append(value)
        return self._assigned[declared]

    def scope(self, declared: Declaration) -> SgNode:
        around = (node for node in declared.node.ancestors() if node.kind() in self.scope_kinds)
        return next(around, self.code.tree)

    def parts(self, node: SgNode) -> Parts | None:
        """Takes one step of building a string apart. It gives None for any other expression."""
        kind = node.kind()
        if kind in self.string_kinds:
            return self._string_parts(node)
        if kind in self.wrapper_kinds:
            return [*operands(node)[:1]]
        if kind == "binary_expression" and field_text(node, "operator") == "+":
            return [*operands(node)]
        call = self.call(node) if kind in self.call_kinds else None
        return self.call_parts(call) if call else None

    def constant(self, node: SgNode) -> str | None:
        """Gives the text of a plain string, also through a name that is set only once."""
        node = self.unwrapped(node)
        declared = self.declaration(node) if node.kind() == "identifier" else None
        if declared and declared.value and not declared.members and not self.assigned(declared):
            node = node if self.is_filled_in(declared) else declared.value
        texts, pending = [], [node]
        while pending:
            part = pending.pop()
            if part.kind() in self.string_kinds:
                texts += self._string_parts(part)
            elif part.kind() == "binary_expression":
                pending += reversed(operands(part))
            else:
                return None
        return "".join(map(str, texts)) if all(isinstance(text, str) for text in texts) else None

    def formatted(self, template: SgNode, values: Sequence[SgNode]) -> Parts | None:
        """Gives the parts of a call like `sprintf`."""
        if (text := self.constant(template)) is None:
            return None
        parts: Parts = []
        end = taken = 0
        for verb in _VERB.finditer(text):
            parts.append(text[end : verb.start()])
            end = verb.end()
            if verb[3] in "%n":
                parts.append("%" if verb[3] == "%" else "\n")
                continue
            taken = int(verb[1] or verb[2] or taken + 1)
            parts += ["0"] if verb[3] in "df" else values[taken - 1 : taken]
        return [*parts, text[end:]]

    def _string_parts(self, string: SgNode) -> Parts:
        parts: Parts = []
        for child in string.named_children():
            if child.kind() == "template_substitution":
                parts += operands(child)[:1]
            elif child.kind() == "escape_sequence":
                parts.append(_ESCAPES.get(child.text()[1:], child.text()[1:]))
            else:
                parts.append(child.text())
        return parts

    def _scopes(self, name: str) -> Mapping[SgNode, list[Declaration]]:
        """Gives the declarations of a name by their scopes."""
        if name not in self._by_scope:
            scopes: dict[SgNode, list[Declaration]] = defaultdict(list)
            self._by_scope[name] = scopes
            for declared in self._declared.get(name, ()):
                scopes[self.scope(declared)].append(declared)
        return self._by_scope[name]

    @cached_property
    def _declared(self) -> Mapping[str, list[Declaration]]:
        declared = defaultdict(list)
        for one in self.declarations():
            declared[one.name].append(one)
        return declared

    @cached_property
    def _assignments(self) -> dict[str, list[tuple[SgNode, SgNode]]]:
        """Holds, by name, those that are not yet traced to a declaration."""
        found = defaultdict(list)
        for assignment in self.nodes(*self.assignment_kinds):
            for name, value in paired(assignment.field("left"), assignment.field("right")):
                if value and name.kind() == "identifier":
                    found[name.text()].append((name, value))
        return found


def _precedes(first: SgNode, second: SgNode) -> bool:
    """A node's range takes time in proportion to its column, so minified code must do without."""
    return first.range().end.index <= second.range().start.index


def operands(node: SgNode | None) -> list[SgNode]:
    """Gives the children that carry meaning: neither punctuation nor comments."""
    children = node.named_children() if node else []
    return [child for child in children if not child.kind().endswith("comment")]


def field_text(node: SgNode, name: str) -> str:
    child = node.field(name)
    return child.text() if child else ""


def listed(node: SgNode | None) -> list[SgNode]:
    """Gives the expressions on one side of an assignment."""
    if node and node.kind() != "expression_list":
        return [node]
    return operands(node)


def paired(names: SgNode | None, values: SgNode | None) -> Iterator[tuple[SgNode, SgNode | None]]:
    """Yields each name with its value. The names of `a, b := f()` share one."""
    given = listed(values)
    for index, name in enumerate(listed(names)):
        yield name, given[min(index, len(given) - 1)] if given else None

"""Follows a value that is put into a string back to where it comes from, within its file."""

from __future__ import annotations

import re
from collections import defaultdict
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING

from zoro import Problem
from zoro.languages.symbols import field_text, operands, paired
from zoro.plugins.syntax import language
from zoro.policy.likely import LikelyProblem

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from ast_grep_py import SgNode

    from zoro import Context
    from zoro.languages.symbols import Call, Declaration, Parts

MAX_DEPTH = 40
MAX_GUARD_DISTANCE = 4000  # characters before the use


class Origin(IntEnum):
    FIXED = 0  # constants, placeholders and escaped values
    HARMLESS = 1  # numbers, the program's settings and validated values
    UNKNOWN = 2
    FROM_PARAMETER = 3  # a field of one, or what a call makes of one
    PARAMETER = 4
    REQUEST = 5


_LITERAL = r"_literal$|^(?:number|true|false|null|nil|undefined|regex|iota)$"
_FUNCTIONS = ("arrow_function", "function_expression", "lambda_expression", "func_literal")
# These are as safe as all that they hold.
_COLLECTIONS = (
    *("array", "object", "spread_element", "array_initializer", "literal_value"),
    *("variadic_argument", "unary_expression", "update_expression", "statement_list"),
)
# For other kinds of node, the fields that decide.
_SOURCES = {
    "ternary_expression": ("consequence", "alternative"),
    "binary_expression": ("left", "right"),
    "subscript_expression": ("object",),
    "array_access": ("array",),
    "composite_literal": ("body",),
    **dict.fromkeys(["index_expression", "slice_expression"], ("operand",)),
    **dict.fromkeys(["pair", "keyed_element"], ("value",)),
    **dict.fromkeys(["cast_expression", "array_creation_expression"], ("value",)),
}
# The operators that may give text.
_KEEP_TEXT = {"binary_expression": ("||", "??", "&&"), "unary_expression": ("*", "&")}
_PLACEHOLDER = r"(?:^|[\s(,=])(?:[$?]|[:@]p?)\Z"  # as in `$1`, `?1`, `:1` and `@p1`
_CONSTANT = r"[A-Z][A-Z\d_]+|__dirname|__filename"
_ESCAPES = r"(?i)(?<!un)(?<!html)(?:escape(?!html)|quote)|placeholder|bindvar|^(?:make|len|size)$"
_HARMLESS_CALLS = (
    r"Number|BigInt|[pP]arse(?:Int|Uint|Long|Float|Double|Bool\w*)|Atoi|Itoa|Format(?:Int|Uint)"
    r"|floor|ceil|round|min|max|toFixed|toISOString|getTime|Getenv|getenv"
    r"|(?i:(?:sanitiz|validat|bind).*|parameter(?:i[sz]e)?|.*sql.*)"
)
_HARMLESS_TYPE = (
    r"u?int\d*|float\d*|bool|long|short|double|boolean|Integer|Long|Double|Boolean|BigDecimal"
    r"""|(?:uuid\.)?UUID|Local(?:Date|Time)\w*|Instant|(?:\s*\|?\s*(?:"[^"]*"|'[^']*'))+"""
)
_TEXT_TYPE = r"(?is)|.*\b(?:string|any|unknown|object)\b.*"
_REQUEST = (
    r"(?:(?:req|request|ctx|event)\.(?:request\.)?(?:query|params|body|headers|cookies|path)"
    r"|\w+\.(?:URL\.Query|(?:Post)?FormValue|PathValue|getParameter|getHeader|searchParams)"
    r"|c\.(?:Query|Param|PostForm)|process\.argv|os\.Args)"
)
# A call of one of these puts its arguments into its receiver.
_ADDS = ("push", "unshift", "add", "append", "put", "set", "WriteString")
# These give only what their receiver holds, whatever they are asked for.
_LOOKS_UP = (
    "get",
    "at",
    "find",
    "filter",
    "slice",
    "repeat",
    "substring",
    "toString",
    "String",
    "getOrDefault",
)
_VALIDATES = r"(?!\w*(?i:invalidat|unsafe))\w*(?:[vV]alid|[aA]llowed|[sS]afe)\w*"
_FINDS = r"(?:includes|has|[cC]ontains\w*|test|matches|matcher|MatchString|indexOf)"
_NEGATED = r"!(?!=)|(?<![!=])===? *(?:-1|false)|< *0"
_STARTS_EMPTY = r"(?s)new\(.*|.*\{\s*\}(?: as \w+)?|new [\w.<>]+\(\)"


class Origins:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.symbols = language(context.source).symbols(context.source)
        self._known: dict[Declaration, Origin] = {}
        self._depth = 0

    def problem(self, node: SgNode, message: str, hint: str, is_sure: bool) -> Problem:
        is_error = is_sure and not self.context.project.is_test_file(self.context.path)
        return (Problem if is_error else LikelyProblem).at(node, message, hint=hint)

    def flattened(self, node: SgNode) -> Parts:
        """Gives the text of a built string, and the values in it that are not constant."""
        flat: Parts = []
        pending: Parts = [node]
        while pending:
            part = pending.pop()
            if isinstance(part, str):
                flat.append(part)
            elif self._numbers_placeholder(part, flat):
                flat.append("1")
            elif (inner := self.symbols.parts(part)) is not None:
                pending += reversed(inner)
            else:
                text = self.symbols.constant(part)
                flat.append(part if text is None else text)
        return flat

    def ingredients(self, node: SgNode) -> list[Parts]:
        """Gives the parts of an expression, or of each value of the variable that it reads."""
        node = self.symbols.unwrapped(node)
        call = self._call(node)
        if call and call.receiver and call.name in ("toString", "String", "join", "Join"):
            is_static = self._is_module(call.receiver) and call.arguments
            node = max(call.arguments, key=_is_name) if is_static else call.receiver
        declared = self.symbols.declaration(node) if _is_name(node) else None
        values = self._values(declared) if declared else [node]
        appended = (one for value in values for one in self._appended(value))
        return [self.flattened(value) for value in (*values, *appended)]

    def is_built(self, node: SgNode) -> bool:
        return any(isinstance(part, str) for parts in self.ingredients(node) for part in parts)

    def of(self, node: SgNode) -> Origin:
        if self._depth >= MAX_DEPTH:
            return Origin.UNKNOWN
        self._depth += 1
        origin = self._of(self.symbols.unwrapped(node))
        self._depth -= 1
        return Origin.HARMLESS if origin > Origin.HARMLESS and self._is_checked(node) else origin

    def worst(self, nodes: Iterable[SgNode | str | None]) -> Origin:
        origins = (self.of(node) for node in nodes if node and not isinstance(node, str))
        return max(origins, default=Origin.FIXED)

    def _of(self, node: SgNode) -> Origin:
        kind = node.kind()
        if self.symbols.parts(node) is not None:
            return self.worst(self.flattened(node))
        if kind in _KEEP_TEXT and field_text(node, "operator") not in _KEEP_TEXT[kind]:
            return min(self.worst(operands(node)), Origin.HARMLESS)  # a number or a truth value
        if kind in _SOURCES:
            return self.worst(map(node.field, _SOURCES[kind]))
        if kind in _FUNCTIONS:
            returns = node.find_all(kind="return_statement")
            return self.worst([v for one in returns for v in operands(one)] or [node.field("body")])
        if kind in _COLLECTIONS or kind == "expression_list":
            return self.worst(operands(node))
        if re.search(_LITERAL, kind):
            return Origin.FIXED
        if re.match(_REQUEST, node.text()):
            return Origin.REQUEST
        if call := self._call(node):
            return self._of_call(call)
        return self._of_chain(node)

    def _of_chain(self, node: SgNode) -> Origin:
        head, members = self.symbols.chain(node)
        declared = self.symbols.declaration(head) if head.kind().endswith("identifier") else None
        if members[-1:] == ["length"]:
            return Origin.FIXED
        if re.fullmatch(_CONSTANT, members[-1] if members else head.text()):
            is_given = _is_imported(declared) if declared else not members or self._is_module(head)
            if is_given:
                return Origin.FIXED
        if not members:
            return self._of_name(head) if head.kind().endswith("identifier") else Origin.UNKNOWN
        # What an empty object holds was put there by something else.
        is_empty = (
            declared and declared.value and re.fullmatch(_STARTS_EMPTY, declared.value.text())
        )
        return max(_derived(self.of(head)), Origin.UNKNOWN if is_empty else Origin.FIXED)

    def _of_call(self, call: Call) -> Origin:
        if re.search(_ESCAPES, call.name):
            return Origin.FIXED
        if call.name in ("map", "fill", "mapToObj", "Repeat", "nCopies"):
            return self.worst(call.arguments[-1:] if call.name == "nCopies" else call.arguments[:1])
        is_static = not call.receiver or bool(self._is_module(call.receiver))
        inputs = [] if is_static else [call.receiver]
        if is_static or call.name not in _LOOKS_UP:
            inputs += call.arguments
        origin = self.worst(inputs)
        if re.fullmatch(_HARMLESS_CALLS, call.name):
            return min(origin, Origin.HARMLESS)
        if not inputs and call.node.field("type"):
            return Origin.FIXED  # a new, empty list or builder
        if not inputs:
            return Origin.HARMLESS if call.receiver else Origin.UNKNOWN
        return _derived(origin)

    def _of_name(self, use: SgNode) -> Origin:
        declared = self.symbols.declaration(use)
        if not declared:
            # In Go, it belongs to the package. Elsewhere it may be inherited, or global.
            is_own = self.context.language == "go" or self._is_module(use)
            return Origin.HARMLESS if is_own else Origin.UNKNOWN
        if declared not in self._known:
            self._known[declared] = Origin.FIXED  # for `text = text + more`
            self._known[declared] = self._of_declared(declared)
        return self._known[declared]

    def _of_declared(self, declared: Declaration) -> Origin:
        if declared.imported:
            return Origin.HARMLESS
        values = self._values(declared)
        origin = self.worst(values)
        if declared.is_parameter:
            origin = max(origin, self._of_parameter(declared))
        elif not values:
            origin = Origin.FIXED if re.fullmatch(_CONSTANT, declared.name) else Origin.UNKNOWN
        elif declared.members:
            origin = _derived(origin)
        elif self.symbols.is_filled_in(declared):
            origin = max(origin, Origin.UNKNOWN)
        return (
            min(origin, Origin.HARMLESS) if re.fullmatch(_HARMLESS_TYPE, declared.type) else origin
        )

    def _of_parameter(self, declared: Declaration) -> Origin:
        """That of a callback, as in `names.map((name) => …)`, is an item of what it is run on."""
        function = self.symbols.scope(declared)
        around = function.ancestors()[1:2] if function.kind() in _FUNCTIONS else []
        call = self._call(around[0]) if around else None
        if call and call.receiver and call.name in ("map", "forEach", "flatMap"):
            is_index = operands(function.field("parameters"))[1:2] == [declared.node]
            return Origin.HARMLESS if is_index else _derived(self.of(call.receiver))
        if declared.node.parent() == function.field("receiver"):  # Go's `this`
            return Origin.UNKNOWN
        return (
            Origin.PARAMETER if re.fullmatch(_TEXT_TYPE, declared.type) else Origin.FROM_PARAMETER
        )

    def _values(self, declared: Declaration) -> list[SgNode]:
        """Gives all that is put into a variable."""
        values = [declared.value] if declared.value else []
        for name, added in self._additions.get(declared.name, ()):
            if self.symbols.declaration(name) is declared:
                values += added
        return values + self.symbols.assigned(declared)

    @cached_property
    def _additions(self) -> Mapping[str, list[tuple[SgNode, list[SgNode]]]]:
        found = defaultdict(list)
        for call in self.symbols.calls:
            receiver = call.receiver if call.name in _ADDS else None
            while receiver and (inner := self._call(receiver)):
                receiver = inner.receiver
            if receiver:
                found[receiver.text()].append((receiver, call.arguments))
        for assignment in self.symbols.nodes(*self.symbols.assignment_kinds):
            for target, value in paired(assignment.field("left"), assignment.field("right")):
                if value and not _is_name(target) and (owner := target.find(kind="identifier")):
                    found[owner.text()].append((owner, [value]))  # `a.b = c` or `a[b] = c`
        return found

    def _numbers_placeholder(self, part: SgNode, before: Parts) -> bool:
        text = before[-1] if before and isinstance(before[-1], str) else ""
        return bool(re.search(_PLACEHOLDER, text[-4:])) and self.symbols.constant(part) is None

    def _appended(self, value: SgNode) -> list[SgNode]:
        """Gives the new items of Go's `append(items, …)`."""
        call = self._call(value)
        return call.arguments[1:] if call and call.name == "append" and not call.receiver else []

    def _call(self, node: SgNode) -> Call | None:
        return self.symbols.call(node) if node.kind() in self.symbols.call_kinds else None

    def _is_module(self, node: SgNode) -> bool:
        """Tells whether an expression is a package, a class or the like, and so holds no input."""
        head, _ = self.symbols.chain(node)
        if head.kind() != "identifier" or re.fullmatch(_CONSTANT, node.text()):
            return False
        if declared := self.symbols.declaration(head):
            return _is_imported(declared)
        return head.text()[0].isupper() or head.text() in self.symbols.builtins

    def _is_checked(self, use: SgNode) -> bool:
        """Tells whether its function has looked the value up in a list, or matched its form."""
        if not re.fullmatch(r"[\w$.]+", use.text()):
            return False
        kinds = language(self.context.source).function_kinds
        functions = [node for node in use.ancestors() if node.kind() in kinds]
        end = use.range().start.index
        start = functions[0].range().start.index if functions else 0
        name = re.escape(use.text())
        before = self.context.source.text[max(start, end - MAX_GUARD_DISTANCE) : end]
        given = rf"\((?:[\w.]+, *)?{name}[,).]"
        lookup = rf"\b{_FINDS}{given}|\b{name}\.match(?:es)?\(|\w\[{name}\]"
        if re.search(rf"\b{_VALIDATES}{given}|\bswitch \(?{name}\b", before):
            return True
        if not re.search(lookup, before):
            return False
        around = functions[0] if functions else self.context.tree
        is_kept = re.search(rf"(?m)\w :?= [\w.]*\b{_FINDS}{given};?$", before)
        branchings = around.find_all(any=[{"kind": kind} for kind in self.symbols.branching_kinds])
        return bool(is_kept) or _is_guarded(use, lookup, before, branchings)


def _is_guarded(use: SgNode, lookup: str, before: str, branchings: list[SgNode]) -> bool:
    """A value is on the list within `if (found)`, and after `if (!found)`, but not the reverse."""
    ancestors = [use, *use.ancestors()]
    for branching in branchings:
        branch = branching.field("consequence") or branching
        test = f"{field_text(branching, 'initializer')}; {field_text(branching, 'condition')}"
        is_lookup = re.search(lookup, test) and field_text(branching, "condition") in before
        if is_lookup and bool(re.search(_NEGATED, test)) != (branch in ancestors):
            return True
    return False


def _is_imported(declared: Declaration) -> bool:
    return bool(declared.imported or (declared.value and "require(" in declared.value.text()))


def _is_name(node: SgNode) -> bool:
    return node.kind() == "identifier"


def _derived(origin: Origin) -> Origin:
    return Origin.FROM_PARAMETER if origin == Origin.PARAMETER else origin

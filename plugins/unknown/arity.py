"""Decides which calls with too few or too many arguments are sure to fail.

ty goes by one signature. That counts only where nothing can stand between the call and it.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from ast_grep_py import SgNode

from zoro import Problem, Source
from zoro.plugins.syntax import field_text, parts
from zoro.plugins.unknown import guards
from zoro.plugins.unknown.arguments import record_fields
from zoro.plugins.unknown.callees import is_replaceable, last_name
from zoro.plugins.unknown.modules import Modules
from zoro.plugins.unknown.ty import Diagnostic

MISSING, SURPLUS = "missing-argument", "too-many-positional-arguments"
_DECLARED = re.compile(r" here\n *--> (.*):(\d+):(\d+)\n")
_STANDARD_RECORD = re.compile(r"@(?:dataclasses\.)?dataclass\b|\bNamedTuple\b")
# The decorators that are known to hand a call on as it is.
_TRANSPARENT = re.compile(
    r"@(?:\w+\.)?(?:staticmethod|classmethod|abstractmethod|override|final|cache|lru_cache"
    r"|(?:async)?contextmanager|dataclass|total_ordering)\b"
)


def missing_arguments(
    diagnostic: Diagnostic, source: Source, modules: Modules
) -> Iterator[Problem]:
    call = call_of(diagnostic, source)
    if call and _is_sure(call, diagnostic, source, modules):
        lacking = ", ".join(f"`{name}`" for name in _lacking(diagnostic)) or "a required argument"
        hint = "Pass a value, or give the parameter a default."
        yield _problem(call, f"is called without {lacking}", hint)


def surplus_arguments(
    diagnostic: Diagnostic, source: Source, modules: Modules
) -> Iterator[Problem]:
    call = call_of(diagnostic, source)
    if call and _is_sure(call, diagnostic, source, modules):
        hint = "Remove what it does not take, or pass it by keyword."
        yield _problem(call, "is given too many positional arguments", hint)


def call_of(diagnostic: Diagnostic, source: Source) -> SgNode | None:
    """ty points at the start of a call that lacks an argument, and else at an argument."""
    node = guards.node_at(source, diagnostic.line, diagnostic.column)
    calls = [outer for outer in node.ancestors() if outer.kind() == "call"]
    start = node.range().start
    if diagnostic.rule != MISSING:
        return next((call for call in calls if call.range().start != start), None)
    # `a.b().c()` is two calls with one start.
    calls = [call for call in calls if call.range().start == start]
    named = [call for call in calls if last_name(_callee(call)) == _defined_name(diagnostic)]
    return calls[0] if len(calls) == 1 else named[0] if len(named) == 1 else None


def _problem(call: SgNode, fault: str, hint: str) -> Problem:
    callee = call.field("function") or call
    name = callee.field("attribute") or callee
    return Problem.at(name, f"`{name.text()}` {fault}", hint=hint)


def _is_sure(call: SgNode, diagnostic: Diagnostic, source: Source, modules: Modules) -> bool:
    callee = _callee(call)
    arguments = parts(call.field("arguments"))
    if "union type" in diagnostic.details or any("splat" in each.kind() for each in arguments):
        return False
    expected = guards.with_subclasses("TypeError", modules)
    return (
        _is_plainly_defined(call, diagnostic, source, modules)
        and not guards.is_expected(source, call, expected, last_name(callee), machine=False)
        and not guards.is_waived(source, call)
        and not is_replaceable(call, diagnostic, source, modules)
    )


def _is_plainly_defined(
    call: SgNode, diagnostic: Diagnostic, source: Source, modules: Modules
) -> bool:
    """Tells whether the call names the very definition that ty read, and nothing wraps that."""
    name, defined = last_name(_callee(call)), _defined_name(diagnostic)
    declared = _DECLARED.search(diagnostic.details)
    if not declared:  # a constructor that a decorator writes
        return record_fields(name, source, modules, _STANDARD_RECORD) is not None and defined in (
            "",
            name,
        )
    path, line, column = declared.groups()
    is_inherited = "__init__`" in diagnostic.message and name.lstrip("_")[:1].isupper()
    if name not in (defined, "__init__") and not is_inherited:
        return False
    if path.startswith("stdlib/"):  # Only these stubs are tested against the code.
        # An attribute may give another object than it was assigned, as Django's relations do.
        is_of_attribute = "bound method" in diagnostic.message and _callee(call).count(".") > 1
        return name == defined and not is_of_attribute
    if not path.endswith(".py"):
        return False
    home = _home(modules.bytes_of(modules.view / path))
    if re.search(rf"(?m)^ *{defined} = ", home.text):  # as in `price = curry(price)`
        return False
    node = guards.node_at(home, int(line), int(column))
    function = next(
        (each for each in node.ancestors() if each.kind() == "function_definition"), None
    )
    if not function:
        return False
    owners = [each for each in function.ancestors() if each.kind() == "class_definition"]
    if any("Protocol" in field_text(owner, "superclasses") for owner in owners):
        return False  # The object may take more than its protocol says.
    required = (each for each in parts(function.field("parameters")) if not each.field("value"))
    if not {each.text().partition(":")[0] for each in required}.issuperset(_lacking(diagnostic)):
        return False  # Only an annotation demands it, as `**options: Unpack[Options]` does.
    wrapped = [function, *owners[:1]] if "__init__`" in diagnostic.message else [function]
    return all(map(_is_bare, wrapped)) and not _is_conditional(function)


def _is_bare(definition: SgNode) -> bool:
    outer = definition.ancestors()[0]
    marks = parts(outer)[:-1] if outer.kind() == "decorated_definition" else []
    return all(_TRANSPARENT.match(mark.text()) for mark in marks) and not re.search(
        r"\bmetaclass=(?!(?:abc\.)?ABCMeta\b)", field_text(definition, "superclasses")
    )


def _is_conditional(function: SgNode) -> bool:
    """Another branch may define or import it otherwise."""
    return any(outer.kind() in ("if_statement", "try_statement") for outer in function.ancestors())


@lru_cache(maxsize=16)
def _home(data: bytes) -> Source:
    return Source("home.py", data)


def _lacking(diagnostic: Diagnostic) -> list[str]:
    return re.findall(
        r"`(\w+)`", diagnostic.message.partition(" of ")[0] if diagnostic.rule == MISSING else ""
    )


def _defined_name(diagnostic: Diagnostic) -> str:
    """Gives the name of the function, or of the class for a constructor."""
    named = re.search(r" (?:of|to) [a-z ]*`([\w.]+)`", diagnostic.message)
    return last_name(re.sub(r"\.__(?:init|new)__$", "", named[1])) if named else ""


def _callee(call: SgNode) -> str:
    return field_text(call, "function")

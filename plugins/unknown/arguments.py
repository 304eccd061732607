"""Decides which of the keywords that ty refused are made up."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro import nearest
from zoro.plugins.unknown import guards
from zoro.plugins.unknown.callees import last_name, may_take

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Problem, Source
    from zoro.plugins.unknown.modules import Modules
    from zoro.plugins.unknown.ty import Diagnostic

_PYDANTIC = re.compile(r"pydantic[\w.]* import [^\n]*dataclass|pydantic\.dataclasses")
_BARE_CLASS = re.compile(r"^class \w+(?:\((?:object)?\))?:")
_RECORD = re.compile(
    r"@(?:dataclasses\.)?dataclass\b|@(?:attrs?\.\w+|define|frozen)\b|\bNamedTuple\b"
)
# A method's stub often says "by position only" for the sake of its subclasses, some of which take
# the keyword.
# Only the standard library's stubs are tested against the code.
_STRICTLY_POSITIONAL = re.compile(r"function `|`(?:dict|list|set|str|bytes)\.")


def unknown_arguments(
    diagnostic: Diagnostic, source: Source, modules: Modules
) -> Iterator[Problem]:
    is_foreign_stub = re.search(r" here\n *--> (?!stdlib/).*\.pyi:", diagnostic.details)
    strict = bool(_STRICTLY_POSITIONAL.search(diagnostic.message) and not is_foreign_stub)
    if "union type" in diagnostic.details or (
        diagnostic.rule.startswith("positional") and not strict
    ):
        return
    overloads = re.findall(r"(?m)^info:   (?:\[.*?\])?(\(.*)", diagnostic.details)
    if diagnostic.rule == "no-matching-overload":
        omitted = re.search(r"omitted \d+ overload", diagnostic.details)
        if (
            not overloads
            or omitted
            or "**" in "".join(overloads)
            or _has_no_keyword(diagnostic, source)
        ):
            return
        keywords = _of_overloaded_call(diagnostic, source)
        taken = {name for overload in overloads for name in _keywords(overload, strict)}
        # one slot, two names
        taken |= {part for name in taken for part in name.split("_or_") if is_foreign_stub}
    else:
        keyword = guards.node_at(source, diagnostic.line, diagnostic.column).parent()
        if not keyword or keyword.kind() != "keyword_argument":
            return
        written = " of " in diagnostic.message and "`object." not in diagnostic.message
        plain = _BARE_CLASS if "`object." in diagnostic.message else _RECORD
        known = (
            _quoted_keywords(diagnostic)
            if written
            else record_fields(last_name(_callee(keyword)), source, modules, plain)
        )
        if known is None:
            return
        keywords, taken = [keyword], known - {_name(keyword)} if written else known
    if (
        "--> stdlib/tkinter/" in diagnostic.details
    ):  # Tk takes the start of an option's name for the whole
        keywords = [
            keyword
            for keyword in keywords
            if not any(name.startswith(_name(keyword)) for name in taken)
        ]
    for keyword in keywords:
        if _name(keyword) not in taken and not _is_excused(keyword, diagnostic, source, modules):
            yield _problem(keyword, taken, " ".join([*overloads, diagnostic.message]))


def _problem(keyword: SgNode, taken: set[str], signatures: str) -> Problem:
    name, start = _name(keyword), keyword.range().start
    if "Positional-only" in signatures or re.search(rf"[( ]{name}:.*/", signatures):
        hint = "Pass the value by position."
    elif match := nearest(name, taken):
        hint = f"Did you mean `{match}`?"
    else:
        listed = ", ".join(sorted(taken)) if len(taken) <= 12 else ""
        hint = (
            f"Remove it, or use one of: {listed}."
            if listed
            else "Remove it, or use a keyword that it takes."
        )
    callee = last_name(_callee(keyword)) or "The callee"
    return guards.problem_at(
        start.line + 1, start.column + 1, name, f"`{callee}` takes no keyword `{name}`", hint
    )


def _is_excused(keyword: SgNode, diagnostic: Diagnostic, source: Source, modules: Modules) -> bool:
    name = _name(keyword)
    has_aliases = re.search(
        rf"@(?:\w+\.)?validate_\w+.*\s+(?:async )?def {last_name(_callee(keyword))}\b", source.text
    )
    return (
        bool(has_aliases)
        or (name.startswith("_") and "--> stdlib/" in diagnostic.details)
        or guards.is_expected(
            source, keyword, guards.with_subclasses("TypeError", modules), name, machine=False
        )
        or guards.is_waived(source, keyword)
        or may_take(_callee(keyword), keyword, diagnostic, source, modules)
    )


def _has_no_keyword(diagnostic: Diagnostic, source: Source) -> bool:
    """Known without the parser for a call on one line, which ty underlines whole."""
    underline = re.search(r"(?m)^ *\| +(\^\^+)$", diagnostic.details.partition("\ninfo: ")[0])
    line = source.line(diagnostic.line)
    return bool(underline) and "=" not in line[diagnostic.column - 1 :]


def _of_overloaded_call(diagnostic: Diagnostic, source: Source) -> list[SgNode]:
    """ty gives only the call's start, which `a.b(x=1).c(y=2)` shares between two; the callee's name
    tells which.
    """
    first = guards.node_at(source, diagnostic.line, diagnostic.column)
    calls = [
        outer
        for outer in first.ancestors()
        if outer.kind() == "call" and outer.range().start == first.range().start
    ]
    if len(calls) > 1:
        names = re.findall(r"(\w+)(?:\.__init__|\.__new__)?`", diagnostic.message)
        calls = [call for call in calls if last_name(call.children()[0].text()) in names]
    arguments = calls[0].field("arguments") if len(calls) == 1 else None
    return (
        [child for child in arguments.children() if child.kind() == "keyword_argument"]
        if arguments
        else []
    )


def _quoted_keywords(diagnostic: Diagnostic) -> set[str] | None:
    """Of the signature that ty quotes.

    None where it takes any, and ty only guesses to whom it hands them on.
    """
    lines = re.findall(
        r"(?m)^ *\d+ \|[ /|]*([^#\n]*)", diagnostic.details.partition(" signature here\n")[2]
    )
    signature = "".join(re.findall(r"(?s)\bdef \w+(?:\[.*?\])?(\(.*)", "\n".join(lines)))
    return None if re.search(r"[(,]\s*\*\*\w", signature) else _keywords(signature, strict=True)


def record_fields(
    name: str, source: Source, modules: Modules, plain: re.Pattern[str]
) -> set[str] | None:
    """For a class with no constructor. None, unless it is bare or a plain record of the project's.

    Other decorators and bases, such as pydantic's, bring aliases and extra keywords.
    """
    definition = re.compile(
        rf"(?m)^( *)((?:@.*\n(?:\1[ @)#].*\n)*?\1)?class {name}\b.*)\n((?:\1 .*\n?|\n)*)"
    )
    homes = [source.text] if definition.search(source.text) else modules.texts_with(f"class {name}")
    classes = [(home, found) for home in homes for found in definition.finditer(home)]
    if any("def __init__" in found[3] for _, found in classes):  # ty read a stub that leaves it out
        return None
    if classes and all(
        plain.search(found[2]) and not _PYDANTIC.search(home) for home, found in classes
    ):
        # attrs drops a field's underscore, and lets it have another name.
        field = r"""(?m)^ +_?(\w+)(?!.*init=False)(?:: *\S| = [\w.]+\()|\balias=["'](\w+)"""
        return {own or alias for _, found in classes for own, alias in re.findall(field, found[3])}
    return None


def _keywords(signature: str, strict: bool) -> set[str]:
    """Returns the parameters of a signature, from its opening bracket.

    Unless `strict`, the positional-only ones too.
    """
    depth, outermost = 0, ""
    for character in re.sub(r""""[^"\n]*"|'[^'\n]*'""", "", signature):
        depth += (character in "([{") - (character in ")]}")
        if depth == 0:
            break
        outermost += character if depth == 1 else ""
    parameters = outermost[1:].rpartition("/")[2] if strict else outermost[1:]
    return set(re.findall(r"(?:^|,)\s*(\w+)", parameters)) - {"self", "cls"}


def _name(keyword: SgNode) -> str:
    return keyword.children()[0].text()


def _callee(keyword: SgNode) -> str:
    call = keyword.ancestors()[1]
    return (call.field("function") or call.field("name") or call).text()

"""Finds the strings that are SQL, and what is put into them."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from zoro.languages.symbols import field_text, listed, operands
from zoro.plugins.security.origins import Origin, Origins
from zoro.plugins.syntax import has, language

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Context, Problem
    from zoro.languages.symbols import Call, Parts, Symbols

HINT = "Pass the values as query parameters, apart from the SQL text, and pick names from a list."
HOLE = "\0"  # stands for a value in the text
MAX_TEXT = 5000
# A file needs the first to have SQL, and an expression the second to build a string.
_SIGNS = (
    r"(?i)\b(?:select|insert|update|delete|where|order by)\b|raw|\.(?:order|having)\("
    r"|\b(?:replace|merge)\s+into\b|\b(?:drop|truncate)\s+table\b"
)
_BUILDS = r"""\+|\$\{|print|format|concat|append|join|(?i:=|like|by) *'?%?["'`]$"""
_OPEN_END = r"(?i)(?:=|\blike|\bby) *'?%?\Z"

_NAME = r"""[\w."`\[\]\0]+"""
_STATEMENT = (
    r"(?is)(?:\s|\(|--[^\n]*\n|/\*.*?\*/)*+(?:explain\s+)?(?:"
    r"(?P<select>select)\s.+?\sfrom\s"
    rf"|(?P<other>insert|replace|merge|update|delete|with|from|drop|truncate)\s+(?:"
    rf"(?:or \w+ |ignore )?into\s|{_NAME}(?: \w+)?\s+(?:set|where)\s|from\s|table\s"
    r"|(?:recursive )?\w+ as\s*\())"
)
# No sentence has the first of these two, and no statement the second.
_SYNTAX = (
    r"(?i)select\s+(?:distinct\s+)?(?:\*|\w+[.(,])|\b(?:values|as)\s*\(|\border by\s"
    r"|\b(?:where|set|on)\s+[\w.\"`\0]+\s*(?:[=<>]|!=|i?like\s|in\s*\()"
)
_ENGLISH = r"(?i)\b(?:the|your|an|this|please|failed|error|not found)\s|\w[.!:](?:\s|$)"
_COMPARISON = rf"\(*(?:\w+\()?{_NAME}\)?(?:\s*(?:[=<>]=?|<>|!=)\s*|\s+(?:not )?(?:i?like|in)\s*)"
_CLAUSE = rf"(?i)[\s\0)]*(?:(?P<word>where|and|or|having)\s+{_COMPARISON}|(?:order by|limit)\s+\0)"
_CONDITION = rf"(?i)\s*{_COMPARISON}(?:\w*\()?'?%?\0"
_BEFORE_VALUE = (
    r"(?is)(?:[=<>]|\b(?:i?like|between|values)|\bvalues\s*\(.*[(,]"
    r"|\b(?:in|values)\s*\((?:[^()]*,)?|\bbetween\s+\S+\s+and|(?:[=<>]|like)\s*\w+\()\s*$"
)
# No placeholder can stand for a name. These give the least origin that makes one an error.
_BEFORE_NAME = {
    r"(?i)\border by\s+(?:[\w.\0]+,?\s+)?$": Origin.FROM_PARAMETER,
    r'(?i)\b(?:select|from|into|update|join|by|limit|offset)\s+["`]?$': Origin.PARAMETER,
}
_TAKES_SQL = (
    r"(?i)(?:raw|[\w$]*(?-i:Raw))(?:unsafe)?|(?:and|or)?where|having|literal|unsafe"
    r"|create(?:native|sql)?query|prepare(?:statement|call)|execute(?:query|update)"
)
_RUNS_SQL = r"(?i)(?:query|exec|prepare).*|all"
_SHOWS_TEXT = (
    r"(?i)(?:log|debug|trace|info|warn|warning|fatal|panic|print|fail|describe|it|test)(?:f|ln)?"
    r"|\w*(?:errorf?|exception)"
)


def problems(context: Context) -> Iterator[Problem]:
    if not has(_SIGNS, context.source.text):
        return
    origins = Origins(context)
    for string in _built_strings(origins.symbols):
        parts = origins.flattened(string)
        if re.search(_OPEN_END, _text(parts)[-20:]):
            parts += _added_next(string, origins)
        if all(isinstance(part, str) for part in parts) or not _is_sql(string, parts, origins):
            continue
        verdicts = list(_verdicts(parts, origins))
        if verdicts:
            yield origins.problem(string, "SQL is built from strings", HINT, any(verdicts))


def _built_strings(symbols: Symbols) -> Iterator[SgNode]:
    """Yields each expression that builds a string, but not those that are parts of another."""
    seen: set[SgNode] = set()
    kinds = (*symbols.string_kinds, "binary_expression", *symbols.call_kinds)
    for node in symbols.nodes(*kinds, regex=_BUILDS):
        if node not in seen and symbols.parts(node) is not None:
            yield node
            pending = [node]
            while pending:
                seen.add(part := pending.pop())
                inner = symbols.parts(part) or ()
                pending += (one for one in inner if not isinstance(one, str))


def _added_next(string: SgNode, origins: Origins) -> Parts:
    """Gives what the next statement adds to the same variable, by `+=` or to a builder."""
    symbols = origins.symbols
    statements = (
        up for up in string.ancestors() if up.kind().endswith(("statement", "declaration"))
    )
    statement = next(statements, None)
    following = [node for node in statement.next_all() if node.is_named()] if statement else []
    if not statement or not following:
        return []
    step = following[0]
    if step.kind() == "expression_statement":
        step = operands(step)[0]
    call = symbols.call(step) if step.kind() in symbols.call_kinds else None
    if call and call.name in ("append", "WriteString"):
        added = [step] if call.name == "append" else call.arguments
    else:
        added = step.field_children("right") if field_text(step, "operator") == "+=" else []
    variable = re.split(r"\W", step.text())[0]
    if variable not in re.findall(r"\w+", re.split("[\"'`]", statement.text())[0]):
        return []
    return [part for node in added for one in listed(node) for part in origins.flattened(one)]


def _text(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else HOLE for part in parts)


def _is_sql(string: SgNode, parts: Parts, origins: Origins) -> bool:
    text = _text(parts)[:MAX_TEXT]
    statement, clause = re.match(_STATEMENT, text), re.match(_CLAUSE, text)
    if not (statement or clause or re.match(_CONDITION, text)):
        return False
    call = _receiving_call(string, origins.symbols)
    name = call.name if call else ""
    if re.fullmatch(_SHOWS_TEXT, name) or (call and call.node.field("arguments") == string):
        return False  # The tag of a template is handed the values apart.
    if re.fullmatch(_TAKES_SQL, name):
        return True
    if statement:
        if (statement["select"] or statement["other"]).isupper() and not re.search(
            _ENGLISH, text[:40]
        ):
            return True
        is_run = bool(re.fullmatch(_RUNS_SQL, name))
        return is_run or bool(re.search(_SYNTAX, text) and not re.search(_ENGLISH, statement[0]))
    if clause and (clause["word"] or "").isupper():
        return True
    is_added = name in ("push", "add", "append") and bool(re.search(r" [=<>]|(?i: like )", text))
    return bool(clause or is_added) and _is_beside_statement(string, origins)


def _receiving_call(string: SgNode, symbols: Symbols) -> Call | None:
    for node in string.ancestors()[:2]:
        if node.kind() in symbols.call_kinds:
            return symbols.call(node)
    return None


def _is_beside_statement(string: SgNode, origins: Origins) -> bool:
    kinds = language(origins.context.source).function_kinds
    functions = [node for node in string.ancestors() if node.kind() in kinds]
    around = functions[-1] if functions else origins.context.tree
    return has(r"(?i)[\"'`]\s*(?:select\s[^;]*\sfrom\s|update \S+ set\s| where )", around.text())


def _verdicts(parts: Parts, origins: Origins) -> Iterator[bool]:
    """Yields, for each value that is not fixed, whether it surely is an injection."""
    before = ""
    for part in parts:
        if isinstance(part, str):
            before += part
            continue
        tail = before[-200:]
        is_value = bool(before.count("'") % 2 or re.search(_BEFORE_VALUE, tail.rstrip('"%')))
        # What comes first is the statement so far.
        if before and (origin := origins.of(part)) != Origin.FIXED:
            if is_value:
                yield origin >= Origin.UNKNOWN
            elif not any(map(_is_clause, origins.ingredients(part))):  # That is reported itself.
                fitting = (least for form, least in _BEFORE_NAME.items() if re.search(form, tail))
                yield origin >= next(fitting, Origin.REQUEST)
        before += HOLE


def _is_clause(parts: Parts) -> bool:
    text = _text(parts)[:MAX_TEXT]
    return HOLE in text and any(re.match(form, text) for form in (_STATEMENT, _CLAUSE, _CONDITION))

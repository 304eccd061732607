"""Decides whether a string that ruff takes for an injection is one."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.engine.findings.marks import marked

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro.core.finding import Finding
    from zoro.languages.source import Source

HOLE = "hole"  # stands for a value in a string's text
STRINGS = ("string", "concatenated_string")
# The nodes that build a string from parts, and pass it on.
BUILDERS = (*STRINGS, "binary_operator", "parenthesized_expression")
CARRIERS = (*BUILDERS, "argument_list", "conditional_expression")

# A statement's verb, the words after it, and the keyword that ends them.
STATEMENT = re.compile(
    r"(?is)\b(select|delete|insert|replace|update)\b(.{0,2000}?)\b(from|values|set)\b"
)
# No English sentence has these.
SQL_SYNTAX = re.compile(
    r"(?i)\bselect\s+(?:distinct\s+)?(?:\*|\w+\([\w*])"
    rf"|\binto\s+\S+\s*(?:\([^()]*\)\s*values\b|values\s*(?:\(|{HOLE}|$))"
    r"|\bwhere\s+\S+\s*(?:[=<>]|!=|i?like\s|in\s*\(|is\s+(?:not\s+)?null)"
    rf"|\bupdate\s+\S+\s+set\s+(?:\S+\s*=|\(|{HOLE})"
    r"|\b(?:order|group)\s+by\s|\bjoin\s+\S+\s+(?:\w+\s+){0,2}on\s"
)
KEYWORDS = (
    "all|and|as|between|by|case|distinct|else|end|exists|ignore|in|interval|into|is|like|not|null"
    "|on|only|or|over|replace|select|then|top|when"
)
PLAIN_WORD = rf"(?<![\w.%$@-])(?!(?:{KEYWORDS}|{HOLE})\b)[a-z]+"
ENGLISH = re.compile(
    rf"(?i)\b(?:the|an|your|one|any|another|this|these|some|each)\s|\ba\s+{PLAIN_WORD}"
    rf"|(?:{PLAIN_WORD}\s+){{3}}"
)
# In SQL, `set` leads to an assignment and `values` to a row.
ENGLISH_ENDING = re.compile(rf"(?i)set\s+(?:{PLAIN_WORD}\s+[a-z])|values\s+{PLAIN_WORD}(?:\s|$)")
# With nothing but words, `select file from {x}` reads as well in either language.
ONLY_WORDS = re.compile(r"(?i)[a-z\s]*")
SQL_WORDS = re.compile(rf"(?i)\b(?:distinct|join|union|(?:where|limit)\s+{HOLE})\b")
# In SQL, few words stand before a verb.
WORD_BEFORE = re.compile(
    rf"(?i)\b(?!(?:all|analyze|as|begin|except|explain|intersect|plan|then|union|{HOLE})\b)"
    r"[a-z]+[.,:!?]? +$"
)
SENTENCE_END = re.compile(r"""\w[)"'`]?[.!?:](?:\s|$)""")

RUNS_SQL = re.compile(r"(?i)(?:execute\w*|raw\w*|\w*sql\w*)$")
HOLDS_SQL = re.compile(r"(?i)sql|stmt")
MAY_HOLD_SQL = re.compile(r"(?i)query|fetch|^q$")
SHOWS_TEXT = re.compile(
    r"(?:^|[._])(?:print|input|echo|debug|info|warn|warning|error|exception|critical|exit"
    r"|msg|message|help|hint|title|label|description)$|(?:Error|Exception|Warning)$"
)
# `", ".join("?" * len(ids))` and its like.
PLACEHOLDERS = re.compile(
    r"""["'], ?["']\.join\([\[(]?["'](?:\?|%s)["'](?:\]? ?\* ?[\w.()]+| for \w+ in [\w.()]+\]?)\)"""
)


class BuiltStrings:
    """The second look at one file's S608 findings."""

    def __init__(self, source: Source) -> None:
        self.source = source

    def review(self, finding: Finding) -> Finding | None:
        """Gives None for English, and a doubtful finding for what may be, or is harmless."""
        span = (finding.line, finding.column, finding.end_line, finding.end_column)
        if not (node := self._by_span.get(span)):
            return finding
        receiver = _receiver(node)
        is_shown = bool(SHOWS_TEXT.search(receiver))
        text = _text(node)
        is_sql = bool(RUNS_SQL.search(receiver)) or _is_surely_sql(text)
        if not is_sql and (is_shown or _is_english(text)):
            return None
        if is_shown or self._is_fixed(node) or (not is_sql and _may_be_english(text, receiver)):
            return marked(finding, doubtful=True)
        return finding

    def _is_fixed(self, node: SgNode, seen: tuple[str, ...] = ()) -> bool:
        """Tells whether an expression is made of literals, constants and placeholders alone."""
        kind, text = node.kind(), node.text()
        if kind in ("integer", "float", "comment") or PLACEHOLDERS.fullmatch(text):
            return True
        if kind == "identifier":
            values = self._values(node) if text not in seen else []
            return bool(values) and all(self._is_fixed(value, (*seen, text)) for value in values)
        if kind == "string":
            holes = (child for child in node.children() if child.kind() == "interpolation")
            return all(self._is_fixed(hole.named_children()[0], seen) for hole in holes)
        if kind == "call" and (template := _formatted_string(node)):
            arguments = node.children()[1].named_children()
            return all(self._is_fixed(part, seen) for part in (template, *arguments))
        if kind == "keyword_argument":
            return self._is_fixed(node.children()[-1], seen)
        if kind in (*BUILDERS, "tuple"):
            return all(self._is_fixed(child, seen) for child in node.named_children())
        return False

    def _values(self, name: SgNode) -> list[SgNode]:
        """Gives all that a constant or a list of placeholders is set to. Other names give none."""
        values = self._assigned.get(name.text(), [])
        if name.text().isupper() or all(PLACEHOLDERS.fullmatch(value.text()) for value in values):
            return values
        return []

    @cached_property
    def _assigned(self) -> dict[str, list[SgNode]]:
        kinds = ("assignment", "augmented_assignment")
        values = defaultdict(list)
        for assignment in self.source.tree.find_all(any=[{"kind": kind} for kind in kinds]):
            if value := assignment.field("right"):
                values[assignment.children()[0].text()].append(value)
        return values

    @cached_property
    def _by_span(self) -> dict[tuple[int | None, ...], SgNode]:
        nodes: dict[tuple[int | None, ...], SgNode] = {}
        for node in self.source.tree.find_all(any=[{"kind": k} for k in (*BUILDERS, "call")]):
            start, end = node.range().start, node.range().end
            nodes[start.line + 1, start.column + 1, end.line + 1, end.column + 1] = node
        return nodes


def _is_surely_sql(text: str) -> bool:
    """A text in which no statement is recognised keeps ruff's verdict."""
    statements = list(STATEMENT.finditer(text))
    in_capitals = any(found[1].isupper() and found[3].isupper() for found in statements)
    return not statements or in_capitals or bool(SQL_SYNTAX.search(text))


def _is_english(text: str) -> bool:
    first = next(STATEMENT.finditer(text))
    return bool(
        SENTENCE_END.search(text)
        or WORD_BEFORE.search(text[: first.start()][-100:])
        or ENGLISH.search(first[2])
        or ENGLISH_ENDING.match(text, first.start(3))
    )


def _may_be_english(text: str, receiver: str) -> bool:
    if HOLDS_SQL.search(receiver):
        return False
    first = next(STATEMENT.finditer(text))
    if first[1].istitle() and first[3].islower():
        return True
    has_sign = MAY_HOLD_SQL.search(receiver) or SQL_WORDS.search(text)
    return bool(ONLY_WORDS.fullmatch(text)) and not has_sign


def _text(node: SgNode) -> str:
    return re.sub(
        r"\\[nrt]", " ", re.sub(r"\{\w*\}|%(?:\(\w+\))?[sdr]", HOLE, "".join(_parts(node)))
    )


def _parts(node: SgNode) -> Iterator[str]:
    waiting = [node]
    while waiting:
        part = waiting.pop()
        kind = part.kind()
        if kind == "string_content":
            yield part.text()
        elif kind == "call" and (template := _formatted_string(part)):
            waiting.append(template)
        elif kind == "binary_operator" and part.children()[1].kind() == "%":
            waiting.append(part.children()[0])
        elif kind in BUILDERS:
            waiting += reversed(part.named_children())
        elif kind not in ("string_start", "string_end", "comment"):
            yield HOLE


def _formatted_string(call: SgNode) -> SgNode | None:
    """Gives the string in `"...".format(...)`."""
    function = call.children()[0]
    if function.kind() == "attribute" and function.children()[-1].text() == "format":
        template = function.children()[0]
        return template if template.kind() in BUILDERS else None
    return None


def _receiver(node: SgNode) -> str:
    """Gives the name of the function, the keyword or the variable that a string goes to."""
    for outer in node.ancestors():
        kind = outer.kind()
        if kind in ("call", "keyword_argument", "assignment", "augmented_assignment"):
            return outer.children()[0].text()
        if kind == "assert_statement":
            return "AssertionError"
        if kind not in CARRIERS:
            break
    return ""

"""The tokens of JavaScript and TypeScript, with their templates, regular expressions and JSX."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from zoro.languages.flaws import CLOSERS, Dialect, Flaw, in_annotations
from zoro.languages.tokens import CONFLICT, QUOTED, Token, token_pattern

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from zoro.languages.language import Code

_TOKEN = token_pattern(QUOTED, openers="[\"']", stray=r"#(?=[\s#])|@@ ")
_REGEX = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^]\\\n]|\\.)*+\])++/\w*")
_IN_TEMPLATE = re.compile(r"(?s)(?:[^`\\$]|\\.|\$(?!\{))*+(`|\$\{)")
_TAG = re.compile(r"<(?:(?=>)|\s*((?:[^\W\d]|\$)[\w$.:-]*+))")
_TYPE_PARAMETER = re.compile(r"<\s*(?:const\s+[\w$]|[\w$]+\s*(?:[,=]|:\s|\sextends\s+[^=>/]))")
_IN_TAG = re.compile(
    rf"""(?m)(?P<conflict>{CONFLICT})|//.*|/\*(?s:.*?)\*/|"[^"]*"|'[^']*'|=>|(?P<sign>/?>|[<{{])"""
)
_IN_ELEMENT = re.compile(rf"(?m)(?P<conflict>{CONFLICT})|</\s*(?P<name>[\w$.:-]*)\s*>|[<{{]")
_OLD_COMMENT = re.compile(r"\A#!.*|<!--.*")
_WITHOUT_JSX = (".ts", ".mts", ".cts")  # There, `<T>value` is a cast.
_BEFORE_OPERAND = (
    "return typeof instanceof in of case default delete void throw do else await yield"
)
_OTHER_KEYWORDS = (
    "abstract accessor as assert asserts async break catch class component const continue declare "
    "defer enum export extends finally for from function get global hook if implements import "
    "implies infer interface is keyof let mixins module namespace new opaque out override "
    "private protected proto public readonly renders satisfies set source static switch try type "
    "unique using var while with"
)
_OPERAND_FOLLOWS = frozenset(_BEFORE_OPERAND.split())
_KEYWORDS = _OPERAND_FOLLOWS.union(_OTHER_KEYWORDS.split())


class _Lexer:
    def __init__(self, code: Code) -> None:
        self.text = code.text
        self.has_jsx = not code.path.endswith(_WITHOUT_JSX)
        self.at = 0
        # What is open: a `{`, a template, a tag, its type arguments or an element.
        self.modes: list[Token] = []
        self.conditions: list[bool] = []  # for each open `(`, whether a statement follows it
        self.last = Token("", "", 0)
        self.expects_operand = True

    def tokens(self) -> Iterator[Token]:
        steps = {
            "code": self._in_code,
            "template": self._in_template,
            "tag": self._in_tag,
            "types": self._in_tag,
            "element": self._in_element,
        }
        while self.at < len(self.text):
            if token := steps[self.modes[-1].kind if self.modes else "code"]():
                self.expects_operand = self._precedes_operand(token)
                self.last = token
                yield token
        if self.modes and (mode := self.modes[-1]).kind != "code":
            yield mode._replace(kind="open_string" if mode.kind == "template" else "open_tag")

    def _in_code(self) -> Token | None:
        start = self.at
        if self.text[start] in "#<" and (comment := _OLD_COMMENT.match(self.text, start)):
            self.at = comment.end()
            return None
        found = _TOKEN.match(self.text, start)
        assert found
        self.at, text = found.end(), found[0]
        if found.lastgroup != "sign":
            return None if found.lastgroup == "space" else Token(found.lastgroup or "", text, start)
        if text == "/" and self.expects_operand and (regex := _REGEX.match(self.text, start)):
            self.at = regex.end()
            return Token("text", regex[0], start)
        if text == "<" and self.expects_operand and self._starts_tag(start):
            return self._open_tag(start)
        if text == "`":
            self.modes.append(Token("template", text, start))
            return Token("text", text, start)
        if text == "{":
            return self._open_code(start)
        if text == "}" and self.modes:
            self.modes.pop()
        return Token("sign", text, start)

    def _in_template(self) -> Token | None:
        if not (found := self._advance(_IN_TEMPLATE.match(self.text, self.at))):
            return None
        if found[1] == "${":
            return self._open_code(found.end() - 1)
        self.modes.pop()
        return Token("text", "`", found.start(1))

    def _in_tag(self) -> Token | None:
        if not (found := self._advance(_IN_TAG.search(self.text, self.at))):
            return None
        if found["conflict"]:
            return Token("conflict", found[0], found.start())
        if found["sign"] == "{":
            return self._open_code(found.start())
        if found["sign"] == "<":
            self.modes.append(self.modes[-1]._replace(kind="types"))
        elif found["sign"]:
            tag = self.modes.pop()
            if tag.kind == "tag" and found["sign"] == ">":
                self.modes.append(tag._replace(kind="element"))
            return Token("text", found[0], found.start())
        return None

    def _in_element(self) -> Token | None:
        if not (found := self._advance(_IN_ELEMENT.search(self.text, self.at))):
            return None
        if found["conflict"]:
            return Token("conflict", found[0], found.start())
        if found[0] == "{":
            return self._open_code(found.start())
        if found[0] == "<":
            return self._open_tag(found.start())
        fits = self.modes.pop().text == f"<{found['name']}>"
        return Token("text" if fits else "wrong_tag", found[0], found.start())

    def _advance(self, found: re.Match[str] | None) -> re.Match[str] | None:
        self.at = found.end() if found else len(self.text)
        return found

    def _open_code(self, start: int) -> Token:
        self.modes.append(Token("code", "{", start))
        return Token("sign", "{", start)

    def _open_tag(self, start: int) -> Token:
        if not (tag := _TAG.match(self.text, start)):
            return Token("stray", "<", start)
        self.at = tag.end()
        self.modes.append(Token("tag", f"<{tag[1] or ''}>", start))
        return Token("text", tag[0], start)

    def _starts_tag(self, start: int) -> bool:
        tag = _TAG.match(self.text, start) if self.has_jsx else None
        if not tag or _TYPE_PARAMETER.match(self.text, start):
            return False
        is_like_generic = re.match(r"\s*>\s*\(", self.text[tag.end() : tag.end() + 80])
        return not is_like_generic or f"</{tag[1] or ''}>" in self.text

    def _precedes_operand(self, token: Token) -> bool:
        if token.kind == "word":
            return token.text in _OPERAND_FOLLOWS and self.last.text != "."
        if token.kind != "sign":
            return False
        if token.text == "(":
            self.conditions.append(self.last.text in ("if", "while", "for", "with"))
        elif token.text == ")":
            return bool(self.conditions) and self.conditions.pop()
        elif token.text == "!":  # After an operand, it says that the value is not null.
            return self.expects_operand or self.last.end != token.start
        return token.text not in ("]", "++", "--")


def _missing_commas(tokens: Sequence[Token]) -> Iterator[Flaw]:
    """In a list or an object, a line's end does not part two values, as it does in a type."""
    annotations = in_annotations(tokens)

    def is_value(token: Token) -> bool:
        is_name = token.kind == "word" and token.text not in _KEYWORDS and token not in annotations
        return is_name or token.kind == "literal"

    in_data = [False]  # for each bracket that is open
    members = {name for dot, name in pairwise(tokens) if dot.text == "."}  # as in `a.default`
    for before, token in pairwise(tokens):
        may_be_keyword = before.kind == "word" and token.start == before.end + 1
        ends_value = (is_value(before) and not may_be_keyword) or before.text in ("}", "]")
        if in_data[-1] and ends_value and is_value(token):
            yield Flaw(before.start, "A comma, an operator or a quote is missing")
        if token.text in CLOSERS:
            is_item = before.text == ":" and in_data[-1]
            is_object = is_item or before.text in ("=", "(", "[", ",", "return", "default")
            in_data.append(token.text != "{" or (is_object and before not in members))
        elif token.text in CLOSERS.values() and len(in_data) > 1:
            in_data.pop()


TYPESCRIPT = Dialect(
    tokens=lambda code: _Lexer(code).tokens(),
    keywords=_KEYWORDS,
    unfinished=frozenset(["function", "class", "const", "import", "export", "extends"]),
)
JAVASCRIPT = TYPESCRIPT._replace(own_flaws=_missing_commas)

"""Finds what no version of a language allows.

The bundled grammar lags behind each language, so its errors prove nothing. They only say which
files are worth a look. A flaw is something that the tokens show: a bracket that never closes, a
conflict marker, an operator with nothing after it.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from zoro.languages.tokens import Token

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence

    from ast_grep_py import SgNode

    from zoro.languages.code import Code

CORRECT = "Correct the syntax."
WRITE_THE_REST = "Write the rest of the code."
CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ENDS = {")", "]", "}", ";", ",", ""}
_BINARY = {"=", ":=", "+=", "-=", "=>", "->", "&&", "||", "??", "==", "===", "!=", "!==", "<="}
_OPERATORS = {*_BINARY, "+", "-", "/", "."}
# What is wrong with each kind of token that no code may hold, and how to correct it.
_FORBIDDEN = {
    "conflict": ("A merge conflict is not resolved", "Keep one version, and remove the markers."),
    "fence": ("A Markdown fence stands in the code", "Remove the line."),
    "escape": ("`{}` is an HTML escape", "Write the character itself."),
    "stray": ("`{}` cannot stand outside a string or a comment", CORRECT),
    "open_string": ("This string is never closed", CORRECT),
    "open_comment": ("This comment is never closed", CORRECT),
    "open_tag": ("The tag `{}` is never closed", CORRECT),
    "wrong_tag": ("`{}` does not close the tag that is open", CORRECT),
}
# A grammar may take these for code: `a &lt; b` for two statements, and a fence for a string.
_MAY_PARSE = ("&lt;", "&gt;", "&amp;", "```")


class Flaw(NamedTuple):
    offset: int
    message: str
    hint: str = CORRECT


class Dialect(NamedTuple):
    tokens: Callable[[Code], Iterable[Token]]
    keywords: frozenset[str]  # the words that may stand beside another, reserved or not
    unfinished: frozenset[str]  # the words that more than one token must follow
    own_flaws: Callable[[Sequence[Token]], Iterable[Flaw]] = lambda tokens: ()


def grammar_errors(root: SgNode) -> list[SgNode]:
    """Gives what the parser skipped, and the empty nodes that it made up in order to go on."""
    return root.find_all(any=[{"kind": "ERROR"}, {"regex": "^$"}])


def first_flaw(code: Code, dialect: Dialect) -> Flaw | None:
    is_refused = bool(grammar_errors(code.tree))
    if not is_refused and not any(sign in code.text for sign in _MAY_PARSE):
        return None
    tokens = list(dialect.tokens(code))
    if not is_refused:
        return next(_forbidden(tokens, ("escape", "fence")), None)
    if marker := next(_forbidden(tokens, ("conflict", "fence")), None):
        return marker
    return token_flaw(tokens, code.text, dialect)


def token_flaw(tokens: Sequence[Token], text: str, dialect: Dialect) -> Flaw | None:
    """Gives the flaw that comes first in the text, since the others are mostly its echo."""
    searches = (
        _forbidden(tokens, _FORBIDDEN),
        _brackets(tokens, text),
        _missing_operands(tokens, text),
        _dots(tokens, text),
        _side_by_side(tokens, text, dialect.keywords),
        _early_end(tokens, dialect.unfinished),
        iter(dialect.own_flaws(tokens)),
    )
    firsts = (flaw for search in searches if (flaw := next(search, None)))
    return min(firsts, key=lambda flaw: flaw.offset, default=None)


def in_annotations(tokens: Sequence[Token]) -> set[Token]:
    """Gives the words of each `@a.b.C`."""
    words: set[Token] = set()
    for index, token in enumerate(tokens[1:], start=1):
        before = tokens[index - 1].text
        if before == "@" or (before == "." and tokens[index - 2] in words):
            words.add(token)
    return words


def _forbidden(tokens: Sequence[Token], kinds: Iterable[str]) -> Iterator[Flaw]:
    names = {token.text for token in tokens if token.kind == "word"}
    for token in tokens:
        # With a variable of that name, `a&lt;` is code.
        if token.kind in kinds and not (token.kind == "escape" and token.text[1:-1] in names):
            message, hint = _FORBIDDEN[token.kind]
            yield Flaw(token.start, message.format(token.text), hint)


def _brackets(tokens: Sequence[Token], text: str) -> Iterator[Flaw]:
    def named(opener: Token) -> str:
        line = text.count("\n", 0, opener.start) + 1
        return f"the `{opener.text}` of line {line}"

    opened: list[Token] = []
    for before, token in pairwise([_end(text), *tokens]):
        if token.text == "," and before.text in (",", "(") and opened and opened[-1].text != "[":
            yield Flaw(token.start, "Nothing stands before this comma")
        elif token.text in CLOSERS:
            opened.append(token)
        elif token.text in CLOSERS.values():
            if not opened:
                yield Flaw(token.start, f"This `{token.text}` closes nothing")
            elif CLOSERS[(opener := opened.pop()).text] != token.text:
                yield Flaw(token.start, f"This `{token.text}` does not close {named(opener)}")
    if opened:
        message = f"The file ends before {named(opened[-1])} is closed"
        yield Flaw(tokens[-1].start, message, WRITE_THE_REST)


def _missing_operands(tokens: Sequence[Token], text: str) -> Iterator[Flaw]:
    for token, after in zip(tokens, [*tokens[1:], _end(text)], strict=False):
        is_exact_type = text.startswith("{||}", token.start - 1)  # Flow's empty object
        is_operator = token.kind == "sign" and token.text in _OPERATORS and not is_exact_type
        is_doubled = after.text in _BINARY and after.start > token.end  # `??=` is one
        if is_operator and (after.text in _ENDS or is_doubled):
            yield Flaw(token.start, f"Nothing follows `{token.text}`")


def _dots(tokens: Sequence[Token], text: str) -> Iterator[Flaw]:
    """Finds the dots that stand for code, with nothing beside them to spread."""
    if re.search(r"@(?:no)?flow\b", text):  # Flow writes an object type that may have more keys so.
        return
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], _end(text)], strict=False):
        if token.text == "...":
            starts = before.text in ("{", "(", ",", ";", "=") or _is_apart(before, token, text)
            if starts and (after.text in _ENDS or _is_apart(token, after, text)):
                yield Flaw(token.start, "`...` stands in for code", "Write the code out in full.")


def _side_by_side(tokens: Sequence[Token], text: str, keywords: frozenset[str]) -> Iterator[Flaw]:
    """Two names in a row prove nothing, since the first may be a new keyword."""
    annotations = in_annotations(tokens)
    names = 0
    for before, token in zip([Token("", "", 0), *tokens], tokens, strict=False):
        is_apart = _is_apart(before, token, text)
        if token.kind != "word" or token.text in keywords or token in annotations:
            names = 0
        else:
            names = 1 if is_apart else names + 1
        if names == 3:
            yield Flaw(token.start, "These words are not code", "Remove them, or make a comment.")
        touches_name = names == 1 and before.end == token.start
        if before.kind == "literal" and not is_apart and (token.kind == "literal" or touches_name):
            yield Flaw(token.start, "A comma, an operator or a quote is missing")


def _early_end(tokens: Sequence[Token], unfinished: frozenset[str]) -> Iterator[Flaw]:
    ends_in_word = tokens[-1:] and tokens[-1].kind == "word"
    ending = ["", "", "", *(token.text for token in tokens[-3:])][-3:]
    # `a.class` and `as const` are whole.
    has_keyword = any(
        word in unfinished and before not in (".", "as") for before, word in pairwise(ending)
    )
    if (ends_in_word and has_keyword) or ending[-1] in (",", ":", "?", "@", "<"):
        yield Flaw(tokens[-1].start, "The file ends in the middle of a statement", WRITE_THE_REST)


def _is_apart(first: Token, second: Token, text: str) -> bool:
    return text.find("\n", first.end, second.start) >= 0


def _end(text: str) -> Token:
    return Token("", "", len(text))

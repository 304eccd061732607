"""Java's tokens, and the semicolons that it cannot do without."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from zoro.languages.flaws import CLOSERS, WRITE_THE_REST, Dialect, Flaw, in_annotations
from zoro.languages.tokens import QUOTED, Token, token_pattern, tokens_of

_TOKEN = token_pattern(
    rf'"""(?s:\\.|[^\\])*?"""|(?!""")(?:{QUOTED})', openers="[\"']", stray="#(?!!)|`"
)
_STATEMENTS = frozenset(["return", "if", "for", "while", "try", "throw", "import"])
_OTHER_KEYWORDS = (
    "abstract assert break case catch class continue default do else enum exports extends final "
    "finally implements instanceof interface module native new open opens package permits private "
    "protected provides public record requires sealed static strictfp super switch synchronized "
    "throws to transient transitive uses value volatile when with yield"
)
_KEYWORDS = _STATEMENTS.union(_OTHER_KEYWORDS.split())


def _missing_semicolons(tokens: Sequence[Token]) -> Iterator[Flaw]:
    annotations = in_annotations(tokens)

    def is_name(token: Token) -> bool:
        return token.kind == "word" and token.text not in _KEYWORDS and token not in annotations

    openers: list[Token] = []  # the token before each bracket that is open
    call_end = None
    for before, token in pairwise(tokens):
        is_whole = before.kind == "literal" or before is call_end
        if token.text in _STATEMENTS:
            is_missing = is_whole or is_name(before)
        else:
            is_missing = is_whole and is_name(token)
        if token.text in CLOSERS:
            openers.append(before)
        elif token.text in CLOSERS.values() and openers:
            opener = openers.pop()
            if token.text == ")" and is_name(opener):
                call_end = token
            ends_block = token.text == "}" and opener.text in (")", "else", "try", "finally")
            is_missing = ends_block and before.text not in ("{", "}", ";", ":")
        if is_missing:
            yield Flaw(before.start, "A semicolon is missing")
    if tokens and tokens[-1].text not in ("}", ";"):
        yield Flaw(tokens[-1].start, "The file ends in the middle of a statement", WRITE_THE_REST)


DIALECT = Dialect(
    tokens=lambda code: tokens_of(code.text, _TOKEN),
    keywords=_KEYWORDS,
    unfinished=frozenset(["class"]),
    own_flaws=_missing_semicolons,
)

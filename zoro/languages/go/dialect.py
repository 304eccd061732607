"""Go's tokens."""

from zoro.languages.flaws import Dialect
from zoro.languages.tokens import QUOTED, token_pattern, tokens_of

_TOKEN = token_pattern(rf"{QUOTED}|`[^`]*`", openers="[\"'`]", stray="[#@$?]")
_KEYWORDS = (
    "break case chan const continue default defer else fallthrough for func go goto if import "
    "interface map package range return select struct switch type var"
)

DIALECT = Dialect(
    tokens=lambda code: tokens_of(code.text, _TOKEN),
    keywords=frozenset(_KEYWORDS.split()),
    unfinished=frozenset(["func", "type", "var", "const", "import"]),
)

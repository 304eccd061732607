"""What the kinds of rule share."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from zoro.core.errors import IncompleteError
from zoro.core.finding import Edit
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES
from zoro.policy.model import Rule
from zoro.policy.plugin import Plugin

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from zoro.languages.symbols import Symbols

# as it is, or as in \p{Han} and \x{4e2d}
BEYOND_ASCII = re.compile(r"[^\0-\x7f]|\\(?:[pP]|x\{|x[89a-fA-F])")


class WrittenRule(Plugin):
    """A rule of the policy. `rule_wants` chooses its files."""

    def __init__(self, written: Rule) -> None:
        self.written = written
        self.spec = written.spec
        self.rule = written.id

    def wording(self, message: str, hint: str) -> dict[str, Any]:
        """The policy's own message and hint, else these."""
        return {"message": self.written.message or message, "hint": self.written.hint or hint}


def symbols_of(source: Source) -> Symbols:
    """For code in any language but Python."""
    return LANGUAGES[source.language or ""].symbols(source)


def mentions(text: str, dotted_names: Iterable[str]) -> bool:
    """Tells whether the last part of any name is in the text.

    Most files fail this test, and need no parsing.
    """
    text = unicodedata.normalize("NFKC", text)  # as Python reads identifiers
    return any(re.split("[./:]", name)[-1] in text for name in dotted_names)


def require_decoded(source: Source, pattern: str) -> None:
    """Bytes that did not decode hide nothing from a pattern in ASCII, but may from any other."""
    if "\N{REPLACEMENT CHARACTER}" in source.text and BEYOND_ASCII.search(pattern):
        try:
            source.data.decode(source.encoding)
        except UnicodeDecodeError:
            raise IncompleteError(
                f"The file is not {source.encoding}. Save it so, or exclude it."
            ) from None


def either(names: Iterable[str]) -> str:
    return " or ".join(f"`{name}`" for name in names)


def replacing(node: SgNode, text: str) -> Edit:
    start, end = node.range().start, node.range().end
    return Edit(start.line + 1, start.column + 1, end.line + 1, end.column + 1, text)

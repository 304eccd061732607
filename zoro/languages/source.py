"""One file's content, decoded and parsed at most once."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from zoro.languages.table import language_for, language_of

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ast_grep_py import SgNode

    from zoro.core.finding import Edit

LINE_END = re.compile(r"\r\n?|\n")
SNIFFED_BYTES = 8000  # as many as git looks at
_UTF16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


@dataclass(frozen=True)
class Source:
    path: str
    data: bytes = field(repr=False)

    def __reduce__(self) -> tuple[type[Source], tuple[str, bytes]]:
        return Source, (self.path, self.data)  # without the parsed forms

    @property
    def language(self) -> str | None:
        return language_of(self.path)

    @property
    def is_binary(self) -> bool:
        """Source code never is: a stray NUL must not take a file past the gate."""
        return (
            not self.language and self.data[:2] not in _UTF16 and b"\0" in self.data[:SNIFFED_BYTES]
        )

    @cached_property
    def encoding(self) -> str:
        """Holds the codec that turns the bytes into text and back. It keeps a byte order mark."""
        language = language_for(self.path)
        declared = language.declared_encoding(self.data) if language else None
        return declared or _UTF16.get(self.data[:2], "utf-8")

    @cached_property
    def text(self) -> str:
        """Holds the content with `\\n` for every line end and no byte order mark."""
        decoded = self.data.decode(self.encoding, "replace").removeprefix("\ufeff")
        return decoded.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def lines(self) -> list[str]:
        """Holds them as Python numbers them, for `splitlines` would also split at form feeds."""
        return self.text.split("\n")

    def line(self, number: int | None) -> str:
        return self.lines[number - 1] if number and 0 < number <= len(self.lines) else ""

    def position(self, offset: int) -> tuple[int, int]:
        """Returns the line and column of an offset into `text`."""
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)

    @cached_property
    def tree(self) -> SgNode:
        """Holds the root of the ast-grep syntax tree."""
        from ast_grep_py import SgRoot

        language = language_for(self.path)
        if not language:
            raise ValueError(f"{self.path} is in no language that Zoro parses")
        return SgRoot(self.text, language.grammar(self.path)).root()

    def edited(self, edits: Iterable[Edit]) -> Source:
        """Applies edits that do not overlap and keeps every other byte.

        Raises UnicodeError when the file's encoding cannot hold the new text.
        """
        raw = self.data.decode(self.encoding, "surrogateescape")
        ends = list(LINE_END.finditer(raw))
        starts = [int(raw.startswith("\ufeff")), *(end.end() for end in ends)]
        newline = ends[0].group() if ends else "\n"

        def offset(line: int, column: int) -> int:
            return starts[line - 1] + column - 1 if line <= len(starts) else len(raw)

        pieces, kept_from = [], 0
        for edit in sorted(edits):
            pieces += [
                raw[kept_from : offset(edit.line, edit.column)],
                LINE_END.sub(newline, edit.text),
            ]
            kept_from = offset(edit.end_line, edit.end_column)
        return Source(
            self.path, "".join([*pieces, raw[kept_from:]]).encode(self.encoding, "surrogateescape")
        )

    def rewritten(self, text: str) -> Source:
        """Returns the file with this text.

        Lines that stay keep their bytes. New ones take the file's encoding and line ends.
        """
        from zoro.core.diff import edits_between

        return self.edited(edits_between(self.text, text))

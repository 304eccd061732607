"""What the built-in rules need to know of Python, JavaScript, TypeScript, Go and Java alike."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.languages.table import LANGUAGES

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Source
    from zoro.languages.language import Language


def _patterns(*suffixes: str) -> tuple[str, ...]:
    return tuple(f"*{suffix}" for suffix in suffixes)


PYTHON = _patterns(*LANGUAGES["python"].suffixes)
SCRIPTS = _patterns(*SCRIPT_SUFFIXES)
_STUBS = "*.pyi"  # Their bodies are meant to be empty.
PYTHON_AND_SCRIPTS = tuple(pattern for pattern in (*PYTHON, *SCRIPTS) if pattern != _STUBS)
_COMPILED = _patterns(*LANGUAGES["go"].suffixes, *LANGUAGES["java"].suffixes)
BRACED = (*SCRIPTS, *_COMPILED)
CODE = (*PYTHON_AND_SCRIPTS, *_COMPILED)


def language(source: Source) -> Language:
    """Returns the language of a file that is known to be source code."""
    return LANGUAGES[source.language or ""]


def nodes(root: SgNode, *kinds: str) -> list[SgNode]:
    """Returns the nodes of these kinds, in the order of the text.

    Each kind must exist in the tree's language.
    """
    return root.find_all(any=[{"kind": kind} for kind in kinds]) if kinds else []


def comments(root: SgNode, source: Source) -> list[SgNode]:
    return nodes(root, *language(source).comment_kinds)


def is_comment(node: SgNode) -> bool:
    return node.kind().endswith("comment")


def parts(node: SgNode | None) -> list[SgNode]:
    """The children that carry meaning: neither punctuation nor comments."""
    return [child for child in node.named_children() if not is_comment(child)] if node else []


def field_text(node: SgNode, name: str) -> str:
    child = node.field(name)
    return child.text() if child else ""


def first_line(node: SgNode) -> int:
    return node.range().start.line + 1


def line_indexes(signs: str, text: str) -> Iterator[int]:
    """Yields the lines, counted from 0, that hold a pattern of small letters once they are in small
    letters too.
    """
    data, index, start = text.lower().encode(errors="replace") + b"\n", 0, 0
    search = _compiled(f"(?m){signs}").search
    while start < len(data) and (match := search(data, start)):
        index += data.count(b"\n", start, match.start())
        yield index
        index, start = index + 1, data.index(b"\n", match.start()) + 1


def has(pattern: str, text: str) -> bool:
    """For a long pattern, which re2 compiles many times faster than `re`."""
    return bool(text and _compiled(f"(?m){pattern}").search(text.encode(errors="replace")))


@cache
def _compiled(pattern: str) -> Any:
    import re2

    return re2.compile(pattern.encode())

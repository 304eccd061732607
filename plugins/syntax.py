"""What the built-in rules need to know of Python, JavaScript, TypeScript and Java alike."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ast_grep_py import SgNode

    from zoro import Source

SCRIPTS = ("*.js", "*.jsx", "*.mjs", "*.cjs", "*.ts", "*.tsx", "*.mts", "*.cts")
PYTHON_AND_SCRIPTS = ("*.py", "*.pyw", *SCRIPTS)
CODE = (*PYTHON_AND_SCRIPTS, "*.java")

_TEST_PATH = (
    r"(?:^|/)(?:tests?|testing|specs?|__tests__|__mocks__)/"
    r"|(?:^|/)(?:test_[^/]*|tests?|conftest)\.\w+$|[._-](?:tests?|spec)\.\w+$"
)


def is_test_path(path: str) -> bool:
    return bool(re.search(_TEST_PATH, path))


def nodes(root: SgNode, *kinds: str) -> list[SgNode]:
    """The nodes of these kinds, in the order of the text. Each kind must exist in the tree's language."""
    return root.find_all(any=[{"kind": kind} for kind in kinds])


def comments(root: SgNode, source: Source) -> list[SgNode]:
    return (
        nodes(root, "line_comment", "block_comment")
        if source.language == "java"
        else nodes(root, "comment")
    )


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


def lines_with(signs: str, text: str) -> list[str]:
    """The lines that hold a pattern, in any letter case: a quick test that spares most files the parser."""
    return [
        line.decode()
        for line in _compiled(f"(?im)^.*(?:{signs}).*").findall(text.encode(errors="replace"))
    ]


def line_indexes(signs: str, text: str) -> Iterator[int]:
    """The lines, counted from 0, that hold a pattern of small letters once they are in small letters too."""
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

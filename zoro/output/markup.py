"""Keeps foreign text as text in Markdown: no HTML, link, mention, reference or quick action."""

import re

from zoro.output.escaping import one_line, printable

_CODE_SPAN = re.compile(r"((?<!`)`[^`]+`(?!`))")
_SYNTAX = re.compile(r"[\\`*_\[\]~|${}]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Forges find mentions, references and addresses after they have undone backslashes.
# A zero-width space stops them.
_LINK_START = re.compile(r"@|[#!%](?=\w)|:(?=//)|www(?=\.)", re.IGNORECASE)


def prose(text: str) -> str:
    """One line, with its `code` kept. It must not begin a line."""
    pieces = _CODE_SPAN.split(printable(" ".join(text.split())))
    return "".join(piece if index % 2 else _literal(piece) for index, piece in enumerate(pieces))


def _literal(text: str) -> str:
    return _LINK_START.sub(r"\g<0>&#8203;", _SYNTAX.sub(r"\\\g<0>", text.translate(_ENTITIES)))


def code(text: str) -> str:
    text = one_line(text)
    ticks = _ticks(text, 1)
    return f"{ticks} {text} {ticks}" if len(ticks) > 1 else f"`{text}`"


def cell(text: str) -> str:
    """Code for a table, in which a bar ends the cell even between backticks."""
    line = "; ".join(filter(None, map(str.strip, printable(text).split("\n"))))
    # Forges disagree on what a backslash does before an escaped bar.
    return code(line.replace("\\|", "\\\u200b|")).replace("|", "\\|") if line else ""


def block(text: str, language: str = "") -> str:
    """It is indented for a list item, which also keeps a `/close` from the start of a line."""
    fence = _ticks(text, 3)
    lines = (fence + language, *printable(text).rstrip().split("\n"), fence)
    return "\n".join(f"  {line}" for line in lines)


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])

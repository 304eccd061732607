"""Keeps what code and models wrote from acting on a terminal or on a CI runner."""

import os
import re

# Control characters but tab and newline, other line separators, marks that reorder text, and lone
# surrogates.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# A runner obeys `::` at the start of a line, even after white space, and the older `##[` anywhere.
_COMMAND = re.compile(r"^([^\S\n]*)(?=::)|(##(?:vso)?)(?=\[)", re.MULTILINE)


def printable(text: str) -> str:
    """With each unprintable character spelled out, as `\\x1b`."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")


def without_commands(text: str) -> str:
    """With a backslash in whatever a CI runner would take for a workflow command."""
    return _COMMAND.sub(r"\g<0>\\", text) if "::" in text or "##" in text else text


def with_commands_stopped(text: str) -> str:
    """Leaves whole lines as they are, between two that make GitHub's runner obey none of them."""
    if not _COMMAND.search(text.replace("\r", "\n")):
        return text
    token = os.urandom(16).hex()
    return f"::stop-commands::{token}\n{text}::{token}::\n"


def for_terminal(text: str) -> str:
    return without_commands(printable(text))

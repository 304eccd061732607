"""What switches ruff's codes off for a whole file, and a copy of the file without it."""

import re

from zoro.core.finding import Finding
from zoro.engine.findings.marks import marked
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES

FILE_WIDE = re.compile(r"(?i)(#[ \t]*(?:ruff|flake8)[ \t]*):(?=[ \t]*(?:noqa|file-ignore))")
# With no `enable` after it, this comment holds to the end of its block.
DISABLE = re.compile(r"(#[ \t]*ruff[ \t]*):(?=[ \t]*disable\[)")
ENABLE = re.compile(r"#[ \t]*ruff[ \t]*:[ \t]*enable\[")
STAR = re.compile(r"import((?:[ \t]|\\\n)*)\*")
# It has the width of a star, and no code uses it.
NO_NAME = "\N{LATIN LETTER GLOTTAL STOP}"


def uncovered(source: Source) -> bytes | None:
    """Gives a copy whose lines and columns are the same, or None if nothing is switched off."""
    text = _without_comments(source.text)
    if _has_star(source):
        text = STAR.sub(lambda star: f"import{star[1] or ' '}{NO_NAME}", text)
    return None if text == source.text else text.encode()


def as_hidden(findings: list[Finding], source: Source) -> list[Finding]:
    """Marks what ruff found only in the copy."""
    is_silenced, has_star = _without_comments(source.text) != source.text, _has_star(source)
    return [
        marked(finding, hidden=is_silenced, unconfirmed=has_star and finding.rule == "ruff/F821")
        for finding in findings
    ]


def _has_star(source: Source) -> bool:
    if not STAR.search(source.text):
        return False
    return any(name.endswith("*") for name in LANGUAGES["python"].imports(source))


def _without_comments(text: str) -> str:
    if "ruff" in text:
        closed = max((found.end() for found in ENABLE.finditer(text)), default=0)
        text = text[:closed] + DISABLE.sub(r"\1 ", text[closed:])
    return FILE_WIDE.sub(r"\1 ", text)

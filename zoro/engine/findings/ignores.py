"""The comment that silences one line: `zoro: ignore[RULE]` and a reason."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from zoro.core.finding import Finding
from zoro.languages.comments import line_comment
from zoro.languages.source import Source
from zoro.languages.table import LANGUAGES

MARK = "zoro:"
# The reason ends with the comment, or where another begins.
IGNORE = re.compile(
    r"\bzoro:\s*ignore\[([^\[\]]*)\](.*?)(?=#|//|/\*|\*/|-->|zoro:|$)", re.MULTILINE
)
COMMENT_START = re.compile(r"#|//|/\*|<!--|--|;")  # in a file that Zoro does not parse


def ignore_comment(path: str, rule: str, reason: str) -> str | None:
    """Gives what to append to a line to silence a rule there, if Zoro knows the file's comments."""
    start = line_comment(path)
    return f"  {start} zoro: ignore[{rule}] {reason}" if start else None


def ignored_rules(comment: str) -> set[str]:
    """Gives the rules that a comment names. Without a reason, it names none."""
    given = (names for names, reason in IGNORE.findall(comment) if any(map(str.isalnum, reason)))
    return {name.strip() for names in given for name in names.split(",")}


def is_ignored(finding: Finding, source: Source | None) -> bool:
    return bool(
        source and finding.line and finding.rule in _ignored_by_line(source).get(finding.line, ())
    )


@lru_cache(maxsize=1)  # findings come file by file
def _ignored_by_line(source: Source) -> Mapping[int, set[str]]:
    ignored: dict[int, set[str]] = defaultdict(set)
    for line, comment in _comments(source) if IGNORE.search(source.text) else ():
        ignored[line] |= ignored_rules(comment)
    return ignored


def _comments(source: Source) -> Iterator[tuple[int, str]]:
    if source.language:
        kinds = LANGUAGES[source.language].comment_kinds
        for comment in source.tree.find_all(any=[{"kind": kind} for kind in kinds], regex=MARK):
            yield from enumerate(comment.text().split("\n"), start=comment.range().start.line + 1)
        return
    for number, line in enumerate(source.lines, start=1):
        if MARK in line and (start := COMMENT_START.search(line)):
            yield number, line[start.end() :]

"""Finds the changed files that a program wrote, which the mentor need not read."""

import posixpath
import re
from contextlib import suppress
from functools import cached_property

from zoro.core.globs import Globs
from zoro.languages.settings import is_lock_file
from zoro.workspace.change import Change, FileChange

MARKS = ("linguist-generated", "gitlab-generated")
HEADER = re.compile(r"^\W+(@generated\b|Code generated .* DO NOT EDIT)", re.MULTILINE)
HEADER_LINES = 5


class GeneratedFiles:
    """Only the base's marks count, or a change could exempt itself."""

    def __init__(self, change: Change) -> None:
        self._before = change.before

    def __contains__(self, file: FileChange) -> bool:
        if is_lock_file(file.path):
            return True
        rulings = (globs.ruling(file.path) for globs in self._attributes)
        marked = next((ruling for ruling in rulings if ruling is not None), None)
        if marked is not None:
            return marked
        top = file.before.lines[:HEADER_LINES] if file.before else []
        return any(HEADER.search(line) for line in top)

    @cached_property
    def _attributes(self) -> list[Globs]:
        """Gives the marks of each .gitattributes, the deepest first."""
        files = self._before.sources(self._before.named(".gitattributes")) if self._before else ()
        marks = []
        for source in sorted(files, key=lambda source: -source.path.count("/")):
            patterns = filter(None, map(_pattern, source.lines))
            with suppress(ValueError):  # its files are then reviewed
                marks.append(Globs.of(patterns, posixpath.join(posixpath.dirname(source.path), "")))
        return marks


def _pattern(line: str) -> str | None:
    """Gives a line of attributes as a gitignore pattern, negated where it takes the mark off."""
    pattern, *attributes = line.split() or ["#"]
    for attribute in reversed(attributes):
        name, _, value = attribute.partition("=")
        if name.lstrip("-!") in MARKS and not pattern.startswith(("#", "!")):
            return pattern if name in MARKS and value != "false" else f"!{pattern}"
    return None

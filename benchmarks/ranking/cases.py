"""Draws the commits, by a rule that knows nothing of the ranking."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import yaml

from benchmarks.commits.checkouts import git
from benchmarks.ranking.stored import Case
from zoro.core.errors import UsageError
from zoro.languages.table import language_for
from zoro.languages.test_files import in_scope

LIST = Path(__file__).with_name("projects.yaml")
COMMITS_A_PROJECT = 40
MAX_FILES = 10  # a commit that edits more is a sweep, such as a new formatter's
MIN_WORDS = 3
TRAILER = re.compile(r"(?im)^[\w-]+-by:.*\n?")
HUNK = re.compile(r"(?m)^@@ -(\d+)(?:,(\d+))? ")


def draw(clones: Path, part: str, count: int) -> list[Case]:
    cases: list[Case] = []
    for project in yaml.safe_load(LIST.read_text("utf-8"))[part]:
        clone = clones.resolve() / project["repository"].rpartition("/")[2]
        if not clone.is_dir():
            raise UsageError(f"{clone} is missing. Clone {project['repository']} there.")
        cases += islice(_cases_of(clone, project["head"]), count)
    return cases


def is_source(path: str) -> bool:
    return language_for(path) is not None and not in_scope(path, None)


def _cases_of(clone: Path, head: str) -> Iterator[Case]:
    """Yields the newest commits first."""
    for commit in git(clone, "rev-list", "--min-parents=1", "--no-merges", head).split():
        listing = ("--format=%an%x00%B", "--name-only", "--no-renames", "--diff-filter=M", "-z")
        shown = git(clone, "show", *listing, commit)
        if not shown:
            continue  # it only adds or deletes files
        author, message, *paths = (field.strip() for field in shown.split("\0"))
        need = TRAILER.sub("", message).strip()
        edited = list(filter(is_source, paths))
        is_need = "[bot]" not in author and len(need.split()) >= MIN_WORDS
        if is_need and 1 <= len(edited) <= MAX_FILES:
            lines = {path: _edited_lines(clone, commit, path) for path in edited}
            yield Case(str(clone), commit, need, lines)


def _edited_lines(clone: Path, commit: str, path: str) -> list[int]:
    """Gives the parent's lines that were replaced or removed, or that new ones follow."""
    patch = git(clone, "diff-tree", "--unified=0", f"{commit}^", commit, "--", path)
    lines: list[int] = []
    for start, count in HUNK.findall(patch):
        first = max(int(start), 1)
        lines += range(first, first + max(int(count or 1), 1))
    return lines

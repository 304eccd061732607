"""Turns findings into comments on the lines that a diff shows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from zoro.core.diff import edits_between, split_lines
from zoro.core.finding import Finding, is_mentors
from zoro.core.secrets import mask
from zoro.forge.model import MARKED, Comment
from zoro.forge.patch import Patch
from zoro.languages.source import Source
from zoro.output import markdown
from zoro.output.escaping import printable
from zoro.review.dismissals import issue_key
from zoro.workspace.change import Snapshot

LONGEST_TEXT = 50_000  # bytes; with a suggestion it stays below GitHub's 65,536
LONGEST_SUGGESTION = 4000
MOST_LINES_ABOVE = 100  # GitLab would put a suggestion for more in the place of only these
# A line that starts with a slash is a quick action on GitLab.
_LEAVES_THE_FENCE = re.compile(r"```|^\s*/\w", re.MULTILINE)


def marker(finding: Finding) -> str:
    """The first line of a finding's comment, by which a later run knows it."""
    key = issue_key(finding) if is_mentors(finding) else finding.fingerprint
    return f"{MARKED}finding {key} -->"


def comments_on(
    findings: Iterable[Finding], patches: Iterable[Patch], head: Snapshot
) -> Iterator[Comment]:
    """For those of the findings that lie in the diff."""
    by_path: dict[str | None, Patch] = {patch.path: patch for patch in patches}
    for finding in findings:
        patch = by_path.get(finding.path)
        if patch and finding.line and patch.shows(finding.line, finding.line):
            text = markdown.fit(
                [marker(finding), markdown.heading(finding), *markdown.details(finding)],
                LONGEST_TEXT,
            )
            yield _with_suggestion(
                Comment(finding, patch, finding.line, finding.line, text), head.source(patch.path)
            )


def _with_suggestion(comment: Comment, source: Source | None) -> Comment:
    # A finding in a hidden file has no excerpt.
    if not (comment.finding.fix and source) or comment.finding.excerpt is None:
        return comment
    fixed = source.edited(comment.finding.fix.edits).text
    edits = edits_between(source.text, fixed)
    first = min([comment.first, *(edit.line for edit in edits)])
    last = max([comment.last, *(edit.end_line - 1 for edit in edits)])
    lines, untouched = split_lines(fixed), len(split_lines(source.text)) - last
    suggestion = "".join(
        line.removesuffix("\n") + "\n" for line in lines[first - 1 : len(lines) - untouched]
    )
    fits = comment.patch.shows(first, last) and last - first <= MOST_LINES_ABOVE
    if edits and fits and _can_be_shown(suggestion, fixed):
        return replace(comment, first=first, last=last, suggestion=suggestion)
    return comment


def _can_be_shown(code: str, file: str) -> bool:
    """A suggestion is applied as it stands, so it cannot be masked or escaped, only left out."""
    if len(code) > LONGEST_SUGGESTION or _LEAVES_THE_FENCE.search(code):
        return False
    masked = mask(file) + "\n"  # as a whole, since a line of a private key is no secret by itself
    return printable(code) == code and code in masked

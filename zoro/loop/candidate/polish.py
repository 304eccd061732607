"""Applies safe fixes and the project's formatting, on the models' own lines and no others."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches

from zoro.core.diff import added_lines, edits_between, split_lines
from zoro.core.finding import Edit, Finding
from zoro.engine.fixing import fixed_files
from zoro.languages.source import Source
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Draft
from zoro.workspace.change import Change, Snapshot


def fixed(bench: Bench, draft: Draft, wanted: Callable[[Finding], bool]) -> Draft:
    own: dict[tuple[str, str], frozenset[int]] = {}

    def keep(finding: Finding, files: Snapshot) -> bool:
        path = finding.path or ""
        if not (wanted(finding) and path in draft.after and (source := files.source(path))):
            return False
        if (version := (path, files.ids[path])) not in own:
            own[version] = added_lines(Source(path, draft.before[path] or b"").text, source.text)
        return is_within(finding, own[version])

    change = Change(
        bench.tree.with_files(draft.before), bench.tree.with_files(draft.after), tuple(draft.after)
    )
    results = fixed_files(bench.session.gate, change, keep)
    trimmed = {path: _trimmed(Source(path, data), draft) for path, data in results.items()}
    return Draft.of(draft.before, {**draft.after, **trimmed})


def followed(finding: Finding, old: Draft, new: Draft) -> Finding:
    """The finding at the place to which the fixes have moved its code."""
    path = finding.path or ""
    if not finding.line or old.after.get(path) == new.after.get(path):
        return finding
    before, after = (
        Source(path, draft.after.get(path, old.before[path]) or b"") for draft in (old, new)
    )
    moves = {
        number: _moved(number, before, after)
        for number in (finding.line, finding.end_line or finding.line)
    }
    placed = replace(
        finding, line=moves[finding.line], end_line=finding.end_line and max(moves.values())
    )
    is_intact = all(before.line(number) == after.line(moved) for number, moved in moves.items())
    return placed if is_intact else replace(placed, column=None, end_column=None)


def is_within(finding: Finding, lines: frozenset[int]) -> bool:
    """Whether its fix alters only these lines. It may add whole lines elsewhere, such as an import."""
    edits = finding.fix.edits if finding.fix else ()
    altered = {
        number
        for edit in edits
        for number in range(edit.line, edit.end_line + (edit.end_column > 1))
    }
    adds_lines = all(
        edit.text.endswith("\n") or edit.line in lines or edit.line in altered for edit in edits
    )
    return adds_lines and altered <= lines and (bool(altered) or finding.line in lines)


def _trimmed(source: Source, draft: Draft) -> bytes:
    """Without the blank lines that come first once an import has gone, unless the user's file began with one."""
    if Source(source.path, draft.before[source.path] or b"").text.startswith("\n"):
        return source.data
    blank = len(source.text) - len(source.text.lstrip("\n"))
    return source.edited([Edit(1, 1, blank + 1, 1, "")]).data if blank else source.data


def _moved(number: int, before: Source, after: Source) -> int:
    """A line that was rewritten goes to the likest of the lines that took its place."""
    shift = 0
    for edit in edits_between(before.text, after.text):
        lines = split_lines(edit.text)
        if edit.line <= number < edit.end_line:
            likest = get_close_matches(before.line(number), lines, n=1, cutoff=0)
            offset = lines.index(likest[0]) if likest else 0
            return min(edit.line + shift + offset, len(split_lines(after.text)) or 1)
        if edit.end_line <= number:
            shift += len(lines) - (edit.end_line - edit.line)
    return number + shift

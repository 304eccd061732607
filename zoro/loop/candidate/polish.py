"""Applies safe fixes and the project's formatting, on the models' own lines and no others."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches

from zoro.core.diff import added_lines, edits_between, split_lines
from zoro.core.finding import Edit, Finding
from zoro.engine.fixing import fixed_files
from zoro.engine.gate import Gate
from zoro.languages.source import Source
from zoro.loop.candidate.draft import Draft
from zoro.workspace.change import Snapshot


def with_fixes(
    gate: Gate, work_tree: Snapshot, draft: Draft, wanted: Callable[[Finding], bool]
) -> Draft:
    """Gives the draft with the fixes of the wanted findings."""
    models_lines: dict[tuple[str, str], frozenset[int]] = {}  # by path and content id

    def keep(finding: Finding, files: Snapshot) -> bool:
        path = finding.path or ""
        if not wanted(finding) or path not in draft.after:
            return False
        version = (path, files.ids.get(path, ""))
        if version not in models_lines:
            now = files.source(path) or Source(path, b"")
            models_lines[version] = added_lines(_original(draft, path).text, now.text)
        return _fix_stays_within(finding, models_lines[version])

    after = dict(draft.after)
    for path, data in fixed_files(gate, draft.change(work_tree), keep).items():
        after[path] = _without_blank_start(Source(path, data), _original(draft, path))
    return Draft.of(draft.before, after)


def relocated(finding: Finding, old: Draft, new: Draft) -> Finding:
    """Gives the finding at the place to which the fixes have moved its code."""
    path = finding.path or ""
    if not finding.line or old.after.get(path) == new.after.get(path):
        return finding
    before = Source(path, old.after[path] or b"")
    after = Source(path, new.after.get(path, old.before[path]) or b"")
    first, last = finding.line, finding.end_line or finding.line
    new_first, new_last = _moved_line(first, before, after), _moved_line(last, before, after)
    end_line = max(new_first, new_last) if finding.end_line else None
    moved = replace(finding, line=new_first, end_line=end_line)
    if before.line(first) == after.line(new_first) and before.line(last) == after.line(new_last):
        return moved
    return replace(moved, column=None, end_column=None)


def _original(draft: Draft, path: str) -> Source:
    return Source(path, draft.before[path] or b"")


def _fix_stays_within(finding: Finding, lines: frozenset[int]) -> bool:
    """Tells whether a fix alters only these lines. It may add whole lines, such as an import."""
    edits = finding.fix.edits if finding.fix else ()
    altered: set[int] = set()
    for edit in edits:
        last = edit.end_line if edit.end_column > 1 else edit.end_line - 1
        altered.update(range(edit.line, last + 1))
    if not altered <= lines:
        return False
    if any(edit.line not in lines and not edit.text.endswith("\n") for edit in edits):
        return False
    return bool(altered) or finding.line in lines


def _without_blank_start(source: Source, original: Source) -> bytes:
    """Drops the blank lines that a removed import leaves at the top, unless the user had them."""
    blank_lines = len(source.text) - len(source.text.lstrip("\n"))
    if not blank_lines or original.text.startswith("\n"):
        return source.data
    return source.edited([Edit(1, 1, blank_lines + 1, 1, "")]).data


def _moved_line(number: int, before: Source, after: Source) -> int:
    """Gives a line's new number. One that was rewritten goes to the most similar new line."""
    shift = 0
    for edit in edits_between(before.text, after.text):
        lines = split_lines(edit.text)
        if edit.line <= number < edit.end_line:
            closest = get_close_matches(before.line(number), lines, n=1, cutoff=0)
            offset = lines.index(closest[0]) if closest else 0
            return min(edit.line + shift + offset, len(split_lines(after.text)) or 1)
        if edit.end_line <= number:
            shift += len(lines) - (edit.end_line - edit.line)
    return number + shift

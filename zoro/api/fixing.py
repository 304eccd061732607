"""Safe fixes: shown, or written to the work tree."""

from zoro.engine.fixing import fixed_files
from zoro.engine.gate import Gate
from zoro.languages.source import Source
from zoro.workspace.change import FileChange
from zoro.workspace.contents import read_from_disk
from zoro.workspace.scope import Scope
from zoro.workspace.writer import write_files

MAX_NAMED = 5  # files in the note


def proposed_fixes(gate: Gate, scope: Scope) -> list[FileChange]:
    change = scope.change(gate.project)
    fixed = fixed_files(gate, change)
    originals = sorted(change.after.sources(fixed), key=lambda source: source.path)
    return [FileChange(old.path, old, Source(old.path, fixed[old.path])) for old in originals]


def write_fixes(gate: Gate, scope: Scope) -> list[str]:
    """Gives notes on what it did. A file that is not on disk as it was judged is left alone."""
    root = gate.project.root
    written, expected, notes = {}, {}, []
    for fix in proposed_fixes(gate, scope):
        current = read_from_disk(root, fix.path)
        if current and fix.before and fix.after and current.text == fix.before.text:
            result = fix.after if current == fix.before else current.rewritten(fix.after.text)
            written[fix.path], expected[fix.path] = result.data, current.data
        else:
            notes.append(f"{fix.path} was not fixed, since the file on disk has other changes.")
    if written:
        write_files(root, written, expected)
        names = ", ".join(written) if len(written) <= MAX_NAMED else f"{len(written)} files"
        remedy = " Stage the fixes with git add." if scope.staged else ""
        notes.append(f"Fixed {names}.{remedy}")
    return notes

"""Safe fixes: shown, or written to the work tree."""

from zoro.engine.fixing import fixed_files
from zoro.engine.gate import Gate
from zoro.languages.source import Source
from zoro.workspace.change import FileChange
from zoro.workspace.scope import Scope
from zoro.workspace.writer import write_files


def proposed_fixes(gate: Gate, scope: Scope) -> list[FileChange]:
    change = scope.change(gate.project)
    fixed = fixed_files(gate, change)
    originals = sorted(change.after.sources(fixed), key=lambda source: source.path)
    return [FileChange(old.path, old, Source(old.path, fixed[old.path])) for old in originals]


def write_fixes(gate: Gate, scope: Scope) -> list[str]:
    """Gives notes on what it did. A file that differs on disk from the judged version is left alone."""
    fixes = proposed_fixes(gate, scope)
    on_disk = {
        source.path: source
        for source in gate.project.work_tree().sources(fix.path for fix in fixes)
    }
    written, notes = {}, []
    for fix in fixes:
        current = on_disk.get(fix.path)
        if current and fix.before and fix.after and current.text == fix.before.text:
            written[fix.path] = (
                fix.after if current == fix.before else current.rewritten(fix.after.text)
            ).data
        else:
            notes.append(f"{fix.path} was not fixed, since the file on disk has other changes.")
    if written:
        write_files(gate.project.root, written, {path: on_disk[path].data for path in written})
        remedy = " Stage the fixes with git add." if scope.staged else ""
        notes.append(
            f"Fixed {', '.join(written) if len(written) <= 5 else f'{len(written)} files'}.{remedy}"
        )
    return notes

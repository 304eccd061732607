"""Writes a run's files into the project, and takes them back."""

from pathlib import Path
from stat import S_IMODE

from zoro.core.errors import IncompleteError, UsageError
from zoro.engine.gate import Gate
from zoro.history import events as ev
from zoro.history.log import RunLog
from zoro.loop.candidate.bench import Bench
from zoro.loop.candidate.draft import Draft
from zoro.loop.run.goals import counterexamples
from zoro.loop.run.outcome import best_attempt
from zoro.loop.run.session import Stop
from zoro.testing.placing import place
from zoro.workspace.writer import Conflict, on_disk, recover, write_files

MANY_FILES = 10


def land(bench: Bench) -> None:
    """The end of a run that passed."""
    session, draft = bench.session, bench.draft
    if bench.users_paths and not bench.change.paths:
        session.note(
            "The repair takes your whole change back, so there was nothing left to review."
        )
    if session.request.dry_run or not draft.after:
        return
    deleted = [path for path, data in draft.after.items() if data is None]
    if deleted or len(draft.after) > MANY_FILES:
        listing = "\n".join(
            f"  {'delete' if path in deleted else 'write '} {path}" for path in draft.after
        )
        if session.confirm(f"The change passed.\n{listing}\nGo ahead?") is False:
            raise Stop("interrupted", "The write was declined.")
    session.step("write")
    write(session.log, bench.project.root, draft)
    session.catch_up()
    if (kept := counterexamples(session.log)) and session.front.attended:
        issues = "\n".join(f"  {example.issue.message}" for example in kept)
        if session.confirm(
            f"Counterexamples showed these faults, now fixed:\n{issues}\nKeep them as tests?"
        ):
            session.note(
                f"Kept as tests: {', '.join(keep_counterexamples(session.log, session.gate))}"
            )


def write(log: RunLog, root: Path, draft: Draft) -> list[str]:
    """The intent is stored first, so that `settle` can tell afterwards whether a killed write came through."""
    if outdated := draft.outdated(
        root
    ):  # else `settle` could take another's write of the same bytes for this one
        raise Conflict(outdated)
    files = draft.store(log.history)
    deleted = (
        path for path, data in draft.after.items() if data is None and (root / path).is_file()
    )
    log.append(ev.Writing(files, {path: S_IMODE((root / path).stat().st_mode) for path in deleted}))
    try:
        write_files(root, draft.after, draft.before)
    except KeyboardInterrupt:
        settle(log, root)
        raise
    log.witness(ev.Applied(files))
    return list(draft.after)


def settle(log: RunLog, root: Path) -> str | None:
    """Completes or rolls back a write that was killed, stores the outcome, and says what it did."""
    said = recover(root)
    cut_short = log.last(ev.Writing, since=ev.Applied)
    if cut_short and Draft.load(log.history, cut_short.files).is_written(root):
        log.witness(ev.Applied(cut_short.files))
    return said


def apply(log: RunLog, root: Path) -> list[str]:
    """Takes the best candidate, whatever its verdict."""
    if log.applied:
        raise UsageError(
            f"Run {log.id} is applied already. To take it back: zoro runs undo {log.id}"
        )
    best = best_attempt(log)
    draft = Draft.load(log.history, best.candidate.files) if best else Draft()
    if not draft.after:
        raise UsageError(f"Run {log.id} made no candidate, so there is nothing to apply")
    return write(log, root, draft)


def keep_counterexamples(log: RunLog, gate: Gate) -> list[str]:
    """Each goes where it was run."""
    project, base = gate.project, gate.project.policy().base
    tree = project.work_tree()
    tests = {
        place(tree, test.code, test.issue.path, base): test.code.encode()
        for test in counterexamples(log)
    }
    new = {path: code for path, code in tests.items() if on_disk(project.root, path) is None}
    return write(log, project.root, Draft.of(dict.fromkeys(new), new)) if new else []


def undo(log: RunLog, root: Path) -> list[str]:
    """All or none. A file that is as it was before the run counts as taken back."""
    if not log.applied:
        raise UsageError(f"Run {log.id} has no written files to take back")
    written = Draft.load(log.history, log.applied)
    paths = written.outdated(root)
    try:
        write_files(
            root,
            {path: written.before[path] for path in paths},
            {path: written.after[path] for path in paths},
        )
    except Conflict as conflict:
        reason = (
            f"Edited since run {log.id}, so nothing was taken back: {', '.join(conflict.paths)}"
        )
        raise IncompleteError(reason, "undo", "conflict") from conflict
    modes = {
        path: mode
        for writing in log.all(ev.Writing, since=ev.Undone)
        for path, mode in writing.modes.items()
    }
    for path in modes.keys() & {path for path, data in written.after.items() if data is None}:
        (root / path).chmod(modes[path])
    log.witness(ev.Undone(tuple(written.after)))
    return list(written.after)

"""Writes a run's files into the project, and takes them back."""

from collections.abc import Callable
from pathlib import Path
from stat import S_IMODE

from zoro.core.errors import IncompleteError, UsageError
from zoro.history import events as ev
from zoro.history.goals import counterexamples
from zoro.history.log import RunLog
from zoro.loop.candidate.draft import Content, Draft
from zoro.loop.run.outcome import best_attempt
from zoro.loop.run.rejudging import NoLongerPasses, still_passing
from zoro.loop.session import Session, Stop
from zoro.policy.project import ConfiguredProject
from zoro.testing.counterexample import place_of
from zoro.testing.plan import TestProgress, ignore
from zoro.workspace.writer import Conflict, on_disk, recover, write_files

MANY_FILES = 10


def apply_passed(session: Session, project: ConfiguredProject, draft: Draft) -> None:
    """Writes the draft of a run that passed, asking a user who is there where that is due."""
    if session.request.dry_run or not draft.after:
        return
    if draft.deleted or len(draft.after) > MANY_FILES:
        draft = _confirmed(session, draft)
    session.step("write")
    write(session.log, project.root, draft)
    session.catch_up()
    if examples := counterexamples(session.log):
        issues = "\n".join(f"  {example.issue.message}" for example in examples)
        text = f"Counterexamples showed these faults, now fixed:\n{issues}"
        decided = session.confirm(ev.Asking("counterexamples", text))
        if decided and decided.agreed:
            kept = keep_counterexamples(session.log, project)
            session.note(f"Kept as tests: {', '.join(kept)}")


def apply(log: RunLog, root: Path, listen: Callable[[TestProgress], None] = ignore) -> list[str]:
    """Writes the best candidate, whatever its verdict. One that passed must still pass."""
    if log.applied:
        raise UsageError(f"Run {log.id} is applied already")
    best = best_attempt(log)
    draft = Draft.load(log.history, best.candidate.files) if best else Draft()
    if not best or not draft.after:
        raise UsageError(f"Run {log.id} made no candidate, so there is nothing to apply")
    if best.ended and not best.report.blocking:
        draft = still_passing(log, draft, best.ended, listen)
    return write(log, root, draft)


def write(log: RunLog, root: Path, draft: Draft) -> list[str]:
    """Stores the intent first, so that `recover_write` can tell if a killed write came through."""
    # Without this check, `recover_write` could take another's write of the same bytes for this one.
    if outdated := draft.outdated(root):
        raise Conflict(outdated)
    files = draft.store(log.history)
    modes = {}
    for path in draft.deleted:
        if (root / path).is_file():
            modes[path] = S_IMODE((root / path).stat().st_mode)
    log.append(ev.Writing(files, modes))
    try:
        write_files(root, draft.after, draft.before)
    except KeyboardInterrupt:
        recover_write(log, root)
        raise
    log.append_accomplished(ev.Applied(files))
    return list(draft.after)


def recover_write(log: RunLog, root: Path) -> str | None:
    """Completes or rolls back a killed write, stores the outcome, and says what it did."""
    said = recover(root)
    cut_short = log.last(ev.Writing, since=ev.Applied)
    if cut_short and Draft.load(log.history, cut_short.files).is_written(root):
        log.append_accomplished(ev.Applied(cut_short.files))
    return said


def keep_counterexamples(log: RunLog, project: ConfiguredProject) -> list[str]:
    """Writes each counterexample to the place where it was run."""
    work_tree = project.work_tree()
    new: dict[str, Content] = {}
    for example in counterexamples(log):
        placed = place_of(project, work_tree, example.code, example.issue.path)
        if placed and on_disk(project.root, placed[0]) is None:
            path, data = placed[0], placed[1].encode()
            new[path] = data
            work_tree = work_tree.with_files({path: data})
    if not new:
        return []
    return write(log, project.root, Draft.of(dict.fromkeys(new), new))


def undo(log: RunLog, root: Path) -> list[str]:
    """Takes back all files or none. One that is as it was before the run counts as taken back."""
    if not log.applied:
        raise UsageError(f"Run {log.id} has no written files to take back")
    written = Draft.load(log.history, log.applied)
    paths = written.outdated(root)
    originals = {path: written.before[path] for path in paths}
    expected = {path: written.after[path] for path in paths}
    try:
        write_files(root, originals, expected)
    except Conflict as conflict:
        edited = ", ".join(conflict.paths)
        reason = f"Edited since run {log.id}, so nothing was taken back: {edited}"
        raise IncompleteError(reason, "undo", "conflict") from conflict
    modes: dict[str, int] = {}
    for writing in log.all(ev.Writing, since=ev.Undone):
        modes.update(writing.modes)
    for path in modes.keys() & written.deleted:
        (root / path).chmod(modes[path])
    log.append_accomplished(ev.Undone(tuple(written.after)))
    return list(written.after)


def _confirmed(session: Session, draft: Draft) -> Draft:
    """Gives the draft on top of what the user changed while they were asked."""
    lines = ["The change passed."]
    for path, data in draft.after.items():
        action = "delete" if data is None else "write"
        lines.append(f"  {action:6} {path}")
    decided = session.confirm(ev.Asking("write", "\n".join(lines)))
    if not decided:
        return draft
    if not decided.agreed:
        raise Stop("interrupted", "The write was declined.")
    passed = session.log.all(ev.RoundEnded)[-1]
    try:
        return still_passing(session.log, draft, passed, session.show_tests)
    except NoLongerPasses as error:
        raise Stop("conflict", str(error)) from error

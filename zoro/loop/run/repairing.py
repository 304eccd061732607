"""What is special in a repair: the user's own change, and the index."""

import os
import shlex
from collections.abc import Callable, Iterator

from zoro.core.report import Report
from zoro.history.events import RepairScope
from zoro.loop.candidate.files import CandidateFiles
from zoro.workspace.change import Change
from zoro.workspace.project import Project

TAKEN_BACK = "The repair takes your whole change back, so there was nothing left to review."


def repair_notes(
    scope: RepairScope,
    project: Project,
    candidate: CandidateFiles,
    judge: Callable[[Change], Report],
) -> Iterator[str]:
    if candidate.repaired_paths and not candidate.change.paths:
        yield TAKEN_BACK
    if scope.staged and (note := _about_the_index(project, scope, candidate, judge)):
        yield note


def _about_the_index(
    project: Project,
    scope: RepairScope,
    candidate: CandidateFiles,
    judge: Callable[[Change], Report],
) -> str | None:
    """The pass is the work tree's, and a commit would take the index, so that is judged too."""
    staged = project.staged(scope.paths)
    unstaged = Change.between(staged.after, candidate.files).paths
    if not unstaged or not staged.paths:
        return None
    report = judge(staged)
    repaired = [path for path in unstaged if path in staged.paths or path in candidate.draft.after]
    if report.blocking:
        first = report.blocking[0]
        state = f"The index still fails ({first.rule}: {first.message.rstrip('.')})"
    elif report.unchecked:
        state = "The index could not be checked"
    elif repaired:
        state = "The index holds another version of your change"
    else:
        return None
    paths = [os.path.relpath(project.root / path, project.start) for path in repaired or unstaged]
    return (
        f"{state}. Only the work tree passed, and nothing was staged. "
        f"Before you commit: git add -- {shlex.join(paths)}"
    )

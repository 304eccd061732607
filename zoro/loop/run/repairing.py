"""What is special in a repair: the user's own change, and the index."""

import os
import re
import shlex
from collections.abc import Callable, Iterator

from zoro.core.report import Report
from zoro.history.events import RepairScope
from zoro.languages.table import language_for
from zoro.loop.candidate.files import CandidateFiles
from zoro.testing.results import TestResult
from zoro.workspace.change import Change, FileChange
from zoro.workspace.project import Project

SKIP = re.compile("skip|xfail|todo", re.IGNORECASE)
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


def user_took_out(candidate: CandidateFiles, test: TestResult) -> bool:
    """Tells whether the change under repair removes or skips a test, before any model's edit."""
    path = test.path or ""
    if path not in candidate.repaired_paths:
        return False
    users, language = candidate.work_tree.source(path), language_for(path)
    if not users or not language or not candidate.draft.after:
        return True
    if test.family != test.id and path not in candidate.draft.after:
        return True  # a case of a table, which only a run could list
    defined = list(language.tests(users))
    own = [each.node.text() for each in defined if test.family.endswith(each.names[-1])]
    if not own or any(map(SKIP.search, own)):
        return True
    # A class, a suite or the whole file can be skipped as well.
    added = FileChange(path, candidate.start.source(path), users).added_lines
    for each in defined:
        span = each.node.range()
        added -= set(range(span.start.line + 1, span.end.line + 2))
    return any(SKIP.search(users.line(number)) for number in added)

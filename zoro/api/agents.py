"""The gate as a coding agent meets it, with the rules against cheating as errors."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from zoro.api.sessions import reflogs
from zoro.api.sessions.authorship import Authorship
from zoro.api.sessions.baseline import Baseline
from zoro.api.sessions.state import AgentSession, SessionState
from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change
from zoro.workspace.project import Project
from zoro.workspace.snapshot import Files
from zoro.workspace.writer import recover

# What the next edit is likely to fix by itself. At a stop these count like any other.
UNFINISHED = frozenset(
    [
        *(f"{linter}/{code}" for linter in ("ruff", "flake8") for code in ("F401", "F841")),
        *("ruff/format", "ruff/I001", "ruff/RUF059", "ruff/ARG001", "ruff/ARG002"),
        *("pylint/W0611", "pylint/W0612", "pylint/W0613"),
        *(
            "eslint/no-unused-vars",
            "eslint/@typescript-eslint/no-unused-vars",
            "checkstyle/UnusedImports",
        ),
        *(
            "pmd/UnnecessaryImport",
            "pmd/UnusedLocalVariable",
            "pmd/UnusedPrivateField",
            "pmd/UnusedPrivateMethod",
        ),
    ]
)


class JudgedWork(NamedTuple):
    place: str  # a branch or another work tree; empty for the one in which the agent stands
    report: Report


def judge_edit(session: AgentSession, cwd: str, edited: Iterable[str]) -> Report:
    """Gives the new findings in these files. Those outside any repository are skipped."""
    files = [
        file for file in (Path(cwd, path).resolve() for path in edited) if os.path.isfile(file)
    ]
    projects = [Project.find(file.parent) for file in files]
    project = next((project for project in projects if project.git), None)
    if not project:
        return Report()
    paths = {project.relative(file) for file in files if file.is_relative_to(project.root)}
    gate = Gate(_configured(project, session.visit(project)))
    session.note_edit(project.root)
    change = project.since("HEAD")
    alone = replace(change, paths=tuple(path for path in change.paths if path in paths))
    report = _about(paths, gate.check(alone))
    if report.findings and alone.paths != change.paths:
        # Only the whole change shows whether code or a test has just moved between files.
        return _about(paths, gate.check(change))
    return report


def judge_stop(
    session: AgentSession, cwd: str, seconds_left: Callable[[], float]
) -> Iterator[JudgedWork]:
    """Runs the rules and the affected tests on all that the session has done, place by place."""
    from zoro.api.verifying import verify_change
    from zoro.testing.permission import judged_by_text
    from zoro.testing.plan import TestPlan

    here = Project.find(cwd)
    others = session.other_projects(here)
    projects = [here, *others] if here.git or not others else others
    seen: set[str] = set()
    for project in projects:
        recover(project.root)
        state = session.visit(project)
        configured = _configured(project, state)
        for branch, change in _changes(session, project, state):
            if change.after.digest not in seen:
                seen.add(change.after.digest)
                plan = TestPlan(needs_permission=True, seconds_left=seconds_left)
                report = judged_by_text(verify_change(configured, change, plan), configured, change)
                folder = "" if project is here else str(project.root)
                yield JudgedWork(f"{branch} {folder}".strip(), report)


def _changes(
    session: AgentSession, project: Project, state: SessionState
) -> Iterator[tuple[str, Change]]:
    """Yields the work tree's change, and that of each branch on which the agent has left work."""
    git = project.require_git()
    authorship = Authorship(git, state, session.worktrees_of_others(project))
    baseline = Baseline(project, authorship)

    def change(branch: str, heads: list[str], after: Files) -> Change:
        earlier = authorship.earlier_tips(heads, branch)
        return baseline.change([*heads, *earlier], after, state.start)

    heads = git.parents()
    yield "", change(reflogs.current_branch(git), heads, project.work_tree())
    for branch, tip in authorship.branches_left(heads).items():
        yield branch.split("/", 2)[2], change(branch, [tip], project.at(tip))


def _about(paths: set[str], report: Report) -> Report:
    return replace(
        report,
        findings=tuple(
            found
            for found in report.findings
            if found.path in paths and found.rule not in UNFINISHED
        ),
        unchecked=tuple(gap for gap in report.unchecked if gap.path is None or gap.path in paths),
    )


def _configured(project: Project, state: SessionState) -> ConfiguredProject:
    """A session that began before the first commit has only the work tree's policy."""
    return ConfiguredProject.of(project, GateOptions(agent=True, policy_from=state.start))

"""The gate as a coding agent meets it, with the rules against cheating as errors."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from zoro.api.checking import check_scope
from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project
from zoro.workspace.scope import Scope

# What the next edit is likely to mend by itself. At a stop these count like any other.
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


def judge_edit(cwd: str, edited: Iterable[str]) -> Report:
    """Gives the new findings in these files. Those outside any repository are skipped."""
    files = [
        file for file in (Path(cwd, path).resolve() for path in edited) if os.path.isfile(file)
    ]
    projects = [Project.find(file.parent) for file in files]
    project = next((project for project in projects if project.git), None)
    if not project:
        return Report()
    paths = {project.relative(file) for file in files if file.is_relative_to(project.root)}
    gate = _gate(project)
    change = project.since("HEAD")
    alone = replace(change, paths=tuple(path for path in change.paths if path in paths))
    report = _about(paths, gate.check(alone))
    # Only the whole change shows whether code or a test has just moved from one file to another.
    return (
        _about(paths, gate.check(change))
        if report.findings and alone.paths != change.paths
        else report
    )


def judge_stop(cwd: str) -> Report:
    return check_scope(_gate(Project.find(cwd)), Scope(base="HEAD"))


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


def _gate(project: Project) -> Gate:
    """Before the first commit there is only the work tree's policy."""
    return Gate(
        ConfiguredProject.of(
            project, GateOptions(agent=True, policy_from=project.require_git().resolve("HEAD"))
        )
    )

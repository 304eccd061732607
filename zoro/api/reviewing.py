"""The rules, then the mentor."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from zoro.agent.visibility import read_skills
from zoro.api.checking import incomplete
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Finding, Severity
from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.models.choosing import ModelFlags, choose_model
from zoro.models.model import Listener, ignore
from zoro.models.providers import open_model
from zoro.policy.model import BlockOn
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.review.brief import Brief
from zoro.workspace.change import Change
from zoro.workspace.project import Project, StrPath
from zoro.workspace.scope import Scope
from zoro.workspace.writer import recover

RULES_FIRST = "The mentor was not called: the rules' blocking findings come first."


@dataclass(frozen=True, kw_only=True)
class ReviewOptions:
    need: str = ""
    model: str | None = None
    mentor: str | None = None
    block_on: BlockOn | None = None
    skills: Sequence[StrPath] = ()
    sandbox: bool = True
    listen: Listener = ignore

    @property
    def flags(self) -> ModelFlags:
        return ModelFlags(model=self.model, mentor=self.mentor)


def review(
    paths: StrPath | Iterable[StrPath] = (),
    *,
    need: str = "",
    staged: bool = False,
    base: str | None = None,
    head: str | None = None,
    model: str | None = None,
    mentor: str | None = None,
    block_on: BlockOn | None = None,
    skills: StrPath | Iterable[StrPath] = (),
    sandbox: bool = True,
    cwd: StrPath | None = None,
    fail_on: Severity = "error",
    config: StrPath | None = None,
    python: StrPath | None = None,
    policy_from: str | None = None,
    cache: bool = True,
) -> Report:
    """Reviews the work tree against HEAD, or another scope. Raises UsageError for a bad policy, or with no model."""
    guides = (skills,) if isinstance(skills, str | os.PathLike) else tuple(skills)
    return review_scope(
        Scope.of(paths, staged, base, head),
        GateOptions(
            fail_on=fail_on, config=config, python=python, policy_from=policy_from, cache=cache
        ),
        ReviewOptions(
            need=need, model=model, mentor=mentor, block_on=block_on, skills=guides, sandbox=sandbox
        ),
        cwd,
    )


def review_scope(
    scope: Scope, gating: GateOptions, options: ReviewOptions, cwd: StrPath | None = None
) -> Report:
    if scope.base is None and not (scope.staged or scope.head):
        scope = replace(scope, base="HEAD")
    try:
        gate = Gate(ConfiguredProject.of(Project.find(cwd, scope.paths), gating))
        recovered = recover(gate.project.root)
        report = review_with(gate, scope.change(gate.project), options)
    except IncompleteError as error:
        return incomplete(error)
    return replace(report, notes=(recovered, *report.notes)) if recovered else report


def review_whole(
    commit: str, paths: Iterable[StrPath], gating: GateOptions, options: ReviewOptions
) -> Report:
    """Every file of a commit as new, for a history that has no base."""
    try:
        project = Project.find()
        change = Change.between(None, project.at(commit), map(project.relative, paths))
        return review_with(Gate(ConfiguredProject.of(project, gating)), change, options)
    except IncompleteError as error:
        return incomplete(error)


def review_with(gate: Gate, change: Change, options: ReviewOptions) -> Report:
    if options.block_on not in (None, *get_args(BlockOn)):
        raise UsageError(f"block_on is claimed or reproduced, not {options.block_on}")
    reviewer = open_model(choose_model("mentor", gate.project, options.flags))
    guides = read_skills(gate.project, options.skills, change.paths)
    brief = Brief(
        need=options.need.strip(), skills=guides, block_on=options.block_on, sandbox=options.sandbox
    )
    report = gate.check(change)
    if report.blocking:
        return replace(report, notes=(*report.notes, RULES_FIRST))
    from zoro.review.mentor import review_change

    assessed = review_change(
        gate.project, change, reviewer, replace(brief, findings=report.findings), options.listen
    )
    asked = (
        gate.finalize([Finding("review/question", assessed.question, "info")], change.after)
        if assessed.question
        else ()
    )
    return replace(
        report,
        findings=tuple(
            sorted(
                (*report.findings, *assessed.findings, *asked), key=lambda finding: finding.order
            )
        ),
        unchecked=(*report.unchecked, *assessed.unchecked),
        notes=(*report.notes, *assessed.notes),
        review=assessed.review,
    )

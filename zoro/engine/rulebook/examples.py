"""Runs rules on their own `valid` and `invalid` examples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from zoro.core.errors import IncompleteError
from zoro.engine.check import Job
from zoro.engine.checker import PolicyChecker
from zoro.engine.fixes.applying import apply_fixes
from zoro.engine.linters import linter_checks
from zoro.engine.parallel import side_by_side
from zoro.engine.plugins.checks import answers
from zoro.engine.plugins.messages import Call, PluginInfo, Unit, WorkerAnswer
from zoro.engine.rulebook.trials import ExampleTrial, trials_of
from zoro.engine.rules.unreadable import never_fires, why_unread
from zoro.policy.example import Example
from zoro.policy.model import Rule
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.snapshot import Files
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.view import ProjectView

Verdict = Literal["pass", "fail", "incomplete"]


@dataclass(frozen=True)
class ExampleResult:
    rule: str
    name: str  # such as `invalid example 2`
    example: Example
    verdict: Verdict
    reason: str = ""


def run_examples(
    checker: PolicyChecker, owners: Sequence[Rule | PluginInfo]
) -> list[ExampleResult]:
    """Each example is a project of its own, and all of them share one worker."""
    trials = [trial for owner in owners for trial in trials_of(owner, checker.policy.base)]
    heard: dict[ExampleTrial, list[WorkerAnswer]] = defaultdict(list)
    linted = [trial for trial in trials if trial.in_scope and trial.kind == "tool"]
    for trial, answer in zip(
        linted, side_by_side(lambda trial: _lint(trial, checker), linted), strict=True
    ):
        heard[trial].append(answer)
    with temporary_folder() as empty, checker.home.folder() as home:
        plugged = [trial for trial in trials if trial.in_scope and trial.kind != "tool"]
        calls = [(call, trial) for trial in plugged for call in _calls(trial, checker, empty)]
        asker = {id(call): trial for call, trial in calls}
        for call, answer in answers(
            [call for call, _ in calls], Job((), checker.view(_nothing(empty))), home
        ):
            heard[asker[id(call)]].append(answer)
    rules = (owner for owner in owners if isinstance(owner, Rule))
    idle: dict[str, tuple[Verdict, str]] = {
        rule.id: ("fail", f"proves nothing, since the rule can never fire. {why_unread(rule)}")
        for rule in rules
        if never_fires(rule, checker.files.ids)
    }
    return [
        ExampleResult(
            trial.rule,
            trial.name,
            trial.example,
            *(idle.get(trial.rule) or _judged(trial, heard[trial])),
        )
        for trial in trials
    ]


def _nothing(root: Path) -> Snapshot:
    return Files(root, None, {}, live=False)


def _calls(trial: ExampleTrial, checker: PolicyChecker, root: Path) -> Iterator[Call]:
    """A plugin gets its default options, for which its examples were written."""
    owner, before = trial.owner, trial.example.before
    others = _nothing(root).with_files(trial.other_files)
    files = others.with_files({trial.source.path: trial.source.data})
    built_in = isinstance(owner, PluginInfo) and owner.built_in
    project = ProjectView(root, checker.policy.base, files, None if built_in else checker.python)
    if isinstance(owner, Rule):
        yield Call(Unit(trial.rule, owner, "error", {}), trial.source, project=project)
        return
    unit = Unit(trial.rule, owner.origin, "error", owner.options)
    if owner.judges_files:
        yield Call(unit, trial.source, before, project=project)
    if owner.judges_change:
        change = Change.between(others.with_files(trial.earlier_files), files)
        wanted = tuple(path for path in change.paths if path in owner.paths)
        yield Call(unit, replace(change, paths=wanted), project=project)


def _lint(trial: ExampleTrial, checker: PolicyChecker) -> WorkerAnswer:
    """In the real project, since a linter needs its settings."""
    assert isinstance(trial.owner, Rule)
    rule = replace(trial.owner, paths=None, severity="error")
    policy = replace(checker.policy, rules=(rule,), severity={}, overrides=())
    project = checker.view(
        checker.files.with_files({**trial.other_files, trial.source.path: trial.source.data})
    )
    try:
        own = [check for check in linter_checks(policy, project, checker.settings) if check.rules]
        check = next((check for check in own if check.wants(trial.source.path)), own[-1])
        outcome = check.run(Job([trial.source], project))
    except IncompleteError as error:
        return WorkerAnswer(failure=(error.cause, str(error)))
    return WorkerAnswer(
        outcome.findings, next(((item.cause, item.reason) for item in outcome.unchecked), None)
    )


def _judged(trial: ExampleTrial, heard: list[WorkerAnswer]) -> tuple[Verdict, str]:
    if failure := next((answer.failure for answer in heard if answer.failure), None):
        return "incomplete", f"could not be run: {failure[1]}"
    findings = [finding for answer in heard for finding in answer.findings]
    if trial.is_valid and findings:
        line = f" on line {findings[0].line}" if findings[0].line else ""
        return "fail", f"was reported{line}: {findings[0].message}"
    if not trial.is_valid and not findings:
        return "fail", "was not reported" + (
            "" if trial.in_scope else f": the rule does not apply to {trial.source.path}"
        )
    if (wanted := trial.example.fixed) is not None:
        fixed = apply_fixes(trial.source, [finding.fix for finding in findings if finding.fix]).text
        if fixed.rstrip("\n") != wanted.rstrip("\n"):
            return "fail", f"was fixed to {fixed!r}, not to {wanted!r}"
    return "pass", ""

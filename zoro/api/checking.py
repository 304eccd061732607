"""The rules alone."""

from collections.abc import Iterable
from dataclasses import replace

from zoro.core.errors import IncompleteError
from zoro.core.finding import Severity, Unchecked
from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project, StrPath
from zoro.workspace.scope import Scope
from zoro.workspace.writer import recover


def check(
    paths: StrPath | Iterable[StrPath] = (),
    *,
    staged: bool = False,
    base: str | None = None,
    head: str | None = None,
    fix: bool = False,
    cwd: StrPath | None = None,
    fail_on: Severity = "error",
    config: StrPath | None = None,
    python: StrPath | None = None,
    policy_from: str | None = None,
    cache: bool = True,
) -> Report:
    """Gives all findings in the paths, or with `staged` or `base` the new ones.

    Raises UsageError for a bad policy.
    """
    scope = Scope.of(paths, staged, base, head)
    options = GateOptions(
        fail_on=fail_on, config=config, python=python, policy_from=policy_from, cache=cache
    )
    try:
        return check_scope(
            Gate(ConfiguredProject.of(Project.find(cwd, scope.paths), options)), scope, fix
        )
    except IncompleteError as error:
        return incomplete(error)


def incomplete(error: IncompleteError) -> Report:
    return Report(unchecked=(Unchecked.of(error),))


def check_scope(gate: Gate, scope: Scope, fix: bool = False) -> Report:
    """First completes or rolls back a write that was cut off, so as never to judge half of one."""
    notes = [*filter(None, [recover(gate.project.root)])]
    if fix:
        from zoro.api.fixing import write_fixes

        notes += write_fixes(gate, scope)
    change = scope.change(gate.project)
    if gate.project.options.shard:
        from zoro.engine.shards import without_reports

        change = without_reports(change, gate.project)
    report = gate.check(change)
    return replace(report, notes=(*notes, *report.notes))

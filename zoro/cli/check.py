"""zoro check"""

from __future__ import annotations

import argparse
import os
import sys
from typing import TYPE_CHECKING

from zoro.cli import replay
from zoro.cli.options import (
    add_gate,
    add_output,
    add_scope,
    add_shard,
    emit,
    gate_keywords,
    scope_of,
    shown,
)
from zoro.cli.printing import remark, write_escaped
from zoro.cli.progress_bar import progress_bar
from zoro.core.errors import IncompleteError
from zoro.engine.plugins.process import fork_workers
from zoro.output.escaping import for_terminal, with_commands_stopped
from zoro.workspace.home import cache_folder
from zoro.workspace.project import Project

if TYPE_CHECKING:
    from zoro.core.report import Report
    from zoro.engine.gate import Gate
    from zoro.workspace.scope import Scope

EXAMPLES = """
  zoro check                      every finding in this folder
  zoro check --staged             what this commit would add
  zoro check --base origin/main   what this branch adds
  zoro check src --fix            apply the safe fixes
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_scope(parser)
    fixes = parser.add_mutually_exclusive_group()
    fixes.add_argument(
        "--fix", action="store_true", help="apply the safe fixes, then report what is left"
    )
    fixes.add_argument(
        "--diff", action="store_true", help="show the safe fixes as a patch, and write nothing"
    )
    add_gate(parser)
    add_output(parser)
    add_shard(parser)
    parser.add_argument(
        "--timings", action="store_true", help="print the time of each check to stderr"
    )


def run(args: argparse.Namespace) -> int:
    # First, so that they load their rules on another core while the gate is imported.
    fork_workers(cold=not (args.cache and os.path.isdir(cache_folder())))
    from zoro.api.checking import check_scope, incomplete
    from zoro.engine.gate import Gate
    from zoro.policy.options import GateOptions
    from zoro.policy.project import ConfiguredProject

    scope = scope_of(args)
    try:
        options = GateOptions(shard=args.shard, **gate_keywords(args))
        gate = Gate(ConfiguredProject.of(Project.find(None, scope.paths), options))
        with progress_bar(gate.progress):
            patch = _patch(gate, scope) if args.diff else ""
            report = check_scope(gate, scope, args.fix)
    except IncompleteError as error:
        return emit(incomplete(error), args)
    if args.timings:
        for name, seconds in sorted(gate.progress.seconds.items(), key=lambda item: -item[1]):
            remark(f"{seconds:8.3f} s  {name}")
    if args.diff:
        _show_patch(patch)
        advice = "Apply this with --fix" if patch else "No safe fixes"
        remark(f"{advice}. Verdict: {report.verdict}.")
        return report.exit_status
    status = emit(report, args)
    if _repeatable(args, scope, report):
        replay.record(args.argv, shown(report, args), status, gate.witnesses(scope.staged))
    return status


def _patch(gate: Gate, scope: Scope) -> str:
    from zoro.api.fixing import proposed_fixes
    from zoro.core.secrets import mask

    diffs = []
    for fix in proposed_fixes(gate, scope):
        if gate.project.privacy.is_hidden(fix.path):
            remark(f"{fix.path} is hidden, so its fixes are not shown.")
        else:
            diffs.append(fix.diff)
    return mask("".join(diffs))


def _show_patch(patch: str) -> None:
    """A pipe may lead to `git apply` or to a CI log, so there the patch must suit both."""
    if sys.stdout.isatty():
        write_escaped(for_terminal(patch))
    elif os.environ.get("GITHUB_ACTIONS"):
        write_escaped(with_commands_stopped(patch))
    else:
        write_escaped(patch)


def _repeatable(args: argparse.Namespace, scope: Scope, report: Report) -> bool:
    """Whether files alone decided the output, and printing it was all that the command did."""
    refs = scope.base or args.policy_from
    return args.cache and not (refs or args.fix or args.output or args.timings or report.unchecked)

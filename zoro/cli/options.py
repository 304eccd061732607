"""The flags that several commands share."""

from __future__ import annotations

import argparse
import os
import sys
from typing import TYPE_CHECKING, Any

from zoro.cli.printing import write_escaped
from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import SEVERITIES
from zoro.core.report import Report
from zoro.output import FORMATS, render
from zoro.workspace.change import Change
from zoro.workspace.project import Project
from zoro.workspace.scope import Scope

if TYPE_CHECKING:
    from collections.abc import Callable

    from zoro.policy.options import GateOptions
    from zoro.testing.plan import TestPlan, TestProgress


def add_scope(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files and folders; with a change, they narrow it"
    )
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument(
        "--staged", action="store_true", help="new findings of the index against HEAD"
    )
    scope.add_argument(
        "--base",
        metavar="REF",
        help="new findings of the work tree against its merge base with REF",
    )
    parser.add_argument(
        "--head", metavar="REF", help="with --base: judge this commit in place of the work tree"
    )
    scope.add_argument(
        "--pre-commit", action="store_true", help="the range that pre-commit names, else the index"
    )


def scope_of(args: argparse.Namespace) -> Scope:
    if not args.pre_commit:
        return Scope(tuple(args.paths), args.staged, args.base, args.head)
    base, head = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if base and head:
        return Scope(tuple(args.paths), base=base, head=head)
    # A push with the root commit has no range, since all of it is new.
    pushing = "PRE_COMMIT_LOCAL_BRANCH" in os.environ
    return Scope(tuple(args.paths), staged=not pushing)


class WholeCommit(Scope):
    """Every file of the commit `head` is new, as in a history that has no base."""

    def change(self, project: Project) -> Change:
        assert self.head is not None
        return Change.between(None, project.at(self.head), map(project.relative, self.paths))


def change_scope_of(args: argparse.Namespace) -> Scope:
    """Gives the scope of a command that always judges a change."""
    scope, pushed = scope_of(args), os.environ.get("PRE_COMMIT_LOCAL_BRANCH")
    if args.pre_commit and pushed and not scope.base:
        return WholeCommit(scope.paths, head=pushed)
    return scope


def add_tests(parser: argparse.ArgumentParser, selecting: bool = True) -> None:
    """A command that is not `selecting` runs every test."""
    flags = parser.add_mutually_exclusive_group()
    if selecting:
        flags.add_argument(
            "--all-tests", action="store_true", help="run every test, not only the affected ones"
        )
    else:
        parser.set_defaults(all_tests=True)
    flags.add_argument(
        "--no-tests",
        action="store_false",
        dest="tests",
        help="run neither tests nor `command` rules",
    )


def plan_of(args: argparse.Namespace, listen: Callable[[TestProgress], None]) -> TestPlan | None:
    """Gives what `add_tests` and `add_mutate` read."""
    from zoro.testing.plan import TestPlan

    if args.mutate and not args.tests:
        raise UsageError("--mutate needs the tests, and --no-tests leaves them out.")
    plan = TestPlan(everything=args.all_tests, mutate=args.mutate, listen=listen)
    return plan if args.tests else None


def add_mutate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mutate",
        action="store_true",
        help="check that the tests notice a small fault in each changed line",
    )


def add_same_behaviour(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--same-behaviour",
        action="store_true",
        help="for a refactoring: fail if the new code does anything differently",
    )


def add_sandbox(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--no-sandbox",
        action="store_false",
        dest="sandbox",
        help="run tests and model-written code unconfined",
    )


def add_shard(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--shard", type=_shard, metavar="I/N", help="run one of N parts; zoro merge joins them"
    )


def _shard(word: str) -> tuple[int, int]:
    index, _, count = word.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise argparse.ArgumentTypeError("write it as I/N with I from 1 to N, such as 2/4")
    return int(index), int(count)


def add_policy(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="FILE", help="use this policy in place of the nearest zoro.yaml"
    )


def add_python(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--python", metavar="PATH", help="the project's interpreter or virtual environment"
    )


def add_gate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--fail-on", choices=SEVERITIES, default="error", help="the lowest severity that blocks"
    )
    add_policy(parser)
    add_python(parser)
    parser.add_argument(
        "--policy-from",
        metavar="REF",
        help="take policy, plugins and linter settings from a commit",
    )
    parser.add_argument(
        "--no-cache", action="store_false", dest="cache", help="neither read nor write the cache"
    )


def gate_keywords(args: argparse.Namespace) -> dict[str, Any]:
    """What `add_gate` read, as keywords for GateOptions or for a function of the API."""
    return {
        name: getattr(args, name)
        for name in ("fail_on", "config", "python", "policy_from", "cache")
    }


def options_for_tests(args: argparse.Namespace) -> GateOptions:
    """Gives what the flags say to a command that runs tests."""
    from zoro.policy.options import GateOptions

    formats = (args.format, *(name for name, _ in args.output))
    shard = getattr(args, "shard", None)
    return GateOptions(shard=shard, with_diff="html" in formats, **gate_keywords(args))


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=FORMATS,
        default="text",
        help="what goes to stdout (default: %(default)s)",
    )
    parser.add_argument(
        "--output",
        action="append",
        default=[],
        type=_output_file,
        metavar="FORMAT=FILE",
        help="also write the report to a file; may be repeated",
    )


def _output_file(word: str) -> tuple[str, str]:
    name, _, file = word.partition("=")
    if name not in FORMATS or not file:
        raise argparse.ArgumentTypeError(
            f"write it as FORMAT=FILE, where FORMAT is one of {', '.join(FORMATS)}"
        )
    return name, file


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def shown(report: Report, args: argparse.Namespace) -> str:
    return render(report, args.format, colour=wants_colour())


def emit(report: Report, args: argparse.Namespace) -> int:
    """Writes the report wherever `add_output` was told to, and gives the exit status."""
    for name, file in args.output:
        try:
            os.makedirs(os.path.dirname(file) or ".", exist_ok=True)
            with open(file, "w", encoding="utf-8", errors="backslashreplace") as stream:
                stream.write(render(report, name))
        except OSError as error:
            raise IncompleteError(
                f"The report cannot be written to {file}: {error.strerror}."
            ) from error
    write_escaped(shown(report, args))
    return report.exit_status

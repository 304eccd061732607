"""The flags that several commands share."""

import argparse
import os
import sys
from typing import Any

from zoro.core.errors import IncompleteError
from zoro.core.finding import SEVERITIES
from zoro.core.report import Report
from zoro.output import FORMATS, render
from zoro.workspace.scope import Scope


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
    pushing = (
        "PRE_COMMIT_LOCAL_BRANCH" in os.environ
    )  # a push with the root commit has no range: all of it is new
    return Scope(tuple(args.paths), staged=not pushing)


def add_gate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--fail-on", choices=SEVERITIES, default="error", help="the lowest severity that blocks"
    )
    parser.add_argument(
        "--config", metavar="FILE", help="use this policy in place of the nearest zoro.yaml"
    )
    parser.add_argument(
        "--python", metavar="PATH", help="the project's interpreter or virtual environment"
    )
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
    print(shown(report, args), end="", flush=True)
    return report.exit_status

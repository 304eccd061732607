"""zoro repair"""

import argparse

from zoro.cli.loop_options import add_loop, run_loop
from zoro.history.events import RepairScope

EXAMPLES = """
  zoro repair                                 your uncommitted work
  zoro repair --need "Refunds never exceed the order" src
  zoro repair --base origin/main --dry-run    what this branch changes
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files and folders that narrow the change"
    )
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument(
        "--staged", action="store_true", help="the staged files, as they are in the work tree"
    )
    scope.add_argument(
        "--base",
        metavar="REF",
        help="the work tree against its merge base with REF (default: HEAD)",
    )
    parser.add_argument("--need", default="", metavar="TEXT", help="what the change is for")
    add_loop(parser)


def run(args: argparse.Namespace) -> int:
    return run_loop(args, RepairScope(tuple(args.paths), args.staged, args.base))

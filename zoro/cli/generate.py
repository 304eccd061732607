"""zoro generate"""

import argparse
import re

from zoro.cli.loop_options import add_loop, run_loop

EXAMPLES = """
  zoro generate "Add mean(xs) to stats.py; 0 for no numbers" --model openai/gpt-5
  zoro generate "Fix the rounding" --must-pass tests/test_price.py::test_half_cent
  zoro generate "Rename total() to amount()" --allow tests --dry-run
  zoro generate --continue "Do what the reviewer suggested"
"""
RUN_ID = re.compile("[0-9a-f]{0,8}")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "need", nargs="?", metavar="NEED", help="what the code should do, in your own words"
    )
    add_loop(parser)


def run(args: argparse.Namespace) -> int:
    if args.need is None and not RUN_ID.fullmatch(args.continues or ""):
        args.need, args.continues = args.continues, ""  # --continue took the need for an id
    args.need = args.need or ""
    return run_loop(args)

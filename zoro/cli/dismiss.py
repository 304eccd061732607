"""zoro dismiss"""

import argparse

from zoro.cli.printing import show
from zoro.core.errors import UsageError
from zoro.output.escaping import one_line
from zoro.review.ledger import Ledger
from zoro.workspace.project import Project

EXAMPLES = """
  zoro dismiss 3fa2c1 "Callers never pass an empty list"
  zoro dismiss 3fa2c1 --undo
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fingerprint", metavar="FINGERPRINT", help="as zoro review shows it")
    parser.add_argument("reason", nargs="*", metavar="REASON", help="it stays in the report")
    parser.add_argument("--undo", action="store_true", help="let the issue count again")


def run(args: argparse.Namespace) -> int:
    ledger = Ledger(Project.find())
    finding = ledger.finding(args.fingerprint)
    reason = " ".join(args.reason).strip()
    if args.undo:
        ledger.reopen(finding)
        show(f"It counts again: {one_line(finding.message)}")
        return 0
    if not reason:
        raise UsageError(f'Give a reason: zoro dismiss {args.fingerprint} "It is intended"')
    ledger.dismiss(finding, reason)
    show(f"Dismissed on this branch: {one_line(finding.message)}")
    return 0

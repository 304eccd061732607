"""zoro merge"""

import argparse
import json
from pathlib import Path

from zoro.api.checking import incomplete
from zoro.cli.options import add_output, emit
from zoro.core.errors import IncompleteError
from zoro.core.report import Report
from zoro.core.serial import report_from_dict
from zoro.engine.shards import merge_shards

EXAMPLES = """
  zoro check --shard 1/2 --format json > shard-1.json
  zoro check --shard 2/2 --format json > shard-2.json
  zoro merge shard-*.json           likewise after zoro verify and zoro ci
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "reports", nargs="+", type=Path, metavar="REPORT", help="the JSON report of a shard"
    )
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    return emit(merge_shards([read_report(file) for file in args.reports]), args)


def read_report(file: Path) -> Report:
    """A shard that died leaves no report, or half of one."""
    try:
        return report_from_dict(json.loads(file.read_bytes()))
    except OSError as error:
        return incomplete(
            IncompleteError(f"{file} cannot be read: {error.strerror}.", cause="unreadable")
        )
    except ValueError:
        return incomplete(
            IncompleteError(f"{file} is not a report in the format json.", cause="unreadable")
        )

"""`zoro ci`"""

import argparse
import os
import sys
from dataclasses import replace
from typing import get_args

from zoro.cli.model_options import add_models, model_keywords
from zoro.cli.model_progress import model_progress
from zoro.cli.options import add_gate, add_output, emit, gate_keywords
from zoro.forge import find_forge
from zoro.forge.gating import CiJob, ReviewMode, gate_request
from zoro.output.escaping import for_terminal
from zoro.policy.options import GateOptions

EXAMPLES = """
  zoro ci                                   in a pull request on GitHub or a merge request on GitLab
  zoro ci --base origin/main --review off   anywhere else
  zoro ci --output sarif=zoro.sarif --output html=zoro.html
"""
LOG_FORMATS = ("text", "github")  # they show a report's notes to whoever reads the log


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base", metavar="REF", help="the branch that it goes into (default: ask the forge)"
    )
    parser.add_argument(
        "--head",
        metavar="REF",
        help="the commit to judge (default: the forge's, else the work tree)",
    )
    parser.add_argument(
        "--review",
        choices=get_args(ReviewMode),
        default="auto",
        help="auto: where a model and its key are at hand",
    )
    parser.add_argument(
        "--need", metavar="TEXT", help="what the change is for (default: the request's title)"
    )
    add_gate(parser)
    add_output(parser)
    add_models(parser)
    if forge := find_forge(os.environ):
        parser.set_defaults(format=forge.FORMAT)


def run(args: argparse.Namespace) -> int:
    options = GateOptions(**gate_keywords(args))
    with model_progress() as listen:
        job = CiJob(
            options,
            args.base,
            args.head,
            args.review,
            args.need,
            model_keywords(args) | {"listen": listen},
        )
        report, troubles = gate_request(job, os.environ)
    if args.format not in LOG_FORMATS:
        for trouble in troubles:
            print(f"zoro: {for_terminal(trouble)}", file=sys.stderr)
    return emit(replace(report, notes=(*report.notes, *troubles)), args)

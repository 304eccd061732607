"""`zoro ci`"""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from typing import get_args

from zoro.api.reviewing import ReviewOptions
from zoro.cli import options
from zoro.cli.merge import read_report
from zoro.cli.model_options import add_models, model_keywords
from zoro.cli.printing import complain
from zoro.cli.stage_progress import stage_progress
from zoro.engine.shards import merge_shards
from zoro.forge import find_forge
from zoro.forge.gating import CiJob, ReviewMode, gate_request

EXAMPLES = """
  zoro ci                                   in a pull request or a merge request
  zoro ci --base origin/main --review off   anywhere else
  zoro ci --output sarif=zoro.sarif --output html=zoro.html
  zoro ci --shard 1/2 --output json=1.json  in each job of a matrix
  zoro ci --merge 1.json 2.json             after them, for the verdict and its comment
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
        help="auto: where a model is chosen, unless the request gets no secrets",
    )
    parser.add_argument(
        "--need",
        metavar="TEXT",
        help="what the change is for (default: the request's text and commit messages)",
    )
    options.add_tests(parser, selecting=False)
    options.add_mutate(parser)
    options.add_shard(parser)
    parser.add_argument(
        "--merge",
        nargs="+",
        type=Path,
        metavar="REPORT",
        help="judge nothing, and publish the verdict of these shards' JSON reports",
    )
    options.add_gate(parser)
    options.add_output(parser)
    add_models(parser)
    if forge := find_forge(os.environ):
        parser.set_defaults(format=forge.FORMAT)


def run(args: argparse.Namespace) -> int:
    _keep_the_checkout_off_path()
    with stage_progress() as listen:
        job = CiJob(
            options=options.options_for_tests(args),
            base=args.base,
            head=args.head,
            review=args.review,
            need=args.need,
            reviewing=ReviewOptions(listen=listen, **model_keywords(args)),
            plan=options.plan_of(args, listen),
            merged=merge_shards(list(map(read_report, args.merge))) if args.merge else None,
        )
        report, troubles = gate_request(job, os.environ)
    if args.format not in LOG_FORMATS:
        for trouble in troubles:
            complain(trouble)
    return options.emit(replace(report, notes=(*report.notes, *troubles)), args)


def _keep_the_checkout_off_path() -> None:
    """With the project's environment active, a package of the request's could supply `git`."""
    here = Path.cwd()
    checkout = next((up for up in (here, *here.parents) if (up / ".git").exists()), here)
    os.environ["PATH"] = os.pathsep.join(
        folder
        for folder in os.get_exec_path()
        if os.path.isabs(folder) and not Path(os.path.realpath(folder)).is_relative_to(checkout)
    )

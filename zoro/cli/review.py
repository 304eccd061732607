"""zoro review"""

import argparse
from functools import partial

from zoro.api.reviewing import ReviewOptions, verify_and_review
from zoro.api.verifying import judge_scope
from zoro.cli import options
from zoro.cli.model_options import add_models, model_keywords
from zoro.cli.stage_progress import stage_progress
from zoro.engine.plugins.process import fork_workers

EXAMPLES = """
  zoro review --model openai/gpt-5                    your uncommitted work
  zoro review --need "No refund exceeds its order"    against what it is for
  zoro review --base origin/main src                  what this branch changes in src
  zoro review --block-on reproduced                   block only on what a test shows
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_scope(parser)
    parser.add_argument("--need", default="", metavar="TEXT", help="what the change is for")
    options.add_tests(parser)
    options.add_mutate(parser)
    options.add_same_behaviour(parser)
    add_models(parser)
    options.add_gate(parser)
    options.add_output(parser)


def run(args: argparse.Namespace) -> int:
    fork_workers()
    gating = options.options_for_tests(args)
    with stage_progress() as listen:
        reviewing = ReviewOptions(
            need=args.need,
            same_behaviour=args.same_behaviour,
            listen=listen,
            **model_keywords(args),
        )
        judge = partial(verify_and_review, plan=options.plan_of(args, listen), options=reviewing)
        report = judge_scope(options.change_scope_of(args), gating, judge)
    return options.emit(report, args)

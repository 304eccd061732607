"""zoro review"""

import argparse
import os

from zoro.api.reviewing import ReviewOptions, review_scope, review_whole
from zoro.cli.model_options import add_models, model_keywords
from zoro.cli.model_progress import model_progress
from zoro.cli.options import add_gate, add_output, add_scope, emit, gate_keywords, scope_of
from zoro.engine.plugins.process import fork_workers
from zoro.policy.options import GateOptions

EXAMPLES = """
  zoro review --model openai/gpt-5                    your uncommitted work
  zoro review --need "No refund exceeds its order"    against what it is for
  zoro review --base origin/main src                  what this branch changes in src
  zoro review --block-on reproduced                   block only on what a test shows
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_scope(parser)
    parser.add_argument("--need", default="", metavar="TEXT", help="what the change is for")
    add_models(parser)
    add_gate(parser)
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    fork_workers()
    scope, pushed = scope_of(args), os.environ.get("PRE_COMMIT_LOCAL_BRANCH")
    gating = GateOptions(**gate_keywords(args))
    with model_progress() as listen:
        options = ReviewOptions(need=args.need, listen=listen, **model_keywords(args))
        if (
            args.pre_commit and pushed and not scope.base
        ):  # pre-commit names no range when a push holds the root commit
            report = review_whole(pushed, scope.paths, gating, options)
        else:
            report = review_scope(scope, gating, options)
    return emit(report, args)

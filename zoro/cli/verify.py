"""zoro verify"""

import argparse
from functools import partial

from zoro.cli import options
from zoro.cli.stage_progress import stage_progress
from zoro.engine.plugins.process import fork_workers

EXAMPLES = """
  zoro verify                       your uncommitted work
  zoro verify --staged              what this commit would hold
  zoro verify --base origin/main    what this branch changes
  zoro verify --all-tests           leave out no test
  zoro verify --compare             also run the old code against the new
  zoro verify --same-behaviour      the gate for a refactoring
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_scope(parser)
    options.add_tests(parser)
    options.add_mutate(parser)
    parser.add_argument(
        "--compare",
        action="store_true",
        help="show what the new code does differently from the old",
    )
    options.add_same_behaviour(parser)
    options.add_sandbox(parser)
    options.add_gate(parser)
    options.add_output(parser)
    options.add_shard(parser)


def run(args: argparse.Namespace) -> int:
    # First, so that they load their rules on another core while the gate is imported.
    fork_workers()
    from zoro.api.verifying import behaviour_of, judge_scope, verify_change

    gating = options.options_for_tests(args)
    with stage_progress() as listen:
        judge = partial(
            verify_change,
            plan=options.plan_of(args, listen),
            sandbox=args.sandbox,
            behaviour=behaviour_of(args.compare, args.same_behaviour),
        )
        report = judge_scope(options.change_scope_of(args), gating, judge)
    return options.emit(report, args)

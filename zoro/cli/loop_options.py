"""The flags that `generate` and `repair` share."""

import argparse

from zoro.api.generating import request_of, start
from zoro.cli.model_options import add_models, model_keywords
from zoro.cli.options import (
    add_gate,
    add_mutate,
    add_output,
    add_same_behaviour,
    add_tests,
    gate_keywords,
)
from zoro.cli.watching import watch
from zoro.history.events import RepairScope

KEYWORDS = (
    "need",
    "continues",
    "max_rounds",
    "tester",
    "plan",
    "review",
    "tests",
    "all_tests",
    "mutate",
    "same_behaviour",
    "must_pass",
    "allow",
    "dry_run",
)


def add_loop(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the loop").add_argument
    add(
        "--continue",
        nargs="?",
        const="",
        dest="continues",
        metavar="ID",
        help="follow up on an earlier run (default: the latest)",
    )
    add(
        "--max-rounds",
        type=int,
        metavar="N",
        help="how often the executor may try (default: the policy's, or 3)",
    )
    add("--tester", action="store_true", help="have a third role write tests from the need alone")
    add(
        "--plan", action="store_true", help="have a task card written and validated before any code"
    )
    add(
        "--no-review",
        action="store_false",
        dest="review",
        help="judge by the rules and the tests alone",
    )
    add(
        "--must-pass",
        action="append",
        default=[],
        metavar="TEST",
        help="a test, file or folder that has to pass",
    )
    add(
        "--allow",
        action="append",
        default=[],
        metavar="PATH|TEST",
        help="let a test, or those of a path, change; or open a protected path",
    )
    add("--dry-run", action="store_true", help="show the diff, and write nothing")
    add_tests(parser)
    add_mutate(parser)
    add_same_behaviour(parser)
    add_models(parser, executor=True)
    add_gate(parser)
    add_output(parser)


def run_loop(args: argparse.Namespace, repair: RepairScope | None = None) -> int:
    own = {name: getattr(args, name) for name in KEYWORDS}
    request = request_of(repair=repair, **own, **model_keywords(args), **gate_keywords(args))
    return watch(args, lambda front: start(request, front=front))

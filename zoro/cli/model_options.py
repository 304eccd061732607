"""The flags of the commands that call a model."""

import argparse
from typing import Any, get_args

from zoro.cli.options import add_sandbox
from zoro.policy.model import BlockOn

KEYWORDS = ("model", "executor", "mentor", "block_on", "sandbox", "skills")


def add_models(parser: argparse.ArgumentParser, executor: bool = False) -> None:
    """`executor` is for the commands that write code."""
    group = parser.add_argument_group("models and the review")
    group.add_argument(
        "--model",
        metavar="PROVIDER/NAME",
        help="for every role (default: ZORO_MODEL, else the policy)",
    )
    if executor:
        group.add_argument(
            "--executor", metavar="PROVIDER/NAME", help="the model that writes the code"
        )
    group.add_argument("--mentor", metavar="PROVIDER/NAME", help="the model that reviews")
    group.add_argument(
        "--block-on",
        choices=get_args(BlockOn),
        help="the least evidence with which an issue blocks",
    )
    group.add_argument(
        "--skill",
        action="append",
        default=[],
        dest="skills",
        metavar="FILE",
        help="show this guide to the models",
    )
    add_sandbox(group)


def model_keywords(args: argparse.Namespace) -> dict[str, Any]:
    """What `add_models` read, as keywords for a function of the API."""
    return {name: getattr(args, name) for name in KEYWORDS if name in args}

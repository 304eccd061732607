"""The flags and the exits that the benchmarks of models share."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

from zoro.core.errors import IncompleteError, UsageError
from zoro.workspace.home import data_folder


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def add_shared_flags(parser: argparse.ArgumentParser, unit: str) -> None:
    parser.add_argument("--limit", type=positive, metavar="N", help=f"only the first N {unit}")
    parser.add_argument(
        "--jobs",
        type=positive,
        default=1,
        metavar="N",
        help="how many may wait for a model at once",
    )
    parser.add_argument(
        "--report", action="store_true", help="report what is stored, and call no model"
    )
    parser.add_argument(
        "--results",
        type=lambda text: Path(text).resolve(),
        default=Path(data_folder(), "benchmarks"),
        metavar="FOLDER",
        help="where replies and results are kept (default: %(default)s)",
    )


def anchored(model: str) -> str:
    """With its folder made absolute, since each job runs in a project of its own."""
    provider, _, name = model.partition("/")
    folder = Path(os.path.expanduser(name)).resolve()
    is_folder = name and (provider == "mailbox" or (provider == "local" and folder.is_dir()))
    return f"{provider}/{folder}" if is_folder else model


def exit_status(work: Callable[[], int]) -> int:
    try:
        return work()
    except (UsageError, IncompleteError, OSError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 3
    except KeyboardInterrupt:
        print("Stopped. The same command resumes.", file=sys.stderr)
        return 130

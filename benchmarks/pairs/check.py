"""Checks each task made from a commit: python -m benchmarks.pairs.check CHECKOUTS [TASK...]

The hidden tests must fail on the parent and pass on the commit.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.judgement.command import exit_status
from benchmarks.pairs.commits import CommitTask, load_commit_tasks


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pairs.check", description=__doc__)
    parser.add_argument("checkouts", type=Path, help="the prepared checkouts")
    parser.add_argument("names", nargs="*", metavar="task", help="by default, all")
    args = parser.parse_args(words)
    tasks = {task.name: task for task in load_commit_tasks(args.checkouts)}
    if unknown := sorted(set(args.names) - tasks.keys()):
        parser.error(f"there is no task {', '.join(unknown)}")
    return exit_status(lambda: _check([tasks[name] for name in args.names or tasks]))


def _check(tasks: list[CommitTask]) -> int:
    status = 0
    for task in tasks:
        flaws = task.flaws()
        print(f"{task.name}: {'; '.join(flaws) or 'sound'}", flush=True)
        if flaws:
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())

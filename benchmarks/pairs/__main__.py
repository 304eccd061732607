"""Solves the same tasks in several ways.

python -m benchmarks.pairs --executor MODEL --mentor MODEL
"""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from unittest.mock import patch

from benchmarks.judgement.calls import Call
from benchmarks.judgement.command import add_shared_flags, anchored, exit_status
from benchmarks.judgement.jobs import Jobs
from benchmarks.judgement.store import Store, identity, product_digest
from benchmarks.pairs.hiding import can_be_read, hiding
from benchmarks.pairs.summary import summary
from benchmarks.pairs.task import Task
from benchmarks.pairs.tasks import load_tasks
from benchmarks.pairs.ways import WAYS, Result, Solver, metered_loop
from zoro.core.digest import digest

WITH_MENTOR = ("pair", "tester")


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pairs", description=__doc__)
    parser.add_argument("--executor", type=anchored, required=True, metavar="MODEL")
    parser.add_argument("--mentor", type=anchored, metavar="MODEL")
    parser.add_argument(
        "--window",
        type=int,
        metavar="TOKENS",
        help="the executor's, for a small model behind openai/",
    )
    parser.add_argument(
        "--tasks",
        default="humaneval",
        help="humaneval (the default), commits, review, or a folder of tasks",
    )
    parser.add_argument(
        "--checkouts", type=Path, metavar="FOLDER", help="the prepared checkouts, for commits"
    )
    parser.add_argument(
        "--ways", nargs="+", choices=WAYS, default=WAYS[:-1], help="by default, all but tester"
    )
    parser.add_argument("--tester", action="store_true", help="add the way tester")
    add_shared_flags(parser, "tasks")
    args = parser.parse_args(words)
    args.ways = [way for way in WAYS if way in args.ways or (way == "tester" and args.tester)]
    if not args.mentor and set(args.ways) & set(WITH_MENTOR):
        parser.error("the ways pair and tester need --mentor")
    return exit_status(lambda: _measure(args))


def _measure(args: argparse.Namespace) -> int:
    tasks = load_tasks(args.tasks, args.checkouts)[: args.limit]
    stores = {way: _store(way, args) for way in WAYS}
    origins = {origin for task in tasks for origin in task.origins}
    with hiding([*origins, args.results]):
        exposed = can_be_read(origins)
        if not args.report:
            _solve(tasks, stores, args)
    rows = [
        {way: result for way in args.ways if (result := stores[way].get(task.key))}
        for task in tasks
    ]
    whole = [row for row in rows if len(row) == len(args.ways)]
    print(
        f"Executor: {args.executor}. Mentor: {args.mentor}. Tasks: {args.tasks}. "
        f"Results: {args.results / 'pairs'}"
    )
    print(
        *summary(
            {way: [row[way] for row in whole] for way in args.ways}, len(rows) - len(whole), exposed
        ),
        sep="\n",
    )
    return 0 if len(whole) == len(rows) else 3


def _solve(
    tasks: Sequence[Task], stores: dict[str, Store[Result]], args: argparse.Namespace
) -> None:
    solver = Solver(
        args.executor,
        args.mentor,
        Store(args.results / "replies", Call),
        Jobs(args.jobs),
        args.window,
    )

    def solve(task: Task) -> None:
        for way in args.ways:
            if not stores[way].get(key := task.key):
                stores[way].put(
                    key,
                    solver.jobs.unless_stopped(solver.solve(task, way, stores["alone"].get(key))),
                )

    # The runs stay out of the user's own history.
    with metered_loop(), patch.dict(os.environ, ZORO_HOME=str(args.results / "zoro")):
        solver.jobs.run({task.name: partial(solve, task) for task in tasks})


def _store(way: str, args: argparse.Namespace) -> Store[Result]:
    mentor = identity(args.mentor or "") if way in WITH_MENTOR else None
    setting = digest(identity(args.executor), args.window, mentor, product_digest())
    return Store(args.results / "pairs" / f"{way}-{setting}", Result)


if __name__ == "__main__":
    sys.exit(main())

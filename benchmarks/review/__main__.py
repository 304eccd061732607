"""Reviews buggy changes and correct ones: python -m benchmarks.review --mentor MODEL"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from random import Random

from benchmarks.judgement.calls import Call, Metered
from benchmarks.judgement.command import add_shared_flags, anchored, exit_status
from benchmarks.judgement.jobs import Jobs
from benchmarks.judgement.store import Store, identity, product_digest
from benchmarks.review.cases import Case, load_pairs
from benchmarks.review.judging import Result, judge
from benchmarks.review.summary import summary
from benchmarks.review.verifying import flaws
from zoro.core.digest import digest
from zoro.models.providers import open_model
from zoro.policy.model import ModelChoice


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review", description=__doc__)
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument("--mentor", type=anchored, metavar="MODEL")
    action.add_argument(
        "--verify", action="store_true", help="prove each case's label, with no model"
    )
    parser.add_argument("--part", choices=("all", "tuning", "reported"), default="all")
    parser.add_argument(
        "--half", type=int, choices=(1, 2), help="only one change of each pair, and no figures"
    )
    add_shared_flags(parser, "pairs")
    args = parser.parse_args(words)
    pairs = [
        pair
        for pair in load_pairs()
        if args.part in ("all", "tuning" if pair.tuning else "reported")
    ]
    cases = [
        case
        for pair in pairs[: args.limit]
        for case in pair.cases
        if args.half in (None, case.half)
    ]
    return exit_status(lambda: _verify(cases) if args.verify else _measure(cases, args))


def _verify(cases: list[Case]) -> int:
    flawed = 0
    for case in cases:
        found = list(flaws(case))
        flawed += bool(found)
        print(
            f"{case.pair.name}, {'buggy' if case.buggy else 'correct'}:",
            "\n".join(found) or "proven",
            flush=True,
        )
    print(f"{len(cases) - flawed} of {len(cases)} changes are what their labels say.")
    return int(flawed > 0)


def _measure(cases: list[Case], args: argparse.Namespace) -> int:
    setting = digest(identity(args.mentor), product_digest())
    results = Store(args.results / "review" / setting, Result)
    if not args.report:
        _review([case for case in cases if not results.get(_key(case))], results, args)
    judged = [(case, result) for case in cases if (result := results.get(_key(case)))]
    if args.half:  # figures would tell whoever answers which changes were buggy
        print(f"{len(judged)} of the {len(cases)} changes of half {args.half} are reviewed.")
    else:
        print(f"Mentor: {args.mentor}. Part: {args.part}. Results: {results.folder}")
        print(*summary(judged, len(cases) - len(judged)), sep="\n")
    return 0 if len(judged) == len(cases) else 3


def _review(cases: list[Case], results: Store[Result], args: argparse.Namespace) -> None:
    model, jobs = open_model(ModelChoice(args.mentor)), Jobs(args.jobs)

    def review(case: Case) -> None:
        mentor = Metered(model, Store(args.results / "replies", Call), jobs)
        results.put(_key(case), jobs.unless_stopped(judge(case, mentor)))

    Random(args.half or 0).shuffle(cases)
    jobs.run({_key(case): partial(review, case) for case in cases})


def _key(case: Case) -> str:
    """It changes with the case, and does not show the label."""
    content = digest(case.pair.need, case.pair.base, case.pair.change, case.files)
    return f"{case.pair.name}-{content[:8]}"


if __name__ == "__main__":
    sys.exit(main())

"""Reviews real commits: python -m benchmarks.review CHECKOUTS --results FOLDER --mentor MODEL"""

import argparse
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.commits.cases import LIST, Case, load_cases
from benchmarks.judgement.command import anchored, exit_status, positive
from benchmarks.judgement.store import identity
from benchmarks.review.results import Results, Setting
from benchmarks.review.reviewing import Reviewer
from benchmarks.review.summary import LANGUAGES, Outcome, summary
from benchmarks.review.verdicts import update_verdicts
from zoro.core.errors import UsageError


def main(words: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(words)
    if args.mentor and not args.checkouts:
        parser.error("--mentor needs the folder of prepared checkouts")
    results = Results(args.results.resolve())
    return exit_status(lambda: (_review if args.mentor else _report)(_cases(args), results, args))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review", description=__doc__)
    add = parser.add_argument
    add("checkouts", type=Path, nargs="?", help="the folder of prepared checkouts")
    add("--results", type=Path, required=True, metavar="FOLDER", help="one for each run")
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument("--mentor", type=anchored, metavar="MODEL")
    action.add_argument("--report", action="store_true", help="give the figures of what is stored")
    add("--zoro", default=str(Path(sys.executable).with_name("zoro")), metavar="PROGRAM")
    add("--flags", type=shlex.split, default=[], help="more flags for `zoro review`")
    add("--jobs", type=positive, default=1, metavar="N", help="reviews under way at once")
    add("--workers", type=positive, default=1, metavar="N", help="of those, how many may start up")
    add("--part", choices=("tuning", "reported"))
    add("--language", choices=LANGUAGES)
    add("--case", action="append", metavar="NAME", help="only this one; may be repeated")
    add("--smallest", action="store_true", help="take the smallest commits first")
    add("--limit", type=positive, metavar="N", help="only the first N commits")
    add("--list", type=Path, default=LIST, metavar="FILE", help="other cases")
    return parser


def _cases(args: argparse.Namespace) -> list[Case]:
    cases = load_cases(args.list, kinds=("bug", "other"), language=args.language, part=args.part)
    if args.case:
        cases = [case for case in cases if case.name in args.case]
        if unknown := set(args.case) - {case.name for case in cases}:
            raise UsageError(f"Not among the chosen cases: {', '.join(sorted(unknown))}")
    if args.smallest:
        cases.sort(key=lambda case: case.lines)
    return cases[: args.limit]


def _review(cases: list[Case], results: Results, args: argparse.Namespace) -> int:
    """Prints no figures, which would tell whoever answers which commits are buggy."""
    program = shutil.which(args.zoro)
    if program is None:
        raise UsageError(f"--zoro names {args.zoro}, which is not a program.")
    setting = Setting(os.path.abspath(program), identity(args.mentor), tuple(args.flags))
    results.claim(setting)
    reviewer = Reviewer(args.checkouts, setting, args.mentor, results)
    reviewer.review_all([one for one in cases if not results.is_done(one)], args.jobs, args.workers)
    unfinished = [case for case in cases if not results.is_done(case)]
    for case in unfinished:
        print(f"Not finished: see {results.log(case)}")
    print(f"{len(cases) - len(unfinished)} of {len(cases)} commits are reviewed.")
    return 3 if unfinished else 0


def _report(cases: list[Case], results: Results, args: argparse.Namespace) -> int:
    reviewed = [(case, report) for case in cases if (report := results.report(case))]
    sheets = update_verdicts(results.verdicts, reviewed)
    outcomes = [Outcome(case, report, sheets.get(case.name)) for case, report in reviewed]
    print(*summary(outcomes), sep="\n")
    if missing := len(cases) - len(reviewed):
        print(f"Commits that have no report yet, and are left out: {missing}.")
    if unlabelled := sum(len(outcome.naming(None)) for outcome in outcomes):
        print(f"Findings that lack a verdict in {results.verdicts}: {unlabelled}.")
    return 3 if missing or unlabelled else 0


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the reviews end too
    sys.exit(main())

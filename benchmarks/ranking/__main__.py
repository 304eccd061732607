"""Takes the messages of real commits as needs: python -m benchmarks.ranking CLONES"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.judgement.command import exit_status, positive
from benchmarks.ranking import current, released
from benchmarks.ranking.cases import COMMITS_A_PROJECT, draw, is_source
from benchmarks.ranking.figures import score, summary
from benchmarks.ranking.stored import Case
from zoro.core.errors import UsageError
from zoro.loop.context.selection import FILE_TOKENS
from zoro.models.model import DEFAULT_WINDOW, estimate_tokens, prompt_room

ROOM = prompt_room(DEFAULT_WINDOW)


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ranking", description=__doc__)
    parser.add_argument("clones", type=Path, help="a folder with a clone of each project")
    parser.add_argument("--part", choices=("reported", "tuning"), default="reported")
    parser.add_argument("--released", type=Path, metavar="FOLDER", help="a checkout of 9fa75f0")
    parser.add_argument(
        "--limit", type=positive, default=COMMITS_A_PROJECT, metavar="N", help="commits a project"
    )
    args = parser.parse_args(words)
    return exit_status(lambda: _measure(args))


def _measure(args: argparse.Namespace) -> int:
    if args.released and not (args.released / "zoro/pair/context.py").is_file():
        raise UsageError(f"{args.released} is not a checkout of 9fa75f0")
    cases = draw(args.clones, args.part, args.limit)
    scores = {"Now": list(map(score, cases, current.first_requests(cases, ROOM)))}
    if args.released:
        requests = released.first_requests(cases, ROOM, args.released)
        scores["9fa75f0"] = list(map(score, cases, requests))
    print(summary(cases, scores))
    named = sum(all(Path(path).name in case.need for path in case.edited) for case in cases)
    print(f"\nCommits whose whole source would fit: {sum(map(_fits_whole, cases))}.")
    print(f"Commits whose message names every edited file: {named}.")
    return 0


def _fits_whole(case: Case) -> bool:
    files, tokens = current.parent_of(case), 0
    for source in files.sources(filter(is_source, files.ids)):
        tokens += estimate_tokens(source.text)
        if tokens > FILE_TOKENS:
            return False
    return True


if __name__ == "__main__":
    sys.exit(main())

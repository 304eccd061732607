"""Measures the built-in rules: python -m benchmarks.accuracy WORK_FOLDER"""

import argparse
from pathlib import Path

import yaml

from benchmarks.accuracy import commits, recall, released
from benchmarks.accuracy.common import HERE

PARTS = ("code", "changes", "planted")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="where packages and clones are kept between runs")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--tuning", action="store_true", help="use the tuning set, not the held-out one"
    )
    parser.add_argument(
        "--repository", nargs="+", metavar="PATH_OR_URL", help="replay 50 commits of each instead"
    )
    parser.add_argument(
        "--tools",
        nargs="+",
        choices=recall.TOOLS,
        default=recall.TOOLS,
        help="for the planted cases",
    )
    args = parser.parse_args()

    work = args.work.resolve()
    corpus = yaml.safe_load((HERE / "corpus.yaml").read_text("utf-8"))[
        "tuning" if args.tuning else "held-out"
    ]
    if "code" in args.parts:
        released.measure(corpus["packages"], work / "packages")
    if "changes" in args.parts:
        chosen = [
            {"url": url, "head": "origin/HEAD", "commits": 50} for url in args.repository or ()
        ]
        commits.measure(chosen or corpus["repositories"], work / "repositories")
    if "planted" in args.parts:
        cases = HERE.parent / "planted" / ("tuning.yaml" if args.tuning else "cases.yaml")
        recall.measure(cases, work / "hosts", args.tools)


if __name__ == "__main__":
    main()

"""Compares behaviour on real commits: python -m benchmarks.behaviour FOLDER RESULTS

FOLDER holds the prepared checkouts. RESULTS gets a line of JSON for each commit, and a second run
goes on where the first stopped.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import yaml

from benchmarks.behaviour.measuring import measure
from benchmarks.behaviour.scoring import summary
from benchmarks.commits.cases import LIST, load_cases
from benchmarks.judgement.command import exit_status

LABELS = Path(__file__).with_name("labels.yaml")


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.behaviour", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--list", type=Path, default=LIST, metavar="FILE", help="other cases")
    parser.add_argument("--part", choices=["tuning", "reported"], help="by default, both")
    parser.add_argument("--kind", choices=["bug", "other", "refactoring"], action="append")
    parser.add_argument("--case", action="append", help="only these")
    parser.add_argument("--no-tests", action="store_true", help="do not run the tests first")
    args = parser.parse_args(words)
    return exit_status(lambda: _run(args))


def _run(args: argparse.Namespace) -> int:
    cases = [
        case
        for case in load_cases(args.list, language="python", part=args.part)
        if case.kind in (args.kind or [case.kind]) and case.name in (args.case or [case.name])
    ]
    args.results.touch()
    rows = {row["case"]: row for row in map(json.loads, args.results.read_text().splitlines())}
    for case in cases:
        if case.name not in rows:
            row = rows[case.name] = measure(args.folder, case, runs_tests=not args.no_tests)
            with args.results.open("a") as results:
                results.write(json.dumps(row) + "\n")
            print(f"{case.name}: {len(row['findings'])} findings", file=sys.stderr)
    print("\n".join(summary(cases, rows, list(yaml.safe_load(LABELS.read_text())["shown"]))))
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Runs a command in a case's work tree: python -m benchmarks.commits FOLDER CASE [COMMAND...]

The default command is `zoro verify --base HEAD^`. With no case, lists the cases.
"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.commits.cases import LIST, Case, load_cases
from benchmarks.commits.checkouts import checkout
from benchmarks.judgement.command import exit_status

VERIFY = (sys.executable, "-m", "zoro", "verify", "--base", "HEAD^")


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.commits", description=__doc__)
    parser.add_argument("--list", type=Path, default=LIST, metavar="FILE", help="other cases")
    parser.add_argument("folder", type=Path, nargs="?", help="the prepared checkouts")
    parser.add_argument("case", nargs="?")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    args = parser.parse_args(words)
    cases = {case.name: case for case in load_cases(args.list)}
    if not args.case:
        for name, case in sorted(cases.items()):
            print(f"{name:26} {case.project.language:11} {case.kind:12} {case.part:9} {case.lines}")
        return 0
    if args.case not in cases:
        parser.error(f"there is no case {args.case}")
    return exit_status(lambda: _run(args.folder, cases[args.case], args.command or VERIFY))


def _run(folder: Path, case: Case, command: Sequence[str]) -> int:
    with checkout(folder, case) as tree:
        return subprocess.run(command, cwd=tree.root, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())

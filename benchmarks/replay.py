"""Replays a repository's history, and compares each commit's new findings with two full checks.

    python -m benchmarks.replay REPOSITORY [--commits 100] [--config FILE]

The expected findings share no code with the engine's own comparison. They are those of a full
check after the commit, less those of a full check before it, counted by rule, message and source
line, white space aside.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import zoro
from zoro.core.finding import Finding
from zoro.core.report import Report

Key = tuple[str, str, str]  # rule, message, source line


@dataclass(frozen=True)
class Clone:
    root: Path
    config: Path | None

    def git(self, *args: str) -> str:
        return subprocess.run(
            ["git", *args], cwd=self.root, check=True, capture_output=True, text=True
        ).stdout

    def full_check(self, commit: str, judge: str) -> Report:
        """Without the cache, and by the policy and linter settings of the commit `judge`."""
        self.git("checkout", "--quiet", "--force", "--detach", commit)
        return zoro.check(cwd=self.root, config=self.config, policy_from=judge, cache=False)


def keys(report: Report) -> Counter[Key]:
    # The `change/` rules judge a change as such, so no full check has them.
    return Counter(
        key(finding) for finding in report.findings if not finding.rule.startswith("change/")
    )


def key(finding: Finding) -> Key:
    """Without its file, so that moved code is old, and without the line that a message may name."""
    return (
        finding.rule,
        re.sub(r"line \d+", "line", finding.message),
        "".join((finding.excerpt or "").split()),
    )


def replay(clone: Clone, parent: str, commit: str) -> tuple[int, list[str]]:
    """How many findings the commit adds, and each disagreement about them."""
    before, after = clone.full_check(parent, commit), clone.full_check(commit, commit)
    expected = keys(after) - keys(before)
    by_base = zoro.check(cwd=clone.root, config=clone.config, base=parent)
    clone.git("reset", "--quiet", "--soft", parent)
    staged = zoro.check(cwd=clone.root, config=clone.config, staged=True)
    found = keys(by_base)
    complaints = [
        *(f"missed {number} of {item}" for item, number in (expected - found).items()),
        *(f"extra {number} of {item}" for item, number in (found - expected).items()),
        *(
            f"unchecked {item}"
            for report in (before, after, by_base, staged)
            for item in report.unchecked
        ),
    ]
    if staged.findings != by_base.findings:
        complaints.append("--staged and --base differ")
    return expected.total(), complaints


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("repository", help="a folder or a URL; it is cloned, and never written to")
    parser.add_argument(
        "--commits", type=int, default=100, help="how many of those that change a Python file"
    )
    parser.add_argument("--until", default="HEAD", metavar="REF", help="the newest commit")
    parser.add_argument(
        "--config", type=lambda file: Path(file).resolve(), help="a policy in place of its own"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ZORO_HOME"] = f"{folder}/home"
        clone = Clone(Path(folder, "clone"), args.config)
        subprocess.run(["git", "clone", "--quiet", "--", args.repository, clone.root], check=True)
        log = clone.git(
            "log",
            "--no-merges",
            "--min-parents=1",
            f"-{args.commits}",
            "--format=%P %H",
            args.until,
            "--",
            "*.py",
        )
        pairs = [line.split() for line in reversed(log.splitlines())]
        added = agreed = 0
        for parent, commit in pairs:
            number, complaints = replay(clone, parent, commit)
            added, agreed = added + number, agreed + (not complaints)
            print(f"{commit[:10]} {number} new", *complaints, sep="\n    ", flush=True)
    print(f"{agreed} of {len(pairs)} commits agree. The full checks gave {added} new findings.")
    return int(agreed < len(pairs))


if __name__ == "__main__":
    sys.exit(main())

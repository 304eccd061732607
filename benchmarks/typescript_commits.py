"""Times real commits of three TypeScript files: python -m benchmarks.typescript_commits CLONE

CLONE is a spare clone with its packages installed. Its work tree and its index are overwritten.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.accuracy.common import TOOLS, print_table, run

FILES = 3
PROGRAMS = Path("node_modules/.bin")


class Commit(NamedTuple):
    id: str
    files: list[str]


class Seconds(NamedTuple):
    """Of CPU, with those of child processes."""

    zoro: float
    eslint: float
    tsc: float  # with nothing kept from an earlier run
    warm_tsc: float  # with the build information of the commit's parent

    @property
    def speed_ups(self) -> tuple[float, float]:
        return (self.tsc + self.eslint) / self.zoro, (self.warm_tsc + self.eslint) / self.zoro


def commits(root: Path, head: str) -> Iterator[Commit]:
    """Yields, the latest first, those that add or edit exactly three files of the program."""
    listed = set(program_files(root))
    for commit in run(root, "git", "rev-list", "--no-merges", "--min-parents=1", head).split():
        names = run(root, "git", "show", "--name-only", "--format=", "--diff-filter=AM", commit)
        files = [name for name in names.splitlines() if name in listed]
        if len(files) == FILES:
            yield Commit(commit, files)


def program_files(root: Path) -> list[str]:
    shown = json.loads(run(root, root / PROGRAMS / "tsc", "--showConfig"))
    return [os.path.normpath(name) for name in shown["files"]]


def check_out(root: Path, revision: str) -> None:
    run(root, "git", "checkout", "--quiet", "--force", "--detach", revision)


def cpu_seconds(root: Path, home: Path, *command: str | Path) -> tuple[float, str]:
    environment = os.environ | {"ZORO_HOME": str(home)}
    start = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    end = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 1, 2) or not (done.stdout or done.returncode == 0):
        raise SystemExit(f"{command} failed: {done.stdout[-1000:]}{done.stderr[-1000:]}")
    return end.ru_utime + end.ru_stime - start.ru_utime - start.ru_stime, done.stdout


def zoro_seconds(root: Path, home: Path, commit: Commit) -> tuple[float, str]:
    """Stages its files on the commit's parent, and gives the time and verdict of `zoro check`."""
    check_out(root, f"{commit.id}^")
    run(root, "git", "checkout", "--quiet", commit.id, "--", *commit.files)
    command = (TOOLS / "zoro", "check", "--staged", "--format=json")
    seconds, output = cpu_seconds(root, home, *command)
    report = json.loads(output)
    if report["unchecked"] or "tsc" not in report["checked"]["tools"]:
        raise SystemExit(f"Zoro did not run tsc on all of {commit.id}: {output[-2000:]}")
    return seconds, report["verdict"]


def measure(root: Path, home: Path, commit: Commit) -> tuple[Seconds, str]:
    kept = ("--incremental", "--tsBuildInfoFile", home / f"{commit.id}.tsbuildinfo")
    compiler = (root / PROGRAMS / "tsc", "--noEmit", *kept)
    check_out(root, f"{commit.id}^")
    tsc, _ = cpu_seconds(root, home, *compiler)
    zoro, verdict = zoro_seconds(root, home, commit)
    eslint, _ = cpu_seconds(root, home, root / PROGRAMS / "eslint", *commit.files)
    warm_tsc, _ = cpu_seconds(root, home, *compiler)
    return Seconds(zoro, eslint, tsc, warm_tsc), verdict


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("--head", default="HEAD", help="the commit from which to look back")
    parser.add_argument("--commits", type=int, default=5)
    args = parser.parse_args(arguments)
    root = args.clone.resolve()

    check_out(root, args.head)
    lines = sum((root / name).read_bytes().count(b"\n") for name in program_files(root))
    *chosen, first = islice(commits(root, args.head), args.commits + 1)
    with TemporaryDirectory() as home:
        zoro_seconds(root, Path(home), first)  # as any commit but a user's first finds the cache
        results = {commit.id[:8]: measure(root, Path(home), commit) for commit in chosen}
    print_table(
        ["Commit", "Zoro", "ESLint", "tsc", "Warm tsc", "Times faster", "Than warm", "Verdict"],
        (
            [name, *(f"{each:.1f}" for each in (*seconds, *seconds.speed_ups)), verdict]
            for name, (seconds, verdict) in results.items()
        ),
    )
    columns = zip(*(seconds.speed_ups for seconds, _ in results.values()), strict=True)
    cold, warm = map(statistics.median, columns)
    print(f"In {lines:,} lines, the medians are {cold:.1f} times faster and {warm:.1f} than warm.")


if __name__ == "__main__":
    main()

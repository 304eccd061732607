"""The gate's speed on Django's package, beside the tools that people run today.

python -m benchmarks.speed [--work FOLDER] [--runs N] [PART ...]
"""

import argparse
import json
import secrets
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.corpus import django_project, git
from benchmarks.timing import Timed, medians

EDITED = ("django/contrib/auth/forms.py", "django/http/request.py", "django/views/generic/base.py")
HOOKS = ("ruff check --no-fix", "ruff format --check", "bandit -q", "pylint", "detect-secrets-hook")
FAST_HOOKS = ("ruff check --no-fix", "ruff format --check", "ty check")
STAGED = ["zoro", "check", "--staged"]
PEERS = [
    ["ruff", "check", "--no-cache", "--output-format=concise"],
    ["ty", "check", "--output-format=concise"],
]
SHORT = 5  # a short run varies more, so it is timed this many times as often

Row = tuple[str, str, str, str]


@dataclass
class Bench:
    root: Path
    home: Path
    planted: str = ""

    def edit(self) -> str:
        """Stages a new edit in the middle of three files. Each uses a name that nothing defines."""
        git(self.root, "reset", "--hard")
        self.planted = f"planted_{secrets.token_hex(4)}"
        for path in EDITED:
            head, start, tail = (self.root / path).read_text().partition("\nclass ")
            (self.root / path).write_text(
                f"{head}\ndef added():\n    return {self.planted}\n\n{start}{tail}"
            )
        git(self.root, "add", *EDITED)
        return self.planted

    def move_on(self) -> str:
        """As `edit`, on a commit that no run has seen, so that neither side is cached."""
        git(self.root, "reset", "--hard")
        (self.root / "NOTES.txt").write_text(secrets.token_hex(4))
        git(self.root, "add", "NOTES.txt")
        git(self.root, "commit", "--amend", "--no-edit")
        return self.edit()

    def empty_cache(self) -> str:
        shutil.rmtree(self.home / "cache", ignore_errors=True)
        return self.planted

    def fresh(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, self.edit)

    def unseen(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, self.move_on)

    def again(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, lambda: self.planted)

    def cold(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, self.empty_cache)

    def file(self, name: str, content: object) -> str:
        self.home.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(json.dumps(content))  # which is YAML too
        return str(self.home / name)

    def hooks(self, runner: str, entries: tuple[str, ...]) -> list[str]:
        hooks = [
            {"id": entry, "name": entry, "entry": entry, "language": "system", "types": ["python"]}
            for entry in entries
        ]
        config = self.file(f"{runner}.yaml", {"repos": [{"repo": "local", "hooks": hooks}]})
        return [runner, "run", "-c", config]


def commit(work: Path, runs: int) -> Iterator[Row]:
    bench = Bench(django_project(work), work / "home")
    usual, fast = bench.hooks("pre-commit", HOOKS), bench.hooks("prek", FAST_HOOKS)
    strict = [*STAGED, "--config", bench.file("strict.yaml", {"extends": ["zoro:strict"]})]
    python = replace(bench.again([sys.executable, "-c", "pass"]), prepare=str)
    # As after any earlier commit, the policies are cached.
    medians(1, bench.fresh(STAGED), bench.fresh(strict))

    slow = (bench.unseen(strict), bench.fresh(strict), bench.again(strict), bench.fresh(usual))
    unseen, seen, repeated, hooks, *short = medians(
        runs, *slow, *[bench.fresh(STAGED), bench.fresh(fast)] * SHORT
    )
    fresh, prek = statistics.median(short[::2]), statistics.median(short[1::2])
    bench.fresh(STAGED).seconds()
    again, bare = medians(runs * SHORT, bench.again(STAGED), python)
    yield faster("3 freshly edited files, beside the usual hooks", fresh, hooks)
    yield within("The same, beside prek with ruff, ruff format and ty", fresh, prek)
    yield within("The same again, beside `python -c pass`", again, bare)
    yield faster("`zoro:strict` on both sides, beside the usual hooks", unseen, hooks)
    yield faster("`zoro:strict` with the old side cached, beside them", seen, hooks)
    yield faster("`zoro:strict` again, beside them", repeated, hooks)


def everything(work: Path, runs: int) -> Iterator[Row]:
    bench = Bench(django_project(work), work / "home")
    bench.edit()
    check = ["zoro", "check"]
    sides = (bench.again(*PEERS), bench.cold(check), bench.again(check), bench.fresh(check))
    peers, cold, cached, edited = medians(runs, *sides)
    yield within("Everything with an empty cache, beside ruff plus ty", cold, peers)
    yield faster("The same again, beside the cold run", cached, cold)
    yield faster("Everything after an edit, beside the cold run", edited, cold)
    yield (
        "Peak memory, all processes",
        *(f"{side.peak_megabytes():.0f} MB" for side in sides[1::-1]),
        "",
    )


def scale(work: Path, runs: int) -> Iterator[Row]:
    small, large = (
        Bench(django_project(work, copies), work / f"home-x{copies}") for copies in (1, 10)
    )
    for bench in (small, large):
        bench.fresh(STAGED).seconds()
    commits = medians(runs * SHORT, large.fresh(STAGED), small.fresh(STAGED))
    yield within("The 3-file commit in ten times the code", *commits)
    sides = [bench.cold(["zoro", "check"]) for bench in (large, small)]
    yield within("Everything in ten times the code, cold", *medians(min(runs, 3), *sides))
    yield "Peak memory in ten times the code", f"{sides[0].peak_megabytes():.0f} MB", "", ""


def faster(work: str, ours: float, theirs: float) -> Row:
    return work, f"{ours:.3f} s", f"{theirs:.3f} s", f"{theirs / ours:.1f} times faster"


def within(work: str, ours: float, theirs: float) -> Row:
    return work, f"{ours:.3f} s", f"{theirs:.3f} s", f"{ours / theirs:.2f} times as long"


PARTS = {"commit": commit, "everything": everything, "scale": scale}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default"
    )
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "zoro-benchmarks"))
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    print("| Work | Zoro | Beside | Ratio |\n|---|---|---|---|")
    for part in args.parts or PARTS:
        for row in PARTS[part](args.work.resolve(), args.runs):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

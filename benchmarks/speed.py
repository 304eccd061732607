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

    def empty_cache(self) -> str:
        shutil.rmtree(self.home / "cache", ignore_errors=True)
        return self.planted

    def fresh(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, self.edit)

    def again(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, lambda: self.planted)

    def cold(self, *commands: list[str]) -> Timed:
        return Timed(commands, self.root, self.home, self.empty_cache)

    def file(self, name: str, content: object) -> str:
        self.home.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(json.dumps(content))  # which is YAML too
        return str(self.home / name)


def commit(work: Path, runs: int) -> Iterator[Row]:
    bench = Bench(django_project(work), work / "home")
    hooks = [
        {"id": entry, "name": entry, "entry": entry, "language": "system", "types": ["python"]}
        for entry in HOOKS
    ]
    usual = [
        "pre-commit",
        "run",
        "-c",
        bench.file("hooks.yaml", {"repos": [{"repo": "local", "hooks": hooks}]}),
    ]
    strict = [*STAGED, "--config", bench.file("strict.yaml", {"extends": ["zoro:strict"]})]
    python = replace(bench.again([sys.executable, "-c", "pass"]), prepare=str)
    # As after any earlier commit, the policies are cached.
    medians(1, bench.fresh(STAGED), bench.fresh(strict))

    sides = (bench.fresh(strict), bench.again(strict), bench.fresh(usual), bench.again(usual))
    strict_fresh, strict_again, hooks_fresh, hooks_again, *short = medians(
        runs, *sides, *[bench.fresh(STAGED)] * SHORT
    )
    fresh = statistics.median(short)
    again, bare = medians(runs * SHORT, bench.again(STAGED), python)
    yield faster("3 freshly edited files, beside the usual hooks", fresh, hooks_fresh)
    yield within("The same again, beside `python -c pass`", again, bare)
    yield faster("`zoro:strict` on a fresh edit, beside the usual hooks", strict_fresh, hooks_fresh)
    yield faster("`zoro:strict` again, beside the usual hooks again", strict_again, hooks_again)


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

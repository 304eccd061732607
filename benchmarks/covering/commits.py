"""Checks real commits out, one after the other, and keeps what was measured on each."""

import argparse
import json
import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks.selection import git
from zoro.languages.python.outline import TOP_LEVEL, outline
from zoro.workspace.project import Project

PROJECTS = Path(__file__).with_name("projects.yaml")
LOOKED_AT = 150  # commits of a project
LEAST_LINES = 5  # that a commit adds inside functions, so that it is no mere release
Row = dict[str, Any]


@dataclass(frozen=True)
class Checkout:
    root: Path
    source: str
    tests: str
    python: Path  # of an environment with pytest, pytest-cov, diff-cover and mutmut

    @property
    def policy(self) -> Path:
        """Has no rule, so that each commit comes as far as its tests."""
        tests = {"command": f"python -m pytest -q {self.tests}", "env": {"PYTHONPATH": "src:."}}
        tests["mutate_seconds"] = 600
        file = self.root.parent / "zoro.yaml"
        file.write_text(json.dumps({"extends": [], "python": str(self.python), "tests": tests}))
        return file

    def run(self, *command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
        env = {**os.environ, "PYTHONPATH": "src:.", **variables}
        env["PATH"] = f"{self.python.parent}{os.pathsep}{env['PATH']}"
        return subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)

    def is_source(self, path: str) -> bool:
        is_python = path.endswith(".py")
        return is_python and path.startswith(self.source) and not path.startswith(self.tests)

    def changed_functions(self) -> Counter[tuple[str, str]]:
        """Counts the lines that the last commit adds to each function, by its file and name."""
        found: Counter[tuple[str, str]] = Counter()
        for file in Project.find(self.root).since("HEAD~").files:
            if file.after and self.is_source(file.path):
                names = map(outline(file.after.text).part_at, sorted(file.added_lines))
                found.update((file.path, name) for name in names if name != TOP_LEVEL)
        return found

    def clean(self) -> None:
        git(self.root, "reset", "-q", "--hard")
        git(self.root, "clean", "-qfdx")


def measured(description: str | None, measure: Callable[[Checkout], Row]) -> list[Row]:
    """Reads the command line, and measures what the results lack. A row may say `skipped`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("clones", type=Path, help="a folder with a clone of each project")
    parser.add_argument("--python", type=Path, required=True)
    parser.add_argument("--results", type=Path, required=True, help="a file of JSON lines")
    parser.add_argument("--each", type=int, default=LOOKED_AT, help="most commits of a project")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the projects to take")
    args = parser.parse_args()
    args.results.touch()
    rows = [json.loads(line) for line in args.results.read_text().splitlines()]
    for project in yaml.safe_load(PROJECTS.read_text()):
        for row in _more_rows(project, rows, args, measure):
            rows.append(row)
            with args.results.open("a") as stream:
                print(json.dumps(row), file=stream)
    return rows


def _more_rows(
    project: Row, rows: list[Row], args: argparse.Namespace, measure: Callable[[Checkout], Row]
) -> Iterator[Row]:
    repo, name = project["repo"], project["repo"].partition("/")[2]
    if args.only and name not in args.only:
        return
    with tempfile.TemporaryDirectory() as folder:
        git(Path(folder), "clone", "-q", str(args.clones.resolve() / name))
        checkout = Checkout(Path(folder, name), project["source"], project["tests"], args.python)
        listing = ("rev-list", "--no-merges", "--min-parents=1", f"-{LOOKED_AT}", project["head"])
        for commit in git(checkout.root, *listing, "--", checkout.source).split():
            own = [row for row in rows if row["repo"] == repo]
            if sum("skipped" not in row for row in own) >= min(args.each, project["commits"]):
                return
            if all(row["commit"] != commit for row in own):
                checkout.clean()
                git(checkout.root, "checkout", "-q", commit)
                is_small = checkout.changed_functions().total() < LEAST_LINES
                row = {"skipped": "it is small"} if is_small else measure(checkout)
                yield {"repo": repo, "commit": commit, **row}

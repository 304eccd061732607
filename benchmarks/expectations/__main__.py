"""Replays merged commits as an executor's answer, and checks each request for permission.

    python -m benchmarks.expectations replay|text|report --work FOLDER [--clones FOLDER]

`replay` stores each result as it comes, and goes on where it stopped. `text` runs the two text
rules on the same commits. `report` prints the figures.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import yaml

from benchmarks.accuracy.common import print_table
from benchmarks.expectations.history import Clone, Commit
from benchmarks.expectations.oracle import Oracle
from benchmarks.expectations.replaying import TEXT_RULES, Replay, Result, text_findings
from tests.support.chat_server import ChatServer
from zoro.loop.run.testing import CandidateTests

HERE = Path(__file__).parent
PACKAGES = ("pytest", "coverage", "nose", "python-dateutil")
COLUMNS = ("commits", "asked", "tests named", "untrue", "refused otherwise")


def file_for(work: Path, step: str, clone: Clone, commit: Commit) -> Path:
    (work / step).mkdir(exist_ok=True)
    return work / step / f"{clone.root.name}@{commit.id[:8]}.json"


def chosen(args: argparse.Namespace) -> Iterator[tuple[Clone, Commit]]:
    """Yields the commits to replay. One whose stored result says `skipped` does not count."""
    for project in yaml.safe_load((HERE / "projects.yaml").read_text("utf-8")):
        name = Path(project["url"]).name
        if args.project and name not in args.project:
            continue
        source = str(args.clones / name) if args.clones else project["url"]
        clone, wanted = Clone.of(source, args.work / name), args.limit or project["commits"]
        for commit in clone.commits(project["head"]):
            if not wanted:
                break
            yield clone, commit
            file = file_for(args.work, "replay", clone, commit)
            wanted -= not (file.exists() and "skipped" in json.loads(file.read_text()))


def environment(work: Path) -> Path:
    python = work / "venv/bin/python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
    return python


def replay(args: argparse.Namespace) -> None:
    python, was_skipped = environment(args.work), False
    # The run that makes sure of the starting point judges nothing, and takes a third of the time.
    with ChatServer() as server, patch.object(CandidateTests, "require"):
        os.environ.update(OPENAI_BASE_URL=server.url, OPENAI_API_KEY="unused")
        for clone, commit in chosen(args):
            file = file_for(args.work, "replay", clone, commit)
            if not file.exists():
                oracle = Oracle(clone, commit, python)
                result = Replay(clone, commit, oracle, server, args.all_tests).result(was_skipped)
                was_skipped = "skipped" in result
                file.write_text(json.dumps(result))
                print(file.stem, result.get("skipped") or dict(+facts(result)), flush=True)


def text(args: argparse.Namespace) -> None:
    replayed = stored(args.work, "replay")
    for clone, commit in chosen(args):
        file = file_for(args.work, "text", clone, commit)
        if file.stem in replayed and not file.exists():
            file.write_text(json.dumps({"findings": text_findings(clone, commit)}))


def stored(work: Path, step: str) -> dict[str, Result]:
    results = {file.stem: json.loads(file.read_text()) for file in sorted(work.glob(f"{step}/*"))}
    return {name: result for name, result in results.items() if "skipped" not in result}


def facts(result: Result) -> Counter[str]:
    asked = result["asked"]
    counts = (1, bool(asked), len(asked), len(result["untrue"]), bool(result["refusals"]))
    return Counter(dict(zip(COLUMNS, map(int, counts), strict=True)))


def report(args: argparse.Namespace) -> None:
    results = stored(args.work, "replay")
    totals: dict[str, Counter[str]] = {}
    for name, result in results.items():
        totals.setdefault(name.partition("@")[0], Counter()).update(facts(result))
    totals["All"] = sum(totals.values(), Counter())
    rows = ([name, *(row[column] for column in COLUMNS)] for name, row in totals.items())
    print_table(["Project", *COLUMNS], rows)
    causes = Counter(
        rule for result in results.values() for rule in {rule for rule, _ in result["refusals"]}
    )
    print_table(["Refused by", "commits"], causes.most_common())
    labels = yaml.safe_load((HERE / "labels.yaml").read_text("utf-8"))
    print_table(
        ["Rule", "commits where it fires", "right", "not labelled"], text_rows(args, labels)
    )


def text_rows(
    args: argparse.Namespace, labels: dict[str, dict[str, str]]
) -> Iterator[list[object]]:
    results = stored(args.work, "text")
    for rule in TEXT_RULES:
        firing = [name for name in results if rule in (f[0] for f in results[name]["findings"])]
        verdicts = Counter(labels[rule].get(name, "").partition(",")[0] for name in firing)
        yield [f"`{rule}`", len(firing), verdicts["right"], verdicts[""]]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    steps = {"replay": replay, "text": text, "report": report}
    parser.add_argument("step", choices=steps)
    parser.add_argument("--work", type=lambda name: Path(name).resolve(), required=True)
    parser.add_argument("--clones", type=Path, help="a folder with the projects, by their names")
    parser.add_argument("--project", action="append", help="only this one, by its name")
    parser.add_argument("--limit", type=int, help="this many commits of each project")
    parser.add_argument("--all-tests", action="store_true", help="one run of all tests a commit")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    os.environ["ZORO_HOME"] = str(args.work / "home")
    steps[args.step](args)


if __name__ == "__main__":
    main()

"""Shows that selection never misses: `zoro verify` beside `--all-tests`, on seeded edits.

    python -m benchmarks.selection CHECKOUT --source FOLDER [--edits 100] [--command COMMAND]

The checkout needs its own environment, and gains commits on a detached head. An edit that passes
is kept, unless it deletes a file or changes the settings, so that selected runs build the record
up. One that the rules stop is not counted.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import zoro
from benchmarks.edits import Edit, Files, draw
from zoro.core.report import Report
from zoro.languages.test_files import is_named_as_test
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.plan import TestPlan
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.testing.verdicts import failed
from zoro.workspace.project import Project


def git(root: Path, *args: str) -> str:
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    command = ["git", *identity, *args]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def listed(root: Path, source: str) -> Files:
    paths = git(root, "ls-files", "-z").split("\0")[:-1]
    python = [path for path in paths if path.endswith(".py")]
    return Files(
        root,
        sources=[path for path in python if path.startswith(source)],
        tests=[path for path in python if path.startswith("tests/") and is_named_as_test(path)],
        data=[path for path in paths if path.startswith("tests/") and path not in python],
    )


def apply(root: Path, edit: Edit) -> None:
    if edit.content is None:
        (root / edit.path).unlink()
    else:
        (root / edit.path).write_bytes(edit.content)


def failures(report: Report) -> set[str]:
    return {finding.message for finding in report.blocking}


def failing(root: Path, policy: Path) -> set[str]:
    """Runs every test once. All passed before the edit, so `--all-tests` would find these."""
    project = ConfiguredProject.of(Project.find(root), GateOptions(config=policy, cache=False))
    files = project.work_tree()
    with Testbed(project) as testbed:
        suite = Suite.of(testbed, project.policy(), TestPlan(everything=True), files)
        run = suite.run(files, suite.everything, "")
    return {failed(test, run, suite.policy).message for test in run.failures}


def compare(root: Path, source: str, count: int, policy: Path, cache: Path) -> Counter[str]:
    saved = cache.with_suffix(".saved")
    if (first := zoro.verify(cwd=root, config=policy, all_tests=True)).verdict != "pass":
        raise SystemExit(f"The tests do not pass before any edit: {first}")
    random, figures = Random(0), Counter[str]()
    while figures["edits"] < count:
        shutil.copy(cache, saved)
        edit = draw(listed(root, source), random)
        apply(root, edit)
        selected = zoro.verify(cwd=root, config=policy)
        if selected.tests:
            figures.update(["edits", edit.kind, selected.verdict])
            figures["narrowed"] += bool(selected.tests.unaffected)
            row = figures["edits"], edit.kind, edit.path, selected.verdict
            print(*row, f"ran {selected.tests.ran}", flush=True)
            if selected.verdict == "incomplete" or failures(selected) != failing(root, policy):
                whole = zoro.verify(cwd=root, config=policy, all_tests=True, cache=False)
                figures["other verdict"] += selected.verdict != whole.verdict
                figures["other failures"] += failures(selected) != failures(whole)
                different = sorted(failures(selected) ^ failures(whole))
                print("  all tests:", whole.verdict, different[:5], git(root, "diff", "-U1"))
        git(root, "add", "--all")
        if selected.verdict == "pass" and edit.kind != "settings" and edit.content is not None:
            git(root, "commit", "--quiet", "--allow-empty", "--no-verify", "--message=An edit")
        else:
            git(root, "reset", "--quiet", "--hard")
            shutil.copy(saved, cache)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--source", required=True, help="the folder of its code, such as src/")
    parser.add_argument("--edits", type=int, default=100)
    parser.add_argument("--command", default="python -m pytest -q tests")
    parser.add_argument("--timeout", type=float, default=40, help="for an edit that never ends")
    args = parser.parse_args()
    git(args.checkout, "checkout", "--quiet", "--detach")
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZORO_HOME"] = home
        policy = Path(home, "policy.yaml")
        policy.write_text(json.dumps({"tests": {"command": args.command, "timeout": args.timeout}}))
        cache = Path(home, "cache/results.db")
        figures = compare(args.checkout.resolve(), args.source, args.edits, policy, cache)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()

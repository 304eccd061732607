"""Compares the results of real suites in the sandbox with those of a bare run, test by test.

python -m benchmarks.fidelity FOLDER [NAME...]

FOLDER holds a checkout for each name in fidelity.yaml, installed as that file says.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.causes import remedy
from zoro.testing.plan import TestPlan
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

Result = tuple[str, str]  # a test's name and its outcome
Keys = dict[str, list[Any]]  # under `sandbox`
PROJECTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
SUGGESTIONS = {
    "files": re.compile(r"left out (.+?)\. Add it to `sandbox\.files`"),
    "ports": re.compile(r"Add ([\d, ]+) to `sandbox\.ports`"),
}
UNITTEST_LINE = re.compile(r"^\w+ \(([\w.]+)\)(?:\n.*?)?? \.\.\. (ok|FAIL|ERROR|skipped)", re.M)
# Zoro adds these to a name that comes twice.
COUNTER = re.compile(r" \((run )?\d+\)$")


def read_pytest(report: Path, root: Path) -> Iterator[Result]:
    for case in ElementTree.parse(report).iter("testcase"):
        marks = {mark.tag for mark in case}
        outcome = "failed" if marks & {"failure", "error"} else "passed"
        name = f"{case.get('classname')}.{case.get('name')}"
        yield name, "skipped" if "skipped" in marks else outcome


def read_unittest(report: Path, root: Path) -> Iterator[Result]:
    for name, word in UNITTEST_LINE.findall(report.read_text()):
        yield name, {"ok": "passed", "skipped": "skipped"}.get(word, "failed")


def read_jest(report: Path, root: Path) -> Iterator[Result]:
    for file in json.loads(report.read_text())["testResults"]:
        path = os.path.relpath(file["name"], root)
        for test in file["assertionResults"]:
            # Vitest counts the file among the titles of a type test.
            groups = (title for title in test["ancestorTitles"] if title != path)
            titles = " ".join([*groups, test["title"]])
            ran = test["status"] in ("passed", "failed")
            yield f"{path} {titles}", test["status"] if ran else "skipped"


def read_mocha(report: Path, root: Path) -> Iterator[Result]:
    results = json.loads(report.read_text())
    for key, outcome in ("passes", "passed"), ("failures", "failed"), ("pending", "skipped"):
        for test in results[key]:
            yield f"{os.path.relpath(test['file'], root)} {test['fullTitle']}", outcome


READERS = {"pytest": read_pytest, "unittest": read_unittest, "jest": read_jest, "mocha": read_mocha}


def comparable(name: str) -> str:
    """Drops what the reports spell differently: the joints, and XML's escapes."""
    name = re.sub(r"\.py(?=::)|#x[0-9A-F]{2,4}", "", COUNTER.sub("", name))
    return re.sub(r"::| > |[./\s\x00-\x1f]", "", name)


def run_bare(root: Path, facts: dict[str, Any]) -> Counter[Result]:
    results: Counter[Result] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report")
        env = os.environ | {"PATH": f"{root}/.venv/bin:{os.environ['PATH']}", "REPORT": str(report)}
        for command in facts["bare"]:
            quiet = {"stdin": subprocess.DEVNULL, "capture_output": True}
            subprocess.run(["sh", "-c", command], cwd=root, env=env, **quiet)
            found = READERS[facts["report"]](report, root)
            results.update((comparable(name), outcome) for name, outcome in found)
            report.unlink()
    return results


def run_sandboxed(root: Path, policy: dict[str, Any]) -> tuple[Counter[Result], Keys]:
    """Runs the tests as `zoro doctor --tests` does, and gives the keys that it would suggest."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "zoro.yaml")).write_text(json.dumps(policy))
        project = ConfiguredProject.of(Project.find(root), GateOptions(config=file))
        files = project.work_tree()
        with Testbed(project) as testbed:
            suite = Suite.of(testbed, project.policy(), TestPlan(), files)
            run = suite.run(files, replace(suite.everything, record=True), "")
    results = Counter(
        (comparable(test.id), "failed" if test.failed else test.outcome)
        for test in run.results.values()
    )
    said = " ".join(remedy(test, run, suite.policy) for test in run.failures)
    found = {key: pattern.search(said) for key, pattern in SUGGESTIONS.items()}
    return results, {key: yaml.safe_load(f"[{match[1]}]") for key, match in found.items() if match}


def compare(root: Path, facts: dict[str, Any]) -> str:
    """Gives a row of the table. While results differ, it takes up the doctor's suggestions."""
    started = time.monotonic()
    bare = run_bare(root, facts)
    # A suite that waits for a closed database need not use up the default time.
    tests = {"command": facts["command"], "timeout": round(30 + 2 * (time.monotonic() - started))}
    keys: Keys = {}
    while True:
        sandboxed, suggested = run_sandboxed(root, {"tests": tests, "sandbox": keys})
        if sandboxed == bare or suggested.keys() <= keys.keys():
            break
        keys = suggested | keys
    for side, only in ("bare", bare - sandboxed), ("sandbox", sandboxed - bare):
        for name, outcome in list(only)[:10]:
            print(f"only {side}: {name} {outcome}")
    outcomes = Counter(outcome for _, outcome in bare.elements())
    counts = [outcomes[outcome] for outcome in ("passed", "failed", "skipped")]
    differing = max((bare - sandboxed).total(), (sandboxed - bare).total())
    cells = [facts["repository"], *counts, differing, keys or "none"]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=list(PROJECTS))
    arguments = parser.parse_args()
    print("| Repository | Passed | Failed | Skipped | Differ | Keys under `sandbox` |")
    print("|---|---|---|---|---|---|")
    for name in arguments.names:
        root = (arguments.folder / name).resolve()
        if Project.find(root).require_git().commit("HEAD") != PROJECTS[name]["commit"]:
            raise SystemExit(f"{root} is not at the commit that fidelity.yaml names")
        print(compare(root, PROJECTS[name]), flush=True)


if __name__ == "__main__":
    main()

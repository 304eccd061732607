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
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.plan import TestPlan
from zoro.testing.stage import examine_tests
from zoro.testing.suite import Suite
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

Result = tuple[str, str]  # a test's name and its outcome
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
            titles = " ".join([*test["ancestorTitles"], test["title"]])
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


def run_sandboxed(project: ConfiguredProject) -> Counter[Result]:
    """Runs the tests as a first `zoro verify` does, which also keeps a record of them."""
    files = project.work_tree()
    with Testbed(project) as testbed:
        suite = Suite.of(testbed, project.policy(), TestPlan(), files)
        run = suite.run(files, replace(suite.everything, record=True), "")
    return Counter(
        (comparable(test.id), "failed" if test.failed else test.outcome)
        for test in run.results.values()
    )


def suggested_keys(project: ConfiguredProject) -> dict[str, list[Any]]:
    """Gives what `zoro doctor --tests` says to put under `sandbox`."""
    with Testbed(project) as testbed:
        report = examine_tests(testbed, project.work_tree(), TestPlan(everything=True))
    said = " ".join(item.reason for item in report.unchecked)
    found = {key: pattern.search(said) for key, pattern in SUGGESTIONS.items()}
    return {key: yaml.safe_load(f"[{match[1]}]") for key, match in found.items() if match}


def compare(root: Path, facts: dict[str, Any]) -> str:
    """Gives a row of the table. While results differ, it takes up the doctor's suggestions."""
    bare = run_bare(root, facts)
    keys: dict[str, list[Any]] = {}
    with tempfile.TemporaryDirectory() as folder:
        policy = Path(folder, "zoro.yaml")
        while True:
            policy.write_text(json.dumps({"tests": {"command": facts["command"]}, "sandbox": keys}))
            project = ConfiguredProject.of(Project.find(root), GateOptions(config=policy))
            sandboxed = run_sandboxed(project)
            more = keys if sandboxed == bare else suggested_keys(project) | keys
            if more == keys:
                break
            keys = more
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

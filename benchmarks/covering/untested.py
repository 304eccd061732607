"""Compares the untested lines of real commits with diff-cover's, and lists surviving mutants.

python -m benchmarks.covering.untested CLONES --python PYTHON --results FILE
"""

import json

from benchmarks.covering.commits import Checkout, Row, measured
from zoro.core.report import Report
from zoro.engine.stretches import SURVIVED
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.plan import TestPlan
from zoro.testing.stage import judge_by_tests
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project

KINDS = ("covered", "untested")


def by_diff_cover(checkout: Checkout) -> dict[str, list[str]] | None:
    """Gives None where the tests do not pass."""
    folder = checkout.root.parent
    report = f"--cov-report=xml:{folder}/coverage.xml"
    if checkout.run(checkout.python, "-m", "pytest", checkout.tests, "--cov=.", report).returncode:
        return None
    checkout.run(
        *(checkout.python, "-m", "diff_cover.diff_cover_tool", f"{folder}/coverage.xml"),
        *("--compare-branch=HEAD~", f"--format=json:{folder}/diff.json"),
    ).check_returncode()
    files = json.loads((folder / "diff.json").read_text())["src_stats"]
    return {
        kind: [
            f"{path}:{line}"
            for path in files
            if checkout.is_source(path)
            for line in files[path][key]
        ]
        for kind, key in zip(KINDS, ("covered_lines", "violation_lines"), strict=True)
    }


def by_zoro(checkout: Checkout) -> Report:
    project = ConfiguredProject.of(Project.find(checkout.root), GateOptions(config=checkout.policy))
    with Testbed(project) as testbed:
        return judge_by_tests(testbed, project.since("HEAD~"), TestPlan(mutate=True))


def measure(checkout: Checkout) -> Row:
    theirs = by_diff_cover(checkout)
    if theirs is None:
        return {"skipped": "its tests fail"}
    checkout.clean()
    report = by_zoro(checkout)
    measured_files = report.tests.lines if report.tests else ()
    files = [file for file in measured_files if checkout.is_source(file.path)]
    ours = {
        kind: [f"{file.path}:{line}" for file in files for line in getattr(file, kind)]
        for kind in KINDS
    }
    if not any([*ours.values(), *theirs.values()]):
        return {"skipped": "it changes no statement"}
    survivors = [each for each in report.findings if each.rule == SURVIVED]
    return {
        "diff-cover": theirs,
        "zoro": ours,
        "notes": [*report.notes, *(item.reason for item in report.unchecked)],
        "mutants": report.tests and report.tests.mutants,
        "survivors": [[each.place, each.excerpt, each.message] for each in survivors],
    }


def differences(row: Row) -> dict[str, list[str]]:
    theirs, ours = (
        {line: kind for kind in KINDS for line in row[tool][kind]}
        for tool in ("diff-cover", "zoro")
    )
    both = theirs.keys() & ours.keys()
    return {
        "alike": sorted(line for line in both if theirs[line] == ours[line]),
        "opposite": sorted(line for line in both if theirs[line] != ours[line]),
        "only diff-cover": sorted(f"{line} {theirs[line]}" for line in theirs.keys() - both),
        "only Zoro": sorted(f"{line} {ours[line]}" for line in ours.keys() - both),
    }


def main() -> None:
    rows = [row for row in measured(__doc__, measure) if "skipped" not in row]
    found = list(map(differences, rows))
    for row, lines in zip(rows, found, strict=True):
        for kind in list(lines)[1:]:
            if lines[kind]:
                print(row["repo"], row["commit"][:10], f"{kind}:", ", ".join(lines[kind]))
    same = sum(set(row["zoro"]["untested"]) == set(row["diff-cover"]["untested"]) for row in rows)
    print(f"{same} of {len(rows)} commits have the same untested lines")
    print("untested by diff-cover:", sum(len(row["diff-cover"]["untested"]) for row in rows))
    for kind in found[0]:
        print(f"{kind}: {sum(len(lines[kind]) for lines in found)} lines")
    survivors = sum(len(row["survivors"]) for row in rows)
    print(f"{survivors} of {sum(row['mutants'] or 0 for row in rows)} mutants survive")


if __name__ == "__main__":
    main()

"""Quiet on good changes: merged commits, each judged against its first parent."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.accuracy.common import Json, check, pip, print_table, run, verdict

COLUMNS = ("commits", "blocked", "wrongly blocked", "incomplete")
CHANGE_RULES = (
    "change/test-weakened",
    "change/suppression-added",
    "change/gate-loosened",
    "tests/no-assertion",
)
SOURCES = ("*.py", "*.js", "*.mjs", "*.ts", "*.tsx", "*.java")


def measure(repositories: list[Json], work: Path) -> None:
    roots = [prepare(repository, work) for repository in repositories]
    with ThreadPoolExecutor() as pool:
        counts = dict(
            zip((root.name for root in roots), pool.map(_replay, roots, repositories), strict=True)
        )
    counts["All"] = total = sum(counts.values(), Counter())
    print_table(
        ["Repository", *COLUMNS],
        ([name, *(row[key] for key in COLUMNS)] for name, row in counts.items()),
    )
    rows = ([f"`{rule}`", total[rule], total[f"wrongly {rule}"]] for rule in CHANGE_RULES)
    print_table(["Rule", "commits where it fires", "wrongly"], rows)


def prepare(repository: Json, work: Path) -> Path:
    root = work / Path(repository["url"]).stem
    if not root.exists():
        work.mkdir(parents=True, exist_ok=True)
        run(Path.cwd(), "git", "clone", "--quiet", repository["url"], root)
        (root / ".git" / "info" / "exclude").write_text(".venv/\n")
        if "also" in repository:
            run(root, sys.executable, "-m", "venv", "--without-pip", ".venv")
            pip(root, "install", *repository["also"])
    return root


def _replay(root: Path, repository: Json) -> Counter[str]:
    return sum((_judge(root, commit) for commit in _commits(root, repository)), Counter())


def _commits(root: Path, repository: Json) -> list[str]:
    """Gives the main line's latest commits to source code, less those of bots, which are easy."""
    log = run(
        root,
        "git",
        "log",
        "--first-parent",
        "--format=%H %P|%an",
        repository["head"],
        "--",
        *SOURCES,
    )
    entries = (line.partition("|") for line in log.splitlines())
    wanted = [
        ids.split()[0]
        for ids, _, author in entries
        if len(ids.split()) > 1 and "[bot]" not in author
    ]
    return wanted[: repository["commits"]]


def _judge(root: Path, commit: str) -> Counter[str]:
    """One for each thing that is true of the commit. An unread finding counts as wrong."""
    run(root, "git", "checkout", "--quiet", "--force", "--detach", commit)
    report = check(root, "--base", f"{commit}^", "--head", commit)
    facts = {"commits", *(["incomplete"] if report["unchecked"] else [])}
    for finding in report["findings"]:
        if finding["blocking"] or finding["rule"] in CHANGE_RULES:
            fact = "blocked" if finding["blocking"] else finding["rule"]
            is_right = verdict(f"{root.name}@{commit[:8]}", finding) in ("right", "intended")
            facts |= {fact} if is_right else {fact, f"wrongly {fact}"}
    return Counter(facts)

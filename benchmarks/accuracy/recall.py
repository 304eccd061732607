"""Finds the mistakes: each planted case alone, as a change to its host."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from benchmarks.accuracy import rivals
from benchmarks.accuracy.common import check, print_table, run
from benchmarks.planted.planting import (
    Case,
    Host,
    Planted,
    load_cases,
    load_hosts,
    plant,
    prepare_host,
)

TOOLS = ("zoro", *rivals.CODES)


def measure(cases: Path, work: Path, tools: list[str]) -> None:
    all_cases = load_cases(cases)
    finders: dict[Case, list[str]] = {}

    def try_host(host: Host) -> None:
        root = prepare_host(host, work)
        for case in (case for case in all_cases if case.host == host.name):
            with _planted(case, root) as planted:
                finders[case] = [tool for tool in tools if _finds(tool, case, planted, root)]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(try_host, load_hosts().values()))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in all_cases:
        counts[f"`{case.rule}`"].update(["cases", *finders[case]])
        if "zoro" in tools and "zoro" not in finders[case]:
            print(f"missed: {case.id}", file=sys.stderr)
    counts["All"] = sum(counts.values(), Counter())
    columns = ["cases", *tools]
    print_table(
        ["Rule", *columns], ([rule, *(row[key] for key in columns)] for rule, row in counts.items())
    )


@contextmanager
def _planted(case: Case, root: Path) -> Iterator[Planted]:
    is_new = not (root / case.path).exists()
    try:
        yield plant(case, root)
    finally:
        if is_new:
            (root / case.path).unlink()
        run(root, "git", "checkout", "--quiet", "--", ".")


def _finds(tool: str, case: Case, planted: Planted, root: Path) -> bool:
    if tool != "zoro":
        lines = rivals.reported_lines(tool, case.rule, root, planted.path)
        return any(planted.first_line <= line <= planted.last_line for line in lines)
    run(root, "git", "add", "--force", planted.path)  # a host may ignore the file, as it does .env
    try:
        findings = check(root, "--staged")["findings"]
    finally:
        run(root, "git", "reset", "--quiet")
    # Only new findings are reported, so one of this rule in this file can only be the planted one.
    return any(
        (finding["rule"], finding["path"]) == (case.rule, planted.path) for finding in findings
    )

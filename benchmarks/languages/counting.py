"""Checks each project once, and counts its errors by their labels."""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from benchmarks.accuracy.common import Json, check, print_table
from benchmarks.languages.projects import Release, Store, sources

COLUMNS = ("lines", "right", "intended", "wrong", "unread", "wrong syntax", "unchecked")


def count(release: Release, store: Store, labels: Mapping[str, str]) -> Counter[str]:
    root = store.checkout(release)
    files, report = sources(release, root), _stored_report(release, store)
    counts = Counter(lines=sum(files.values()))
    counts["unchecked"] = len(files.keys() & {gap["path"] for gap in report["unchecked"]})
    for finding in report["findings"]:
        if finding["severity"] == "error" and finding["path"] in files:
            label = _label(release, finding, labels)
            counts[label] += 1
            is_false = label in ("wrong", "unread")
            counts["wrong syntax"] += is_false and finding["rule"] == "code/syntax-error"
    return counts


def print_counts(counted: Iterable[tuple[Release, Counter[str]]]) -> None:
    rows = []
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for release, counts in counted:
        rows.append([f"{release.name} {release.version}", *(counts[key] for key in COLUMNS)])
        totals[release.language].update(counts)
    totals["all"] = sum(totals.values(), Counter())
    print_table(["Project", *COLUMNS], rows)
    print_table(
        ["Language", *COLUMNS, "false per 100,000 lines"],
        ([name, *(row[key] for key in COLUMNS), _rate(row)] for name, row in totals.items()),
    )


def _rate(counts: Counter[str]) -> str:
    return f"{(counts['wrong'] + counts['unread']) / counts['lines'] * 1e5:.1f}"


def _stored_report(release: Release, store: Store) -> Json:
    file = store.work / f"{release.folder}.json"
    if not file.exists():
        paths = ["src"] if release.language == "typescript" else []
        file.write_text(json.dumps(check(store.checkout(release), *paths)))
    return json.loads(file.read_text())


def _label(release: Release, finding: Json, labels: Mapping[str, str]) -> str:
    key = f"{release.name} {finding['rule']} {finding['path']}:{finding['line']}"
    for pattern, label in labels.items():
        if fnmatchcase(key, pattern):
            return label.partition(",")[0]
    sys.stderr.write(f"unread: {key} {finding['message']}\n")
    return "unread"

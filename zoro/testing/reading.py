"""Turns what the probes say into a TestRun."""

import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, get_args

from zoro.sandbox import Ran
from zoro.testing.results import Ending, Outcome, TestResult, TestRun
from zoro.workspace.contents import read_capped

Record = dict[str, Any]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)  # from best to worst
NOT_STARTED = (126, 127)  # the shell's statuses
NOTHING_TO_RUN = (0, 5)  # the statuses of pytest and unittest
ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
MAX_TEXT = 20_000


def probe_records(file: Path) -> Iterator[Record]:
    for line in regular_content(file).splitlines():
        with suppress(ValueError, RecursionError):  # such as a killed process's last line
            if isinstance(record := json.loads(line), dict):
                yield record


def read_run(
    records: list[Record], ran: Ran, folder: Path, base: str, clean: Callable[[str], str]
) -> TestRun:
    """Sums up the records of a command that ran in `base` of the copy `folder`."""
    events = Counter(record.get("event") for record in records)
    results: dict[str, TestResult] = {}
    runners: dict[str, list[object]] = defaultdict(list)  # that reported each id, in order
    watched: set[str] = set()
    paths = cache(lambda file: os.path.relpath(folder / base / file, folder))
    for record in [*records, *_unfinished(records, ran)]:
        if record.get("outcome") not in OUTCOMES:
            continue
        path = paths(str(record["file"])) if record.get("file") else None
        name = str(record.get("name", "")).replace(f"{folder}/", "").replace(str(folder), ".")
        test = "::".join(filter(None, [path, name]))
        if record.get("runner") not in runners[test]:
            runners[test].append(record.get("runner"))
        if earlier := runners[test].index(record.get("runner")):
            test += f" (run {earlier + 1})"
        known = results.get(test)
        if not known or OUTCOMES.index(record["outcome"]) > OUTCOMES.index(known.outcome):
            results[test] = _result(test, path, record, clean)
        if "called" in record:
            watched.add(test)
    return TestRun(
        results,
        _ending(records, events["begin"] - events["end"], bool(results), ran),
        clean(ran.output),
        ran.status,
        ran.limit,
        unaffected=_listed(records, "planned", "unaffected"),
        deselected=_listed(records, "deselected", "ids"),
        watched=frozenset(watched),
    )


def _listed(records: list[Record], event: str, key: str) -> frozenset[str]:
    lists = (record.get(key) for record in records if record.get("event") == event)
    return frozenset(str(test) for tests in lists if isinstance(tests, list) for test in tests)


def without_escapes(text: str) -> str:
    """Removes colours, and the lines that a terminal would have drawn over."""
    lines = ESCAPE.sub("", text).replace("\r\n", "\n").split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


def both_ends(text: str, size: int) -> str:
    return text if len(text) <= size else f"{text[: size // 2]}\n[…]\n{text[-size // 2 :]}"


def _ending(records: list[Record], open_runners: int, any_results: bool, ran: Ran) -> Ending:
    if ran.limit:
        return "stopped"
    if open_runners > 0:
        return "early-exit"
    if not records:
        return "not-started" if ran.status in NOT_STARTED else "finished"
    if any(record.get("collected") is False for record in records):
        return "not-collected"
    if any_results:
        return "finished"
    return "no-tests" if ran.status in NOTHING_TO_RUN else "not-collected"


def _unfinished(records: list[Record], ran: Ran) -> Iterator[Record]:
    """Yields the tests that were running when the runner died."""
    ended = {(record.get("file"), record.get("name")) for record in records if "outcome" in record}
    for record in records:
        if record.get("event") == "start" and (record.get("file"), record.get("name")) not in ended:
            yield record | {
                "outcome": "error",
                "text": ran.stopped or "The test runner exited during this test.",
            }


def _result(test: str, path: str | None, record: Record, clean: Callable[[str], str]) -> TestResult:
    def text(key: str) -> str:
        return both_ends(clean(str(record[key])), MAX_TEXT) if record.get(key) else ""

    return TestResult(
        id=test,
        outcome=record["outcome"],
        text=text("text"),
        path=path,
        causes="\n".join(str(record[key]) for key in ("causes", "errors") if record.get(key)),
        called=bool(record.get("called")),
        blames_project=bool(record.get("assertion") or record.get("inside")),
        message=text("message"),
        printed=text("printed"),
    )


def regular_content(file: Path) -> bytes:
    """The tests could have left a link or a pipe in its place."""
    return (read_capped(file) or b"") if file.is_file() and not file.is_symlink() else b""

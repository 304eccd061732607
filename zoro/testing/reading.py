"""Turns what the probes and JUnit reports say into a TestRun."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args
from xml.etree import ElementTree

from zoro.sandbox import Ran
from zoro.testing.results import WHOLE_COMMAND, Ending, Outcome, TestResult, TestRun
from zoro.workspace.snapshot import read_capped

Record = dict[str, Any]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)  # from best to worst
JUNIT_OUTCOMES = {"error": "error", "failure": "failed", "skipped": "skipped"}
JUNIT_NOT_RUN = ("notrun", "disabled", "skipped")  # some runners say so only in `status`
NOT_STARTED = (126, 127)  # the shell's statuses
NOTHING_TO_RUN = (0, 5)  # the statuses of pytest and unittest
NODE_FOUND_NONE = re.compile(
    r"No test(s| files) found"
)  # Jest and Vitest exit with 1, as any failed step may
MAX_TEXT = 20_000


def probe_records(file: Path) -> Iterator[Record]:
    for line in _regular_content(file).splitlines():
        with suppress(ValueError):  # the last line of a process that was killed
            if isinstance(record := json.loads(line), dict):
                yield record


def junit_records(file: Path) -> Iterator[Record]:
    """Nothing for XML of another kind."""
    try:
        root = ElementTree.fromstring(_regular_content(file))
    except (ElementTree.ParseError, ValueError, LookupError):  # the last two for its encoding
        return
    if root.tag not in ("testsuite", "testsuites"):
        return
    yield {"event": "begin"}
    for case in root.iter("testcase"):
        marks = [
            (outcome, mark) for tag, outcome in JUNIT_OUTCOMES.items() for mark in case.findall(tag)
        ]
        group, name = case.get("classname", ""), case.get("name", "")
        is_file = "/" in group or group.endswith((".js", ".mjs", ".cjs", ".ts", ".jsx", ".tsx"))
        yield {
            "file": group if is_file else case.get("file"),
            "name": name if is_file or not group else f"{group}::{name}",
            "outcome": marks[0][0]
            if marks
            else "skipped"
            if case.get("status") in JUNIT_NOT_RUN
            else "passed",
            "text": "\n".join(
                filter(
                    None, (part for _, mark in marks for part in (mark.get("message"), mark.text))
                )
            ),
        }
    yield {"event": "end"}


def summed_up(
    records: list[Record], ran: Ran, root: Path, base: str, tidy: Callable[[str], str]
) -> TestRun:
    events = Counter(record.get("event") for record in records)
    results: dict[str, TestResult] = {}
    for record in [*records, *_unfinished(records, ran)]:
        if record.get("outcome") in OUTCOMES:
            result = _result(record, root, base, tidy)
            results[result.id] = max(
                results.get(result.id, result), result, key=lambda r: OUTCOMES.index(r.outcome)
            )
    ending = _ending(records, events["begin"] - events["end"], bool(results), ran)
    # A failure that no test accounts for, such as a build step or a second runner, must count too.
    if ending != "no-tests" and (not records or (ran.status and not _any_failed(results.values()))):
        failed = bool(ran.status or ran.limit)
        results[WHOLE_COMMAND] = TestResult(
            WHOLE_COMMAND, "failed" if failed else "passed", ran.output[-MAX_TEXT:]
        )
    return TestRun(results, ending, ran.output, ran.status, ran.limit)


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
    return (
        "no-tests"
        if ran.status in NOTHING_TO_RUN or NODE_FOUND_NONE.search(ran.output)
        else "not-collected"
    )


def _unfinished(records: list[Record], ran: Ran) -> Iterator[Record]:
    """The tests that were running when the runner died."""
    ended = {(record.get("file"), record.get("name")) for record in records if "outcome" in record}
    for record in records:
        if record.get("event") == "start" and (record.get("file"), record.get("name")) not in ended:
            yield record | {
                "outcome": "error",
                "text": ran.stopped or "The test runner exited during this test.",
            }


def _result(record: Record, root: Path, base: str, tidy: Callable[[str], str]) -> TestResult:
    path = os.path.relpath(root / base / record["file"], root) if record.get("file") else None
    return TestResult(
        id="::".join(filter(None, [path, tidy(str(record.get("name", "")))])),
        outcome=record["outcome"],
        text=both_ends(tidy(str(record.get("text") or "")), MAX_TEXT),
        path=path,
        called=bool(record.get("called")),
        blames_project=bool(record.get("assertion") or record.get("inside")),
        causes=str(record.get("causes", "")),
        printed=tidy(str(record.get("printed", ""))),
    )


def _any_failed(results: Iterable[TestResult]) -> bool:
    return any(result.outcome in ("failed", "error") for result in results)


def _regular_content(file: Path) -> bytes:
    """The tests could have left a link or a pipe in its place."""
    return (read_capped(file) or b"") if file.is_file() and not file.is_symlink() else b""

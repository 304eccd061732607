"""Turns what `go test -json` prints into Zoro's records, and into text for people."""

from __future__ import annotations

import json
import os
import re
import sys
from collections import defaultdict
from typing import Any

OUTCOMES = {"pass": "passed", "fail": "failed", "skip": "skipped"}
FRAMING = re.compile(r"^\s*(=== [A-Z]+|--- (PASS|FAIL|SKIP):) .*\n", re.MULTILINE)
PANIC = re.compile(r"^(panic|fatal error): ", re.MULTILINE)
STACK = re.compile(r"^(\[signal |goroutine \d+ ).*", re.MULTILINE | re.DOTALL)
PROJECT_FRAME = re.compile(
    rf"^\t{re.escape(os.environ.get('ZORO_COPY', ''))}/(?!vendor/).*(?<!_test)\.go:\d+",
    re.MULTILINE,
)
NOT_BUILT = re.compile(r"FAIL\s+(\S+) \[(build|setup) failed\]")


class Reader:
    def __init__(self, records: Any, packages: list[Any], wants_json: bool) -> None:
        self.ended: set[tuple[str, str]] = set()  # each test with its package
        self.ids: list[tuple[str | None, str]] = []  # the same, each with its file
        self.any_failed = False
        self._records, self._wants_json = records, wants_json
        self._packages = {package.path: package for package in packages}
        self._output: dict[tuple[str, str], str] = defaultdict(str)
        self._running: dict[str, dict[str, None]] = defaultdict(dict)
        self._failed: dict[str, list[str]] = defaultdict(list)  # which wait for their package's end
        self._crashed: set[str] = set()
        self._built: dict[str, str] = defaultdict(str)  # what the compiler said of each package

    def take_crashed(self) -> set[str]:
        crashed, self._crashed = self._crashed, set()
        return crashed

    def read(self, line: str) -> None:
        if self._wants_json:
            sys.stdout.write(line)
        try:
            event = dict(json.loads(line))
        except (ValueError, TypeError):  # before Go 1.24, the compiler's words are no events
            self._read_text(line)
            return
        action, package, test = (event.get(key, "") for key in ("Action", "Package", "Test"))
        if action == "build-output":
            self._built[event["ImportPath"]] += event["Output"]
            self._print(event["Output"])
        elif package in self._packages:
            self._read_event(event, action, package, test)

    def _read_event(self, event: dict[str, str], action: str, package: str, test: str) -> None:
        if action == "output":
            self._output[package, test] += event["Output"]
        elif not test and action in OUTCOMES:
            self._end_package(package, action == "fail", event.get("FailedBuild", ""))
        elif action in ("run", "cont"):
            self._running[package][test] = None
        elif action == "pause" or action in OUTCOMES:
            self._running[package].pop(test, None)
            if action == "fail":
                self._failed[package].append(test)
            elif action in OUTCOMES:
                self._add(package, test, OUTCOMES[action])

    def _read_text(self, line: str) -> None:
        self._built[""] += line
        self._print(line)
        if (failure := NOT_BUILT.match(line)) and failure[1] in self._packages:
            self._end_package(failure[1], True, "")

    def _end_package(self, package: str, has_failed: bool, not_built: str) -> None:
        """A panic may be printed under a test's parent, or after the test has ended."""
        said = self._output.pop((package, ""), "")
        failed, running = self._failed.pop(package, []), self._running.pop(package, {})
        texts = [self._output[package, test] for test in failed]
        panic = next((text for text in texts if PANIC.search(text)), "")
        if panic or running:
            self._crashed.add(package)
        # The others that were running are not to blame for a panic, and will run again.
        for test in failed if panic else [*failed, *running]:
            is_silent = not FRAMING.sub("", self._output[package, test]).strip()
            self._add(package, test, "failed", (panic or said) if is_silent else "")
        if has_failed and not (failed or running):
            self._add_error(package, self._built[not_built] + said)
        self._print(said)

    def _add(self, package: str, test: str, outcome: str, more: str = "") -> None:
        printed = self._output.pop((package, test), "")
        text = FRAMING.sub("", printed + more) if outcome != "passed" else ""
        file = self._packages[package].tests.get(test.partition("/")[0])
        facts = {}
        if outcome == "failed":
            self.any_failed = True
            self._print(printed)
            facts = {
                "assertion": not PANIC.search(text),
                "inside": bool(PROJECT_FRAME.search(text)),
                "message": STACK.sub("", text),
                "errors": text,
            }
        self.ended.add((package, test))
        self.ids.append((file, test))
        name = test if file else f"{package}::{test}"
        self._records.add(file=file, name=name, outcome=outcome, text=text, **facts)

    def _add_error(self, package: str, text: str) -> None:
        """Reports a package that does not build, or whose process fails outside its tests."""
        self.any_failed = True
        for file in sorted(set(self._packages[package].tests.values())) or [None]:
            name = "" if file else package
            self._records.add(file=file, name=name, outcome="error", text=text, collected=False)

    def _print(self, text: str) -> None:
        if not self._wants_json:
            sys.stdout.write(text)

"""Gives one commit to `zoro.generate` as the executor's only reply, with no mentor."""

import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

import zoro
from benchmarks.expectations.history import Clone, Commit
from benchmarks.expectations.oracle import PYTEST, Oracle
from tests.support.chat_server import ChatServer
from zoro.core.finding import PERMISSION_RULES
from zoro.core.report import Report
from zoro.languages.settings import settings_kind

Result = dict[str, Any]
BROKEN: Result = {"skipped": "its suite does not pass"}
FENCE = "`" * 8
TEXT_RULES = ("change/test-weakened", "change/gate-loosened")
TESTS = {"command": shlex.join(["python", *PYTEST]), "env": {"PYTHONPATH": "src:."}}


def reply_for(clone: Clone, commit: Commit) -> str | None:
    """Gives None for a commit that no executor can write, since it has a file that is not text."""
    blocks = []
    for path in commit.paths:
        before, after = (clone.content(side, path) for side in (commit.parent, commit.id))
        if after is None:
            blocks.append(f"DELETE: {path}\n")
            continue
        try:
            old, new = (data.decode().removesuffix("\n") for data in (before or b"", after))
        except UnicodeDecodeError:
            return None
        if "\0" in old + new or "\r" in old + new:
            return None
        if old.strip():
            edit = f"<<<<<<< SEARCH\n{old}\n=======\n{new}\n>>>>>>> REPLACE"
            blocks.append(f"EDIT: {path}\n{FENCE}\n{edit}\n{FENCE}\n")
        else:
            blocks.append(f"FILE: {path}\n{FENCE}\n{new}{chr(10) if new else ''}{FENCE}\n")
    return "".join(blocks)


@dataclass(frozen=True)
class Replay:
    clone: Clone
    commit: Commit
    oracle: Oracle
    server: ChatServer
    all_tests: bool

    def result(self, likely_broken: bool = False) -> Result:
        reply = reply_for(self.clone, self.commit)
        if reply is None:
            return {"skipped": "not text"}
        if likely_broken and not self.oracle.passes:
            return BROKEN
        self.server.says("executor", reply)
        report = self._generate([])
        refusals = _refusals(report)
        # The tests run only once the rules pass, and every commit is to meet them.
        if any(stage.why_not == "the rules failed" for stage in report.stages):
            report = self._generate([found.rule for found in report.blocking])
            refusals += [refusal for refusal in _refusals(report) if refusal not in refusals]
        # The oracle's runs take as long as Zoro's, so they are made only where there is a doubt.
        if (refusals or not report.tests or report.tests.failed) and not self.oracle.passes:
            return BROKEN
        asked = [
            (found.rule, test)
            for found in report.blocking
            if found.rule in PERMISSION_RULES
            for test in found.tests
        ]
        return {
            "asked": asked,
            "untrue": [request for request in asked if not self.oracle.confirms(*request)],
            "refusals": refusals,
        }

    def _generate(self, off: list[str]) -> Report:
        """The user opens the settings files that the commit edits, as the task would need."""
        self.clone.check_out(self.commit.parent)
        policy = self.clone.root.with_suffix(".yaml")
        policy.write_text(yaml.safe_dump({"tests": TESTS, "severity": dict.fromkeys(off, "off")}))
        return zoro.generate(
            self.clone.git("log", "-1", "--format=%s", self.commit.id),
            executor="openai/executor",
            review=False,
            max_rounds=1,
            dry_run=True,
            all_tests=self.all_tests,
            allow=[path for path in self.commit.paths if settings_kind(path)],
            cwd=self.clone.root,
            config=policy,
            python=self.oracle.python,
        )


def text_findings(clone: Clone, commit: Commit) -> list[tuple[str, str, str]]:
    """Gives what the two text rules say of a commit. They need no test run."""
    clone.check_out(commit.id)
    policy = Path(__file__).with_name("text.yaml")
    report = zoro.check(cwd=clone.root, base=commit.parent, head=commit.id, config=policy)
    found = (finding for finding in report.findings if finding.rule in TEXT_RULES)
    return [(finding.rule, finding.place, finding.message) for finding in found]


def _refusals(report: Report) -> list[tuple[str, str]]:
    others = (found for found in report.blocking if found.rule not in PERMISSION_RULES)
    refusals = [(found.rule, f"{found.place} {found.message}") for found in others]
    refusals += [("unchecked", gap.reason) for gap in report.unchecked]
    if report.verdict != "pass" and not (report.blocking or refusals):
        refusals.append((report.verdict, " ".join(report.notes)))
    return refusals

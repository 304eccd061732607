"""Judges files of one snapshot as they stand, each by the policy that governs it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from zoro.core.digest import digest
from zoro.core.finding import Finding, Unchecked
from zoro.engine.check import Check, Job, Outcome
from zoro.engine.findings.duplicates import without_duplicates
from zoro.engine.findings.ignores import is_ignored
from zoro.engine.limits import read_within_limits
from zoro.engine.parallel import side_by_side
from zoro.engine.progress import Progress
from zoro.engine.setup import Setup
from zoro.engine.tasks import Task, run_task
from zoro.languages.source import Source
from zoro.workspace.change import Change, Snapshot

AGAINST_CHEATING = (
    "tests/no-assertion",
    "change/test-weakened",
    "change/suppression-added",
    "change/gate-loosened",
)
MAX_CHECKS_AT_ONCE = 8

Chosen = Callable[[Check, str], bool]  # whether to run a check on a path that it wants


@dataclass
class CheckResults:
    findings: list[Finding] = field(default_factory=list)  # about the files as they stand
    of_change: list[Finding] = field(
        default_factory=list
    )  # about the change itself, so new by nature
    unchecked: list[Unchecked] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)  # the files that a check ran on
    ran: list[tuple[Setup, Check]] = field(default_factory=list)
    spoke: set[str] = field(default_factory=set)  # the names of the checks behind `findings`


class Scheduler(NamedTuple):
    setup_of: Callable[[str], Setup]
    progress: Progress
    outside: str  # a hash of the importable files that no snapshot holds

    def run(
        self, files: Snapshot, paths: Iterable[str], chosen: Chosen, change: Change | None = None
    ) -> CheckResults:
        """Given a change that has a before, it also runs the checks that judge a change as a whole."""
        results = CheckResults()

        def run(pair: tuple[Setup, Task]) -> tuple[Setup, Task, Outcome]:
            return *pair, run_task(pair[1], pair[0].project.cache, self.progress)

        done = side_by_side(
            run, self._tasks(files, paths, chosen, change, results), MAX_CHECKS_AT_ONCE
        )
        found: dict[Setup, list[Finding]] = defaultdict(list)
        for setup, task, outcome in done:
            results.ran.append((setup, task.check))
            results.unchecked += outcome.unchecked
            if task.check.reach == "change":
                results.of_change += _standing(
                    _graded(outcome.findings, setup), setup, files, results.sources
                )
            elif outcome.findings:
                results.spoke.add(task.check.name)
                found[setup] += _graded(outcome.findings, setup)
        for setup, findings in found.items():
            results.findings += _standing(
                without_duplicates(findings, setup.policy), setup, files, results.sources
            )
        return results

    def _tasks(
        self,
        files: Snapshot,
        paths: Iterable[str],
        chosen: Chosen,
        change: Change | None,
        results: CheckResults,
    ) -> Iterator[tuple[Setup, Task]]:
        for setup, own in self._governed(paths).items():
            yield from (
                (setup, task)
                for task in self._file_tasks(setup, files, own, chosen, change, results)
            )
        if change and change.before:
            for setup, own in self._governed(change.paths).items():
                yield from (
                    (setup, task)
                    for task in self._change_tasks(setup, replace(change, paths=tuple(own)))
                )

    def _governed(self, paths: Iterable[str]) -> dict[Setup, list[str]]:
        governed = defaultdict(list)
        for path in paths:
            if path not in (setup := self.setup_of(path)).policy.exclude:
                governed[setup].append(path)
        return governed

    def _file_tasks(
        self,
        setup: Setup,
        files: Snapshot,
        paths: list[str],
        chosen: Chosen,
        change: Change | None,
        results: CheckResults,
    ) -> Iterator[Task]:
        """Those that look at the whole project take longest, so they start before the others' files are read."""
        checks = [
            check for reach in ("project", "file") for check in setup.checks if check.reach == reach
        ]
        unread = set(paths)
        refused: dict[str, Unchecked] = {}
        for check in checks:
            own = [path for path in paths if chosen(check, path) and check.wants(path)]
            texts, others = read_within_limits(files, unread.intersection(own))
            unread.difference_update(own)
            results.sources |= texts
            refused |= others
            results.unchecked += (
                replace(refused[path], check=check.name) for path in own if path in refused
            )
            if sources := [results.sources[path] for path in own if path in results.sources]:
                yield self._task(setup, check, Job(sources, setup.view(files), change))

    def _change_tasks(self, setup: Setup, change: Change) -> Iterator[Task]:
        for check in setup.checks:
            if check.reach == "change" and any(map(check.wants, change.paths)):
                yield self._task(setup, check, Job((), setup.view(change.after), change))

    def _task(self, setup: Setup, check: Check, job: Job) -> Task:
        if check.reach == "file" or not setup.project.cache.enabled:
            return Task(check, job, setup.key(check))
        before = job.change and job.change.before and (job.change.before.digest, job.change.paths)
        return Task(
            check, job, digest(setup.key(check), job.project.files.digest, self.outside, before)
        )


def _graded(findings: Iterable[Finding], setup: Setup) -> Iterator[Finding]:
    for finding in findings:
        level = setup.policy.level(finding.rule, finding.path, finding.severity)
        if level == "off":
            continue
        if setup.project.options.agent and finding.rule in AGAINST_CHEATING:
            allowed = (
                finding.rule == "change/test-weakened"
                and (finding.path or "") in setup.project.options.allow
            )
            level = "warning" if allowed else "error"
        yield finding if level == finding.severity else replace(finding, severity=level)


def _standing(
    findings: Iterable[Finding], setup: Setup, files: Snapshot, read: Mapping[str, Source]
) -> list[Finding]:
    """Less those that a comment silences. No comment silences the rule that reports such comments to an agent."""
    return [
        finding
        for finding in findings
        if (setup.project.options.agent and finding.rule == "change/suppression-added")
        or not (
            finding.path
            and is_ignored(finding, read.get(finding.path) or files.source(finding.path))
        )
    ]

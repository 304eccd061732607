"""Judges files of one snapshot as they stand, each by the policy that governs it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from zoro.core.digest import digest
from zoro.core.finding import Finding, Unchecked
from zoro.engine.check import Check, Job, Outcome
from zoro.engine.checker import PolicyChecker
from zoro.engine.findings.duplicates import without_duplicates
from zoro.engine.findings.grading import Grader
from zoro.engine.limits import read_within_limits
from zoro.engine.parallel import side_by_side
from zoro.engine.plugins.checks import policy_guard
from zoro.engine.progress import Progress
from zoro.engine.tasks import Task, run_task
from zoro.languages.source import Source
from zoro.policy.model import BUILT_IN_PLUGINS, Policy
from zoro.policy.revisions import PolicyChange, Revision
from zoro.workspace.change import Change, Snapshot

MAX_CHECKS_AT_ONCE = 8

Chosen = Callable[[Check, str], bool]  # whether to run a check on a path that it wants


@dataclass
class CheckResults:
    findings: list[Finding] = field(default_factory=list)  # about the files as they stand
    # These are about the change itself, and so are new by nature.
    of_change: list[Finding] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)  # the files that a check ran on
    ran: list[tuple[PolicyChecker, Check]] = field(default_factory=list)
    checks_with_findings: set[str] = field(default_factory=set)  # by name, those behind `findings`
    consulted: set[str] = field(
        default_factory=set
    )  # the files outside the snapshot that were read


class Scheduler(NamedTuple):
    checker_of: Callable[[str], PolicyChecker]
    # It gives the policies that a change alters, and adds its notes to the list.
    revisions_of: Callable[[Change, list[str]], Iterable[Revision]]
    progress: Progress
    outside: str  # a hash of the importable files that no snapshot holds

    def run(
        self, files: Snapshot, paths: Iterable[str], chosen: Chosen, change: Change | None = None
    ) -> CheckResults:
        """Given a change that has a before, it also runs the checks that judge it as a whole."""
        results = CheckResults()

        def tasks() -> Iterator[tuple[PolicyChecker, Task]]:
            for checker, own in self._governed(paths).items():
                yield from self._file_tasks(checker, files, own, chosen, change, results)
            if change and change.before:
                yield from self._change_tasks(change)
                yield from self._policy_tasks(change, results.notes)

        def run(pair: tuple[PolicyChecker, Task]) -> tuple[PolicyChecker, Task, Outcome]:
            return *pair, run_task(pair[1], pair[0].project.cache, self.progress)

        done = side_by_side(run, tasks(), MAX_CHECKS_AT_ONCE)
        _collect(
            (part for each in done for part in self._handed_on(*each, results)), files, results
        )
        return results

    def _handed_on(
        self, checker: PolicyChecker, task: Task, outcome: Outcome, results: CheckResults
    ) -> Iterator[tuple[PolicyChecker, Task, Outcome]]:
        """Findings in files that the job did not name go to the policy that governs those."""
        own = {None, *(source.path for source in task.job.sources)}
        if task.check.reach != "dependents":
            own.update(finding.path for finding in outcome.findings)
        found = defaultdict(list)
        for finding in outcome.findings:
            found[None if finding.path in own else finding.path].append(finding)
        yield checker, task, outcome._replace(findings=tuple(found.pop(None, ())))
        for governor, paths in self._governed(filter(None, found)).items():
            twins = [check for check in governor.checks if check.name == task.check.name]
            wanted = [path for path in paths if any(check.wants(path) for check in twins)]
            texts, _ = read_within_limits(task.job.project.files, wanted)
            results.sources |= texts
            yield governor, task, Outcome(tuple(each for path in texts for each in found[path]))

    def _governed(self, paths: Iterable[str]) -> dict[PolicyChecker, list[str]]:
        governed = defaultdict(list)
        for path in paths:
            if path not in (checker := self.checker_of(path)).policy.exclude:
                governed[checker].append(path)
        return governed

    def _file_tasks(
        self,
        checker: PolicyChecker,
        files: Snapshot,
        paths: list[str],
        chosen: Chosen,
        change: Change | None,
        results: CheckResults,
    ) -> Iterator[tuple[PolicyChecker, Task]]:
        """Checks of the whole project take longest, so they start before other files are read."""
        checks = [
            check
            for reach in ("dependents", "project", "file")
            for check in checker.checks
            if check.reach == reach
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
            sources = [results.sources[path] for path in own if path in results.sources]
            # A deleted file leaves nothing to check, and can still break others.
            if sources or (own and change and check.reach == "dependents"):
                yield self._task(checker, check, Job(sources, checker.view(files), change))

    def _change_tasks(self, change: Change) -> Iterator[tuple[PolicyChecker, Task]]:
        for checker, paths in self._governed(change.paths).items():
            job = Job((), checker.view(change.after), replace(change, paths=tuple(paths)))
            for check in checker.checks:
                if check.reach == "change" and any(map(check.wants, paths)):
                    yield self._task(checker, check, job)

    def _policy_tasks(
        self, change: Change, notes: list[str]
    ) -> Iterator[tuple[PolicyChecker, Task]]:
        """A changed policy is judged by the earlier one, or by the one that is trusted."""
        for revision in self.revisions_of(change, notes):
            present = self.checker_of(revision.folder)
            is_trusted = present.project.options.policy_from
            checker = (
                present if is_trusted else replace(present, policy=_built_ins_of(revision.old))
            )
            paths = tuple(path for path in revision.changed if path not in checker.policy.exclude)
            own_levels = {plugin.rule: plugin.severity for plugin in checker.catalog.plugins}
            judged = PolicyChange(
                change.before, change.after, paths, revision=revision, own_levels=own_levels
            )
            check = policy_guard(checker.policy, checker.catalog, checker.project.root)
            if any(map(check.wants, paths)):
                job = Job((), checker.view(change.after), judged)
                yield self._task(checker, check, job, revision.old.digest, revision.new.digest)

    def _task(
        self, checker: PolicyChecker, check: Check, job: Job, *more: str
    ) -> tuple[PolicyChecker, Task]:
        key = checker.key(check)
        if check.reach != "file" and checker.project.cache.enabled:
            change = job.change
            before = change and change.before and (change.before.digest, change.paths)
            key = digest(key, job.project.files.digest, self.outside, before, more)
        return checker, Task(check, job, key)


def _built_ins_of(policy: Policy) -> Policy:
    """Leaves out of an earlier policy its plugins and its interpreter, which may be gone."""
    plugins = tuple(entry for entry in policy.plugins if entry.name == BUILT_IN_PLUGINS)
    return replace(policy, plugins=plugins, python=None, mentions={}, option_origins={})


def _collect(
    done: Iterable[tuple[PolicyChecker, Task, Outcome]], files: Snapshot, results: CheckResults
) -> None:
    @cache
    def source_of(path: str) -> Source | None:
        return results.sources.get(path) or files.source(path)

    def grader_of(checker: PolicyChecker) -> Grader:
        return Grader(checker.policy, checker.project.options, checker.catalog.traits, source_of)

    found: dict[PolicyChecker, list[Finding]] = defaultdict(list)
    cleared: set[tuple[str, str | None, int | None]] = set()
    for checker, task, outcome in done:
        cleared.update(outcome.cleared)
        results.ran.append((checker, task.check))
        results.unchecked += outcome.unchecked
        results.notes += outcome.notes
        results.consulted.update(outcome.consulted)
        if not outcome.findings:
            continue
        if task.check.reach != "change":
            results.checks_with_findings.add(task.check.name)
            found[checker] += outcome.findings
            continue
        grader = grader_of(checker)
        graded = grader.graded(outcome.findings)
        if isinstance(task.job.change, PolicyChange):
            # Several policies may extend the changed file.
            results.of_change += (f for f in grader.softened(graded) if f not in results.of_change)
        else:
            results.of_change += grader.unsilenced(graded)
    for checker, findings in found.items():
        grader = grader_of(checker)
        standing = (f for f in findings if (f.rule, f.path, f.line) not in cleared)
        distinct = without_duplicates(grader.graded(standing), checker.policy, grader.traits)
        results.findings += grader.unsilenced(distinct)

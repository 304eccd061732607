"""Judges files of one snapshot as they stand, each by the policy that governs it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from zoro.core.digest import digest
from zoro.core.finding import Finding, Unchecked
from zoro.engine.check import Check, Job, Outcome
from zoro.engine.checker import PolicyChecker
from zoro.engine.findings.duplicates import without_duplicates
from zoro.engine.findings.grading import Grader
from zoro.engine.limits import read_within_limits
from zoro.engine.linters.adapter import LinterCheck
from zoro.engine.parallel import side_by_side
from zoro.engine.plugins.checks import PluginCheck, policy_guard
from zoro.engine.progress import Progress
from zoro.engine.tasks import Series, Task, run_task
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
    # By the name of each check behind `findings`, where it found something.
    paths_with_findings: dict[str, set[str | None]] = field(default_factory=dict)
    consulted: set[str] = field(
        default_factory=set
    )  # the files outside the snapshot that were read


@dataclass(frozen=True)
class Scheduler:
    checker_of: Callable[[str], PolicyChecker]
    # It gives the policies that a change alters, and adds its notes to the list.
    revisions_of: Callable[[Change, list[str]], Iterable[Revision]]
    progress: Progress
    outside: str  # a hash of the importable files that no snapshot holds
    _ahead: dict[tuple[object, ...], Outcome] = field(default_factory=dict, init=False)

    def run(
        self,
        files: Snapshot,
        paths: Collection[str],
        chosen: Chosen,
        change: Change | None = None,
        ahead: Snapshot | None = None,
    ) -> CheckResults:
        """Given a change that has a before, it also runs the checks that judge it as a whole.

        The slow checks run on the snapshot `ahead` at the same time, for the sake of a later call.
        """
        results = CheckResults()

        def tasks() -> Iterator[tuple[PolicyChecker, Task]]:
            for checker, own in self._governed(paths).items():
                yield from self._file_tasks(checker, files, own, chosen, change, results)
                if ahead:
                    yield from self._tasks_ahead(checker, ahead, own, chosen)
            if change and change.before:
                yield from self._change_tasks(change)
                yield from self._policy_tasks(change, results.notes)

        done: list[tuple[PolicyChecker, Task, Outcome]] = []
        for checker, task, outcome in side_by_side(self._run_task, tasks(), MAX_CHECKS_AT_ONCE):
            if task.job.project.files is ahead:
                self._ahead[_work_of(task)] = outcome
            else:
                done += self._handed_on(checker, task, outcome, results)
                if ahead and is_slow(task.check):
                    checker.project.cache.put(_clean_key(checker, task.check), not outcome.findings)
        _collect(done, files, results)
        return results

    def _run_task(self, pair: tuple[PolicyChecker, Task]) -> tuple[PolicyChecker, Task, Outcome]:
        checker, task = pair
        outcome = self._ahead.get(_work_of(task))
        return checker, task, outcome or run_task(task, checker.project.cache, self.progress)

    def _tasks_ahead(
        self, checker: PolicyChecker, files: Snapshot, paths: list[str], chosen: Chosen
    ) -> Iterator[tuple[PolicyChecker, Task]]:
        """A check that found nothing in the last change will probably need no earlier version."""
        slow = filter(is_slow, checker.checks)
        likely = [each for each in slow if not checker.project.cache.get(_clean_key(checker, each))]

        def is_likely(check: Check, path: str) -> bool:
            return any(check is each for each in likely) and chosen(check, path)

        if likely:
            yield from self._file_tasks(checker, files, paths, is_likely, None, CheckResults())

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
        key, files, change = checker.key(check), job.project.files, job.change
        if check.reach == "file" or not checker.project.cache.enabled:
            return checker, Task(check, job, key)
        key = digest(key, self.outside, sorted(files.repositories.items()))
        gives_bases = isinstance(check, PluginCheck) and check.gives_bases
        series = Series(key, checker.packages) if gives_bases else None
        # Without it in the key, one commit's new side serves as the next one's old side.
        before = None
        if change and change.before and _looks_back(check):
            before = change.before.digest, change.paths
        return checker, Task(check, job, digest(key, files.digest, before, more), series)


def is_slow(check: Check) -> bool:
    """Tells whether it takes long on a few files, and leaves the other cores idle meanwhile."""
    return isinstance(check, LinterCheck) and check.linter.TRAITS.one_core


def _clean_key(checker: PolicyChecker, check: Check) -> str:
    return digest("found nothing", checker.project.root, checker.policy.base, check.name)


def _work_of(task: Task) -> tuple[object, ...]:
    return id(task.check), task.job.project.files, *(each.path for each in task.job.sources)


def _looks_back(check: Check) -> bool:
    return check.reach != "project" or (isinstance(check, PluginCheck) and check.looks_back)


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
            paths = results.paths_with_findings.setdefault(task.check.name, set())
            paths.update(finding.path for finding in outcome.findings)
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

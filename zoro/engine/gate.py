"""The one gate: a Change goes in, and a Report comes out."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from zoro import __version__
from zoro.core.digest import digest
from zoro.core.listing import first_few
from zoro.core.report import Checked, Report
from zoro.engine.checker import PolicyChecker
from zoro.engine.findings.conceal import without_hidden_lines
from zoro.engine.findings.finalizing import finalize
from zoro.engine.judging import judge
from zoro.engine.linters.adapter import LinterCheck
from zoro.engine.progress import Progress
from zoro.engine.scheduler import CheckResults, Scheduler
from zoro.languages.python import LANGUAGE as PYTHON
from zoro.languages.table import OTHER_SUFFIXES
from zoro.policy.model import POLICY_FILE
from zoro.policy.policies import Policies
from zoro.policy.privacy import is_hidden
from zoro.policy.project import ConfiguredProject
from zoro.policy.revisions import revisions
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.importable import ignored_modules
from zoro.workspace.project import StrPath
from zoro.workspace.stamps import stamps
from zoro.workspace.witnesses import witnesses

MISSPELT_POLICY = "zoro.yml"
MAX_NAMED = 20  # files in one note
ONLY_TEXT_RULES = (
    "Zoro does not parse the language of these files, so they got only the text rules: {}."
)
NO_INTERPRETER = (
    "No project interpreter was found{}, so imports were judged by the manifests and names were "
    "looked up only in the standard library and the project. Name one with --python, or with "
    "`python` in zoro.yaml."
)


class Gate:
    def __init__(self, project: ConfiguredProject) -> None:
        self.project = project
        self.progress = Progress()
        self._judged: Snapshot | None = None
        self._consulted: set[StrPath] = set()  # the files outside it that had a say

    def check(self, change: Change) -> Report:
        project, options, after = self.project, self.project.options, change.after
        settings = project.settings if options.policy_from else after
        policies = Policies(project, options, project.cache, settings)
        checkers: dict[str, PolicyChecker] = {}

        def checker_of(path: str) -> PolicyChecker:
            policy = policies.of(path)
            if policy.base not in checkers:
                checkers[policy.base] = PolicyChecker(project, policy, after, settings)
            return checkers[policy.base]

        # A broken policy is reported even if it governs nothing.
        for path in (project.here, *change.paths):
            checker_of(path)
        in_force = [checker.policy for checker in checkers.values()]  # all shards agree on these
        outside = (
            stamps(sorted(ignored_modules(project.root, after))) if project.cache.enabled else {}
        )
        revisions_of = partial(revisions, project, in_force)
        scheduler = Scheduler(checker_of, revisions_of, self.progress, digest(outside))
        results = judge(change, scheduler, options.shard)

        watched = (file for checker in checkers.values() for file in checker.watched)
        self._judged = after
        self._consulted = {*project.cache.own_files, *outside, *policies.consulted, *watched}
        self._consulted |= results.consulted
        broken = [item for checker in checkers.values() for item in checker.catalog.broken]
        _add_unread(change, checker_of, results)
        found = list(results.findings)
        if change.heads and (options.shard or (1,))[0] == 1:
            from zoro.engine.findings.earlier_secrets import earlier_secrets

            found += earlier_secrets(project, change, policies.of)
        findings = finalize(found, after, options.fail_on, results.sources)
        skipped = change.notes(lambda path: path in policies.of(path).exclude)
        return Report(
            files_checked=len(results.sources),
            findings=without_hidden_lines(findings, lambda path: is_hidden(path, policies.of)),
            unchecked=tuple(sorted({*broken, *results.unchecked}, key=lambda item: item.order)),
            notes=tuple(sorted({*results.notes, *_notes(change, results), *skipped})),
            checked=Checked(
                change.base,
                after.digest,
                digest(sorted(policy.digest for policy in in_force)),
                _tool_versions(results),
                options.shard and "{}/{}".format(*options.shard),
            ),
        )

    def witnesses(self, staged: bool) -> set[StrPath]:
        """Gives the files of which one must change before the last check can end differently."""
        if not self._judged:
            return set()
        return self._consulted | witnesses(self.project, self._judged, staged)


def _tool_versions(results: CheckResults) -> dict[str, str]:
    versions = {"zoro": __version__}
    for checker, check in results.ran:
        versions |= checker.versions(check)
    return dict(sorted(versions.items()))


def _add_unread(
    change: Change, checker_of: Callable[[str], PolicyChecker], results: CheckResults
) -> None:
    """Says which files a rule, or all but the text rules, could not read, in every shard."""
    governed = defaultdict(list)
    for path in change.paths:
        if path in change.after.ids and path not in (checker := checker_of(path)).policy.exclude:
            governed[checker].append(path)
    unparsed = []
    for checker, paths in governed.items():
        if checker.policy.rules:
            from zoro.engine.rules.unreadable import unreadable

            results.unchecked += unreadable(checker.policy, paths, change.after.ids)
        others = (path for path in paths if path.endswith(OTHER_SUFFIXES))
        linters = [check for check in checker.checks if isinstance(check, LinterCheck)]
        unparsed += [path for path in others if not any(one.wants(path) for one in linters)]
    if unparsed:
        results.notes.append(ONLY_TEXT_RULES.format(first_few(sorted(unparsed), MAX_NAMED)))


def _notes(change: Change, results: CheckResults) -> Iterable[str]:
    python_files = [path for path in results.sources if path.endswith(PYTHON.suffixes)]
    for checker, check in results.ran:
        base = checker.policy.base
        lacks_interpreter = check.reach == "project" and not checker.python
        if lacks_interpreter and any(path.startswith(base) for path in python_files):
            yield NO_INTERPRETER.format(base and f" for {base}")
        if isinstance(check, LinterCheck):
            yield from filter(None, [check.too_old(checker.versions(check).get(check.name))])
    for path in change.after.named(MISSPELT_POLICY):
        if "/." not in f"/{path}":  # in .github or .gitlab, it is the CI job
            yield (
                f"{path} is not read by that name. "
                f"If it is meant as the policy, rename it to {POLICY_FILE}."
            )
    if not change.before:
        for path in change.within:
            if not any(map(replace(change, within=(path,)).covers, change.paths)):
                yield (
                    f"Nothing to check in {path or 'this folder'}: "
                    "ignored files, links and submodules are skipped."
                )

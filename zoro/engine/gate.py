"""The one gate: a Change goes in, and a Report comes out."""

from collections.abc import Iterable
from dataclasses import replace

from zoro import __version__
from zoro.core.digest import digest
from zoro.core.finding import Finding
from zoro.core.report import Checked, Report
from zoro.engine.check import Check
from zoro.engine.findings.conceal import without_hidden_lines
from zoro.engine.findings.finalizing import finalize
from zoro.engine.judging import judge
from zoro.engine.plugins.messages import PluginInfo
from zoro.engine.progress import Progress
from zoro.engine.scheduler import CheckResults, Scheduler
from zoro.engine.setup import Setup
from zoro.policy.model import POLICY_FILE, Policy
from zoro.policy.policies import Policies
from zoro.policy.privacy import is_hidden
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change, Snapshot
from zoro.workspace.importable import ignored_modules
from zoro.workspace.project import StrPath
from zoro.workspace.stamps import stamps
from zoro.workspace.witnesses import witnesses

MISSPELT_POLICY = "zoro.yml"
NO_INTERPRETER = (
    "No project interpreter was found{}, so imports were judged by the manifests and names were looked up only in "
    "the standard library and the project. Name one with --python, or with `python` in zoro.yaml."
)


class Gate:
    def __init__(self, project: ConfiguredProject) -> None:
        self.project = project
        self.progress = Progress()
        self._judged: Snapshot | None = None
        self._consulted: set[StrPath] = set()  # the files outside it that had a say

    def plugins(self, policy: Policy) -> tuple[PluginInfo, ...]:
        return self.setup(policy).catalog.plugins

    def checks(self, policy: Policy) -> list[Check]:
        return self.setup(policy).checks

    def finalize(self, findings: Iterable[Finding], files: Snapshot) -> tuple[Finding, ...]:
        """Readies findings that were made elsewhere, by tests or a review, for a report."""
        return finalize(findings, files, self.project.options.fail_on, {})

    def check(self, change: Change) -> Report:
        after = change.after
        settings = self.project.settings if self.project.options.policy_from else after
        policies = Policies(self.project, self.project.options, self.project.cache, settings)
        setups: dict[str, Setup] = {}

        def setup_of(path: str) -> Setup:
            policy = policies.of(path)
            if policy.base not in setups:
                setups[policy.base] = Setup(self.project, policy, after, settings)
            return setups[policy.base]

        for path in (
            self.project.here,
            *change.paths,
        ):  # a broken policy is reported even if it governs nothing
            setup_of(path)
        policy = digest(
            sorted(setup.policy.digest for setup in setups.values())
        )  # now, when all shards agree on it
        outside = (
            stamps(sorted(ignored_modules(self.project.root, after)))
            if self.project.cache.enabled
            else {}
        )
        results = judge(
            change, Scheduler(setup_of, self.progress, digest(outside)), self.project.options.shard
        )
        watched = (file for setup in setups.values() for file in setup.watched)
        self._judged, self._consulted = (
            after,
            {*self.project.cache.own_files, *outside, *policies.consulted, *watched},
        )

        tools = {
            name: version
            for setup, check in results.ran
            for name, version in setup.versions(check).items()
        }
        shard = self.project.options.shard and "{}/{}".format(*self.project.options.shard)
        broken = [item for setup in setups.values() for item in setup.catalog.broken]
        found = list(results.findings)
        if change.heads and (self.project.options.shard or (1,))[0] == 1:
            from zoro.engine.findings.earlier_secrets import earlier_secrets

            found += earlier_secrets(self.project, change, policies.of)
        findings = finalize(found, after, self.project.options.fail_on, results.sources)
        return Report(
            files_checked=len(results.sources),
            findings=without_hidden_lines(findings, lambda path: is_hidden(path, policies.of)),
            unchecked=tuple(sorted({*broken, *results.unchecked}, key=lambda item: item.order)),
            notes=tuple(sorted({*results.notes, *_notes(change, results)})),
            checked=Checked(
                change.base,
                after.digest,
                policy,
                dict(sorted({"zoro": __version__, **tools}.items())),
                shard,
            ),
        )

    def witnesses(self, staged: bool) -> set[StrPath]:
        """The files of which one must change before the last check can come out differently."""
        return (
            self._consulted | witnesses(self.project, self._judged, staged)
            if self._judged
            else set()
        )

    def setup(self, policy: Policy) -> Setup:
        return Setup(self.project, policy, self.project.current_files, self.project.settings)


def _notes(change: Change, results: CheckResults) -> Iterable[str]:
    for setup, check in results.ran:
        if check.reach == "project" and not setup.python:
            own = (
                source
                for source in results.sources.values()
                if source.path.startswith(setup.policy.base)
            )
            if any(source.language == "python" for source in own):
                yield NO_INTERPRETER.format(setup.policy.base and f" for {setup.policy.base}")
    for path in change.after.named(MISSPELT_POLICY):
        if "/." not in f"/{path}":  # in .github or .gitlab, it is the CI job
            yield f"{path} is not read by that name. If it is meant as the policy, rename it to {POLICY_FILE}."
    if not change.before:
        for path in change.within:
            if not any(map(replace(change, within=(path,)).covers, change.paths)):
                yield f"Nothing to check in {path or 'this folder'}: ignored files, links and submodules are skipped."

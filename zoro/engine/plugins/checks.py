"""Plugins and YAML rules as Checks. Those of one reach share a worker and a parse."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zoro.core.finding import Unchecked
from zoro.engine.check import Check, Job, Outcome, Reach
from zoro.engine.parallel import cores, side_by_side
from zoro.engine.plugins.catalog import Catalog, PluginHome
from zoro.engine.plugins.messages import Call, JudgeRequest, PluginInfo, Unit, WorkerAnswer
from zoro.engine.plugins.process import ask
from zoro.engine.rules import rule_wants
from zoro.languages.source import Source
from zoro.policy.built_in import Basis
from zoro.policy.model import Level, Policy, Rule
from zoro.workspace.change import Change
from zoro.workspace.snapshot import Files

BYTES_PER_WORKER = 2_000_000  # less than this is done before another worker has started
MAX_DEATHS = 3  # in a row, after which a plugin is not tried on further files
# A linter, the mentor and the tests stage run these kinds of rule.
RUN_ELSEWHERE = ("tool", "ask", "command")


class Participant(NamedTuple):
    unit: Unit
    wants: Callable[[str], bool]
    packages: tuple[str, ...] = ()  # whose versions the report names


class PluginCheck(NamedTuple):
    name: str
    reach: Reach
    members: Sequence[Participant]
    home: PluginHome
    watched: Sequence[Path] = ()
    # Only the project's plugins get `before`, so that the others are cached by one version.
    looks_back: bool = False

    @property
    def identity(self) -> str:
        return self.home.identity

    @property
    def gives_bases(self) -> bool:
        return self.reach == "project" and not self.looks_back

    def versions(self) -> Mapping[str, str]:
        packages = {package for member in self.members for package in member.packages}
        if not packages:
            return {}
        from importlib.metadata import version

        return {package: version(package) for package in packages}

    def wants(self, path: str) -> bool:
        return any(member.wants(path) for member in self.members)

    def run(self, job: Job) -> Outcome:
        size = sum(len(source.data) for source in job.sources)
        workers = min(cores(), 1 + size // BYTES_PER_WORKER) if self.reach == "file" else 1
        shares = [job.sources[start::workers] for start in range(workers)]
        with self.home.folder() as home:

            def work(share: Sequence[Source]) -> Outcome:
                calls = self._calls(share, job)
                answered = answers(calls, job, home, self.reach, self.home.confined)
                return _outcome(answered, job, self.gives_bases)

            return Outcome.of(side_by_side(work, shares))

    def _calls(self, sources: Sequence[Source], job: Job) -> list[Call]:
        if self.reach == "change" and job.change:
            return self._calls_on_change(job.change)
        files = job.change.files if job.change and job.change.before and self.looks_back else ()
        before = {file.path: file.before.text for file in files if file.before}
        return [
            Call(member.unit, source, before.get(source.path))
            for source in sources
            for member in self.members
            if member.wants(source.path)
        ]

    def _calls_on_change(self, change: Change) -> list[Call]:
        """Rules that want the same paths share a Change, so that its files are parsed once."""
        shared: dict[tuple[str, ...], Change] = {}
        calls = []
        for member in self.members:
            if paths := tuple(filter(member.wants, change.paths)):
                narrowed = shared.setdefault(paths, replace(change, paths=paths))
                calls.append(Call(member.unit, narrowed))
        return calls


def plugin_checks(policy: Policy, catalog: Catalog, home: PluginHome) -> list[Check]:
    zoros: dict[Reach, list[Participant]] = defaultdict(list)
    projects: dict[Reach, list[Participant]] = defaultdict(list)
    for rule in policy.rules:
        if rule.kind not in RUN_ELSEWHERE:
            wants = partial(rule_wants, rule)
            zoros["project" if rule.traits.cross_file else "file"] += _unless_off(
                policy, rule.id, rule, rule.severity, wants
            )
    for plugin in (*catalog.plugins, *catalog.confirmers):
        member = _of_plugin(policy, plugin, plugin.paths.__contains__)
        groups = zoros if plugin.built_in else projects
        if plugin.judges_files:
            # A project's plugin may read any file, so its findings last only while none changes.
            groups["file" if plugin.built_in and not plugin.cross_file else "project"] += member
        if plugin.judges_change:
            groups["change"] += member
    checks = [
        PluginCheck(f"rules ({reach})", reach, members, PluginHome(home.root))
        for reach, members in zoros.items()
    ]
    checks += (
        PluginCheck(f"plugins ({reach})", reach, members, home, catalog.files, looks_back=True)
        for reach, members in projects.items()
    )
    return [check for check in checks if check.members]


def policy_guard(policy: Policy, catalog: Catalog, root: Path) -> Check:
    """Gives the check of a changed policy, whose files may have any name."""
    members = [
        member
        for plugin in catalog.plugins
        if plugin.traits.guards_policy
        for member in _of_plugin(policy, plugin, lambda path: True)
    ]
    return PluginCheck("rules (policy)", "change", members, PluginHome(root))


def _of_plugin(
    policy: Policy, plugin: PluginInfo, wants: Callable[[str], bool]
) -> list[Participant]:
    options = {**plugin.options, **policy.options.get(plugin.rule, {})}
    return [
        Participant(member.unit._replace(options=options), member.wants, plugin.traits.packages)
        for member in _unless_off(policy, plugin.rule, plugin.origin, plugin.severity, wants)
    ]


def _unless_off(
    policy: Policy, rule: str, origin: str | Rule, own: Level, wants: Callable[[str], bool]
) -> list[Participant]:
    """Gives nothing for a rule that is off everywhere."""
    unit = Unit(rule, origin, "error" if own == "off" else own, {})

    def wants_where_on(path: str) -> bool:
        return policy.level(rule, path, own) != "off" and wants(path)

    if any(rule in override.severity for override in policy.overrides):
        return [Participant(unit, wants_where_on)]
    return [] if policy.level(rule, None, own) == "off" else [Participant(unit, wants)]


def _outcome(answered: Iterator[tuple[Call, WorkerAnswer]], job: Job, with_bases: bool) -> Outcome:
    outcomes, bases, last = [], [], None
    for call, answer in answered:
        rule, path = call.unit.rule, call.subject.path if isinstance(call.subject, Source) else None
        if answer.failure:
            cause, reason = answer.failure
            outcomes.append(
                Outcome(unchecked=(Unchecked(path, rule, cause, f"{rule} failed: {reason}"),))
            )
        elif answer.findings:
            outcomes.append(Outcome(answer.findings))
        if with_bases and path:
            bases.append((path, Basis(unknown=True) if answer.basis is None else answer.basis))
        job.spent(rule, answer.seconds)
        job.advance(path != last)
        last = path
    return Outcome.of(outcomes)._replace(bases=tuple(bases))


def answers(
    calls: list[Call],
    job: Job,
    home: Path,
    reach: Reach = "project",
    confined: Files | None = None,
) -> Iterator[tuple[Call, WorkerAnswer]]:
    """When a call kills its worker, a new one goes on with the rest."""
    batch = tuple(source.path for source in job.sources)
    deaths: Counter[str] = Counter()
    while calls:
        done = 0
        for done, answer in enumerate(
            ask(JudgeRequest(calls, job.project, home, batch, reach, confined), len(calls)), start=1
        ):
            unit = calls[done - 1].unit
            deaths[unit.rule] = deaths[unit.rule] + 1 if answer.failure else 0
            yield calls[done - 1], answer
        calls = calls[done:]
        if deaths[unit.rule] >= MAX_DEATHS:
            yield from ((call, answer) for call in calls if call.unit is unit)
            calls = [call for call in calls if call.unit is not unit]

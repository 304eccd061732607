"""Plugins and YAML rules as Checks. Those whose findings depend on the same things share a worker and a parse."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from zoro.core.finding import Unchecked
from zoro.engine.check import Check, Job, Outcome, Reach
from zoro.engine.parallel import cores, side_by_side
from zoro.engine.plugins.catalog import Catalog, PluginHome
from zoro.engine.plugins.messages import Answer, Call, Judge, Unit
from zoro.engine.plugins.process import ask
from zoro.engine.rules import rule_wants
from zoro.languages.source import Source
from zoro.policy.model import Level, Policy, Rule
from zoro.workspace.snapshot import Files

BYTES_PER_WORKER = 2_000_000  # less than this is done before another worker has started
MAX_DEATHS = 3  # in a row, after which a plugin is not tried on further files

Member = tuple[Unit, Callable[[str], bool]]  # and the paths that it wants


class PluginCheck(NamedTuple):
    name: str
    reach: Reach
    members: Sequence[Member]
    home: PluginHome
    watched: Sequence[Path] = ()
    looks_back: bool = (
        False  # only the project's plugins get `before`, so the others are cached by one version
    )

    @property
    def identity(self) -> str:
        return self.home.identity

    def versions(self) -> Mapping[str, str]:
        if not any(unit.rule.startswith("code/unknown") for unit, _ in self.members):
            return {}
        from importlib.metadata import version

        return {"ty": version("ty")}

    def wants(self, path: str) -> bool:
        return any(wants(path) for _, wants in self.members)

    def run(self, job: Job) -> Outcome:
        size = sum(len(source.data) for source in job.sources)
        workers = min(cores(), 1 + size // BYTES_PER_WORKER) if self.reach == "file" else 1
        shares = [job.sources[start::workers] for start in range(workers)]
        with self.home.folder() as home:

            def work(share: Sequence[Source]) -> Outcome:
                calls = self._calls(share, job)
                return _outcome(answers(calls, job, home, self.reach, self.home.confined), job)

            return Outcome.of(side_by_side(work, shares))

    def _calls(self, sources: Sequence[Source], job: Job) -> list[Call]:
        if self.reach == "change" and (change := job.change):
            wanted = [(unit, tuple(filter(wants, change.paths))) for unit, wants in self.members]
            narrowed = {
                paths: replace(change, paths=paths) for _, paths in wanted
            }  # shared, so read and parsed once
            return [Call(unit, narrowed[paths]) for unit, paths in wanted if paths]
        files = job.change.files if job.change and job.change.before and self.looks_back else ()
        before = {file.path: file.before.text for file in files if file.before}
        return [
            Call(unit, source, before.get(source.path))
            for source in sources
            for unit, wants in self.members
            if wants(source.path)
        ]


def plugin_checks(policy: Policy, catalog: Catalog, home: PluginHome) -> list[Check]:
    groups: dict[tuple[str, Reach], list[Member]] = defaultdict(list)
    for rule in policy.rules:
        if rule.kind not in ("tool", "ask", "command"):
            reach: Reach = "project" if rule.traits.cross_file else "file"
            groups["rules", reach] += _member(
                policy, rule.id, rule, rule.severity, {}, partial(rule_wants, rule)
            )
    for plugin in catalog.plugins:
        options = {**plugin.options, **policy.options.get(plugin.rule, {})}
        member = _member(
            policy, plugin.rule, plugin.origin, plugin.severity, options, plugin.paths.__contains__
        )
        owner = "rules" if plugin.built_in else "plugins"
        if plugin.judges_files:
            # Nobody knows what a project's plugin reads, so its findings last only while no file changes.
            groups[owner, "file" if plugin.built_in and not plugin.cross_file else "project"] += (
                member
            )
        if plugin.judges_change:
            groups[owner, "change"] += member
    return [
        PluginCheck(f"{owner} ({reach})", reach, members, PluginHome(home.root))
        if owner == "rules"
        else PluginCheck(f"{owner} ({reach})", reach, members, home, catalog.files, looks_back=True)
        for (owner, reach), members in groups.items()
        if members
    ]


def _member(
    policy: Policy,
    rule: str,
    origin: str | Rule,
    own: Level,
    options: Mapping[str, Any],
    wants: Callable[[str], bool],
) -> list[Member]:
    """Nothing for a rule that is off everywhere."""
    overridden = any(rule in override.severity for override in policy.overrides)
    if policy.level(rule, None, own) == "off" and not overridden:
        return []
    unit = Unit(rule, origin, "error" if own == "off" else own, options)
    return [
        (
            unit,
            (lambda path: policy.level(rule, path, own) != "off" and wants(path))
            if overridden
            else wants,
        )
    ]


def _outcome(answered: Iterator[tuple[Call, Answer]], job: Job) -> Outcome:
    outcomes, last = [], None
    for call, answer in answered:
        rule, path = call.unit.rule, call.subject.path if isinstance(call.subject, Source) else None
        if answer.failure:
            cause, reason = answer.failure
            outcomes.append(
                Outcome(unchecked=(Unchecked(path, rule, cause, f"{rule} failed: {reason}"),))
            )
        elif answer.findings:
            outcomes.append(Outcome(answer.findings))
        job.spent(rule, answer.seconds)
        job.advance(path != last)
        last = path
    return Outcome.of(outcomes)


def answers(
    calls: list[Call],
    job: Job,
    home: Path,
    reach: Reach = "project",
    confined: Files | None = None,
) -> Iterator[tuple[Call, Answer]]:
    """When a call kills its worker, a new one goes on with the rest."""
    batch = tuple(source.path for source in job.sources)
    deaths: Counter[str] = Counter()
    while calls:
        done = 0
        for done, answer in enumerate(
            ask(Judge(calls, job.project, home, batch, reach, confined), len(calls)), start=1
        ):
            unit = calls[done - 1].unit
            deaths[unit.rule] = deaths[unit.rule] + 1 if answer.failure else 0
            yield calls[done - 1], answer
        calls = calls[done:]
        if deaths[unit.rule] >= MAX_DEATHS:
            yield from ((call, answer) for call in calls if call.unit is unit)
            calls = [call for call in calls if call.unit is not unit]

"""Looks up and tests rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from zoro.core.errors import UsageError
from zoro.core.finding import Unchecked
from zoro.engine.checker import PolicyChecker
from zoro.engine.plugins.messages import PluginInfo
from zoro.engine.rulebook.doc import RuleDoc
from zoro.engine.rulebook.docs import rule_doc, rule_docs
from zoro.engine.rulebook.examples import ExampleResult, run_examples
from zoro.policy.model import Rule
from zoro.policy.names import unknown
from zoro.policy.project import ConfiguredProject


@dataclass(frozen=True)
class ExampleReport:
    results: tuple[ExampleResult, ...]
    untested: dict[str, str]  # why, by rule
    unloaded: tuple[Unchecked, ...]  # plugins that could not be imported

    @property
    def exit_status(self) -> int:
        verdicts = {result.verdict for result in self.results}
        return 1 if "fail" in verdicts else 3 if "incomplete" in verdicts or self.unloaded else 0


def list_rules(project: ConfiguredProject, path: str | None = None) -> list[RuleDoc]:
    """Those that are on; with a path from the root, those that apply to it."""
    return rule_docs(project, path)


def explain_rule(project: ConfiguredProject, rule: str) -> RuleDoc:
    """Raises UsageError for an unknown id."""
    return rule_doc(project, rule)


def unloaded_plugins(project: ConfiguredProject, path: str | None = None) -> tuple[Unchecked, ...]:
    return PolicyChecker.current(project, project.policy(path)).catalog.broken


def try_examples(
    project: ConfiguredProject, ids: Sequence[str] = (), built_in: bool = False
) -> ExampleReport:
    """Of the rules named, else of the project's own, and with `built_in` of Zoro's plugins too."""
    checker = PolicyChecker.current(project, project.policy())
    owners: dict[str, Rule | PluginInfo] = {rule.id: rule for rule in checker.policy.rules}
    owners |= {plugin.rule: plugin for plugin in checker.catalog.plugins}
    for name in ids:
        if name not in owners and not checker.catalog.broken:
            raise UsageError(unknown("YAML rule or plugin", name, owners))
    wanted = ids or [
        name
        for name, owner in owners.items()
        if built_in or isinstance(owner, Rule) or not owner.built_in
    ]
    chosen = {name: owner for name, owner in owners.items() if name in wanted}
    untested = {name: why for name, owner in chosen.items() if (why := _why_untested(owner))}
    results = run_examples(
        checker, [owner for name, owner in chosen.items() if name not in untested]
    )
    return ExampleReport(tuple(results), untested, checker.catalog.broken)


def _why_untested(owner: Rule | PluginInfo) -> str | None:
    if isinstance(owner, Rule) and owner.kind == "ask":
        return "only a model can judge it"
    if isinstance(owner, Rule) and owner.kind == "command":
        return "it needs the whole project; `zoro verify` runs it"
    return None if owner.valid or owner.invalid else "it has no examples"

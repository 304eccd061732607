"""Gives each finding the severity that the policy asks for, and drops those that do not count."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from zoro.core.finding import Finding
from zoro.engine.findings.ignores import is_ignored
from zoro.engine.findings.marks import marked, marks_of
from zoro.languages.source import Source
from zoro.policy.built_in import RuleTraits
from zoro.policy.model import Level, Policy
from zoro.policy.names import LINTERS
from zoro.policy.options import GateOptions

NO_TRAITS = RuleTraits()


class Grader(NamedTuple):
    policy: Policy
    options: GateOptions
    traits: Mapping[str, RuleTraits]  # by rule id
    source_of: Callable[[str], Source | None]

    def graded(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        for finding in self._confirmed(list(findings)):
            level = self._level(finding)
            if level != "off":
                yield finding if level == finding.severity else replace(finding, severity=level)

    def unsilenced(self, findings: Iterable[Finding]) -> list[Finding]:
        """Drops the findings that a `zoro: ignore` comment silences."""
        return [finding for finding in findings if not self._is_silenced(finding)]

    def softened(self, findings: Iterable[Finding]) -> list[Finding]:
        """A comment in a changed policy cannot hide what the change does. It leaves a warning."""
        return [
            replace(finding, severity="warning")
            if finding.severity == "error" and self._is_silenced(finding)
            else finding
            for finding in findings
        ]

    def _confirmed(self, findings: list[Finding]) -> Iterator[Finding]:
        """Drops the unconfirmed findings that no plugin confirms, and the confirmations.

        A confirmation that is unsure says why in its hint. That leaves a warning on new lines.
        """
        confirming = {rule: own.confirms for rule, own in self.traits.items() if own.confirms}
        confirmed = {(confirming[f.rule], f.place): f for f in findings if f.rule in confirming}
        for finding in findings:
            if marks_of(finding).unconfirmed:
                confirmation = confirmed.get((finding.rule, finding.place))
                if confirmation and not confirmation.hint:
                    yield marked(finding, unconfirmed=False)
                elif confirmation:
                    likely = replace(finding, hint=confirmation.hint)
                    yield marked(likely, unconfirmed=False, doubtful=True, hidden=True)
            elif finding.rule not in confirming:
                yield finding

    def _level(self, finding: Finding) -> Level:
        level = self.policy.level(finding.rule, finding.path, finding.severity)
        traits = self.traits.get(finding.rule, NO_TRAITS)
        if level != "off" and self.options.agent and self._blocks_agents(finding, traits):
            level = "error"
        return "warning" if level == "error" and marks_of(finding).doubtful else level

    def _blocks_agents(self, finding: Finding, traits: RuleTraits) -> bool:
        """A command of the project's own could be any linter."""
        if not (traits.blocks_agents and traits.blocks_beside):
            return traits.blocks_agents
        rules = self.policy.rules
        in_use = {entry.linter for entry in self.policy.linters if entry.severity != "off"}
        in_use.update(rule.spec["tool"] for rule in rules if "tool" in rule.spec)
        if in_use.difference(LINTERS) or any(rule.kind == "command" for rule in rules):
            return True
        return any(
            re.search(pattern, finding.message, re.IGNORECASE)
            and (not linters or not in_use.isdisjoint(linters))
            for pattern, linters in traits.blocks_beside
        )

    def _is_silenced(self, finding: Finding) -> bool:
        traits = self.traits.get(finding.rule, NO_TRAITS)
        if not finding.path or (self.options.agent and traits.overrules_agent_comments):
            return False
        return is_ignored(finding, self.source_of(finding.path))

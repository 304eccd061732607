"""Outside linters, each behind the Check protocol."""

from importlib import import_module
from typing import cast

from zoro.engine.linters.adapter import LinterCheck
from zoro.engine.linters.linter import PROJECT_FILES, Linter, is_default
from zoro.policy.model import LinterEntry, Policy
from zoro.workspace.change import Snapshot
from zoro.workspace.view import ProjectView


def linter_named(name: str) -> Linter:
    """Each linter is the module of its name, and is imported only when it is called for."""
    return cast(Linter, import_module(f"{__name__}.{name.replace('-', '_')}"))


def linter_checks(policy: Policy, project: ProjectView, settings: Snapshot) -> list[LinterCheck]:
    """One check for each `code_style` entry, and one more where its linter has `tool` rules.

    `settings` is the snapshot whose linter settings count, on both sides of a change.
    """
    checks = [
        LinterCheck(_linter(entry), entry, policy, project, settings)
        for entry in policy.linters
        if _on(entry, policy) and _is_used(entry, project)
    ]
    rules = [rule for rule in policy.rules if rule.kind == "tool"]
    for name in dict.fromkeys(rule.spec["tool"] for rule in rules):
        own = tuple(rule for rule in rules if rule.spec["tool"] == name)
        entries = [entry for entry in policy.linters if entry.linter == name] or [
            LinterEntry(name, own[0].origin)
        ]
        checks += (
            LinterCheck(_linter(entry), entry, policy, project, settings, own) for entry in entries
        )
    return checks


def _linter(entry: LinterEntry) -> Linter:
    return linter_named("sarif" if entry.command else entry.linter)


def _is_used(entry: LinterEntry, project: ProjectView) -> bool:
    return not is_default(entry) or bool(project.files.named(PROJECT_FILES[entry.linter]))


def _on(entry: LinterEntry, policy: Policy) -> bool:
    """ruff also checks syntax, and the severity table can bring single codes of any linter back."""
    tables = (policy.severity, *(override.severity for override in policy.overrides))
    prefix = "ruff/format" if entry.linter == "ruff-format" else f"{entry.linter}/"
    named = any(rule.startswith(prefix) for table in tables for rule in table)
    return entry.severity != "off" or entry.linter == "ruff" or named

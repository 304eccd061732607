"""What passes between the gate and a worker. A worker answers each step of a request in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Mapping
    from pathlib import Path

    from zoro.core.finding import Finding, Severity
    from zoro.core.globs import Globs
    from zoro.engine.check import Reach
    from zoro.languages.source import Source
    from zoro.policy.built_in import Basis, RuleTraits
    from zoro.policy.example import Example
    from zoro.policy.model import Level, Rule
    from zoro.workspace.change import Change
    from zoro.workspace.snapshot import Files
    from zoro.workspace.view import ProjectView


class PluginInfo(NamedTuple):
    """What the gate knows of a plugin without importing it."""

    rule: str
    origin: str  # a module's name, or a file's path from the root
    built_in: bool
    doc: str
    severity: Level
    paths: Globs
    options: Mapping[str, Any]
    valid: tuple[Example, ...]
    invalid: tuple[Example, ...]
    cross_file: bool
    judges_files: bool
    judges_change: bool
    traits: RuleTraits


class DescribeRequest(NamedTuple):
    """Asks for the plugins behind one entry of `plugins`, and the files that they came from."""

    name: str
    folder: Path  # that the name is relative to
    home: Path  # where the project's plugin files are shown
    base: str
    confined: Files | None = None  # as in PluginHome


class Unit(NamedTuple):
    """A plugin or a YAML rule, as the policy set it up."""

    rule: str
    origin: str | Rule
    severity: Severity
    options: Mapping[str, Any]


class Call(NamedTuple):
    unit: Unit
    subject: Source | Change
    before: str | None = None
    project: ProjectView | None = None  # for an example, which is a project of its own


class JudgeRequest(NamedTuple):
    calls: list[Call]
    project: ProjectView
    home: Path
    batch: tuple[str, ...]
    reach: Reach
    confined: Files | None = None  # as in PluginHome


class WorkerAnswer(NamedTuple):
    findings: tuple[Finding, ...] = ()
    failure: tuple[str, str] | None = None  # cause and reason
    seconds: float = 0
    basis: Basis | None = None

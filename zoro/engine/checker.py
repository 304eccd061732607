"""Everything that one policy needs in order to judge files: its interpreter, its plugins and its
checks.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from zoro.core.digest import digest
from zoro.engine.check import Check
from zoro.engine.hosts import with_host_checks
from zoro.engine.linters import linter_checks
from zoro.engine.plugins.catalog import Catalog, PluginHome, load_catalog
from zoro.engine.plugins.checks import plugin_checks
from zoro.policy.model import Policy
from zoro.policy.project import ConfiguredProject, PythonEnvironment
from zoro.policy.rule_ids import check_rule_ids
from zoro.workspace.change import Snapshot
from zoro.workspace.interpreter import candidates
from zoro.workspace.stamps import Stamp, stamps
from zoro.workspace.view import Interpreter, ProjectView


@dataclass(frozen=True, eq=False)
class PolicyChecker:
    project: ConfiguredProject
    policy: Policy
    files: Snapshot  # the version being judged
    settings: Snapshot  # the version whose linter settings count

    @classmethod
    def current(cls, project: ConfiguredProject, policy: Policy) -> Self:
        """Sets a policy up for the work tree."""
        return cls(project, policy, project.current_files, project.settings)

    @property
    def python(self) -> Interpreter | None:
        return self._environment.python

    @property
    def packages(self) -> dict[str, Stamp]:
        """The state of what is installed for the project."""
        return self._environment.packages

    @cached_property
    def catalog(self) -> Catalog:
        catalog = load_catalog(self.policy, self.home, self.project.cache)
        known = {plugin.rule: tuple(plugin.options) for plugin in catalog.plugins}
        if not catalog.broken:
            check_rule_ids(self.policy, known)
        return catalog

    @cached_property
    def checks(self) -> list[Check]:
        linters = linter_checks(self.policy, self.view(self.files), self.settings)
        checks = [*plugin_checks(self.policy, self.catalog, self.home), *linters]
        return with_host_checks(checks, self.catalog)

    def key(self, check: Check) -> str:
        """A hash of all that decides a check's findings, other than the project's files."""
        packages = self.packages if check.reach != "file" else None
        return digest(
            self.policy.digest,
            check.name,
            check.identity,
            stamps(check.watched),
            self.python,
            packages,
        )

    def versions(self, check: Check) -> Mapping[str, str]:
        key = digest("versions", check.name, self.policy.digest, stamps(check.watched))
        if (versions := self.project.cache.get(key)) is None:
            self.project.cache.put(key, versions := dict(check.versions()))
        return dict(versions)

    @property
    def watched(self) -> list[str | Path]:
        """The files outside the snapshot that had a say."""
        tools = [file for check in self.checks for file in check.watched]
        return [*candidates(self.project.checkouts.roots, self.policy.base), *self.packages, *tools]

    def view(self, files: Snapshot) -> ProjectView:
        tests = self.policy.scopes.get("test")
        root, untrusted = self.project.root, self.project.options.untrusted
        cache = self.project.cache.file.parent if self.project.cache.enabled else None
        return ProjectView(root, self.policy.base, files, self.python, tests, untrusted, cache)

    @property
    def home(self) -> PluginHome:
        options = self.project.options
        commit = self.settings if options.policy_from else None
        return PluginHome(self.project.root, commit, options.untrusted)

    @cached_property
    def _environment(self) -> PythonEnvironment:
        return self.project.environment(self.policy, self.files)

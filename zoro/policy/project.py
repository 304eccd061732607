"""The project together with its configuration: its policies, its interpreters and the cache."""

import os
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, Self

from zoro.core.digest import digest
from zoro.policy.model import Policy
from zoro.policy.options import GateOptions
from zoro.policy.policies import Policies
from zoro.policy.privacy import Privacy
from zoro.workspace.cache import Cache
from zoro.workspace.change import Snapshot
from zoro.workspace.git import Git
from zoro.workspace.importable import installed_files
from zoro.workspace.interpreter import candidates, describe, named_interpreter
from zoro.workspace.project import Project
from zoro.workspace.stamps import Stamp
from zoro.workspace.view import Interpreter


class PythonEnvironment(NamedTuple):
    python: Interpreter | None
    packages: dict[str, Stamp]  # the state of what is installed in it


class ConfiguredProject(Project):
    def __init__(
        self, root: Path, start: Path, git: Git | None, options: GateOptions | None = None
    ) -> None:
        super().__init__(root, start, git)
        self.options = options or GateOptions()
        self.cache = Cache(self.options.cache)
        self.privacy = Privacy(self, self.policy, lambda: (self.current_files, self.settings))

    @classmethod
    def of(cls, project: Project, options: GateOptions | None = None) -> Self:
        return cls(project.root, project.start, project.git, options)

    @cached_property
    def settings(self) -> Snapshot:
        """The version from which policies, plugins, prompts and skills are read."""
        commit = self.options.policy_from
        return self.at(commit) if commit else self.work_tree()

    def policy(self, path: str | None = None) -> Policy:
        """The policy that governs a path from the root; by default, the starting folder's."""
        return self._policies.of(self.here if path is None else path)

    def interpreter(self, policy: Policy) -> Interpreter | None:
        """The Python in which the code under a policy runs, if the project has one."""
        return self.environment(policy, self.current_files).python

    @cached_property
    def current_files(self) -> Snapshot:
        """The work tree, as it was when it was first asked for."""
        return self.work_tree() if self.options.policy_from else self.settings

    def environment(self, policy: Policy, judged: Snapshot) -> PythonEnvironment:
        """The interpreter for a policy, and its packages. `judged` is the version being judged."""
        executable = self._executable(policy, judged)
        if not executable:
            return PythonEnvironment(None, {})

        def look() -> tuple[Interpreter, list[str]]:
            python = self._describe(executable)
            return python, list(installed_files(python, self.checkouts))

        key = digest("python", executable, self.root)
        return PythonEnvironment(*self.cache.remember(key, look))

    @cached_property
    def _policies(self) -> Policies:
        stored = self.settings if self.options.policy_from else None
        return Policies(self, self.options, self.cache, stored)

    def _describe(self, executable: Path) -> Interpreter:
        """An interpreter runs its packages' .pth files as it starts."""
        if not self.options.untrusted:
            return describe(executable)
        from zoro.sandbox.capturing import ask_in_sandbox

        return describe(executable, partial(ask_in_sandbox, self.root))

    def _executable(self, policy: Policy, judged: Snapshot) -> Path | None:
        if self.options.python:
            return named_interpreter(os.fspath(self.options.python), [self.start], "--python")
        roots = self.checkouts.roots
        if policy.python:
            found = [named_interpreter(policy.python, roots, "The policy's `python`")]
        else:
            found = [path for path in candidates(roots, policy.base) if path.is_file()]
        for executable in found:
            if not (self.options.policy_from and self._is_supplied(executable, judged)):
                return executable
        return None

    def _is_supplied(self, executable: Path, judged: Snapshot) -> bool:
        """Whether the change brings this environment along, so that the gate would run its code."""
        places = (executable.resolve(), executable.parent.parent.resolve())
        inside = tuple(
            f"{place.relative_to(root)}/"
            for place in places
            for root in self.checkouts.roots
            if place.is_relative_to(root)
        )
        return bool(inside) and any(f"{path}/".startswith(inside) for path in judged.ids)

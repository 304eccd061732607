"""Where a project's code runs: scratch copies of it, and the sandbox around them."""

from contextlib import ExitStack
from typing import Self

from zoro.core.globs import Globs
from zoro.policy.model import Policy
from zoro.policy.project import ConfiguredProject
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import NOTHING, Scratch, scratch_copy
from zoro.workspace.change import Snapshot


class Testbed:
    """Use it in a `with`. A copy is made when it is first needed, and kept until the end."""

    __test__ = False  # for pytest, which goes by the name

    def __init__(self, project: ConfiguredProject, confined: bool = True) -> None:
        self.project = project
        self.confined = confined  # False for --no-sandbox
        self._copies: dict[str, Scratch] = {}
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()

    def sandbox(self, policy: Policy) -> Sandbox:
        return Sandbox(
            ports=policy.sandbox.ports,
            env=policy.sandbox.env,
            python=self.project.interpreter(policy),
            confined=self.confined,
        )

    def copy(self, snapshot: Snapshot, user: str = "tests", hide: Globs = NOTHING) -> Scratch:
        """Shows a snapshot in the copy of one `user`, so that none meets another's leftovers."""
        if user in self._copies:
            self._copies[user].show(snapshot, hide)
        else:
            self._copies[user] = self._cleanup.enter_context(scratch_copy(snapshot, hide))
        return self._copies[user]

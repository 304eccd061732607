"""Where a project's code runs: scratch copies of it, and the sandbox around them."""

from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from zoro.policy.model import Policy
from zoro.policy.project import ConfiguredProject
from zoro.sandbox import Sandbox
from zoro.sandbox.scratch import Contents, Scratch, scratch_copy
from zoro.testing.go_cache import kept_go_cache, seed_go_cache
from zoro.workspace.change import Snapshot
from zoro.workspace.temporary import temporary_folder


class Testbed:
    """Use it in a `with`. A copy is made when it is first needed, and kept until the end."""

    __test__ = False  # for pytest, which goes by the name

    def __init__(self, project: ConfiguredProject, confined: bool = True) -> None:
        self.project = project
        self.confined = confined  # False for --no-sandbox
        self.records: dict[
            str, Any
        ] = {}  # what each test touched, by suite, where no cache keeps it
        self.good_commands: set[str] = set()  # that have run a new test
        self._copies: dict[Contents, Scratch] = {}
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()

    def sandbox(self, policy: Policy) -> Sandbox:
        return Sandbox(
            ports=policy.sandbox.ports,
            env=policy.sandbox.env,
            variables=policy.tests.env,
            python=self.project.interpreter(policy),
            confined=self.confined,
            untrusted=self.project.options.untrusted,
            go_cache=self._seeded_go_cache,
        )

    def _seeded_go_cache(self, files: Snapshot) -> Path:
        seed_go_cache(self._go_cache, files, self.project.root)
        return self._go_cache

    @cached_property
    def _go_cache(self) -> Path:
        """Tests can write in it, so no other project shares it, and a stranger's is not kept."""
        options = self.project.options
        if options.cache and not options.untrusted:
            with suppress(OSError):
                return kept_go_cache(self.project.root)
        return self._cleanup.enter_context(temporary_folder())

    def copy_for_tests(self, snapshot: Snapshot, policy: Policy | None = None) -> Scratch:
        """Shows a snapshot to the tests of a policy, by default the starting folder's."""
        admitted = (policy or self.project.policy()).sandbox.files
        return self._show(snapshot, Contents(admitted=admitted))

    def copy_for_model(self, snapshot: Snapshot) -> Scratch:
        """Shows a snapshot with no hidden file, and with no ignored ones but environments."""
        hidden = filter(self.project.privacy.is_hidden, snapshot.ids)
        return self._show(snapshot.with_files(dict.fromkeys(hidden)), Contents(ignored=False))

    def _show(self, snapshot: Snapshot, contents: Contents) -> Scratch:
        self.project.privacy.learn(snapshot)
        if contents in self._copies:
            self._copies[contents].show(snapshot)
        else:
            options = self.project.options
            keep = contents.ignored and options.cache and not options.untrusted
            copy = scratch_copy(snapshot, contents, keep=keep)
            self._copies[contents] = self._cleanup.enter_context(copy)
        return self._copies[contents]

"""Where a linter runs: on a view of the project, or on a copy of it, perhaps in the sandbox."""

from __future__ import annotations

import os
from contextlib import contextmanager
from subprocess import CompletedProcess
from typing import TYPE_CHECKING, NamedTuple

from zoro.engine.linters.process import PLAIN_OUTPUT, execute

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from pathlib import Path

    from zoro.sandbox import Sandbox
    from zoro.sandbox.scratch import Scratch
    from zoro.workspace.change import Snapshot
    from zoro.workspace.view import Interpreter


class LinterPlace(NamedTuple):
    view: Path  # shows the project
    confinement: tuple[Sandbox, Scratch] | None = None

    def run(
        self,
        name: str,
        command: Sequence[str],
        folder: str,
        limit: float,
        env: Mapping[str, str],
        writable: Path | None = None,
    ) -> CompletedProcess[str]:
        """`writable` is a temporary folder that the linter needs."""
        if not self.confinement:
            return execute(name, command, self.view / folder, limit, env)
        from zoro.sandbox.capturing import capture

        variables = {**PLAIN_OUTPUT, **env}
        done = capture(name, *self.confinement, command, folder, limit, variables, writable)
        out, err = os.fsdecode(done.stdout), os.fsdecode(done.stderr)
        return CompletedProcess(command, done.returncode, out, err)


@contextmanager
def linter_place(
    files: Snapshot, python: Interpreter | None, confined: bool, copy: bool = False
) -> Iterator[LinterPlace]:
    if not confined and not copy:
        with files.on_disk() as view:
            yield LinterPlace(view)
        return
    from zoro.sandbox import Sandbox
    from zoro.sandbox.scratch import Contents, scratch_copy

    with scratch_copy(files, Contents(history=False)) as scratch:
        confinement = (Sandbox(python=python, untrusted=True), scratch) if confined else None
        yield LinterPlace(scratch.root, confinement)

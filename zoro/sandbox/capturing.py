"""Runs the programs of an untrusted environment whose output Zoro needs whole and unaltered."""

import math
import os
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, nullcontext
from pathlib import Path

from zoro.core.errors import IncompleteError
from zoro.sandbox.running import Sandbox
from zoro.sandbox.scratch import Contents, Scratch, scratch_copy
from zoro.sandbox.supervisor import FAILED
from zoro.workspace.change import Snapshot
from zoro.workspace.snapshot import Files
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.view import Interpreter

REDIRECT = 'out=$1 err=$2; shift 2; exec "$@" >"$out" 2>"$err"'
CONNECT = 'in=$1 out=$2; shift 2; exec "$@" 3<"$in" 4>"$out" >/dev/null 2>&1'
MAX_OUTPUT_BYTES = 100_000_000
SIGNALLED = 128  # a shell adds the number of the signal to this


def capture(
    name: str,
    sandbox: Sandbox,
    scratch: Scratch,
    command: Sequence[str],
    cwd: str,
    timeout: float,
    variables: Mapping[str, str] | None = None,
    writable: Path | None = None,
) -> subprocess.CompletedProcess[bytes]:
    """`writable` is a temporary folder that the caller shares with the program."""
    with nullcontext(writable) if writable else temporary_folder() as folder:
        out, err = folder / "zoro-stdout", folder / "zoro-stderr"
        # They are opened first, since the program could put links to other files in their place.
        with out.open("w+b") as stdout, err.open("w+b") as stderr:
            ran = sandbox.run(
                scratch,
                ["/bin/sh", "-c", REDIRECT, "sh", str(out), str(err), *command],
                cwd,
                timeout,
                variables=variables,
                programs=command[:1],
                results=folder,
            )
            printed = [stream.read(MAX_OUTPUT_BYTES + 1) for stream in (stdout, stderr)]
        for link in filter(Path.is_symlink, list(folder.iterdir())):
            link.unlink()
    if ran.limit == "time":
        raise IncompleteError(f"{name} did not finish in {timeout:g} seconds", name, "timeout")
    if ran.limit or sum(map(len, printed)) > MAX_OUTPUT_BYTES:
        reason = f"{name} was stopped at the sandbox's limit on {ran.limit or 'output'}"
        raise IncompleteError(reason, name, "too-large")
    status = SIGNALLED - ran.status if SIGNALLED < ran.status < SIGNALLED + 32 else ran.status
    return subprocess.CompletedProcess(command, status, *printed)


def ask_in_sandbox(root: Path, command: Sequence[str]) -> bytes:
    """Gives what the project's interpreter prints. It sees no file of the project at `root`."""
    python = Interpreter(Path(command[0]), (3, 0), ())
    with scratch_copy(Files(root, None, {}, live=False), Contents(ignored=False)) as scratch:
        done = capture("python", Sandbox(python=python, untrusted=True), scratch, command, "", 60)
    done.check_returncode()
    return done.stdout


class SandboxedServer:
    """A script that reads requests on descriptor 3 and answers on 4, until Zoro's process ends."""

    def __init__(self, program: str, script: Path, files: Snapshot) -> None:
        sandbox = Sandbox(untrusted=True)
        sandbox.require()
        self._cleanup = ExitStack()
        scratch = self._cleanup.enter_context(scratch_copy(files, Contents(history=False)))
        folder = self._cleanup.enter_context(temporary_folder())
        pipes = folder / "requests", folder / "replies"
        for pipe in pipes:
            os.mkfifo(pipe)
            # While this is open, neither side waits for the other to come.
            self._cleanup.callback(os.close, os.open(pipe, os.O_RDWR))
        self.requests, self.replies = pipes[0].open("wb"), pipes[1].open("rb")
        arguments = [*map(str, pipes), program, shutil.copy(script, folder), "3", "4"]
        command = ["/bin/sh", "-c", CONNECT, "sh", *map(str, arguments)]
        self._status = FAILED

        def serve() -> None:
            with self._cleanup:
                self._status = sandbox.run(scratch, command, "", math.inf, results=folder).status

        self._thread = threading.Thread(target=serve, daemon=True)
        self._thread.start()

    def wait(self) -> int:
        self._thread.join()
        return self._status

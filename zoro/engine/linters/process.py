"""Runs a linter without secrets in its environment, and with limits on time and output."""

import atexit
import os
import re
import selectors
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from zoro.core.errors import IncompleteError

CRASHED, TOO_LARGE = "crashed", "too-large"
MAX_OUTPUT_BYTES = 100_000_000
CHUNK_BYTES = 1 << 16
_SECRET_NAME = re.compile(
    r"TOKEN|KEY|SECRET|PASS|CREDENTIAL|AUTH|JWT|COOKIE|HEADERS|(^|_)PAT$", re.IGNORECASE
)
_SECRET_VALUE = re.compile(r"://[^/\s]*@")
_STEERING = ("RUFF_", "PYLINT", "GIT_", "PYTHONPATH", "PYTHONINSPECT", "FORCE_COLOR", "CLICOLOR")
# In the C locale, Java cannot open a file whose name is not ASCII.
_UTF8 = {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
PLAIN_OUTPUT = _UTF8 | {"PYTHONDONTWRITEBYTECODE": "1", "NO_COLOR": "1"}
_running: set[subprocess.Popen[bytes]] = set()


def execute(
    name: str, command: Sequence[str], cwd: Path, limit: float, env: Mapping[str, str]
) -> subprocess.CompletedProcess[str]:
    pipe, variables = subprocess.PIPE, {**_environment(), **env}
    try:
        process = subprocess.Popen(
            command, cwd=cwd, env=variables, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        raise IncompleteError(
            f"{name} could not be started: {error.strerror}", name, "missing"
        ) from error
    with process:
        _running.add(process)
        try:
            out, err = _output(name, process, time.monotonic() + limit)
        except subprocess.TimeoutExpired:
            raise IncompleteError(
                f"{name} did not finish in {limit:g} seconds", name, "timeout"
            ) from None
        finally:
            _stop(process)
            _running.discard(process)
    if process.returncode in (-signal.SIGINT, -signal.SIGTERM):
        raise IncompleteError(f"{name} was interrupted", name)
    return subprocess.CompletedProcess(
        command, process.returncode, os.fsdecode(out), os.fsdecode(err)
    )


def _output(name: str, process: subprocess.Popen[bytes], deadline: float) -> tuple[bytes, bytes]:
    """Like `communicate`, which would fill the memory with whatever a linter prints."""
    assert process.stdout and process.stderr
    out, err = bytearray(), bytearray()
    with selectors.DefaultSelector() as pipes:
        pipes.register(process.stdout, selectors.EVENT_READ, out)
        pipes.register(process.stderr, selectors.EVENT_READ, err)
        while pipes.get_map():
            if (left := deadline - time.monotonic()) <= 0:
                raise subprocess.TimeoutExpired(name, left)
            for pipe, _ in pipes.select(left):
                pipe.data.extend(chunk := os.read(pipe.fd, CHUNK_BYTES))
                if not chunk:
                    pipes.unregister(pipe.fileobj)
            if len(out) + len(err) > MAX_OUTPUT_BYTES:
                raise IncompleteError(
                    f"{name} printed more than {MAX_OUTPUT_BYTES // 10**6} MB", name, TOO_LARGE
                )
    process.wait(deadline - time.monotonic())
    return bytes(out), bytes(err)


@atexit.register
def stop_linters() -> None:
    """For Ctrl-C, which only the main thread hears."""
    for process in list(_running):
        _stop(process, signal.SIGTERM)


def _stop(process: subprocess.Popen[bytes], how: signal.Signals = signal.SIGKILL) -> None:
    if process.poll() is not None:
        return
    import psutil

    with suppress(psutil.Error):
        parent = psutil.Process(process.pid)
        for member in (*parent.children(recursive=True), parent):
            with suppress(psutil.Error):
                member.send_signal(how)


def _environment() -> dict[str, str]:
    """Settings files can run code, so that code must find no keys."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not (
            name.startswith(_STEERING) or _SECRET_NAME.search(name) or _SECRET_VALUE.search(value)
        )
    }
    return kept | PLAIN_OUTPUT

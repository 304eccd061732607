"""Forking, waiting and killing."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from zoro.sandbox.supervisor import FAILED, FAILURE_MARK


def fork(work: Callable[[], int]) -> int:
    """Does the work in a child that leads a session of its own, with no terminal."""
    if not (child := os.fork()):
        os.setsid()
        exit_with(work)
    return child


def exit_with(work: Callable[[], int]) -> NoReturn:
    """Exits with the work's status. The supervisor's own failure is marked as such."""
    try:
        os._exit(work())
    except BaseException as error:
        os.write(2, f"{FAILURE_MARK}{error}\n".encode(errors="replace"))
    os._exit(FAILED)


def wait(child: int) -> int:
    """Gives the child's status as a shell would, and reaps orphans on the way."""
    while (ended := os.wait())[0] != child:
        pass
    code = os.waitstatus_to_exitcode(ended[1])
    return code if code >= 0 else 128 - code


def kill_descendants(group: int) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    with suppress(ChildProcessError):  # none is left
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                import psutil

                for process in psutil.Process().children(recursive=True):
                    with suppress(psutil.Error):
                        process.kill()

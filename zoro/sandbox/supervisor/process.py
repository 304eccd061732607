"""Forking, waiting and killing."""

import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from zoro.sandbox.supervisor import FAILED, FAILURE_MARK


def fork(work: Callable[[], int]) -> int:
    """The child leads a session of its own, with no terminal."""
    if not (child := os.fork()):
        os.setsid()
        exit_with(work)
    return child


def exit_with(work: Callable[[], int]) -> NoReturn:
    """A failure of the supervisor's own must not pass for the command's."""
    try:
        os._exit(work())
    except BaseException as error:
        os.write(2, f"{FAILURE_MARK}{error}\n".encode(errors="replace"))
    os._exit(FAILED)


def wait(child: int) -> int:
    """Reaps orphans too. Gives the status as a shell would."""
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

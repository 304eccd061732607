"""Confines one command, and kills all that it started once it ends or Zoro lets go.

The orders come as one line on stdin. The end of stdin is the signal to stop, so that signal
comes however Zoro dies.
"""

import json
import os
import resource
import signal
import sys
import threading
from contextlib import suppress

from zoro.sandbox.supervisor import Orders
from zoro.sandbox.supervisor.process import exit_with, fork, kill_descendants, wait

LEAST_DATA = 8 << 30  # runtimes reserve far more memory than they use


def main() -> int:
    orders = Orders(*json.loads(sys.stdin.buffer.readline()))
    if sys.platform == "linux":
        from zoro.sandbox.supervisor.linux import start

        child = start(orders, lambda: _become_command(orders))
    else:
        child = fork(lambda: _become_command(orders))
    threading.Thread(target=_kill_when_let_go, args=(child,), daemon=True).start()
    status = wait(child)
    kill_descendants(child)
    return status


def _become_command(orders: Orders) -> int:
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.chdir(orders.cwd)
    # These are backstops. Zoro's own watch strikes first, and says why.
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_FSIZE, 2 * orders.disk)
    _limit(resource.RLIMIT_DATA, max(2 * orders.memory, LEAST_DATA))
    if orders.namespaces:  # elsewhere it would count all the user's processes
        _limit(resource.RLIMIT_NPROC, orders.threads)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execve("/bin/sh", ["sh", "-c", 'exec "$@"', "sh", *orders.command], orders.env)


def _limit(kind: int, value: int) -> None:
    with suppress(ValueError, OSError):  # the limit is lower already
        resource.setrlimit(kind, (value, value))


def _kill_when_let_go(child: int) -> None:
    os.read(0, 1)
    os.kill(child, signal.SIGKILL)


if __name__ == "__main__":
    exit_with(main)

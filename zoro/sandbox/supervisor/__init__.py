"""The small process between Zoro and a command. It starts for each one, so it imports little."""

from collections.abc import Sequence
from typing import NamedTuple

FAILED = 125  # with FAILURE_MARK in the output: the command never started
FAILURE_MARK = "zoro-supervisor: "
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty")
PRIVATE_FOLDERS = ("/var/tmp", "/dev/shm")  # fresh and empty in a mount namespace


class Orders(NamedTuple):
    command: list[str]
    cwd: str
    env: dict[str, str]
    readable: list[str]
    writable: list[str]
    threads: int
    disk: int
    memory: int
    ports: Sequence[int] = ()
    landlock: int = 0  # the version of its interface to use; 0 for none
    namespaces: bool = False

    # The others serve only with namespaces.
    mount_point: str = ""  # an empty folder
    temporary: str = ""  # a writable folder, which is shown as /tmp
    layered: Sequence[str] = ()  # readable folders that take writes, and forget them at the end
    planted: Sequence[tuple[str, str]] = ()  # the path and text of files to put into those
    mirrors: Sequence[tuple[str, str]] = ()  # each a place, and the folder that it leads to

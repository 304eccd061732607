"""The small process between Zoro and a sandboxed command. It starts for every command, so it imports little."""

from typing import NamedTuple

FAILED = 125  # with FAILURE_MARK in the output: the command never started
FAILURE_MARK = "zoro-supervisor: "
DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty")
PRIVATE_FOLDERS = ("/tmp", "/var/tmp", "/dev/shm")  # fresh and empty in a mount namespace


class Orders(NamedTuple):
    command: list[str]
    cwd: str
    env: dict[str, str]
    readable: list[str]
    writable: list[str]
    mount_point: str  # an empty folder
    ports: list[int]
    namespaces: bool
    landlock: int  # the version of its interface to use; 0 for none
    threads: int
    disk: int
    memory: int

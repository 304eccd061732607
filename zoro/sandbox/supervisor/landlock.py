"""Landlock: limits that a process puts on itself, with no privilege needed."""

import os
from contextlib import suppress

import py_landlock as kernel
from py_landlock import AccessFs, AccessNet
from py_landlock.abi import get_supported_fs, get_supported_scope

from zoro.sandbox.supervisor import DEVICES, PRIVATE_FOLDERS, Orders
from zoro.sandbox.supervisor.sockets import allow_only_tcp

READ = AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE
ON_FILES = (
    AccessFs.READ_FILE
    | AccessFs.WRITE_FILE
    | AccessFs.EXECUTE
    | AccessFs.TRUNCATE
    | AccessFs.IOCTL_DEV
)
CONNECT_UNIX = 1 << 16
TCP_SINCE, UNIX_SINCE = 4, 9  # versions of the interface
OPEN_PORTS = range(1024, 65536)
LISTENING = "0A"  # a state in /proc/net/tcp


def restrict(orders: Orders) -> None:
    version = kernel.ABIVersion(orders.landlock)
    everything = int(get_supported_fs(version)) | (CONNECT_UNIX if version >= UNIX_SINCE else 0)
    guards_tcp = not orders.namespaces and version >= TCP_SINCE
    handled = kernel.RulesetAttr(
        everything, AccessNet.CONNECT_TCP if guards_tcp else 0, get_supported_scope(version)
    )
    rules = kernel.create_ruleset(handled)
    for path, allowed in _rights(orders, everything).items():
        with suppress(FileNotFoundError, PermissionError, NotADirectoryError):
            possible = everything if os.path.isdir(path) else everything & ON_FILES
            handle = os.open(path, os.O_PATH)
            kernel.add_rule(rules, kernel.PathBeneathAttr(allowed & possible, handle))
            os.close(handle)
    if guards_tcp:
        for port in _reachable_ports(orders):
            kernel.add_rule(rules, kernel.NetPortAttr(AccessNet.CONNECT_TCP, port))
    kernel.restrict_self(rules, None)
    if not orders.namespaces:
        allow_only_tcp(and_unix=version >= UNIX_SINCE)


def _rights(orders: Orders, everything: int) -> dict[str, int]:
    rights = dict.fromkeys([*orders.readable, "/proc"], int(READ))
    rights |= dict.fromkeys([*orders.writable, *DEVICES], everything)
    if orders.namespaces:
        rights |= dict.fromkeys(orders.layered, everything & ~CONNECT_UNIX)
        rights |= dict.fromkeys([*PRIVATE_FOLDERS, "/tmp", "/dev/pts"], everything)
        rights["/"] = int(AccessFs.READ_DIR)
    else:
        # Semaphores live there.
        rights["/dev/shm"] = everything & ~(CONNECT_UNIX | int(AccessFs.READ_DIR))
    return rights


def _reachable_ports(orders: Orders) -> set[int]:
    """Gives the named ports, and the free ones, which the command's own servers may take."""
    taken = set()
    for table in ("tcp", "tcp6"):
        with suppress(FileNotFoundError), open(f"/proc/net/{table}") as lines:
            for _, address, _, state, *_ in map(str.split, lines):
                if state == LISTENING:
                    taken.add(int(address[-4:], 16))
    return (set(OPEN_PORTS) - taken) | set(orders.ports)

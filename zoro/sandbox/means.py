"""What this machine offers for confinement, and which protections follow."""

import os
import sys
from dataclasses import dataclass
from functools import cache

from zoro.core.errors import IncompleteError
from zoro.sandbox.limits import Limits, supervise
from zoro.sandbox.reach import SYSTEM
from zoro.sandbox.seatbelt import MOST_CLOSED, SEATBELT, closed_names
from zoro.sandbox.supervisor import Orders
from zoro.workspace.temporary import temporary_folder

OLDEST_LANDLOCK = 4  # that suffices alone: earlier versions do not see the network
SIGNALS_SINCE = 6  # the version of Landlock that keeps signals in


@dataclass(frozen=True)
class Means:
    namespaces: bool = False
    landlock: int = 0  # the version of its interface
    seatbelt: bool = False

    def __bool__(self) -> bool:
        return self.namespaces or self.seatbelt or self.landlock >= OLDEST_LANDLOCK


@dataclass(frozen=True)
class Protection:
    name: str
    holds: bool
    how: str


@cache
def available() -> Means:
    if sys.platform != "linux":
        return Means(seatbelt=os.path.exists(SEATBELT))
    return Means(_namespaces_work(), _landlock_version())


def protections() -> list[Protection]:
    """Lists them. One that holds only in part counts as not holding, and says what is missing."""
    means = available()
    if not means:
        lack = (
            "Neither user namespaces nor Landlock (Linux 6.7) can be used here; "
            "code runs only with --no-sandbox"
        )
        return [Protection("sandbox", False, lack)]

    if means.namespaces:
        tool = writes = network = processes = "namespaces"
    elif means.seatbelt:
        tool = processes = "Seatbelt"
        writes = "Seatbelt, but new files can be made in /tmp"
        if len(closed_names()) > MOST_CLOSED:
            writes = f"Seatbelt; /tmp is closed to tests, since it has over {MOST_CLOSED} entries"
        network = "every loopback port of the host can be reached"
    else:
        tool = "Landlock"
        writes = "Landlock, but modes and /dev/shm are open"
        network = (
            "by port only, without user namespaces: "
            "other hosts can be reached on TCP ports from 1024 up"
        )
        processes = "without user namespaces other processes are listed"
        if means.landlock < SIGNALS_SINCE:
            processes += " and can be signalled"
    cleanup = "a daemon can escape" if means.seatbelt else "a supervising process"
    limits = "limits on time, memory, processes, disk and output"
    return [
        Protection("writes only in the scratch copy", True, writes),
        Protection("no keys or home-folder files", True, tool),
        Protection("no network but its own servers and sandbox.ports", means.namespaces, network),
        Protection("no reach to other processes", tool != "Landlock", processes),
        Protection(limits, True, "a watch, and resource limits"),
        Protection("no process left behind", not means.seatbelt, cleanup),
    ]


def _landlock_version() -> int:
    from py_landlock import LandlockError, get_abi_version

    try:
        return get_abi_version()
    except (LandlockError, OSError):
        return 0


def _namespaces_work() -> bool:
    """Tries them in full, since Ubuntu lets a user make a namespace and then do nothing in it."""
    limits = Limits()
    with temporary_folder() as mount_point, temporary_folder() as temporary:
        orders = Orders(
            command=["true"],
            cwd="/",
            env={},
            readable=list(SYSTEM),
            writable=[],
            threads=limits.threads,
            disk=limits.disk,
            memory=limits.memory,
            namespaces=True,
            mount_point=str(mount_point),
            temporary=str(temporary),
        )
        try:
            return supervise(orders, limits, timeout=60).status == 0
        except IncompleteError:
            return False

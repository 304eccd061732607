"""A private view of the machine: its own users, mounts, network and processes."""

import fcntl
import os
import re
import socket
import struct
from contextlib import suppress

from zoro.sandbox.supervisor import DEVICES, PRIVATE_FOLDERS, Orders
from zoro.sandbox.supervisor.kernel import call

NEW_MOUNTS, NEW_IPC, NEW_USERS, NEW_PIDS, NEW_NETWORK = (
    0x20000,
    0x8000000,
    0x10000000,
    0x20000000,
    0x40000000,
)
NOSUID, NODEV, NOEXEC, BIND, RECURSIVE, PRIVATE = 0x2, 0x4, 0x8, 0x1000, 0x4000, 0x40000
DETACH = 2
MOUNT_SETATTR, AT_CWD, AT_RECURSIVE, READ_ONLY = 442, -100, 0x8000, 1
SET_INTERFACE_FLAGS, INTERFACE_UP = 0x8914, 1
OWN_PID_MAX_SINCE = (6, 14)  # in an older Linux the setting is the whole machine's
RESERVED_PIDS = 300

DEVICE_LINKS = {
    "fd": "/proc/self/fd",
    "stdin": "fd/0",
    "stdout": "fd/1",
    "stderr": "fd/2",
    "ptmx": "pts/ptmx",
}


def enter() -> None:
    """Children of the caller are born into the new process namespace."""
    user, group = os.geteuid(), os.getegid()
    call("unshare", NEW_USERS | NEW_MOUNTS | NEW_NETWORK | NEW_PIDS | NEW_IPC)
    for name, line in (
        ("setgroups", "deny"),
        ("uid_map", f"{user} {user} 1"),
        ("gid_map", f"{group} {group} 1"),
    ):
        with open(f"/proc/self/{name}", "w") as file:
            file.write(line)
    with socket.socket() as handle:
        fcntl.ioctl(handle, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", INTERFACE_UP))


def build_root(orders: Orders) -> None:
    """Leaves only the ordered paths in view, each at its usual place."""
    call("mount", None, "/", None, RECURSIVE | PRIVATE, None)
    root = orders.mount_point
    _mount("tmpfs", root, NOSUID | NODEV, "mode=755")
    for folder in PRIVATE_FOLDERS:
        _mount("tmpfs", root + folder, NOSUID | NODEV, f"size={orders.disk}")
    _mount_proc(f"{root}/proc", orders.threads)
    _mount("devpts", f"{root}/dev/pts", NOSUID | NOEXEC, "ptmxmode=666")
    for name, target in DEVICE_LINKS.items():
        os.symlink(target, f"{root}/dev/{name}")
    shown = ["/proc/"]  # /etc/mtab leads there
    for real in sorted(
        {_copy_links(path, root) for path in (*orders.readable, *DEVICES) if os.path.exists(path)}
    ):
        if not real.startswith(tuple(shown)):
            _bind(real, root)
            _make_read_only(root + real, AT_RECURSIVE)
            shown.append(f"{real}/")
    for path in orders.writable:
        _bind(path, root)
    _make_read_only(root, 0)
    os.chdir(root)
    call("pivot_root", ".", ".")
    call("umount2", ".", DETACH)


def _mount_proc(target: str, threads: int) -> None:
    """Also caps the process ids, since root is exempt from the resource limit on processes."""
    _mount("proc", target, NOSUID | NODEV | NOEXEC)
    if tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) >= OWN_PID_MAX_SINCE:
        with suppress(OSError), open(f"{target}/sys/kernel/pid_max", "w") as setting:
            setting.write(str(RESERVED_PIDS + threads))
    _make_read_only(target, 0)


def _copy_links(path: str, root: str) -> str:
    """Repeats under the root every link on the way to a path, and gives the place where they lead."""
    real = "/"
    for part in path.split("/"):
        real = os.path.normpath(os.path.join(real, part))
        if os.path.islink(real):
            os.makedirs(root + os.path.dirname(real), exist_ok=True)
            with suppress(FileExistsError):
                os.symlink(os.readlink(real), root + real)
            real = _copy_links(os.path.join(os.path.dirname(real), os.readlink(real)), root)
    return real


def _mount(kind: str, target: str, flags: int, options: str | None = None) -> None:
    os.makedirs(target, exist_ok=True)
    call("mount", kind, target, kind, flags, options)


def _bind(path: str, root: str) -> None:
    os.makedirs(root + (path if os.path.isdir(path) else os.path.dirname(path)), exist_ok=True)
    if not os.path.exists(root + path):
        os.close(os.open(root + path, os.O_CREAT))
    call("mount", path, root + path, None, BIND | RECURSIVE, None)


def _make_read_only(path: str, flags: int) -> None:
    attributes = struct.pack("4Q", READ_ONLY, 0, 0, 0)
    call("syscall", MOUNT_SETATTR, AT_CWD, path, flags, attributes, len(attributes))

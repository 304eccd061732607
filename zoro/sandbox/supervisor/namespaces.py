"""Gives a process its own users, mounts, network and processes."""

import fcntl
import os
import socket
import struct

from zoro.sandbox.supervisor.kernel import call

NEW_MOUNTS = 0x20000
NEW_IPC = 0x8000000
NEW_USERS = 0x10000000
NEW_PIDS = 0x20000000
NEW_NETWORK = 0x40000000
SET_INTERFACE_FLAGS, INTERFACE_UP = 0x8914, 1


def enter() -> None:
    """Enters the namespaces, with the same user. Only children are in the one for processes."""
    user, group = os.geteuid(), os.getegid()
    call("unshare", NEW_USERS | NEW_MOUNTS | NEW_NETWORK | NEW_PIDS | NEW_IPC)
    settings = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, line in settings.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(line)
    with socket.socket() as handle:
        fcntl.ioctl(handle, SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", INTERFACE_UP))

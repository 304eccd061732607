"""The profile for macOS. Its text is tested; it has never been run."""

import json
import os

from zoro.sandbox.supervisor import DEVICES, Orders

SEATBELT = "/usr/bin/sandbox-exec"
MACOS = (
    "/System",
    "/Library",
    "/Applications/Xcode.app",
    "/private/var/db/timezone",
    "/private/var/select",
)
MACOS_DEVICES = ("/dev/ptmx", "/dev/fd")
SERVICES = (
    "com.apple.system.opendirectoryd.libinfo",
    "com.apple.system.logger",
    "com.apple.bsd.dirhelper",
)


def wrapped(orders: Orders) -> list[str]:
    return [SEATBELT, "-p", profile(orders), *orders.command]


def profile(orders: Orders) -> str:
    """Gives the profile. It opens all of loopback: Seatbelt cannot tell whose a server is."""
    writable = _subpaths(orders.writable)
    services = " ".join(f'(global-name "{name}")' for name in SERVICES)
    return f"""(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup {services})
(allow file-read* (literal "/") {_subpaths([*MACOS, *orders.readable])})
(allow file-read* file-write* file-ioctl {writable} {_subpaths([*DEVICES, *MACOS_DEVICES])})
(allow file-read* file-write* file-ioctl (regex #"^/dev/ttys[0-9]+$"))
(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))
(allow network-bind network-outbound {writable})
"""


def _subpaths(paths: list[str]) -> str:
    quoted = (json.dumps(os.path.realpath(path), ensure_ascii=False) for path in paths)
    return " ".join(f"(subpath {path})" for path in quoted)

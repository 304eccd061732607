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
    "/dev/fd",
)
SERVICES = (
    "com.apple.system.opendirectoryd.libinfo",
    "com.apple.system.logger",
    "com.apple.bsd.dirhelper",
)


def wrapped(orders: Orders) -> list[str]:
    return [SEATBELT, "-p", profile(orders), *orders.command]


def profile(orders: Orders) -> str:
    """Seatbelt cannot tell the command's own loopback servers from the host's, so all of loopback is open."""
    writable = _subpaths(orders.writable)
    return f"""(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup {" ".join(f'(global-name "{name}")' for name in SERVICES)})
(allow file-read* (literal "/") {_subpaths([*MACOS, *orders.readable])})
(allow file-read* file-write* file-ioctl {writable} {_subpaths([*DEVICES, "/dev/ptmx"])})
(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))
(allow network-bind network-outbound {writable})
"""


def _subpaths(paths: list[str]) -> str:
    return " ".join(
        f"(subpath {json.dumps(os.path.realpath(path), ensure_ascii=False)})" for path in paths
    )

"""The profile for macOS. Its text is tested; it has never been run."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zoro.sandbox.scratch.files import names_in
from zoro.sandbox.supervisor import DEVICES, Orders
from zoro.workspace.home import cache_folder

SEATBELT = "/usr/bin/sandbox-exec"
MACOS = (
    "/System",
    "/Library",
    "/Applications/Xcode.app",
    "/private/var/db/timezone",
    "/private/var/db/DarwinDirectory",
    "/private/var/select",
)
MACOS_DEVICES = ("/dev/ptmx", "/dev/fd", "/dev/dtracehelper", "/dev/autofs_nowait")
SERVICES = (
    "com.apple.bsd.dirhelper",
    "com.apple.logd",
    "com.apple.PowerManagement.control",
    "com.apple.system.logger",
    "com.apple.system.notification_center",
    "com.apple.system.opendirectoryd.libinfo",
    "com.apple.system.opendirectoryd.membership",
)
SHARED = "/private/tmp"  # where /tmp leads
OWN_PREFIX = "zoro-"  # of the folders that other runs of Zoro may yet make there
MOST_CLOSED = 500  # names in it; a profile's size is limited
# The names of other processes' arguments and variables start with kern.procargs.
# A terminal has the extension if the command made it, so the user's own stay closed.
BASE = """\
(version 1)
(deny default)
(allow process-fork process-exec file-map-executable)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow file-read* file-write* file-ioctl
  (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
(allow system-socket (socket-domain AF_UNIX))
(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))"""


@contextmanager
def confined(orders: Orders) -> Iterator[Orders]:
    """Gives the orders to run, and then records what is new in /tmp, so that a rerun may use it."""
    closed = set(closed_names())
    try:
        yield orders._replace(command=[SEATBELT, "-p", profile(orders), *orders.command])
    finally:
        if len(closed) <= MOST_CLOSED:
            for name in set(_shared_names()) - closed:
                with suppress(OSError):
                    _record(name).parent.mkdir(parents=True, exist_ok=True)
                    _record(name).write_text(_identity(name))


def closed_names() -> list[str]:
    """Lists what is in /tmp and did not appear during an earlier command."""
    return [name for name in _shared_names() if not _is_recorded(name)]


def _shared_names() -> list[str]:
    return sorted(name for name in names_in(SHARED) if not name.startswith(OWN_PREFIX))


def _is_recorded(name: str) -> bool:
    with suppress(OSError):
        return _record(name).read_text() == _identity(name)
    return False


def _record(name: str) -> Path:
    return Path(cache_folder(), "made-in-tmp", name)


def _identity(name: str) -> str:
    """Tells a file from a later one of the same name."""
    return str(os.lstat(f"{SHARED}/{name}").st_ino)


def profile(orders: Orders) -> str:
    """Gives the profile. It opens all of loopback: Seatbelt cannot tell whose a server is."""
    return "".join(f"{rule}\n" for rule in (BASE, *_shared_folder(), *_places(orders)))


def _shared_folder() -> Iterator[str]:
    """Tests write to /tmp by name, and macOS cannot give them one of their own.

    So it is open, except for what others keep there. Of the rules that fit, the last decides.
    """
    others = closed_names()
    if len(others) <= MOST_CLOSED:
        closed = "".join(f" (subpath {_quoted(f'{SHARED}/{name}')})" for name in others)
        yield f"(allow file-read* file-write* (subpath {_quoted(SHARED)}))"
        yield f"(deny file-read* file-write* (prefix {_quoted(f'{SHARED}/{OWN_PREFIX}')}){closed})"


def _places(orders: Orders) -> Iterator[str]:
    services = " ".join(f'(global-name "{name}")' for name in SERVICES)
    devices = " ".join(f"(subpath {_quoted(path)})" for path in (*DEVICES, *MACOS_DEVICES))
    yield f"(allow mach-lookup {services})"
    yield "(allow file-read-metadata)"
    yield f'(allow file-read* (literal "/") {_subpaths([*MACOS, *orders.readable])})'
    yield f"(allow file-read* file-write* file-ioctl {_subpaths(orders.writable)} {devices})"
    for folder in orders.writable:
        yield f"(allow network-bind network-inbound (local unix-socket {_subpaths([folder])}))"
        yield f"(allow network-outbound (remote unix-socket {_subpaths([folder])}))"


def _subpaths(paths: Iterable[str]) -> str:
    return " ".join(f"(subpath {_quoted(os.path.realpath(path))})" for path in paths)


def _quoted(path: str) -> str:
    return json.dumps(path, ensure_ascii=False)

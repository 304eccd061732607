"""Builds the files that a command sees in its mount namespace."""

import os
import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress

from zoro.sandbox.supervisor import DEVICES, PRIVATE_FOLDERS, Orders
from zoro.sandbox.supervisor.kernel import call

NOSUID, NODEV, NOEXEC, BIND, RECURSIVE, PRIVATE = 0x2, 0x4, 0x8, 0x1000, 0x4000, 0x40000
DETACH = 2
MOUNT_SETATTR, AT_CWD, AT_RECURSIVE, READ_ONLY = 442, -100, 0x8000, 1
OWN_PID_MAX_SINCE = (6, 14)  # in an older Linux the setting is the whole machine's
RESERVED_PIDS = 300

DEVICE_LINKS = {
    "fd": "/proc/self/fd",
    "stdin": "fd/0",
    "stdout": "fd/1",
    "stderr": "fd/2",
    "ptmx": "pts/ptmx",
}


def build_root(orders: Orders) -> None:
    """Leaves only the ordered paths in view, each at its usual place."""
    call("mount", None, "/", None, RECURSIVE | PRIVATE, None)
    root = orders.mount_point
    _mount("tmpfs", root, NOSUID | NODEV, "mode=755")
    _mount_system(root, orders)

    readable = filter(os.path.exists, (*orders.readable, *DEVICES))
    shown = {_copy_links(path, root) for path in readable}
    for path in _outermost(shown):
        if not path.startswith("/proc/"):  # /etc/mtab leads there
            _bind(path, root + path)
            _make_read_only(root + path, AT_RECURSIVE)
    _add_layers(root, shown.intersection(map(os.path.realpath, orders.layered)), orders.disk)
    for path, text in orders.planted:
        with suppress(OSError), open(root + os.path.realpath(path), "x") as file:
            file.write(text)
    for path in orders.writable:
        _bind(path, root + path)
    for place, folder in orders.mirrors:
        with suppress(OSError):  # it lies in a folder that is shown as it is
            _mirror(root + place, folder)

    _make_read_only(root, 0)
    os.chdir(root)
    call("pivot_root", ".", ".")
    call("umount2", ".", DETACH)


def _mount_system(root: str, orders: Orders) -> None:
    _bind(orders.temporary, f"{root}/tmp")
    for folder in PRIVATE_FOLDERS:
        _mount("tmpfs", root + folder, NOSUID | NODEV, f"size={orders.disk}")
    _mount_proc(f"{root}/proc", orders.threads)
    _mount("devpts", f"{root}/dev/pts", NOSUID | NOEXEC, "ptmxmode=666")
    for name, target in DEVICE_LINKS.items():
        os.symlink(target, f"{root}/dev/{name}")


def _mount_proc(target: str, threads: int) -> None:
    """Mounts it and caps the process ids, since root is exempt from the limit on processes."""
    _mount("proc", target, NOSUID | NODEV | NOEXEC)
    release = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
    if release >= OWN_PID_MAX_SINCE:
        with suppress(OSError), open(f"{target}/sys/kernel/pid_max", "w") as setting:
            setting.write(str(RESERVED_PIDS + threads))
    _make_read_only(target, 0)


def _add_layers(root: str, folders: set[str], size: int) -> None:
    """Lays a writable layer in memory over each folder. One that cannot have it stays read-only."""
    layers = f"{root}/.layers"
    _mount("tmpfs", layers, NOSUID | NODEV, f"size={size}")
    os.chdir(layers)  # short names, since the kernel splits the options at commas and colons
    for number, folder in enumerate(_outermost(folders)):
        os.symlink(root + folder, f"lower{number}")
        os.mkdir(f"upper{number}")
        os.mkdir(f"work{number}")
        options = f"lowerdir=lower{number},upperdir=upper{number},workdir=work{number},userxattr"
        with suppress(OSError):
            _mount("overlay", root + folder, NOSUID | NODEV, options)
    os.chdir(root)
    call("umount2", layers, DETACH)
    os.rmdir(layers)


def _mirror(place: str, folder: str) -> None:
    """Fills a place with links to a folder's entries, around what is mounted there already."""
    os.makedirs(place, exist_ok=True)
    for entry in os.scandir(folder):
        twin = f"{place}/{entry.name}"
        if not os.path.lexists(twin):
            os.symlink(entry.path, twin)
        elif entry.is_dir(follow_symlinks=False) and _is_scaffold(twin):
            _mirror(twin, entry.path)


def _is_scaffold(path: str) -> bool:
    """Tells whether a path is a folder that was made only to hold a mount further down."""
    is_folder = os.path.isdir(path) and not os.path.islink(path)
    return is_folder and _mount_of(path) == _mount_of(os.path.dirname(path))


def _mount_of(folder: str) -> str:
    """Gives the id of a folder's mount. Its device would not tell a bound folder from its host."""
    handle = os.open(folder, os.O_PATH)
    try:
        with open(f"/proc/self/fdinfo/{handle}") as lines:
            return next(line for line in lines if line.startswith("mnt_id"))
    finally:
        os.close(handle)


def _outermost(paths: Iterable[str]) -> Iterator[str]:
    """Yields the paths that lie beneath no other."""
    above: tuple[str, ...] = ()
    for path in sorted(paths):
        if not path.startswith(above):
            yield path
            above += (f"{path}/",)


def _copy_links(path: str, root: str) -> str:
    """Repeats under the root every link on the way to a path, and gives the place they lead to."""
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


def _bind(path: str, target: str) -> None:
    os.makedirs(target if os.path.isdir(path) else os.path.dirname(target), exist_ok=True)
    if not os.path.exists(target):
        os.close(os.open(target, os.O_CREAT))
    call("mount", path, target, None, BIND | RECURSIVE, None)


def _make_read_only(path: str, flags: int) -> None:
    attributes = struct.pack("4Q", READ_ONLY, 0, 0, 0)
    call("syscall", MOUNT_SETATTR, AT_CWD, path, flags, attributes, len(attributes))
